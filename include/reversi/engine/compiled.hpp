// What the library reversi::engine holds of the engine, and a file that links it need not compile.
#pragma once

#include "../search/compiled.hpp"
#include "engine.hpp"

#ifdef REVERSI_LINKS_ENGINE
namespace reversi::inline v1 {

extern template PatternEvaluator<6> trained_evaluator<6>();
extern template PatternEvaluator<8> trained_evaluator<8>();
REVERSI_SEARCHERS(extern template, BitBoard<6>, PatternEvaluator<6>);
REVERSI_SEARCHERS(extern template, Board, PatternEvaluator<8>);
extern template class Engine<BitBoard<6>>;
extern template class Engine<Board>;
extern template class Engine<BitBoard<10>>;
extern template class Engine<DynamicBoard>;

} // namespace reversi::inline v1
#endif
