// Sizes and positions that put the rules to the test.
#pragma once

#include <reversi/kernels/isa.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "games.hpp"

namespace reversi::test {

/// Calls `check` with a `BitBoard` of each size: all 49 in a full run, and otherwise a part of a
/// word, a full word, a word with the longest rows, and two and four words.
template <class Check>
void for_each_size(Check check) {
#ifdef REVERSI_TEST_FULL
    [&]<int... Number>(std::integer_sequence<int, Number...>) {
        (check(BitBoard<4 + Number % 7 * 2, 4 + Number / 7 * 2>{}), ...);
    }
    (std::make_integer_sequence<int, 49>{});
#else
    check(BitBoard<4, 6>{});
    check(BitBoard<8>{});
    check(BitBoard<16, 4>{});
    check(BitBoard<10>{});
    check(BitBoard<16>{});
#endif
}

/// Calls `check` once under each instruction set that this CPU has.
template <class Check>
void for_each_isa(Check check) {
    for (const Isa isa : {Isa::portable, Isa::avx2, Isa::avx512}) {
        cap_isa(isa);
        if (active_isa() == isa)
            check(isa);
    }
}

inline DynamicBoard start_of(Size size, Start start = Start::fixed) {
    return DynamicBoard::create(size, start).value();
}

/// Discs strewn at random, in shares that vary with the seed.
inline DynamicBoard strewn_position(Size size, std::uint64_t seed) {
    Random random{seed};
    DynamicBoard board = start_of(size, Start::open);
    const int filled = 30 + random.below(70);
    const int black = 5 + random.below(90);
    for (int index = 0; index < size.area(); ++index) {
        if (random.below(100) < filled)
            board.set(size.square(index), random.below(100) < black ? Color::black : Color::white);
    }
    board.set_turn(seed % 2 == 0 ? Color::black : Color::white);
    return board;
}

/// One empty square, and white from there to the far edges, which are black. The move there
/// traps the longest runs that a board has.
inline DynamicBoard walled_position(Size size, Square hole) {
    DynamicBoard board = start_of(size);
    for (int index = 0; index < size.area(); ++index) {
        const Square square = size.square(index);
        const bool is_far =
            (square.column() % (size.width - 1) == 0 && square.column() != hole.column()) ||
            (square.row() % (size.height - 1) == 0 && square.row() != hole.row());
        board.set(square, is_far ? Color::black : Color::white);
    }
    board.set(hole, std::nullopt);
    return board;
}

/// A game from each start, set-up positions, and the longest runs from each corner and edge.
inline std::vector<DynamicBoard> varied_positions(Size size) {
    std::vector<DynamicBoard> boards;
    for (const Start start : {Start::fixed, Start::open}) {
        const Game game = random_game(start_of(size, start), 1);
        for (int ply = 0; ply < game.ply(); ply += ply < 6 ? 1 : 1 + size.area() / 32)
            boards.push_back(game.board(ply));
        boards.push_back(game.board());
    }
    for (std::uint64_t seed = 0; seed < 24; ++seed)
        boards.push_back(strewn_position(size, seed));
    for (const int column : {0, 1, size.width - 1}) {
        for (const int row : {0, 1, size.height - 1})
            boards.push_back(walled_position(size, {column, row}));
    }
    return boards;
}

template <class B>
std::vector<B> varied_boards() {
    std::vector<B> boards;
    for (const DynamicBoard& board : varied_positions(B::size()))
        boards.push_back(board_cast<B>(board).value());
    return boards;
}

template <class Set>
std::vector<Square> listed(const Set& set) {
    return {set.begin(), set.end()};
}

} // namespace reversi::test
