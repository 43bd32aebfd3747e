#pragma once

#include "../kernels/isa.hpp"
#include "../kernels/portable.hpp"
#include "../kernels/x86.hpp"
#include "board_like.hpp"

namespace reversi::inline v1::detail {

/// Calls `function(kernels)` with the kernels for work on one board at a time. That work is no
/// faster with AVX-512, so it is not compiled a third time. A board that is not on bit sets has no
/// use for the kernels, and is compiled once.
template <class B, class Function>
auto dispatch(Function function) {
#ifdef REVERSI_AVX2
    if constexpr (IsOnBitSets<B>) {
        if (active_isa() >= Isa::avx2)
            return function(Avx2{});
    }
#endif
    return function(Portable{});
}

/// The same for work on many boards at a time, which gains from the widest vectors.
template <class B, class Function>
auto dispatch_widest(Function function) {
#ifdef REVERSI_AVX512
    if (active_isa() == Isa::avx512)
        return function(Avx512{});
#endif
    return dispatch<B>(function);
}

/// Runs `function(kernels)` compiled for the active instruction set. For work with no recursion.
template <class B, class Function>
auto run_tuned(Function function) {
    return dispatch<B>([&](auto kernels) { return decltype(kernels)::enter(function, kernels); });
}

template <class B, class Function>
auto run_widest(Function function) {
    return dispatch_widest<B>(
        [&](auto kernels) { return decltype(kernels)::enter(function, kernels); });
}

} // namespace reversi::inline v1::detail
