#include "tool/match/tally.hpp"

#include <cmath>

namespace reversi::tool {
namespace {

/// The 97.5th percentile of Student's distribution, to within 2%.
double students_factor(double freedom) {
    return 1.96 + 2.4 / freedom + 3 / std::pow(freedom, 2) + 5.35 / std::pow(freedom, 4);
}

} // namespace

void Tally::add(const GameScore& game) {
    ++(game.is_draw ? draws_ : game.a_wins ? wins_ : losses_);
    const std::size_t half_points = game.is_draw ? 1 : game.a_wins ? 2 : 0;
    if (unpaired_half_points_) {
        ++pairs_[*unpaired_half_points_ + half_points];
        unpaired_half_points_.reset();
    } else {
        unpaired_half_points_ = half_points;
        margins_by_pair_.emplace_back();
    }
    if (game.lead) {
        for (Margins* margins : {&all_margins_, &margins_by_pair_.back()}) {
            ++margins->games;
            margins->discs += *game.lead;
        }
    }
}

Interval Tally::score_interval() const {
    PairCounts all = pairs_;
    if (unpaired_half_points_)
        all[2 * *unpaired_half_points_] += 0.5;
    return tool::score_interval(all);
}

std::optional<double> Tally::mean_discs() const {
    if (all_margins_.games == 0)
        return std::nullopt;
    return all_margins_.discs / all_margins_.games;
}

std::optional<Interval> Tally::discs_interval() const {
    const double mean = mean_discs().value_or(0);
    double count = 0;
    double squares = 0;
    for (const Margins& pair : margins_by_pair_) {
        count += pair.games > 0 ? 1 : 0;
        squares += std::pow(pair.discs - pair.games * mean, 2);
    }
    if (count < 2)
        return std::nullopt;
    const double error = std::sqrt(squares * count / (count - 1)) / all_margins_.games;
    const double reach = students_factor(count - 1) * error;
    return Interval{mean - reach, mean + reach};
}

} // namespace reversi::tool
