// Saving and loading the game that is being played. Both throw `Failure`.
#pragma once

#include <string>

#include "tool/play/board_view.hpp"
#include "tool/support/console.hpp"

namespace reversi::tool {

/// Replaces the file atomically. Its extension may name a format; otherwise it gets the saved form
/// of a game, which keeps the undone moves too.
void save_game(const DynamicGame& game, const std::string& path, const ViewOptions& names);

/// The first game of a file in any format, with manual passes.
DynamicGame load_game(const std::string& path, const Rules& rules, const Console& console);

} // namespace reversi::tool
