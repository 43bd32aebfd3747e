// Checks and times a move generator of your own for 8x8. Replace the two functions below.
//
// A position is two 64-bit words: the discs of the side to move, and those of the other side. Bit 0
// is a1, bit 7 is h1, and bit 63 is h8.
#include <reversi/reversi.hpp>

#include <bit>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <string>

using Word = std::uint64_t;

namespace yours {

/// The discs that a move on an empty square flips.
Word flips(Word mine, Word theirs, int square) {
    Word flipped = 0;
    for (int direction = 0; direction < 9; ++direction) {
        Word run = 0;
        int column = square % 8;
        int row = square / 8;
        const auto step = [&]() -> Word {
            column += direction % 3 - 1;
            row += direction / 3 - 1;
            return column < 0 || column > 7 || row < 0 || row > 7 ? 0
                                                                  : Word{1} << (8 * row + column);
        };
        Word disc = step();
        for (; (disc & theirs) != 0; disc = step())
            run |= disc;
        flipped |= (disc & mine) != 0 ? run : 0;
    }
    return flipped;
}

/// The squares where the side to move may play.
Word moves(Word mine, Word theirs) {
    Word legal = 0;
    for (Word empty = ~(mine | theirs); empty != 0; empty &= empty - 1) {
        if (flips(mine, theirs, std::countr_zero(empty)) != 0)
            legal |= Word{1} << std::countr_zero(empty);
    }
    return legal;
}

} // namespace yours

namespace {

using reversi::Board;

/// Compares the two generators all through many random games, and prints the first difference.
bool agrees() {
    reversi::Random random{1};
    for (int game = 0; game < 500; ++game) {
        for (Board board; !is_over(board);) {
            const Word mine = board.bits(board.turn())[0];
            const Word theirs = board.bits(opponent(board.turn()))[0];
            const auto is_same = [&](const std::string& what, Word given, Word wanted) {
                if (given != wanted)
                    std::cout << to_diagram(board) << std::hex << "mine 0x" << mine << ", theirs 0x"
                              << theirs << ": " << what << " should be 0x" << wanted << ", not 0x"
                              << given << '\n';
                return given == wanted;
            };
            if (!is_same("the moves", yours::moves(mine, theirs), board.legal_moves().bits()[0]))
                return false;
            for (const reversi::Square square : board.legal_moves()) {
                if (!is_same("the flips of " + to_string(square),
                             yours::flips(mine, theirs, Board::size().index(square)),
                             board.flips(square).bits()[0]))
                    return false;
            }
            board.play_unchecked(must_pass(board) ? reversi::Move::pass()
                                                  : reversi::RandomPolicy{}(board, random));
        }
    }
    return true;
}

/// Counts as `reversi::perft` does: a pass uses a ply, and the last ply is not played.
std::uint64_t your_perft(Word mine, Word theirs, int depth) {
    Word moves = yours::moves(mine, theirs);
    if (depth == 1)
        return moves == 0 ? 1 : static_cast<unsigned>(std::popcount(moves));
    if (moves == 0)
        return your_perft(theirs, mine, depth - 1);
    std::uint64_t leaves = 0;
    for (; moves != 0; moves &= moves - 1) {
        const int square = std::countr_zero(moves);
        const Word flipped = yours::flips(mine, theirs, square);
        leaves += your_perft(theirs ^ flipped, mine | flipped | Word{1} << square, depth - 1);
    }
    return leaves;
}

} // namespace

int main() {
    using Clock = std::chrono::steady_clock;
    if (!agrees())
        return 1;

    // Go deeper until yours takes long enough to time.
    const Board start;
    for (int depth = 7;; ++depth) {
        const Clock::time_point began = Clock::now();
        const std::uint64_t leaves = your_perft(start.bits(reversi::Color::black)[0],
                                                start.bits(reversi::Color::white)[0], depth);
        const Clock::time_point between = Clock::now();
        const std::uint64_t wanted = perft(start, depth);
        const std::chrono::duration<double> our_time = Clock::now() - between;
        const std::chrono::duration<double> your_time = between - began;
        std::cout << "perft " << depth << ": yours " << leaves << " in " << your_time.count()
                  << " s, the library's " << wanted << " in " << our_time.count() << " s\n";
        if (leaves != wanted || your_time.count() > 0.3)
            return leaves == wanted ? 0 : 1;
    }
}
