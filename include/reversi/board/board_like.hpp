// What a board must give, and all that follows from it.
#pragma once

#include <concepts>
#include <optional>
#include <type_traits>
#include <utility>

#include "../core/color.hpp"
#include "../core/expected.hpp"
#include "../core/move.hpp"
#include "../core/variant.hpp"

namespace reversi::inline v1 {

/// How a game begins.
enum class Start : unsigned char {
    fixed, ///< The four center squares are filled diagonally, white at the top left.
    open,  ///< The board is empty, and the first four moves fill the center.
};

/// A position, with no history. Every generic function and searcher takes any such type.
/// - `size()` is at most 16 x 16.
/// - `at(square)` gives the disc on a square of the board, if any.
/// - `legal_moves()` is a range of `Square`; it never includes the pass.
/// - `play_unchecked(move)` plays a legal move. A pass hands over the turn, in any position.
template <class B>
concept BoardLike = std::copyable<B> && requires(B board, const B position, Square square) {
    { position.size() } -> std::convertible_to<Size>;
    { position.turn() } -> std::convertible_to<Color>;
    { position.at(square) } -> std::convertible_to<std::optional<Color>>;
    { *position.legal_moves().begin() } -> std::convertible_to<Square>;
    position.legal_moves().end();
    board.play_unchecked(Move{square});
    { position == position } -> std::convertible_to<bool>;
};

/// A board's size, blocked squares and goal. A type of your own may give them by a member
/// `variant()`.
template <BoardLike B>
[[nodiscard]] constexpr Variant variant_of(const B& board) {
    if constexpr (requires {
                      { board.variant() } -> std::same_as<Variant>;
                  })
        return board.variant();
    else
        return {board.size()};
}

/// The position after a move. Precondition: the move is legal.
template <BoardLike B>
[[nodiscard]] REVERSI_INLINE constexpr B after_unchecked(B board, Move move) {
    board.play_unchecked(move);
    return board;
}

namespace detail {

template <class B>
inline constexpr bool is_bit_board = false;

template <int Width, int Height>
inline constexpr bool is_bit_board<BitBoard<Width, Height>> = true;

template <class B>
concept IsBitBoard = is_bit_board<B>;

template <int N>
class PreparedBoard;

template <class B>
concept IsPrepared = std::same_as<B, PreparedBoard<8>> || std::same_as<B, PreparedBoard<16>>;

/// The boards that the kernels can play on. A type derived from one may have rules of its own.
template <class B>
concept IsOnBitSets = IsBitBoard<B> || std::same_as<B, DynamicBoard> || IsPrepared<B>;

template <IsOnBitSets B>
using GeometryOf = std::remove_cvref_t<decltype(Raw::geometry(std::declval<B>()))>;

/// The boards on which squares can be blocked, and the goal set.
template <class B>
concept TakesVariants = requires(B board) {
    board.set_blocked(Square{}, true);
    board.set_goal(Goal::most);
};

template <BoardLike B>
constexpr bool can_move(const B& board) {
    const auto& moves = board.legal_moves();
    return moves.begin() != moves.end();
}

template <BoardLike B>
constexpr bool opponent_can_move(B board) {
    board.play_unchecked(Move::pass());
    return detail::can_move(board);
}

constexpr bool is_center(Size size, Square square) noexcept {
    const int column = square.column() - (size.width / 2 - 1);
    const int row = square.row() - (size.height / 2 - 1);
    return (column == 0 || column == 1) && (row == 0 || row == 1);
}

/// Whether the open start's four placements are still being made.
template <class B>
constexpr bool is_opening(const B& board) {
    const Size size = board.size();
    // From the middle row on, where a game under way soon shows a disc outside the center.
    for (int i = 0; i < size.area(); ++i) {
        const int index = i + size.area() / 2;
        const Square square = size.square(index < size.area() ? index : index - size.area());
        if (board.at(square) && !is_center(size, square))
            return false;
    }
    const Variant variant = variant_of(board);
    for (int i = 0; i < 4; ++i) {
        const Square square{size.width / 2 - i % 2, size.height / 2 - i / 2};
        if (variant.has(square) && !board.at(square))
            return true;
    }
    return false;
}

template <IsOnBitSets B>
constexpr bool is_opening(const B& board) noexcept {
    return Raw::geometry(board).is_opening(Raw::mine(board) | Raw::theirs(board));
}

} // namespace detail

/// Whether neither player can move.
template <BoardLike B>
[[nodiscard]] constexpr bool is_over(const B& board) {
    return !detail::can_move(board) && !detail::opponent_can_move(board);
}

/// Whether the side to move has no move although the game goes on.
template <BoardLike B>
[[nodiscard]] constexpr bool must_pass(const B& board) {
    return !detail::can_move(board) && detail::opponent_can_move(board);
}

namespace detail {

template <class B>
constexpr bool is_legal(const B& board, Move move) {
    if (move.is_pass())
        return must_pass(board);
    for (const Square square : board.legal_moves()) {
        if (square == move.square())
            return true;
    }
    return false;
}

/// Precondition: the move is illegal.
template <class B>
REVERSI_COLD constexpr ErrorCode why_illegal(const B& board, Move move) {
    if (is_over(board))
        return ErrorCode::game_over;
    if (move.is_pass())
        return ErrorCode::cannot_pass;
    if (!Size{board.size()}.contains(move.square()))
        return ErrorCode::off_board;
    if (!variant_of(board).has(move.square()))
        return ErrorCode::blocked;
    if (board.at(move.square()))
        return ErrorCode::occupied;
    return detail::is_opening(board) ? ErrorCode::outside_center : ErrorCode::flips_nothing;
}

} // namespace detail

/// Succeeds for a legal move, or says why it is not one.
template <BoardLike B>
constexpr Expected<void> validate(const B& board, Move move) {
    if (detail::is_legal(board, move))
        return {};
    return Error{detail::why_illegal(board, move)};
}

} // namespace reversi::inline v1
