#include <reversi/reversi.hpp>

#include "tool/players/built_in.hpp"

namespace reversi::tool {

Player make_alpha_beta_player(const PlayerOptions& options, Size size, Scoring scoring) {
    AlphaBetaOptions settings{.scoring = scoring, .threads = options.threads};
    settings.memory = options.memory.value_or(settings.memory);
    return on_fastest_type(*DynamicBoard::create(size), [&]<class B>(const B& /*board*/) {
        return Player::on<B>(AlphaBeta<B>{settings});
    });
}

} // namespace reversi::tool
