#include <reversi/engine.hpp>
#include <reversi/eval/built_in_weights.hpp>

namespace reversi::inline v1 {

template PatternEvaluator<10> trained_evaluator<10>(MemoryResource*);
REVERSI_BACKEND(template, BitBoard<10>);

} // namespace reversi::inline v1
