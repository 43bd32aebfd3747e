#include "tool/players/built_in.hpp"

#include <reversi/reversi.hpp>

#include "tool/players/baseline.hpp"
#include "tool/players/searcher_player.hpp"

namespace reversi::tool {
namespace {

std::unique_ptr<Player> make_cold_player(const PlayerOptions& options, Size size, Scoring scoring) {
    switch (options.searcher) {
    case Searcher::engine:
        return make_engine_player(options, scoring);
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

} // namespace

std::unique_ptr<Player> make_player(const PlayerOptions& options, Size size, Scoring scoring) {
    std::unique_ptr<Player> player = make_cold_player(options, size, scoring);
    // What is set up on first use, such as the weights, must not count as thinking.
    player->search(DynamicBoard::create(size).value(), {.depth = 1, .nodes = 1});
    player->reset();
    return player;
}

} // namespace reversi::tool
