#include <reversi/engine.hpp>

namespace reversi::inline v1 {

REVERSI_SEARCHERS(template, BitBoard<10>, HeuristicEvaluator);
REVERSI_ENGINE(template, BitBoard<10>);

} // namespace reversi::inline v1
