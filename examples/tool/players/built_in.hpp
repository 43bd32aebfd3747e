// The library's searchers as players. Those that are slow to compile have a file each.
#pragma once

#include "tool/players/player.hpp"

namespace reversi::tool {

/// The `PlayerFactory` that picks among the others.
Player make_player(const PlayerOptions& options, const Variant& variant, Scoring scoring);

Player make_alpha_beta_player(const PlayerOptions&, const Variant&, Scoring);
Player make_mcts_player(const PlayerOptions&, const Variant&, Scoring);
Player make_trained_mcts_player(const PlayerOptions&, const Variant&, Scoring);

/// Calls `make` with some board of the fastest type that can hold the variant.
template <class Make>
Player on_type_for(const Variant& variant, Make make) {
    return variant.is_plain() ? on_fastest_type(*DynamicBoard::create(variant.size), make)
                              : make(DynamicBoard{});
}

inline MctsOptions mcts_options(const PlayerOptions& options, Scoring scoring) {
    MctsOptions settings{
        .scoring = scoring, .seed = options.seed.value_or(0), .threads = options.threads};
    settings.memory = options.memory.value_or(settings.memory);
    return settings;
}

} // namespace reversi::tool
