#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

std::string ggf_with(const std::string& tags) {
    return "(;GM[Othello]" + tags + ";)";
}

const std::string ggf_start = "BO[8 " + start_cells + " *]";
const std::string ggf_before_pass = "B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]";

} // namespace

TEST_CASE("GGF gives names, tags, scores and times") {
    const Record record = record_of(ggf_with(
        "PC[GGS/os]DT[2003.12.15_12:33:18.MST]PB[ann]PW[bob]RB[1720.5]TI[05:00//02:00]TY[s8]XY[new]"
        "RE[-12.500:t]CO[a test]" +
        ggf_start +
        "B[f5//0.01]W[D6/-1.50]CO[best]B[c3/2/2.7680000000000002]W[d3//1:05]B[c4/1.0E-2/]"));
    CHECK(record ==
          Record{.moves = {{at("f5"), std::nullopt, 0.01},
                           {at("d6"), -1.5, std::nullopt, "best"},
                           {at("c3"), 2, 2.768},
                           {at("d3"), std::nullopt, 65},
                           {at("c4"), 0.01}},
                 .black = "ann",
                 .white = "bob",
                 .event = "GGS/os",
                 .date = "2003.12.15_12:33:18.MST",
                 .comment = "a test",
                 .result = StatedResult{Outcome::white_wins, -12.5, Ending::timeout},
                 .tags = {{"RB", "1720.5"}, {"TI", "05:00//02:00"}, {"TY", "s8"}, {"XY", "new"}}});
}

TEST_CASE("GGF results") {
    const auto result = [](const std::string& text) {
        return record_of(ggf_with("RE[" + text + "]")).result;
    };
    CHECK(result("+0.000") == StatedResult{Outcome::draw, 0});
    CHECK(result("64:r") == StatedResult{Outcome::black_wins, 64, Ending::resignation});
    CHECK(result("-2:s") == StatedResult{Outcome::white_wins, -2, Ending::agreement});
    for (const std::string none : {"?", "aborted", "-127.000"})
        CHECK(!result(none));
    CHECK(!result("+4.00:l"));
    CHECK(mentions(error_of(ggf_with("RE[won]")).cause(), "margin"));

    // White moves first and takes every disc. GGS says -16, and Edax +16.
    for (const std::string stated : {"-16", "+16"})
        CHECK(record_of(ggf_with("RE[" + stated + "]BO[4 O*-- ---- ---- ---- O]W[c1]"))
                  .result->margin == -16);
}

TEST_CASE("GGF may have decimal commas") {
    CHECK(record_of(ggf_with("RB[1720,5]KB[d3/1,5]RE[-2,50]B[F5//1:01,5]W[D6/-1,25/0,3]")) ==
          record_of(ggf_with("RB[1720.5]KB[d3/1.5]RE[-2.50]B[F5//1:01.5]W[D6/-1.25/0.3]")));
    CHECK(record_of(ggf_with("B[F5/-1,25]")).moves[0].score == -1.25);
}

TEST_CASE("GGF is written with nothing that stops NBoard or NTest") {
    const auto again = [](const std::string& text) {
        return written(record_of(text), Format::ggf);
    };
    CHECK(mentions(again(ggf_with("RE[-2:s]")), "RE[-2.000]"));
    CHECK(!mentions(again("(;GM[2]KM[0.5])"), "KM["));
    CHECK(mentions(again(ggf_with("KB[d3/2]KW[d3/-1]KM[0.5]")), "KB[d3/2]KW[d3/-1]KM[0.5]"));
    CHECK(!mentions(again("(;GM[2]TB[aa])"), "TB["));
}

TEST_CASE("GGF's clocks go through SGF without becoming territory") {
    const std::string sgf = written(record_of(ggf_with("TB[5:00]TW[4:00]")), Format::sgf);
    CHECK(mentions(sgf, "\nTIB[5:00]\nTIW[4:00]"));
    CHECK(mentions(written(record_of(sgf), Format::ggf), "TB[5:00]TW[4:00]"));
}

TEST_CASE("a GGF comment may hold a tag, whatever its spaces have become") {
    CHECK(
        record_of(ggf_with("CO[%tag\u00a0FullResult\u00a0black\u00a0wins]CO[%tagged]CO[%tag A]")) ==
        Record{.comment = "%tagged",
               .result = StatedResult{Outcome::black_wins},
               .tags = {{"A", ""}}});
}

TEST_CASE("GGF archives: counts, games on one line, games over many") {
    const std::string game = ggf_with(ggf_start + "B[f5]");
    CHECK(outline_of("2 " + game + game + "\r\n1 " + game + "\n") == "f5 f5 f5");
    CHECK(outline_of("My games\n\n( ;\n gm[othello]\n ty[8]\n b[F5]\n w[d6]\n;)\n") == "f5d6");
}

TEST_CASE("GGF on every size") {
    for (int side = 4; side <= 14; side += 2) {
        const Record record = record_of(ggf_with("TY[" + std::to_string(side) + "]"));
        CHECK(record.start == DynamicBoard::create({side, side}).value());
    }
    CHECK(record_of(ggf_with("TY[r20k10]B[g6]")).start.size() == Size{10, 10});
}

TEST_CASE("a GGF record that ends in a pass keeps it") {
    for (const std::string pass : {"B[PA]", "B[pass]", "B[pa//3.1]"}) {
        const Record record = record_of(ggf_with(ggf_before_pass + pass));
        CHECK(plies_of(record) == before_pass + "--");
        for (const Format format : {Format::transcript, Format::board, Format::ggf, Format::pgn,
                                    Format::sgf, Format::saved})
            CHECK(final_board(record_of(written(record, format)))->turn() == Color::white);
    }
    CHECK(outline_of(ggf_with(ggf_before_pass)) == before_pass);
    CHECK(outline_of(ggf_with(ggf_before_pass + "W[e3]")) == before_pass + "--e3");
}

TEST_CASE("a new game does not keep the last game's first mover") {
    const std::string text = ggf_with("BO[8 " + start_cells + " O]W[f4]") + ggf_with("B[f5]");
    const std::vector<Record> records = read_records(text).value();
    REQUIRE(records.size() == 2);
    CHECK(records[0].start.turn() == Color::white);
    CHECK(records[1].start == DynamicBoard{});
}

TEST_CASE("other games and sizes in GGF are refused") {
    CHECK(mentions(error_of("(;GM[Amazons];)").cause(), "Amazons"));
    CHECK(error_of(ggf_with("TY[17]")).code() == ErrorCode::bad_size);
}

TEST_CASE("a bad GGF game costs only itself") {
    const std::string good = "\n" + ggf_with("B[f5]");
    CHECK(outline_of(ggf_with("B[f5]W[a1]") + good) == "!1:21 f5");
    CHECK(outline_of(ggf_with("B[f5/x]") + good) == "!1:19 f5");
    CHECK(outline_of("(;GM[Othello]B[f5]" + good) == "!2:1 f5");
    CHECK(outline_of("(;GM[Othello]PB[an" + good) == "!1:14 f5");
    CHECK(outline_of(good + "\n;GM[Othello]B[d3];)" + good) == "f5 !3:1 f5");
    CHECK(outline_of(good + "\nd3c3" + good) == "f5 !3:1 f5");
    CHECK(error_of(ggf_with("B[f5]B[d6]")).cause() == "move 2, d6: white is to move");
    CHECK(mentions(error_of(ggf_with("B[f5]" + ggf_start)).cause(), "after a move"));
    const std::string whole = ggf_with("PB[ann]" + ggf_start + "B[f5/1/2]");
    for (std::size_t length = 1; length < whole.size(); ++length)
        CHECK(!read_records(whole.substr(0, length)));
}

TEST_CASE("GGF is written with only the tags that NTest knows, and tournament scores") {
    Record record = record_of(wipe_out);
    record.moves[0].score = 1.5;
    record.moves[1].seconds = 0.00001;
    record.tags = {{"BlackElo", "1800"}, {"WR", "5d"}, {"Round", "3"}, {"TI", "5:00"}};
    CHECK(written(record, Format::ggf) ==
          "(;GM[Othello]RB[1800]CO[%tag WR 5d]CO[%tag Round 3]TI[5:00]TY[8]RE[+64.000]"
          "BO[8 -------- -------- -------- ---O*--- "
          "---*O--- -------- -------- -------- *]B[E6/1.50]W[F4//0.00001]B[E3]W[F6]B[G5]W[D6]B[E7]"
          "W[F5]B[C5];)\n");
}
