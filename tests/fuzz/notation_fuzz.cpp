// The plain notation: what is read must be written so that it reads back the same.
#include <reversi/rules.hpp>

#include "fuzz.hpp"

REVERSI_FUZZ_TARGET(move, input) {
    const auto move = reversi::parse_move(input);
    const auto square = reversi::parse_square(input);
    fuzz::require(square.has_value() == (move && !move->is_pass()));
    if (move && (move->is_pass() || reversi::Size{16, 16}.contains(*square)))
        fuzz::require(reversi::parse_move(to_string(*move)).value() == *move);
}

REVERSI_FUZZ_TARGET(board, input) {
    using reversi::DynamicBoard;
    if (const auto board = reversi::parse_board<DynamicBoard>(input))
        fuzz::require(reversi::parse_board<DynamicBoard>(to_string(*board)).value() == *board);
    if (const auto board = reversi::parse_board<reversi::Board>(input))
        fuzz::require(reversi::parse_board<reversi::Board>(to_string(*board)).value() == *board);
}

REVERSI_FUZZ_TARGET(game, input) {
    using reversi::DynamicBoard;
    const auto game = reversi::parse_game<DynamicBoard>(input);
    if (game)
        fuzz::require(reversi::parse_game<DynamicBoard>(to_string(*game)).value() == *game);
    if (const auto fast = reversi::parse_game<reversi::Board>(input))
        fuzz::require(to_string(*fast) == to_string(game.value()));
}
