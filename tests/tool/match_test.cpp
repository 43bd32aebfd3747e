#include "harness.hpp"

#include <set>
#include <thread>

#include "tool/match/player_spec.hpp"

namespace reversi::tool::test {
namespace {

using namespace std::chrono_literals;

Run match(const std::string& a, const std::string& b, int games, Words more = {}) {
    more.insert(more.begin(),
                {"match", a, b, "--games", std::to_string(games), "--json", "--memory", "1MB"});
    return run(more);
}

/// One field of each game.
Words each_game(const Run& result, const std::string& key) {
    Words values;
    for (const std::string& line : result.lines()) {
        if (line.starts_with("{\"game\":"))
            values.push_back(field(line, key));
    }
    return values;
}

std::string faulty(const std::string& protocol, const std::string& fault) {
    return protocol + ":'" REVERSI_FAULTY_ENGINE "' " + fault;
}

} // namespace

TEST_CASE("openings vary, and each is played from both sides") {
    const Run result = match("alpha-beta,depth=1", "alpha-beta:depth=1", 12);
    const Words games = each_game(result, "moves");
    REQUIRE(games.size() == 12);
    CHECK(std::set(games.begin(), games.end()).size() == 6);
    for (std::size_t i = 0; i < games.size(); i += 2) {
        CHECK(games[i] == games[i + 1]);
        CHECK(each_game(result, "black")[i] == "a");
        CHECK(each_game(result, "black")[i + 1] == "b");
    }
    CHECK(result["score"] == "0.5");
    CHECK(result["mean_discs"] == "0");
    CHECK(result["elo"] == "0");
}

TEST_CASE("a match repeats with its seed") {
    const auto games = [](const std::string& seed) {
        return each_game(match("random", "most-flips", 4, {"--seed", seed, "--size", "6"}),
                         "moves");
    };
    CHECK(games("5") == games("5"));
    CHECK(games("5") != games("6"));
}

TEST_CASE("the summary follows from the games, and the games are saved") {
    const Scratch folder;
    const std::string path = folder.write("games.ggf", "(;GM[Othello]TY[8]B[F5];)\n");
    const Run result = match("alpha-beta,depth=3,name=deep", "random", 4,
                             {"--opening-moves", "4", "--save", path});
    const Words winners = each_game(result, "winner");
    CHECK(std::stoi(result["wins"]) == std::count(winners.begin(), winners.end(), "a"));
    CHECK(std::stod(result["score"]) > 0.5);
    double discs = 0;
    for (const std::string& lead : each_game(result, "discs"))
        discs += std::stod(lead);
    CHECK(std::stod(result["mean_discs"]) == discs / 4);
    CHECK(each_game(result, "opening")[0].size() == 8);

    Words expected = each_game(result, "moves");
    expected.insert(expected.begin(), "f5");
    CHECK(run({"convert", path, "--to", "transcript"}).lines() == expected);
    CHECK(has(folder.read("games.ggf"), "PB[deep]PW[random]"));
    CHECK(has(match("random", "random", 2, {"--size", "6x4", "--save", path}).err, "6x4"));
}

TEST_CASE("a saved game is not joined to a last line that has no end") {
    const Scratch folder;
    const std::string path = folder.write("games.transcript", "f5d6");
    const Words played = each_game(match("random", "random", 1, {"--save", path}), "moves");
    CHECK(folder.read("games.transcript") == "f5d6\n" + played.at(0) + "\n");
}

TEST_CASE("openings come from a file, all of which must be good") {
    const Run result =
        run({"match", "random", "random", "--json", "--openings", "-"}, "f5d6\nc4c3\n");
    const Words openings = each_game(result, "opening");
    CHECK(std::multiset(openings.begin(), openings.end()) ==
          std::multiset<std::string>{"f5d6", "f5d6", "c4c3", "c4c3"});
    CHECK(run({"match", "random", "random", "--openings", "-"}, "f5d6\nf5f5\n").status == 1);
    CHECK(has(run({"match", "random", "random", "--openings", "-"}, wipe_out_game).err, "is over"));
    CHECK(has(match("random", "random", 4, {"--opening-moves", "0"}).err, "only 1 opening"));
}

TEST_CASE("a player takes the match's limits only if it has none of its own") {
    const Options options{.player = {.depth = 4, .memory = 1024}};
    CHECK(parse_player_spec("mcts", options).options.depth == 4);
    CHECK_FALSE(parse_player_spec("hard", options).options.depth);
    const PlayerSpec own = parse_player_spec("engine,time=10ms,seed=3,clock=1m", options);
    CHECK(own.options.time == 10ms);
    CHECK(own.options.seed == 3U);
    CHECK(own.options.memory == 1024U);
    CHECK_FALSE(own.options.depth);
    const PlayerSpec external = parse_player_spec(R"(nboard,depth=6:C:\e.exe a,b)", options);
    CHECK(external.options.depth == 6);
    CHECK(external.command == Words{R"(C:\e.exe)", "a,b"});
}

TEST_CASE("a sequential test stops at the pair that decides it") {
    const auto test = [](const std::string& a, const std::string& b, const std::string& bounds) {
        return match(a, b, 400, {"--sprt", bounds, "--size", "6"});
    };
    const Run better = test("alpha-beta,depth=2", "random", "0,50");
    CHECK(better["accepted"] == "H1");
    CHECK(std::stod(better["llr"]) >= std::stod(better["bound"]));
    CHECK(std::stod(better["discs_low"]) > 0);
    const int games = std::stoi(better["games"]);
    CHECK((games < 100 && games % 2 == 0));
    const Run shorter =
        match("alpha-beta,depth=2", "random", games - 1, {"--sprt", "0,50", "--size", "6"});
    CHECK(shorter["accepted"] == "null");
    CHECK(test("random", "alpha-beta,depth=2", "-50,0")["accepted"] == "H0");
    CHECK(test("alpha-beta,depth=1", "alpha-beta,depth=1", "0,50")["accepted"] == "H0");
}

TEST_CASE("a sequential test with no number of games ends with its openings") {
    const Run result = run({"match", "random", "random", "--sprt", "0,1", "--opening-moves", "2"});
    CHECK(has(result.out, " in 6 games"));
    CHECK(has(result.out, "SPRT: undecided between +0.0 and +1.0 Elo"));
    CHECK(result.err.empty());
}

TEST_CASE("a clock runs down, and loses the game when it is out") {
    Spy spy;
    const Words arguments{"match", "engine", "engine,depth=1", "--games", "1", "--json", "--clock"};
    Words roomy = arguments;
    roomy.emplace_back("1h");
    CHECK(run(roomy, "", spy.factory())["forfeits"] == "0");
    CHECK(spy.calls[0].clock.value_or(Clock{}).remaining == 1h);
    CHECK_FALSE(spy.calls[1].clock);
    CHECK(spy.calls[2].clock.value_or(Clock{1h}).remaining < 1h);

    spy.on_search = [](const Limits& /*limits*/) { std::this_thread::sleep_for(2ms); };
    Words tight = arguments;
    tight.emplace_back("1ms");
    CHECK(each_game(run(tight, "", spy.factory()), "reason") == Words{"black ran out of time"});
}

TEST_CASE("over either protocol, the tool plays the games that it plays built in") {
    const Scratch folder;
    const std::string openings = folder.write("openings", black_must_pass + "\nd4e4d5e5\n");
    const std::string options = " --searcher negamax --scoring discs";
    for (const Words& rules : {Words{"--openings", openings}, Words{"--size", "6"}}) {
        const Words expected = each_game(match("negamax,depth=1", "random", 4, rules), "moves");
        REQUIRE(expected.size() == 4);
        for (const std::string& player : {"gtp:'" REVERSI_TOOL "' gtp --depth 1" + options,
                                          "nboard,depth=1:'" REVERSI_TOOL "' nboard" + options})
            CHECK(each_game(match(player, "random", 4, rules), "moves") == expected);
    }
}

TEST_CASE("an external engine is told of its clock") {
    const auto traffic = [](const std::string& protocol) {
        const std::string command = "'" REVERSI_TOOL "' " + protocol + " --searcher random";
        return match(protocol + ",clock=90s:" + command, "random", 1, {"--verbose", "--size", "4"});
    };
    CHECK(has(traffic("gtp").err, "< time_settings 90 0 0"));
    CHECK(has(traffic("gtp").err, "< time_left black 90 0"));
    CHECK(has(traffic("nboard").err, "TI[1:30]"));
}

TEST_CASE("an engine that misbehaves forfeits, with the reason, and starts afresh") {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"crash", "crashed or exited before answering"},
        {"illegal", "played a1, but the move flips nothing"},
        {"pass", "cannot pass"},
        {"nonsense", "which is not a move"}};
    for (const std::string protocol : {"gtp", "nboard"}) {
        for (const auto& row : faults) {
            const Run result =
                match(faulty(protocol, row.first), "random", 2, {"--opening-moves", "2"});
            CAPTURE(result.out);
            CHECK(result.status == 0);
            CHECK(result["losses"] == "2");
            CHECK(result["forfeits"] == "2");
            CHECK(result["mean_discs"] == "null");
            for (const std::string& reason : each_game(result, "reason"))
                CHECK(has(reason, row.second));
        }
    }
    for (const std::string& player : {faulty("gtp", "hang"), faulty("nboard", "chatter")})
        CHECK(has(match(player, "random", 1, {"--timeout", "200ms"}).out, "did not answer"));
}

TEST_CASE("a GTP engine need not list its commands") {
    const Run result = match(faulty("gtp", "no-list"), "random", 2);
    CHECK(each_game(result, "reason") == Words{"black resigned", "white resigned"});
}

TEST_CASE("starting up is not thinking, and resigning is not a forfeit") {
    // The engine takes a second to start, and so would lose on time if that counted.
    const Run result = match("gtp,clock=900ms:'" REVERSI_FAULTY_ENGINE "' slow-start", "random", 1);
    CHECK(each_game(result, "reason") == Words{"black resigned"});
    CHECK(result["forfeits"] == "0");
}

} // namespace reversi::tool::test
