// One side of a match, built in or external.
#pragma once

#include <memory>
#include <optional>
#include <stdexcept>

#include "tool/match/player_spec.hpp"
#include "tool/players/player.hpp"
#include "tool/support/console.hpp"

namespace reversi::tool {

/// Thrown by a contestant that loses its game otherwise than on the board. It gives the reason, in
/// words that follow the player's name.
struct Forfeit : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Choice {
    /// None for a resignation. An external engine's may be illegal.
    std::optional<Move> move = std::nullopt;
    /// In discs, for the mover.
    std::optional<double> score = std::nullopt;
    /// Thinking alone, without starting up or being told the position.
    Duration time = {};
    std::uint64_t nodes = 0;
};

class Contestant {
public:
    virtual ~Contestant() = default;

    /// Gets ready for a game that begins with this opening.
    virtual void begin_game(const DynamicGame& opening) = 0;

    /// Precondition: the side to move has a move that is not a pass.
    virtual Choice choose(const DynamicGame& game, const std::optional<Clock>& clock) = 0;
};

std::unique_ptr<Contestant> make_gtp_contestant(const PlayerSpec& spec, const Console& console);
std::unique_ptr<Contestant> make_nboard_contestant(const PlayerSpec& spec, const Console& console);

} // namespace reversi::tool
