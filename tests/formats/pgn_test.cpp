#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

TEST_CASE("PGN as liveothello writes it") {
    const Record record = record_of("[Event \"Open\"]\n[Date \"2005.11.12\"]\n[Round \"F1\"]\n"
                                    "[Black \"Zo\xc3\xab\"]\n[White \"Bob\"]\n[Result \"20-44\"]\n"
                                    "1. D3 C3\n3. B3 B2\n5. F5 A3\n7. A1 C1\n9. E3\n20-44\n");
    CHECK(plies_of(record) == before_pass + "--e3");
    CHECK(record.event == "Open");
    CHECK(record.date == "2005.11.12");
    CHECK(record.black == "Zo\xc3\xab");
    CHECK(record.white == "Bob");
    CHECK(record.result == StatedResult{Outcome::white_wins, -24});
    CHECK(record.tags == std::vector<Tag>{{"Round", "F1"}});
}

TEST_CASE("PGN as Edax writes it") {
    const Record record =
        record_of("[Event \"?\"]\n[Date \"????.??.??\"]\n[Result \"1-0\"]\n[FEN "
                  "\"8/8/8/3pP3/3Pp3/8/8/8 b - - 0 1\"]\n\n"
                  "1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. pass e3 {Black wins\non time} 1-0\n");
    CHECK(plies_of(record) == before_pass + "--e3");
    CHECK(record.event.empty());
    CHECK(record.date.empty());
    CHECK(record.result == StatedResult{Outcome::black_wins});
    CHECK(record.moves.back().comment == "Black wins\non time");
    CHECK(record_of("[Result \"1/2-1/2\"]\n1/2-1/2").result == StatedResult{});
    CHECK(!record_of("[Result \"*\"]\n1. f5 *").result);
    CHECK(outline_of("[FEN \"" + start_cells + " O\"]\n1... f4") == "f4");
}

TEST_CASE("PGN games need no result or blank line between them") {
    CHECK(outline_of("[Event \"a\"]\n1. F5 D6\n[Event \"b\"]\n[Event \"c\"]\n1. d3\n") ==
          "f5d6 position d3");
    CHECK(
        outline_of("Round one\n[black \"a\"]\r\n1. f5 *\r\n\r\nRound two\r\n[BLACK \"b\"] 1. d3") ==
        "f5 d3");
}

TEST_CASE("PGN names with quotes, escaped or not") {
    CHECK(record_of(R"([Black "Al \"Ace\" \\ Lee"])").black == R"(Al "Ace" \ Lee)");
    CHECK(record_of(R"([Black "Al "Ace" Lee"])").black == R"(Al "Ace" Lee)");
    CHECK(record_of("[Black \xe2\x80\x9c"
                    "Al\xe2\x80\x9d]")
              .black == "Al");
}

TEST_CASE("PGN annotations are kept as comments") {
    const Record record =
        record_of("[Result \"unclear\"]\n{Before} 1. f5! $1 {[%score -0.5] [%time 2] good}"
                  " d6?! (1... f6 {)} (1... f4)) ; why not\n2. c3");
    CHECK(record.comment == "Before");
    CHECK(record.moves ==
          std::vector<RecordedMove>{{at("f5"), -0.5, 2, "! $1 good"},
                                    {at("d6"), {}, {}, "?! (1... f6 {)} (1... f4)) why not"},
                                    {at("c3")}});
    CHECK(record.tag("ResultText") == "unclear");
}

TEST_CASE("marks on moves are written as they were read, and go through GGF and SGF") {
    const Record record =
        record_of("[Result \"*\"]\n\n1. e6! f6 2. g6?! d6 3. c6 $2 g7?? $19 {Ouch} *");
    CHECK(mentions(written(record, Format::pgn),
                   "1. E6! F6\n2. G6?! D6\n3. C6 $2 G7?? $19 {Ouch}\n*"));
    CHECK(mentions(written(record, Format::sgf), ";B[ef]TE[1];W[ff];B[gf]DO[];"));
    for (const Format format : {Format::ggf, Format::sgf})
        CHECK(record_of(written(record, format)) == record);
    CHECK(record_of("(;GM[2];B[fe]C[Slow]BM[2])").moves[0].comment == "?? Slow");
}

TEST_CASE("a PGN game with no result keeps why it stopped") {
    CHECK(record_of("[Termination \"forfeit\"]\n1. f5 *").tag("Termination") == "forfeit");
}

TEST_CASE("a bad PGN game costs only itself") {
    const std::string good = "\n[Event \"b\"]\n1. d3\n";
    CHECK(outline_of("[Event \"a\"]\n1. f5 a1\n2. c3" + good) == "!2:7 d3");
    CHECK(outline_of("[Event \"a\n[Black \"x\"]\n1. f5" + good) == "!1:1 d3");
    CHECK(outline_of("[Event \"a\"]\n1. f5 {oops" + good) == "!2:7 d3");
    CHECK(outline_of("[Event \"a\"]\n1. f5 (d3" + good) == "!2:7 d3");
    CHECK(outline_of("[Event \"a\"]\n1. f5 d6\n2. c" + good) == "!3:4 d3");
    CHECK(outline_of("[Event \"a\"]\n1. f5 1-0\n2. d6 c3" + good) == "!3:1 d3");
    CHECK(outline_of("[Event \"a\"]\n1. f5\n(;GM[2];B[fe])" + good) == "!3:1 d3");
}

TEST_CASE("PGN is written without passes, and with the empty squares given to the winner") {
    Record record = record_of(wipe_out);
    record.black = "Ann";
    record.tags = {{"RO", "3"}};
    CHECK(
        written(record, Format::pgn) ==
        "[Event \"?\"]\n[Date \"????.??.??\"]\n[Black \"Ann\"]\n[White \"?\"]\n[Result \"64-0\"]\n"
        "[Round \"3\"]\n1. E6 F4\n2. E3 F6\n3. G5 D6\n4. E7 F5\n5. C5\n64-0\n\n");
    CHECK(mentions(written(record_of(before_pass + "e3"), Format::pgn), "4. A1 C1\n5. E3\n*"));
}
