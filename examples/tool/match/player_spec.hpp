// A match's players as the command line names them: KIND[,KEY=VALUE...][:COMMAND].
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tool/options.hpp"

namespace reversi::tool {

enum class Protocol : unsigned char { none, gtp, nboard };

struct PlayerSpec {
    std::string name = {};
    Protocol protocol = Protocol::none;
    /// The external program and its arguments.
    std::vector<std::string> command = {};
    PlayerOptions options = {};
    std::optional<Clock> clock = std::nullopt;
    Duration timeout = {};
    bool verbose = false;
};

/// What the text leaves out comes from the match's own options, except that a player with a
/// level or limit of its own takes none of the match's limits. Throws `BadUsage`.
PlayerSpec parse_player_spec(std::string_view text, const Options& match);

/// Words are parted by spaces, except within single or double quotation marks. Nothing else is
/// special, not even a backslash.
std::vector<std::string> split_command(std::string_view text);

} // namespace reversi::tool
