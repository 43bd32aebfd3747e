// The groups of squares whose contents index the trained weights.
//
// Weights files depend on all of this: a change needs a new format version, with the old one kept.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "../../board/symmetry.hpp"

namespace reversi::inline v1::detail {

/// Up to ten squares. Their contents are the digits of a number in balanced ternary, lowest first:
/// 1 for the side to move, -1 for the other, 0 for empty. So passing the turn just negates it.
struct Shape {
    std::array<Square, 10> squares{};
    std::size_t length = 0;

    constexpr Shape() noexcept = default;

    constexpr Shape(std::initializer_list<Square> list) noexcept {
        for (const Square square : list)
            squares[length++] = square;
    }

    /// This shape and `count` squares in a line from `first`.
    [[nodiscard]] constexpr Shape and_line(Square first, int columns, int rows,
                                           int count) const noexcept {
        Shape longer = *this;
        for (int i = 0; i < count; ++i)
            longer.squares[longer.length++] = {first.column() + i * columns,
                                               first.row() + i * rows};
        return longer;
    }

    [[nodiscard]] constexpr Shape and_square(Square square) const noexcept {
        return and_line(square, 0, 0, 1);
    }

    [[nodiscard]] constexpr int configurations() const noexcept {
        int count = 1;
        for (std::size_t i = 0; i < length; ++i)
            count *= 3;
        return count;
    }

    /// The place of a square in the shape, or `length`.
    [[nodiscard]] constexpr std::size_t find(Square square) const noexcept {
        std::size_t i = 0;
        while (i < length && squares[i] != square)
            ++i;
        return i;
    }

    [[nodiscard]] constexpr bool covers(const Shape& other) const noexcept {
        for (std::size_t i = 0; i < other.length; ++i) {
            if (find(other.squares[i]) == length)
                return false;
        }
        return true;
    }

    [[nodiscard]] constexpr Shape image(Symmetry symmetry, Size size) const noexcept {
        Shape result = *this;
        for (std::size_t i = 0; i < length; ++i)
            result.squares[i] = transformed(squares[i], symmetry, size);
        return result;
    }
};

/// The shapes of an `N` x `N` board, and where their weights lie in a table.
template <int N>
struct Shapes {
    static_assert(N == 4 || N == 6 || N == 8 || N == 10, "patterns are for 4x4 to 10x10");

    /// One shape in one of its places on the board.
    struct Placement {
        Shape shape;
        std::size_t kind = 0;
    };

    static constexpr int most_moves = 31;

    /// Neighbors on the board are neighbors in a shape, for the trainer's sake.
    std::array<Shape, 16> kinds{};
    std::size_t kind_count = 0;
    std::array<Placement, 64> placements{};
    std::size_t placement_count = 0;
    /// Where each kind's weights begin.
    std::array<int, 16> starts{};
    /// After the shapes come weights for each side's number of moves, and for the empties.
    int moves_start = 0;
    int replies_start = 0;
    int empties_start = 0;
    int table_size = 0;

    constexpr Shapes() noexcept {
        constexpr int last = N - 1;
        if (N <= 8) // An edge with its X-squares.
            add(Shape{{1, 1}}.and_line({0, 0}, 1, 0, N).and_square({last - 1, 1}));
        else
            add(Shape{}.and_line({0, 0}, 1, 0, N));
        add({{2, 0}, {1, 0}, {0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 2}, {1, 2}, {0, 2}});
        add({{3, 0}, {2, 0}, {2, 1}, {1, 0}, {0, 0}, {1, 1}, {0, 1}, {1, 2}, {0, 2}, {0, 3}});
        if (N >= 6)
            add({{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}, {4, 0}, {4, 1}});
        for (int row = 1; row < N / 2; ++row)
            add(Shape{}.and_line({0, row}, 1, 0, N));
        add(Shape{}.and_line({0, 0}, 1, 1, N));
        // The shorter diagonals have room for the corners that they run toward.
        for (int length = N - 1; length >= 5; --length) {
            if (length <= 7)
                add(Shape{{0, 0}}.and_line({N - length, 0}, 1, 1, length).and_square({last, last}));
            else
                add(Shape{}.and_line({N - length, 0}, 1, 1, length));
        }
        moves_start = table_size;
        replies_start = moves_start + most_moves + 1;
        empties_start = replies_start + most_moves + 1;
        table_size = empties_start + N * N + 1;
    }

    /// The weight of a kind's empty configuration, from which its number counts both ways.
    [[nodiscard]] constexpr int middle(std::size_t kind) const noexcept {
        return starts[kind] + kinds[kind].configurations() / 2;
    }

private:
    constexpr void add(const Shape& shape) noexcept {
        const std::size_t first = placement_count;
        for (const Symmetry symmetry : all_symmetries) {
            const Shape image = shape.image(symmetry, {N, N});
            bool is_new = true;
            for (std::size_t i = first; i < placement_count; ++i)
                is_new = is_new && !placements[i].shape.covers(image);
            if (is_new)
                placements[placement_count++] = {image, kind_count};
        }
        starts[kind_count] = table_size;
        kinds[kind_count++] = shape;
        table_size += shape.configurations();
    }
};

template <int N>
inline constexpr Shapes<N> shapes_of{};

/// The number of every placement, padded to whole vectors.
template <int N>
struct alignas(32) PatternNumbers {
    std::array<std::int16_t, (shapes_of<N>.placement_count + 15) / 16 * 16> numbers{};

    friend constexpr bool operator==(const PatternNumbers&,
                                     const PatternNumbers&) noexcept = default;
};

/// What a disc of the side to move on each square adds to the numbers, and then a row of zeros.
template <int N>
inline constexpr auto place_values = [] {
    std::array<PatternNumbers<N>, std::size_t{N} * N + 1> table{};
    for (std::size_t i = 0; i < shapes_of<N>.placement_count; ++i) {
        const Shape& shape = shapes_of<N>.placements[i].shape;
        int power = 1;
        for (std::size_t digit = 0; digit < shape.length; ++digit, power *= 3)
            table[static_cast<std::size_t>(Size{N, N}.index(shape.squares[digit]))].numbers[i] =
                static_cast<std::int16_t>(power);
    }
    return table;
}();

} // namespace reversi::inline v1::detail
