// Which shapes have weights, and where those lie in which table.
//
// Weights files depend on all of this: a change needs a new version, with the old ones kept.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "shape.hpp"

namespace reversi::inline v1::detail {

inline constexpr int weights_version = 2;

struct Layout {
    /// One shape in one of its places on the board.
    struct Placement {
        Shape shape;
        std::size_t kind = 0;
        /// The entry of the empty configuration, from which the shape's number counts both ways.
        int middle = 0;
    };

    static constexpr int most_moves = 31;

    int width;
    int version;
    /// Neighbors on the board are neighbors in a shape, for the sake of its stretches.
    std::array<Shape, 16> kinds{};
    std::size_t kind_count = 0;
    std::array<Placement, 64> placements{};
    std::size_t placement_count = 0;
    /// Where each kind's entries begin.
    std::array<int, 16> starts{};
    /// After the shapes come entries for each side's number of moves, and for the empties.
    int moves_start = 0;
    int replies_start = 0;
    int empties_start = 0;
    int table_size = 0;
    /// On 8x8, finding the opponent's moves costs a search more than they tell it.
    bool counts_replies = version == 1 || width != 8;
    /// A phase is this many numbers of empties.
    std::size_t phase_length = version == 1 || width <= 8 ? 6 : 10;

    constexpr Layout(int board_width, int file_version) noexcept
        : width(board_width), version(file_version) {
        add_rim();
        if (version == 1 || width <= 6)
            add_lines(width / 2 - 1, 5);
        else
            add_blocks();
        moves_start = table_size;
        replies_start = moves_start + most_moves + 1;
        empties_start = replies_start + most_moves + 1;
        table_size = empties_start + width * width + 1;
    }

    /// The entry for a number of moves, counted from `moves_start` or `replies_start`.
    static REVERSI_INLINE constexpr int capped(int moves) noexcept {
        return (std::min)(moves, most_moves);
    }

    // Weights change through the game. A phase has one table for odd numbers of empties and one for
    // even, since who moves last changes what a shape is worth. Every other phase is an anchor,
    // whose tables are stored; those between take the mean of their neighbors.

    [[nodiscard]] constexpr std::size_t table_count() const noexcept {
        return 2 * (static_cast<std::size_t>(width * width - 5) / phase_length + 1);
    }

    [[nodiscard]] constexpr std::size_t anchor_count() const noexcept {
        return 2 * (table_count() / 4 + 1);
    }

    [[nodiscard]] constexpr std::size_t table_for(int empties) const noexcept {
        const auto left = static_cast<std::size_t>(empties > 0 ? empties - 1 : 0);
        return (std::min)(2 * (left / phase_length), table_count() - 2) + left % 2;
    }

    /// The two anchor tables whose mean is `table`. They may be the same one.
    static constexpr std::array<std::size_t, 2> anchors_of(std::size_t table) noexcept {
        return {table / 4 * 2 + table % 2, (table + 2) / 4 * 2 + table % 2};
    }

private:
    /// The edges, with their X-squares where there is room, and the corners.
    constexpr void add_rim() noexcept {
        if (width <= 8)
            add(Shape{{1, 1}}.and_line({0, 0}, 1, 0, width).and_square({width - 2, 1}));
        else
            add(Shape{}.and_line({0, 0}, 1, 0, width));
        add({{2, 0}, {1, 0}, {0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 2}, {1, 2}, {0, 2}});
        add({{3, 0}, {2, 0}, {2, 1}, {1, 0}, {0, 0}, {1, 1}, {0, 1}, {1, 2}, {0, 2}, {0, 3}});
        if (width >= 6)
            add({{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}, {4, 0}, {4, 1}});
    }

    /// Some rows inside the edge, and the diagonals down to a length.
    constexpr void add_lines(int rows, int shortest_diagonal) noexcept {
        for (int row = 1; row <= rows; ++row)
            add(Shape{}.and_line({0, row}, 1, 0, width));
        add(Shape{}.and_line({0, 0}, 1, 1, width));
        // The shorter diagonals have room for the corners that they run toward.
        for (int length = width - 1; length >= shortest_diagonal; --length) {
            const Square first{width - length, 0};
            if (length <= 7)
                add(Shape{{0, 0}}.and_line(first, 1, 1, length).and_square({width - 1, width - 1}));
            else
                add(Shape{}.and_line(first, 1, 1, length));
        }
    }

    /// A block shows which discs are exposed, and so tells more than an inner line does. To choose
    /// again, compare held-out errors: four placements must be worth about 0.3 square discs.
    constexpr void add_blocks() noexcept {
        add_lines(1, width - 1);
        add({{0, 0}, {1, 1}, {2, 1}, {3, 1}, {3, 2}, {2, 2}, {1, 2}, {1, 3}, {2, 3}, {3, 3}});
        // At the middle of an edge, and further in.
        const int left = width / 2 - 2;
        for (const int top : {0, width / 2 - 3})
            add(Shape{}
                    .and_line({left, top}, 0, 1, 2)
                    .and_line({left + 1, top}, 0, 1, 3)
                    .and_line({left + 2, top + 2}, 0, -1, 3)
                    .and_line({left + 3, top + 1}, 0, -1, 2));
        if (width >= 10) {
            add({{2, 1}, {3, 1}, {4, 1}, {4, 2}, {3, 2}, {2, 2}, {2, 3}, {3, 3}, {4, 3}});
            add({{2, 2}, {3, 2}, {4, 2}, {4, 3}, {3, 3}, {2, 3}, {2, 4}, {3, 4}, {4, 4}});
        }
    }

    REVERSI_COLD constexpr void add(const Shape& shape) noexcept {
        const std::size_t first = placement_count;
        for (const Symmetry symmetry : all_symmetries) {
            const Shape image = shape.image(symmetry, {width, width});
            bool is_new = true;
            for (std::size_t i = first; i < placement_count; ++i)
                is_new = is_new && !placements[i].shape.covers(image);
            if (is_new)
                placements[placement_count++] = {image, kind_count,
                                                 table_size + shape.configurations() / 2};
        }
        starts[kind_count] = table_size;
        kinds[kind_count++] = shape;
        table_size += shape.configurations();
    }
};

/// The layout that the trainer writes.
template <int N>
inline constexpr Layout layout_of{N, weights_version};

} // namespace reversi::inline v1::detail
