#include <limits>

#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

TEST_CASE("no format is written with a result that the record does not state") {
    const Record won = record_of("[Result \"1-0\"]\n1. e6 f4 1-0");
    CHECK(mentions(written(won, Format::ggf), "CO[%tag FullResult black wins]TY[8]RE[?]"));
    CHECK(mentions(written(won, Format::sgf), "SZ[8]\nRE[B+]\n;"));
    CHECK(record_of(written(won, Format::ggf)) == won);

    for (const std::string_view text :
         {"[Result \"5-5\"]\nf5d6c3d3c4f4", "f5d6c3d3c4f4 5-5", "f5d6c3d3c4f4\nResult: 5-5",
          "f5d6c3d3c4f4\nBlack disks: 5\nWhite disks: 5"}) {
        const Record record = record_of(text);
        CHECK(record ==
              Record{.moves = record_of("f5d6c3d3c4f4").moves, .tags = {{"ResultText", "5-5"}}});
        CHECK(mentions(written(record, Format::ggf), "RE[?]"));
        CHECK(mentions(written(record, Format::sgf), "RE[5-5]"));
        for (const Format format : {Format::ggf, Format::pgn, Format::sgf})
            CHECK(record_of(written(record, format)) == record);
    }
    const Record resigned = record_of("[Result \"2-8\"]\n[Termination \"resignation\"]\nf5d6");
    CHECK(resigned.result == StatedResult{Outcome::white_wins, -6, Ending::resignation});
    CHECK(record_of(written(resigned, Format::pgn)) == resigned);
}

TEST_CASE("a tag of our own that no longer fits the game is only a tag") {
    for (const Tag& tag : std::vector<Tag>{{"FullResult", "white wins -3"},
                                           {"Placements", "D4 D5 E5 E4"},
                                           {"Placements", "in the hall"},
                                           {"Dealt", "3"}}) {
        CHECK(record_of("[Result \"1-0\"]\n[" + tag.name + " \"" + tag.value + "\"]\nf5 d6") ==
              Record{.moves = {{at("f5")}, {at("d6")}},
                     .result = StatedResult{Outcome::black_wins},
                     .tags = {tag}});
    }
}

TEST_CASE("text that looks like a move, or has a control in it, stays text") {
    const Record record = record_of("[Date \"f5\"]\n[Black \"A\xc2\x9b"
                                    "2Jnn\"]\n1. f5");
    CHECK(record.black == "A 2Jnn");
    CHECK(record_of(written(record, Format::ggf)) == record);
}

TEST_CASE("an unfinished game keeps its winner and its counts") {
    const Record won = record_of("[Result \"0-1\"]\n[Termination \"normal\"]\n1. e6 f4 0-1");
    for (const Format format : {Format::ggf, Format::pgn, Format::sgf})
        CHECK(record_of(written(won, format)).result.value().outcome == Outcome::white_wins);
    for (const std::string counts : {"5-5", "32-32", "10-5"}) {
        for (const std::string& text :
             {"[Result \"" + counts + "\"]\nf5 d6 c3 d3 c4 f4", "f5d6c3d3c4f4 " + counts}) {
            const std::string pgn = written(record_of(text), Format::pgn);
            CHECK(mentions(pgn, "[Result \"" + counts + "\"]\n1. F5"));
            CHECK(pgn.ends_with("\n" + counts + "\n\n"));
        }
    }
    Record changed = record_of("f5d6c3d3c4f4 5-5");
    changed.result = StatedResult{Outcome::black_wins, 2};
    CHECK(mentions(written(changed, Format::pgn), "[Result \"33-31\"]"));
}

TEST_CASE("a tag never takes the place of the game's own") {
    Record record = record_of("f5");
    record.tags = {{"B", "a1"},    {"FEN", "x"}, {"SZ", "4"}, {"TY", "8a"},        {"TY", "8]"},
                   {"RU", "anti"}, {"a]b", "c"}, {"", "d"},   {"Opening", "Tiger"}};
    for (const Format format : {Format::ggf, Format::pgn, Format::sgf})
        CHECK(outline_of(written(record, format)) == "f5");
    CHECK(record_of(written(record, Format::pgn)).tag("Opening") == "Tiger");
    CHECK(record_of(written(record, Format::sgf)).tag("OPENING") == "Tiger");
}

TEST_CASE("an open start is written as a set-up board, with its placements in a tag") {
    const Record record = record_of("d4d5e4e5d6");
    for (const Format format : {Format::ggf, Format::pgn, Format::sgf}) {
        std::string text = written(record, format);
        CHECK(record_of(text) == record);
        // This is what other programs see.
        const Record folded = record_of(text.erase(text.find("D4 D5 E4 E5"), 11));
        CHECK(folded.start == final_board(record_of("d4d5e4e5")).value());
        CHECK(plies_of(folded) == "d6");
        CHECK(mentions(write_record(record_of("d4d5e4"), format).error().cause(), "open start"));
    }
}

TEST_CASE("a writer refuses by name what its format cannot express") {
    const auto refusal = [](Size size, Format format) {
        return write_record({.start = DynamicBoard::create(size).value()}, format)
            .error()
            .message();
    };
    CHECK(mentions(refusal({6, 4}, Format::ggf), "6x4 cannot be written as GGF"));
    CHECK(mentions(refusal({16, 16}, Format::ggf), "16x16"));
    CHECK(mentions(refusal({10, 10}, Format::pgn), "10x10 cannot be written as PGN"));
    CHECK(mentions(refusal({}, Format::wthor), "WTHOR"));
    CHECK(!write_record({.moves = {{at("f5"), std::numeric_limits<double>::quiet_NaN()}}},
                        Format::ggf));
    CHECK(!write_record({.comment = std::string(max_record_bytes, 'a')}, Format::sgf));
}

TEST_CASE("a record made by hand is checked, and gets its passes") {
    const Record bad{.moves = {{at("f5")}, {at("a1")}}};
    CHECK(write_record(bad, Format::ggf).error().message() == "move 2, a1: the move flips nothing");
    CHECK(to_game<Board>(bad).error().code() == ErrorCode::flips_nothing);
    CHECK(!final_board(bad));

    Record record = record_of(before_pass + "e3");
    record.moves.erase(record.moves.end() - 2);
    CHECK(mentions(written(record, Format::ggf), "W[C1]B[PA]W[E3]"));
    CHECK(to_game<Board>(record).value() == parse_game<Board>(before_pass + "e3").value());
    CHECK(to_game<Board>(record_of("4x4 b1")).error().code() == ErrorCode::bad_size);
}

TEST_CASE("a record with a move that a variant forbids is an error") {
    struct WithoutD6 : Board {
        [[nodiscard]] SquareSet<8> legal_moves() const {
            return Board::legal_moves() & ~SquareSet<8>{Square{3, 5}};
        }
    };
    CHECK(to_game<WithoutD6>(record_of("f5f6"))->ply() == 2);
    CHECK(mentions(to_game<WithoutD6>(record_of("f5d6")).error().message(), "move 2, d6"));
}

TEST_CASE("a game and its record") {
    const Game<Board> game = parse_game<Board>(wipe_out).value();
    CHECK(to_game<Board>(to_record(game)).value() == game);
    CHECK(to_record(game).result == StatedResult{Outcome::black_wins, 13});
    CHECK(to_record(game, Scoring::tournament).result->margin == 64);
    const Record stuck = record_of(black_is_stuck);
    CHECK(to_game<Board>(stuck)->board().turn() == Color::white);
    CHECK(to_game<Board>(stuck, Passes::manual)->board().turn() == Color::black);
}

TEST_CASE("undone moves go from a game to its record and back") {
    Game<Board> game = parse_game<Board>(before_pass + "e3", {.passes = Passes::manual}).value();
    while (game.undo()) {
        CHECK(to_game<Board>(to_record(game), Passes::manual).value() == game);
        const Record back = record_of(written(to_record(game), Format::sgf));
        CHECK(to_game<Board>(back)->undone_moves().back() == at("e3"));
    }
    CHECK(to_game<Board>({.tags = {{"Undone", "f5 a1"}}})->undone_moves().empty());
}

TEST_CASE("an updated record keeps what still holds") {
    Record earlier = record_of(before_pass + "e3");
    earlier.black = "Ann";
    earlier.moves[1].comment = "early";
    earlier.moves[9].comment = "late";
    earlier.result = StatedResult{Outcome::white_wins, -4, Ending::timeout};
    earlier.tags = {{"Round", "3"}, {"PerfectScore", "30"}};
    earlier.dealt_moves = 4;
    Game<Board> game = to_game<Board>(earlier).value();
    CHECK(updated_record(earlier, game) == earlier);

    Record without_pass = earlier;
    without_pass.moves.erase(without_pass.moves.begin() + 8);
    CHECK(updated_record(without_pass, game) == earlier);

    game = parse_game<Board>("d3c3c4").value();
    CHECK(updated_record(earlier, game) ==
          Record{.moves = {{at("d3")}, {at("c3"), {}, {}, "early"}, {at("c4")}},
                 .black = "Ann",
                 .tags = {{"Round", "3"}},
                 .dealt_moves = 2});
    const Game<Board> elsewhere{game.board()};
    CHECK(updated_record(earlier, elsewhere) == to_record(elsewhere));
}
