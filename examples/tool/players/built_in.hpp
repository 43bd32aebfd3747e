// The library's searchers as players. Those that are slow to compile have a file each.
#pragma once

#include "tool/players/player.hpp"

namespace reversi::tool {

/// The `PlayerFactory` that picks among the others.
Player make_player(const PlayerOptions& options, Size size, Scoring scoring);

Player make_alpha_beta_player(const PlayerOptions&, Size, Scoring);
Player make_mcts_player(const PlayerOptions&, Size, Scoring);
Player make_trained_mcts_player(const PlayerOptions&, Size, Scoring);

inline MctsOptions mcts_options(const PlayerOptions& options, Scoring scoring) {
    MctsOptions settings{
        .scoring = scoring, .seed = options.seed.value_or(0), .threads = options.threads};
    settings.memory = options.memory.value_or(settings.memory);
    return settings;
}

} // namespace reversi::tool
