// The flags, players and JSON keys that the manual shows.
#include <iterator>

#include "harness.hpp"

namespace reversi::tool::test {
namespace {

Words words_of(const std::string& text) {
    std::istringstream stream{text};
    return {std::istream_iterator<std::string>{stream}, {}};
}

/// Runs a command once with each of some flags.
void check_flags(const std::string& command, const std::string& flags,
                 const std::string& input = {}) {
    for (const std::string& flag : words_of(flags)) {
        Words arguments = words_of(command);
        arguments.push_back(flag);
        const Run result = run(arguments, input);
        INFO(command, " ", flag, ": ", result.err);
        CHECK(result.status == 0);
    }
    cap_isa(Isa::avx512);
}

/// A key that ends in a quotation mark holds a string, and any other a number.
void check_keys(const std::string& json, const std::string& keys) {
    for (const std::string& key : words_of(keys)) {
        INFO(key, " in ", json);
        const std::string start = key.ends_with('"') ? "\"" + key + ":\"" : "\"" + key + "\":";
        const std::size_t at = json.find(start);
        REQUIRE(at != std::string::npos);
        CHECK((key.ends_with('"') || has("-0123456789", json.substr(at + start.size(), 1))));
    }
}

const std::string lost_by_four =
    "-OOOOO----OOXXXOX-OXXXOOOOOOOOO-OOXOOOOO-XXXXXOX--XOXX---XXXXXX- X; B2:-4;\n";

} // namespace

TEST_CASE("every command takes its flags") {
    const std::string boards =
        " --start=open --size=4 --size=6x4 --size=16 --size=7 --shape=octagon "
        "--shape=cross --goal=fewest --goal=most --handicap=2";
    const std::string machine = " --threads=2 --isa=portable --isa=avx2 --isa=avx512";
    const std::string limits = " --nodes=50 --time=1s --seed=7 --memory=2MiB --scoring=tournament";
    std::string player = machine + limits + " --level=easy --strength=50 --variety=0.5";
    for (const std::string& name :
         words_of("alpha-beta negamax mcts mcts-trained random most-flips"))
        player.append(" --searcher=").append(name);
    const std::string quick = " --depth=1 --nodes=50 --memory=1MB";

    check_flags("play" + quick, player + boards + " --color=white --two-players --no-hints");
    check_flags("search" + quick,
                player + boards +
                    " --moves=2 --moves=all --json --greed=-50 --edges=50 --carelessness=50");
    check_flags("gtp" + quick, player + boards);
    check_flags("nboard" + quick, player + " --start=open --size=8");
    check_flags("perft --depth=1", boards + machine + " --last-only --by-move --board-type=array");
    check_flags("solve - --memory=1MB", machine + " --shard=1/2 --moves=all --size=8",
                lost_by_four);
    check_flags("analyze -" + quick, player + " --to=ggf --to=pgn --to=sgf --to=svg --record=1",
                "f5d6");
    check_flags("convert -", "--to=transcript --to=board --to=obf --to=GGF --to=svg --to=saved",
                "f5d6");
    check_flags("match random random --games=1",
                boards + machine + limits +
                    " --opening-moves=2 --clock=1m+500ms --timeout=5s --verbose");
    check_flags("match --games=1 --size=6 --memory=1MB --nodes=20 random",
                "easy medium hard expert engine alpha-beta negamax mcts mcts-trained most-flips "
                "engine,level=easy,depth=1,time=1s,clock=1m,seed=7,memory=1MB,threads=2 "
                "engine:depth=1,variety=0.5,name=A easy,greed=-50,edges=50,carelessness=50");
}

TEST_CASE("JSON has its keys") {
    const auto json_of = [](const std::string& command, const std::string& input = {}) {
        return run(words_of(command + " --json"), input).lines();
    };
    check_keys(json_of("search --moves 2 --depth 2").back(),
               R"(move" kind" reason" isa" score discs win_chance depth nodes seconds)");
    check_keys(json_of("solve - --moves 2", lost_by_four).at(0),
               R"(move" kind" check" position score nodes seconds empties)");
    check_keys(json_of("analyze - --depth 2", "f5d6").at(0),
               R"(color" move" kind" best" best_kind" record number score best_score lost)");
    check_keys(json_of("analyze - --searcher mcts --nodes 50", "f5d6").at(0),
               "win_rate best_win_rate");
    const Words counts = json_of("perft --by-move --depth 2");
    check_keys(counts.at(0), R"(move" leaves)");
    check_keys(counts.back(), R"(isa" depth leaves seconds)");
    // Each side wins some of these games, so every Elo figure is finite.
    const Words games = json_of("match random random --games 40 --size 6");
    check_keys(games.at(0), R"(black" opening" moves" game discs)");
    check_keys(games.back(),
               R"(name" games wins draws losses score mean_discs elo elo_low elo_high )"
               "seconds moves forfeits nodes");
}

} // namespace reversi::tool::test
