// Each folder here has files that a release's own programs wrote. They stand for what users have,
// so they are never written again, and every later release must open them whole.
//
//   8x8.saved      reversi play --two-players --save
//   6x4.saved      the same with --size 6x4 --start open
//   4x4.games      the trainer's play --games 200 --depth 2 --exact 8 --seed 7, for tests/trainer
//   4x4.weights    fit --iterations 20 on those, then calibrate --games 10 --depth 5 --exact 10
//   4x4.estimates  that release's evaluator, with those weights
//   6x6.book       reversi book build --size 6 --depth 4 --positions 50
//   values.pickle  one of each of Python's values, for examples/python/tests
//   browser.json   the browser game's local storage, for examples/web/tests
#include <doctest/doctest.h>
#include <reversi/book/book.hpp>
#include <reversi/eval/pattern_evaluator.hpp>
#include <reversi/rules.hpp>

#include <fstream>
#include <span>
#include <sstream>
#include <string>

#include "support/data.hpp"

using namespace reversi;

namespace {

std::string stored_path(const std::string& name) {
    return test::data_path("../stored/" + name);
}

std::string stored(const std::string& name) {
    std::ostringstream bytes;
    bytes << std::ifstream{stored_path(name), std::ios::binary}.rdbuf();
    return bytes.str();
}

std::string names_of(std::span<const Move> moves) {
    std::string names;
    for (const Move move : moves)
        names.append(names.empty() ? "" : " ").append(to_string(move));
    return names;
}

PatternEvaluator<4> checked_weights(const std::string& release) {
    const auto evaluator = PatternEvaluator<4>::load(stored(release + "/4x4.weights")).value();
    for (const std::string& line : test::data_lines(stored_path(release + "/4x4.estimates"))) {
        CAPTURE(line);
        const auto gap = line.rfind(' ');
        const auto board = parse_board<BitBoard<4>>(line.substr(0, gap)).value();
        CHECK(evaluator(board).in_hundredths() == std::stoi(line.substr(gap)));
    }
    return evaluator;
}

} // namespace

TEST_CASE("a saved game of 1.0.0 keeps its moves, its pass and its undone move") {
    const auto game = parse_game<Board>(stored("1.0.0/8x8.saved"));
    REQUIRE(game);
    CHECK(game->board(0) == Board{});
    CHECK(game->passes() == Passes::manual);
    CHECK(names_of(game->moves()) == "d3 c3 b3 b2 f5 a3 a1 c1 pass");
    CHECK(names_of(game->undone_moves()) == "e3");
    CHECK(to_string(game->board()) ==
          "X-O------O------OOXX-------XX------XXX-------------------------- O");
}

TEST_CASE("a saved game of 1.0.0 keeps its size and its open start") {
    const auto game = parse_game<DynamicBoard>(stored("1.0.0/6x4.saved"));
    REQUIRE(game);
    CHECK(to_string(game->board(0)) == "6x4 ------------------------ X");
    CHECK(names_of(game->moves()) == "c2 c3 d2 d3 b4");
    CHECK(game->undone_moves().empty());
    CHECK(to_string(game->board()) == "6x4 --------XX----XO---X---- O");
}

TEST_CASE("a weights file of 1.0.0 gives the estimates and spreads that it gave then") {
    const PatternEvaluator<4> evaluator = checked_weights("1.0.0");
    CHECK(evaluator.spread(8, 4, 8) == 391);
    CHECK(evaluator.spread(10, 2, 10) == 395);
    CHECK(evaluator.spread(10, 1, 3) == 263);
    CHECK(evaluator.spread(12, 2, 4) == 264);
}

TEST_CASE("so does a weights file of 1.1.0") {
    const PatternEvaluator<4> evaluator = checked_weights("1.1.0");
    CHECK(evaluator.spread(8, 4, 8) == 8);
    CHECK(evaluator.spread(10, 2, 10) == 31);
}

TEST_CASE("a book of 1.1.0 keeps its positions, values and lines") {
    const Book book = Book::load(stored("1.1.0/6x6.book")).value();
    CHECK(book.position_count() == 50);
    const auto moves = book.moves(parse_game<BitBoard<6>>("e4").value().board());
    REQUIRE(moves.size() == 3);
    CHECK(names_of(moves[0].line) == "c5 b4 e3 c2 f4 d5 c6 f3 b3 f5 d2");
    CHECK(moves[0].score == Score::hundredths(180));
    CHECK(moves[2].score == Score::hundredths(-1630));
}
