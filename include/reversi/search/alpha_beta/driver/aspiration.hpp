#pragma once

#include <algorithm>

#include "../../value.hpp"

namespace reversi::inline v1::detail {

/// The aspiration window for one root move. Each failure moves it, twice as far as the last.
/// With no step it is a null window, which closes in on the value as in MTD(f).
struct Aspiration {
    int alpha = 0;
    int beta = 0;
    int step = 0;
    /// The bounds that the failures have shown.
    int lower = -infinite<int>;
    int upper = infinite<int>;

    [[nodiscard]] bool contains(int value) const noexcept { return value > alpha && value < beta; }

    /// Precondition: `value` is outside the window, and strictly between the bounds.
    void move_past(int value) noexcept {
        const bool failed_high = value >= beta;
        (failed_high ? lower : upper) = value;
        if (step == 0) {
            alpha = failed_high ? value : value - 1;
            beta = alpha + 1;
            return;
        }
        alpha = (std::max)(value - (failed_high ? 1 : step), lower - 1);
        beta = (std::min)(value + (failed_high ? step : 1), upper + 1);
        step = (std::min)(2 * step, infinite<int>);
    }
};

} // namespace reversi::inline v1::detail
