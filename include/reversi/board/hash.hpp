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

template <int Width, int Height>
struct std::hash<reversi::SquareSet<Width, Height>> {
    constexpr std::size_t operator()(const reversi::SquareSet<Width, Height>& set) const noexcept {
        const auto bits = reversi::detail::Raw::bits(set);
        return reversi::detail::hash_bits(bits, bits) & ~std::size_t{0};
    }
};

template <>
struct std::hash<reversi::Square> {
    constexpr std::size_t operator()(reversi::Square square) const noexcept {
        return static_cast<unsigned>(256 * square.row() + square.column());
    }
};

template <>
struct std::hash<reversi::Move> {
    constexpr std::size_t operator()(reversi::Move move) const noexcept {
        return move.is_pass() ? 1U << 16 : std::hash<reversi::Square>{}(move.square());
    }
};

template <>
struct std::hash<reversi::Size> {
    constexpr std::size_t operator()(reversi::Size size) const noexcept {
        return std::hash<reversi::Square>{}({size.width, size.height});
    }
};
