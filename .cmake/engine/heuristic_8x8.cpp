#include <reversi/reversi.hpp>

namespace reversi::inline v1 {

REVERSI_SEARCHERS(template, Board, HeuristicEvaluator);
template class Mcts<Board>;

} // namespace reversi::inline v1
