#include "tool/support/position.hpp"

#include <reversi/formats.hpp>

#include "tool/support/failure.hpp"
#include "tool/support/text.hpp"

namespace reversi::tool {
namespace {

/// Judged by the bulk of the text, so that a board with a slip in it is reported as a board.
bool looks_like_board(std::string_view text) {
    std::size_t cells = 0;
    std::size_t others = 0;
    for (const char letter : lower_case(text)) {
        if (std::string_view{"-.xo*bw0"}.find(letter) != std::string_view::npos)
            ++cells;
        else if (letter > ' ')
            ++others;
    }
    return cells >= 12 && cells >= 2 * others && !trimmed(text).starts_with("reversi/");
}

} // namespace

DynamicBoard Rules::starting_board() const {
    return or_fail(DynamicBoard::create(size.value_or(Size{}), start.value_or(Start::fixed)));
}

DynamicGame parse_position(std::string_view text, const Rules& rules) {
    if (const std::string_view cells = text.substr(0, text.find(';')); looks_like_board(cells)) {
        const auto board = or_fail(parse_board<DynamicBoard>(cells, rules.size), "bad board");
        if (cells.size() == text.size())
            return DynamicGame{board, Passes::manual};
        const Record record = or_fail(read_record(text, {.size = board.size()}), "bad position");
        return or_fail(to_game<DynamicBoard>(record, Passes::manual));
    }
    const TranscriptOptions options{
        .size = rules.size, .start = rules.start, .passes = Passes::manual};
    DynamicGame game = or_fail(parse_game<DynamicBoard>(text, options), "bad transcript");
    game.set_passes(Passes::manual);
    return game;
}

bool is_position(std::string_view text, const Rules& rules) {
    try {
        parse_position(text, rules);
    } catch (const Failure&) {
        return false;
    }
    return !trimmed(text).empty();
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
