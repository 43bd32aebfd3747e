// Every command on blocked squares, odd sizes, the other goal and a handicap, and learning them.
#include "harness.hpp"

namespace reversi::tool::test {
namespace {

const std::string small_holes = "=----OX--XO----- X";

Words with(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

void check_refused(const Words& arguments, const std::string& cause,
                   const std::string& input = {}) {
    const Run result = run(arguments, input);
    INFO(arguments[0], ": ", result.err);
    CHECK(result.status == 1);
    CHECK(has(result.err, cause));
}

} // namespace

TEST_CASE("the options make the library's variants, on both types of board") {
    Variant odd_cross = Variant::cross({9, 7});
    odd_cross.goal = Goal::fewest;
    const std::vector<std::pair<Words, DynamicBoard>> cases{
        {{"--size=5"}, starting_board({.size = {5, 5}}).value()},
        {{"--size=15x4"}, starting_board({.size = {15, 4}}).value()},
        {{"--size=6", "--shape=octagon"}, starting_board(Variant::octagon({6, 6})).value()},
        {{"--size=9x7", "--shape=cross", "--goal=fewest"}, starting_board(odd_cross).value()},
        {{"--size=4", "--handicap=3"}, starting_board({.size = {4, 4}}, Start::fixed, 3).value()},
        {{small_holes}, parse_board<DynamicBoard>(small_holes).value()},
        {{"-=--", "-OX-", "-XO-", "--=-", "X"},
         parse_board<DynamicBoard>("-=---OX--XO---=- X").value()}};
    for (const auto& [flags, start] : cases) {
        const std::string name = to_string(start.variant());
        CAPTURE(name);
        for (const std::string type : {"bit", "array"})
            CHECK(run(with({"perft", "--depth=5", "--json", "--board-type", type},
                           flags))["leaves"] == std::to_string(perft(start, 5)));
        CHECK(has(run(with({"perft", "--depth=1"}, flags)).out, name));
    }
    CHECK(has(run({"bench", "--time=1ms", "--size=7", "--shape=octagon"}).out, "7x7 octagon"));
}

TEST_CASE("a start or a position that does not fit the options is refused") {
    check_refused({"search", "--size=4", "--shape=cross"}, "no room to start");
    check_refused({"search", "--handicap=5"}, "from 0 to 4 corners");
    check_refused({"search", "--handicap=1", "--start=open"}, "needs the fixed start");
    check_refused({"search", small_holes, "--handicap=1"}, "handicap");
    const std::string plain = to_string(DynamicBoard{});
    check_refused({"search", plain, "--shape=octagon"}, "it is 8x8, not 8x8 octagon");
    check_refused({"solve", "-", "--shape=cross"}, "it is 8x8, not 8x8 cross", plain);
    check_refused({"search", "--goal=fewest", "--searcher=mcts-trained"}, "8x8, fewest discs");
    check_refused({"search", "--shape=cross", "--book=built-in"}, "8x8 cross");
}

TEST_CASE("one file may hold many variants of a size, for every exact searcher") {
    const Words boards{"-----OX--XO----- X", small_holes, small_holes + " fewest",
                       "-----OX--XO----- X fewest"};
    std::string input;
    Words expected;
    for (const std::string& board : boards) {
        input += board + "\n";
        const SearchResult truth =
            Negamax<DynamicBoard>{}.search(parse_board<DynamicBoard>(board).value(), {.depth = 32});
        expected.push_back(std::to_string(truth.score.exact_margin().value()));
    }
    for (const std::string searcher : {"engine", "alpha-beta"}) {
        Words scores;
        for (const std::string& line :
             run({"solve", "-", "--json", "--memory=1MB", "--searcher", searcher}, input).lines())
            scores.push_back(field(line, "score"));
        CHECK(scores == expected);
    }
    // The file's score is for the usual goal.
    const Run turned = run({"solve", "-", "--json", "--goal=fewest", "--scoring=discs"},
                           boards[0] + "; B1:-10;\n");
    CHECK(turned.status == 0);
    CHECK(turned["score"] == expected[3]);
    CHECK(run({"search", small_holes, "--goal=fewest", "--json"})["score"] == expected[2]);
    CHECK(run({"search", "--shape=cross", "--searcher=mcts", "--nodes=50"}).status == 0);
}

TEST_CASE("play shows a variant, and keeps it through new, save and load") {
    const Scratch scratch;
    const std::string file = scratch.path("game");
    const Run result = run({"play", "--two-players", "--shape=octagon", "--goal=fewest"},
                           "a1\nf5\nnew\nd3\nsave " + file + "\n");
    CHECK(has(result.out, " 1 = = - - - - = ="));
    CHECK(has(result.out, "Fewest discs win"));
    CHECK(has(result.out, "blocked"));
    const Run loaded = run({"play", "--two-players", "--load", file}, "new\nf5\n");
    CHECK(has(loaded.out, "To go on: reversi play \"reversi/1 8x8 ==----==="));
    CHECK(has(loaded.out, "fewest manual f5"));
    CHECK(has(run({"play", wipe_out_game, "--goal=fewest"}).out, "13-0: white wins by 13"));
    CHECK(has(run({"play", "--size=7", "--color=white", "--greed=-30"}, "level easy\n").out,
              "--level easy --greed -30"));
}

TEST_CASE("a match's winner follows the goal") {
    const Words games =
        run({"match", "random", "random", "--games=6", "--size=5", "--goal=fewest", "--json"})
            .lines();
    REQUIRE(games.size() == 7);
    for (std::size_t i = 0; i < 6; ++i) {
        const DynamicBoard end =
            parse_game<DynamicBoard>(field(games[i], "moves"), {.size = Size{5, 5}})
                .value()
                .board();
        const int lead = -margin(end, i % 2 == 0 ? Color::black : Color::white);
        CHECK(field(games[i], "discs") == std::to_string(lead));
        CHECK(field(games[i], "winner") == (lead > 0 ? "a" : lead < 0 ? "b" : "null"));
    }
}

TEST_CASE("a protocol carries a variant, or refuses it by name") {
    const std::string tool = std::string{"'"} + REVERSI_TOOL + "'";
    const Words match{"match",           "--games=2",     "--size=7",
                      "--shape=octagon", "--goal=fewest", "random"};
    const Run played = run(with(match, {"gtp:" + tool + " gtp --searcher random", "--json"}));
    CHECK(played["games"] == "2");
    CHECK_FALSE(has(played.out, "reason"));
    check_refused(with(match, {"nboard:" + tool + " nboard"}), "7x7 octagon, fewest discs");
    check_refused(with(match, {"gtp:" + tool + " gtp --shape cross"}), "does not play 7x7 octagon");

    CHECK(run({"gtp", "--shape=cross"}, "boardsize 4\nboardsize 7\n").out ==
          "? unacceptable size\n\n= \n\n");
    CHECK(run({"gtp"}, "reversi-setup_board =XXXXXXXXXXXXXXO X fewest\nfinal_score\n").out ==
          "= \n\n= W+13\n\n");
    const std::string plain = run({"convert", "-", "--to=ggf"}, "f5").out;
    CHECK(has(run({"nboard", "--shape=octagon"}, "set game " + plain).out, "not 8x8 octagon"));
}

TEST_CASE("what one command writes of a variant, another reads") {
    const Scratch scratch;
    const Words rules{"--size=6", "--shape=octagon", "--goal=fewest"};
    const std::string name = "6x6 octagon, fewest discs";
    for (const Run& written :
         {run(with({"puzzles", "--count=1", "--empties=4"}, rules)),
          run(with({"openings", "--count=1", "--moves=2", "--within=20", "--depth=1"}, rules)),
          run(with({"convert", "-", "--to=saved"}, rules), "c2"),
          run(with({"convert", "-", "--to=transcript"}, rules), "c2")})
        CHECK(has(run({"perft", "--depth=1", "--file=-"}, written.out).out, name));
    CHECK(run(with({"analyze", "-", "--depth=2", "--json"}, rules), "c2")["move"] == "c2");

    const Words match = with({"match", "random", "random", "--games=2"}, rules);
    check_refused(with(match, {"--save", scratch.path("games.ggf")}), "ends in .saved");
    CHECK(run(with(match, {"--save", scratch.path("games.saved")})).status == 0);
    CHECK(has(run({"perft", "--depth=1", "--file", scratch.path("games.saved")}).out,
              "Position 2: " + name));

    const std::string book = scratch.path("book");
    CHECK(has(run(with({"book", "build", book, "--positions=3", "--depth=1"}, rules)).out, name));
    CHECK(has(run({"book", "build", book, "--positions=6", "--depth=1"}).out, name));
    CHECK(has(run({"book", "probe", "--book", book}).out, "Book move for black"));
    check_refused({"search", "--size=6", "--book", book}, name);
    check_refused({"book", "merge", "built-in", book, "-o", scratch.path("both")}, name);
}

TEST_CASE("learn writes weights, goes on with them, and replaces nothing else") {
    const Scratch scratch;
    const std::string file = scratch.path("five");
    const Words command{"learn", file, "--size=5", "--games=200", "--seed=3", "--json"};
    const Run first = run(command);
    CHECK(first["variant"] == "5x5");
    CHECK(first["continued"] == "false");
    const DynamicBoard start = starting_board({.size = {5, 5}}).value();
    const LearnedEvaluator weights = learn(start, {.games = 200, .seed = 3}).value();
    CHECK((scratch.read("five") == weights.bytes()));

    CHECK(run(command)["continued"] == "true");
    check_refused({"learn", file, "--size=5", "--goal=fewest"}, "for 5x5, not 5x5, fewest discs");
    CHECK((scratch.read("five") ==
           learn(start, {.games = 200, .seed = 3, .earlier = weights}).value().bytes()));
    for (const std::string text : {"notes", ""}) {
        check_refused({"learn", scratch.write("other", text), "--size=5"}, "other");
        CHECK(scratch.read("other") == text);
    }
    check_refused({"learn", scratch.path("late"), wipe_out_game}, "the game is over");
    CHECK(scratch.file_count() == 2);

    const Words search{"search", "--size=5", "--depth=2", "--json"};
    CHECK(run(with(search, {"--weights", file}))["score"] != run(search)["score"]);
    check_refused({"search", "--weights", file}, "for 5x5, not 8x8");
    check_refused({"search", "--weights", scratch.path("other")}, "other");
    CHECK(run({"match", "easy", "random", "--size=5", "--games=2", "--json", "--weights",
               file})["games"] == "2");
    // Before a colon, a path with a drive letter would be cut in two.
    check_refused({"match", "easy:weights=" + file, "random", "--size=6"}, "for 5x5, not 6x6");
}

} // namespace reversi::tool::test
