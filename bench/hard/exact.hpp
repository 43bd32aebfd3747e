#pragma once

#include <reversi/engine.hpp>

namespace hard {

inline constexpr reversi::Scoring scoring = reversi::Scoring::tournament;

inline reversi::Engine<reversi::Board> make_solver() {
    return reversi::Engine<reversi::Board>{{.scoring = scoring, .memory = 512 << 20}};
}

/// The final margin of the side that makes a move, if perfect play follows.
inline int margin_after(reversi::Engine<reversi::Board>& solver, const reversi::Board& board,
                        reversi::Move move) {
    return -solver.solve(after_unchecked(board, move)).score.exact_margin().value();
}

} // namespace hard
