// Checks that serve every searcher.
#pragma once

#include <doctest/doctest.h>
#include <reversi/reversi.hpp>

#include <algorithm>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "support/positions.hpp"

namespace reversi::test {

/// Arbitrary but repeatable scores, the same on every type of board. A search that skips or
/// misplaces anything cannot agree with negamax by luck.
struct NoiseEvaluator {
    template <class B>
    Score operator()(const B& board) const {
        const Size size = board.size();
        std::uint64_t key = board.turn() == Color::black ? 1 : 2;
        for (int index = 0; index < size.area(); ++index) {
            const auto disc = board.at(size.square(index));
            key = key * 1'000'003 + (disc ? 1 + static_cast<std::uint64_t>(*disc) : 0);
        }
        return Score::hundredths(Random{key}.below(4001) - 2000);
    }
};

/// `for_each_isa`, for a check that need not know which it is.
template <class Check>
void on_every_isa(Check check) {
    for_each_isa([&](Isa /*isa*/) { check(); });
}

template <class B>
B play_line(B board, const std::vector<Move>& line) {
    for (const Move move : line) {
        REQUIRE(validate(board, move).has_value());
        board.play_unchecked(move);
    }
    return board;
}

/// The move and every line are legal, and the rated moves are in order.
template <class B>
void require_sound(const B& board, const SearchResult& result) {
    REQUIRE(result.move.has_value() == !is_over(board));
    REQUIRE(result.reason != StopReason::running);
    if (!result.move)
        return;
    REQUIRE(!result.line.empty());
    REQUIRE(result.line.front() == *result.move);
    play_line(board, result.line);
    for (std::size_t i = 0; i < result.moves.size(); ++i) {
        REQUIRE(result.moves[i].line.front() == result.moves[i].move);
        play_line(board, result.moves[i].line);
        REQUIRE((i == 0 || result.moves[i - 1].score >= result.moves[i].score));
    }
}

/// An exact result's line ends the game with its margin.
template <class B>
void require_exact(const B& board, const SearchResult& result, int wanted, Scoring scoring) {
    INFO(to_string(board));
    REQUIRE(result.score.exact_margin() == wanted);
    const B last = play_line(board, result.line);
    REQUIRE(is_over(last));
    REQUIRE(margin(last, board.turn(), scoring) == wanted);
}

/// The searcher contract, as far as it is the same for all that search by depth.
inline void check_contract(AnySearcher<Board> searcher) {
    using namespace std::chrono_literals;
    const Board middle = random_position(Board{}, 40, 1);
    const auto search = [&](const Board& board, const Limits& limits) {
        SearchResult result = searcher.search(board, limits);
        require_sound(board, result);
        return result;
    };

    const SearchResult first = search(middle, {.depth = 4});
    CHECK(first.depth == 4);
    CHECK(first.reason == StopReason::depth);
    CHECK(first.score.kind() == Score::Kind::estimate);
    const SearchResult counted = search(middle, {.nodes = 5000});
    CHECK(counted.reason == StopReason::nodes);
    CHECK(counted.nodes >= 5000);
    CHECK(counted.nodes <= 5010);
    CHECK(search(middle, {.time = 2ms}).reason == StopReason::time);

    searcher.reset();
    const SearchResult again = search(middle, {.depth = 4});
    CHECK(again.nodes == first.nodes);
    CHECK(again.line == first.line);

    // The least, and the most, that can be asked.
    CHECK(search(middle, {.stop = [] { return true; }}).reason == StopReason::stopped);
    for (const int least : {0, -1, std::numeric_limits<int>::min()}) {
        CHECK(search(middle, {.depth = least}).depth == 1);
        CHECK(search(middle, {.nodes = least}).depth == 1);
        CHECK(search(middle, {.time = std::chrono::nanoseconds{least}}).depth == 1);
    }
    const Limits huge{.depth = std::numeric_limits<int>::max(),
                      .nodes = std::numeric_limits<std::int64_t>::max(),
                      .time = std::chrono::nanoseconds::max()};
    CHECK(search(random_position(Board{}, 6, 2), huge).reason == StopReason::finished);

    std::vector<int> depths;
    search(middle, {.depth = 3, .progress = [&](const SearchResult& result) {
                        CHECK(result.reason == StopReason::running);
                        depths.push_back(result.depth);
                    }});
    CHECK(depths == std::vector{1, 2, 3});

    const Board stuck = parse_board<Board>(black_is_stuck).value();
    CHECK(search(stuck, {.depth = 2}).move == Move::pass());
    CHECK(search(stuck, {.nodes = 0}).move == Move::pass());

    Game<Board> game = parse_game<Board>(wipe_out).value();
    CHECK(search(game.board(), {}).score.is_loss());
    game.undo();
    for (const int depth : {1, 4}) {
        const SearchResult kill = search(game.board(), {.depth = depth});
        CHECK(kill.score.is_win());
        CHECK(is_over(after_unchecked(game.board(), kill.line.front())));
    }

    const Board crowded = parse_board<Board>(thirty_three_moves).value();
    int polls = 0;
    for (const Limits& limits : {Limits{.depth = 2}, Limits{.nodes = 0},
                                 Limits{.depth = 30, .stop = [&] { return ++polls > 200; }}}) {
        const SearchResult all = searcher.analyze(crowded, limits);
        require_sound(crowded, all);
        CHECK(all.moves.size() == 33);
    }
    CHECK(searcher.analyze(crowded, {.depth = 2}, 3).moves.size() == 3);
    CHECK(searcher.analyze(crowded, {.depth = 2}, -3).moves.size() == 1);
}

} // namespace reversi::test
