#pragma once

#include <optional>
#include <vector>

#include "tool/match/pairs.hpp"

namespace reversi::tool {

/// One game, from the first player's side.
struct GameScore {
    bool a_is_black = true;
    bool is_draw = false;
    bool a_wins = false;
    /// In discs, if the game was played out.
    std::optional<double> lead = std::nullopt;
};

/// A match's results, from the first player's side. Each two games in a row are a pair.
class Tally {
public:
    void add(const GameScore& game);

    [[nodiscard]] int wins() const { return wins_; }
    [[nodiscard]] int draws() const { return draws_; }
    [[nodiscard]] int losses() const { return losses_; }
    [[nodiscard]] int games() const { return wins_ + draws_ + losses_; }

    /// Those that are complete.
    [[nodiscard]] const PairCounts& pairs() const { return pairs_; }

    /// The share of the points, a draw counting half. Precondition, here and for its interval:
    /// there was a game.
    [[nodiscard]] double score() const { return (wins_ + draws_ / 2.0) / games(); }

    /// At 95%. A last game that has no partner counts as half of a pair.
    [[nodiscard]] Interval score_interval() const;

    /// Of the games that ended on the board.
    [[nodiscard]] std::optional<double> mean_discs() const;

    /// Student's, at 95%. None unless two pairs have such a game.
    [[nodiscard]] std::optional<Interval> discs_interval() const;

private:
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

} // namespace reversi::tool
