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

} // namespace reversi::tool
