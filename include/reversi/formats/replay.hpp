#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "../board/bit_board.hpp"
#include "../board/board_cast.hpp"
#include "../board/starting_board.hpp"
#include "../game/board_text.hpp"
#include "record.hpp"
#include "text/scan.hpp"

namespace reversi::inline v1::detail::formats {

/// Checks moves and adds them to a record, with the passes that are left out. Plain 8x8 games,
/// which nearly all are, run on a `BitBoard`. Copy it to mark a point for `rewind`.
class Replay {
public:
    /// Precondition: the record has no moves. It begins at the usual start, unless it is `set_up`.
    explicit Replay(Record& record) noexcept : record_(&record) {}

    /// Precondition: no move has been played.
    void set_up(const DynamicBoard& start) {
        record_->start = start;
        other_.reset();
        if (start.variant() == Variant{})
            standard_ = *board_cast<Board>(start);
        else
            other_ = start;
    }

    /// As above, with a start of the rules. An error has no place in a text yet.
    Expected<void> set_up(const Variant& variant, Start rule, int handicap = 0) {
        if (variant == Variant{} && rule == Start::fixed && handicap == 0)
            return {};
        const Expected<DynamicBoard> board = starting_board(variant, rule, handicap);
        REVERSI_TRY(board);
        set_up(*board);
        return {};
    }

    [[nodiscard]] Record& record() const noexcept { return *record_; }

    /// How many moves were given, not counting implied passes.
    [[nodiscard]] int count() const noexcept { return count_; }

    [[nodiscard]] DynamicBoard board() const {
        return other_ ? *other_ : *board_cast<DynamicBoard>(standard_);
    }

    [[nodiscard]] Color turn() const noexcept { return other_ ? other_->turn() : standard_.turn(); }

    [[nodiscard]] bool is_finished() const {
        return other_ ? is_over(*other_) : is_full() || is_over(standard_);
    }

    [[nodiscard]] bool is_pass_due() const {
        return other_ ? must_pass(*other_) : !is_full() && must_pass(standard_);
    }

    /// The quick way for an ordinary move. If it says no, nothing has changed, and `play` decides.
    REVERSI_INLINE bool try_play(Square square) {
        if (other_ || !Board::size().contains(square))
            return false;
        // As `Board::play`, less its search for the reason when a move is refused.
        const int index = Board::size().index(square);
        const Word disc = Word{1} << index;
        const Word mine = Raw::mine(standard_);
        const Word theirs = Raw::theirs(standard_);
        const Word flips = flipped_discs<8, 8>(mine, theirs, index);
        if (flips == 0 || ((mine | theirs) & disc) != 0 || grid_of<8, 8>.is_opening(mine | theirs))
            return false;
        Raw::set_discs(standard_, theirs ^ flips, mine ^ flips ^ disc, opponent(standard_.turn()));
        append(square);
        ++count_;
        return true;
    }

    /// Plays a move, by `mover` if the format names one. A pass in a finished game is dropped,
    /// since some programs close a game so. An error has no place in a text yet.
    Expected<void> play(Move move, std::optional<Color> mover = std::nullopt) {
        const bool out_of_turn = mover && *mover != turn();
        if (!out_of_turn && !move.is_pass() && try_play(move.square()))
            return {};
        if (is_finished())
            return move.is_pass() ? Expected<void>{} : refusal(move, Error{ErrorCode::game_over});
        if (mover ? out_of_turn : !move.is_pass())
            make_due_pass();
        if (mover && *mover != turn())
            return refusal(move, {ErrorCode::bad_text, formatted("{} is to move", turn())});
        if (const Expected<void> played = step(move); !played)
            return refusal(move, played.error());
        ++count_;
        return {};
    }

    /// As `play`, and keeps the ply's notes.
    Expected<void> play_with_notes(const RecordedMove& ply,
                                   std::optional<Color> mover = std::nullopt) {
        const int before = count_;
        Expected<void> played = play(ply.move, mover);
        if (count_ > before)
            record_->moves.back() = ply;
        return played;
    }

    void make_due_pass() {
        if (is_pass_due())
            step(Move::pass()).value();
    }

    /// Ends a game in a format that leaves out passes, where one after the last move is implied.
    void finish() {
        if (plies_ > 0)
            make_due_pass();
    }

    /// Takes back all that was played since `earlier` was copied.
    void rewind(const Replay& earlier) {
        *this = earlier;
        record_->moves.resize(plies_);
    }

private:
    /// Most games end so, and then no moves need be looked for.
    [[nodiscard]] bool is_full() const noexcept {
        return (Raw::mine(standard_) | Raw::theirs(standard_)) == ~Word{0};
    }

    REVERSI_INLINE void append(Move move) {
        // The conversion builds the ply in place, with no temporary to move and no bytes cleared
        // first.
        struct Bare {
            Move move;
            operator RecordedMove() const noexcept { return {.move = move}; }
        };
        record_->moves.emplace_back(Bare{move});
        ++plies_;
    }

    Expected<void> step(Move move) {
        Expected<void> played = other_ ? other_->play(move) : standard_.play(move);
        if (played)
            append(move);
        return played;
    }

    [[nodiscard]] Error refusal(Move move, const Error& why) const {
        return refused_move(count_ + 1, move, why);
    }

    Record* record_;
    Board standard_;
    std::optional<DynamicBoard> other_;
    std::size_t plies_ = 0;
    int count_ = 0;
};

/// Who plays ply number `index`. Precondition: the record has all its passes.
inline Color mover_of(const Record& record, std::size_t index) noexcept {
    return index % 2 == 0 ? record.start.turn() : opponent(record.start.turn());
}

/// Whether a format that leaves out passes can do so with this ply, and lose nothing.
inline bool is_implied(const RecordedMove& ply, const Record& record) noexcept {
    return ply.move.is_pass() && !ply.score && !ply.seconds && ply.comment.empty() &&
           record.moves.size() > 1;
}

/// The comment of the last ply or, before the first, of the game.
inline std::string& last_comment(Record& record) noexcept {
    return record.moves.empty() ? record.comment : record.moves.back().comment;
}

/// Whether a variant is only a size, with no blocked squares and the usual goal.
inline bool is_only_size(const Variant& variant) noexcept {
    return variant == Variant{variant.size};
}

/// A writer's refusal. The cause is the size, unless the format `has_size`.
inline Error cannot_write(const Variant& variant, bool has_size, std::string_view format) {
    return {has_size ? ErrorCode::unsupported : ErrorCode::bad_size,
            formatted("{} cannot be written as {}", variant, format)};
}

/// Whether a board is as the usual rules set it up.
inline bool is_start(const DynamicBoard& board, Start rule) {
    return board == *DynamicBoard::create(board.size(), rule);
}

/// Checks the moves of a record from anywhere, and supplies its passes. Gives the last position.
inline Expected<DynamicBoard> check_moves(Record& record) {
    const std::vector<RecordedMove> moves = std::exchange(record.moves, {});
    Replay replay{record};
    replay.set_up(record.start);
    for (const RecordedMove& ply : moves)
        REVERSI_TRY(replay.play_with_notes(ply));
    return replay.board();
}

} // namespace reversi::inline v1::detail::formats
