#pragma once

#include <reversi/reversi.hpp>

#include "tool/players/player_options.hpp"

namespace reversi::tool {

inline MctsOptions mcts_options(const PlayerOptions& options, Scoring scoring) {
    MctsOptions settings{
        .scoring = scoring, .seed = options.seed.value_or(0), .threads = options.threads};
    settings.memory = options.memory.value_or(settings.memory);
    return settings;
}

} // namespace reversi::tool
