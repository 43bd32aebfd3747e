// Loops whose length is either known to the compiler, and then written out, or a plain number.
#pragma once

#include <type_traits>
#include <utility>

#include "../../core/config.hpp"

namespace reversi::inline v1::detail {

template <int Count>
using Known = std::integral_constant<int, Count>;

/// Calls `step` with each number below `count`.
template <class Step>
REVERSI_INLINE void count_up(int count, Step step) {
    for (int i = 0; i < count; ++i)
        step(i);
}

template <class Step, int... Index>
REVERSI_INLINE void count_up(std::integer_sequence<int, Index...> /*all*/, Step step) {
    (step(Known<Index>{}), ...);
}

template <int Count, class Step>
REVERSI_INLINE void count_up(Known<Count> /*count*/, Step step) {
    count_up(std::make_integer_sequence<int, Count>{}, step);
}

/// `(count + Add) / Divisor`, which is known if `count` is.
template <int Add, int Divisor = 1, class Count>
REVERSI_INLINE constexpr auto adjusted([[maybe_unused]] Count count) noexcept {
    if constexpr (std::is_same_v<Count, int>)
        return (count + Add) / Divisor;
    else
        return Known<(Count::value + Add) / Divisor>{};
}

} // namespace reversi::inline v1::detail
