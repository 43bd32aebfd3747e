// All that the driver knows of boards, evaluators and tables.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "../../../board/symmetry.hpp"
#include "../../result.hpp"
#include "stage.hpp"
#include "worker.hpp"

namespace reversi::inline v1::detail {

/// "Search this move at this stage in this window." The window is that of the root's mover.
struct Query {
    Move move;
    Stage stage;
    int alpha = 0;
    int beta = 0;
};

/// A move's fail-soft value, and the play that follows it.
struct Answer {
    /// If not, the budget ran out first, or an earlier answer made this one needless.
    bool is_given = false;
    int value = 0;
    Line line;
};

/// The position being searched, which may be a mirror image of the caller's.
struct RootPosition {
    Size size;
    int empties = 0;
    /// The legal moves, or the pass. None if the game is over.
    std::vector<Move> moves;
    /// The mover's, as if the game ended here.
    int margin = 0;
    /// Whether the evaluator allows ProbCut.
    bool is_calibrated = false;
    /// The symmetries that take it to the caller's position. A symmetric one has several.
    std::vector<Symmetry> ways_back = {Symmetry::identity};
    /// Of the number of squares.
    int parity = 0;
};

/// What can be told of a move with no search.
struct Glance {
    std::uint64_t hash = 0;
    int flips = 0;
    /// The opponent's after the move, in hundredths; zero if the game is then over.
    int estimate = 0;
    /// Whether the move is on an edge or in a corner.
    bool is_on_rim = false;
    /// After the move.
    int empties = 0;
};

/// The trees below one position, and their tables. Its moves are the only ones to ask about.
class Trees {
public:
    /// They stay from one search to the next, and with them the room for their lines.
    std::vector<Worker> workers;

    /// What takes the caller's position to the root.
    Symmetry symmetry = Symmetry::identity;
    /// What it must be when the root is next set, for a search that goes on after another.
    std::optional<Symmetry> resumed_symmetry;

    virtual ~Trees() = default;

    [[nodiscard]] virtual RootPosition root() const = 0;
    [[nodiscard]] virtual Color turn() const noexcept = 0;

    /// The move's fail-soft value. If that lies inside the window, `worker.line()` is the play that
    /// follows the move.
    virtual int search(const Query& query, Worker& worker) = 0;

    /// Precondition: the move is not a pass.
    virtual Glance glance(Move move, bool with_estimate) = 0;

    /// Makes the next search independent of all before it, in next to no time. The root must then
    /// be set again.
    virtual void forget() noexcept = 0;

    /// Does now what the evaluator would put off until it is needed.
    virtual void unpack_weights() = 0;

    /// Whether an earlier search has proven so.
    [[nodiscard]] virtual bool cannot_win(Move /*move*/) const { return false; }

    /// Keeps a best move with its exact score and whole line, for `recall` to find from any
    /// position on that line.
    virtual void remember(const RatedMove& /*proof*/) {}
    virtual std::optional<RatedMove> recall() { return std::nullopt; }
};

/// Trees for boards of type `B`, whatever board and evaluator they use inside.
template <class B>
struct TreesFor {
    std::unique_ptr<Trees> trees;
    void (*set_root)(Trees& trees, const B& board) = nullptr;

    /// The trees, with `board` as their root.
    Trees& at(const B& board) const {
        set_root(*trees, board);
        return *trees;
    }
};

} // namespace reversi::inline v1::detail
