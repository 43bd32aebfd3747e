#include <doctest/doctest.h>
#include <reversi/book.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include "support/books.hpp"
#include "support/minimal_board.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

Board board_after(const char* moves) {
    return parse_game<Board>(moves).value().board();
}

template <class B>
std::map<Square, Score> ratings(const Book& book, const B& board,
                                Symmetry symmetry = Symmetry::identity) {
    std::map<Square, Score> all;
    for (const RatedMove& rated : book.moves(board))
        all[transformed(rated.move.square(), symmetry, board.size())] = rated.score;
    return all;
}

} // namespace

TEST_CASE("no book has no moves, and fits every game") {
    const Book none;
    CHECK(none.position_count() == 0);
    CHECK(none.bytes().empty());
    CHECK(none.moves(Board{}).empty());
    CHECK(!none.choose(Board{}));
    CHECK(none.fits({6, 4}, Scoring::tournament));
}

TEST_CASE("a position is found in every image, and in the other colors") {
    for (const Size size : {Size{8, 8}, Size{6, 4}, Size{16, 16}}) {
        const Book book = test::quick_book(40, test::start_of(size));
        for (const DynamicBoard& board : test::walk(book, test::start_of(size))) {
            for (const Symmetry symmetry : symmetries(size))
                CHECK(ratings(book, transformed(board, symmetry)) ==
                      ratings(book, board, symmetry));

            DynamicBoard negative = board;
            negative.set_turn(opponent(board.turn()));
            for (const Color color : {Color::black, Color::white}) {
                for (const Square square : board.discs(color))
                    negative.set(square, opponent(color));
            }
            CHECK(ratings(book, negative) == ratings(book, board));
        }
    }
}

TEST_CASE("a position is found on every type of board") {
    const Book book = built_in_book();
    const Board tiger = board_after("f5d6c3d3c4");
    REQUIRE(!ratings(book, tiger).empty());
    CHECK(ratings(book, board_cast<ArrayBoard<8>>(tiger).value()) == ratings(book, tiger));
    CHECK(ratings(book, board_cast<DynamicBoard>(tiger).value()) == ratings(book, tiger));
    CHECK(book.moves(test::MinimalBoard{Board{}}).size() == 4);
}

TEST_CASE("other positions are not found") {
    const Book book = built_in_book();
    CHECK(book.moves(BitBoard<6>{}).empty());
    CHECK(book.moves(BitBoard<8, 10>{}).empty());
    CHECK(book.moves(parse_board<Board>(test::thirty_three_moves).value()).empty());
    CHECK(!book.choose(board_after("e6f4e3f6g5d6e7f5c5")));
}

TEST_CASE("a book says why it does not fit") {
    const Expected<void> fit = built_in_book().fits({6, 6}, Scoring::discs);
    REQUIRE(!fit);
    CHECK(fit.error().code() == ErrorCode::bad_size);
    CHECK(fit.error().message() == "the book is for 8x8, not 6x6");

    const Book to_the_end = test::quick_book(3, test::start_of({4, 4}), {.limits = {.depth = 12}});
    CHECK(to_the_end.scoring() == Scoring::discs);
    CHECK(to_the_end.fits({4, 4}, Scoring::discs));
    CHECK(!to_the_end.fits({4, 4}, Scoring::tournament));
}

TEST_CASE("a choice stays within the variety, and the seed decides it") {
    const Book book = built_in_book();
    int varied = 0;
    for (const DynamicBoard& board : test::walk(book, {}, 60)) {
        const std::vector<RatedMove> moves = book.moves(board);
        for (const int variety : {0, 150}) {
            for (std::uint64_t seed = 0; seed < 20; ++seed) {
                const SearchResult chosen = book.choose(board, variety, seed).value();
                const int loss = *moves[0].score.in_hundredths() - *chosen.score.in_hundredths();
                CHECK(loss <= variety);
                CHECK(ratings(book, board).at(chosen.move->square()) == chosen.score);
                CHECK(book.choose(board, variety, seed)->move == chosen.move);
                varied += loss > 0 ? 1 : 0;
            }
        }
    }
    CHECK(varied > 20);
}

TEST_CASE("equal moves all get their turn") {
    std::map<Square, int> counts;
    for (std::uint64_t seed = 0; seed < 200; ++seed)
        ++counts[built_in_book().choose(Board{}, 0, seed)->move->square()];
    REQUIRE(counts.size() == 4);
    for (const auto& count : counts)
        CHECK(count.second > 25);
}

TEST_CASE("a line is legal play, with its passes, to the edge of the book") {
    const DynamicBoard start = test::start_of({4, 4});
    const Book book = test::quick_book(300, start);
    int passes = 0;
    for (const DynamicBoard& board : test::walk(book, start)) {
        for (const RatedMove& rated : book.moves(board)) {
            CHECK(rated.line.at(0) == rated.move);
            DynamicBoard end = board;
            for (const Move move : rated.line)
                REQUIRE(end.play(move));
            CHECK(book.moves(end).empty());
            passes += std::count(rated.line.begin(), rated.line.end(), Move::pass()) > 0 ? 1 : 0;
        }
    }
    CHECK(passes > 0);
}

TEST_CASE("copies of a book outlive it, on any thread") {
    std::vector<Book> copies(4, Book::load(test::quick_book(20).bytes()).value());
    std::vector<std::size_t> counts(copies.size());
    std::vector<std::thread> threads;
    threads.reserve(copies.size());
    for (std::size_t i = 0; i < copies.size(); ++i) {
        threads.emplace_back([&, i] {
            const Book own = copies[i];
            copies[i] = {};
            counts[i] = own.moves(Board{}).size();
        });
    }
    for (std::thread& thread : threads)
        thread.join();
    CHECK(counts == std::vector<std::size_t>(4, 4));
}

TEST_CASE("the built-in book is large, sound, and for either scoring") {
    const Book book = built_in_book();
    CHECK(book.position_count() >= 20'000);
    CHECK(book.bytes().size() * 4 / 3 < 499'000);
    CHECK(book.board_size() == Size{8, 8});
    CHECK(!book.scoring());
    CHECK(test::walk(book, {}, 1000).size() >= 1000);
    // The parallel opening is known to be the worst of the three.
    CHECK(book.moves(board_after("f5")).at(2).move == test::at("f4"));
}
