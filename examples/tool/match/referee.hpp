// One game of a match.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <reversi/formats.hpp>

#include "tool/match/contestant.hpp"

namespace reversi::tool {

/// A player, and what it has spent in the finished games.
struct Seat {
    PlayerSpec spec = {};
    /// Made when it is needed, and anew after a forfeit.
    std::unique_ptr<Contestant> contestant = {};
    Duration time = {};
    std::uint64_t moves = 0;
    std::uint64_t nodes = 0;
    std::uint64_t forfeits = 0;
};

class Referee {
public:
    Referee(const Console& console, const PlayerFactory& factory, Scoring scoring)
        : console_(console), factory_(factory), scoring_(scoring) {}

    /// The game with its result, which has a margin only if it was played out; otherwise the
    /// record's comment gives the reason. None if Ctrl-C came first.
    std::optional<Record> play(DynamicGame game, Seat& black, Seat& white) const;

private:
    [[nodiscard]] std::unique_ptr<Contestant> make_contestant(const PlayerSpec& spec) const;

    const Console& console_;
    const PlayerFactory& factory_;
    Scoring scoring_;
};

} // namespace reversi::tool
