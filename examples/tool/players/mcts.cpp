#include "tool/players/built_in.hpp"

namespace reversi::tool {

Player make_mcts_player(const PlayerOptions& options, const Variant& variant, Scoring scoring) {
    return on_type_for(variant, [&]<class B>(const B& /*board*/) {
        return Player::on<B>(Mcts<B>{mcts_options(options, scoring)});
    });
}

} // namespace reversi::tool
