#include <reversi/engine.hpp>
#include <reversi/eval/built_in_weights.hpp>

namespace reversi::inline v1 {

template PatternEvaluator<8> trained_evaluator<8>(MemoryResource*);
REVERSI_SEARCHERS(template, Board, PatternEvaluator<8>);
REVERSI_BACKEND(template, Board);

} // namespace reversi::inline v1
