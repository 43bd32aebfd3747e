// Seeded games, and positions by name.
#pragma once

#include <reversi/core/random.hpp>
#include <reversi/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace reversi::test {

/// A uniformly chosen legal move, or the pass if there is none.
template <class B>
Move random_move(const B& board, Random& random) {
    std::vector<Square> moves;
    for (const Square square : board.legal_moves())
        moves.push_back(square);
    if (moves.empty())
        return Move::pass();
    return moves[static_cast<std::size_t>(random.below(static_cast<int>(moves.size())))];
}

/// Random play until `empties` squares are left or the game ends.
template <class B>
B random_position(B board, int empties, std::uint64_t seed) {
    Random random{seed};
    while (empty_count(board) > empties && !is_over(board))
        board.play_unchecked(random_move(board, random));
    return board;
}

template <class B>
Game<B> random_game(const B& start, std::uint64_t seed) {
    Random random{seed};
    Game<B> game{start};
    while (!is_over(game.board()))
        game.play(random_move(game.board(), random)).value();
    return game;
}

inline Square at(std::string_view name) {
    return parse_square(name).value();
}

/// Black must pass, and the game goes on.
inline constexpr std::string_view black_is_stuck =
    "--------X----X--XXXXXX--XXXXXX--XXOXXXX-XOXOX---XOOOOX--OOOOOO-- X";

inline constexpr std::string_view thirty_three_moves =
    "----X----OO-OOOX-OX-XXO--OXO-----O-X-XO--X--OXO--OOOX-O-X----OX- X";

/// Black wins 13-0 with the last move.
inline constexpr std::string_view wipe_out = "e6f4e3f6g5d6e7f5c5";

} // namespace reversi::test
