// What each level does.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/square.hpp"
#include "level.hpp"

namespace reversi::inline v1::detail {

struct Style {
    /// A level with a depth searches exactly so deep with no guessing, so that its move does not
    /// depend on the tables, nor on how its thinking is sliced. Zero is full strength.
    int depth = 0;
    /// It plays perfectly from this many empties.
    int perfect_from = 0;
    /// The most that chance adds to a move's worth, in hundredths of a disc.
    int whim = 0;
    /// What each disc flipped adds to a move's worth.
    int greed = 0;
    /// The percentage of a position's estimate that it overlooks.
    int blindness = 0;
};

inline constexpr std::uint64_t expert_nodes = 4'000'000;

/// To tune these, play each level against the one below with the tool's `match`, on 8x8 and 10x10.
constexpr Style style_of(std::optional<Level> level, Size size) noexcept {
    if (level == Level::easy)
        return {.depth = 1, .perfect_from = 0, .whim = 600, .greed = 150, .blindness = 93};
    if (level == Level::medium)
        return {.depth = 2, .perfect_from = 6, .whim = 1200, .greed = 0};
    // Larger boards have more moves to a ply.
    const int hard_depth = size.area() <= 64 ? 6 : size.area() <= 100 ? 5 : 4;
    if (level == Level::hard)
        return {.depth = hard_depth, .perfect_from = 14, .whim = 100, .greed = 0};
    return {.whim = level ? 30 : 2};
}

} // namespace reversi::inline v1::detail
