// What the library reversi::engine holds of the engine, and a file that links it need not compile.
#pragma once

#include "../search/compiled.hpp"
#include "engine.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are keywords and types.
#define REVERSI_BACKEND(TEMPLATE, B)                                                               \
    TEMPLATE detail::TreesFor<B> detail::make_backend<B>(const EngineOptions&, const Variant&)

#define REVERSI_ENGINE(TEMPLATE, B)                                                                \
    TEMPLATE SearchResult Engine<B>::run(const B&, detail::Request);                               \
    TEMPLATE void Engine<B>::begin(const B&, const Limits&, int);                                  \
    TEMPLATE std::optional<SearchResult> Engine<B>::think(std::chrono::nanoseconds)
// NOLINTEND(bugprone-macro-parentheses)

#ifdef REVERSI_LINKS_ENGINE
namespace reversi::inline v1 {

extern template PatternEvaluator<6> trained_evaluator<6>(MemoryResource*);
extern template PatternEvaluator<8> trained_evaluator<8>(MemoryResource*);
extern template PatternEvaluator<10> trained_evaluator<10>(MemoryResource*);
REVERSI_SEARCHERS(extern template, BitBoard<6>, PatternEvaluator<6>);
REVERSI_SEARCHERS(extern template, Board, PatternEvaluator<8>);
REVERSI_BACKEND(extern template, BitBoard<6>);
REVERSI_BACKEND(extern template, Board);
REVERSI_BACKEND(extern template, BitBoard<10>);
REVERSI_BACKEND(extern template, DynamicBoard);
REVERSI_ENGINE(extern template, BitBoard<6>);
REVERSI_ENGINE(extern template, Board);
REVERSI_ENGINE(extern template, BitBoard<10>);
REVERSI_ENGINE(extern template, DynamicBoard);

} // namespace reversi::inline v1
#endif
