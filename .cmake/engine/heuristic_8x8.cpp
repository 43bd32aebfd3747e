#include <reversi/reversi.hpp>

namespace reversi::inline v1 {

REVERSI_SEARCHERS(template, Board, HeuristicEvaluator);
REVERSI_MCTS(template, Board);

} // namespace reversi::inline v1
