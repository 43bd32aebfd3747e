#include "tool/match/tally.hpp"

#include <cmath>
#include <limits>

namespace reversi::tool {

Interval Tally::score_interval() const {
    constexpr double z = 1.959964;
    const double share = score();
    const double spread = z * z / games();
    const double middle = (share + spread / 2) / (1 + spread);
    const double half = std::sqrt(spread * (share * (1 - share) + spread / 4)) / (1 + spread);
    return {losses == games() ? 0 : middle - half, wins == games() ? 1 : middle + half};
}

double elo_of(double score) {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (score <= 0 || score >= 1)
        return score <= 0 ? -infinity : infinity;
    return 400 * std::log10(score / (1 - score));
}

} // namespace reversi::tool
