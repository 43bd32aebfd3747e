// What the library reversi::engine holds of the searchers, and a file that links it need not
// compile.
#pragma once

#include "alpha_beta.hpp"
#include "mcts.hpp"
#include "solver.hpp"

// These name the functions that all the rest is reached from. `TEMPLATE` is `template` to compile
// them, or `extern template` to say that they are compiled elsewhere.

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are keywords and types.
#define REVERSI_SEARCHERS(TEMPLATE, B, E)                                                          \
    TEMPLATE detail::TreesFor<B> detail::make_depth_limited_trees<B, E>(E, Scoring, std::size_t);  \
    TEMPLATE detail::TreesFor<B> detail::make_solving_trees<B, E>(E, Scoring, std::size_t, int,    \
                                                                  std::size_t);                    \
    TEMPLATE SearchResult AlphaBeta<B, E>::analyze(const B&, const Limits&, int);                  \
    TEMPLATE SearchResult Solver<B, E>::analyze(const B&, const Limits&, int)

#define REVERSI_MCTS(TEMPLATE, B)                                                                  \
    TEMPLATE SearchResult Mcts<B>::think(const B&, const Limits&, int, std::uint64_t)
// NOLINTEND(bugprone-macro-parentheses)

#ifdef REVERSI_LINKS_ENGINE
namespace reversi::inline v1 {

REVERSI_SEARCHERS(extern template, Board, HeuristicEvaluator);
REVERSI_SEARCHERS(extern template, BitBoard<10>, HeuristicEvaluator);
REVERSI_SEARCHERS(extern template, DynamicBoard, HeuristicEvaluator);
REVERSI_MCTS(extern template, Board);
REVERSI_MCTS(extern template, DynamicBoard);

} // namespace reversi::inline v1
#endif
