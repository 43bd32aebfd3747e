#pragma once

#include <algorithm>

#include "../../value.hpp"

namespace reversi::inline v1::detail {

inline constexpr int no_move = -1;

/// What a transposition table knows of a position, for the side to move.
template <class Value>
struct TableEntry {
    Value lower = -infinite<Value>;
    Value upper = infinite<Value>;
    /// It reaches `lower`. With no lower bound it is only worth trying first.
    int move = no_move;

    /// What a search with this window has shown by returning `value`.
    static TableEntry from(Value value, int best_move, Value alpha, Value beta) noexcept {
        return {value > alpha ? value : -infinite<Value>, value < beta ? value : infinite<Value>,
                best_move};
    }

    /// Whether the bounds answer a search with this window.
    [[nodiscard]] bool settles(Value alpha, Value beta) const noexcept {
        return lower >= beta || upper <= alpha || lower == upper;
    }

    /// Precondition: `settles`.
    [[nodiscard]] Value answer(Value beta) const noexcept { return lower >= beta ? lower : upper; }

    /// Adds what is still of use in an older entry for the position.
    REVERSI_INLINE void merge(const TableEntry& old, bool is_same_search) noexcept {
        // When every move fails low, none has been shown to be best.
        if (lower == -infinite<Value>)
            move = old.move;
        // Selective searches can contradict each other. The newer one stands.
        if (is_same_search && old.lower <= upper && old.upper >= lower) {
            move = old.lower > lower ? old.move : move;
            lower = (std::max)(lower, old.lower);
            upper = (std::min)(upper, old.upper);
        }
    }
};

} // namespace reversi::inline v1::detail
