#include "harness.hpp"

#include <thread>

namespace reversi::tool::test {
namespace {

using namespace std::chrono_literals;

/// The lines of the reply that begin with `prefix`.
Words nboard(const std::string& input, const std::string& prefix,
             const Words& arguments = {"nboard"}, const PlayerFactory& factory = make_player) {
    Words lines = run(arguments, input, factory).lines();
    std::erase_if(lines, [&](const std::string& line) { return !line.starts_with(prefix); });
    return lines;
}

Spy::Call nboard_call(const std::string& input, const Words& arguments = {"nboard"}) {
    Spy spy;
    run(arguments, input, spy.factory());
    REQUIRE(spy.calls.size() == 1);
    return spy.calls[0];
}

const std::string small_game = "set depth 12\nset game (;GM[Othello]TY[4]B[B1];)\n";

} // namespace

TEST_CASE("NBoard has its handshake, and ignores what it does not know") {
    CHECK(nboard("nboard 2\r\nset contempt 0\nwhat\n\nlearn\nping 1\nquit\nping 2\n", "") ==
          Words{"set myname reversi", "learned", "pong 1"});
    CHECK(nboard("ping 1\rping 2\r", "") == Words{"pong 1", "pong 2"});
}

TEST_CASE("go chooses a move in tournament scoring, and does not play it") {
    const Words moves = nboard(small_game + "go\ngo\n", "===");
    REQUIRE(moves.size() == 2);
    CHECK(moves[0].starts_with("=== A1/10.00/"));
    CHECK(moves[1].starts_with("=== A1/10.00/"));
    CHECK(nboard(small_game + "move A1/10/0.5\ngo\n", "===")[0].find("/-10.00/") == 6);
}

TEST_CASE("hint rates as many moves as it is asked for, best first") {
    const Words lines = nboard(small_game + "hint 2\n", "search");
    REQUIRE(lines.size() >= 2);
    const std::string& best = lines[lines.size() - 2];
    CHECK(best.starts_with("search A1-"));
    CHECK(best.ends_with(" 10.00 0 100%"));
    CHECK(lines.back().ends_with(" 0 100%"));
    Spy spy;
    CHECK(nboard("hint 3\n", "search", {"nboard"}, spy.factory()).size() == 3);
    CHECK(nboard("hint 60\n", "search", {"nboard"}, spy.factory()).size() == 4);
}

TEST_CASE("analyze rates every position of the game") {
    CHECK(nboard(small_game + "analyze\n", "analysis") ==
          Words{"analysis 1 10.00", "analysis 0 -10.00"});
}

TEST_CASE("an NBoard pass may be sent, end the record, or be left out") {
    const std::string game =
        "set depth 1\nset game (;GM[Othello]TY[8]B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1];)\n";
    const auto move_after = [](const std::string& input) {
        return nboard(input + "go\n", "===").at(0).substr(4, 2);
    };
    CHECK(move_after(game) == "PA");
    CHECK(move_after(game + "move PA//1.5\n") != "PA");
    CHECK(move_after(game.substr(0, game.rfind(";)")) + "B[PA//3.1];)\n") != "PA");
    CHECK(nboard(game + "move e3\n", "").empty());
    CHECK(move_after(game + "move e3\n") == move_after(game + "move PA\nmove E3\n"));
}

TEST_CASE("a bad NBoard command gets a status, and leaves the game as it was") {
    for (const std::string command :
         {"move D4", "move PA", "move", "move ?/1", "set depth x", "hint 0"}) {
        CAPTURE(command);
        const Words lines = nboard(small_game + command + "\ngo\n", "");
        CHECK(lines.front().starts_with("status Error: "));
        CHECK(lines.back().starts_with("=== A1/10.00/"));
    }
}

TEST_CASE("after a refused game nothing is answered from the old one, until a good game comes") {
    for (const std::string& refused :
         Words{"(;GM[Othello]B[A1];)", "", std::string(1 << 21, 'x')}) {
        CAPTURE(refused.substr(0, 40));
        const std::string before = (small_game + "set game ").append(refused).append("\n");
        const Words lines = nboard(before + "go\nhint 2\nanalyze\nmove A1\ngo\n", "");
        CHECK(lines.size() == 6);
        for (const std::string& line : lines)
            CHECK(line.starts_with("status Error: "));
        CHECK(nboard(before + small_game + "go\n", "=== A1/10.00/").size() == 1);
    }
}

TEST_CASE("NBoard's numbers may have a decimal comma") {
    const Spy::Call call = nboard_call("set game (;GM[Othello]TI[1:00]TY[8]B[F5/-1,25/1,5];)\n"
                                       "move D6\nmove C3/0,5/2,25\nmove D3\ngo\n");
    CHECK(call.clock.value_or(Clock{}).remaining == 56250ms);
}

TEST_CASE("the numbers of a hint are in the order of its list") {
    const Words lines = nboard("set depth 4\nset game (;GM[Othello]TY[8]B[D3]W[C3]B[B3]W[D2]B[E1]"
                               "W[D6]B[D7];)\nhint 9\n",
                               "search");
    REQUIRE(lines.size() >= 2);
    const auto discs = [](const std::string& line) {
        return std::stod(line.substr(line.find(' ', 7)));
    };
    CHECK(has(lines.back(), " 100%"));
    CHECK(discs(lines.back()) < discs(lines[lines.size() - 2]));

    const auto hundredths = [](std::initializer_list<Score> scores) {
        std::vector<RatedMove> moves;
        for (const Score score : scores)
            moves.push_back({.move = Move::pass(), .score = score});
        std::vector<long> numbers;
        for (const double number : ranked_discs(moves))
            numbers.push_back(std::lround(100 * number));
        return numbers;
    };
    const Score good = Score::discs(10);
    const Score bad = Score::discs(-10);
    CHECK(
        hundredths({Score::win(), good, good, Score::draw(), bad, Score::loss(), Score::loss()}) ==
        std::vector<long>{1001, 1000, 1000, 0, -1000, -1001, -1001});
    CHECK(hundredths({Score::exact(2), Score::win(), good, bad, Score::loss(), Score::exact(-4)}) ==
          std::vector<long>{200, 199, 198, -398, -399, -400});
    CHECK(hundredths({}).empty());
}

TEST_CASE("ping ends a search, and its pong comes after the last of that search") {
    for (const std::string request : {"go", "hint 3", "analyze"}) {
        Spy spy;
        bool was_stopped = false;
        spy.on_search = [&](const Limits& limits) {
            for (int wait = 0; wait < 60'000 && !(was_stopped = limits.stop()); ++wait)
                std::this_thread::sleep_for(1ms);
        };
        CHECK(nboard(request + "\nping 7\n", "", {"nboard"}, spy.factory()).back() == "pong 7");
        CHECK(was_stopped);
    }
    Spy spy;
    spy.on_search = [](const Limits& limits) { CHECK_FALSE(limits.stop()); };
    CHECK(nboard("ping 1\ngo\n", "===", {"nboard"}, spy.factory()).size() == 1);
}

TEST_CASE("the GUI's depth and clock reach the player, unless its own options override them") {
    const std::string timed = "set depth 9\nset game (;GM[Othello]TI[5:00/2]TY[8]B[F5//10]"
                              "W[D6/0/20];)\n";
    const Spy::Call black = nboard_call(timed + "go\n");
    CHECK(black.depth == 9);
    CHECK(black.clock.value_or(Clock{}).remaining == 292s);
    CHECK(black.clock.value_or(Clock{}).increment == 2s);
    CHECK(nboard_call(timed + "move c3//1\nmove d3//1\nmove c4//50\ngo\n")
              .clock.value_or(Clock{})
              .remaining == 283s);
    CHECK_FALSE(nboard_call(timed + "hint 1\n").clock);
    CHECK_FALSE(nboard_call("set game (;GM[Othello]TI[0]TY[8];)\ngo\n").clock);

    const Spy::Call own = nboard_call(timed + "go\n", {"nboard", "--time", "5ms"});
    CHECK(own.time == 5ms);
    CHECK_FALSE((own.depth || own.clock));
    CHECK_FALSE(nboard_call(timed + "go\n", {"nboard", "--level", "easy"}).depth);
}

} // namespace reversi::tool::test
