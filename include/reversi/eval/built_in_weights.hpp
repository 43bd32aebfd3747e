#pragma once

#include <string>

#include "../core/embedded.hpp"
#include "weights/weights_10x10.hpp"
#include "weights/weights_6x6.hpp"
#include "weights/weights_8x8.hpp"

namespace reversi::inline v1::detail {

template <int N>
std::string built_in_weights() {
    if constexpr (N == 6)
        return unpack_text(weights_6x6);
    else if constexpr (N == 8)
        return unpack_text(weights_8x8);
    else
        return unpack_text(weights_10x10);
}

} // namespace reversi::inline v1::detail
