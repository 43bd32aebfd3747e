// The game that is being played, as a file. What fails throws `Failure`.
#pragma once

#include <optional>
#include <string>

#include "tool/play/board_view.hpp"
#include "tool/support/console.hpp"

namespace reversi::tool {

/// What the person who plays the computer is called.
inline constexpr const char* human_name = "you";

/// What a file of this name is to hold. Its extension may name a format; otherwise it gets the
/// saved form of a game.
std::string game_text(const DynamicGame& game, const std::string& path, const ViewOptions& names);

/// The game in a file's text, if that is all there is: no other game, comment, score or name.
std::optional<DynamicGame> lone_game(const std::string& text, const Rules& rules);

/// The first game of a file in any format, with manual passes.
DynamicGame load_game(const std::string& path, const Rules& rules, const Console& console);

} // namespace reversi::tool
