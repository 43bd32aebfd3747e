// Checks and times a move generator of your own for 8x8. Replace the two functions below, and run:
//
//     c++ -std=c++20 -O2 -Iinclude examples/compare_generator.cpp -o compare && ./compare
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

/// Compares the two generators on a position, and prints any difference.
bool agrees_on(const Board& board) {
    const Word mine = board.bits(board.turn())[0];
    const Word theirs = board.bits(opponent(board.turn()))[0];
    const auto is_same = [&](const std::string& what, Word given, Word wanted) {
        if (given != wanted)
            std::cout << to_diagram(board) << std::hex << "mine 0x" << mine << ", theirs 0x"
                      << theirs << ": " << what << " should be 0x" << wanted << ", not 0x" << given
                      << '\n';
        return given == wanted;
    };
    bool agrees = is_same("the moves", yours::moves(mine, theirs), board.legal_moves().bits()[0]);
    for (const reversi::Square square : board.legal_moves())
        agrees = agrees && is_same("the flips of " + to_string(square),
                                   yours::flips(mine, theirs, Board::size().index(square)),
                                   board.flips(square).bits()[0]);
    return agrees;
}

/// The same on every position that a perft to this depth looks at.
bool agrees_below(const Board& board, int depth) {
    if (depth == 0)
        return true;
    bool agrees = agrees_on(board);
    for (const reversi::Square square : board.legal_moves())
        agrees = agrees && agrees_below(after_unchecked(board, square), depth - 1);
    return agrees && (!must_pass(board) ||
                      agrees_below(after_unchecked(board, reversi::Move::pass()), depth - 1));
}

/// The same on discs strewn around a full center. That takes in what games seldom show: every run
/// of every length, full boards, and boards of one color.
bool agrees_on_strewn_discs() {
    reversi::Random random{1};
    const auto strewn = [&](int eighths) {
        Word squares = 0;
        for (int square = 0; square < 64; ++square)
            squares |= Word{random.below(8) < eighths} << square;
        return squares;
    };
    for (int position = 0; position < 50'000; ++position) {
        const Word discs = strewn(random.below(9)) | 0x0000'0018'1800'0000;
        const Word black = discs & strewn(random.below(9));
        if (!agrees_on(Board::from_bits({black}, {discs ^ black}, reversi::Color::black).value()))
            return false;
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

/// The same count with `Board`'s members.
std::uint64_t board_perft(const Board& board, int depth) {
    const auto moves = board.legal_moves();
    if (depth == 1)
        return moves.empty() ? 1 : static_cast<unsigned>(moves.size());
    if (moves.empty())
        return board_perft(after_unchecked(board, reversi::Move::pass()), depth - 1);
    std::uint64_t leaves = 0;
    for (const reversi::Square square : moves)
        leaves += board_perft(after_unchecked(board, square), depth - 1);
    return leaves;
}

struct Timing {
    std::uint64_t leaves = 0;
    double seconds = 0;
};

template <class Count>
Timing timed(const char* name, Count count) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point began = Clock::now();
    const std::uint64_t leaves = count();
    const std::chrono::duration<double> time = Clock::now() - began;
    std::cout << "  " << name << ": " << leaves << " leaves in " << time.count() << " s\n";
    return {.leaves = leaves, .seconds = time.count()};
}

} // namespace

int main() {
    const Board start;
    if (!agrees_below(start, 6) || !agrees_on_strewn_discs())
        return 1;

    // Go deeper until yours takes long enough to time.
    const Word black = start.bits(reversi::Color::black)[0];
    const Word white = start.bits(reversi::Color::white)[0];
    for (int depth = 7;; ++depth) {
        std::cout << "perft " << depth << '\n';
        const Timing own = timed("yours", [&] { return your_perft(black, white, depth); });
        timed("the library's, a board at a time", [&] { return board_perft(start, depth); });
        const Timing bulk = timed("the library's, in bulk", [&] { return perft(start, depth); });
        if (own.leaves != bulk.leaves) {
            agrees_below(start, depth);
            return 1;
        }
        if (own.seconds > 0.3)
            return 0;
    }
}
