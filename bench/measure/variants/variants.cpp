// How well the engine plays variants: untrained against a random mover, and learned against
// untrained.
#include <reversi/learn.hpp>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace {

using namespace reversi;
using namespace std::chrono_literals;
using Player = Engine<DynamicBoard>;

/// 8x8 with six holes outside the center.
Variant random_holes(std::uint64_t seed) {
    Variant variant;
    for (Random random{seed}; variant.blocked.size() < 6;) {
        const Square square = variant.size.square(random.below(64));
        if (!Board{}.at(square))
            variant.blocked.insert(square);
    }
    return variant;
}

Move random_move(const DynamicBoard& board, Random& random) {
    const SquareSet<16> moves = board.legal_moves();
    return moves.empty() ? Move::pass() : *std::next(moves.begin(), random.below(moves.size()));
}

/// The first player's percentage, from both sides of six random moves. A null player moves at
/// random.
double match(const DynamicBoard& start, Player* first, Player* second, int games,
             const Limits& limits) {
    double points = 0;
    for (int game = 0; game < games; ++game) {
        Random random{static_cast<std::uint64_t>(game / 2)};
        const Color own = game % 2 == 0 ? Color::black : Color::white;
        DynamicBoard board = start;
        for (int ply = 0; !is_over(board); ++ply) {
            Player* const player = board.turn() == own ? first : second;
            board
                .play(ply < 6 || player == nullptr ? random_move(board, random)
                                                   : player->search(board, limits).move.value())
                .value();
        }
        points += margin(board, own) > 0 ? 1 : margin(board, own) == 0 ? 0.5 : 0;
    }
    return 100 * points / games;
}

double seconds_since(std::chrono::steady_clock::time_point began) {
    return std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count();
}

/// In millions, over the positions of a random game.
double nodes_a_second(const DynamicBoard& start, Player& player) {
    Random random{1};
    double nodes = 0;
    const auto began = std::chrono::steady_clock::now();
    for (DynamicBoard board = start; !is_over(board);
         board.play(random_move(board, random)).value())
        nodes += static_cast<double>(player.search(board, {.time = 5ms}).nodes);
    return nodes / seconds_since(began) / 1e6;
}

void measure(std::string_view name, const DynamicBoard& start, int games) {
    Player medium{{.level = Level::medium}};
    Player untrained;
    const auto began = std::chrono::steady_clock::now();
    const LearnedEvaluator evaluator = learn(start).value();
    const double seconds = seconds_since(began);
    Player learned{{}, evaluator};
    learned.prepare();
    untrained.prepare(start.variant()).value();
    std::printf("%-8s %7.1f%% %7.1f s %6zu KB %8.1f%% %8.1f %8.1f\n", std::string{name}.c_str(),
                match(start, &medium, nullptr, 400, {}), seconds, evaluator.bytes().size() / 1024,
                match(start, &learned, &untrained, games, {.time = 1ms}),
                nodes_a_second(start, untrained), nodes_a_second(start, learned));
    std::fflush(stdout);
}

/// Each tenth strength against the one below, up to `top`.
void climb(std::string_view name, const DynamicBoard& start, int games, int top) {
    std::printf("%-8s", std::string{name}.c_str());
    for (int strength = 10; strength <= top; strength += 10) {
        Player upper{{.seed = 1, .strength = strength}};
        Player lower{{.seed = 2, .strength = strength - 10}};
        std::printf(" %3.0f", match(start, &upper, &lower, games, {}));
        std::fflush(stdout);
    }
    std::puts("");
}

} // namespace

int main(int count, char** arguments) {
    const std::string wanted = count > 1 ? arguments[1] : "all";
    const int games = count > 2 ? std::stoi(arguments[2]) : 400;
    const std::vector<std::pair<std::string_view, Variant>> variants{
        {"octagon", Variant::octagon()},
        {"cross", Variant::cross()},
        {"7x7", {{7, 7}}},
        {"9x9", {{9, 9}}},
        {"fewest", {.goal = Goal::fewest}},
        {"12x12", {{12, 12}}},
        {"holes", random_holes(2027)},
        {"plain", {}}};
    if (count <= 3)
        std::puts("variant    medium  learning      file   learned  M nodes/s: untrained, learned");
    for (const auto& [name, variant] : variants) {
        if (wanted != "all" && wanted.find(name) == std::string::npos)
            continue;
        if (count > 3)
            climb(name, starting_board(variant).value(), games, std::stoi(arguments[3]));
        else
            measure(name, starting_board(variant).value(), games);
    }
}
