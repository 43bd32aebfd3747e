#include <reversi/engine.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "arrays.hpp"
#include "watch.hpp"

namespace bindings {
namespace {

using Shorts = Array<std::int16_t>;

using Observations = Array<const std::int8_t>;

/// The variant with no discs, or else the plain board of that size.
DynamicBoard blank_of(const Observations& planes, const std::optional<Variant>& variant) {
    const Size size{static_cast<int>(planes.shape(3)), static_cast<int>(planes.shape(2))};
    DynamicBoard blank = value_of(DynamicBoard::create(size, Start::open));
    if (!variant)
        return blank;
    if (variant->size != size)
        fail({ErrorCode::bad_size,
              "the boards are " + to_string(size) + ", and the variant is " + to_string(*variant)});
    for (const Square square : variant->blocked)
        blank.set_blocked(square, true);
    blank.set_goal(variant->goal);
    return blank;
}

/// From observations of the shape (count, 2, height, width), with black to move.
std::vector<DynamicBoard> boards_of(const Observations& planes,
                                    const std::optional<Variant>& variant) {
    const DynamicBoard blank = blank_of(planes, variant);
    const Size size = blank.size();
    std::vector<DynamicBoard> boards(planes.shape(0), blank);
    const std::int8_t* next = planes.data();
    for (DynamicBoard& board : boards) {
        for (const Color color : {Color::black, Color::white}) {
            for (int index = 0; index < size.area(); ++index) {
                if (*next++ == 0)
                    continue;
                const Square square = size.square(index);
                if (board.is_blocked(square))
                    fail({ErrorCode::blocked, "board " + std::to_string(&board - boards.data()) +
                                                  " has a disc on the blocked square " +
                                                  to_string(square)});
                board.set(square, color);
            }
        }
    }
    return boards;
}

BulkOptions bulk_options(const ScoringName& scoring, int threads, std::size_t memory) {
    return {*scoring, in_range("threads", threads, 1, 64), memory, watch()};
}

void solve_into(const Observations& planes, const std::optional<Variant>& variant,
                const ScoringName& scoring, int threads, std::size_t memory, const Shorts& margins,
                const Shorts& actions) {
    const std::vector<DynamicBoard> boards = boards_of(planes, variant);
    const BulkOptions options = bulk_options(scoring, threads, memory);
    const std::vector<Solution> solutions =
        Gil::without([&] { return solve_many(boards, options); });
    for (std::size_t i = 0; i < solutions.size(); ++i) {
        const auto& [margin, move] = solutions[i];
        margins.data()[i] = static_cast<std::int16_t>(margin);
        actions.data()[i] =
            static_cast<std::int16_t>(move ? to_action(*move, boards[i].size()) : -1);
    }
}

void analyze_into(const Observations& planes, const std::optional<Variant>& variant, int depth,
                  const ScoringName& scoring, int threads, std::size_t memory,
                  const Array<float>& scores) {
    require_range("depth", depth, 0, 256);
    const std::vector<DynamicBoard> boards = boards_of(planes, variant);
    const BulkOptions options = bulk_options(scoring, threads, memory);
    const std::vector<float> rated =
        value_of(Gil::without([&] { return analyze_many(boards, depth, options); }));
    std::copy(rated.begin(), rated.end(), scores.data());
}

void play_into(const AnyGame& game, std::uint64_t seed, const ScoringName& scoring, int threads,
               const Shorts& actions, const Shorts& margins) {
    const RandomGamesOptions options{seed, *scoring, in_range("threads", threads, 1, 64), watch()};
    value_of(on_fastest_type(game.board(), [&](const auto& start) {
        return Gil::without([&, start] {
            return random_games(start, span_of(actions), span_of(margins), options);
        });
    }));
}

} // namespace

void bind_bulk(nb::module_& module) {
    module.def("solve_into", solve_into, "planes"_a, "variant"_a.none(), "scoring"_a, "threads"_a,
               "memory"_a, "margins"_a, "actions"_a);
    module.def("analyze_into", analyze_into, "planes"_a, "variant"_a.none(), "depth"_a, "scoring"_a,
               "threads"_a, "memory"_a, "scores"_a);
    module.def("play_into", play_into);
    module.def(
        "game_of_planes",
        [](const Observations& planes, const std::optional<Variant>& variant,
           const ColorName& turn) {
            const DynamicBoard seen = boards_of(planes, variant).at(0);
            DynamicBoard board = seen;
            board.set_turn(*turn);
            for (const Color color : {Color::black, Color::white}) {
                for (const Square square : seen.discs(color))
                    board.set(square, color == Color::black ? *turn : opponent(*turn));
            }
            AnyGame game{board};
            game.undo(); // Of a pass that was due.
            return game;
        },
        "planes"_a, "variant"_a.none(), "turn"_a);
}

} // namespace bindings
