#include <reversi/reversi.hpp>

namespace reversi::inline v1 {

REVERSI_SEARCHERS(template, DynamicBoard, HeuristicEvaluator);
template class Mcts<DynamicBoard>;

} // namespace reversi::inline v1
