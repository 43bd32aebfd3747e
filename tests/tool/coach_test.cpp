#include "harness.hpp"

namespace reversi::tool::test {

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
