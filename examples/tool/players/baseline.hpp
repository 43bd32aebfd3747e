#pragma once

#include <reversi/reversi.hpp>

#include "tool/players/player_options.hpp"

namespace reversi::tool {

/// The players to measure others against: a random move, or one that gains the most at once,
/// with ties broken at random. It has no `reset`, or every game would draw the same numbers.
class Baseline {
public:
    Baseline(const PlayerOptions& options, Scoring scoring)
        : is_greedy_(options.searcher == Searcher::most_flips), scoring_(scoring),
          random_(options.seed.value_or(0)) {}

    SearchResult search(const DynamicBoard& board, const Limits& limits) {
        return analyze(board, limits, 1);
    }

    SearchResult analyze(const DynamicBoard& board, const Limits& limits, int count);

    [[nodiscard]] Scoring scoring() const { return scoring_; }

private:
    bool is_greedy_;
    Scoring scoring_;
    Random random_;
};

} // namespace reversi::tool
