// Checks that the tests of `Mcts` share.
#pragma once

#include <doctest/doctest.h>
#include <reversi/search/mcts.hpp>

#include <algorithm>
#include <cstdint>
#include <string>

#include "searching.hpp"

namespace reversi::test {

/// All of a result but its time.
inline std::string mcts_summary(const SearchResult& result) {
    std::string text = to_string(result.move.value_or(Square{-1, -1}));
    text.append(" ").append(std::to_string(result.depth));
    text.append(" ").append(std::to_string(result.nodes));
    for (const RatedMove& rated : result.moves) {
        text.append("; ").append(std::to_string(rated.visits));
        text.append(" ").append(to_string(rated.score));
        for (const Move move : rated.line)
            text.append(" ").append(to_string(move));
    }
    return text;
}

inline std::uint64_t total_visits(const SearchResult& result) {
    std::uint64_t visits = 0;
    for (const RatedMove& rated : result.moves)
        visits += rated.visits;
    return visits;
}

inline Score proof_of(int margin) {
    return margin > 0 ? Score::win() : margin < 0 ? Score::loss() : Score::draw();
}

/// The moves are in order, and every line can be played.
template <class B>
void check_mcts_result(const B& board, const SearchResult& result) {
    REQUIRE(!result.moves.empty());
    CHECK(result.move == result.moves[0].move);
    CHECK(result.score == result.moves[0].score);
    CHECK(result.line == result.moves[0].line);
    CHECK(std::is_sorted(result.moves.begin(), result.moves.end(),
                         [](const RatedMove& a, const RatedMove& b) { return a.score > b.score; }));
    for (const RatedMove& rated : result.moves) {
        CHECK(rated.line.at(0) == rated.move);
        play_line(board, rated.line);
    }
}

} // namespace reversi::test
