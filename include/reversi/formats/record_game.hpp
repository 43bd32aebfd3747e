// Between records and games.
//
// A game's undone moves travel in the tag Undone.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "../game/game_text.hpp"
#include "replay.hpp"
#include "results.hpp"
#include "tags.hpp"

namespace reversi::inline v1 {
namespace detail::formats {

inline constexpr std::string_view undone_tag = "Undone";

/// Gives a game the undone moves of its record, if they still follow on from its last move.
/// Precondition: the game's passes are manual.
template <class B>
void add_undone_moves(const Record& record, Game<B>& game) {
    const Tag* tag = find_tag(record, undone_tag);
    if (tag == nullptr)
        return;
    TextCursor cursor{tag->value};
    // A format that leaves out passes has made this one.
    if (!must_pass(game.board()))
        cursor.skip("pass");
    Game<B> longer = game;
    if (!read_moves(cursor, longer) || !cursor.at_end())
        return;
    while (longer.ply() > game.ply())
        longer.undo();
    game = std::move(longer);
}

/// Whether a tag is about how a game went on or ended, and so untrue of other moves.
inline bool is_about_the_end(const Tag& tag) {
    return is_one_of(tag.name,
                     {"ResultText", "Termination", "PlyCount", "PerfectScore", "PerfectEmpties"});
}

} // namespace detail::formats

/// The start and the moves so far, with any undone moves in the tag `Undone`. A finished game gets
/// its result, scored by `scoring`.
/// Precondition: the board's size `is_supported()`, as that of any board of the library is.
template <class B>
[[nodiscard]] Record to_record(const Game<B>& game, Scoring scoring = Scoring::discs) {
    Record record{.start = board_cast<DynamicBoard>(game.board(0)).value()};
    for (const Move move : game.moves())
        record.moves.push_back({.move = move});
    if (is_over(game.board()))
        record.result =
            detail::formats::result_of_margin(margin(game.board(), Color::black, scoring));
    std::string undone;
    for (const Move move : game.undone_moves())
        detail::formats::add_words(undone, to_string(move));
    if (!undone.empty())
        record.tags.push_back({std::string{detail::formats::undone_tag}, undone});
    return record;
}

/// As `to_record`, for a game that came from the record `earlier` and may have changed since. It
/// keeps what still holds: the names, the tags, and the notes up to the first move that differs.
/// The result and the scores are kept if no move differs, and nothing is if the start does.
template <class B>
[[nodiscard]] Record updated_record(const Record& earlier, const Game<B>& game,
                                    Scoring scoring = Scoring::discs) {
    Record now = to_record(game, scoring);
    if (now.start != earlier.start)
        return now;
    // Either of the two may lack a pass that the other has.
    auto old = earlier.moves.begin();
    auto ply = now.moves.begin();
    for (; ply != now.moves.end(); ++ply) {
        if (old != earlier.moves.end() && old->move == ply->move)
            *ply = *old++;
        else if (!ply->move.is_pass())
            break;
    }
    const auto is_pass = [](const RecordedMove& left) { return left.move.is_pass(); };
    const bool is_same = ply == now.moves.end() && std::all_of(old, earlier.moves.end(), is_pass);

    Record record = earlier;
    record.dealt_moves = (std::min)(earlier.dealt_moves, static_cast<int>(ply - now.moves.begin()));
    record.moves = std::move(now.moves);
    if (!is_same || !earlier.result)
        record.result = now.result;
    if (!is_same)
        record.scores.clear();
    std::erase_if(record.tags, [&](const Tag& tag) {
        return detail::formats::same_word(tag.name, detail::formats::undone_tag) ||
               (!is_same && detail::formats::is_about_the_end(tag));
    });
    record.tags.insert(record.tags.end(), now.tags.begin(), now.tags.end());
    return record;
}

/// The game at its last move, with the moves of the tag `Undone` to redo. Fails if a move is
/// illegal, or if `B` cannot have the variant.
template <detail::EditableBoard B>
Expected<Game<B>> to_game(const Record& record, Passes passes = Passes::automatic) {
    const Expected<B> start = board_cast<B>(record.start);
    if (!start)
        return Error{start.error().code(),
                     "the board type cannot hold " + to_string(record.start.variant())};
    Record checked{.start = record.start, .moves = record.moves};
    REVERSI_TRY(detail::formats::check_moves(checked));
    Game<B> game{*start, Passes::manual};
    for (const RecordedMove& ply : checked.moves) {
        // A user's board may have rules of its own.
        if (const Expected<Played> played = game.play(ply.move); !played)
            return detail::refused_move(game.ply() + 1, ply.move, played.error());
    }
    detail::formats::add_undone_moves(record, game);
    game.set_passes(passes);
    if (passes == Passes::automatic && must_pass(game.board()))
        game.redo();
    return game;
}

/// The position after the record's last ply. Fails if a move is illegal.
inline Expected<DynamicBoard> final_board(const Record& record) {
    Record checked{.start = record.start, .moves = record.moves};
    return detail::formats::check_moves(checked);
}

} // namespace reversi::inline v1
