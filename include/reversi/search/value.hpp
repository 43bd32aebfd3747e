// The numbers that searches compare, in two units that cannot be mixed up.
#pragma once

#include <concepts>

#include "../eval/score.hpp"

namespace reversi::inline v1::detail {
namespace units {

/// A depth-limited value: an estimate in hundredths of a disc or, beyond `won`, a finished game.
enum class Hundredths : int {};

/// One side's lead at the end of the game, in whole discs.
enum class Margin : int {};

template <class T>
concept Unit = std::same_as<T, Hundredths> || std::same_as<T, Margin>;

REVERSI_INLINE constexpr int as_int(Unit auto value) noexcept {
    return static_cast<int>(value);
}

template <Unit T>
REVERSI_INLINE constexpr T operator+(T a, T b) noexcept {
    return T{as_int(a) + as_int(b)};
}

template <Unit T>
REVERSI_INLINE constexpr T operator-(T a, T b) noexcept {
    return T{as_int(a) - as_int(b)};
}

template <Unit T>
REVERSI_INLINE constexpr T operator-(T a) noexcept {
    return T{-as_int(a)};
}

/// The next value up. From `alpha` to `above(alpha)` is a null window.
template <Unit T>
REVERSI_INLINE constexpr T above(T a) noexcept {
    return T{as_int(a) + 1};
}

} // namespace units

using units::Hundredths;
using units::Margin;

template <class T>
inline constexpr T infinite{31'000};
inline constexpr Hundredths won{30'000};

/// The estimate that expects this margin. One beyond every board counts as the largest there is.
constexpr Hundredths in_hundredths(Margin margin) noexcept {
    return Hundredths{Score::discs(as_int(margin)).expected_hundredths()};
}

constexpr Margin rounded_down(Hundredths value) noexcept {
    return Margin{(as_int(value) - (value < Hundredths{0} ? 99 : 0)) / 100};
}

/// The value of a game that has ended with this margin.
constexpr Hundredths finished_with(Margin margin) noexcept {
    const Hundredths lead{as_int(margin)};
    return margin > Margin{0} ? won + lead : margin < Margin{0} ? lead - won : lead;
}

constexpr bool is_decided(Hundredths value) noexcept {
    return value > won || value < -won;
}

/// A proof that comes with a bound on its margin, or with a guess at it.
constexpr Score proof_of(Margin margin) noexcept {
    const int discs = as_int(margin);
    return discs > 0 ? Score::win(discs) : discs < 0 ? Score::loss(-discs) : Score::draw();
}

/// `is_complete` says that the search followed every line to the end of the game. Short of that, a
/// decided value is still a proof, but a better margin may lie past the horizon.
constexpr Score score_of(Hundredths value, bool is_complete) noexcept {
    if (!is_decided(value))
        return is_complete ? Score::draw() : Score::hundredths(as_int(value));
    const int margin = as_int(value > won ? value - won : value + won);
    return is_complete ? Score::exact(margin) : proof_of(Margin{margin});
}

} // namespace reversi::inline v1::detail
