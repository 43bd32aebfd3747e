#include "tool/players/built_in.hpp"
#include "tool/players/searcher_player.hpp"

namespace reversi::tool {

std::unique_ptr<Player> make_mcts_player(const PlayerOptions& options, Size size, Scoring scoring) {
    return for_board_type(size, [&]<class B>(const B& /*board*/) {
        return as_player<B>(Mcts<B>{mcts_options(options, scoring)});
    });
}

} // namespace reversi::tool
