#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "../board/board_like.hpp"
#include "../core/direction.hpp"

namespace reversi::inline v1 {

/// Who makes a forced pass in a `Game`. Either way it stands in the history as a ply.
enum class Passes : unsigned char {
    automatic, ///< The game does, straight after the move that forces it.
    manual,    ///< The caller does.
};

/// What `Game::play` did.
struct Played {
    /// The move's place in the history, for `Game::flipped`.
    int ply = 0;
    /// The move left the opponent with only a pass. With automatic passes, it has been made.
    bool forced_pass = false;
};

/// A board with its history: undo, redo, and what each move flipped.
template <class B>
class Game {
    static_assert(BoardLike<B>, "Game needs a board type, such as reversi::Board");

public:
    /// A game from the board type's default position, with automatic passes.
    Game() : Game(B{}) {}

    /// A game from any position. With automatic passes, one that is due there is made.
    explicit Game(const B& start, Passes passes = Passes::automatic) : boards_(1, start) {
        set_passes(passes);
    }

    /// The current position. The reference is valid until the game changes.
    [[nodiscard]] const B& board() const noexcept { return boards_[ply_]; }

    /// The position after `plies` plies; 0 is the start. Precondition: from 0 to `ply()` plus the
    /// number of undone moves.
    [[nodiscard]] const B& board(int plies) const noexcept {
        REVERSI_ASSERT(plies >= 0 && static_cast<std::size_t>(plies) < boards_.size());
        return boards_[static_cast<std::size_t>(plies)];
    }

    /// How many plies lead to the current position, passes included.
    [[nodiscard]] int ply() const noexcept { return static_cast<int>(ply_); }

    /// The plies that lead to the current position.
    [[nodiscard]] std::span<const Move> moves() const noexcept { return {moves_.data(), ply_}; }

    /// The plies that `redo` would play, in order.
    [[nodiscard]] std::span<const Move> undone_moves() const noexcept {
        return {moves_.data() + ply_, moves_.size() - ply_};
    }

    /// The last ply, which may be a pass; none at the start.
    [[nodiscard]] std::optional<Move> last_move() const noexcept {
        return ply_ == 0 ? std::nullopt : std::optional{moves_[ply_ - 1]};
    }

    /// Where the last disc was put, looking back past a pass; none before the first.
    [[nodiscard]] std::optional<Square> last_square() const noexcept {
        for (std::size_t i = ply_; i > 0; --i) {
            if (!moves_[i - 1].is_pass())
                return moves_[i - 1].square();
        }
        return std::nullopt;
    }

    /// The discs that ply number `index` (from 0) flipped: a run for each direction that had any,
    /// clockwise from straight up, nearest disc first. Precondition: there is such a ply, which may
    /// be an undone one.
    [[nodiscard]] std::vector<std::vector<Square>> flipped(int index) const {
        const B& before = board(index);
        const B& after = board(index + 1);
        const Move move = moves_[static_cast<std::size_t>(index)];
        std::vector<std::vector<Square>> runs;
        if (move.is_pass())
            return runs;
        for (const detail::Direction direction : detail::directions) {
            std::vector<Square> run;
            for (Square square = direction.from(move.square(), 1);
                 Size{before.size()}.contains(square) && before.at(square) != after.at(square);
                 square = direction.from(square, 1))
                run.push_back(square);
            if (!run.empty())
                runs.push_back(std::move(run));
        }
        return runs;
    }

    /// Plays a move and forgets the undone ones, or says why it is illegal and changes nothing.
    Expected<Played> play(Move move) {
        if (!detail::is_legal(board(), move))
            return Error{detail::why_illegal(board(), move)};
        Played played{.ply = ply()};
        append(move);
        played.forced_pass = must_pass(board());
        if (played.forced_pass && passes_ == Passes::automatic)
            append(Move::pass());
        return played;
    }

    /// Goes back one ply, which may be a pass. False at the start.
    bool undo() noexcept {
        if (ply_ == 0)
            return false;
        --ply_;
        return true;
    }

    /// Goes back to just before `color` last put down a disc, so that it can choose again.
    /// False, with nothing changed, if it has put down none.
    bool undo(Color color) {
        for (std::size_t i = ply_; i > 0; --i) {
            if (boards_[i - 1].turn() == color && !moves_[i - 1].is_pass()) {
                ply_ = i - 1;
                return true;
            }
        }
        return false;
    }

    /// Plays one undone ply again. False if there is none.
    bool redo() noexcept {
        if (ply_ == moves_.size())
            return false;
        ++ply_;
        return true;
    }

    /// Who makes a forced pass.
    [[nodiscard]] Passes passes() const noexcept { return passes_; }

    /// Switching to automatic makes a pass that is due. If there are moves to redo, a pass that is
    /// due after the last of them joins them.
    void set_passes(Passes passes) {
        if (passes == Passes::automatic && must_pass(boards_[moves_.size()])) {
            const bool is_at_end = ply_ == moves_.size();
            record(moves_.size(), Move::pass());
            ply_ += is_at_end ? 1 : 0;
        }
        passes_ = passes;
    }

    friend bool operator==(const Game&, const Game&) = default;

private:
    void append(Move move) {
        record(ply_, move);
        ++ply_;
    }

    /// Makes `move` the last of the history, after its first `plies`.
    REVERSI_NOINLINE void record(std::size_t plies, Move move) {
        const B after = after_unchecked(boards_[plies], move);
        // Room comes first, so that a failed allocation cannot leave the two lists out of step.
        if (boards_.capacity() < plies + 2 || moves_.capacity() < plies + 1) {
            boards_.reserve(2 * plies + 64);
            moves_.reserve(2 * plies + 64);
        }
        for (; moves_.size() > plies; moves_.pop_back())
            boards_.pop_back();
        boards_.push_back(after);
        moves_.push_back(move);
    }

    /// The start, and the position after each of `moves_`.
    std::vector<B> boards_;
    std::vector<Move> moves_;
    std::size_t ply_ = 0;
    Passes passes_ = Passes::manual;
};

} // namespace reversi::inline v1
