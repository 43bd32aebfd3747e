#include "harness.hpp"

#include "tool/match/player_spec.hpp"
#include "tool/support/values.hpp"

namespace reversi::tool::test {

using namespace std::chrono_literals;

TEST_CASE("with no arguments the tool shows a search and what to try next") {
    const Run result = run({});
    CHECK(result.status == 0);
    CHECK(has(result.out, "Best move for black"));
    CHECK(has(result.out, "nodes/s"));
    CHECK(has(result.out, "reversi play"));
    CHECK_FALSE(has(result.out, "\x1b"));
}

TEST_CASE("every command is in the help, and has its own") {
    const Run help = run({"--help"});
    CHECK(help.status == 0);
    for (const std::string command : {"play", "search", "solve", "analyze", "puzzles", "convert",
                                      "match", "learn", "perft", "gtp", "nboard"}) {
        CHECK(has(help.out, "  " + command + " "));
        CHECK(has(run({command, "--help"}).out, "--size"));
    }
    CHECK(run({"help", "match"}).out == run({"match", "--help"}).out);
    CHECK(has(run({"--version"}).out, version));
}

TEST_CASE("bad usage exits 2 and names the cause") {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"serch"}, "'serch' is not a command"},
        {{"help", "serch"}, "'serch' is not a command"},
        {{"--size", "6", "play"}, "options go after the command"},
        {{"search", "--dept", "3"}, "search has no option '--dept'"},
        {{"solve", "-", "--level", "easy"}, "solve has no option '--level'"},
        {{"convert", "in.ggf", "out.pgn"}, "give -o FILE"},
        {{"search", "--depth"}, "--depth needs a value"},
        {{"search", "--variety", "50"}, "from 0 to 10"},
        {{"search", "--depth", "-1"}, "--depth"},
        {{"search", "--time", "50"}, "with its unit"},
        {{"search", "--memory", "256"}, "with its unit"},
        {{"search", "--nodes", "1.5"}, "a count"},
        {{"search", "--size", "17"}, "a size from 4 to 16"},
        {{"search", "--shape", "star"}, "octagon or cross"},
        {{"search", "--goal", "least"}, "most or fewest"},
        {{"search", "--greed", "101"}, "from -100 to 100"},
        {{"search", "--searcher", "mcts", "--edges", "-5"}, "only the engine"},
        {{"learn"}, "FILE"},
        {{"learn", "-"}, "names none"},
        {{"learn", "unwritten", "--games", "0"}, "from 1 to 100M"},
        {{"search", "--threads", "0"}, "from 1 to 64"},
        {{"search", "--level", "wizard"}, "easy, medium, hard or expert"},
        {{"search", "--searcher", "mcts", "--level", "easy"}, "only the engine"},
        {{"search", "--searcher", "negamax", "--threads", "2"}, "one thread"},
        {{"search", "--strength", "101"}, "from 0 to 100"},
        {{"search", "--searcher", "mcts", "--strength", "50"}, "only the engine"},
        {{"search", "--searcher", "mcts", "--book", "built-in"}, "only the engine"},
        {{"analyze", "-", "--book", "built-in"}, "no option '--book'"},
        {{"analyze", "-", "--to", "svg", "--summary"}, "--summary"},
        {{"solve"}, "FILE"},
        {{"solve", "-", "--shard", "0/2"}, "from 1 to 2"},
        {{"solve", "-", "--shard", "3"}, "K/N"},
        {{"convert", "-"}, "--to"},
        {{"convert", "-", "--to", "wthor"}, "not 'wthor'"},
        {{"analyze", "-", "--to", "ggf", "--json"}, "--json"},
        {{"puzzles", "--empties", "21"}, "from 2 to 20"},
        {{"puzzles", "--count", "0"}, "from 1 to 100000"},
        {{"match", "easy"}, "PLAYERS"},
        {{"match", "easy", "easy", "--sprt", "5"}, "such as 0,10"},
        {{"match", "easy", "easy", "--sprt", "5,5"}, "the lower first"},
        {{"match", "easy", "easy", "--sprt", "0,5000"}, "to 1000"},
        {{"match", "easy", "edax"}, "gtp:COMMAND"},
        {{"match", "easy", "engine,ply=3"}, "'ply'"},
        {{"match", "easy", "engine,size=6"}, "'size'"},
        {{"match", "easy", "engine,depth=x"}, "from 0 to 1000"},
        {{"match", "easy", "gtp:"}, "the command"},
        {{"match", "easy", "gtp,depth=3:x"}, "only time and clock"},
        {{"match", "easy", "nboard:'x"}, "not closed"},
        {{"match", "easy", "easy", "--size", "4", "--opening-moves", "13"}, "no game lasts"},
    };
    for (const auto& row : cases) {
        const Run result = run(row.first);
        CAPTURE(result.err);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK(has(result.err, row.second));
    }
}

TEST_CASE("bad input exits 1 and names the cause") {
    const std::vector<std::pair<Words, std::string>> cases{
        {{"search", "f5f5"}, "move 2, f5: the square is occupied"},
        {{"perft", std::string(63, '-') + " X"}, "64 cells"},
        {{"search", "-----0X--XO----- X"}, "the digit 0"},
        {{"search", "--searcher", "mcts-trained", "--size", "12"}, "not for 12x12"},
        {{"solve", "no such file"}, "cannot read no such file"},
        {{"analyze", "f5d6"}, "on standard input"},
        {{"perft", "-----OX--XO----- X", "--size", "8"}, "4x4, not 8x8"},
        {{"puzzles", "--size", "4", "--empties", "14"}, "only 12 empty squares"},
        {{"puzzles", "--size", "4", "--count", "1000"}, "of 1000 puzzles"},
        {{"search", "--book", "no such book"}, "cannot read no such book"},
        {{"search", "--book", REVERSI_TEST_DATA "/openings.txt"}, "not a book"},
        {{"search", "--book", "built-in", "--size", "6"}, "for 8x8, not 6x6"},
        {{"match", "engine,book=built-in", "easy", "--size", "6"}, "for 8x8, not 6x6"},
        {{"perft", "5"}, "--depth 5"},
        {{"play", REVERSI_TEST_DATA "/openings.txt"}, "play --load"},
        {{"search", "-----OX--XO----- X;a1"}, "flips nothing"},
        {{"solve", REVERSI_TEST_DATA}, "folder"},
        {{"solve", "-"}, "no game or position"},
        {{"match", "random", "gtp:no-such-engine-anywhere"}, "cannot start no-such-engine"},
    };
    for (const auto& row : cases) {
        const Run result = run(row.first);
        CAPTURE(result.err);
        CHECK(result.status == 1);
        CHECK(has(result.err, row.second));
    }
}

TEST_CASE("other people's text is shown only as far as it is UTF-8") {
    const std::string good = "a\xc2\xa0\xe0\xa0\x80\xed\x9f\xbf\xef\xbf\xbd\xf4\x8f\xbf\xbf";
    CHECK(printable(good + "\x1b") == good + " ");
    for (const std::string bad : {"\x80", "\xc1\xbf", "\xe0\x9f\xbf", "\xed\xa0\x80", "\xe2\x82",
                                  "\xf0\x8f\xbf\xbf", "\xf4\x90\x80\x80", "\xff"}) {
        CHECK(printable(bad) == std::string(bad.size(), '?'));
        CHECK(printable(bad + "z") == std::string(bad.size(), '?') + "z");
    }
}

TEST_CASE("of an option that is given twice, the last counts") {
    CHECK(run({"perft", "--depth", "9", "--depth", "2", "--json", "--json"})["leaves"] == "12");
}

TEST_CASE("a command stops at the first result that cannot be written") {
    for (const Words& arguments :
         {Words{"solve", "-"}, Words{"solve", "-", "--json"}, Words{"analyze", "-", "--json"},
          Words{"gtp"}, Words{"play", "--color", "white"}}) {
        CAPTURE(arguments[0]);
        Spy spy;
        std::istringstream in{arguments[0] == "gtp"    ? "genmove b\ngenmove w\n"
                              : arguments[0] == "play" ? "new\nnew\n"
                                                       : "f5d6\nc4c3\n"};
        std::ostringstream out;
        std::ostringstream err;
        spy.on_search = [&](const Limits& /*limits*/) { out.setstate(std::ios::badbit); };
        CHECK(run_command_line(arguments, {in, out, err}, spy.factory()) == 1);
        CHECK(has(err.str(), "cannot write to standard output"));
        // A review also asks a random mover for its reply to each of the four first moves.
        CHECK(spy.calls.size() == (arguments[0] == "analyze" ? 5U : 1U));
    }
}

TEST_CASE("values are read with their units") {
    CHECK(parse_duration("50ms") == 50ms);
    CHECK(parse_duration("1.5 S") == 1500ms);
    CHECK(parse_duration("2m") == 2min);
    CHECK(parse_memory("256MB") == 256U << 20);
    CHECK(parse_memory("1.5gb") == 3U << 29);
    CHECK(parse_count("2.5M") == 2'500'000);
    CHECK(parse_size("6x4") == Size{6, 4});
    CHECK(parse_size("6X4") == Size{6, 4});
    CHECK(parse_clock("1m+500ms").remaining == 1min);
    CHECK(parse_clock("1m+500ms").increment == 500ms);
}

TEST_CASE("a command is split into words, and nothing in it is a shell's business") {
    CHECK(split_command(R"( "my engine"  -x='a "b"' '' $HOME;ls C:\bin\e.exe)") ==
          Words{"my engine", "-x=a \"b\"", "", "$HOME;ls", R"(C:\bin\e.exe)"});
}

} // namespace reversi::tool::test
