#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

const std::string sgf_before_pass = ";B[dc];W[cc];B[bc];W[bb];B[fe];W[ac];B[aa];W[ca]";
const std::string sgf_wipe_out = ";B[ef];W[fd];B[ec];W[ff];B[ge];W[df];B[eg];W[fe];B[ce]";

} // namespace

TEST_CASE("SGF as Quarry writes it") {
    const Record record =
        record_of("(;GM[2]FF[4]\nCA[UTF-8]\nAP[Quarry:0.2.0]\nSZ[8]\nPB[Ann]PW[B\\]ob\\\nby]"
                  "EV[Open]DT[2024-01-05]RE[W+R]\n" +
                  sgf_before_pass + ";W[ec]\n)\n");
    CHECK(plies_of(record) == before_pass + "--e3");
    CHECK(record.black == "Ann");
    CHECK(record.white == "B]obby");
    CHECK(record.event == "Open");
    CHECK(record.date == "2024-01-05");
    CHECK(record.result == StatedResult{Outcome::white_wins, std::nullopt, Ending::resignation});
    CHECK(record.tags == std::vector<Tag>{{"AP", "Quarry:0.2.0"}});
}

TEST_CASE("SGF as Edax writes it") {
    const Record record =
        record_of("(;FF[4]GM[2]SZ[8]RE[Void]AB[e4][d5]AW[d4][e5]PL[B]\n"
                  "B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];B[PA];W[e3];)");
    CHECK(record == record_of(before_pass + "e3"));
}

TEST_CASE("SGF passes in every style") {
    const std::string head = "(;GM[2]" + sgf_before_pass;
    for (const std::string pass : {"", ";B[]", ";B[tt]", ";B[PA]", ";B[pass]", ";PL[W]"})
        CHECK(outline_of(head + pass + ";W[ec])") == before_pass + "--e3");
    CHECK(outline_of("(;GM[2]SZ[16]AB[na]AW[oa];B[pa])") == "p1");
}

TEST_CASE("SGF results, with Cassio's B+ for a win by white") {
    const auto result = [](const std::string& rest) {
        return record_of("(;GM[2]" + rest + ")").result;
    };
    CHECK(result("RE[0]") == StatedResult{Outcome::draw, 0});
    CHECK(result("RE[Draw]") == StatedResult{Outcome::draw, 0});
    CHECK(!result("RE[W+127]"));
    CHECK(result("RE[W+2,5]")->margin == -2.5);
    CHECK(result("RE[B+]") == StatedResult{Outcome::black_wins});
    CHECK(result("RE[W+Time]")->ending == Ending::timeout);
    CHECK(result("RE[B+13]" + sgf_wipe_out) == StatedResult{Outcome::black_wins, 13});
    CHECK(result("RE[B+16]SZ[4]AW[aa]AB[ba];W[ca]") == StatedResult{Outcome::white_wins, -16});
}

TEST_CASE("SGF in another encoding is refused by its name, until it is converted") {
    const auto game = [](const std::string& encoding, const std::string& name) {
        return "(;GM[2]CA[" + encoding + "]PB[" + name + "]PW[Bob];B[fe])";
    };
    const std::string shifted = game("Shift_JIS", "\x8eR\x93"
                                                  "c\x95\\");
    CHECK(mentions(error_of(shifted).cause(), "Shift_JIS, which cannot be read; convert"));
    CHECK(outline_of(shifted + game("UTF-8", "Ann")) == "!1:11 f5");
    CHECK(mentions(error_of(game("KOI8-R", "\xe1\xce")).cause(), "KOI8-R"));
    CHECK(mentions(error_of(game("ISO-2022-JP", "\x1b$B;3")).cause(), "ISO-2022-JP"));
    CHECK(record_of(game("Shift_JIS", "\u5c71\u7530")).black == "\u5c71\u7530");
    CHECK(record_of(game("ISO-8859-1", "Zo\xeb")).black == "Zo\u00eb");
}

TEST_CASE("SGF set-up boards and sizes") {
    CHECK(to_string(record_of("(;GM[2]AB[aa:ba][bb]AW[cb]AE[ba]SZ[6:4]PL[W])").start) ==
          "6x4 X------XO--------------- O");
    CHECK(record_of("(;GaMe[2]SiZe[10])").start == DynamicBoard::create({10, 10}).value());
    CHECK(error_of("(;GM[2]SZ[19])").code() == ErrorCode::bad_size);
    CHECK(mentions(error_of("(;GM[2]SZ[4]AB[ee])").cause(), "on the board"));
    CHECK(error_of("(;GM[2];B[fe];AB[aa])").code() == ErrorCode::unsupported);
    CHECK(mentions(error_of("(;GM[1]SZ[19];B[dd])").cause(), "GM[2]"));
}

TEST_CASE("SGF's main line is the game, and its variations become comments") {
    const Record record = record_of(
        "(;GM[2]C[root];C[first]B[fe]V[2](;W[df]V[2](;B[cc])(;B[ce]))(;W[ff](;B[ef])(;B[dc])))");
    CHECK(record.comment == "root");
    CHECK(record.moves == std::vector<RecordedMove>{{at("f5"), 2, {}, "first"},
                                                    {at("d6"), -2, {}, "(;W[ff](;B[ef])(;B[dc]))"},
                                                    {at("c3"), {}, {}, "(;B[ce])"}});
}

TEST_CASE("a bad SGF game costs only itself") {
    const std::string good = "\n(;GM[2];B[fe])";
    CHECK(outline_of("(;GM[2];B[aa](;W[bb])(;W[cc]))" + good) == "!1:11 f5");
    CHECK(outline_of("(;GM[2];B[fe]" + good) == "!2:1 f5");
    CHECK(outline_of("(;GM[2]C[cut" + good) == "!1:8 f5");
    CHECK(outline_of("(;GM[2];B[fe]?(;W[df]))\n(;AP[x]GM[2];B[fe])") == "!1:14 f5");
    const std::string whole = "(;GM[2]PB[a\\]];B[fe](;W[df])(;W[ff]))";
    for (std::size_t length = 1; length < whole.size(); ++length)
        CHECK(!read_records(whole.substr(0, length)));
}

TEST_CASE("SGF is written as Quarry does: no usual start, no passes, no empty squares counted") {
    Record record = record_of(wipe_out);
    record.result = StatedResult{Outcome::black_wins, 64};
    CHECK(written(record, Format::sgf) ==
          "(;GM[2]FF[4]CA[UTF-8]SZ[8]\nRE[B+13]\n" + sgf_wipe_out + "\n)\n");
    CHECK(mentions(written(record_of(before_pass + "e3"), Format::sgf), ";W[ca];W[ec]"));
}
