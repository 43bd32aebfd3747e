#include "tool/support/position.hpp"

#include "tool/support/failure.hpp"

namespace reversi::tool {

DynamicBoard Rules::starting_board() const {
    return or_fail(DynamicBoard::create(size.value_or(Size{}), start.value_or(Start::fixed)));
}

std::vector<Move> moves_or_pass(const DynamicBoard& board) {
    std::vector<Move> moves;
    for (const Square square : board.legal_moves())
        moves.emplace_back(square);
    if (moves.empty() && must_pass(board))
        moves.push_back(Move::pass());
    return moves;
}

Expected<void> play_after_any_pass(DynamicGame& game, Move move) {
    const bool passes_first = !move.is_pass() && must_pass(game.board());
    const DynamicBoard board =
        passes_first ? after_unchecked(game.board(), Move::pass()) : game.board();
    if (Expected<void> verdict = validate(board, move); !verdict)
        return verdict;
    if (passes_first)
        game.play(Move::pass()).value();
    game.play(move).value();
    return {};
}

bool is_placing(const DynamicBoard& board) {
    const auto moves = board.legal_moves();
    return !moves.empty() && board.flips(*moves.begin()).empty();
}

std::string discs_text(const DynamicBoard& board) {
    return std::to_string(disc_count(board, Color::black)) + "-" +
           std::to_string(disc_count(board, Color::white));
}

} // namespace reversi::tool
