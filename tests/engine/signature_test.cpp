// The search's signature: the results and node counts of a few fixed searches and solves.
//
// A commit that only reshapes the code leaves this file alone. One that changes the search says so,
// and puts here what the failing checks print.
#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <string>

#include "support/data.hpp"
#include "support/games.hpp"

using namespace reversi;

namespace {

template <class Searcher, class B>
std::string signature(Searcher searcher, const B& board, const Limits& limits = {}) {
    const SearchResult result = searcher.search(board, limits);
    return to_string(result.move.value()) + " " + to_string(result.score) + ", depth " +
           std::to_string(result.depth) + ", " + std::to_string(result.nodes) + " nodes";
}

DynamicBoard random_board(Size size, int empties) {
    return test::random_position(DynamicBoard::create(size).value(), empties, 1);
}

} // namespace

TEST_CASE("the signature of midgame searches") {
    const Board board = parse_game<Board>("f5d6c3d3c4f4f6f3e6e7").value().board();
    CHECK(signature(AlphaBeta<Board>{}, board, {.depth = 7}) == "f7 +2.00, depth 7, 40501 nodes");
    CHECK(signature(Engine<Board>{}, board, {.depth = 13}) == "f7 +1.12, depth 13, 34135 nodes");
    CHECK(signature(Engine<Board>{}, board, {.nodes = 100'000}) ==
          "d7 -0.50, depth 14, 100000 nodes");
    CHECK(signature(Engine<Board>{{.level = Level::hard}}, board) ==
          "f7 +0.75, depth 6, 11097 nodes");
    CHECK(signature(Engine<DynamicBoard>{}, random_board({6, 6}, 30), {.depth = 14}) ==
          "d5 +17.50, depth 14, 19428 nodes");
    CHECK(signature(Engine<DynamicBoard>{}, random_board({10, 10}, 60), {.depth = 6}) ==
          "e7 +8.25, depth 6, 1055 nodes");
    CHECK(signature(Engine<DynamicBoard>{}, random_board({12, 10}, 80), {.depth = 4}) ==
          "e7 -2.60, depth 4, 3755 nodes");
}

TEST_CASE("the signature of solves") {
    const Board late = test::obf_rows(test::data_path("end14.obf")).at(0).board;
    const Board deep = test::obf_rows(test::data_path("end20.obf")).at(1).board;
    CHECK(signature(Solver<Board>{}, late) == "b2 -4, depth 14, 38105 nodes");
    CHECK(signature(Solver<Board>{{.proof = Proof::outcome}}, deep) ==
          "h4 loss, depth 20, 319606 nodes");
    CHECK(signature(make_solver<Board>(trained_evaluator()), deep) ==
          "h4 -20, depth 20, 1334674 nodes");
    CHECK(signature(Engine<Board>{}, deep, {.depth = 20}) == "h4 -20, depth 20, 2224244 nodes");
    CHECK(signature(Engine<DynamicBoard>{}, random_board({10, 10}, 15)) ==
          "d7 -44, depth 15, 512414 nodes");
}
