#pragma once

#include <optional>

namespace reversi::tool {

struct Interval {
    double low = 0;
    double high = 0;
};

/// One game, from the first player's side.
struct GameScore {
    bool a_is_black = true;
    bool is_draw = false;
    bool a_wins = false;
    /// In discs, if the game was played out.
    std::optional<double> lead = std::nullopt;
};

/// A match's results, from the first player's side.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    /// The games that ended on the board, and the sum of their margins.
    int played_out = 0;
    double discs = 0;

    [[nodiscard]] int games() const { return wins + draws + losses; }

    /// The share of the points, a draw counting half. Precondition: there was a game.
    [[nodiscard]] double score() const { return (wins + draws / 2.0) / games(); }

    /// Wilson's 95% interval for the score, which stays sound when one side wins every game.
    [[nodiscard]] Interval score_interval() const;

    [[nodiscard]] std::optional<double> mean_discs() const {
        return played_out == 0 ? std::nullopt : std::optional{discs / played_out};
    }
};

/// The difference in rating that a score stands for; infinite at 0 and 1.
double elo_of(double score);

} // namespace reversi::tool
