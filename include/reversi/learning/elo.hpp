// The statistics of a match. The two games of an opening are far from independent, so each pair is
// one result.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <optional>

#include "../fwd.hpp"

namespace reversi::inline v1 {

/// A confidence interval, in the unit of what it is for.
struct Interval {
    double low = 0;  ///< The least value that is plausible.
    double high = 0; ///< The greatest.
};

/// How many pairs gave the first player 0, 0.5, 1, 1.5 and 2 points.
using PairCounts = std::array<double, 5>;

namespace detail {

/// The point between `from` and `to` where `holds` ceases to, or the end where it never does.
double bisect(double from, double to, auto holds) {
    for (int step = 0; step < 40; ++step) {
        const double middle = (from + to) / 2;
        (holds(middle) ? from : to) = middle;
    }
    return (from + to) / 2;
}

/// The sum over the pairs of `term(share)`, where `share` is a pair's part of its two points.
double sum_over(const PairCounts& pairs, auto term) {
    double sum = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i)
        sum += pairs[i] * term(static_cast<double>(i) / 4);
    return sum;
}

/// How far the log-likelihood of the pairs falls if the true score has to be `score`, which is
/// strictly between 0 and 1.
///
/// Of the distributions with that mean, the likeliest divides each observed frequency by
/// 1 + tilt x (share - score). The tilt is a Lagrange multiplier. It makes the sum below greatest,
/// within the range where no divisor is negative.
inline double misfit(const PairCounts& pairs, double score) {
    const double tilt = bisect(-1 / (1 - score), 1 / score, [&](double trial) {
        const auto slope = [&](double share) {
            return (share - score) / (1 + trial * (share - score));
        };
        return sum_over(pairs, slope) > 0;
    });
    return sum_over(pairs, [&](double share) { return std::log1p(tilt * (share - score)); });
}

inline double score_of_elo(double elo) {
    return 1 / (1 + std::pow(10.0, -elo / 400));
}

/// The likelihood-ratio interval for the score, at 95%. It keeps a width when every pair ends
/// alike. Precondition: there was a pair.
inline Interval score_interval(const PairCounts& pairs) {
    // Half of the 95th percentile of chi-squared, with one degree of freedom.
    constexpr double most_misfit = 1.920729;
    const double mean = sum_over(pairs, [](double share) { return share; }) /
                        sum_over(pairs, [](double /*share*/) { return 1.0; });
    const auto toward = [&](double end) {
        const auto fits = [&](double score) { return misfit(pairs, score) < most_misfit; };
        return mean == end ? end : bisect(mean, end, fits);
    };
    return {toward(0), toward(1)};
}

} // namespace detail

/// The difference in rating that a share of the points stands for; infinite at 0 and 1.
[[nodiscard]] inline double elo_of(double score) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (score <= 0 || score >= 1)
        return score <= 0 ? -infinity : infinity;
    return 400 * std::log10(score / (1 - score));
}

/// A sequential probability ratio test of whether the first player is stronger by `elo1` or only by
/// `elo0`. It is wrong about either in 5% of matches.
struct Sprt {
    double elo0 = 0; ///< The first player's lead in Elo, if the null hypothesis holds.
    double elo1 = 0; ///< Its lead if the alternative holds.

    /// The test ends when the log-likelihood ratio is this far from 0: the logarithm of 95% / 5%.
    static constexpr double bound = 2.944438979;

    /// The evidence so far: positive for `elo1`, and negative for `elo0`.
    [[nodiscard]] double log_likelihood_ratio(const PairCounts& pairs) const {
        return detail::misfit(pairs, detail::score_of_elo(elo0)) -
               detail::misfit(pairs, detail::score_of_elo(elo1));
    }

    /// True for `elo1`, false for `elo0`, and none while the test is undecided.
    [[nodiscard]] std::optional<bool> decision(const PairCounts& pairs) const {
        const double ratio = log_likelihood_ratio(pairs);
        return std::abs(ratio) >= bound ? std::optional{ratio > 0} : std::nullopt;
    }
};

} // namespace reversi::inline v1
