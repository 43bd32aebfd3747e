// What the library reversi::engine holds of learned play, and a file that links it need not
// compile.
#pragma once

#include "../engine/backend.hpp"
#include "prepared_patterns.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is keywords.
#define REVERSI_LEARNED(TEMPLATE, N)                                                               \
    TEMPLATE detail::TreesFor<DynamicBoard> detail::prepared_backend<N>(                           \
        const EngineOptions&, detail::PreparedPatterns<N>)
// NOLINTEND(bugprone-macro-parentheses)

#ifdef REVERSI_LINKS_ENGINE
namespace reversi::inline v1 {

REVERSI_LEARNED(extern template, 8);
REVERSI_LEARNED(extern template, 16);

} // namespace reversi::inline v1
#endif
