// Games as text: transcripts, and the form that saves a `Game` whole.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "../board/starting_board.hpp"
#include "board_text.hpp"
#include "game.hpp"

namespace reversi::inline v1 {

/// What a transcript does not say for itself. A saved game says all of it.
struct TranscriptOptions {
    /// For a `DynamicBoard`; 8x8 if not given.
    std::optional<Size> size = std::nullopt;
    /// If not given, a first move in the center means the open start.
    std::optional<Start> start = std::nullopt;
    /// Who makes the forced passes from then on.
    Passes passes = Passes::automatic;
    /// In place of the size.
    std::optional<Variant> variant = std::nullopt;
    /// Corners that black begins with.
    int handicap = 0;
};

namespace detail {

inline constexpr std::string_view saved_game_tag = "reversi/";
inline constexpr int saved_game_version = 1;

/// Steps over what may stand between moves: white space, commas, hyphens, move numbers, and the
/// plus sign that Logistello puts before black's.
constexpr void skip_between_moves(TextCursor& cursor) noexcept {
    for (;;) {
        cursor.skip_space();
        const char next = cursor.peek();
        if (next == ',' || next == '.' || (next == '-' && cursor.peek(1) != '-') ||
            (next == '+' && is_letter(cursor.peek(1)) && is_digit(cursor.peek(2)))) {
            cursor.advance();
        } else if (is_digit(next)) {
            TextCursor ahead = cursor;
            ahead.read_number();
            // A number must be followed by something, or a last move could lose its letter unseen.
            if (!ahead.skip_any(".", ")", ":")) {
                ahead.skip_space();
                if (!at_square(ahead))
                    return;
            }
            cursor = ahead;
        } else if (!cursor.skip("\xe2\x80\x93")) { // A word processor's dash.
            return;
        }
    }
}

/// Plays moves for as long as the text has them, making the passes that it leaves out.
/// Precondition: the game's passes are manual.
template <class B>
Expected<void> read_moves(TextCursor& cursor, Game<B>& game) {
    for (int number = 1;; ++number) {
        skip_between_moves(cursor);
        const TextCursor start = cursor;
        const std::optional<Move> move = read_move(cursor);
        if (!move)
            return {};
        // Some programs close a game with passes.
        if (move->is_pass() && is_over(game.board()))
            continue;
        if (!move->is_pass() && must_pass(game.board()))
            game.play(Move::pass()).value();
        if (const Expected<Played> played = game.play(*move); !played)
            return start.error(refused_move(number, *move, played.error()));
    }
}

/// The start that `first`, the first move of a game, implies.
constexpr Start start_before(std::optional<Move> first, Size size) noexcept {
    return first && !first->is_pass() && is_center(size, first->square()) ? Start::open
                                                                          : Start::fixed;
}

template <class B>
Expected<Game<B>> read_transcript(TextCursor cursor, const TranscriptOptions& options) {
    const Variant variant =
        options.variant.value_or(Variant{size_for<B>(options.size).value_or(Size{})});
    skip_between_moves(cursor);
    TextCursor ahead = cursor;
    const Expected<DynamicBoard> board = starting_board(
        variant, options.start.value_or(start_before(read_move(ahead), variant.size)),
        options.handicap);
    const Expected<B> start = board ? board_cast<B>(*board) : board.error();
    if (!start)
        return start.error();
    Game<B> game{*start, Passes::manual};
    if (const Expected<void> read = read_moves(cursor, game); !read)
        return read.error();
    if (!cursor.at_end())
        return cursor.expected("a move such as f5");
    game.set_passes(options.passes);
    return game;
}

/// Reads what follows the tag of a saved game.
template <class B>
Expected<Game<B>> read_saved_game(TextCursor cursor) {
    if (const TextCursor at = cursor; cursor.read_number() != saved_game_version)
        return at.error(ErrorCode::unsupported, "this version of the saved form is not known");
    const Expected<DynamicBoard> board = read_board(cursor, size_for<B>(std::nullopt));
    const Expected<B> start = board ? board_cast<B>(*board) : board.error();
    if (!start)
        return start.error();
    cursor.skip_space();
    const bool manual = cursor.skip("manual");
    if (!manual && !cursor.skip("automatic"))
        return cursor.expected("automatic or manual");

    Game<B> game{*start, Passes::manual};
    if (const Expected<void> read = read_moves(cursor, game); !read)
        return read.error();
    const int redo_point = game.ply();
    const bool has_undone = cursor.skip("|");
    if (const Expected<void> read = read_moves(cursor, game); !read)
        return read.error();
    // The semicolon shows that the text was not cut short.
    if (!cursor.skip(";"))
        return cursor.expected("a move, or the semicolon that ends a saved game");
    cursor.skip_space();
    if (!cursor.at_end())
        return cursor.expected("nothing after the saved game");
    while (has_undone && game.ply() > redo_point)
        game.undo();
    game.set_passes(manual ? Passes::manual : Passes::automatic);
    return game;
}

} // namespace detail

/// The moves so far, in lower case, without passes: "f5d6c3". It does not record the variant or a
/// set-up start; `to_string` does.
template <class B>
[[nodiscard]] std::string to_transcript(const Game<B>& game) {
    std::string text;
    for (const Move move : game.moves()) {
        if (!move.is_pass())
            text.append(to_string(move));
    }
    return text;
}

/// The whole game on one line: version, size, start position, who passes, the moves, and after a
/// bar the undone moves. Every later release reads it.
///
///     reversi/1 4x4 -----OX--XO----- X automatic b1 a1 | a2;
template <class B>
[[nodiscard]] std::string to_string(const Game<B>& game) {
    std::string text{detail::saved_game_tag};
    text.append(std::to_string(detail::saved_game_version));
    text.append(" ").append(to_string(Size{game.board().size()}));
    text.append(" ").append(detail::cells_and_turn(game.board(0)));
    text.append(game.passes() == Passes::manual ? " manual" : " automatic");
    for (const Move move : game.moves())
        text.append(" ").append(to_string(move));
    if (!game.undone_moves().empty())
        text.append(" |");
    for (const Move move : game.undone_moves())
        text.append(" ").append(to_string(move));
    return text.append(";");
}

/// Reads a transcript or a saved game. In a transcript, letter case, white space, commas, hyphens
/// and move numbers make no difference, and passes may be written or left out.
template <detail::EditableBoard B>
Expected<Game<B>> parse_game(std::string_view text, const TranscriptOptions& options = {}) {
    detail::TextCursor cursor{text};
    cursor.skip_space();
    if (cursor.skip(detail::saved_game_tag))
        return detail::read_saved_game<B>(cursor);
    return detail::read_transcript<B>(cursor, options);
}

} // namespace reversi::inline v1
