#pragma once

#include <cstddef>
#include <cstdint>
#include <optional> // Declares std::hash, at a fraction of the cost of <functional>.

#include "board_traits.hpp"
#include "dynamic_board.hpp"

namespace reversi::inline v1 {

/// A hash of the discs and the turn. It is the same on every platform, but may differ between
/// board types and between releases, so do not store it.
template <BoardLike B>
[[nodiscard]] constexpr std::uint64_t hash_value(const B& board) {
    using Traits = detail::BoardTraits<B>;
    const std::uint64_t discs =
        detail::hash_bits(Traits::discs(board, Color::black), Traits::discs(board, Color::white));
    return detail::mix(board.turn() == Color::black ? discs : ~discs);
}

namespace detail {

struct BoardHash {
    template <class B>
    constexpr std::size_t operator()(const B& board) const noexcept {
        return hash_value(board) & ~std::size_t{0};
    }
};

} // namespace detail
} // namespace reversi::inline v1

template <int Width, int Height>
struct std::hash<reversi::BitBoard<Width, Height>> : reversi::detail::BoardHash {};

template <int Width, int Height>
struct std::hash<reversi::ArrayBoard<Width, Height>> : reversi::detail::BoardHash {};

template <>
struct std::hash<reversi::DynamicBoard> : reversi::detail::BoardHash {};
