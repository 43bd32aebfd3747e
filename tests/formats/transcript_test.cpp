#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

TEST_CASE("a transcript reads the same however it is typed") {
    for (const std::string_view text : {"f5d6c3d3c4",
                                        "F5D6C3D3C4\r\n",
                                        "  f5 d6\tc3 d3 c4  ",
                                        "f5, d6, c3, d3, c4.",
                                        "F5-D6-C3-D3-C4",
                                        "f5\u2013d6\u00a0c3d3c4",
                                        "1. F5 d6 2. C3 d3 3. C4",
                                        "1.f5 2.d6 3.c3 4.d3 5.c4",
                                        "1. f5 d6\n2. c3 d3\n3. c4\n",
                                        "1 f5 d6\n\n3 c3 d3\n\n5 c4",
                                        "f5\nd6\nc3\nd3\nc4\n",
                                        "f5d6c3\rd3c4\r",
                                        "\ufefff5d6c3d3c4",
                                        "\n\nf5d6c3d3c4\n\n\n",
                                        "Paris 2024, final\n-----------------\nf5d6c3d3c4",
                                        "R2 Ann v Bob\nf5d6c3d3c4",
                                        "2024-01-05\nf5d6c3d3c4\nThanks for the game!",
                                        "Moves: f5d6c3d3c4",
                                        "Did you try `f5d6c3d3c4`?",
                                        "<p>f5d6c3d3c4</p>",
                                        "https://example.org/?moves=f5d6c3d3c4&a=1",
                                        "No. 5\nf5d6c3d3c4\n12/03/24",
                                        "I played f5d6c3d3c4 and lost",
                                        "\"f5d6c3d3c4\"",
                                        "# club night\nf5d6c3d3c4 # tiger",
                                        "f5d6c3d3c4;",
                                        "f5d6c3d3c4\r\n\x1a",
                                        "f5d6c3d3c4\nGame 2\n"}) {
        CAPTURE(text);
        CHECK(record_of(text) == record_of("f5d6c3d3c4"));
    }
    CHECK(plies_of(record_of("f5d6c3d3c4")) == "f5d6c3d3c4");
}

TEST_CASE("a pass may be spelled in any way, or left out") {
    for (const std::string pass : {"", "pa", "PA", "ps", "PS", "pass", " Pass ", " passes ", " p ",
                                   "--", "@@@@", " - ", "\npass\n"}) {
        CAPTURE(pass);
        CHECK(outline_of(before_pass + pass + "e3") == before_pass + "--e3");
        CHECK(outline_of(before_pass + pass) == before_pass + "--");
    }
    CHECK(outline_of(std::string{wipe_out} + " pa pa") == wipe_out);
    CHECK(error_of("f5 pa d6").code() == ErrorCode::cannot_pass);
}

TEST_CASE("lines are games of their own unless they carry a game on") {
    CHECK(outline_of("f5d6c3\nf5f6e6\nd3c3\n") == "f5d6c3 f5f6e6 d3c3");
    CHECK(outline_of("1. f5d6c3\n2. f5f6e6\n") == "f5d6c3 f5f6e6");
    CHECK(outline_of("id,moves\n1,f5d6c3\n2,f5f6e6\n") == "f5d6c3 f5f6e6");
    // "e6f4" is both a game and the next two moves, so the line after it decides.
    CHECK(outline_of("f5f6\ne6f4\n") == "f5f6 e6f4");
    CHECK(outline_of("f5f6\ne6f4\ng5e7\n") == "f5f6e6f4g5e7");
    CHECK(outline_of("1. f5 f6\n2. e6 f4\n") == "f5f6e6f4");
    CHECK(outline_of("1. f5 d6\n2. c3\n\n1. d3 c3\n2. c4") == "f5d6c3 d3c3c4");
    CHECK(outline_of("One\nf5 d6\nc3 d3\nTwo\nf5 f6\n") == "f5d6c3d3 f5f6");
}

TEST_CASE("a transcript may close with its result") {
    CHECK(record_of("f5d6 20-44").result == StatedResult{Outcome::white_wins, -24});
    CHECK(record_of("f5d6\n1-0\n").result == StatedResult{Outcome::black_wins});
    CHECK(record_of(std::string{wipe_out} + "\n64-0").result->margin == 64);
    CHECK(record_of("f5d6 (33-31)").result->margin == 2);
    CHECK(!record_of("f5d6 *").result);
}

TEST_CASE("a bad transcript names the place, the move and the cause, and the next is read") {
    const Error error = error_of("f5d6\n\nf5 d6 a1\n");
    CHECK(error.code() == ErrorCode::flips_nothing);
    CHECK(error.message() == "line 3, column 7: move 3, a1: the move flips nothing");
    CHECK(outline_of("f5d6\nf5f5\na1a2\nd3\n") == "f5d6 !2:3 !3:1 d3");
    CHECK(outline_of("1. f5 d6\n2. c3 h8\n3. c4 f4\n1. d3") == "!2:7 d3");
    CHECK(error_of(std::string{wipe_out} + "a1").code() == ErrorCode::game_over);
    CHECK(error_of("f5j10").code() == ErrorCode::off_board);
}

TEST_CASE("a transcript is never cut short in silence") {
    for (const std::string_view text :
         {"f5d6c", "f5 d6 3", "f5d6 xx c3", "f5d6 oops", "f5 oops", "xf5d6c3", "f5d6paris",
          "?5d6c3", "f5\nd6\ncc", "1. f5 d6\n2. cc d3", "f5 d6\nc3 d3\ncc f4",
          "f5 d6\nc3 d3\nc4 oops", "hello world", "f5d6c3\n\x01\x02\x03\x04", "Game: f5d6 then c3",
          "f5\nf5\nf5\n(;GM[2];B[fe])", "f5\nf5\nf5\n[Event \"a\"]\n1. d3"}) {
        CAPTURE(text);
        CHECK(error_of(text).where().line > 0);
    }
}

TEST_CASE("what is left of a move is reported with its line") {
    for (const std::string last :
         {"3. 4c 4f", "\u04414", "4c", "?4", "4", "3. 4", "4 f4", "then c4"}) {
        CAPTURE(last);
        CHECK(error_of("1. f5 d6\n2. c3 d3\n" + last).where().line == 3);
        CHECK(error_of("f5d6c3d3\n\n" + last + "\nThanks!").where().line == 3);
    }
    CHECK(outline_of("1. f5 d6 2.\nc3 d3 3.\nc4") == "f5d6c3d3c4");
    CHECK(error_of("1. f5 d6 2.\n3 c3").where().line == 2);
    CHECK(mentions(error_of("I opened with f5").cause(), "begin the line with #"));
    CHECK(error_of("[Event \"a\"]\n1. f5 d6\n2. ?3 d3").where().line == 3);
    CHECK(outline_of("1\nf5d6c3\n2\nf5f6\n") == "f5d6c3 f5f6");
}

TEST_CASE("every row of a table is a game, however short") {
    CHECK(outline_of("id,winner,game_moves\n1,1,f5d6c3\n2,-1,f5\n3,1,c4e3\n") == "f5d6c3 f5 c4e3");
    CHECK(outline_of("1;Ann;\"f5d6\";1\n2;Bob;\"f5\";1\n3;Cy;d3;W") == "f5d6 f5 d3");
    CHECK(outline_of("f5d6c3,1,1\nf5,-1,2\nc4e3,1,3") == "f5d6c3 f5 c4e3");
    CHECK(outline_of("1,\u22121,f5\n2,1E+00,d3") == "f5 d3");
    CHECK(outline_of("1,f5d6c3\n2,f5\n3,d3c3") == "f5d6c3 f5 d3c3");
    CHECK(outline_of("1\tAnn\tf5d6\n2\tBob\ta1\n3\tCy\td3") == "f5d6 !2:7 d3");
}

TEST_CASE("a name or a score after the moves is a comment") {
    for (const auto& [tail, comment] : std::vector<std::pair<std::string, std::string>>{
             {"\t| First name", "First name"},
             {" Tiger", "Tiger"},
             {" - no kung", "no kung"},
             {" (X-square)", "X-square"},
             {": \u864e\u5b9a\u77f3", "\u864e\u5b9a\u77f3"},
             {" +2", "+2"},
             {" -1.50", "-1.50"},
             {", -4", "-4"},
             {" 0", "0"},
             {" 12", "12"},
             {" 2.5", "2.5"},
             {"\t4", "4"},
             {" 1-0 on time", "on time"}}) {
        const Record record = record_of("f5d6c3" + tail);
        CHECK(plies_of(record) == "f5d6c3");
        CHECK(record.comment == comment);
    }
    const std::vector<Record> two = read_records("F5f6 | First\nE6f4 | Second").value();
    REQUIRE(two.size() == 2);
    CHECK(two[0].comment == "First");
    CHECK(two[1].comment == "Second");
    CHECK(record_of("1. f5 d6 | Perpendicular\n2. c3 +1").comment == "Perpendicular +1");
    CHECK(error_of("f5d6 | c3").where().line == 1);
}

TEST_CASE("fields go with the game that they stand above or below") {
    const std::string fields =
        "Round: 1\nBlack: Ann\nWhite: Bob\nTournament: Club night\nPlace: here\nYear: 2025\n"
        "Black disks: 22\nWhite disks: 42\nNotes: try f5 f6 next time\n";
    const Record game{.moves = {{at("f5")}, {at("d6")}},
                      .black = "Ann",
                      .white = "Bob",
                      .event = "Club night",
                      .date = "2025",
                      .comment = "try f5 f6 next time",
                      .result = StatedResult{Outcome::white_wins, -20},
                      .tags = {{"Round", "1"}}};
    CHECK(record_of("f5d6\n" + fields) == game);
    CHECK(record_of(fields + "f5d6\n") == game);
    for (const std::string_view text :
         {"f5\nBlack: Ann\nd3\nBlack: Cy", "Black: Ann\nf5\nBlack: Cy\nd3",
          "f5\nBlack: Ann\n\nd3\nBlack: Cy", "Black: Ann\n\nf5\n\nBlack: Cy\n\nd3",
          "Date: today\n\nf5\nBlack: Ann\n\nd3\n\nBlack: Cy"}) {
        CAPTURE(text);
        const std::vector<Record> records = read_records(text).value();
        REQUIRE(records.size() == 2);
        CHECK(records[1].black == "Cy");
        CHECK(records[0].black == "Ann");
    }
}

TEST_CASE("transcripts on other sizes and from other starts") {
    const Game<DynamicBoard> large = random_game(DynamicBoard::create({10, 10}).value(), 3);
    CHECK(to_game<DynamicBoard>(record_of(to_transcript(large), {.size = Size{10, 10}})).value() ==
          large);
    CHECK(record_of("6x4 e3").start.size() == Size{6, 4});
    CHECK(error_of("f5", {.size = Size{3, 7}}).code() == ErrorCode::bad_size);

    CHECK(record_of("d4e4d5e5").start == DynamicBoard{Start::open});
    CHECK(error_of("d4", {.start = Start::fixed}).code() == ErrorCode::occupied);

    for (const std::string between : {" O;", " O; ", " O ", " O\n"}) {
        const Record record = record_of(start_cells + between + "f4 f3");
        CHECK(record.start.turn() == Color::white);
        CHECK(plies_of(record) == "f4f3");
    }
}

TEST_CASE(
    "a transcript is written in lower case without passes, after any start that is not implied") {
    CHECK(written(record_of("D3C3B3B2F5A3A1C1 pass E3"), Format::transcript) ==
          before_pass + "e3\n");
    CHECK(written(record_of("d4e4"), Format::transcript) == "d4e4\n");
    CHECK(written(record_of("4x4 b1"), Format::transcript) == "-----OX--XO----- X;b1\n");
    CHECK(written(Record{}, Format::transcript) == start_cells + " X;\n");
}

TEST_CASE("the saved form of a game is a record") {
    Game<Board> game = parse_game<Board>("f5d6c3").value();
    game.undo();
    const std::string text = to_string(game);
    CHECK(RecordReader{text}.format() == Format::saved);
    CHECK(plies_of(record_of(text)) == "f5d6");
    CHECK(record_of(text).tag("Undone") == "c3");
    CHECK(error_of("reversi/9 8x8").code() == ErrorCode::unsupported);
}

TEST_CASE("squares in full-width characters are squares") {
    CHECK(record_of("e6f6g6d6c6g7g8b6c4h8f7 \uff45\uff13\uff46\uff12\n") ==
          record_of("e6f6g6d6c6g7g8b6c4h8f7e3f2"));
    for (const std::string last : {"\uff43\uff14", "c\uff14", "\uff234"})
        CHECK(outline_of("f5 d6\nc3 d3\n" + last + "\n") == "f5d6c3d3c4");
    CHECK(outline_of("\u68cb\u8b5c: \uff26\uff15\uff24\uff16") == "f5d6");
    CHECK(outline_of("f5d6 | Tiger \uff43\uff13") == "!1:6");
    CHECK(record_of("[Black \"\uff21\uff11\"]\n1. \uff46\uff15").black == "\uff21\uff11");
}

TEST_CASE("a label after the moves is read with or without a sign") {
    for (const std::string moves : {"f5", "f5d6c3", "f5 d6 c3", "d3c3b3b2f5a3"}) {
        for (const std::string label : {"1", "-1", "0", "1.0"}) {
            CHECK(record_of(std::string{moves}.append(" ").append(label)).comment == label);
            CHECK(outline_of(std::string{moves}.append(",").append(label)) == outline_of(moves));
        }
    }
    CHECK(record_of("f5d6 3").comment == "3");
    CHECK(mentions(error_of("f5 d6 3").cause(), "a score with its sign"));
}

TEST_CASE("Logistello's lines are games") {
    const Record record =
        record_of("+f5-f4+f3-d6+c7-g5+h6-d3+d2-g4+g3-c6+c5-e6+f6-h4+e3-g2+g1-f2+h3-f7+h5-h2+e2-h7+"
                  "g8-b7+b6-c2+b8-a7+d1-a8+g6-c3+b4-e1+b1-b5+h1-c4+a6-d7+c8-b3+a2-a3+e8-f8+b2-a4+"
                  "a5-f1+h8-g7+e7-c1-a1-d8: -16 10\n");
    CHECK(discs_of(record) == "24-40");
    CHECK(outline_of("+f5-d6: +00 10\n+d3-c3+c4: -02 10\n") == "f5d6 d3c3c4");
}
