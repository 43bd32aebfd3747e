// The integers that depth-limited searches compare: estimates in hundredths of a disc, and beyond
// all of those, finished games.
#pragma once

#include "../eval/score.hpp"

namespace reversi::inline v1::detail {

inline constexpr int won = 30'000;
inline constexpr int infinite = 31'000;

constexpr int value_of_margin(int margin) noexcept {
    return margin > 0 ? won + margin : margin < 0 ? -won + margin : 0;
}

constexpr bool is_decided(int value) noexcept {
    return value > won || value < -won;
}

/// Precondition: the value is that of a finished game.
constexpr int margin_of_value(int value) noexcept {
    return value > 0 ? value - won : value < 0 ? value + won : 0;
}

/// `is_complete` says that the search followed every line to the end of the game. Short of that, a
/// decided value is still a proof, but a better margin may lie past the horizon.
constexpr Score score_of_value(int value, bool is_complete) noexcept {
    if (is_complete)
        return Score::exact(margin_of_value(value));
    if (is_decided(value))
        return value > 0 ? Score::win() : Score::loss();
    return Score::hundredths(value);
}

} // namespace reversi::inline v1::detail
