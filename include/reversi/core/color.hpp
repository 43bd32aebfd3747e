#pragma once

#include "../fwd.hpp"

namespace reversi::inline v1 {

/// A player, or the face of a disc. An empty square is an empty `std::optional<Color>`.
enum class Color : unsigned char { black, white };

/// The other color.
[[nodiscard]] constexpr Color opponent(Color color) noexcept {
    return color == Color::black ? Color::white : Color::black;
}

} // namespace reversi::inline v1
