#include <doctest/doctest.h>
#include <reversi/bulk/perft.hpp>

#include <climits>
#include <cstdint>
#include <vector>

#include "support/data.hpp"
#include "support/minimal_board.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

#ifdef REVERSI_TEST_FULL
constexpr std::uint64_t perft_effort = 2;
#else
constexpr std::uint64_t perft_effort = 1;
#endif

template <class B>
void check_perft_rows(Size size, std::uint64_t most_leaves) {
    for (const test::PerftRow& row : test::of_size(test::perft_rows(), size)) {
        // A tree of finished games is long as well as wide.
        if (row.leaves * static_cast<std::uint64_t>(row.depth) > most_leaves * perft_effort * 8)
            continue;
        INFO(to_string(active_isa()), " ", to_string(row.board), " depth ", row.depth);
        CHECK(perft(board_cast<B>(row.board).value(), row.depth) == row.leaves);
    }
}

template <int Width, int Height>
void check_perft_of_size() {
    test::for_each_isa([](Isa /*isa*/) {
        check_perft_rows<BitBoard<Width, Height>>({Width, Height}, 500'000);
    });
    check_perft_rows<ArrayBoard<Width, Height>>({Width, Height}, 10'000);
    check_perft_rows<DynamicBoard>({Width, Height}, 10'000);
}

} // namespace

TEST_CASE("every board type and instruction set matches perft.txt") {
    check_perft_of_size<4, 4>();
    check_perft_of_size<6, 4>();
    check_perft_of_size<6, 6>();
    check_perft_of_size<8, 8>();
    check_perft_of_size<10, 10>();
#ifdef REVERSI_TEST_FULL
    check_perft_of_size<12, 12>();
    check_perft_of_size<16, 16>();
#else
    // Their tuned code is slow to compile.
    check_perft_rows<DynamicBoard>({12, 12}, 10'000);
    check_perft_rows<DynamicBoard>({16, 16}, 10'000);
#endif
}

TEST_CASE("the tuned perft agrees with the plain one through passes, ends and many moves") {
    std::vector<Board> boards{parse_board<Board>(test::black_is_stuck).value(),
                              parse_board<Board>(test::thirty_three_moves).value(),
                              parse_game<Board>(test::wipe_out)->board(7)};
    for (std::uint64_t seed = 0; seed < 8; ++seed)
        boards.push_back(test::random_position(Board{}, 7, seed));
    for (const Board& board : boards) {
        const int depth = empty_count(board) > 7 ? 4 : 9;
        const std::uint64_t expected = perft(test::MinimalBoard{board}, depth);
        test::for_each_isa([&](Isa /*isa*/) { CHECK(perft(board, depth) == expected); });
    }
}

TEST_CASE("slices count as single boards do on every size, through passes, ends and many moves") {
    const auto agree = [](const DynamicBoard& board, int depth) {
        INFO(to_string(board));
        // Three plies at a time never reach the slices.
        const auto plain = [](const auto& self, const DynamicBoard& at, int left) -> std::uint64_t {
            if (left <= 3)
                return perft(at, left);
            std::uint64_t leaves = 0;
            for (const Move move : detail::moves_or_pass(at))
                leaves += self(self, after_unchecked(at, move), left - 1);
            return leaves;
        };
        const std::uint64_t expected = plain(plain, board, depth);
        test::for_each_isa([&](Isa /*isa*/) {
            CHECK(perft(board, depth) == expected);
            if (board.size() == Board::size())
                CHECK(perft(board_cast<Board>(board).value(), depth) == expected);
        });
    };
    static_assert(detail::least_depth_for_slices <= 7);
    for (int width = 4; width <= 16; width += 2) {
        for (int height = 4; height <= 16; height += 2)
            agree(test::random_position(test::start_of({width, height}), 9, 1), 11);
    }
    agree(test::random_position(test::start_of({16, 4}), 56, 1), 7);
    agree(test::random_position(test::start_of({4, 10}), 30, 1), 7);
}

TEST_CASE("a position with more moves than there are buckets is sliced whole") {
    const Board crowded = parse_board<Board>(test::thirty_three_moves).value();
    // The opponent's moves lead to many such positions.
    const Board passed = after_unchecked(crowded, Move::pass());
    detail::SlicedCounter<detail::FixedGeometry<8, 8>, detail::Portable> counter{
        detail::Raw::geometry(passed)};
    counter.add(detail::Raw::mine(passed), detail::Raw::theirs(passed), 5);
    CHECK(counter.finish() == perft(passed, 5));
}

TEST_CASE("perft takes any depth") {
    CHECK(perft(Board{}, 0) == 1);
    CHECK(perft(Board{}, INT_MIN) == 1);
    CHECK(perft(BitBoard<4>{}, INT_MAX) == 60'060);
    CHECK(perft(parse_game<Board>(test::wipe_out)->board(), INT_MAX) == 1);
}

TEST_CASE("perft by first move") {
    const std::vector<MoveLeaves> counts = perft_by_move(Board{}, 6);
    REQUIRE(counts.size() == 4);
    CHECK(counts[0].move == test::at("d3"));
    for (const MoveLeaves& count : counts)
        CHECK(count.leaves == 8'200 / 4);

    const Board stuck = parse_board<Board>(test::black_is_stuck).value();
    REQUIRE(perft_by_move(stuck, 3).size() == 1);
    CHECK(perft_by_move(stuck, 3)[0].move == Move::pass());
    CHECK(perft_by_move(stuck, 3)[0].leaves == perft(stuck, 3));
    CHECK(perft_by_move(Board{}, 0).empty());
    CHECK(perft_by_move(parse_game<Board>(test::wipe_out)->board(), 3).empty());
}

TEST_CASE("perft counts the same on any number of threads") {
    for (const int threads : {-1, 2, 5}) {
        CHECK(perft(Board{}, 8, {.threads = threads}) == 390'216);
        CHECK(perft(BitBoard<4>{}, 20, {.threads = threads}) == 60'060);
        CHECK(perft(Board{Start::open}, 9, {.threads = threads}) == perft(Board{Start::open}, 9));
        CHECK(perft(parse_game<Board>(test::wipe_out)->board(), 30, {.threads = threads}) == 1);
    }
}
