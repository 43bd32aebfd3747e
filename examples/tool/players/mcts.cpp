#include "tool/players/built_in.hpp"

namespace reversi::tool {

Player make_mcts_player(const PlayerOptions& options, Size size, Scoring scoring) {
    return on_fastest_type(*DynamicBoard::create(size), [&]<class B>(const B& /*board*/) {
        return Player::on<B>(Mcts<B>{mcts_options(options, scoring)});
    });
}

} // namespace reversi::tool
