// How fast the coach makes puzzles and reviews games.
#include <benchmark/benchmark.h>
#include <reversi/coach.hpp>

#include <vector>

#include "support/games.hpp"

namespace {

using namespace reversi;

/// 100 puzzles with the argument's empties. At ten, the floor is ten seconds.
template <class B>
void hundred_puzzles(benchmark::State& state) {
    std::vector<Puzzle<B>> puzzles;
    for ([[maybe_unused]] const auto iteration : state)
        puzzles =
            make_puzzles(B{}, {.count = 100, .empties = static_cast<int>(state.range(0))}).value();

    // The check is not timed.
    Solver<B> solver;
    for (const Puzzle<B>& puzzle : puzzles) {
        const SearchResult truth = solver.analyze(puzzle.board);
        if (truth.moves.size() < 2 || truth.move != puzzle.solution.move ||
            truth.score != puzzle.solution.score || !truth.score.is_win() ||
            truth.moves[1].score.is_win())
            return state.SkipWithError("a puzzle does not have exactly one winning move");
    }
    if (puzzles.size() != 100)
        state.SkipWithError("there are too few puzzles");
}

/// A whole game, at the argument's depth.
void review_game(benchmark::State& state) {
    const Game game = test::random_game(Board{}, 1);
    Engine<Board> engine;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto moves = review(engine, game, {.depth = static_cast<int>(state.range(0))});
        if (moves.value().back().black_lead() != margin(game.board(), Color::black))
            return state.SkipWithError("the graph does not end at the game's result");
    }
}

void single_run(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kMillisecond);
}

BENCHMARK(hundred_puzzles<Board>)->Arg(10)->Arg(14)->ArgName("empties")->Apply(single_run);
BENCHMARK(hundred_puzzles<BitBoard<10>>)->Arg(10)->ArgName("empties")->Apply(single_run);
BENCHMARK(review_game)->Arg(6)->Arg(10)->ArgName("depth")->Apply(single_run);

} // namespace
