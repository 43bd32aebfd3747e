// A run of moves, as transcripts, PGN and JSON have them.
//
// Moves may have spaces, commas, hyphens, move numbers or Logistello's signs (+f5-d6) between them.
// A pass is "pass", "pa", "ps", any other word that begins with p, "--", "@@@@", or nothing.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "../../game/variant_fit.hpp"
#include "../replay.hpp"
#include "line.hpp"

namespace reversi::inline v1::detail::formats {

/// A game as it is read from text.
struct Transcript {
    Replay replay;
    /// Whether a number or other text stood above or before the game, as in a list or a table.
    bool is_listed = false;
    /// Whether a number stood before the first move.
    bool is_numbered = false;
    /// The moves that had been played when a line last ended in a move's number, or -1.
    int numbered_at = -1;
    /// The text of the result and the annotations, which the record gets once its lines are known.
    std::string_view result_text = {};
    std::string comment = {};
};

/// Plays the ordinary moves of an 8x8 game, which are nearly all that a large file holds.
inline void play_plain_moves(TextCursor& cursor, Replay& replay) {
    const std::string_view text = cursor.rest();
    std::size_t end = 0;
    for (std::size_t at = 0; at + 1 < text.size();) {
        const unsigned column = (static_cast<unsigned char>(text[at]) | 0x20U) - 'a';
        const unsigned row = static_cast<unsigned char>(text[at + 1]) - unsigned{'1'};
        const char next = at + 2 < text.size() ? text[at + 2] : '\0';
        if ((column | row) >= 8 || is_digit(next) ||
            !replay.try_play({static_cast<int>(column), static_cast<int>(row)}))
            break;
        end = at + 2;
        at += next == ' ' ? 3 : 2;
    }
    cursor.advance(end);
}

/// The numbers that stand before a move.
struct Numbering {
    int count = 0;
    /// Whether the last has no dot or the like, and so may be a move that has lost its letter.
    bool is_bare = false;
};

/// Steps over what stands before a move.
constexpr Numbering skip_to_move(TextCursor& cursor) noexcept {
    const TextCursor start = cursor;
    skip_between_moves(cursor);
    Numbering numbering;
    for (TextCursor gap = start.until(cursor); !gap.at_end();) {
        if (gap.take_while(is_digit).empty())
            gap.advance();
        else
            numbering = {numbering.count + 1, !is_among(gap.peek(), ".):")};
    }
    return numbering;
}

/// As `read_move`, but where a pass is due any word that begins with p is one. It may step over
/// something and still give no move.
inline std::optional<Move> read_loose_move(TextCursor& cursor, const Replay& replay) {
    std::optional<Move> move = Move::pass();
    if (cursor.at("p") && !at_square(cursor) && replay.is_pass_due()) {
        while (is_letter(cursor.peek()) && !at_square(cursor))
            cursor.advance();
    } else {
        move = read_move(cursor);
    }
    // "pa" may be only the beginning of a word.
    const bool word_goes_on =
        is_letter(cursor.peek()) && !is_digit(cursor.peek(1)) && !cursor.at("p");
    return move == Move::pass() && word_goes_on ? std::nullopt : move;
}

/// Plays moves for as long as the text has them, and stops just after the last.
inline Expected<void> play_moves(TextCursor& cursor, Transcript& game) {
    Replay& replay = game.replay;
    play_plain_moves(cursor, replay);
    while (!cursor.at_end()) {
        TextCursor ahead = cursor;
        const Numbering numbering = skip_to_move(ahead);
        // A bare number passes only as the one number there, in a game that is numbered from its
        // start.
        const bool is_first = replay.count() == 0;
        const bool may_be_numbered =
            is_first || (game.is_numbered && game.numbered_at != replay.count());
        if (numbering.is_bare && (!may_be_numbered || numbering.count > 1))
            return expected_move(cursor.after_space());
        game.is_numbered = game.is_numbered || (is_first && numbering.count > 0);
        if (numbering.count > 0 && ahead.at_end())
            game.numbered_at = replay.count();
        const TextCursor start = ahead;
        play_plain_moves(ahead, replay);
        if (ahead.since(start).empty()) {
            const std::optional<Move> move = read_loose_move(ahead, replay);
            if (!move)
                break;
            REVERSI_TRY(start.placed(replay.play(*move)));
        }
        cursor = ahead;
    }
    return {};
}

/// Sets up the variant that the options name, at any size that the text has `stated`. The start is
/// the one that they name, or else the one that the first move implies. An error has no place in a
/// text yet.
inline Expected<void> set_up_for(std::optional<Move> first, std::optional<Size> stated,
                                 const ReadOptions& options, Replay& replay) {
    Variant variant = options.variant.value_or(Variant{options.size.value_or(Size{})});
    // Blocked squares mean nothing at another size.
    if (stated && *stated != variant.size && !variant.blocked.empty())
        return require_variant("the game is on", Variant{*stated}, variant);
    variant.size = stated.value_or(variant.size);
    const Start rule = options.start.value_or(start_before(first, variant.size));
    return replay.set_up(variant, rule, options.handicap);
}

} // namespace reversi::inline v1::detail::formats
