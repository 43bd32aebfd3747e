#include <reversi/engine.hpp>

#include <iostream>

template <class B, class Searcher>
bool plays(Searcher searcher, const B& board = {}) {
    const reversi::SearchResult result = searcher.search(board, {.nodes = 1000});
    return result.move && validate(board, *result.move);
}

int main() {
    using namespace reversi;
    const DynamicBoard wide = DynamicBoard::create({12, 12}).value();
    if (!plays<Board>(Engine<Board>{}) || !plays(Engine<DynamicBoard>{}, wide) ||
        !plays<Board>(AlphaBeta<Board>{}) || !plays<Board>(Mcts<Board>{}) ||
        !plays<Board>(make_solver<Board>(trained_evaluator())))
        return 1;
    std::cout << "reversi " << version << " plays with every searcher\n";
}
