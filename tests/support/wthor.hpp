// WTHOR files made up for tests and benchmarks, since the library does not write them.
#pragma once

#include <reversi/rules.hpp>

#include <cstddef>
#include <string>

namespace reversi::test {

/// The header of a file of games from the year 2024.
inline std::string wthor_header(std::size_t games, int side = 8) {
    std::string bytes{20, 25, 1, 31};
    for (int i = 0; i < 4; ++i)
        bytes.push_back(static_cast<char>(games >> (8 * i) & 0xff));
    return bytes.append(
        {0, 0, static_cast<char>(2024 % 256), 2024 / 256, static_cast<char>(side), 0, 24, 0});
}

/// A game in tournament 1, between players 1 and 2.
template <class B>
std::string wthor_game(const Game<B>& game) {
    const Size size = game.board().size();
    const int score = (size.area() + margin(game.board(), Color::black, Scoring::tournament)) / 2;
    std::string bytes{1, 0, 1, 0, 2, 0, static_cast<char>(score), 30};
    for (const Move move : game.moves()) {
        if (!move.is_pass())
            bytes.push_back(static_cast<char>((size.width + 2) * (move.square().row() + 1) +
                                              move.square().column() + 1));
    }
    bytes.resize(static_cast<std::size_t>(size.area()) + 4);
    return bytes;
}

} // namespace reversi::test
