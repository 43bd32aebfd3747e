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
