#include <doctest/doctest.h>
#include <reversi/openings.hpp>

#include <cstddef>
#include <utility>
#include <vector>

#include "support/books.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

bool holds(const Book& book, const DynamicBoard& board) {
    return !book.moves(board).empty();
}

bool holds_all_of(const Book& book, const Book& part) {
    bool holds_all = true;
    for (const DynamicBoard& board : test::walk(part))
        holds_all = holds_all && holds(book, board);
    return holds_all;
}

Book merged(const std::vector<Book>& books) {
    return merge_books(books).value();
}

} // namespace

TEST_CASE("a book grows to the size asked for, and rates a way out of every position") {
    const Book book = test::quick_book(200);
    CHECK(book.position_count() == 200);
    const std::vector<DynamicBoard> boards = test::walk(book);
    CHECK(boards.size() >= 200);
    for (const DynamicBoard& board : boards) {
        const std::vector<RatedMove> moves = book.moves(board);
        bool has_way_out = static_cast<int>(moves.size()) == board.legal_moves().size();
        for (const RatedMove& rated : moves)
            has_way_out =
                has_way_out || !holds(book, Game{after_unchecked(board, rated.move)}.board());
        CHECK(has_way_out);
    }
    CHECK(test::quick_book(200).bytes() == book.bytes());
}

TEST_CASE("a book follows good play further than bad") {
    const Book book = test::quick_book(300, {}, {.limits = {.depth = 6}});
    const std::vector<RatedMove> replies = book.moves(parse_game<Board>("f5").value().board());
    CHECK(replies.front().line.size() >= 8);
    CHECK(replies.front().line.size() > replies.back().line.size());
}

TEST_CASE("a whole book has the values of perfect play, through passes and by either scoring") {
    for (const Scoring scoring : {Scoring::discs, Scoring::tournament}) {
        const DynamicBoard start = test::random_position(test::start_of({4, 4}), 8, 3);
        const Book book = test::quick_book(1'000'000, start, {.scoring = scoring});
        CHECK(book.scoring() == scoring);
        Engine<DynamicBoard> solver{{.scoring = scoring}};
        for (const DynamicBoard& board : test::walk(book, start)) {
            const std::vector<RatedMove> moves = book.moves(board);
            CHECK(static_cast<int>(moves.size()) == board.legal_moves().size());
            CHECK(moves[0].score.in_hundredths() == solver.solve(board).score.in_hundredths());
        }
    }
}

TEST_CASE("a proof short of the end goes into a book with its margin") {
    const DynamicBoard start = test::start_of({4, 4});
    const Book book = test::quick_book(1, start, {.limits = {.depth = 11}});
    CHECK(book.moves(start).at(0).score == Score::discs(-8));
    CHECK(book.scoring() == Scoring::discs);

    const DynamicBoard before_wipe_out =
        parse_game<DynamicBoard>("e6f4e3f6g5d6e7f5").value().board();
    for (const auto& [scoring, discs] :
         {std::pair{Scoring::discs, 13}, {Scoring::tournament, 64}}) {
        const Book won =
            test::quick_book(1, before_wipe_out, {.limits = {.depth = 1}, .scoring = scoring});
        CHECK(won.moves(before_wipe_out).at(0).score == Score::discs(discs));
    }
}

TEST_CASE("a book grows from the open start, and stays empty for a finished game") {
    const DynamicBoard open = test::start_of({6, 6}, Start::open);
    CHECK(test::walk(test::quick_book(30, open), open).size() >= 30);
    const DynamicBoard over = parse_game<DynamicBoard>(test::wipe_out).value().board();
    CHECK(Book::load(test::quick_book(5, over).bytes())->position_count() == 0);
}

TEST_CASE("a stopped build keeps all that it has, and another goes on from it") {
    int stages = 0;
    test::Builder stopped =
        test::quick_builder({}, {.limits = {.stop = [&] { return stages > 200; },
                                            .progress = [&](const SearchResult&) { ++stages; }}});
    const Book part = test::grown(stopped, 150);
    CHECK(part.position_count() > 20);
    CHECK(part.position_count() < 150);

    test::Builder resumed = test::quick_builder();
    resumed.add(part).value();
    CHECK(resumed.book().bytes() == part.bytes());
    const Book whole = test::grown(resumed, 150);
    CHECK(whole.position_count() == 150);
    CHECK(holds_all_of(whole, part));
    CHECK(!resumed.grow(100));
}

TEST_CASE("a stop cuts short the taking in of a large book, and none of it is lost") {
    const Book large = test::quick_book(3000, {}, {.limits = {.depth = 1}});
    test::Builder builder = test::quick_builder({}, {.limits = {.stop = [] { return true; }}});
    builder.add(large).value();
    CHECK(!builder.grow(4000));
    CHECK(builder.position_count() < 1500);
    CHECK(builder.book().bytes() == large.bytes());
}

TEST_CASE("shards grow different lines, and merge into one book") {
    const Book trunk = test::quick_book(100);
    std::vector<Book> parts;
    for (int shard = 1; shard <= 3; ++shard) {
        test::Builder builder = test::quick_builder({}, {.shard = shard, .shards = 3});
        builder.add(trunk).value();
        parts.push_back(test::grown(builder, 500));
        CHECK(parts.back().position_count() == 500);
    }
    const Book whole = merged(parts);
    CHECK(whole.position_count() > 700);
    for (const Book& part : parts)
        CHECK(holds_all_of(whole, part));
    CHECK(test::walk(whole).size() >= whole.position_count());
    CHECK(merged({whole, Book{}, whole}).bytes() == whole.bytes());

    for (const int shard : {0, 4})
        CHECK(test::Builder::create({}, {.shard = shard, .shards = 3}).error().code() ==
              ErrorCode::out_of_range);
}

TEST_CASE("even among many shards, most of a shard's work is its own") {
    std::vector<Book> parts;
    for (const int shard : {1, 2}) {
        test::Builder builder = test::quick_builder({}, {.shard = shard, .shards = 32});
        parts.push_back(test::grown(builder, 6000));
    }
    CHECK(merged(parts).position_count() > 9000);
}

TEST_CASE("in a merge the deeper search counts") {
    const Book shallow = test::quick_book(1, {}, {.limits = {.depth = 1}});
    const Book deep = test::quick_book(1, {}, {.limits = {.depth = 4}});
    REQUIRE(shallow.bytes() != deep.bytes());
    CHECK(merged({shallow, deep}).bytes() == deep.bytes());
    CHECK(merged({deep, shallow}).bytes() == deep.bytes());
}

TEST_CASE("books from different starts merge") {
    const DynamicBoard late = parse_board<DynamicBoard>(test::thirty_three_moves).value();
    const Book whole = merged({test::quick_book(10), test::quick_book(10, late)});
    CHECK(whole.position_count() == 20);
    CHECK(test::walk(whole, late).size() == 10);
}

TEST_CASE("books of another size or scoring are neither merged nor resumed") {
    const DynamicBoard tiny = test::start_of({4, 4});
    const Book by_discs = test::quick_book(2, tiny, {.limits = {.depth = 12}});
    const Book in_tournament =
        test::quick_book(2, tiny, {.limits = {.depth = 12}, .scoring = Scoring::tournament});
    CHECK(merge_books(std::vector{test::quick_book(2), by_discs}).error().code() ==
          ErrorCode::bad_size);
    CHECK(!merge_books(std::vector{by_discs, in_tournament}));
    CHECK(merged({test::quick_book(2, tiny), in_tournament}).scoring() == Scoring::tournament);

    test::Builder builder = test::quick_builder(tiny);
    CHECK(!builder.add(in_tournament));
    CHECK(!builder.add(test::quick_book(2)));
    CHECK(builder.add(Game<DynamicBoard>{}).error().code() == ErrorCode::bad_size);
    CHECK(builder.position_count() == 0);
}

TEST_CASE("games seed a book, the commonest positions first") {
    const Game<DynamicBoard> rare = test::random_game(DynamicBoard{}, 1);
    const Game<DynamicBoard> common = test::random_game(DynamicBoard{}, 2);
    test::Builder builder = test::quick_builder();
    for (const Game<DynamicBoard>& game : {rare, common, common})
        builder.add(game, 12).value();

    const Book first = test::grown(builder, 12);
    CHECK(test::walk(first).size() == 12);
    CHECK(holds(first, common.board(11)));
    CHECK(!holds(first, rare.board(11)));

    const Book later = test::grown(builder, 40);
    CHECK(later.position_count() == 40);
    CHECK(holds(later, rare.board(11)));
    CHECK(!holds(later, common.board(13)));
}
