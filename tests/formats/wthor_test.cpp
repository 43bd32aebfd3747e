#include "fixtures.hpp"
#include "support/wthor.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

std::string wthor_bytes(std::string_view moves) {
    return wthor_game(parse_game<Board>(moves).value());
}

std::string wthor_names(std::size_t width, const std::vector<std::string>& names) {
    std::string bytes = wthor_header(0);
    bytes[8] = static_cast<char>(names.size());
    for (std::string name : names) {
        name.resize(width);
        bytes += name;
    }
    return bytes;
}

} // namespace

TEST_CASE("a WTHOR game, byte by byte") {
    std::string bytes{20, 24, 2, 1, 1, 0, 0, 0, 0, 0, static_cast<char>(0xb9), 7, 0, 0, 0, 0};
    bytes += {1, 0, 2, 0, 9, 1, 18, 33, 56, 64, 33};
    bytes.resize(16 + 68);
    const Record record = record_of(
        bytes,
        {.players = read_wthor_names(wthor_names(20, {"???", "Ann", "Bob"})).value(),
         .tournaments = read_wthor_names(wthor_names(26, {"", "Open d'\xe9t\xe9"})).value()});
    CHECK(plies_of(record) == "f5d6c3");
    CHECK(record.event == "Open d'\xc3\xa9t\xc3\xa9");
    CHECK(record.black == "Bob");
    CHECK(record.white == "#265");
    CHECK(record.date == "1977");
    CHECK(record.result == StatedResult{Outcome::white_wins, -28});
    CHECK(record.tags == std::vector<Tag>{{"PerfectScore", "33"}, {"PerfectEmpties", "22"}});
    CHECK(record_of(bytes).black.empty());
}

TEST_CASE("WTHOR implies passes, and has 10x10") {
    CHECK(outline_of(wthor_header(2) + wthor_bytes(before_pass + "e3") + wthor_bytes(wipe_out)) ==
          before_pass + "--e3 " + std::string{wipe_out});
    const Game<DynamicBoard> game = random_game(DynamicBoard::create({10, 10}).value(), 5);
    const Record record = record_of(wthor_header(1, 10) + wthor_game(game));
    CHECK(to_game<DynamicBoard>(record).value() == game);
    CHECK(record.result->margin == margin(game.board(), Color::black, Scoring::tournament));
}

TEST_CASE("WTHOR as Edax writes it, with its padding and its score for no result") {
    const auto padded = [](std::string_view moves, int score) {
        std::string bytes = wthor_bytes(moves);
        bytes.resize(8 + moves.size() / 2);
        bytes.resize(68, 92);
        bytes[6] = bytes[7] = static_cast<char>(score);
        return wthor_header(1) + bytes;
    };
    CHECK(record_of(padded("f5d6c3", 225)) ==
          Record{.moves = record_of("f5d6c3").moves, .date = "2024"});
    CHECK(plies_of(record_of(padded(wipe_out, 0))) == wipe_out);
    CHECK(record_of(padded(wipe_out, 0)).result == StatedResult{Outcome::black_wins, 64});
}

TEST_CASE("a bad WTHOR game is named by its number, and the next is read") {
    std::string gap = wthor_bytes("f5d6c3");
    gap[9] = 0;
    std::string score = wthor_bytes("f5");
    score[6] = 65;
    const std::string bytes = wthor_header(4) + wthor_bytes("d3") + gap + score + wthor_bytes("f5");
    CHECK(outline_of(bytes) == "d3 !0:0 !0:0 f5");
    CHECK(mentions(error_of(bytes).message(), "game 2: move 2"));
}

TEST_CASE("a WTHOR file that is damaged or of another kind says so") {
    const std::string game = wthor_bytes("f5");
    CHECK(outline_of(wthor_header(3) + game + game.substr(1)) == "f5 !0:0");
    CHECK(mentions(error_of(wthor_header(2) + game).cause(), "cut short"));
    CHECK(mentions(error_of(wthor_header(1) + game + game).cause(), "goes on"));
    CHECK(error_of(wthor_header(1).substr(0, 9)).code() == ErrorCode::damaged);
    CHECK(error_of(wthor_header(1, 12) + game).code() == ErrorCode::bad_size);
    CHECK(mentions(error_of(wthor_names(20, {"Ann"})).cause(), "names"));
    std::string puzzles = wthor_header(1) + game;
    puzzles[13] = 1;
    CHECK(mentions(error_of(puzzles).cause(), "puzzle"));
    CHECK(!read_wthor_names("too short"));
    CHECK(!read_wthor_names(wthor_header(1) + game));
    CHECK(!read_wthor_names(wthor_names(20, {"Ann", "Bob"}).substr(0, 50)));
}
