#include <reversi/reversi.hpp>

#include <iostream>

int main() {
    const reversi::Board board;
    reversi::AlphaBeta<reversi::Board> searcher;
    const reversi::SearchResult result = searcher.search(board, {.depth = 4});
    if (!result.move || !validate(board, *result.move))
        return 1;
    std::cout << "reversi " << reversi::version << " plays " << to_string(*result.move) << '\n';
}
