#include <reversi/engine.hpp>

#include "tool/players/built_in.hpp"
#include "tool/players/searcher_player.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

template <int Side>
std::unique_ptr<Player> trained_mcts(const MctsOptions& settings) {
    using B = BitBoard<Side>;
    return as_player<B>(make_mcts<B>(trained_evaluator<Side>(), settings, SolveFrom{}));
}

} // namespace

std::unique_ptr<Player> make_trained_mcts_player(const PlayerOptions& options, Size size,
                                                 Scoring scoring) {
    if (size == Size{8, 8})
        return trained_mcts<8>(mcts_options(options, scoring));
    if (size == Size{6, 6})
        return trained_mcts<6>(mcts_options(options, scoring));
    if (size == Size{10, 10})
        return trained_mcts<10>(mcts_options(options, scoring));
    throw Failure{"mcts-trained has weights for 6x6, 8x8 and 10x10, but not for " +
                  to_string(size)};
}

} // namespace reversi::tool
