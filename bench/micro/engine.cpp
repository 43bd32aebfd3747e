// How promptly the engine starts, answers and stops.
#include <benchmark/benchmark.h>
#include <reversi/engine.hpp>
#include <reversi/eval/built_in_weights.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "support/data.hpp"
#include "support/games.hpp"

namespace {

using namespace reversi;
using namespace std::chrono_literals;

class Stopwatch {
public:
    [[nodiscard]] double milliseconds() const {
        return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - start_}
            .count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// Plays 1,000 moves by `choose`, and reports the times that they took.
template <class Choose>
void time_moves(benchmark::State& state, Choose choose) {
    std::vector<double> times;
    for ([[maybe_unused]] const auto iteration : state) {
        Board board;
        while (times.size() < 1000) {
            if (times.empty() || is_over(board))
                board = test::random_position(Board{}, 54, times.size());
            const Stopwatch watch;
            const SearchResult result = choose(board);
            times.push_back(watch.milliseconds());
            if (!result.move || !board.play(*result.move))
                return state.SkipWithError("an illegal move");
        }
    }
    std::sort(times.begin(), times.end());
    state.counters["median_ms"] = times[499];
    state.counters["p99_ms"] = times[989];
    state.counters["longest_ms"] = times.back();
}

EngineOptions with_megabytes(const benchmark::State& state) {
    return {.memory = static_cast<std::size_t>(state.range(0)) << 20};
}

void engine_at_10ms(benchmark::State& state) {
    Engine<Board> engine{with_megabytes(state)};
    time_moves(state, [&](const Board& board) { return engine.search(board, {.time = 10ms}); });
}

void engine_stopped_at_10ms(benchmark::State& state) {
    Engine<Board> engine{with_megabytes(state)};
    time_moves(state, [&](const Board& board) {
        const Stopwatch watch;
        return engine.search(board,
                             {.time = 1h, .stop = [&] { return watch.milliseconds() >= 10; }});
    });
}

void engine_hard(benchmark::State& state) {
    Engine<Board> engine{{.level = Level::hard}};
    time_moves(state, [&](const Board& board) { return engine.search(board); });
}

/// The same positions in slices of the argument's microseconds and in one go, by turns.
template <class B>
void engine_hard_in_slices(benchmark::State& state) {
    Engine<B> whole{{.level = Level::hard}};
    Engine<B> sliced{{.level = Level::hard}};
    double whole_time = 0;
    double sliced_time = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (std::uint64_t seed = 0; seed < 480; ++seed) {
            const B board = test::random_position(B{}, 14 + static_cast<int>(seed % 40), seed);
            std::optional<SearchResult> wanted;
            std::optional<SearchResult> result;
            // Whichever goes second finds the weights in the cache.
            for (const bool is_sliced : {seed % 80 < 40, seed % 80 >= 40}) {
                const Stopwatch watch;
                if (is_sliced) {
                    for (sliced.begin(board); !result;)
                        result = sliced.think(std::chrono::microseconds{state.range(0)});
                } else {
                    wanted = whole.search(board);
                }
                (is_sliced ? sliced_time : whole_time) += watch.milliseconds();
            }
            if (result.value().move != wanted.value().move)
                return state.SkipWithError("slicing changed the move");
        }
    }
    state.counters["sliced_over_whole"] = sliced_time / whole_time;
}

/// All that `trained_evaluator` does on first use.
void engine_unpack_weights(benchmark::State& state) {
    const Board board = test::random_position(Board{}, 30, 1);
    const Score wanted = trained_evaluator()(board);
    for ([[maybe_unused]] const auto iteration : state) {
        if (PatternEvaluator<8>::load(detail::unpack_text(detail::weights_8x8)).value()(board) !=
            wanted)
            return state.SkipWithError("the weights differ");
    }
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK(engine_at_10ms)->Arg(16)->Arg(1024)->ArgName("megabytes")->Apply(once);
BENCHMARK(engine_stopped_at_10ms)->Arg(16)->Arg(1024)->ArgName("megabytes")->Apply(once);
BENCHMARK(engine_hard)->Apply(once);
BENCHMARK(engine_hard_in_slices<Board>)->Arg(4000)->Arg(200)->ArgName("microseconds")->Apply(once);
BENCHMARK(engine_hard_in_slices<BitBoard<10>>)->Arg(4000)->ArgName("microseconds")->Apply(once);
BENCHMARK(engine_unpack_weights)->Apply(once);

} // namespace
