// How a C caller names the rules and the start of a game.
#pragma once

#include <string>

#include "../board/starting_board.hpp"
#include "boundary.hpp"

namespace reversi::inline v1::detail::c {

/// The arguments of `starting_board`.
struct Setup {
    Variant variant = {};
    Start start = Start::fixed;
    int handicap = 0;
};

inline reversi_status read_start(int constant, Setup& setup, reversi_error* error) noexcept {
    if (constant != REVERSI_START_FIXED && constant != REVERSI_START_OPEN)
        return refuse(error, "the start must be REVERSI_START_FIXED or REVERSI_START_OPEN");
    setup.start = constant == REVERSI_START_OPEN ? Start::open : Start::fixed;
    return REVERSI_OK;
}

inline reversi_status read_variant(const reversi_variant* variant, Setup& setup,
                                   reversi_error* error) {
    reversi_variant given;
    if (const reversi_status status = read_struct(variant, given, error); status != REVERSI_OK)
        return status;
    if (given.shape < REVERSI_SHAPE_RECTANGLE || given.shape > REVERSI_SHAPE_CROSS)
        return refuse(error, "the shape must be one of REVERSI_SHAPE_*");
    if (given.goal != REVERSI_GOAL_MOST && given.goal != REVERSI_GOAL_FEWEST)
        return refuse(error, "the goal must be REVERSI_GOAL_MOST or REVERSI_GOAL_FEWEST");
    const int width = given.width == 0 ? Size{}.width : given.width;
    const Size size{width, given.height == 0 ? width : given.height};
    if (!size.is_supported())
        return fail(error, Error{ErrorCode::bad_size});

    setup.variant = given.shape == REVERSI_SHAPE_OCTAGON ? Variant::octagon(size)
                    : given.shape == REVERSI_SHAPE_CROSS ? Variant::cross(size)
                                                         : Variant{size};
    for (int square = 0; square < REVERSI_MAX_SQUARES; ++square) {
        if (given.blocked[square] == 0)
            continue;
        if (square >= size.area())
            return fail(error, REVERSI_ERROR_RANGE,
                        "the blocked square " + std::to_string(square) + " is off the board");
        setup.variant.blocked.insert(size.square(square));
    }
    setup.variant.goal = given.goal == REVERSI_GOAL_FEWEST ? Goal::fewest : Goal::most;
    setup.handicap = given.handicap;
    return read_start(given.start, setup, error);
}

/// Makes a game from the `Setup` that `read` fills in.
template <class Read>
reversi_status create_game(reversi_game** game, reversi_error* error, Read read) {
    if (game == nullptr)
        return refuse(error, "the place for the game is NULL");
    *game = nullptr;
    return guarded(error, [&]() -> reversi_status {
        Setup setup;
        if (const reversi_status status = read(setup); status != REVERSI_OK)
            return status;
        const Expected<DynamicBoard> board =
            starting_board(setup.variant, setup.start, setup.handicap);
        // A shape with no room to start is not a bad record.
        if (!board && board.error().code() == ErrorCode::bad_position)
            return fail(error, REVERSI_ERROR_RANGE, board.error().cause());
        if (!board)
            return fail(error, board.error());
        *game = new reversi_game{Game<DynamicBoard>{*board}};
        return REVERSI_OK;
    });
}

} // namespace reversi::inline v1::detail::c
