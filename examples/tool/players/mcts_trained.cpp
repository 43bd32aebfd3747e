#include <reversi/engine.hpp>

#include "tool/players/built_in.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {

Player make_trained_mcts_player(const PlayerOptions& options, const Variant& variant,
                                Scoring scoring) {
    return on_type_for(variant, [&]<class B>(const B& /*board*/) -> Player {
        if constexpr (std::same_as<B, DynamicBoard>)
            throw Failure{"mcts-trained has weights for 6x6, 8x8 and 10x10, but not for " +
                          to_string(variant)};
        else
            return Player::on<B>(make_mcts<B>(trained_evaluator<B::size().width>(),
                                              mcts_options(options, scoring), SolveFrom{}));
    });
}

} // namespace reversi::tool
