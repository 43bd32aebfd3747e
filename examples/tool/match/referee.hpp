// One game of a match.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <reversi/formats.hpp>

#include "tool/match/contestant.hpp"

namespace reversi::tool {

/// What a player has spent in finished games.
struct Spent {
    Duration time = {};
    std::uint64_t moves = 0;
    std::uint64_t nodes = 0;
    std::uint64_t forfeits = 0;

    Spent& operator+=(const Spent& more) {
        time += more.time;
        moves += more.moves;
        nodes += more.nodes;
        forfeits += more.forfeits;
        return *this;
    }
};

struct Seat {
    PlayerSpec spec = {};
    /// Made when it is needed, and anew after a forfeit.
    std::unique_ptr<Contestant> contestant = {};
    Spent spent = {};
};

/// The game with its result, which has a margin only if it was played out; otherwise the record's
/// comment gives the reason. None if Ctrl-C came first.
std::optional<Record> play_game(DynamicGame game, Seat& black, Seat& white, Scoring scoring,
                                const Console& console, const PlayerFactory& factory);

} // namespace reversi::tool
