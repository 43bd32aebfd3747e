// What the library reversi::engine holds of the searchers, and a file that links it need not
// compile.
#pragma once

#include "alpha_beta.hpp"
#include "mcts.hpp"
#include "solver.hpp"

// These name the functions that all the rest is reached from. `TEMPLATE` is `template` to compile
// them, or `extern template` to say that they are compiled elsewhere. None is a member, since to
// name one would make every file compile its class.

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are keywords and types.
#define REVERSI_SEARCHERS(TEMPLATE, B, E)                                                          \
    TEMPLATE detail::TreesFor<B> detail::make_depth_limited_trees<B, E>(E, Scoring, std::size_t);  \
    TEMPLATE detail::TreesFor<B> detail::make_solving_trees<B, E>(E, Scoring, std::size_t, int,    \
                                                                  std::size_t, MemoryResource*)

#define REVERSI_DRIVER(TEMPLATE, B)                                                                \
    TEMPLATE SearchResult detail::deepen<B>(const detail::TreesFor<B>&, const B&, const Limits&,   \
                                            int, const AlphaBetaOptions&);                         \
    TEMPLATE SearchResult detail::prove<B>(const detail::TreesFor<B>&, const B&, const Limits&,    \
                                           int, const SolverOptions&)

#define REVERSI_MCTS(TEMPLATE, B)                                                                  \
    TEMPLATE SearchResult detail::search_tree<B>(detail::MctsTree<B>&, const B&,                   \
                                                 detail::MctsPlan<B>, const Limits&, Random&);     \
    TEMPLATE void detail::rate_leaves<B, RandomPolicy>(                                            \
        RandomPolicy&, detail::LeafBatch<B>&, std::uint64_t, const std::function<bool()>&)
// NOLINTEND(bugprone-macro-parentheses)

#ifdef REVERSI_LINKS_ENGINE
namespace reversi::inline v1 {

REVERSI_SEARCHERS(extern template, Board, HeuristicEvaluator);
REVERSI_SEARCHERS(extern template, BitBoard<10>, HeuristicEvaluator);
REVERSI_SEARCHERS(extern template, DynamicBoard, HeuristicEvaluator);
REVERSI_DRIVER(extern template, BitBoard<6>);
REVERSI_DRIVER(extern template, Board);
REVERSI_DRIVER(extern template, BitBoard<10>);
REVERSI_DRIVER(extern template, DynamicBoard);
REVERSI_MCTS(extern template, Board);
REVERSI_MCTS(extern template, DynamicBoard);

} // namespace reversi::inline v1
#endif
