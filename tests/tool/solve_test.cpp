#include "harness.hpp"

namespace reversi::tool::test {
namespace {

const std::string endgame = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXXOOOOOXXXOOXX-OXXO--XXXXX X";
const std::string small_start = "-----OX--XO----- X";

/// Sends its pieces one at a time, and notes how many answers had come before each.
struct Feeder : std::streambuf {
    explicit Feeder(Words all) : pieces(std::move(all)) {}

    int_type underflow() override {
        if (answers.size() == pieces.size())
            return traits_type::eof();
        std::string& piece = pieces[answers.size()];
        answers.push_back(lines_of(out.str()).size() + lines_of(err.str()).size());
        setg(piece.data(), piece.data(), piece.data() + piece.size());
        return traits_type::to_int_type(piece[0]);
    }

    Run solve() {
        std::istream in{this};
        const int status = run_command_line({"solve", "-", "--json"}, {in, out, err}, make_player);
        return {status, out.str(), err.str()};
    }

    Words pieces;
    std::vector<std::size_t> answers;
    std::ostringstream out;
    std::ostringstream err;
};

} // namespace

TEST_CASE("solve checks the scores of a file, and gives totals on standard error") {
    std::ifstream file{REVERSI_TEST_DATA "/end14.obf"};
    std::string text;
    std::string line;
    for (int count = 0; count < 6 && std::getline(file, line); ++count)
        text += line + "\n";
    const Run result = run({"solve", "-", "--json"}, text);
    CHECK(result.status == 0);
    REQUIRE(result.lines().size() == 5);
    CHECK(field(result.lines()[0], "score") == "-4");
    std::uint64_t nodes = 0;
    for (const std::string& row : result.lines()) {
        CHECK(field(row, "check") == "ok");
        nodes += std::stoull(field(row, "nodes"));
    }
    CHECK(has(result.err, "5 positions solved, 5 checked, 0 failed: " + with_commas(nodes)));
}

TEST_CASE("solve reports a wrong score and a bad line, and loses none of the rest") {
    const Run result = run({"solve", "-", "--json"},
                           endgame + "; +30;\n" + endgame.substr(1) + ";\n" + endgame + "; +32;\n");
    CHECK(result.status == 1);
    REQUIRE(result.lines().size() == 2);
    CHECK(field(result.lines()[0], "check") == "wrong");
    CHECK(result["check"] == "ok");
    CHECK(result["position"] == "3");
    CHECK(has(result.err, "record 1: the file gives the position +30, but it is +32"));
    CHECK(has(result.err, "line 2"));
}

TEST_CASE("solve answers a position from a pipe before it asks for the next") {
    Feeder feeder{{"% A remark\n" + small_start + "; -10;\n\n", endgame.substr(1) + "\r", "\n",
                   small_start + "\r\n" + small_start + "\n", endgame + "; +30;\n", "The end\n"}};
    const Run result = feeder.solve();
    CHECK(feeder.answers == std::vector<std::size_t>{0, 1, 2, 2, 4, 6});
    CHECK(result["position"] == "5");
    CHECK(has(result.err, "standard input: line 4, column"));
    CHECK(has(result.err, "standard input: line 7, record 5: the file gives"));
    CHECK(has(result.err, "4 positions solved, 2 checked, 2 failed"));
}

TEST_CASE("a pause in a pipe loses nothing of a record that takes several lines") {
    const Run rows =
        Feeder{{small_start + "\n", "----\n", "-OX-\n", "-XO-\n", "----\n", "X\n"}}.solve();
    CHECK(rows.status == 0);
    CHECK(rows.lines().size() == 2);
    const Run spread = Feeder{{"1. e6 f4\n", "2. e3 f6\n", "3. g5 d6\n4. e7 f5\n5. c5\n"}}.solve();
    CHECK(spread.lines().size() == 1);
    CHECK(spread["score"] == "-13");
    CHECK(Feeder{{small_start + "\n", "b1 a1\n"}}.solve()["empties"] == "10");
}

TEST_CASE("solve can check the score of every move") {
    const std::string line = small_start + "; B1:-10; A2:-10; D3:-10; C4:";
    CHECK(run({"solve", "-", "--moves", "all"}, line + "-10;").status == 0);
    const Run wrong = run({"solve", "-", "--moves", "all"}, line + "-12;");
    CHECK(has(run({"solve", "-", "--moves", "1", "--json"}, small_start).out, "\"moves\":[{"));
    CHECK(wrong.status == 1);
    CHECK(has(wrong.err, "gives c4 -12, but it is -10"));
}

TEST_CASE("solve scores a file by its own convention, unless it is told otherwise") {
    CHECK(run({"solve", "-", "--json"}, small_start)["score"] == "-8");
    CHECK(run({"solve", "-", "--json"}, small_start + ";")["score"] == "-10");
    CHECK(run({"solve", "-", "--json", "--scoring", "tournament"}, small_start)["score"] == "-10");
    const Run other = run({"solve", "-", "--json", "--scoring", "discs"}, small_start + "; -10;");
    CHECK(other["score"] == "-8");
    CHECK(other["check"] == "(missing)");
    CHECK(has(other.err, "not checked"));
}

TEST_CASE("solve takes games, mixed sizes, finished positions and other searchers") {
    const Run result = run({"solve", "-", "--json"}, small_start + "\n" + wipe_out_game + "\n");
    CHECK(result.status == 0);
    CHECK(result["move"] == "null");
    CHECK(result["score"] == "-13");
    CHECK(run({"solve", "-", "--json", "--searcher", "alpha-beta"}, small_start)["score"] == "-8");
}

TEST_CASE("solve keeps one player for a whole file") {
    int players = 0;
    const auto counting = [&](const PlayerOptions& options, const Variant& variant,
                              Scoring scoring) {
        ++players;
        return make_player(options, variant, scoring);
    };
    CHECK(run({"solve", "-"}, endgame + "\n" + endgame + "\n", counting).lines().size() == 2);
    CHECK(players == 1);
}

TEST_CASE("a limit that ends a solve short of proof fails it") {
    const Run result = run({"solve", "-", "--json", "--nodes", "1000"}, "f5d6");
    CHECK(result.status == 1);
    CHECK(result["check"] == "unsolved");
    CHECK(result["kind"] == "estimate");
}

TEST_CASE("shards share out the positions, and only one reports a bad line") {
    const std::string good = small_start + "\n";
    const std::string text = good + "-----OX--X?----- X\n" + good + good + good;
    const Run first = run({"solve", "-", "--json", "--shard", "1/2"}, text);
    const Run second = run({"solve", "-", "--json", "--shard", "2/2"}, text);
    CHECK(first.status == 0);
    CHECK(first.lines().size() == 3);
    CHECK(first["position"] == "5");
    CHECK(second.status == 1);
    CHECK(second.lines().size() == 1);
    CHECK(second["position"] == "4");
    CHECK(run({"solve", "-", "--shard", "9/9"}, text).status == 0);
}

} // namespace reversi::tool::test
