#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <reversi/coach.hpp>

#include "tool/players/player_options.hpp"

namespace reversi::tool {

/// A searcher for boards of one size, behind an interface that keeps the commands free of
/// templates. Each member has the contract of its namesake in the library.
class Player {
public:
    virtual ~Player() = default;

    virtual SearchResult search(const DynamicBoard& board, const Limits& limits) = 0;
    virtual SearchResult analyze(const DynamicBoard& board, const Limits& limits, int count) = 0;
    [[nodiscard]] virtual Scoring scoring() const = 0;
    virtual void reset() = 0;

    virtual SearchResult search_on_clock(const DynamicBoard& board, const Clock& clock,
                                         const Limits& limits);
    virtual SearchResult solve(const DynamicBoard& board, const Limits& limits, int count);
    virtual SearchResult analyze_for_review(const DynamicBoard& board, const Limits& limits,
                                            const ReviewOptions& options);

    /// As `search`, for a caller who wants the score of a forced move too.
    SearchResult assess(const DynamicBoard& board, const Limits& limits) {
        return board.legal_moves().size() > 1 ? search(board, limits) : analyze(board, limits, 1);
    }
};

/// Makes a player that is ready to search. Throws `Failure` if there can be none.
using PlayerFactory = std::function<std::unique_ptr<Player>(const PlayerOptions&, Size, Scoring)>;

/// Keeps one player, with all that it has learned, for as long as the size and scoring stay.
class PlayerCache {
public:
    PlayerCache(PlayerFactory factory, const PlayerOptions& options);

    Player& player(Size size, Scoring scoring);

    /// For a new game.
    void reset();

private:
    PlayerFactory factory_;
    PlayerOptions options_;
    std::unique_ptr<Player> player_;
    Size size_;
    Scoring scoring_ = Scoring::discs;
};

/// As much of a line as fits a row of a table.
std::string start_of_line(std::span<const Move> line);

/// The discs of moves that are listed best first, for a reader that ranks them by these numbers.
/// Any but an exact margin is shifted as far as it takes to keep the list's order.
std::vector<double> ranked_discs(const std::vector<RatedMove>& moves);

} // namespace reversi::tool
