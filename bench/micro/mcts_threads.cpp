// What more threads give `Mcts`: playouts a second, and won games.
#include <benchmark/benchmark.h>
#include <reversi/reversi.hpp>

#include <chrono>
#include <cstdint>
#include <optional>

#include "support/games.hpp"

namespace {

using namespace reversi;
using namespace std::chrono_literals;

std::uint64_t visits_of(const SearchResult& result) {
    std::uint64_t visits = 0;
    for (const RatedMove& rated : result.moves)
        visits += rated.visits;
    return visits;
}

/// One thread and several search the same middle games by turns.
template <class Guide>
void mcts_threads(benchmark::State& state) {
    const std::int64_t playouts = state.range(1);
    Mcts<Board, Guide> searchers[]{
        Mcts<Board, Guide>{}, Mcts<Board, Guide>{{.threads = static_cast<int>(state.range(0))}}};
    std::chrono::duration<double> times[2]{};
    std::uint64_t seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const Board board = test::random_position(Board{}, 40, seed++);
        for (int i = 0; i < 2; ++i) {
            searchers[i].reset();
            const SearchResult result = searchers[i].search(board, {.nodes = playouts});
            times[i] += result.time;
            if (visits_of(result) != result.nodes)
                return state.SkipWithError("playouts were lost or counted twice");
        }
    }
    const auto total = static_cast<double>(playouts * state.iterations());
    state.counters["one"] = total / times[0].count();
    state.counters["several"] = total / times[1].count();
    state.counters["ratio"] = times[0] / times[1];
}

/// Two threads play one, from both sides of an opening in each iteration.
template <class B>
void play_match(benchmark::State& state, const Limits& limits) {
    double points = 0;
    std::uint64_t seed = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const B opening = test::random_position(B{}, B::size().area() - 10, ++seed);
        for (const Color color : {Color::black, Color::white}) {
            Mcts<B> two{{.seed = seed, .threads = 2}};
            Mcts<B> one{{.seed = seed}};
            B board = opening;
            while (const std::optional<Move> move =
                       (board.turn() == color ? two : one).search(board, limits).move) {
                if (!board.play(*move))
                    return state.SkipWithError("an illegal move");
            }
            const int lead = margin(board, color);
            points += lead > 0 ? 1 : lead == 0 ? 0.5 : 0;
        }
    }
    state.counters["percent"] = 50 * points / static_cast<double>(state.iterations());
}

void mcts_match_8x8(benchmark::State& state, const Limits& limits) {
    play_match<Board>(state, limits);
}

void mcts_match_6x6(benchmark::State& state, const Limits& limits) {
    play_match<BitBoard<6>>(state, limits);
}

void each_length(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgsProduct({{2}, {10'000, 100'000}})->ArgNames({"threads", "playouts"});
    benchmark->UseRealTime()->MinTime(2)->Unit(benchmark::kMillisecond);
}

BENCHMARK_TEMPLATE(mcts_threads, RandomPolicy)->Apply(each_length);
BENCHMARK_TEMPLATE(mcts_threads, HeuristicEvaluator)->Apply(each_length);
BENCHMARK_CAPTURE(mcts_match_8x8, 3_ms, {.time = 3ms})->Iterations(150);
BENCHMARK_CAPTURE(mcts_match_6x6, 8_ms, {.time = 8ms})->Iterations(200);
BENCHMARK_CAPTURE(mcts_match_6x6, equal_playouts, {.nodes = 5'000})->Iterations(400);

} // namespace
