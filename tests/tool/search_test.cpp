#include "harness.hpp"

#include "support/games.hpp"

namespace reversi::tool::test {

TEST_CASE("perft gives the known counts on every size, start and board type") {
    int rows = 0;
    std::ifstream table{REVERSI_TEST_DATA "/perft.txt"};
    for (std::string line; std::getline(table, line);) {
        std::string size;
        std::string start;
        std::string depth;
        std::string leaves;
        std::istringstream{line} >> size >> start >> depth >> leaves;
        if (line.starts_with('#') || depth != "6")
            continue;
        CAPTURE(line);
        Words arguments{"perft", "--size", size, "--start", start, "--depth", depth, "--json"};
        CHECK(run(arguments)["leaves"] == leaves);
        arguments.insert(arguments.end(), {"--board-type", "array", "--last-only"});
        CHECK(run(arguments)["leaves"] == leaves);
        ++rows;
    }
    CHECK(rows >= 6);
}

TEST_CASE("perft writes a line a depth, or only the last, or one a first move") {
    const Run all = run({"perft", "--depth", "7", "--json", "--isa", "portable", "--threads", "2"});
    CHECK(all.lines().size() == 7);
    CHECK(all["depth"] == "7");
    CHECK(all["leaves"] == "55092");
    CHECK(all["isa"] == "portable");
    CHECK(std::stod(all["seconds"]) >= 0);
    CHECK(run({"perft", "--depth", "7", "--json", "--last-only"}).lines().size() == 1);
    CHECK(run({"perft", "--depth", "0", "--json"})["leaves"] == "1");

    const Run by_move = run({"perft", "--depth", "5", "--json", "--by-move"});
    REQUIRE(by_move.lines().size() == 5);
    CHECK(by_move.lines()[0] == R"({"move":"d3","leaves":349})");
    CHECK(by_move["leaves"] == "1396");
    CHECK(has(run({"perft", "--depth", "5"}).out, " 1,396 "));
}

TEST_CASE("a position may be a transcript or a board string, in one word or in several") {
    const auto moves_in = [](Words position) {
        position.insert(position.begin(), {"perft", "--depth", "1", "--json"});
        return run(position)["leaves"];
    };
    const std::string board{reversi::test::thirty_three_moves};
    CHECK(moves_in({board}) == "33");
    CHECK(moves_in({board.substr(0, 64), "X"}) == "33");
    CHECK(moves_in({"--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXXOOOOOXXXOOXX-OXXO--XXXXX X"}) ==
          moves_in({"..OX.OO...OOOO.X.OOOO.OX.OOOOOXXXOOXXOXXOOOOOXXXOOXX.OXXO..XXXXX", "black"}));
    CHECK(moves_in({"----", "-OX-", "-XO-", "----", "X"}) == "4");
    CHECK(moves_in({"F5", "d6"}) == "5");
    CHECK(moves_in({"d4"}) == "3");
    CHECK(moves_in({"-----OX--XO----- X; B1:-10;"}) == "4");
    for (const std::string size : {"6", "6x4"}) {
        const std::string move = run({"search", "--size", size, "--depth", "1", "--json"})["move"];
        const Run written = run({"convert", "-", "--size", size, "--to", "transcript"}, move);
        CHECK(moves_in(written.lines()) == "3");
    }
}

TEST_CASE("a position is whatever convert reads") {
    const auto leaves = [](const Words& position) {
        Words arguments{"perft", "--depth", "4", "--last-only", "--json"};
        arguments.insert(arguments.end(), position.begin(), position.end());
        return run(arguments)["leaves"];
    };
    const std::string expected = leaves({"f5d6c3"});
    CHECK(expected != leaves({}));
    for (const std::string format : {"transcript", "board", "obf", "ggf", "pgn", "sgf", "saved"}) {
        CAPTURE(format);
        CHECK(leaves({run({"convert", "-", "--to", format}, "f5d6c3").out}) == expected);
    }
    CHECK(leaves({"8/8/8/3Pp3/3pP3/8/8/8", "b"}) == "244");
    CHECK(leaves({R"([{"id":"x","position":{"moves":[{"m":"f5"},{"m":"d6"},{"m":"c3"}]}}])"}) ==
          expected);
    CHECK(has(leaves({"f5d6\nc4c3"}), "more than one"));
    CHECK(has(leaves({"f5d6", "hard"}), "found \"hard\""));
}

TEST_CASE("perft counts each position of a file, and goes on after a bad one") {
    const Run result =
        run({"perft", "--file", "-", "--depth", "1", "--json"}, "-----OX--XO----- X\nf5f5\nf5d6\n");
    CHECK(result.status == 1);
    CHECK(has(result.err, "line 2"));
    REQUIRE(result.lines().size() == 2);
    CHECK(result.out.starts_with(R"({"position":1,"depth":1,"leaves":4,)"));
    CHECK(result["position"] == "3");
    CHECK(result["leaves"] == "5");
    CHECK(has(run({"perft", "--file", "-", "--depth", "1"}, "f5d6\nc4c3\n").out, "Position 2: "));
    CHECK(has(run({"perft", REVERSI_TEST_DATA "/openings.txt"}).err, "perft --file"));
    CHECK(run({"perft", "f5", "--file", "-"}, "f5").status == 2);
}

TEST_CASE("every searcher plays legally on every kind of size, and passes when it must") {
    for (const std::string searcher :
         {"engine", "alpha-beta", "negamax", "mcts", "mcts-trained", "random", "most-flips"}) {
        CAPTURE(searcher);
        const auto search = [&](Words more) {
            more.insert(more.begin(), {"search", "--searcher", searcher, "--nodes", "300",
                                       "--memory", "1MB", "--json"});
            return run(more);
        };
        for (const std::string size : {"4", "6", "8", "10", "6x4"}) {
            if (searcher == "mcts-trained" && size != "6" && size != "8")
                continue;
            const std::string move = search({"--size", size})["move"];
            CHECK(run({"perft", move, "--size", size, "--start", "fixed", "--depth", "1"}).status ==
                  0);
        }
        CHECK(search({black_must_pass})["move"] == "pass");
        CHECK(search({std::string{reversi::test::black_is_stuck}})["move"] == "pass");
        CHECK(search({wipe_out_game})["move"] == "null");
        CHECK(search({wipe_out_game})["score"] == "-13");
        CHECK(search({wipe_out_game, "--scoring", "tournament"})["score"] == "-64");
    }
}

TEST_CASE("search honors its limits, and says what its score is") {
    const Run fast = run({"search", "f5d6", "--searcher", "alpha-beta", "--depth", "3", "--json"});
    const Run plain = run({"search", "f5d6", "--searcher", "negamax", "--depth", "3", "--json"});
    CHECK(fast["depth"] == "3");
    CHECK(fast["kind"] == "estimate");
    CHECK(fast["score"] == plain["score"]);
    CHECK(run({"search", "--time", "5ms", "--json"})["reason"] == "time");

    const Run sampled = run({"search", "--searcher", "mcts", "--nodes", "320", "--json"});
    CHECK(sampled["nodes"] == "320");
    CHECK(sampled["kind"] == "win_rate");
    CHECK(std::stod(sampled["win_rate"]) > 0);

    const Run small_board = run({"search", "--size", "4", "--depth", "12", "--json"});
    CHECK(small_board["score"] == "-8");
    CHECK(small_board["kind"] == "exact");
}

TEST_CASE("search can rate several moves") {
    const Run result = run({"search", "f5", "--depth", "2", "--moves", "all", "--json"});
    const std::string moves = result.out.substr(result.out.find("\"moves\""));
    for (const std::string move : {"d6", "f4", "f6"})
        CHECK(has(moves, "\"move\":\"" + move));
    CHECK(has(run({"search", "--depth", "2", "--moves", "1", "--json"}).out, "\"moves\":[{"));
}

} // namespace reversi::tool::test
