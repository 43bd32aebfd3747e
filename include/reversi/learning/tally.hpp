#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

#include "elo.hpp"

namespace reversi::inline v1 {

/// One game, from the first player's side.
struct GameScore {
    bool a_is_black = true; ///< Whether the first player had black.
    bool is_draw = false;   ///< Whether neither won.
    bool a_wins = false;    ///< Whether the first player won. It is false for a draw.
    /// In discs, if the game was played out.
    std::optional<double> lead = std::nullopt;
};

/// A match's results, from the first player's side. Each two games in a row are a pair.
class Tally {
public:
    /// Counts a game. Add the two games of an opening one after the other.
    void add(const GameScore& game) {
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

    ///@{
    /// How many games the first player has won, drawn and lost.
    [[nodiscard]] int wins() const { return wins_; }
    [[nodiscard]] int draws() const { return draws_; }
    [[nodiscard]] int losses() const { return losses_; }
    ///@}
    /// How many games were added.
    [[nodiscard]] int games() const { return wins_ + draws_ + losses_; }

    /// Those that are complete.
    [[nodiscard]] const PairCounts& pairs() const { return pairs_; }

    /// The share of the points, a draw counting half. Precondition, here and for its interval:
    /// there was a game.
    [[nodiscard]] double score() const { return (wins_ + draws_ / 2.0) / games(); }

    /// At 95%. A last game that has no partner counts as half of a pair.
    [[nodiscard]] Interval score_interval() const {
        PairCounts all = pairs_;
        if (unpaired_half_points_)
            all[2 * *unpaired_half_points_] += 0.5;
        return detail::score_interval(all);
    }

    /// Of the games that ended on the board.
    [[nodiscard]] std::optional<double> mean_discs() const {
        if (all_margins_.games == 0)
            return std::nullopt;
        return all_margins_.discs / all_margins_.games;
    }

    /// Student's, at 95%. None unless two pairs have such a game.
    [[nodiscard]] std::optional<Interval> discs_interval() const {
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

private:
    /// The 97.5th percentile of Student's distribution, to within 2%.
    static double students_factor(double freedom) {
        return 1.96 + 2.4 / freedom + 3 / std::pow(freedom, 2) + 5.35 / std::pow(freedom, 4);
    }

    /// The games that ended on the board, and the sum of their margins.
    struct Margins {
        int games = 0;
        double discs = 0;
    };

    int wins_ = 0;
    int draws_ = 0;
    int losses_ = 0;
    PairCounts pairs_{};
    /// Of the last game, if it is the first of a pair.
    std::optional<std::size_t> unpaired_half_points_;
    Margins all_margins_;
    std::vector<Margins> margins_by_pair_;
};

} // namespace reversi::inline v1
