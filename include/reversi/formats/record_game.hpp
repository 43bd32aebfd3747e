// Between records and games.
#pragma once

#include "../game/game.hpp"
#include "replay.hpp"
#include "results.hpp"

namespace reversi::inline v1 {

/// The start and the moves so far. A finished game gets its result, scored by `scoring`.
/// Precondition: the board's size `is_supported()`, as that of any board of the library is.
template <class B>
[[nodiscard]] Record to_record(const Game<B>& game, Scoring scoring = Scoring::discs) {
    Record record{.start = board_cast<DynamicBoard>(game.board(0)).value()};
    for (const Move move : game.moves())
        record.moves.push_back({.move = move});
    if (is_over(game.board()))
        record.result =
            detail::formats::result_of_margin(margin(game.board(), Color::black, scoring));
    return record;
}

/// The game at its last move. Fails if a move is illegal, or if `B` cannot have the size.
template <detail::EditableBoard B>
Expected<Game<B>> to_game(const Record& record, Passes passes = Passes::automatic) {
    const Expected<B> start = board_cast<B>(record.start);
    if (!start)
        return Error{ErrorCode::bad_size,
                     to_string(record.start.size()).append(" is not the size of the board type")};
    Record checked;
    detail::formats::Replay replay{checked};
    if (const Expected<void> copied = detail::formats::copy_moves(record, replay); !copied)
        return copied.error();
    Game<B> game{*start, Passes::manual};
    for (const RecordedMove& ply : checked.moves) {
        // A user's board may have rules of its own.
        if (const Expected<Played> played = game.play(ply.move); !played)
            return detail::refused_move(game.ply() + 1, ply.move, played.error());
    }
    game.set_passes(passes);
    return game;
}

/// The position after the record's last ply. Fails if a move is illegal.
inline Expected<DynamicBoard> final_board(const Record& record) {
    Record checked;
    detail::formats::Replay replay{checked};
    if (const Expected<void> copied = detail::formats::copy_moves(record, replay); !copied)
        return copied.error();
    return replay.board();
}

} // namespace reversi::inline v1
