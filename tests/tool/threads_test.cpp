#include "harness.hpp"

namespace reversi::tool::test {
namespace {

/// A command's lines with some more arguments, and without what it says of time and nodes.
Words results_of(Words arguments, const Words& more, const std::string& input = {}) {
    arguments.insert(arguments.end(), more.begin(), more.end());
    const Run result = run(arguments, input);
    CHECK(result.status == 0);
    Words lines = result.lines();
    for (std::string& line : lines) {
        for (std::size_t at = 0; (at = line.find("\"seconds\":", at)) != std::string::npos;)
            line.erase(at, line.find_first_of(",}", at) - at);
    }
    return lines;
}

} // namespace

TEST_CASE("analyze says the same on any threads, and its shards make up the whole") {
    const std::string games = "f5d6c3d3c4\nc4e3f6e6\n" + wipe_out_game + "\n";
    for (const std::string form : {"--json", "--to=pgn", "--summary", "--to=text"}) {
        const Words arguments{"analyze", "-", "--depth=3", form};
        CHECK(results_of(arguments, {"--threads=3"}, games) == results_of(arguments, {}, games));
    }
    const Words summary{"analyze", "-", "--depth=3", "--summary", "--json"};
    const Words all = results_of(summary, {}, games);
    CHECK(results_of(summary, {"--shard=1/2"}, games) == Words{all.at(0), all.at(2)});
}

TEST_CASE("solve keeps its order on threads, and names the line of a wrong score") {
    const Words puzzles = run({"puzzles", "--count=300", "--empties=4", "--size=4"}).lines();
    std::string file;
    for (const std::string& puzzle : puzzles)
        file += puzzle + "\n";
    const Run solved = run({"solve", "-", "--json", "--threads=3", "--memory=1MB"},
                           "OOOOXOO-XOOXXOOO X; +1;\n" + file);
    CHECK(has(solved.err, "line 1, record 1: the file gives"));
    const Words lines = solved.lines();
    const Words alone = run({"solve", "-", "--json", "--scoring=tournament"}, file).lines();
    REQUIRE(lines.size() == puzzles.size() + 1);
    for (std::size_t i = 1; i < lines.size(); ++i) {
        CHECK(field(lines[i], "position") == std::to_string(i + 1));
        CHECK(field(lines[i], "score") == field(alone.at(i - 1), "score"));
    }
}

TEST_CASE("a match plays the same games on any threads and in shards") {
    const Words arguments{"match",    "easy",         "random", "--games=12",
                          "--size=6", "--memory=1MB", "--json"};
    const Words all = results_of(arguments, {});
    CHECK(results_of(arguments, {"--threads=3"}) == all);
    const Words part = results_of(arguments, {"--shard=2/3"});
    CHECK(Words(part.begin(), part.end() - 1) == Words{all[2], all[3], all[8], all[9]});

    const Words sequential{"match",        "medium",      "random",       "--size=6",
                           "--sprt=0,200", "--games=400", "--memory=1MB", "--json"};
    CHECK(results_of(sequential, {"--threads=3"}) == results_of(sequential, {}));
}

TEST_CASE("a part of a file never replaces the whole") {
    const Scratch folder;
    const std::string path = folder.write("games.txt", "f5d6\nc4e3\n");
    CHECK(run({"analyze", path, "--shard=1/2", "-o", path}).status == 2);
    CHECK(run({"convert", path, "--record=1", "--to=pgn", "-o", path}).status == 2);
    CHECK(folder.read("games.txt") == "f5d6\nc4e3\n");
}

TEST_CASE("bench has a cell for each board and kind of work") {
    for (const std::string size : {"8", "6x4"}) {
        const Words lines = run({"bench", "--json", "--time=2ms", "--size", size}).lines();
        REQUIRE(lines.size() == 12);
        CHECK(field(lines[6], "board") == "array");
        CHECK(field(lines[6], "work") == "alpha-beta");
        for (const std::string& line : lines)
            CHECK(std::stod(field(line, "per_second")) > 0);
    }
    CHECK(run({"bench", "--time=1ms"}).lines().size() == 5);
}

} // namespace reversi::tool::test
