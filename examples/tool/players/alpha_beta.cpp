#include <reversi/reversi.hpp>

#include "tool/players/built_in.hpp"
#include "tool/players/searcher_player.hpp"

namespace reversi::tool {

std::unique_ptr<Player> make_alpha_beta_player(const PlayerOptions& options, Size size,
                                               Scoring scoring) {
    AlphaBetaOptions settings{.scoring = scoring, .threads = options.threads};
    settings.memory = options.memory.value_or(settings.memory);
    return for_board_type(
        size, [&]<class B>(const B& /*board*/) { return as_player<B>(AlphaBeta<B>{settings}); });
}

} // namespace reversi::tool
