#include "tool/support/position.hpp"

#include "tool/support/failure.hpp"

namespace reversi::tool {

Variant Rules::variant() const {
    Variant chosen = size && size != usual.size ? Variant{*size} : usual;
    if (shape)
        chosen.blocked =
            (shape == Shape::octagon ? Variant::octagon(chosen.size) : Variant::cross(chosen.size))
                .blocked;
    chosen.goal = goal.value_or(chosen.goal);
    return chosen;
}

DynamicBoard Rules::starting_board() const {
    return or_fail(reversi::starting_board(variant(), start.value_or(Start::fixed), handicap));
}

TranscriptOptions Rules::transcript_options() const {
    TranscriptOptions options{
        .size = size, .start = start, .passes = Passes::manual, .handicap = handicap};
    // A variant fixes the size as well, which a board string is otherwise free to choose.
    if (shape || handicap > 0 || !usual.is_plain())
        options.variant = starting_board().variant();
    return options;
}

Expected<DynamicBoard> Rules::applied_to(DynamicBoard board) const {
    board.set_goal(goal.value_or(board.goal()));
    if (shape) {
        const Variant wanted =
            Rules{.size = board.size(), .shape = shape, .goal = board.goal()}.variant();
        if (board.variant() != wanted)
            return Error{ErrorCode::unsupported,
                         "it is " + to_string(board.variant()) + ", not " + to_string(wanted)};
    }
    if (handicap > 0) {
        const Expected<DynamicBoard> first =
            reversi::starting_board(board.variant(), Start::fixed, handicap);
        if (!first)
            return first.error();
        // Corners never flip, so they show in every position of such a game.
        const SquareSet<16> given = corner_squares(*first) & first->discs(Color::black);
        if (!(given & ~board.discs(Color::black)).empty())
            return Error{ErrorCode::bad_position, "black lacks the corners of the handicap"};
    }
    return board;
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
