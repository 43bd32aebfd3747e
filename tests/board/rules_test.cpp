// The rules, on positions whose answers are known.
#include <doctest/doctest.h>
#include <reversi/rules.hpp>

#include <string>
#include <type_traits>
#include <unordered_set>

#include "support/minimal_board.hpp"
#include "support/positions.hpp"

using namespace reversi;
using test::at;

namespace {

template <class B>
constexpr bool plays_at_compile_time() {
    B board;
    const bool refuses = !board.play(Square{0, 0}) && !board.play(Move::pass());
    const bool plays = board.play(*board.legal_moves().begin()).has_value();
    return refuses && plays && margin(board, Color::black) == 3 && !outcome(board) &&
           board.legal_moves().size() == 3 && stable_discs(board, Color::black).empty() &&
           hash_value(board) != hash_value(B{});
}

template <class B>
constexpr bool is_a_value = BoardLike<B>&& std::is_trivially_copyable_v<B>&& std::regular<B>;

std::string names_of(const std::vector<Square>& squares) {
    std::string names;
    for (const Square square : squares)
        names.append(to_string(square));
    return names;
}

template <class B>
ErrorCode refusal(B board, Move move) {
    const B before = board;
    const Expected<void> played = board.play(move);
    REQUIRE(!played);
    CHECK(board == before);
    return played.error().code();
}

} // namespace

static_assert(plays_at_compile_time<Board>() && plays_at_compile_time<BitBoard<10>>());
static_assert(plays_at_compile_time<ArrayBoard<6, 4>>() && plays_at_compile_time<DynamicBoard>());
static_assert(canonical(after_unchecked(BitBoard<4>{}, Square{1, 0})).board ==
              canonical(after_unchecked(BitBoard<4>{}, Square{0, 1})).board);
static_assert(is_a_value<Board> && is_a_value<ArrayBoard<8>> && is_a_value<DynamicBoard>);
static_assert(BoardLike<test::MinimalBoard<Board>> && !BoardLike<int>);
static_assert(sizeof(Board) <= 24);

// A program's own functions may have the names of some in `detail`.
namespace host {

template <class B>
constexpr int can_move(const B& /*board*/) {
    return 2;
}

template <class B>
constexpr int is_opening(const B& /*board*/) {
    return 3;
}

static_assert(can_move(Board{}) == 2 && is_opening(Board{}) == 3);
static_assert(can_move(ArrayBoard<4>{}) == 2 && is_opening(ArrayBoard<4>{}) == 3);
static_assert(can_move(DynamicBoard{}) == 2 && is_opening(DynamicBoard{}) == 3);

} // namespace host

TEST_CASE_TEMPLATE("the rules of the 8x8 game", B, Board, ArrayBoard<8>, DynamicBoard) {
    const auto position = [](std::string_view text) { return parse_board<B>(text).value(); };
    const auto after = [](std::string_view moves) { return parse_game<B>(moves)->board(); };

    SUBCASE("the fixed start") {
        const B board;
        CHECK(board.turn() == Color::black);
        CHECK(names_of(test::listed(board.discs(Color::black))) == "e4d5");
        CHECK(names_of(test::listed(board.discs(Color::white))) == "d4e5");
        CHECK(names_of(test::listed(board.legal_moves())) == "d3c4f5e6");
        CHECK(names_of(test::listed(board.flips(at("f5")))) == "e5");
    }
    SUBCASE("the open start fills the center and flips nothing") {
        B board{Start::open};
        CHECK(empty_count(board) == 64);
        CHECK(!is_over(board));
        CHECK(names_of(test::listed(board.legal_moves())) == "d4e4d5e5");
        REQUIRE(board.play(at("d4")));
        REQUIRE(board.play(at("d5")));
        CHECK(board.flips(at("d6")).empty());
        CHECK(refusal(board, at("d6")) == ErrorCode::outside_center);
        CHECK(refusal(board, Move::pass()) == ErrorCode::cannot_pass);
        REQUIRE(board.play(at("e4")));
        REQUIRE(board.play(at("e5")));
        CHECK(names_of(test::listed(board.legal_moves())) == "c6d6e6f6");
    }
    SUBCASE("flips go all eight ways, and do not chain") {
        B board = position("X--X--X-"
                           "-O-O-O--"
                           "-XOOOOX-"
                           "XOO-OOOX"
                           "--OOO---"
                           "-O-O-O--"
                           "X--X--O-"
                           "-------X X");
        CHECK(board.flips(at("d4")).size() == 18);
        REQUIRE(board.play(at("d4")));
        CHECK(names_of(test::listed(board.discs(Color::white))) == "f3");
    }
    SUBCASE("an illegal move says why") {
        CHECK(refusal(B{}, Square{8, 0}) == ErrorCode::off_board);
        CHECK(refusal(B{}, at("d4")) == ErrorCode::occupied);
        CHECK(refusal(B{}, at("c5")) == ErrorCode::flips_nothing);
        CHECK(refusal(B{}, Move::pass()) == ErrorCode::cannot_pass);
        CHECK(refusal(after(test::wipe_out), at("a1")) == ErrorCode::game_over);
        CHECK(refusal(after(test::wipe_out), Move::pass()) == ErrorCode::game_over);
    }
    SUBCASE("the game goes on when one side is stuck") {
        B board = position(test::black_is_stuck);
        CHECK(must_pass(board));
        CHECK(!is_over(board));
        CHECK(!outcome(board));
        REQUIRE(board.play(Move::pass()));
        CHECK(board.turn() == Color::white);
        CHECK(!board.legal_moves().empty());
    }
    SUBCASE("an early end leaves the empty squares to nobody, or to the winner") {
        const B wiped = after(test::wipe_out);
        CHECK(!must_pass(wiped));
        CHECK(outcome(wiped) == Outcome::black_wins);
        CHECK(margin(wiped, Color::black) == 13);
        CHECK(margin(wiped, Color::black, Scoring::tournament) == 64);
        CHECK(margin(wiped, Color::white, Scoring::tournament) == -64);

        const B both_left = after("f5f4c3e6f7g6g4e8g8g5h5");
        CHECK(is_over(both_left));
        CHECK(disc_count(both_left, Color::black) == 14);
        CHECK(disc_count(both_left, Color::white) == 1);
        CHECK(outcome(position("O" + std::string(63, '-') + "X")) == Outcome::white_wins);
    }
    SUBCASE("equal discs are a draw, whatever is empty") {
        for (const B& board : {position(std::string(32, 'X') + std::string(32, 'O') + "X"),
                               position("X" + std::string(62, '-') + "OO")}) {
            CHECK(outcome(board) == Outcome::draw);
            CHECK(margin(board, Color::white, Scoring::tournament) == 0);
        }
    }
    SUBCASE("there may be more than 32 moves") {
        CHECK(position(test::thirty_three_moves).legal_moves().size() == 33);
    }
    SUBCASE("setting up flips nothing") {
        B board;
        board.set(at("f5"), Color::black);
        board.set(at("d4"), std::nullopt);
        board.set(at("e4"), Color::white);
        board.set_turn(Color::white);
        CHECK(board ==
              position(std::string(24, '-') + "----O------XOX--" + std::string(24, '-') + "O"));
    }
    SUBCASE("the hash goes by position and turn, not by the way there") {
        std::unordered_set<B> seen{after("f5d6c3d3c4"), after("f5d6c4d3c3")};
        CHECK(seen.size() == 1);
        CHECK(hash_value(B{}) != hash_value(after_unchecked(B{}, Move::pass())));
        std::unordered_set<std::uint64_t> hashes;
        const Game game = test::random_game(B{}, 4);
        for (int ply = 0; ply <= game.ply(); ++ply)
            CHECK(hashes.insert(hash_value(game.board(ply))).second);
    }
}

TEST_CASE("raw words go out and come back checked") {
    CHECK(Board{}.bits(Color::black)[0] == 0x0000'0008'1000'0000);
    CHECK(Board{}.bits(Color::white)[0] == 0x0000'0010'0800'0000);
    for (const auto& board : test::varied_boards<BitBoard<10>>())
        CHECK(BitBoard<10>::from_bits(board.bits(Color::black), board.bits(Color::white),
                                      board.turn())
                  .value() == board);
    CHECK(Board::from_bits({3}, {2}, Color::black).error().code() == ErrorCode::bad_position);
    for (const Color turn : {Color::black, Color::white})
        CHECK(BitBoard<4>::from_bits({1}, {1 << 16}, turn).error().code() ==
              ErrorCode::bad_position);
}

TEST_CASE("a size that a board cannot have is an error") {
    for (const Size size : {Size{3, 8}, Size{2, 2}, Size{8, 18}, Size{0, 0}, Size{264, 8}})
        CHECK(DynamicBoard::create(size).error().code() == ErrorCode::bad_size);
    CHECK(board_cast<Board>(test::start_of({8, 6})).error().code() == ErrorCode::bad_size);
    CHECK(test::start_of({6, 4}, Start::open) != test::start_of({4, 6}, Start::open));
}

TEST_CASE("a user's board gets every derived function") {
    for (const Board& board : test::varied_boards<Board>()) {
        const test::MinimalBoard own{board};
        CHECK(board_cast<Board>(own).value() == board);
        CHECK(outcome(own) == outcome(board));
        CHECK(must_pass(own) == must_pass(board));
        CHECK(margin(own, Color::white, Scoring::tournament) ==
              margin(board, Color::white, Scoring::tournament));
        CHECK(validate(own, at("c4")).has_value() == validate(board, at("c4")).has_value());
        CHECK(test::listed(stable_discs(own, Color::black)) ==
              test::listed(stable_discs(board, Color::black)));
        CHECK(to_diagram(own, {.legal_moves = true}) == to_diagram(board, {.legal_moves = true}));
    }
}
