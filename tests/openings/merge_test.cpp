#include <doctest/doctest.h>
#include <reversi/book.hpp>
#include <reversi/openings.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "support/books.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

/// What a book says of a position. The depth is 0 if it has none.
struct Verdict {
    int depth = 0;
    std::map<Square, int> values;

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

Verdict verdict_of(const Book& book, const DynamicBoard& board) {
    Verdict verdict{book.choose(board).value_or(SearchResult{}).depth, {}};
    for (const RatedMove& rated : book.moves(board))
        verdict.values[rated.move.square()] = rated.score.expected_hundredths();
    return verdict;
}

struct Part {
    DynamicBoard start;
    Book book;
};

Part random_part(Size size, Random& random) {
    Game game{test::start_of(size)};
    for (int moves = random.below(4); moves > 0; --moves) {
        const auto legal = game.board().legal_moves();
        game.play(*std::next(legal.begin(), random.below(legal.size()))).value();
    }
    const auto positions = 1 + static_cast<std::size_t>(random.below(50));
    return {game.board(),
            test::quick_book(positions, game.board(), {.limits = {.depth = 1 + random.below(6)}})};
}

/// The position has the greatest depth that any part gave it, and all the moves rated at that
/// depth. Each value is from such a search, or else from a next position that looks as far ahead.
void check_no_worse(const Book& whole, const std::vector<Part>& parts, const DynamicBoard& board) {
    const Verdict merged = verdict_of(whole, board);
    std::vector<Verdict> deepest;
    for (const Part& part : parts) {
        const Verdict own = verdict_of(part.book, board);
        CHECK(merged.depth >= own.depth);
        if (own.depth == merged.depth)
            deepest.push_back(own);
    }
    REQUIRE(!deepest.empty());

    for (const Square square : board.legal_moves()) {
        std::optional<int> expected;
        for (const Verdict& own : deepest) {
            if (own.values.contains(square))
                expected = own.values.at(square);
        }
        Game game{board};
        const int sign = game.play(square).value().forced_pass ? 1 : -1;
        if (const auto next = whole.choose(game.board()); next && 1 + next->depth >= merged.depth)
            expected = sign * next->score.expected_hundredths();
        CHECK(merged.values.contains(square) == expected.has_value());
        if (expected)
            CHECK(merged.values.at(square) == *expected);
    }
}

} // namespace

TEST_CASE("a merge never lowers a book's quality") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        const Size size = std::array{Size{4, 4}, Size{6, 4}, Size{6, 6}, Size{8, 8}}[seed % 4];
        std::vector<Part> parts;
        std::vector<Book> books;
        for (int count = 2 + random.below(3); count > 0; --count)
            books.push_back(parts.emplace_back(random_part(size, random)).book);

        const Book whole = merge_books(books).value();
        for (const Part& part : parts) {
            for (const DynamicBoard& board : test::walk(part.book, part.start))
                check_no_worse(whole, parts, board);
        }
        CHECK(merge_books(std::vector{whole}).value().bytes() == whole.bytes());
    }
}

TEST_CASE("a shallow book changes nothing that a deep one says, merged or grown onto it") {
    const Book deep = built_in_book();
    const Book shallow = test::quick_book(2000, {}, {.limits = {.depth = 2}});
    test::Builder builder = test::quick_builder({}, {.limits = {.depth = 2}});
    builder.add(deep).value();
    const std::vector<DynamicBoard> boards = test::walk(deep, {}, 3000);
    for (const Book& whole : {merge_books(std::vector{deep, shallow}).value(),
                              merge_books(std::vector{shallow, deep}).value(),
                              test::grown(builder, deep.position_count() + 500)}) {
        CHECK(whole.position_count() >= deep.position_count() + 500);
        CHECK(std::all_of(boards.begin(), boards.end(), [&](const DynamicBoard& board) {
            return verdict_of(whole, board) == verdict_of(deep, board);
        }));
    }
}

TEST_CASE("a position is searched again as deep as before, so a limit of nodes still widens it") {
    test::Builder builder =
        test::Builder::create({}, {.limits = {.nodes = 1000}, .memory = 1 << 18}).value();
    const DynamicBoard second = after_unchecked(DynamicBoard{}, test::at("f5"));
    const Verdict early = verdict_of(test::grown(builder, 2), second);
    const Verdict late = verdict_of(test::grown(builder, 300), second);
    CHECK(builder.position_count() == 300);
    CHECK(late.depth >= early.depth);
    CHECK(early.values.size() == 2);
    CHECK(late.values.size() == 3);
}
