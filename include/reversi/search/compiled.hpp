// What the library reversi::engine holds of the searchers, and a file that links it need not
// compile.
#pragma once

#include "alpha_beta.hpp"
#include "mcts.hpp"
#include "solver.hpp"

/// Names everything that it takes to search board `B` with evaluator `E`. `TEMPLATE` is `template`
/// to compile it, or `extern template` to say that it is compiled elsewhere.
#define REVERSI_SEARCHERS(TEMPLATE, B, E)                                                          \
    TEMPLATE class detail::DepthLimitedTrees<B, E>;                                                \
    TEMPLATE class detail::SolvingTrees<B, E>;                                                     \
    TEMPLATE class AlphaBeta<B, E>;                                                                \
    TEMPLATE class Solver<B, E>

#ifdef REVERSI_LINKS_ENGINE
namespace reversi::inline v1 {

REVERSI_SEARCHERS(extern template, Board, HeuristicEvaluator);
REVERSI_SEARCHERS(extern template, BitBoard<10>, HeuristicEvaluator);
REVERSI_SEARCHERS(extern template, DynamicBoard, HeuristicEvaluator);
extern template class Mcts<Board>;
extern template class Mcts<DynamicBoard>;

} // namespace reversi::inline v1
#endif
