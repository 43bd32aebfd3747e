#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

#include "../core/move.hpp"
#include "../eval/score.hpp"

namespace reversi::inline v1 {

/// Why a search returned.
enum class StopReason : unsigned char {
    running,  ///< It has not: this is a report of progress.
    finished, ///< There was nothing left to find out, or in play the move was forced.
    depth,    ///< It reached `Limits::depth`.
    nodes,    ///< It spent `Limits::nodes`, or the searcher's default budget.
    time,     ///< Its time was up.
    stopped,  ///< The stop predicate said so.
};

/// One of the moves at the root.
struct RatedMove {
    /// A legal move, or the pass if it is forced.
    Move move = Move::pass();
    /// For the side that plays the move.
    Score score = {};
    /// The expected play, beginning with the move. Passes are written out.
    std::vector<Move> line = {};
    /// From `Mcts` only: the playouts through this move.
    std::uint64_t visits = 0;
    /// From `Mcts` only: how promising its guide found the move, from 0 to 1.
    float prior = 0;
    /// From `Mcts` only: the playouts' mean value, from -1 for a loss to 1 for a win.
    float mean_value = 0;
};

/// What every searcher gives: a move, how good it is, and what finding it took.
struct SearchResult {
    /// A legal move, or the pass if it is forced. None only if the game is over.
    std::optional<Move> move = std::nullopt;
    /// For the side to move. For a finished game, its exact margin.
    Score score = {};
    /// The expected play, beginning with `move`. Passes are written out.
    std::vector<Move> line = {};
    /// How many discs ahead the search looked.
    int depth = 0;
    /// Positions reached by putting down a disc; for `Mcts`, playouts.
    std::uint64_t nodes = 0;
    /// How long the search took.
    std::chrono::nanoseconds time = {};
    /// Why it returned.
    StopReason reason = StopReason::finished;
    /// The moves that were rated, best first: from `analyze` as many as were asked for, and from
    /// the library's `search` at least the best.
    std::vector<RatedMove> moves = {};
    /// The move came from a `Book`, with no search. `depth` is then that of the book's search.
    bool from_book = false;
};

} // namespace reversi::inline v1
