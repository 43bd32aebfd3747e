// Laying patterns out on a board, from its shape alone.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "../board/starting_board.hpp"
#include "../eval/patterns/layout.hpp"

namespace reversi::inline v1::detail {

/// Every block of 3x3 and 2x4 and every line of up to eight, without its blocked squares.
inline std::vector<Shape> candidate_shapes(const Variant& variant) {
    constexpr std::size_t least_length = 3;
    constexpr int longest_line = 8;
    std::vector<Shape> shapes;
    for (int index = 0; index < variant.size.area(); ++index) {
        const Square first = variant.size.square(index);
        for (const Size block : {Size{3, 3}, Size{4, 2}, Size{2, 4}}) {
            Shape shape;
            for (int i = 0; i < block.area(); ++i) {
                const Square square{first.column() + i % block.width,
                                    first.row() + i / block.width};
                shape = variant.has(square) ? shape.and_square(square) : shape;
            }
            shapes.push_back(shape);
        }
        for (const Direction step : {Direction{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
            int length = 0;
            while (length < longest_line && variant.has(step.from(first, length)))
                ++length;
            shapes.push_back(Shape{}.and_line(first, step.columns, step.rows, length));
        }
    }
    std::erase_if(shapes, [](const Shape& shape) { return shape.length < least_length; });
    return shapes;
}

/// How much it matters what lies on each square: most on a corner, and less toward the middle.
inline std::array<int, 256> square_interest(const Variant& variant) {
    const Grid<Bits<256>> grid = Raw::geometry(*blank_board(variant)).grid();
    const Bits<256> rim = grid.all ^ grid.interior;
    std::array<int, 256> interest{};
    for (int index = 0; index < 256; ++index)
        interest[static_cast<std::size_t>(index)] = has_bit(grid.corners, index) ? 12
                                                    : has_bit(grid.neighbors(grid.corners), index)
                                                        ? 8
                                                    : has_bit(rim, index)                 ? 6
                                                    : has_bit(grid.neighbors(rim), index) ? 3
                                                                                          : 1;
    return interest;
}

/// Takes the most interesting shape again and again, for as long as one has room among
/// `most_shapes`. A square counts for less with each shape that already has it.
REVERSI_COLD inline Layout learned_layout(const Variant& variant, std::size_t phases,
                                          std::size_t most_shapes) {
    const auto moves = static_cast<std::size_t>((std::max)(variant.square_count() - 4, 0));
    Layout layout{variant, (std::max)((moves + phases - 1) / phases, std::size_t{4}), true};
    const std::array<int, 256> interest = square_interest(variant);
    std::array<int, 256> uses{};
    const auto place = [](Square square) {
        return static_cast<std::size_t>(Size{16, 16}.index(square));
    };
    const auto worth = [&](const Shape& shape) {
        int sum = 0;
        for (std::size_t i = 0; i < shape.length; ++i)
            sum += 840 * interest[place(shape.squares[i])] / (1 + uses[place(shape.squares[i])]);
        return sum;
    };
    for (std::vector<Shape> shapes = candidate_shapes(variant);
         !shapes.empty() && layout.placement_count < most_shapes;) {
        const auto best =
            std::max_element(shapes.begin(), shapes.end(),
                             [&](const Shape& a, const Shape& b) { return worth(a) < worth(b); });
        Layout larger = layout;
        const bool has_room = larger.add(*best) && larger.placement_count <= most_shapes;
        shapes.erase(best);
        for (std::size_t next = layout.placement_count; has_room && next < larger.placement_count;
             ++next) {
            const Shape& taken = larger.placements[next].shape;
            for (std::size_t i = 0; i < taken.length; ++i)
                ++uses[place(taken.squares[i])];
            std::erase_if(shapes, [&](const Shape& shape) { return taken.covers(shape); });
        }
        layout = has_room ? larger : layout;
    }
    return layout;
}

} // namespace reversi::inline v1::detail
