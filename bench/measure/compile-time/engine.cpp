#include <reversi/engine.hpp>

int main() {
    const reversi::Board board;
    reversi::Engine<reversi::Board> searcher;
    const reversi::SearchResult result = searcher.search(board, {.depth = 4});
    return result.move && validate(board, *result.move) ? 0 : 1;
}
