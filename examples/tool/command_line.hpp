#pragma once

#include <string>
#include <vector>

#include "tool/players/player.hpp"
#include "tool/support/console.hpp"

namespace reversi::tool {

/// Does what the arguments say, reports any failure, and returns the exit status. The arguments
/// do not include the program's name.
int run_command_line(const std::vector<std::string>& arguments, const Console& console,
                     const PlayerFactory& factory);

/// Sets what `--key value` would, for one player of a match. Throws `BadUsage` for a bad value.
/// Precondition: it is one of a player's options.
void set_player_option(PlayerOptions& player, const std::string& key, const std::string& value);

} // namespace reversi::tool
