#include <doctest/doctest.h>
#include <reversi/book.hpp>

#include <chrono>
#include <cstdint>
#include <set>
#include <string>

#include "support/books.hpp"
#include "support/positions.hpp"

using namespace reversi;
using namespace std::chrono_literals;

namespace {

/// The book's moves at the start of a game that the engine plays against itself.
Game<Board> book_play(EngineOptions options) {
    options.book = built_in_book();
    options.memory = 1 << 18;
    Engine<Board> engine{options};
    for (Game<Board> game;;) {
        const SearchResult result = engine.search(game.board(), {.nodes = 100});
        if (!result.from_book)
            return game;
        game.play(result.move.value()).value();
    }
}

} // namespace

TEST_CASE("an engine plays from its book with no search, however it is asked") {
    Engine<Board> engine{{.book = built_in_book()}};
    const Board board = after_unchecked(Board{}, test::at("f5"));
    engine.begin(board);
    for (const SearchResult& result :
         {engine.think(0ms).value(), engine.search(board), engine.search(board, {.depth = 3}),
          engine.search_on_clock(board, {.remaining = 1s})}) {
        CHECK(result.from_book);
        CHECK(result.nodes == 0);
        CHECK(result.reason == StopReason::finished);
        CHECK(result.score == built_in_book().moves(board)[0].score);
        CHECK(result.line.at(0) == result.move);
        CHECK(result.moves.at(0).move == result.move);
    }
}

TEST_CASE("analyses and proofs are searched, and so is everything with no book") {
    Engine<Board> engine{{.book = built_in_book()}};
    CHECK(!engine.analyze(Board{}, {.depth = 2}).from_book);
    CHECK(!engine.solve(Board{}, {.nodes = 100}).from_book);
    engine.set_book({}).value();
    CHECK(!engine.search(Board{}, {.depth = 2}).from_book);
    engine.set_book(built_in_book()).value();
    CHECK(engine.search(Board{}, {.depth = 2}).from_book);
}

TEST_CASE("a weak opponent knows no openings, and a stronger one more and more") {
    for (const Level level : {Level::easy, Level::medium, Level::hard})
        CHECK(book_play({.level = level}).ply() == 0);
    CHECK(book_play({.strength = 0}).ply() == 0);
    CHECK(book_play({.strength = 70}).ply() == 0);
    CHECK(book_play({.strength = 71}).ply() == 1);
    CHECK(book_play({.strength = 75}).ply() == 5);
    CHECK(book_play({.strength = 100}).ply() > 8);
    CHECK(book_play({.level = Level::expert}) == book_play({.strength = 100}));
}

TEST_CASE("variety gives more lines through the book") {
    const auto lines = [](int variety) {
        std::set<std::string> all;
        for (std::uint64_t seed = 0; seed < 60; ++seed)
            all.insert(to_transcript(book_play({.seed = seed, .variety = variety})));
        return all.size();
    };
    CHECK(lines(400) > lines(0));
}

TEST_CASE("a book that does not fit is refused, and never played from") {
    Engine<BitBoard<6>> on_six{{.book = built_in_book()}};
    CHECK(!on_six.search({}, {.depth = 1}).from_book);
    CHECK(on_six.set_book(built_in_book()).error().code() == ErrorCode::bad_size);

    const DynamicBoard start = test::start_of({4, 4});
    const Book by_discs = test::quick_book(3, start, {.limits = {.depth = 12}});
    Engine<DynamicBoard> engine;
    CHECK(!engine.set_book(by_discs));
    engine.prepare({4, 4}).value();
    CHECK(engine.set_book(by_discs));
    CHECK(!engine.set_book(built_in_book()));
    CHECK(engine.search(start).from_book);

    Engine<DynamicBoard> in_tournament{{.scoring = Scoring::tournament, .book = by_discs}};
    CHECK(!in_tournament.search(start).from_book);
    CHECK(in_tournament.set_book(by_discs).error().code() == ErrorCode::unsupported);
}
