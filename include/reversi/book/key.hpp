// How a position is found under symmetry and transposition.
#pragma once

#include <cstdint>

#include "../board/symmetry.hpp"
#include "../core/random.hpp"

namespace reversi::inline v1::detail {

/// What a position shares with its mirror images, and with the same discs in the other colors.
struct PositionKey {
    /// The least of the images' hashes. It is never stored.
    std::uint64_t hash = 0;
    /// The way to the image that has it.
    Symmetry symmetry = Symmetry::identity;
};

/// `B` is a `DynamicBoard`, here and throughout this folder. The code is in templates so that only
/// a file that loads a book compiles it.
template <class B>
PositionKey key_of(const B& board) {
    const Size size = board.size();
    PositionKey least{~std::uint64_t{0}};
    for (const Symmetry symmetry : symmetries(size)) {
        std::uint64_t hash = 0;
        for (const Color color : {Color::black, Color::white}) {
            for (const Square square : board.discs(color)) {
                const int feature = 2 * size.index(transformed(square, symmetry, size)) +
                                    (color == board.turn() ? 1 : 2);
                hash += split_mix(split_mix_step * static_cast<std::uint64_t>(feature));
            }
        }
        if (hash < least.hash)
            least = {hash, symmetry};
    }
    return least;
}

/// The next position in which there is a choice to make, or the last: a forced pass is made too.
template <class B>
B after_move_and_pass(B board, Square square) {
    board.play_unchecked(square);
    if (must_pass(board))
        board.set_turn(opponent(board.turn()));
    return board;
}

} // namespace reversi::inline v1::detail
