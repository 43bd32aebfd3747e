// The rules: legal moves, flips, perft and random playouts. A name is work/size/way, where the way
// is a board type used through its public interface, or `single` or `batch` with an instruction
// set: the tuned kernels on one board at a time, or on many side by side. The items are positions,
// moves, leaves and games.
#include <benchmark/benchmark.h>
#include <reversi/bulk/batch.hpp>
#include <reversi/bulk/perft.hpp>
#include <reversi/bulk/playout.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "support/data.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

constexpr std::size_t sample_size = 1024;
constexpr std::uint64_t playout_seed = 1;

/// Times `work`, which handles `items` a call, and then asks `is_right` about what it left.
template <class Work, class IsRight>
void measure(benchmark::State& state, std::uint64_t items, Work work, IsRight is_right) {
    while (state.KeepRunning()) {
        work();
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
    if (!is_right())
        state.SkipWithError("wrong answer");
}

/// Positions from all through seeded random games, each with a legal move, and room for answers.
template <class B>
struct Sample {
    using Set = decltype(B{}.legal_moves());

    std::vector<DynamicBoard> references;
    std::vector<B> boards;
    std::vector<Move> moves;
    std::vector<Set> sets{sample_size};

    explicit Sample(Size size) {
        Random random{1};
        for (DynamicBoard board = test::start_of(size); boards.size() < sample_size;) {
            const Move move = test::random_move(board, random);
            if (!move.is_pass()) {
                references.push_back(board);
                boards.push_back(board_cast<B>(board).value());
                moves.push_back(move);
            }
            board = is_over(board) ? test::start_of(size) : after_unchecked(board, move);
        }
    }

    /// Whether each set is the plain board's legal moves, or else its flips.
    [[nodiscard]] bool holds(bool flips) const {
        for (std::size_t i = 0; i < sample_size; ++i) {
            const DynamicBoard& board = references[i];
            if (test::listed(sets[i]) !=
                test::listed(flips ? board.flips(moves[i].square()) : board.legal_moves()))
                return false;
        }
        return true;
    }
};

template <class B, class Work>
void measure_sets(benchmark::State& state, Size size, bool flips, Work work) {
    Sample<B> sample{size};
    benchmark::DoNotOptimize(sample.sets.data());
    measure(
        state, sample_size, [&] { work(sample); }, [&] { return sample.holds(flips); });
}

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

template <class Run>
void add(const char* work, Size size, const std::string& way, Isa isa, Run run) {
    const std::string name = std::string{work} + "/" + to_string(size) + "/" + way;
    benchmark::RegisterBenchmark(name.c_str(),
                                 [=](benchmark::State& state) {
                                     cap_isa(isa);
                                     run(state);
                                     cap_isa(supported_isa());
                                 })
        ->Unit(benchmark::kMicrosecond)
        ->UseRealTime();
}

template <class B>
void add_board_type(const std::string& way, Size size) {
    constexpr bool is_fast = detail::IsBitBoard<B>;
    add("legal_moves", size, way, Isa::portable, [=](benchmark::State& state) {
        measure_sets<B>(state, size, false, [](Sample<B>& sample) {
            for (std::size_t i = 0; i < sample_size; ++i)
                sample.sets[i] = sample.boards[i].legal_moves();
        });
    });
    add("flips", size, way, Isa::portable, [=](benchmark::State& state) {
        measure_sets<B>(state, size, true, [](Sample<B>& sample) {
            for (std::size_t i = 0; i < sample_size; ++i)
                sample.sets[i] = sample.boards[i].flips(sample.moves[i].square());
        });
    });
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
    using Set = typename Sample<B>::Set;
    const std::string way = "single/" + to_string(isa);
    add("legal_moves", size, way, isa, [](benchmark::State& state) {
        measure_sets<B>(state, size, false, [](Sample<B>& sample) {
            detail::run_tuned<B>([&]<class Kernels>(Kernels) REVERSI_INLINE_LAMBDA {
                for (std::size_t i = 0; i < sample_size; ++i)
                    sample.sets[i] =
                        detail::Raw::set<Set>(detail::Rules<B, Kernels>::moves(sample.boards[i]));
            });
        });
    });
    add("flips", size, way, isa, [](benchmark::State& state) {
        measure_sets<B>(state, size, true, [](Sample<B>& sample) {
            detail::run_tuned<B>([&]<class Kernels>(Kernels) REVERSI_INLINE_LAMBDA {
                for (std::size_t i = 0; i < sample_size; ++i)
                    sample.sets[i] = detail::Raw::set<Set>(Kernels::flips(
                        detail::Raw::geometry(sample.boards[i]),
                        detail::Raw::mine(sample.boards[i]), detail::Raw::theirs(sample.boards[i]),
                        size.index(sample.moves[i].square())));
            });
        });
    });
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
    add("legal_moves", size, way, isa, [](benchmark::State& state) {
        measure_sets<B>(state, size, false, [](Sample<B>& sample) {
            Batch<B>::legal_moves(sample.boards, sample.sets);
        });
    });
    add("flips", size, way, isa, [](benchmark::State& state) {
        measure_sets<B>(state, size, true, [](Sample<B>& sample) {
            Batch<B>::flips(sample.boards, sample.moves, sample.sets);
        });
    });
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
