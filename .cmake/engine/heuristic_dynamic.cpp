#include <reversi/reversi.hpp>

namespace reversi::inline v1 {

REVERSI_SEARCHERS(template, DynamicBoard, HeuristicEvaluator);
REVERSI_MCTS(template, DynamicBoard);

} // namespace reversi::inline v1
