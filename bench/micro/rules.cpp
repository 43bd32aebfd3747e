// Whole games and trees: perft and random playouts. The items are leaves and games.
#include <benchmark/benchmark.h>
#include <reversi/bulk/batch.hpp>
#include <reversi/bulk/perft.hpp>
#include <reversi/bulk/playout.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "rules.hpp"
#include "support/data.hpp"
#include "support/positions.hpp"

using namespace reversi;
using namespace reversi::bench;

namespace {

constexpr std::uint64_t playout_seed = 1;

/// Counts to the deepest row of perft.txt that has at most `most_leaves`.
template <class B, class Count>
void measure_perft(benchmark::State& state, Size size, std::uint64_t most_leaves, Count count) {
    test::PerftRow deepest;
    for (const test::PerftRow& row : test::of_size(test::perft_rows(), size)) {
        if (row.board == test::start_of(size) && row.leaves <= most_leaves)
            deepest = row;
    }
    B board = board_cast<B>(deepest.board).value();
    benchmark::DoNotOptimize(&board);
    bool is_right = true;
    state.SetLabel("depth " + std::to_string(deepest.depth));
    measure(
        state, deepest.leaves, [&] { is_right &= count(board, deepest.depth) == deepest.leaves; },
        [&] { return is_right; });
}

/// `play` ends every game of a vector, as `Batch::play_out` would with `playout_seed`.
template <class B, class Play>
void measure_playouts(benchmark::State& state, Size size, std::size_t count, Play play) {
    const B start = board_cast<B>(test::start_of(size)).value();
    std::vector<B> games;
    const auto is_right = [&] {
        for (std::size_t i = 0; i < count; i += 1 + count / 16) {
            Random random = detail::playout_random(playout_seed, i);
            if (to_string(games[i]) != to_string(random_playout(test::start_of(size), random)))
                return false;
        }
        return true;
    };
    const auto work = [&] {
        games.assign(count, start);
        play(games);
    };
    measure(state, count, work, is_right);
}

template <class B>
void play_out_singly(std::vector<B>& games) {
    for (std::size_t i = 0; i < games.size(); ++i) {
        Random random = detail::playout_random(playout_seed, i);
        games[i] = random_playout(games[i], random);
    }
}

/// Perft as a user would write it. Like every perft here, it counts the last ply without playing
/// it.
template <class B>
std::uint64_t plain_perft(const B& board, int depth) {
    const auto moves = board.legal_moves();
    if (moves.empty())
        return depth == 1 ? 1 : plain_perft(after_unchecked(board, Move::pass()), depth - 1);
    if (depth == 1)
        return static_cast<std::uint64_t>(moves.size());
    std::uint64_t leaves = 0;
    for (const Square square : moves)
        leaves += plain_perft(after_unchecked(board, square), depth - 1);
    return leaves;
}

/// Perft on the kernels for one board, as the classic engines run it. The last two plies share a
/// call. Precondition: `depth` is at least 2.
template <class Kernels, class B>
std::uint64_t single_perft(const B* root, int plies) {
    using Play = detail::Rules<B, Kernels>;
    const auto count = [](const B* board, int depth) REVERSI_INLINE_LAMBDA {
        auto moves = Play::moves(*board);
        std::uint64_t leaves = 0;
        do {
            const B next = detail::any(moves) ? Play::play(*board, detail::pop_lowest(moves))
                                              : Play::pass(*board);
            if (depth > 2) {
                leaves += single_perft<Kernels>(&next, depth - 1);
            } else {
                const int replies = detail::count_bits(Play::moves(next));
                leaves += static_cast<std::uint64_t>(replies == 0 ? 1 : replies);
            }
        } while (detail::any(moves));
        return leaves;
    };
    return Kernels::enter(count, root, plies);
}

template <class B>
void add_board_type(const std::string& way, Size size) {
    constexpr bool is_fast = detail::IsBitBoard<B>;
    add("perft", size, way, Isa::portable,
        [=](benchmark::State& state) { measure_perft<B>(state, size, 4'000'000, plain_perft<B>); });
    add("playouts", size, way, Isa::portable, [=](benchmark::State& state) {
        measure_playouts<B>(state, size, is_fast ? sample_size : 32, play_out_singly<B>);
    });
}

/// Deep enough that setting up does not show.
constexpr std::uint64_t tuned_leaves = 250'000'000;

template <class B>
void add_single(Isa isa) {
    static constexpr Size size = B::size();
    const std::string way = "single/" + to_string(isa);
    add("perft", size, way, isa, [](benchmark::State& state) {
        measure_perft<B>(state, size, tuned_leaves, [](const B& board, int depth) {
            return detail::dispatch<B>(
                [&]<class Kernels>(Kernels) { return single_perft<Kernels>(&board, depth); });
        });
    });
    add("playouts", size, way, isa, [](benchmark::State& state) {
        measure_playouts<B>(state, size, sample_size, play_out_singly<B>);
    });
}

template <class B>
void add_batch(Isa isa) {
    static constexpr Size size = B::size();
    const std::string way = "batch/" + to_string(isa);
    add("playouts", size, way, isa, [](benchmark::State& state) {
        measure_playouts<B>(state, size, sample_size,
                            [](std::vector<B>& games) { Batch<B>::play_out(games, playout_seed); });
    });
    for (const int threads : {1, 2}) {
        add("perft", size, threads == 1 ? way : way + "/threads:2", isa,
            [=](benchmark::State& state) {
                measure_perft<B>(state, size, tuned_leaves, [=](const B& board, int depth) {
                    return perft(board, depth, {.threads = threads});
                });
            });
    }
}

template <int Side>
void add_size() {
    constexpr Size size{Side, Side};
    add_board_type<BitBoard<Side>>("BitBoard", size);
    add_board_type<ArrayBoard<Side>>("ArrayBoard", size);
    add_board_type<DynamicBoard>("DynamicBoard", size);
    if constexpr (Side <= 10) {
        test::for_each_isa([](Isa isa) {
            add_single<BitBoard<Side>>(isa);
            add_batch<BitBoard<Side>>(isa);
        });
    }
}

[[maybe_unused]] const bool registered = [] {
    add_size<6>();
    add_size<8>();
    add_size<10>();
    add_size<16>();
    return true;
}();

} // namespace
