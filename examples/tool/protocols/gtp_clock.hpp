#pragma once

#include <algorithm>

#include "tool/players/player.hpp"
#include "tool/support/text.hpp"

namespace reversi::tool {

/// One color's time under GTP: main time, and then periods that must each cover so many moves.
class GtpClock {
public:
    GtpClock() = default;

    /// A period with no moves means that there is no limit; so does no time at all.
    GtpClock(Duration main, Duration period, int period_moves)
        : is_running_(period > Duration{} ? period_moves > 0 : main > Duration{}), left_(main),
          period_(period), period_moves_(period > Duration{} ? period_moves : 0) {
        spend({});
    }

    /// The controller's word on what is left; `moves` is 0 in main time.
    void set_left(Duration left, int moves) {
        is_running_ = true;
        left_ = left;
        moves_left_ = moves;
    }

    /// Searches within the time, and takes off what was used.
    SearchResult search(Player& player, const DynamicBoard& board) {
        if (!is_running_)
            return player.search(board, {});
        const auto start = std::chrono::steady_clock::now();
        SearchResult result = moves_left_ == 0 && period_moves_ == 0
                                  ? player.search_on_clock(board, {.remaining = left_}, {})
                                  : player.search(board, {.time = time_with_periods(board)});
        spend(std::chrono::steady_clock::now() - start);
        return result;
    }

private:
    /// An equal share, less a tenth for the delay between engine and controller.
    static Duration share(Duration time, int moves) { return time / moves * 9 / 10; }

    [[nodiscard]] Duration time_with_periods(const DynamicBoard& board) const {
        if (moves_left_ > 0)
            return share(left_, moves_left_);
        // Running out of main time does no harm, so a period's pace is always safe.
        return std::max(time_for_move(board, {.remaining = left_}), share(period_, period_moves_));
    }

    void spend(Duration time) {
        const bool was_in_period = moves_left_ > 0;
        left_ -= time;
        if (!was_in_period && left_ <= Duration{} && period_moves_ > 0) {
            // The move that overran the main time is the first of the period.
            const bool has_overrun = left_ < Duration{};
            left_ += period_;
            moves_left_ = period_moves_;
            if (!has_overrun)
                return;
        }
        if (moves_left_ == 1) {
            left_ = period_;
            moves_left_ = period_moves_;
        } else if (moves_left_ > 1) {
            --moves_left_;
        }
        left_ = std::max(left_, Duration{});
    }

    bool is_running_ = false;
    Duration left_ = {};
    int moves_left_ = 0;
    Duration period_ = {};
    int period_moves_ = 0;
};

} // namespace reversi::tool
