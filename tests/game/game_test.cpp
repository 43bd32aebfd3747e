#include <doctest/doctest.h>
#include <reversi/rules.hpp>

#include <string>
#include <vector>

#include "support/minimal_board.hpp"
#include "support/positions.hpp"

using namespace reversi;
using test::at;

namespace {

/// White's c1 then leaves black with only a pass.
Game<Board> game_before_a_pass(Passes passes) {
    return parse_game<Board>("d3c3b3b2f5a3a1", {.passes = passes}).value();
}

} // namespace

TEST_CASE("undo and redo walk the history") {
    Game<Board> game;
    CHECK(!game.last_move());
    CHECK(!game.last_square());
    CHECK(!game.undo());
    CHECK(!game.redo());

    CHECK(game.play(at("f5"))->ply == 0);
    CHECK(game.last_move() == Move{at("f5")});
    CHECK(game.undo());
    CHECK(game.board() == Board{});
    CHECK(game.board().turn() == Color::black);
    CHECK(game.moves().empty());
    CHECK(game.undone_moves().size() == 1);

    CHECK(game.redo());
    CHECK(game.ply() == 1);
    CHECK(game.board() == after_unchecked(Board{}, at("f5")));
    CHECK(game.board(0) == Board{});
}

TEST_CASE("a new move forgets the undone ones, and an illegal one changes nothing") {
    Game<Board> game = parse_game<Board>("f5d6c3").value();
    game.undo();
    game.undo();
    const Game<Board> before = game;
    CHECK(game.play(at("a1")).error().code() == ErrorCode::flips_nothing);
    CHECK(game == before);
    CHECK(game.play(at("f6")));
    CHECK(!game.redo());
    CHECK(game == parse_game<Board>("f5f6").value());
}

TEST_CASE("a forced pass is made by the game, or left to the caller") {
    Game<Board> automatic = game_before_a_pass(Passes::automatic);
    const Played played = automatic.play(at("c1")).value();
    CHECK(played.forced_pass);
    CHECK(played.ply == 7);
    CHECK(automatic.board().turn() == Color::white);
    CHECK(automatic.last_move() == Move::pass());
    CHECK(automatic.last_square() == at("c1"));
    CHECK(automatic.flipped(8).empty());

    Game<Board> manual = game_before_a_pass(Passes::manual);
    CHECK(manual.play(at("c1"))->forced_pass);
    CHECK(must_pass(manual.board()));
    Game<Board> switched = manual;
    switched.set_passes(Passes::automatic);
    CHECK(switched == automatic);
    CHECK(!manual.play(Move::pass())->forced_pass);
    CHECK(manual.board() == automatic.board());
}

TEST_CASE("redo does not end on a pass that an automatic game has left unmade") {
    Game<Board> game = game_before_a_pass(Passes::manual);
    REQUIRE(game.play(at("c1")));
    game.undo();
    game.set_passes(Passes::automatic);
    CHECK(game.ply() == 7);
    while (game.redo()) {
    }
    CHECK(game.last_move() == Move::pass());
    CHECK(parse_game<Board>(to_string(game)).value() == game);
}

TEST_CASE("a pass that is due at the start is made, and the end of the game is not one") {
    const Board stuck = parse_board<Board>(test::black_is_stuck).value();
    CHECK(Game{stuck}.board().turn() == Color::white);
    CHECK(Game{stuck, Passes::manual}.board() == stuck);

    Game<Board> game = parse_game<Board>(test::wipe_out).value();
    game.undo();
    CHECK(!game.play(at("c5"))->forced_pass);
    CHECK(game.ply() == 9);
    CHECK(game.play(Move::pass()).error().code() == ErrorCode::game_over);
}

TEST_CASE("undoing for a color goes back to its last real choice") {
    Game<Board> game = game_before_a_pass(Passes::automatic);
    REQUIRE(game.play(at("c1")));
    REQUIRE(game.play(*game.board().legal_moves().begin()));
    CHECK(game.undo(Color::black));
    CHECK(game.ply() == 6);

    int passes = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        for (const Color color : {Color::black, Color::white}) {
            Game small = test::random_game(test::start_of({4, 4}), seed);
            for (const Move move : small.moves())
                passes += move.is_pass() ? 1 : 0;
            while (small.undo(color)) {
                CHECK(small.board().turn() == color);
                CHECK(!small.board().legal_moves().empty());
            }
            CHECK(small.ply() == (color == Color::black ? 0 : 1));
        }
    }
    CHECK(passes > 0);
}

TEST_CASE("flipped discs come by direction, clockwise from straight up and nearest first") {
    Game game{parse_board<DynamicBoard>("---X--"
                                        "---O--"
                                        "---O--"
                                        "XOO-OX"
                                        "--O-O-"
                                        "-X---- X")
                  .value()};
    REQUIRE(game.play(at("d4")));
    const std::vector<std::vector<Square>> expected{
        {at("d3"), at("d2")}, {at("e4")}, {at("c5")}, {at("c4"), at("b4")}};
    CHECK(game.flipped(0) == expected);
}

TEST_CASE("a game on a user's board reports the flips that were made") {
    const auto game = test::random_game(test::MinimalBoard{Board{Start::open}}, 6);
    Board board{Start::open};
    for (int ply = 0; ply < game.ply(); ++ply) {
        SquareSet<8> flipped;
        for (const std::vector<Square>& run : game.flipped(ply)) {
            for (const Square square : run)
                flipped.insert(square);
        }
        const Move move = game.moves()[static_cast<std::size_t>(ply)];
        CHECK(flipped == (move.is_pass() ? SquareSet<8>{} : board.flips(move.square())));
        board.play_unchecked(move);
    }
}
