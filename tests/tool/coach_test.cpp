#include "harness.hpp"

namespace reversi::tool::test {

TEST_CASE("analyze grades each move, and says why a mistake was one") {
    // On 4x4 every score is exact. After c1, white soon runs out of moves.
    const Words arguments{"analyze", "-", "--size", "4", "--depth", "12"};
    const std::string table = run(arguments, "b1c1").out;
    CHECK(has(table, "  blunder\n"));
    CHECK(has(table, "The reply is d1: c1 d1 a1 a3 pass d4.\n"));
    CHECK(has(table, "It runs out of moves, and has to pass after a3.\n"));
    CHECK(has(table, "; accuracy 0.0\n"));

    Words as_json = arguments;
    as_json.emplace_back("--json");
    const Words lines = run(as_json, "b1c1").lines();
    CHECK(has(lines.at(0), R"("grade":"best","reasons":[],"reply":null,)"));
    CHECK(field(lines.at(1), "grade") == "blunder");
    CHECK(has(lines[1], R"({"kind":"ran_out_of_moves","square":"a3","text":"It runs out)"));
    CHECK(field(lines[1], "reply") == "d1");
    CHECK(field(lines[1], "black_chance") == "1");
}

TEST_CASE("analyze names the opening that each move is in") {
    // The Tiger, turned by half, and then a move that has no name.
    const Words lines = run({"analyze", "-", "--depth", "1", "--json"}, "c4e3f6e6f5g6f7").lines();
    REQUIRE(lines.size() == 7);
    CHECK(field(lines[0], "opening") == "null");
    CHECK(field(lines[2], "opening") == "Perpendicular Opening");
    CHECK(field(lines[4], "opening") == "Tiger");
    CHECK(field(lines[6], "opening") == field(lines[5], "opening"));
    CHECK(has(run({"analyze", "-", "--depth", "1"}, "f5d6c3d3c4").out, "Opening: Tiger\n"));
}

TEST_CASE("analyze --summary gives a line a game, with each player's name and accuracy") {
    const std::string games = "(;GM[Othello]PB[Ann]PW[Bob]RE[-64:r]TY[4]B[B1]W[C1];)\n"
                              "(;GM[Othello]TY[4]B[B1]W[B1];)\n"
                              "(;GM[Othello]PB[Cy]PW[Di]TY[4];)\n";
    const Run json = run({"analyze", "-", "--depth", "12", "--summary", "--json"}, games);
    CHECK(json.status == 1);
    const Words lines = json.lines();
    REQUIRE(lines.size() == 2);
    CHECK(has(lines[0], R"("black":{"name":"Ann","accuracy":100,"moves":1,"best":1,)"));
    CHECK(has(lines[0], R"("white":{"name":"Bob","accuracy":0,"moves":1,"best":0,)"));
    CHECK(has(lines[0], R"("mistakes":0,"blunders":1,)"));
    CHECK(field(lines[0], "winner") == "white");
    CHECK(lines[1].starts_with(R"({"record":3,"black":{"name":"Cy","accuracy":null,)"));

    const Words rows = run({"analyze", "-", "--depth", "12", "--summary"}, games).lines();
    REQUIRE(rows.size() == 4);
    CHECK(rows[2] ==
          "     1     100.0        0        0       0.0        0        1     -64  Ann - Bob");
    CHECK(rows[3].ends_with("-  Cy - Di"));
}

TEST_CASE("puzzles repeat with their seed, and solve agrees with them in either form") {
    for (const std::string size : {"8", "6x4"}) {
        const Words arguments{"puzzles", "--count", "3", "--empties", "8", "--size", size};
        const auto with = [&](const Words& more) {
            Words all = arguments;
            all.insert(all.end(), more.begin(), more.end());
            return run(all);
        };
        const Words puzzles = with({"--json"}).lines();
        const Words solved = run({"solve", "-", "--json"}, run(arguments).out).lines();
        REQUIRE(puzzles.size() == 3);
        REQUIRE(solved.size() == 3);
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
            const std::string move = field(puzzles[i], "move");
            CHECK(field(solved[i], "move") == move);
            CHECK(field(solved[i], "score") == field(puzzles[i], "score"));
            CHECK(field(solved[i], "empties") == "8");
            CHECK(run({"solve", "-", "--json"}, field(puzzles[i], "board"))["move"] == move);
            CHECK(has(puzzles[i], "\"line\":[\"" + move + "\""));
        }
        CHECK(with({"--json", "--seed", "1"}).lines() != puzzles);
    }
}

} // namespace reversi::tool::test
