// Uses a generated header, with no path to the library's own.
#ifdef WITH_ENGINE
#include <reversi_engine.hpp>
using Searcher = reversi::Engine<reversi::Board>;
#else
#include <reversi.hpp>
using Searcher = reversi::AlphaBeta<reversi::Board>;
#endif

int main() {
    // Black can take every disc.
    const auto game = reversi::parse_game<reversi::Board>("e6f4e3f6g5d6e7f5").value();
    Searcher searcher;
    const reversi::SearchResult result = searcher.search(game.board(), {.depth = 3});
    const bool wins = result.move && is_over(after_unchecked(game.board(), *result.move));
    return wins && perft(reversi::Board{}, 5) == 1396 ? 0 : 1;
}
