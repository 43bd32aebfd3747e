// The C interface's games. Part of reversi.h.
#pragma once

#include <cstddef>
#include <utility>

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "setup.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

const char* reversi_version() {
    return reversi::version;
}

reversi_status reversi_game_create(int size, int start, reversi_game** game, reversi_error* error) {
    using namespace reversi::detail::c;
    return create_game(game, error, [&](Setup& setup) {
        setup.variant.size = {size, size};
        return read_start(start, setup, error);
    });
}

void reversi_game_destroy(reversi_game* game) {
    delete game;
}

int reversi_game_size(const reversi_game* game) {
    return reversi_game_width(game);
}

int reversi_game_turn(const reversi_game* game) {
    if (game == nullptr || reversi::is_over(game->game.board()))
        return REVERSI_NOBODY;
    return reversi::detail::c::color_constant(game->game.board().turn());
}

int reversi_game_at(const reversi_game* game, int square) {
    if (game == nullptr)
        return REVERSI_NOBODY;
    const auto& board = game->game.board();
    return reversi::detail::c::color_constant(board.at(board.size().square(square)));
}

int reversi_game_count(const reversi_game* game, int color) {
    if (game == nullptr)
        return 0;
    if (const auto side = reversi::detail::c::color_of(color))
        return reversi::disc_count(game->game.board(), *side);
    return color == REVERSI_NOBODY ? reversi::empty_count(game->game.board()) : 0;
}

int reversi_game_margin(const reversi_game* game, int scoring) {
    if (game == nullptr)
        return 0;
    return reversi::margin(game->game.board(), reversi::Color::black,
                           reversi::detail::c::scoring_of(scoring));
}

int reversi_game_legal_moves(const reversi_game* game, int* squares, int capacity) {
    if (game == nullptr)
        return 0;
    const auto& board = game->game.board();
    return reversi::detail::c::write_list(board.legal_moves(), board.size(), squares, capacity);
}

int reversi_game_flips(const reversi_game* game, int square, int* squares, int capacity) {
    if (game == nullptr)
        return 0;
    const auto& board = game->game.board();
    return reversi::detail::c::write_list(board.flips(board.size().square(square)), board.size(),
                                          squares, capacity);
}

int reversi_game_history(const reversi_game* game, int* moves, int capacity) {
    if (game == nullptr)
        return 0;
    return reversi::detail::c::write_list(game->game.moves(), game->game.board().size(), moves,
                                          capacity);
}

int reversi_game_undone_moves(const reversi_game* game, int* moves, int capacity) {
    if (game == nullptr)
        return 0;
    return reversi::detail::c::write_list(game->game.undone_moves(), game->game.board().size(),
                                          moves, capacity);
}

reversi_status reversi_game_flipped(const reversi_game* game, int ply, int* squares, int* steps,
                                    int capacity, int* count, reversi_error* error) {
    using namespace reversi::detail::c;
    if (const reversi_status status = begin_list(capacity, count, error); status != REVERSI_OK)
        return status;
    if (game == nullptr || squares == nullptr)
        return refuse(error, game == nullptr ? "the game is NULL" : "the array is NULL");
    const auto& played = game->game;
    if (ply == REVERSI_LAST_DISC && played.last_square())
        ply = played.ply() - (played.last_move()->is_pass() ? 2 : 1);
    if (ply < 0 || ply >= played.ply())
        return fail(error, REVERSI_ERROR_RANGE, "the history has no such move");
    return guarded(error, [&]() -> reversi_status {
        for (const auto& line : played.flipped(ply)) {
            for (std::size_t i = 0; i < line.size() && *count < capacity; ++i, ++*count) {
                squares[*count] = played.board().size().index(line[i]);
                if (steps != nullptr)
                    steps[*count] = static_cast<int>(i) + 1;
            }
        }
        return REVERSI_OK;
    });
}

reversi_status reversi_game_play(reversi_game* game, int square, reversi_error* error) {
    using namespace reversi::detail::c;
    if (game == nullptr)
        return refuse(error, "the game is NULL");
    return guarded(error, [&]() -> reversi_status {
        const reversi::Move move = square == REVERSI_PASS
                                       ? reversi::Move::pass()
                                       : game->game.board().size().square(square);
        // On a copy, lest memory run out between the move and the pass that it forces.
        auto next = game->game;
        if (const auto played = next.play(move); !played)
            return fail(error, played.error());
        game->game = std::move(next);
        return REVERSI_OK;
    });
}

int reversi_game_undo(reversi_game* game, int color) {
    if (game == nullptr)
        return 0;
    if (const auto side = reversi::detail::c::color_of(color))
        return game->game.undo(*side) ? 1 : 0;
    if (color != REVERSI_NOBODY || !game->game.last_square())
        return 0;
    if (game->game.last_move()->is_pass())
        game->game.undo();
    return game->game.undo() ? 1 : 0;
}

int reversi_game_redo(reversi_game* game) {
    if (game == nullptr || !game->game.redo())
        return 0;
    if (reversi::must_pass(game->game.board()))
        game->game.redo();
    return 1;
}

// NOLINTEND(misc-definitions-in-headers)
#endif
