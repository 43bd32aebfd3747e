// What each strength from 0 to 100 does.
#pragma once

#include <array>
#include <cstddef>

#include "options.hpp"

namespace reversi::inline v1::detail {

inline constexpr int full_strength = EngineOptions::max_strength;

/// A point on the dial.
struct Setting {
    /// From 100 to `most_work_by_depth` it is a depth, in hundredths of a ply: at 230, three moves
    /// in ten are searched to depth 3 and the rest to depth 2. From there on each 100 doubles the
    /// nodes, up to an expert's at `most_work`.
    int work = 0;
    /// A move is half as likely to be played for each so many hundredths of a disc that it gives
    /// up.
    int lapse = 0;
};

inline constexpr int most_work_by_depth = 600;
/// Chosen so that the fewest nodes play about as well as the greatest depth, and the dial has no
/// jump there. To check, play the strengths on either side of it against each other.
inline constexpr int most_work = 1650;

/// The settings at strengths 0, 10, 20 and on to 100. Work never falls, and lapses never grow.
using Curve = std::array<Setting, 11>;

// To fit these again, play `bench/run ladder`, and then `bench/run fit-dial`. That slides the
// settings along each curve until its steps are equal, and writes them here.
// clang-format off
inline constexpr Curve curve_8x8{{
    {100, 40000},
    {100, 1092},
    {101, 441},
    {141, 263},
    {211, 191},
    {326, 130},
    {443, 97},
    {589, 71},
    {882, 56},
    {1194, 38},
    {1650, 10},
}};

/// Much less work plays nearly perfectly on a small board, so more must come from the lapses.
inline constexpr Curve curve_6x6{{
    {100, 40000},
    {100, 1864},
    {100, 941},
    {101, 553},
    {125, 374},
    {163, 291},
    {224, 231},
    {323, 177},
    {438, 135},
    {687, 89},
    {1650, 10},
}};
// clang-format on

/// Between two settings the work goes evenly, and so does one over the lapse. Precondition: the
/// strength is from 0 to 99.
constexpr Setting setting_of(int strength, int squares) noexcept {
    const Curve& curve = squares <= 48 ? curve_6x6 : curve_8x8;
    const Setting low = curve[static_cast<std::size_t>(strength / 10)];
    const Setting high = curve[static_cast<std::size_t>(strength / 10) + 1];
    const int part = strength % 10;
    return {(low.work * (10 - part) + high.work * part) / 10,
            static_cast<int>(10LL * low.lapse * high.lapse /
                             (high.lapse * (10 - part) + low.lapse * part))};
}

} // namespace reversi::inline v1::detail
