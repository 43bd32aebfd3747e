// The C interface's variants. Part of reversi.h.
#pragma once

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "setup.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

reversi_status reversi_game_create_variant(const reversi_variant* variant, reversi_game** game,
                                           reversi_error* error) {
    using namespace reversi::detail::c;
    const reversi_status status =
        create_game(game, error, [&](Setup& setup) { return read_variant(variant, setup, error); });
    if (status == REVERSI_OK)
        (*game)->knows_variants = true;
    return status;
}

int reversi_game_width(const reversi_game* game) {
    return game == nullptr ? 0 : game->game.board().size().width;
}

int reversi_game_height(const reversi_game* game) {
    return game == nullptr ? 0 : game->game.board().size().height;
}

int reversi_game_goal(const reversi_game* game) {
    const bool is_fewest = game != nullptr && game->game.board().goal() == reversi::Goal::fewest;
    return is_fewest ? REVERSI_GOAL_FEWEST : REVERSI_GOAL_MOST;
}

int reversi_game_is_blocked(const reversi_game* game, int square) {
    if (game == nullptr)
        return 0;
    const auto& board = game->game.board();
    return board.is_blocked(board.size().square(square)) ? 1 : 0;
}

// NOLINTEND(misc-definitions-in-headers)
#endif
