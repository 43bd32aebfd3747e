#include <reversi/engine.hpp>
#include <reversi/eval/built_in_weights.hpp>

namespace reversi::inline v1 {

template PatternEvaluator<6> trained_evaluator<6>(MemoryResource*);
REVERSI_SEARCHERS(template, BitBoard<6>, PatternEvaluator<6>);
REVERSI_BACKEND(template, BitBoard<6>);

} // namespace reversi::inline v1
