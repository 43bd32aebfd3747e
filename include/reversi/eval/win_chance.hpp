// From a score to a chance of winning.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdlib>

#include "../board/scoring.hpp"
#include "score.hpp"

namespace reversi::inline v1 {
namespace detail {

/// The lead, in discs, that multiplies the odds of winning by e. It is given for a full board, then
/// for each further sixth of the squares empty, and goes evenly in between.
struct ChanceCurve {
    static constexpr std::size_t steps = 6;

    Size size;
    std::array<double, steps + 1> leads{};

    /// `phase` is the share of the squares that are empty.
    [[nodiscard]] double chance(double discs, double phase) const noexcept {
        const double place = phase * steps;
        const std::size_t below = (std::min)(static_cast<std::size_t>(place), steps - 1);
        const double lead =
            std::lerp(leads[below], leads[below + 1], place - static_cast<double>(below));
        return 1 / (1 + std::exp(-discs / lead));
    }
};

// `bench/run verdicts chances fit` plays the games and prints this table. The square boards up to
// 10x10 have trained weights, whose estimates are in true discs. The others' are not.
// clang-format off
inline constexpr std::array<ChanceCurve, 7> chance_curves{{
    {{6, 6}, {3.5, 3.6, 5.5, 8.7, 9.6, 10.4, 10.4}},
    {{8, 8}, {2.4, 2.9, 6.0, 7.4, 7.6, 9.2, 16.0}},
    {{10, 10}, {3.1, 5.5, 11.1, 11.8, 10.9, 9.6, 10.8}},
    {{8, 6}, {8.6, 8.8, 10.4, 9.5, 10.7, 12.0, 12.0}},
    {{10, 8}, {10.0, 9.4, 9.6, 10.1, 10.6, 12.0, 12.0}},
    {{12, 12}, {12.0, 12.4, 19.3, 27.9, 30.0, 30.0, 30.0}},
    {{16, 16}, {14.2, 22.0, 34.7, 66.9, 99.0, 99.0, 99.0}},
}};
// clang-format on
inline constexpr std::size_t trained_curves = 3;

/// A variant with no curve of its own gets that of the untrained size that is nearest in area.
inline const ChanceCurve& chance_curve(const Variant& variant) noexcept {
    const auto distance = [&](const ChanceCurve& curve) {
        const bool is_trained = &curve < &chance_curves[trained_curves];
        return Variant{curve.size} == variant ? -1
               : is_trained                   ? 1000
                            : std::abs(curve.size.area() - variant.square_count());
    };
    return *std::min_element(
        chance_curves.begin(), chance_curves.end(),
        [&](const ChanceCurve& a, const ChanceCurve& b) { return distance(a) < distance(b); });
}

} // namespace detail

/// The chance from 0 to 1 that the side with this score wins from this board, a draw counting half.
/// It is for a score of `Engine`'s, between two equal and good players. A proof gives 0, 0.5 or 1,
/// and a win rate gives itself.
template <BoardLike B>
[[nodiscard]] double win_chance(Score score, const B& board) {
    const Variant variant = variant_of(board);
    const double phase =
        static_cast<double>(empty_count(board)) / (std::max)(variant.square_count(), 1);
    return score.as_win_rate().value_or(
        detail::chance_curve(variant).chance(score.expected_discs(), phase));
}

} // namespace reversi::inline v1
