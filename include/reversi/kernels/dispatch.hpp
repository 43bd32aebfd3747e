#pragma once

#include "../board/board_traits.hpp"
#include "isa.hpp"
#include "portable.hpp"
#include "x86.hpp"

namespace reversi::inline v1::detail {

/// Calls `function(kernels)` with the struct of kernels for `isa`. Only a `BitBoard` has any use
/// for them, so other boards are compiled once, with the portable struct.
template <class B, class Function>
auto dispatch([[maybe_unused]] Isa isa, Function function) {
#ifdef REVERSI_X86_DISPATCH
    if constexpr (IsBitBoard<B>) {
        if (isa == Isa::avx512)
            return function(Avx512{});
        if (isa == Isa::avx2)
            return function(Avx2{});
    }
#endif
    return function(Portable{});
}

/// Runs `function(kernels)` compiled for the active instruction set. For work with no recursion.
template <class B, class Function>
auto run_tuned(Function function) {
    return dispatch<B>(active_isa(),
                       [&](auto kernels) { return decltype(kernels)::enter(function, kernels); });
}

} // namespace reversi::inline v1::detail
