#pragma once

#include <array>
#include <cstddef>
#include <cstring>

#include "../../core/config.hpp"

namespace reversi::inline v1::detail {

/// Sets `target[i]` to `value_at(i)`, for each `i` below `count`. It goes by blocks of a fixed
/// length, since at -O2 GCC makes vector code only of those.
template <class Number, class ValueAt>
REVERSI_INLINE void fill_in_blocks(Number* target, std::size_t count, ValueAt value_at) {
    constexpr std::size_t length = 16;
    std::size_t first = 0;
    for (; first + length <= count; first += length) {
        std::array<Number, length> block; // NOLINT(*-member-init)
        for (std::size_t i = 0; i < length; ++i)
            block[i] = static_cast<Number>(value_at(first + i));
        std::memcpy(target + first, block.data(), sizeof(block));
    }
    for (; first < count; ++first)
        target[first] = static_cast<Number>(value_at(first));
}

} // namespace reversi::inline v1::detail
