#include <reversi/reversi.hpp>

#include "tool/players/built_in.hpp"

namespace reversi::tool {

Player make_alpha_beta_player(const PlayerOptions& options, const Variant& variant,
                              Scoring scoring) {
    AlphaBetaOptions settings{.scoring = scoring, .threads = options.threads};
    settings.memory = options.memory.value_or(settings.memory);
    return on_type_for(variant, [&]<class B>(const B& /*board*/) {
        return Player::on<B>(AlphaBeta<B>{settings});
    });
}

} // namespace reversi::tool
