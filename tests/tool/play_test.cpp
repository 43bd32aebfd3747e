#include "harness.hpp"

#include "tool/match/player_spec.hpp"

namespace reversi::tool::test {
namespace {

/// What is shown after the last line of `input` has been typed.
std::string after_typing(const Words& arguments, const std::string& input) {
    const std::string out = run(arguments, input + "\n").out;
    const std::string last = input.substr(input.rfind('\n') + 1);
    return out.substr(out.rfind("> " + last + "\n"));
}

std::string moves_in(const std::string& path) {
    return run({"convert", path, "--to", "transcript"}).out;
}

const Words two_players{"play", "--two-players"};

} // namespace

TEST_CASE("play marks the legal moves and the last move, in plain text") {
    const std::string shown = after_typing(two_players, "F5");
    CHECK(has(shown, " 5 - - - X X(X)- -"));
    CHECK(has(shown, " 6 - - - * - * - -"));
    CHECK(has(shown, "White to move"));
    CHECK_FALSE(has(shown, "\x1b"));
    CHECK_FALSE(has(run({"play", "--no-hints"}).out, "*"));
}

TEST_CASE("play says why a move is illegal, and goes on") {
    const std::string out = run(two_players, "a1\nd4\nz9\npass\nwhat\n\nf5\n").out;
    for (const std::string cause :
         {"flips nothing", "occupied", "off the board", "cannot pass", "'what' is not"})
        CHECK(has(out, cause));
    CHECK(has(out, "To go on: reversi play f5 --two-players"));
    CHECK(has(after_typing(two_players, "swap"), "no computer"));
}

TEST_CASE("play takes any line ending") {
    const std::string expected = run(two_players, "f5\n\nd6\n").out;
    CHECK(has(expected, "reversi play f5d6 "));
    CHECK(run(two_players, "f5\r\rd6\r").out == expected);
    CHECK(run(two_players, "f5\r\n\r\nd6\r\n").out == expected);
}

TEST_CASE("the command to go on with keeps the opponent and the rules") {
    const std::string options = " --searcher mcts --depth 3 --nodes 50 --time 1500us --color white"
                                " --scoring tournament --no-hints";
    const std::string command = "play f5" + options;
    CHECK(run(split_command(command)).lines().back() == "To go on: reversi " + command);
    CHECK(run({"play", "f5d6", "--time", "2s"}).out.ends_with(" f5d6 --time 2000ms\n"));
    CHECK(run({"play", "f5d6"}, "level hard\n").out.ends_with(" f5d6 --level hard\n"));
}

TEST_CASE("a game that the computer cannot play is refused before it begins") {
    const Scratch folder;
    const Words arguments{"play", "f5d6", "--searcher", "mcts-trained"};
    const Run loaded = run(arguments, "load " + folder.write("small", "-----OX--XO----- O") + "\n");
    CHECK(loaded.status == 0);
    CHECK(has(loaded.out, "Not loaded: mcts-trained has weights"));
    CHECK(has(loaded.out, "To go on: reversi play f5d6 "));
    CHECK(run({"play", "--searcher", "mcts-trained", "--size", "12"}).status == 1);
}

TEST_CASE("the computer answers, and opens when the player is white") {
    CHECK(has(after_typing({"play", "--level", "easy"}, "f5"), "White plays "));
    const std::string out = run({"play", "--color", "white"}).out;
    CHECK(has(out, "Black plays "));
    CHECK(has(out, "engine (medium)"));
    CHECK(has(after_typing({"play"}, "swap"), "Black plays "));
    CHECK(has(after_typing({"play"}, "level hard"), "engine (hard)"));
    CHECK_FALSE(has(run({"play", "--depth", "2"}).out, "engine ("));
}

TEST_CASE("a pass is announced, and undo goes back to a real choice") {
    const Words before{"play", "--two-players", black_must_pass.substr(0, 14)};
    const std::string passed = after_typing(before, "c1");
    CHECK(has(passed, "Black has no move, and passes."));
    CHECK(has(passed, "White to move"));
    CHECK(has(after_typing(before, "c1\nundo"), "Took back c1."));
    CHECK(has(after_typing(before, "c1\nundo\nredo\nmoves"), "a1 c1 pass\n"));
    CHECK(has(after_typing(two_players, "f5\nundo"), "Black to move"));

    const std::string undone = after_typing({"play", black_must_pass, "--depth", "1"}, "undo");
    CHECK(has(undone, "Took back a1."));
    CHECK(has(undone, "Black to move"));
    CHECK(has(after_typing({"play", "--color", "white"}, "undo"), "no move to take back"));
}

TEST_CASE("redo plays the computer's answer again as well") {
    const Words arguments{"play", "--seed", "1"};
    CHECK(after_typing(arguments, "f5\nundo\nredo\nmoves") == after_typing(arguments, "f5\nmoves"));
}

TEST_CASE("a hint is the best move, and the end is announced by either scoring") {
    const std::string nearly = wipe_out_game.substr(0, 16);
    CHECK(has(after_typing({"play", nearly}, "c5"), "Game over, 13-0: black wins by 13."));
    CHECK(has(after_typing({"play", nearly, "--scoring", "tournament"}, "c5"), "wins by 64"));
    CHECK(has(after_typing({"play", "--size", "4", "--two-players"}, "b1\nhint"), "Hint: a1 (+8)"));
}

TEST_CASE("a game is saved and loaded with its undone moves, or in the format of its name") {
    const Scratch folder;
    const std::string whole = folder.path("my game");
    const std::string record = folder.path("game.sgf");
    run({"play", "--two-players", "--size", "6"},
        "e4\nc5\nundo\nsave " + whole + "\nsave \"" + record + "\"\n");
    CHECK(has(after_typing(two_players, "load " + whole + "\nredo\nmoves"), "e4 c5\n"));
    CHECK(has(after_typing({"play", "--two-players", "--load", record}, "moves"), "e4\n"));
    CHECK(folder.read("game.sgf").starts_with("(;"));

    CHECK(folder.file_count() == 2);
}

TEST_CASE("--save goes on in a file that holds this game, and refuses one that holds another") {
    const Scratch folder;
    for (const std::string name : {"g.txt", "g.ggf", "g.pgn", "g.sgf", "g.transcript"}) {
        CAPTURE(name);
        const std::string path = folder.path(name);
        run({"play", "--two-players", "--save", path}, "f5\nd6\n");
        const std::string before = folder.read(name);
        const Run again = run({"play", "--save", path});
        CHECK(again.status == 1);
        CHECK(has(again.err, "holds something other than this game"));
        CHECK(has(again.err, "--load " + path));
        CHECK(folder.read(name) == before);

        CHECK(run({"play", "f5d6", "--save", path}).status == 0);
        run({"play", "--two-players", "--load", path, "--save", path}, "undo\nf4\ne3\n");
        CHECK(moves_in(path) == "f5f4e3\n");
    }
    CHECK(folder.file_count() == 5);
}

TEST_CASE("--save goes on in the files that version 1.1.0 saved") {
    const Scratch folder;
    for (const std::string& path :
         {folder.write("g.pgn", "[Event \"?\"]\n[Date \"????.??.??\"]\n[Black \"you\"]\n"
                                "[White \"engine (medium)\"]\n[Result \"*\"]\n1. F5 D6\n*\n\n"),
          folder.write("g.ggf", "(;GM[Othello]PB[you]PW[engine (medium)]TY[8]RE[?]BO[8 -------- "
                                "-------- -------- ---O*--- ---*O--- -------- -------- -------- *]"
                                "B[F5]W[D6];)\n")}) {
        run({"play", "--load", path, "--save", path}, "c3\n");
        CHECK(moves_in(path).starts_with("f5d6c3"));
    }
}

TEST_CASE("other games, names and comments are not written over, even in the loaded file") {
    const Scratch folder;
    const std::string path = folder.path("club.pgn");
    const std::string load_and_save = "load " + path + "\nsave " + path + "\n";
    const std::string ggf = "(;GM[Othello]BO[4 ---- -O*- -*O- ---- *]B[B1];)\n";
    for (const std::string& text :
         Words{"f5d6\nf5f6\n", "f5d6 # my best game\n", "[Black \"Ann\"]\n\n1. f5 d6 *\n",
               "[Event \"?\"]\n\n1. f5 {bold} d6 (f6) *\n", ggf + ggf, "Notes\n" + ggf}) {
        CAPTURE(text);
        folder.write("club.pgn", text);
        CHECK(run({"play", "--load", path, "--save", path}, "quit\n").status == 1);
        CHECK(has(run(two_players, load_and_save).out, "Not saved"));
        CHECK(folder.read("club.pgn") == text);
    }
}

TEST_CASE("save writes over its own game, and over anything else only when told to replace it") {
    const Scratch folder;
    const std::string notes = folder.write("notes.txt", "Buy milk.\n");
    CHECK(has(run(two_players, "f5\nsave " + notes + "\n").out, "type replace " + notes));
    CHECK(folder.read("notes.txt") == "Buy milk.\n");
    run(two_players,
        "f5\nreplace " + notes + "\nundo\nc4\nsave " + notes + "\nnew\nd3\nsave " + notes + "\n");
    CHECK(moves_in(notes) == "c4\n");

    const std::string picture = "save " + folder.path("g.svg") + "\n";
    CHECK_FALSE(has(run(two_players, picture + "f5\n" + picture).out, "Not saved"));
}

TEST_CASE("with --save, each further game goes to a file of its own") {
    const Scratch folder;
    const std::string path = folder.path("g.ggf");
    const std::string taken = folder.write("g-2.ggf", "e6\n");
    const Run played = run({"play", "--two-players", "--save", path},
                           "f5\nsave " + path + "\nnew\nc4\nload " + taken + "\n");
    CHECK(has(played.out, "Saved to "));
    CHECK(has(played.out, "this one goes to " + folder.path("g-3.ggf")));
    CHECK(moves_in(path) == "f5\n");
    CHECK(folder.read("g-2.ggf") == "e6\n");
    CHECK(moves_in(folder.path("g-3.ggf")) == "c4\n");
    CHECK(moves_in(folder.path("g-4.ggf")) == "e6\n");
    CHECK(folder.file_count() == 4);
}

TEST_CASE("a file that cannot be loaded or saved leaves the game as it was") {
    const Scratch folder;
    const std::string bad = folder.write("bad.txt", "f5f5");
    const std::string out =
        run(two_players, "c4\nload " + bad + "\nsave " + folder.path("no/x") + "\nload\n").out;
    CHECK(has(out, "occupied"));
    CHECK(has(out, "Cannot write"));
    CHECK(has(out, "To go on: reversi play c4 "));
    CHECK(run({"play", "--load", bad}).status == 1);
}

TEST_CASE("a new game does not keep a loaded game's first mover") {
    const Scratch folder;
    const std::string path =
        folder.write("w.ggf", "(;GM[Othello]BO[4 ---- -O*- -*O- ---- O]W[C1]B[B1];)");
    CHECK(has(after_typing(two_players, "load " + path), "White to move"));
    CHECK(has(after_typing(two_players, "load " + path + "\nnew"), "Black to move"));
}

} // namespace reversi::tool::test
