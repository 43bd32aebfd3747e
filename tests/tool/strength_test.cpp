#include "harness.hpp"

#include <algorithm>
#include <set>

#include "tool/match/player_spec.hpp"
#include "tool/players/books.hpp"

namespace reversi::tool::test {
namespace {

/// The options of the last player that a command made.
PlayerOptions options_made(const Words& arguments, const std::string& input = {}) {
    PlayerOptions made;
    run(arguments, input,
        [&](const PlayerOptions& options, const Variant& /*variant*/, Scoring scoring) {
            made = options;
            return Baseline{options, scoring};
        });
    return made;
}

} // namespace

TEST_CASE("of a level and a strength, the last one counts") {
    const auto name = [](const Words& arguments, const std::string& input = {}) {
        return options_made(arguments, input).name();
    };
    CHECK(name({"search", "--level", "hard", "--strength", "30"}) == "engine (strength 30)");
    CHECK(name({"search", "--strength", "30", "--level", "hard"}) == "engine (hard)");
    CHECK(name({"search", "--strength", "30", "--strength", "0"}) == "engine (strength 0)");
    CHECK(name({"play", "--strength", "30"}) == "engine (strength 30)");
    CHECK(name({"play"}, "strength 5\nstrength 500\nf5\n") == "engine (strength 5)");
    CHECK(name({"play", "--strength", "30"}, "level easy\nf5\n") == "engine (easy)");
    CHECK(parse_player_spec("hard,strength=30", {}).options.name() == "engine (strength 30)");
    CHECK(parse_player_spec("engine,strength=30,level=easy", {}).options.name() == "engine (easy)");
}

TEST_CASE("a strength takes no limit from a match or a GUI, and the higher one wins") {
    CHECK_FALSE(parse_player_spec("engine,strength=30", {.player = {.depth = 4}}).options.depth);
    Spy spy;
    run({"nboard", "--strength", "30"}, "set depth 4\ngo\n", spy.factory());
    CHECK_FALSE(spy.calls.at(0).depth);
    const Run result = run({"match", "engine,strength=50", "engine,strength=0", "--games", "10",
                            "--memory", "64KB", "--json"});
    CHECK(std::stod(result["score"]) >= 0.8);
}

TEST_CASE("a search uses a book only if it is given one") {
    const Scratch folder;
    const std::string copy = folder.write("copy", std::string{open_book("built-in").bytes()});
    const auto from_book = [](const Words& more) {
        Words arguments{"search", "f5", "--depth", "2", "--json"};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return run(arguments)["from_book"];
    };
    CHECK(from_book({}) == "false");
    CHECK(from_book({"--book", "built-in"}) == "true");
    CHECK(from_book({"--book", copy}) == "true");
    CHECK(from_book({"--book", copy, "--book", "none"}) == "false");
    CHECK(has(run({"search", "--book", copy}).out, "from the book"));
}

TEST_CASE("play has the built-in book unless told otherwise, and goes without on other sizes") {
    const auto positions = [](const Words& arguments) {
        return options_made(arguments, "level expert\nf5\n").book.value().book.position_count();
    };
    CHECK(positions({"play"}) == open_book("built-in").position_count());
    CHECK(positions({"play", "--book", "none"}) == 0);
    CHECK(run({"play", "--size", "6", "--depth", "1", "--color", "white"}).status == 0);

    const Scratch folder;
    const std::string path =
        folder.write("Ann's $book", std::string{open_book("built-in").bytes()});
    CHECK(run({"play", "f5d6", "--strength", "80", "--book", path})
              .out.ends_with(" --strength 80 --book '" + folder.path("Ann") + "'\\''s $book'\n"));
}

TEST_CASE("a match's book goes to the engines that name none of their own") {
    const Options options{.player = {.book = BookChoice{"built-in", open_book("built-in")}}};
    CHECK(parse_player_spec("expert", options).options.book.value().name == "built-in");
    CHECK(parse_player_spec("expert,book=none", options).options.book.value().name == "none");
    CHECK_FALSE(parse_player_spec("random", options).options.book);
}

TEST_CASE("NBoard is told which moves come from the book") {
    const auto reply = [](const std::string& request) {
        return run({"nboard", "--book", "built-in"}, "set depth 2\n" + request);
    };
    const std::string chosen = reply("go\n").out;
    CHECK(has(chosen, "\n=== " + chosen.substr(chosen.find("\nbook ") + 6, 2) + "/"));
    CHECK(has(reply("hint 1\n").out, "\nbook "));
    CHECK_FALSE(has(reply("hint 1\n").out, "\nsearch "));
    CHECK_FALSE(has(run({"nboard"}, "set depth 2\nhint 1\n").out, "\nbook "));

    // However many of the moves the book rates, each has one kind of line.
    std::array<std::set<std::string>, 2> moves;
    for (const std::string& line : reply("move F5\nmove D6\nhint 60\n").lines()) {
        if (line.starts_with("book ") || line.starts_with("search "))
            moves[line[0] == 'b' ? 0 : 1].insert(line.substr(line.find(' ') + 1, 2));
    }
    CHECK(!moves[0].empty());
    CHECK(moves[0].size() + moves[1].size() == 5);
}

TEST_CASE("a search names the instruction set that its code has") {
    const auto isa = [](const std::string& searcher) {
        return run({"search", "--searcher", searcher, "--nodes", "100", "--json"})["isa"];
    };
    CHECK(isa("engine") == to_string(std::min(supported_isa(), Isa::avx2)));
    CHECK(isa("mcts") == to_string(supported_isa()));
    CHECK(isa("negamax") == "portable");
}

} // namespace reversi::tool::test
