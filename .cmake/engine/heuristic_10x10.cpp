#include <reversi/engine.hpp>

namespace reversi::inline v1 {

REVERSI_SEARCHERS(template, BitBoard<10>, HeuristicEvaluator);

} // namespace reversi::inline v1
