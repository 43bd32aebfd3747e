// Runs one of the tool's protocol loops in this process, with a player that costs nothing.
#pragma once

#include <memory>
#include <sstream>
#include <string>

#include "tool/commands/commands.hpp"
#include "tool/players/baseline.hpp"

namespace fuzz {

inline std::string converse(reversi::tool::Command& protocol, const std::string& input) {
    using namespace reversi;
    std::istringstream in{input};
    std::ostringstream out;
    protocol({}, {in, out, out},
             [](const tool::PlayerOptions& options, const Variant&, Scoring scoring) {
                 return tool::Baseline{options, scoring};
             });
    return out.str();
}

} // namespace fuzz
