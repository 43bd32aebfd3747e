#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <chrono>

#include "support/searching.hpp"

using namespace reversi;
using namespace std::chrono_literals;

TEST_CASE("with far more threads than cores, the results are sound and every limit ends a search") {
    const Board board = test::random_position(Board{}, 40, 1);
    for (int kind = 0; kind < 2; ++kind) {
        auto searcher = kind == 0 ? AnySearcher<Board>{Engine<Board>{{.threads = 64}}}
                                  : AnySearcher<Board>{Mcts<Board>{{.threads = 64}}};
        const SearchResult timed = searcher.search(board, {.time = 20ms});
        test::require_sound(board, timed);
        CHECK(timed.reason == StopReason::time);
        int polls = 0;
        const SearchResult stopped =
            searcher.search(board, {.time = 1h, .stop = [&] { return ++polls > 300; }});
        CHECK(stopped.reason == StopReason::stopped);
    }
}

TEST_CASE("a deep search on many threads does not stall") {
    const Board board = parse_game<Board>("f5d6c7g5c6c5f4e3").value().board();
    const auto alone =
        static_cast<std::int64_t>(Engine<Board>{}.search(board, {.depth = 17}).nodes);
    for (const int threads : {8, 16})
        CHECK(Engine<Board>{{.threads = threads}}
                  .search(board, {.depth = 17, .nodes = 30 * alone})
                  .reason == StopReason::depth);
}
