#pragma once

#include <optional>
#include <span>
#include <type_traits>

#include "scoring.hpp"

namespace reversi::inline v1 {

/// A way to turn or mirror a board. The last four exchange width and height, so they apply to
/// square boards only.
enum class Symmetry : unsigned char {
    // Bit 2 transposes; after that, bit 0 reverses the columns and bit 1 the rows.
    identity,                ///< No change.
    mirror_columns,          ///< Left becomes right.
    mirror_rows,             ///< Top becomes bottom.
    rotate_180,              ///< A half turn.
    transpose,               ///< About the diagonal through a1.
    rotate_clockwise,        ///< A quarter turn: a1 goes to the top right.
    rotate_counterclockwise, ///< A quarter turn: a1 goes to the bottom left.
    anti_transpose,          ///< About the other diagonal.
};

namespace detail {

inline constexpr Symmetry all_symmetries[]{Symmetry::identity,
                                           Symmetry::mirror_columns,
                                           Symmetry::mirror_rows,
                                           Symmetry::rotate_180,
                                           Symmetry::transpose,
                                           Symmetry::rotate_clockwise,
                                           Symmetry::rotate_counterclockwise,
                                           Symmetry::anti_transpose};

constexpr int disc_order(std::optional<Color> disc) noexcept {
    return !disc ? 0 : *disc == Color::black ? 1 : 2;
}

/// Whether `a` comes before `b`, for positions of one size: the first differing square decides.
template <class B>
constexpr bool precedes(const B& a, const B& b) {
    const Size size = a.size();
    for (int index = 0; index < size.area(); ++index) {
        const int left = disc_order(a.at(size.square(index)));
        const int right = disc_order(b.at(size.square(index)));
        if (left != right)
            return left < right;
    }
    return false;
}

/// For each bit of an index from 0 to 63, the places whose index has it clear.
inline constexpr Word indexes_without[]{0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                        0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

/// Exchanges the bits of `mask` with those `distance` places above them.
constexpr Word delta_swap(Word bits, Word mask, int distance) noexcept {
    const Word differing = (bits ^ bits >> distance) & mask;
    return bits ^ differing ^ differing << distance;
}

/// On 8x8 a square's index is three bits of row and three of column. To transpose is to exchange
/// the two threes, and to reverse the columns or the rows is to invert one; each bit takes a swap.
constexpr Word transformed_8x8(Word bits, Symmetry symmetry) noexcept {
    const auto steps = static_cast<unsigned>(symmetry);
    for (int bit = 0; bit < 3 && (steps & 4) != 0; ++bit)
        bits = delta_swap(bits, ~indexes_without[bit] & indexes_without[bit + 3], 7 << bit);
    for (int bit = 0; bit < 6; ++bit) {
        if ((steps & (bit < 3 ? 1U : 2U)) != 0)
            bits = delta_swap(bits, indexes_without[bit], 1 << bit);
    }
    return bits;
}

} // namespace detail

/// The eight symmetries of a square board, or the four of any other.
[[nodiscard]] constexpr std::span<const Symmetry> symmetries(Size size) noexcept {
    return {detail::all_symmetries, size.width == size.height ? 8U : 4U};
}

/// The symmetry that undoes this one.
[[nodiscard]] constexpr Symmetry inverse(Symmetry symmetry) noexcept {
    if (symmetry == Symmetry::rotate_clockwise)
        return Symmetry::rotate_counterclockwise;
    if (symmetry == Symmetry::rotate_counterclockwise)
        return Symmetry::rotate_clockwise;
    return symmetry;
}

/// Where a square goes. Precondition, for every overload: the size has the symmetry.
[[nodiscard]] constexpr Square transformed(Square square, Symmetry symmetry, Size size) noexcept {
    const auto steps = static_cast<unsigned>(symmetry);
    REVERSI_ASSERT(steps < symmetries(size).size());
    if ((steps & 4) != 0)
        square = {square.row(), square.column()};
    return {(steps & 1) != 0 ? size.width - 1 - square.column() : square.column(),
            (steps & 2) != 0 ? size.height - 1 - square.row() : square.row()};
}

/// Where a move goes. A pass stays a pass.
[[nodiscard]] constexpr Move transformed(Move move, Symmetry symmetry, Size size) noexcept {
    return move.is_pass() ? move : transformed(move.square(), symmetry, size);
}

/// `size` need be given only for a set that came from a `DynamicBoard`.
template <int Width, int Height>
[[nodiscard]] constexpr SquareSet<Width, Height> transformed(const SquareSet<Width, Height>& set,
                                                             Symmetry symmetry,
                                                             Size size = {Width, Height}) noexcept {
    SquareSet<Width, Height> result;
    for (const Square square : set)
        result.insert(transformed(square, symmetry, size));
    return result;
}

/// The same size and goal, with the blocked squares moved.
[[nodiscard]] constexpr Variant transformed(const Variant& variant, Symmetry symmetry) noexcept {
    return {variant.size, transformed(variant.blocked, symmetry, variant.size), variant.goal};
}

/// Blocked squares move with the discs.
template <detail::EditableBoard B>
[[nodiscard]] constexpr B transformed(const B& board, Symmetry symmetry) {
    B result = board;
    if constexpr (std::is_same_v<B, BitBoard<8>>) {
        using detail::Raw;
        Raw::set_discs(result, detail::transformed_8x8(Raw::mine(board), symmetry),
                       detail::transformed_8x8(Raw::theirs(board), symmetry), board.turn());
    } else if (symmetry != Symmetry::identity) {
        const Size size = board.size();
        for (int index = 0; index < size.area(); ++index) {
            const Square square = size.square(index);
            const Square image = transformed(square, symmetry, size);
            if constexpr (detail::TakesVariants<B>)
                result.set_blocked(image, board.is_blocked(square));
            result.set(image, board.at(square));
        }
    }
    return result;
}

/// Whether a position's image is played by the same rules: it has the same blocked squares and,
/// if the open start may be under way, the same center. Precondition: the size has the symmetry.
template <BoardLike B>
[[nodiscard]] constexpr bool keeps_rules(const B& board, Symmetry symmetry) {
    const Variant variant = variant_of(board);
    const Size size = variant.size;
    const auto stays = [&](int step) {
        return detail::is_center(
            size,
            transformed(Square{size.width / 2 - step, size.height / 2 - step}, symmetry, size));
    };
    return transformed(variant, symmetry) == variant &&
           ((stays(0) && stays(1)) || variant.square_count() - empty_count(board) >= 4);
}

/// The one position that stands for all of its mirror images, and the symmetry that leads to it.
template <class B>
struct Canonical {
    B board;                                ///< The image that `canonical` chose.
    Symmetry symmetry = Symmetry::identity; ///< Takes the given position to `board`.
};

/// The image that comes first when squares are compared from a1, with empty before black before
/// white. Only images that keep the rules count. It is the same for every board type, and in every
/// release.
template <detail::EditableBoard B>
[[nodiscard]] constexpr Canonical<B> canonical(const B& board) {
    Canonical<B> first{board, Symmetry::identity};
    for (const Symmetry symmetry : symmetries(board.size()).subspan(1)) {
        if (!keeps_rules(board, symmetry))
            continue;
        const B image = transformed(board, symmetry);
        if (detail::precedes(image, first.board))
            first = {image, symmetry};
    }
    return first;
}

} // namespace reversi::inline v1
