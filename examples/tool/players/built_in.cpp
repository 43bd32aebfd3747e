#include "tool/players/built_in.hpp"

#include <reversi/reversi.hpp>

#include "tool/players/baseline.hpp"
#include "tool/players/searcher_player.hpp"

namespace reversi::tool {

std::unique_ptr<Player> make_player(const PlayerOptions& options, Size size, Scoring scoring) {
    switch (options.searcher) {
    case Searcher::engine:
        return make_engine_player(options, size, scoring);
    case Searcher::alpha_beta:
        return make_alpha_beta_player(options, size, scoring);
    case Searcher::negamax:
        return as_player<DynamicBoard>(Negamax<DynamicBoard>{{.scoring = scoring}});
    case Searcher::mcts:
        return make_mcts_player(options, size, scoring);
    case Searcher::mcts_trained:
        return make_trained_mcts_player(options, size, scoring);
    case Searcher::random:
    case Searcher::most_flips:
        break;
    }
    return std::make_unique<Baseline>(options, scoring);
}

} // namespace reversi::tool
