#include <sstream>

#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

std::string quest_game(const std::string& moves, const std::string& start = "",
                       const std::string& status = "LOSE:RESIGN") {
    std::string text = R"({"id":"g1","created":"2026-01-02T03:04:05.000Z","players":[)"
                       R"({"name":"Ann","oldR":1500.5},{"name":"Bob"}],"position":{"moves":[)";
    for (std::size_t i = 0; i < moves.size(); i += 2)
        text += R"({"t":900,"m":")" + (moves[i] == '-' ? "-" : moves.substr(i, 2)) + R"("},)";
    return text + R"({"t":500,"s":")" + status + R"("}],"startPos":")" + start + R"("}})";
}

} // namespace

TEST_CASE("a Quest game keeps its names, date, times and ending") {
    CHECK(record_of(quest_game("f5d6")) ==
          Record{.moves = {{at("f5"), {}, 0.9}, {at("d6"), {}, 0.9}},
                 .black = "Ann",
                 .white = "Bob",
                 .date = "2026-01-02T03:04:05.000Z",
                 .result = StatedResult{Outcome::white_wins, {}, Ending::resignation},
                 .tags = {{"GameId", "g1"}, {"BlackElo", "1500.5"}}});
    const auto ended = [](const std::string& status) {
        return record_of(quest_game("f5", "", status));
    };
    CHECK(ended("LOSE:TIMEUP").result == StatedResult{Outcome::black_wins, {}, Ending::timeout});
    CHECK(ended("WIN:DISCONNECT").result == StatedResult{Outcome::white_wins, {}, Ending::forfeit});
    CHECK(ended("DRAW").result->outcome == Outcome::draw);
    CHECK(ended("PAUSED").tag("ResultText") == "PAUSED");
    CHECK(record_of(R"({"players":[{"name":"Zo\u00EB \"\ud83d\ude00\"\\"}],"moves":[]})").black ==
          "Zo\u00eb \"\U0001F600\"\\");
}

TEST_CASE("a Quest game's set start is played first, and its passes are read") {
    CHECK(outline_of(quest_game("d3", "f5f4e3d2f3g3e2d1")) == "f5f4e3d2f3g3e2d1d3");
    CHECK(outline_of(quest_game("--e3", before_pass)) == before_pass + "--e3");
    const std::vector<Record> games =
        read_records(quest_game("d3", "f5f4e3d2f3g3e2d1") + "\n" + quest_game("d3")).value();
    CHECK(games.at(0).dealt_moves == 8);
    CHECK(games.at(1).dealt_moves == 0);
    CHECK(error_of(quest_game("d3", "f5a1")).code() == ErrorCode::flips_nothing);
    CHECK(error_of(quest_game("d3", start_cells)).where().line == 1);
    CHECK(record_of(R"({"position":{"size":10,"moves":[{"m":"g6"}]}})").start.size() ==
          Size{10, 10});
}

TEST_CASE("Quest's games are found in lists, in objects and on lines of their own") {
    const std::string one = quest_game("f5d6");
    const std::string two = quest_game("d3c5");
    const std::vector<std::string> texts{
        "[" + one + "," + two + "]", " [\r\n  " + one + ",\r\n  " + two + "\r\n]\r\n",
        one + "\n" + two, R"({"n":2,"user":{"a":[]},"games":[)" + one + "," + two + "]}"};
    for (const std::string& text : texts) {
        CAPTURE(text);
        CHECK(read_records(text).value() == std::vector{record_of(one), record_of(two)});
    }
    CHECK(outline_of(R"([{"m":"f5"},{"m":"d6"}])") == "f5d6");
    CHECK(outline_of(R"({"name":"a \"m\": }","chat":[{"m":"hi"}],"moves":[{"m":"f5"}]})") == "f5");
    CHECK(error_of(R"({"id": 7})").code() == ErrorCode::unsupported);
}

TEST_CASE("moves in JSON may be a plain list") {
    CHECK(record_of(R"({"id": "g7", "moves": ["f5", "F4"]})") ==
          Record{.moves = {{at("f5")}, {at("f4")}}, .tags = {{"GameId", "g7"}}});
    CHECK(outline_of("[\"f5\", \"d6\"]\n[[\"d3\"], [\"c4\", \"c3\"]]") == "f5d6 d3 c4c3");
    CHECK(outline_of(R"({"moves": ["f5", "a1"]} {"moves": [37]})") == "!1:18 !1:36");
    CHECK(error_of(R"({"legal": ["f5"]})").code() == ErrorCode::unsupported);
    CHECK(record_of(R"({"black":"Ann","white":"Bob","event":"Open","date":"2024","result":)"
                    R"({"winner":"white","margin":-4,"ending":"timeout"},"dealt_moves":1,)"
                    R"("start":"-----OX--XO----- X","moves":["b1"]})") ==
          Record{.start = DynamicBoard::create({4, 4}).value(),
                 .moves = {{at("b1")}},
                 .black = "Ann",
                 .white = "Bob",
                 .event = "Open",
                 .date = "2024",
                 .result = StatedResult{Outcome::white_wins, -4, Ending::timeout},
                 .dealt_moves = 1});
}

TEST_CASE("a bad Quest game costs only itself, and broken JSON is an error") {
    const std::string good = quest_game("f5");
    CHECK(outline_of("[\n{\"moves\":[{\"m\":\"a1\"}]},\n" + good + "]") == "!2:16 f5");
    CHECK(outline_of("{\"m\":\"a1\"}\n{\"m\":\"f5\"}") == "!1:6 f5");
    CHECK(outline_of("{\n \"moves\" [\n  {\"m\":\"d3\"}\n ]\n}\n" + good) == "!2:10 f5");
    const std::string list = "[" + good + "," + good + "]";
    for (std::size_t length = 3; length < list.size(); ++length)
        CHECK(!read_records(list.substr(0, length)));
    CHECK(mentions(error_of("[" + good).cause(), "cut short"));
}

TEST_CASE("JSON is read up to its limits, and a list of games has none") {
    const auto nested = [](std::size_t depth) {
        return R"({"moves":[],"a":)" + repeated("[", depth - 1) + repeated("]", depth - 1) + "}";
    };
    CHECK(read_record(nested(64)));
    CHECK(error_of(nested(65)).code() == ErrorCode::too_large);
    CHECK(error_of(repeated("{\"a\":", 100'000)).code() == ErrorCode::too_large);
    CHECK(error_of(R"({"moves":[],"a":")" + std::string(max_record_bytes, 'a') + "\"}").code() ==
          ErrorCode::too_large);

    const std::string game = quest_game("f5", "", std::string(1000, 'z'));
    std::istringstream stream{"[" + repeated(game + ",", 2000) + game + "]"};
    CHECK(read_records(stream).value().size() == 2001);
}
