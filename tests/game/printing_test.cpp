#include <doctest/doctest.h>
#include <reversi/engine/level.hpp>
#include <reversi/eval/score.hpp>
#include <reversi/rules.hpp>

#include <iomanip>
#include <sstream>
#include <string>
#include <unordered_set>

using namespace reversi;

TEST_CASE("values print as their text") {
    std::ostringstream out;
    out << Square{5, 4} << ' ' << Move::pass() << ' ' << Color::white << ' ' << Size{6, 4} << ' '
        << std::setw(6) << Score::hundredths(125) << ' ' << Board{}.legal_moves() << ' '
        << Board{}.play(Square{0, 0}).error() << ' ' << BitBoard<4>{};
    CHECK(out.str() == "f5 pass white 6x4  +1.25 d3 c4 f5 e6 the move flips nothing " +
                           to_string(BitBoard<4>{}));
}

TEST_CASE("colors, outcomes and levels have their names") {
    std::ostringstream out;
    out << Color::black << ", " << Outcome::black_wins << ", " << Outcome::white_wins << ", "
        << Outcome::draw;
    for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert})
        out << ", " << level;
    CHECK(out.str() == "black, black wins, white wins, draw, easy, medium, hard, expert");
}

TEST_CASE("values serve as keys") {
    std::unordered_set<Move> moves{Move::pass()};
    std::unordered_set<std::size_t> hashes{std::hash<Move>{}(Move::pass())};
    for (int index = 0; index < 256; ++index) {
        moves.insert(Size{16, 16}.square(index));
        hashes.insert(std::hash<Move>{}(Size{16, 16}.square(index)));
    }
    CHECK(moves.size() == 257);
    CHECK(hashes.size() == 257);
    CHECK(std::unordered_set<Size>{{8, 8}, {8, 6}, {8, 8}}.size() == 2);
    CHECK(std::unordered_set<Score>{Score::draw(), Score{}, Score::exact(0)}.size() == 2);
    CHECK(std::unordered_set<SquareSet<8>>{Board{}.legal_moves(), {}, {}}.size() == 2);
}
