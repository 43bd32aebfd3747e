#include "harness.hpp"

#include <algorithm>

namespace reversi::tool::test {
namespace {

using namespace std::chrono_literals;

/// The replies, each without the empty line that ends it.
Words gtp(const std::string& input, Words arguments = {}, Spy&& spy = {}) {
    arguments.insert(arguments.begin(), "gtp");
    std::string out = run(arguments, input, spy.factory()).out;
    Words replies;
    for (std::size_t end = 0; (end = out.find("\n\n")) != std::string::npos; out.erase(0, end + 2))
        replies.push_back(out.substr(0, end));
    CHECK(out.empty());
    return replies;
}

/// Precondition: the colors take turns.
std::string gtp_plays(const std::string& transcript) {
    std::string commands;
    for (std::size_t i = 0; i < transcript.size(); i += 2)
        commands += (i % 4 == 0 ? "play b " : "play w ") + transcript.substr(i, 2) + "\n";
    return commands;
}

std::vector<Spy::Call> gtp_calls(const std::string& input, const Words& arguments = {"gtp"}) {
    Spy spy;
    run(arguments, input, spy.factory());
    return spy.calls;
}

} // namespace

TEST_CASE("GTP has its handshake, with ids, comments and any line ending") {
    CHECK(
        gtp("protocol_version\r\n\n# note\n7\tname # why\nlist_games\nset_game Othello\n"
            "set_game Go\nknown_command undo\nknown_command x\n8 what\n9\nkomi 0\nquit\nname\n") ==
        Words{"= 2", "=7 reversi", "= Othello", "= ", "? unsupported game", "= true", "= false",
              "?8 unknown command", "?9 unknown command", "= ", "= "});
    CHECK(gtp("protocol_version\rname\r") == Words{"= 2", "= reversi"});
    for (const std::string& command : lines_of(gtp("list_commands")[0].substr(2)))
        CHECK(gtp(command)[0] != "? unknown command");
}

TEST_CASE("GTP discards control characters, and takes a tab for a space") {
    for (int code = 0; code < 128; code = code == 31 ? 127 : code + 1) {
        if (code == '\t' || code == '\n' || code == '\r')
            continue;
        CAPTURE(code);
        std::string input = "1^2 na^me\n^\nplay\tb f^5";
        std::replace(input.begin(), input.end(), '^', static_cast<char>(code));
        CHECK(gtp(input) == Words{"=12 reversi", "= "});
    }
}

TEST_CASE("a bad GTP command gets an error and leaves the game as it was") {
    const std::string before = gtp_plays(black_must_pass);
    const std::string board = gtp(before + "showboard").back();
    for (const std::string& command :
         Words{"play w a1", "play w h8", "play w z99", "play b e3", "play w pass", "play w",
               "play red e3", "play w e3 e4", "genmove", "boardsize 3", "boardsize 99999999999",
               "boardsize 8.5", "clear_board now", "time_settings 1", "time_left b x 0",
               "final_score", "reversi-setup_board XO", "name" + std::string(1 << 21, ' ')}) {
        CAPTURE(command.substr(0, 40));
        const Words replies = gtp(before + command + "\nshowboard");
        REQUIRE(replies.size() == 10);
        CHECK(replies[8].starts_with("? "));
        CHECK(replies[9] == board);
    }
    CHECK(gtp("genmove w")[0].starts_with("? wrong color"));
    CHECK(gtp("undo")[0] == "? cannot undo");
}

TEST_CASE("the errors that GTP names are given in exactly its words") {
    for (const std::string move : {"b a1", "b d4", "b j9", "b pass", "w d6"})
        CHECK(gtp("play " + move) == Words{"? illegal move"});
    CHECK(gtp("play b\nboardsize 3\nfinal_score") ==
          Words{"? syntax error", "? unacceptable size", "? cannot score"});
    CHECK(run({"gtp", "--book", "built-in"}, "boardsize 6\nclear_board\nplay b f5\n").out ==
          "? unacceptable size\n\n= \n\n= \n\n");
}

TEST_CASE("a GTP pass may be sent, generated or left out") {
    const std::string before = gtp_plays(black_must_pass);
    const std::string board = gtp(before + "play w e3\nshowboard").back();
    CHECK(has(board, "(O)"));
    CHECK(gtp(before + "play black PASS\nplay w e3\nshowboard").back() == board);
    CHECK(gtp(before + "genmove b\nplay w e3\nshowboard").back() == board);
    CHECK(gtp(before + "genmove b").back() == "= pass");
    CHECK(gtp(before + "genmove w").back().size() == 4);
    // One undo takes back one command, with the pass that it implied.
    CHECK(gtp(before + "play w e3\nundo\nundo\nshowboard").back() ==
          gtp(gtp_plays(black_must_pass.substr(0, 14)) + "showboard").back());
}

TEST_CASE("genmove plays its move, and reg_genmove does not") {
    CHECK(has(gtp("genmove b\nshowboard").back(), "4-1, white to move"));
    CHECK(has(gtp("reg_genmove b\nshowboard").back(), "2-2, black to move"));
}

TEST_CASE("a finished GTP game is scored, and has only passes") {
    const std::string game = gtp_plays(wipe_out_game);
    CHECK(gtp(game + "final_score").back() == "= B+13");
    CHECK(gtp(game + "final_score", {"--scoring", "tournament"}).back() == "= B+64");
    CHECK(gtp(game + "play w pass\ngenmove b").back() == "= pass");
    CHECK(gtp(game + "play w pass").back() == "= ");
}

TEST_CASE("GTP has other sizes, with a column I, and set-up positions") {
    CHECK(gtp("boardsize 16\nclear_board\nplay b I10").back() == "= ");
    CHECK(gtp("play b d4", {"--start", "open"}).back() == "= ");
    CHECK(has(gtp("reversi-setup_board -----XX--OO----- O\nshowboard").back(), "white to move"));
}

TEST_CASE("GTP's clocks reach the player, unless its own options override them") {
    const auto main_time = gtp_calls("time_settings 60 0 0\ngenmove b\ntime_left w 7 0\ngenmove w\n"
                                     "genmove b\nclear_board\nplay b f5\ngenmove w");
    REQUIRE(main_time.size() == 4);
    const auto left = [&](std::size_t i) { return main_time[i].clock.value_or(Clock{}).remaining; };
    CHECK(left(0) == 60s);
    CHECK(left(1) == 7s);
    CHECK(left(2) < 60s);
    CHECK(left(3) == 60s);

    CHECK(gtp_calls("time_settings 0 10 5\ngenmove b")[0].time == 1800ms);
    CHECK(gtp_calls("time_settings 0 2 1\ngenmove b\ngenmove w\ngenmove b")[2].time == 1800ms);
    CHECK(gtp_calls("time_settings 1 30 1\ngenmove b")[0].time == 27s);
    CHECK(gtp_calls("time_settings 60 10 5\ntime_left b 4 4\ngenmove b")[0].time == 900ms);

    const auto unlimited = gtp_calls("time_settings 0 1 0\ngenmove b")[0];
    CHECK_FALSE((unlimited.time || unlimited.clock));
    const auto own = gtp_calls("time_settings 60 0 0\ngenmove b", {"gtp", "--depth", "3"})[0];
    CHECK(own.depth == 3);
    CHECK_FALSE((own.time || own.clock));
}

} // namespace reversi::tool::test
