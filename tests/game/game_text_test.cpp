#include <doctest/doctest.h>
#include <reversi/rules.hpp>

#include <string>

#include "support/positions.hpp"

using namespace reversi;

TEST_CASE("transcripts and saved games read back on many sizes, from both starts") {
    for (const Size size : {Size{4, 4}, Size{6, 4}, Size{8, 8}, Size{4, 16}, Size{16, 16}}) {
        for (const Start start : {Start::fixed, Start::open}) {
            Game game = test::random_game(test::start_of(size, start), 8);
            CHECK(parse_game<DynamicBoard>(to_transcript(game), {.size = size}).value() == game);
            CHECK(parse_game<DynamicBoard>(to_string(game)).value() == game);
            for (int i = 0; i < 5; ++i)
                game.undo();
            CHECK(parse_game<DynamicBoard>(to_string(game)).value() == game);
        }
    }
}

TEST_CASE("a saved game keeps a set-up start, its passes and every redo point") {
    for (const Passes passes : {Passes::automatic, Passes::manual}) {
        Game game{parse_board<Board>(test::black_is_stuck).value(), passes};
        for (Random random{1}; !is_over(game.board());)
            game.play(test::random_move(game.board(), random)).value();
        do {
            CHECK(parse_game<Board>(to_string(game)).value() == game);
        } while (game.undo());
    }
}

TEST_CASE("the saved form is fixed, and one that is cut short or from the future is refused") {
    const std::string saved = "reversi/1 4x4 -----OX--XO----- X automatic b1 a1 | a2;";
    const Game game = parse_game<DynamicBoard>(saved).value();
    CHECK(to_transcript(game) == "b1a1");
    CHECK(to_string(game) == saved);
    for (std::size_t length = 1; length < saved.size(); ++length)
        CHECK(!parse_game<DynamicBoard>(saved.substr(0, length)));
    CHECK(!parse_game<DynamicBoard>(saved + " b4"));
    CHECK(parse_game<Board>(saved).error().code() == ErrorCode::bad_size);
    CHECK(parse_game<DynamicBoard>("reversi/2 anything").error().code() == ErrorCode::unsupported);
}

TEST_CASE("a transcript may be written in many ways") {
    for (const char* const text :
         {"F5D6C3", "f5 d6 c3\r\n", "f5, d6, c3", "f5-d6-c3", "1. f5 d6 2. c3", "1)F5 2)d6 3)C3",
          "1 f5\n2 d6\n3 c3", "\357\273\277f5\302\240d6\tc3"})
        CHECK(to_transcript(parse_game<Board>(text).value()) == "f5d6c3");
    CHECK(parse_game<Board>(" \n").value() == Game<Board>{});
    CHECK(parse_game<DynamicBoard>("f5")->board().size() == Size{8, 8});
}

TEST_CASE("passes may be written or left out") {
    const Game expected = parse_game<Board>("d3c3b3b2f5a3a1c1e3").value();
    CHECK(expected.ply() == 10);
    CHECK(to_transcript(expected) == "d3c3b3b2f5a3a1c1e3");
    for (const char* const text : {"d3c3b3b2f5a3a1c1pae3", "d3c3b3b2f5a3a1c1--e3"})
        CHECK(parse_game<Board>(text).value() == expected);

    const TranscriptOptions manual{.passes = Passes::manual};
    CHECK(parse_game<Board>("d3c3b3b2f5a3a1c1", manual)->board().turn() == Color::black);
    CHECK(parse_game<Board>("d3c3b3b2f5a3a1c1 pass", manual)->board().turn() == Color::white);
    CHECK(parse_game<Board>(std::string{test::wipe_out} + " pass pass")->ply() == 9);
}

TEST_CASE("a first move in the center means the open start, unless the caller says otherwise") {
    CHECK(parse_game<Board>("d4e4")->board(0) == Board{Start::open});
    CHECK(parse_game<Board>("", {.start = Start::open})->board() == Board{Start::open});
    CHECK(parse_game<Board>("d4", {.start = Start::fixed}).error().code() == ErrorCode::occupied);
}

TEST_CASE("a bad transcript says what and where") {
    const auto check_error = [](const std::string& text, ErrorCode code, TextPosition where) {
        INFO(text);
        const Expected<Game<Board>> game = parse_game<Board>(text);
        REQUIRE(!game);
        CHECK(game.error().code() == code);
        CHECK(game.error().where() == where);
    };
    check_error("f5d6a1", ErrorCode::flips_nothing, {1, 5});
    check_error("f5\r\n  f5", ErrorCode::occupied, {2, 3});
    check_error("f5 i1", ErrorCode::off_board, {1, 4});
    check_error("f5 pass", ErrorCode::cannot_pass, {1, 4});
    check_error("d4 a1", ErrorCode::outside_center, {1, 4});
    check_error(std::string{test::wipe_out} + "a1", ErrorCode::game_over, {1, 19});
    check_error("f5d6c", ErrorCode::bad_text, {1, 5});
    check_error("f5 d6 3", ErrorCode::bad_text, {1, 7});
    check_error(std::string{"f5\0d6", 5}, ErrorCode::bad_text, {1, 3});

    CHECK(parse_game<Board>("f5d6a1").error().cause().starts_with("move 3, a1: "));
    CHECK(parse_game<DynamicBoard>("", {.size = Size{3, 3}}).error().code() == ErrorCode::bad_size);
    CHECK(parse_game<Board>("", {.size = Size{6, 6}}).error().code() == ErrorCode::bad_size);
}
