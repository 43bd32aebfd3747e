#include <reversi/engine.hpp>

int main() {
    const reversi::DynamicBoard board;
    reversi::Engine<reversi::DynamicBoard> searcher;
    const reversi::SearchResult result = searcher.search(board, {.depth = 4});
    return result.move && validate(board, *result.move) ? 0 : 1;
}
