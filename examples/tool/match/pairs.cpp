#include "tool/match/pairs.hpp"

#include <cmath>
#include <cstddef>
#include <limits>

namespace reversi::tool {
namespace {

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
double misfit(const PairCounts& pairs, double score) {
    const double tilt = bisect(-1 / (1 - score), 1 / score, [&](double trial) {
        const auto slope = [&](double share) {
            return (share - score) / (1 + trial * (share - score));
        };
        return sum_over(pairs, slope) > 0;
    });
    return sum_over(pairs, [&](double share) { return std::log1p(tilt * (share - score)); });
}

double score_of(double elo) {
    return 1 / (1 + std::pow(10.0, -elo / 400));
}

} // namespace

double elo_of(double score) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (score <= 0 || score >= 1)
        return score <= 0 ? -infinity : infinity;
    return 400 * std::log10(score / (1 - score));
}

Interval score_interval(const PairCounts& pairs) {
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

double Sprt::log_likelihood_ratio(const PairCounts& pairs) const {
    return misfit(pairs, score_of(elo0)) - misfit(pairs, score_of(elo1));
}

std::optional<bool> Sprt::decision(const PairCounts& pairs) const {
    const double ratio = log_likelihood_ratio(pairs);
    return std::abs(ratio) >= bound ? std::optional{ratio > 0} : std::nullopt;
}

} // namespace reversi::tool
