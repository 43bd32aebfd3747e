// Positions and moves as the numbers that a network takes and gives.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "../board/rules.hpp"

namespace reversi::inline v1 {

/// How many actions there are: a square's is row x width + column, and the last is the pass.
[[nodiscard]] constexpr std::size_t action_count(Size size) noexcept {
    return static_cast<std::size_t>(size.area()) + 1;
}

/// How many numbers an observation has: a plane of the mover's discs, and one of the other side's.
[[nodiscard]] constexpr std::size_t observation_length(Size size) noexcept {
    return 2 * static_cast<std::size_t>(size.area());
}

/// Precondition: the move is on the board.
[[nodiscard]] constexpr int to_action(Move move, Size size) noexcept {
    return move.is_pass() ? size.area() : size.index(move.square());
}

/// Precondition: the action is from 0 to the area.
[[nodiscard]] constexpr Move to_move(int action, Size size) noexcept {
    return action == size.area() ? Move::pass() : Move{size.square(action)};
}

namespace detail {

/// The type of the items of a vector, an array or a span.
template <class Array>
using ItemOf = std::remove_cvref_t<decltype(*std::data(std::declval<Array&>()))>;

REVERSI_COLD inline Error wrong_length(std::string_view name, std::size_t length,
                                       std::size_t wanted) {
    return {ErrorCode::bad_size, std::string{name} + " must hold " + std::to_string(wanted) +
                                     " numbers, not " + std::to_string(length)};
}

/// For each byte, its bits as zeros and ones, lowest first.
template <class T>
inline constexpr auto spread_bytes = [] {
    std::array<std::array<T, 8>, 256> table{};
    for (std::size_t byte = 0; byte < 256; ++byte) {
        for (std::size_t bit = 0; bit < 8; ++bit)
            table[byte][bit] = static_cast<T>(byte >> bit & 1);
    }
    return table;
}();

/// Writes the first `length` bits, and returns the end of the output.
template <class Bits, class T>
REVERSI_INLINE T* write_bits(const Bits& bits, std::size_t length, T* out) noexcept {
    const auto spread = [&](std::size_t at) REVERSI_INLINE_LAMBDA {
        return spread_bytes<T>[word(bits, at / 64) >> (at % 64) & 0xff].data();
    };
    const std::size_t whole = length / 8 * 8;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < whole; i += 8)
        std::memcpy(out + i, spread(i), 8 * sizeof(T));
    for (std::size_t i = whole; i < length; ++i)
        out[i] = spread(whole)[i - whole];
    return out + length;
}

/// Writes a number for each square of a board of type `B`, and returns the end of the output.
template <class B, class T>
REVERSI_INLINE T* write_plane(const typename Rules<B>::Bits& bits, Size size, T* out) noexcept {
    constexpr Size layout = Rules<B>::layout;
    if (size == layout)
        return write_bits(bits, static_cast<std::size_t>(layout.area()), out);
    // A smaller board lies in the corner of the layout, whose rows are 16 bits apart.
    for (std::size_t row = 0; row < static_cast<std::size_t>(size.height); ++row) {
        const Word discs = word(bits, row / 4) >> (row % 4 * 16);
        out = write_bits(discs, static_cast<std::size_t>(size.width), out);
    }
    return out;
}

/// `observe`, where `moves_of(i)` gives the legal moves of board `i`.
template <class B, class T, class MovesOf>
Expected<void> write_arrays(std::span<const B> boards, std::span<T> observations,
                            std::span<std::uint8_t> legal, MovesOf moves_of) {
    static_assert(std::is_arithmetic_v<T>, "an observation is made of numbers");
    const Size size = boards.empty() ? Size{} : Size{boards[0].size()};
    if (const auto wanted = boards.size() * observation_length(size); observations.size() != wanted)
        return wrong_length("observations", observations.size(), wanted);
    if (const auto wanted = boards.size() * action_count(size); legal.size() != wanted)
        return wrong_length("legal", legal.size(), wanted);
    for (const B& board : boards) {
        if (Size{board.size()} != size)
            return Error{ErrorCode::bad_size, "the boards differ in size"};
    }

    T* plane = observations.data();
    std::uint8_t* mask = legal.data();
    for (std::size_t i = 0; i < boards.size(); ++i) {
        // As a copy, which the compiler knows that no write to the arrays can change.
        const B board = boards[i];
        const auto moves = moves_of(i);
        plane = write_plane<B>(Rules<B>::mine(board), board.size(), plane);
        plane = write_plane<B>(Rules<B>::theirs(board), board.size(), plane);
        mask = write_plane<B>(moves, board.size(), mask);
        *mask++ = !any(moves) && detail::opponent_can_move(board) ? 1 : 0;
    }
    return {};
}

} // namespace detail

/// Writes the observation of each board, and a 1 in `legal` for each of its legal actions. All
/// three are vectors, arrays or spans. Observations may be of any number type, and `legal` is of
/// `std::uint8_t`. Fails, writing nothing, if a length is wrong or the boards differ in size.
template <class Boards, class Observations>
requires BoardLike<detail::ItemOf<Boards>> Expected<void>
observe(const Boards& boards, Observations&& observations, std::span<std::uint8_t> legal) {
    using B = detail::ItemOf<Boards>;
    const std::span<const B> all{boards};
    return detail::write_arrays(all, std::span<detail::ItemOf<Observations>>{observations}, legal,
                                [all](std::size_t i) { return detail::Rules<B>::moves(all[i]); });
}

} // namespace reversi::inline v1
