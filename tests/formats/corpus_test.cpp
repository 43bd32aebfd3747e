// Public record files, in the folder that the environment variable REVERSI_CORPUS names.
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

const char* corpus_folder() {
    const char* folder = std::getenv("REVERSI_CORPUS");
    return folder != nullptr && *folder != '\0' ? folder : nullptr;
}

std::ifstream open_corpus(const std::string& name) {
    return std::ifstream{std::string{corpus_folder()} + "/" + name, std::ios::binary};
}

std::vector<Record> corpus(const std::string& name, const ReadOptions& options = {}) {
    std::ifstream file = open_corpus(name);
    const Expected<std::vector<Record>> records = read_records(file, options);
    INFO(name);
    REQUIRE_MESSAGE(records.has_value(), (records ? "" : records.error().message()));
    REQUIRE(!records->empty());
    return *records;
}

std::vector<std::string> corpus_names(const std::string& name) {
    std::ostringstream bytes;
    bytes << open_corpus(name).rdbuf();
    return read_wthor_names(bytes.str()).value();
}

int placements(const Record& record) {
    int count = 0;
    for (const RecordedMove& ply : record.moves)
        count += ply.move.is_pass() ? 0 : 1;
    return count;
}

/// The discs at the end of each game.
std::string corpus_discs(const std::string& name) {
    std::string text;
    for (const Record& record : corpus(name))
        text += discs_of(record) + " ";
    return text;
}

} // namespace

TEST_CASE("corpus: not given" * doctest::skip(corpus_folder() != nullptr)) {
    MESSAGE("skipped the public record files: REVERSI_CORPUS is not set");
}

TEST_CASE("corpus: single games" * doctest::skip(corpus_folder() == nullptr)) {
    struct Expectation {
        std::string name;
        int moves;
        std::string discs;
    };
    for (const Expectation& expected :
         std::vector<Expectation>{{"ggf/white-first.ggf", 45, "36-28"},
                                  {"pgn/odd-numbering.pgn", 60, "33-31"},
                                  {"sgf/quarry-wipeout.sgf", 55, "0-59"},
                                  {"transcripts/dash-passes.txt", 57, "3-58"},
                                  {"transcripts/implied-pass-draw.txt", 60, "32-32"},
                                  {"transcripts/numbered.txt", 14, "6-12"}}) {
        CAPTURE(expected.name);
        CHECK(corpus_discs(expected.name) == expected.discs + " ");
        CHECK(placements(corpus(expected.name)[0]) == expected.moves);
    }
}

TEST_CASE("corpus: GGF" * doctest::skip(corpus_folder() == nullptr)) {
    CHECK(corpus_discs("ggf/nboard-test2.ggf") == "7-9 19-45 32-32 ");
    CHECK(corpus("ggf/nboard-test2.ggf")[0].start.size() == Size{4, 4});
    CHECK(corpus("ggf/nboard-test2.ggf")[1].result->margin == -22.87);
    CHECK(corpus_discs("ggf/ntest-TestGames.ggf") ==
          repeated("32-32 ", 6) + "33-31 " + repeated("32-32 ", 5));
    CHECK(corpus_discs("ggf/ggs-synchro-s8.ggf") == "32-32 32-32 ");
    CHECK(corpus_discs("ggf/ggs-synchro-random-s8r18.ggf") == "27-37 27-37 ");
    CHECK(corpus("ggf/white-first.ggf")[0].start.turn() == Color::white);
    CHECK(corpus("ggf/white-first.ggf")[0].result->margin == 8);

    CHECK(corpus_discs("ggf/ends-in-a-pass.ggf") == "25-13 ");
    const DynamicBoard end = final_board(corpus("ggf/ends-in-a-pass.ggf")[0]).value();
    std::string moves;
    for (const Square square : end.legal_moves())
        moves += to_string(square) + " ";
    CHECK(end.turn() == Color::white);
    CHECK(moves == "a1 g1 b2 c2 d2 e2 g2 g3 g4 h5 f6 g6 g7 ");

    for (const Record& record : corpus("ggf/ggs-synchro-random-s8r18.ggf"))
        CHECK(record_of(written(record, Format::ggf)) == record);
}

TEST_CASE("corpus: OBF" * doctest::skip(corpus_folder() == nullptr)) {
    CHECK(corpus("obf/fforum-1-19.obf").size() == 19);
    CHECK(corpus("obf/fforum-20-39.obf").size() == 20);
    CHECK(corpus("obf/fforum-40-59.obf").size() == 20);
    CHECK(corpus("obf/fforum-40-59.obf")[0].scores[0] == ScoredMove{at("a2"), 38});
    CHECK(corpus("obf/dummy-score.obf").size() == 5);
    for (const Record& record : corpus("obf/dummy-score.obf"))
        CHECK(static_cast<int>(record.scores.size()) == record.start.legal_moves().size());
    CHECK(corpus("obf/no-scores.obf").size() == 2);
    CHECK(corpus("obf/bare-lines.scr").size() == 4);
}

TEST_CASE("corpus: WTHOR" * doctest::skip(corpus_folder() == nullptr)) {
    // Games, moves, implied passes, and games that stop early.
    using Totals = std::array<int, 4>;
    for (const auto& [year, expected] :
         std::vector<std::pair<std::string, Totals>>{{"1977", {12, 719, 17, 0}},
                                                     {"1984", {587, 35'040, 767, 8}},
                                                     {"2001", {5'575, 334'019, 5'357, 0}},
                                                     {"2024", {2'891, 173'010, 4'064, 0}}}) {
        Totals totals{};
        int wrong_scores = 0;
        for (const Record& record : corpus("wthor/WTH_" + year + ".wtb")) {
            const Board end = to_game<Board>(record)->board();
            totals[0] += 1;
            totals[1] += placements(record);
            totals[2] += static_cast<int>(record.moves.size()) - placements(record);
            totals[3] += is_over(end) ? 0 : 1;
            if (is_over(end) &&
                record.result->margin != margin(end, Color::black, Scoring::tournament))
                ++wrong_scores;
        }
        CHECK(totals == expected);
        CHECK(wrong_scores == 0);
    }
}

TEST_CASE("corpus: the games of 1977 are the same in WTHOR and in PGN" *
          doctest::skip(corpus_folder() == nullptr)) {
    const ReadOptions names{.players = corpus_names("wthor/WTH.JOU"),
                            .tournaments = corpus_names("wthor/WTH.TRN")};
    CHECK(names.players.size() == 4448);
    CHECK(names.tournaments.size() == 492);
    const std::vector<Record> binary = corpus("wthor/WTH_1977.wtb", names);
    const std::vector<Record> text = corpus("pgn/wthor-1977.pgn");
    REQUIRE(text.size() == 12);
    REQUIRE(binary.size() == 12);
    for (std::size_t i = 0; i < text.size(); ++i) {
        CHECK(binary[i].moves == text[i].moves);
        CHECK(binary[i].result == text[i].result);
        CHECK(binary[i].black == text[i].black);
        CHECK(binary[i].white == text[i].white);
        CHECK(binary[i].event + " - " + binary[i].date == text[i].event);
    }
}
