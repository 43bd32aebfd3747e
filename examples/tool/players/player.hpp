#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <reversi/coach.hpp>

#include "tool/players/player_options.hpp"

namespace reversi::tool {

/// A searcher for boards of one variant.
using Player = AnySearcher<DynamicBoard>;

/// Makes a player that is ready to search. Throws `Failure` if there can be none.
using PlayerFactory = std::function<Player(const PlayerOptions&, const Variant&, Scoring)>;

/// As `search`, for a caller who wants the score of a forced move too.
inline SearchResult assess(Player& player, const DynamicBoard& board, const Limits& limits) {
    return board.legal_moves().size() > 1 ? player.search(board, limits)
                                          : player.analyze(board, limits, 1);
}

/// Keeps one player, with all that it has learned, for as long as the variant and scoring stay.
class PlayerCache {
public:
    PlayerCache(PlayerFactory factory, const PlayerOptions& options);

    Player& player(const Variant& variant, Scoring scoring);

    /// For a new game.
    void reset();

private:
    PlayerFactory factory_;
    PlayerOptions options_;
    std::optional<Player> player_;
    Variant variant_;
    Scoring scoring_ = Scoring::discs;
};

/// A player for each of `count` threads, which then search on one thread each, and share any
/// memory that the options name.
std::vector<PlayerCache> players_for_threads(const PlayerFactory& factory, PlayerOptions options,
                                             std::size_t count);

/// As much of a line as fits a row of a table.
std::string start_of_line(std::span<const Move> line);

/// The discs of moves that are listed best first, for a reader that ranks them by these numbers.
/// Any but an exact margin is shifted as far as it takes to keep the list's order.
std::vector<double> ranked_discs(const std::vector<RatedMove>& moves);

} // namespace reversi::tool
