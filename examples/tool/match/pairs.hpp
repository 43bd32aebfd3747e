// The statistics of a match. The two games of an opening are far from independent, so each pair is
// one result.
#pragma once

#include <array>
#include <optional>

namespace reversi::tool {

struct Interval {
    double low = 0;
    double high = 0;
};

/// How many pairs gave the first player 0, 0.5, 1, 1.5 and 2 points.
using PairCounts = std::array<double, 5>;

/// The difference in rating that a score stands for; infinite at 0 and 1.
double elo_of(double score);

/// The likelihood-ratio interval for the score, at 95%. It keeps a width when every pair ends
/// alike. Precondition: there was a pair.
Interval score_interval(const PairCounts& pairs);

/// A sequential probability ratio test of whether the first player is stronger by `elo1` or only by
/// `elo0`. It is wrong about either in 5% of matches.
struct Sprt {
    double elo0 = 0;
    double elo1 = 0;

    /// The test ends when the log-likelihood ratio is this far from 0: the logarithm of 95% / 5%.
    static constexpr double bound = 2.944438979;

    [[nodiscard]] double log_likelihood_ratio(const PairCounts& pairs) const;

    /// True for `elo1`, false for `elo0`, and none while the test is undecided.
    [[nodiscard]] std::optional<bool> decision(const PairCounts& pairs) const;
};

} // namespace reversi::tool
