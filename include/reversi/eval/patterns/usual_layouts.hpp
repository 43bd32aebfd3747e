// The layouts that weights files of versions 1 and 2 have without saying so. They must not change.
#pragma once

#include "layout.hpp"

namespace reversi::inline v1::detail {

/// The edges, with their X-squares where there is room, and the corners.
constexpr void add_rim(Layout& layout) noexcept {
    const int width = layout.variant.size.width;
    if (width <= 8)
        layout.add(Shape{{1, 1}}.and_line({0, 0}, 1, 0, width).and_square({width - 2, 1}));
    else
        layout.add(Shape{}.and_line({0, 0}, 1, 0, width));
    layout.add({{2, 0}, {1, 0}, {0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 2}, {1, 2}, {0, 2}});
    layout.add({{3, 0}, {2, 0}, {2, 1}, {1, 0}, {0, 0}, {1, 1}, {0, 1}, {1, 2}, {0, 2}, {0, 3}});
    if (width >= 6)
        layout.add(
            {{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 0}, {3, 1}, {4, 0}, {4, 1}});
}

/// Some rows inside the edge, and the diagonals down to a length.
constexpr void add_lines(Layout& layout, int rows, int shortest_diagonal) noexcept {
    const int width = layout.variant.size.width;
    for (int row = 1; row <= rows; ++row)
        layout.add(Shape{}.and_line({0, row}, 1, 0, width));
    layout.add(Shape{}.and_line({0, 0}, 1, 1, width));
    // The shorter diagonals have room for the corners that they run toward.
    for (int length = width - 1; length >= shortest_diagonal; --length) {
        const Square first{width - length, 0};
        if (length <= 7)
            layout.add(
                Shape{{0, 0}}.and_line(first, 1, 1, length).and_square({width - 1, width - 1}));
        else
            layout.add(Shape{}.and_line(first, 1, 1, length));
    }
}

/// A block shows which discs are exposed, and so tells more than an inner line does. To choose
/// again, compare held-out errors: four placements must be worth about 0.3 square discs.
constexpr void add_blocks(Layout& layout) noexcept {
    const int width = layout.variant.size.width;
    layout.add({{0, 0}, {1, 1}, {2, 1}, {3, 1}, {3, 2}, {2, 2}, {1, 2}, {1, 3}, {2, 3}, {3, 3}});
    // At the middle of an edge, and further in.
    const int left = width / 2 - 2;
    for (const int top : {0, width / 2 - 3})
        layout.add(Shape{}
                       .and_line({left, top}, 0, 1, 2)
                       .and_line({left + 1, top}, 0, 1, 3)
                       .and_line({left + 2, top + 2}, 0, -1, 3)
                       .and_line({left + 3, top + 1}, 0, -1, 2));
    if (width >= 10) {
        layout.add({{2, 1}, {3, 1}, {4, 1}, {4, 2}, {3, 2}, {2, 2}, {2, 3}, {3, 3}, {4, 3}});
        layout.add({{2, 2}, {3, 2}, {4, 2}, {4, 3}, {3, 3}, {2, 3}, {2, 4}, {3, 4}, {4, 4}});
    }
}

/// That of version 1.
REVERSI_COLD constexpr Layout layout_of_lines(int width) noexcept {
    Layout layout{Variant{{width, width}}, 6, true};
    add_rim(layout);
    add_lines(layout, width / 2 - 1, 5);
    return layout;
}

/// That of version 2. On 8x8, finding the opponent's moves costs a search more than they tell it.
REVERSI_COLD constexpr Layout layout_of_blocks(int width) noexcept {
    if (width <= 6)
        return layout_of_lines(width);
    Layout layout{Variant{{width, width}}, width == 8 ? 6U : 10U, width != 8};
    add_rim(layout);
    add_lines(layout, 1, width - 1);
    add_blocks(layout);
    return layout;
}

/// The layout that the trainer fits. It may become any other.
template <int N>
inline constexpr Layout layout_of = layout_of_blocks(N);

} // namespace reversi::inline v1::detail
