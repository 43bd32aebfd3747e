#include <doctest/doctest.h>
#include <reversi/eval/win_chance.hpp>

#include <climits>
#include <cstddef>
#include <limits>
#include <vector>

#include "support/games.hpp"

using namespace reversi;

static_assert(Score::discs(2) == Score::hundredths(200) && Score::exact(0) == Score::draw());
static_assert(Score::win().kind() == Score::Kind::win && Score::loss().kind() == Score::Kind::loss);
static_assert(Score::draw().kind() == Score::Kind::draw);
static_assert(Score::exact(4).kind() == Score::Kind::exact);
static_assert(Score::discs(999).in_hundredths() == Score::max_hundredths);

TEST_CASE("scores have their documented order, which negation reverses") {
    const std::vector<Score> rising{Score::exact(-256), Score::exact(-1),     Score::loss(),
                                    Score::discs(-256), Score::win_rate(0),   Score::hundredths(-1),
                                    Score::draw(),      Score::hundredths(1), Score::win_rate(0.6),
                                    Score::discs(256),  Score::win(),         Score::exact(1),
                                    Score::exact(256)};
    for (std::size_t i = 0; i < rising.size(); ++i) {
        CHECK(-(-rising[i]) == rising[i]);
        for (std::size_t j = i + 1; j < rising.size(); ++j) {
            CHECK(rising[i] < rising[j]);
            CHECK(-rising[i] > -rising[j]);
        }
    }
    CHECK(-Score::win() == Score::loss());
    CHECK(-Score::win_rate(0.75) == Score::win_rate(0.25));
    for (const Score even : {Score{}, Score::win_rate(0.5)}) {
        CHECK(std::is_eq(even <=> Score::draw()));
        CHECK(even != Score::draw());
    }
}

TEST_CASE("a score gives only the values that it has") {
    CHECK(Score::hundredths(-125).in_discs() == -1.25);
    CHECK(!Score::hundredths(300).exact_margin());
    CHECK(!Score::hundredths(300).as_win_rate());
    CHECK(Score::exact(-4).exact_margin() == -4);
    CHECK(Score::exact(-4).in_hundredths() == -400);
    CHECK(Score::exact(-4).as_win_rate() == 0.0);
    CHECK(Score::exact(-4).is_loss());
    CHECK(Score::draw().exact_margin() == 0);
    CHECK(Score::draw().as_win_rate() == 0.5);
    CHECK((Score::draw().is_proven() && !Score::draw().is_win() && !Score::draw().is_loss()));
    CHECK(!Score::win().in_discs());
    CHECK(Score::win().as_win_rate() == 1.0);
    CHECK(!Score::win_rate(0.625).in_discs());
    CHECK(Score::win_rate(0.625).as_win_rate() == 0.625);
}

TEST_CASE("a proof keeps what is known of its margin, and any score has a value in discs") {
    CHECK(Score::win(13).expected_discs() == 13);
    CHECK((-Score::win(13)).expected_discs() == -13);
    CHECK(Score::win(13) == Score::win());
    CHECK(std::hash<Score>{}(Score::win(13)) == std::hash<Score>{}(Score::win()));
    CHECK(Score::loss(0).expected_discs() == -1);
    CHECK(Score::hundredths(-125).expected_discs() == -1.25);
    CHECK(Score::win_rate(0.625).expected_discs() == 12.5);
}

TEST_CASE("the chance to win rises with the score, on every size and in every phase") {
    for (int number = 0; number < 49; ++number) {
        const auto start = DynamicBoard::create({4 + number % 7 * 2, 4 + number / 7 * 2}).value();
        for (const DynamicBoard& board : {start, test::random_position(start, 5, 1)}) {
            CHECK(win_chance(Score{}, board) == 0.5);
            CHECK(win_chance(Score::discs(3), board) > 0.5);
            CHECK(win_chance(Score::discs(4), board) > win_chance(Score::discs(3), board));
            CHECK(win_chance(Score::discs(-4), board) ==
                  doctest::Approx(1 - win_chance(Score::discs(4), board)));
            CHECK(win_chance(Score::exact(-2), board) == 0);
            CHECK(win_chance(Score::win_rate(0.75), board) == 0.75);
        }
    }
    CHECK(win_chance(Score::discs(4), test::random_position(Board{}, 10, 1)) >
          win_chance(Score::discs(4), Board{}));
}

TEST_CASE("no guess, however wild, becomes a proof") {
    for (const Score wild : {Score::discs(LLONG_MAX), Score::hundredths(LLONG_MAX),
                             Score::win_rate(std::numeric_limits<double>::infinity())}) {
        CHECK(!wild.is_proven());
        CHECK(!wild.is_win());
        CHECK(wild < Score::win());
    }
    CHECK(Score::discs(LLONG_MIN) == Score::discs(-256));
    CHECK(Score::exact(INT_MIN) == Score::exact(-256));
    CHECK(Score::win_rate(std::numeric_limits<double>::quiet_NaN()) == Score::win_rate(0));
}

TEST_CASE("a score's text shows its kind") {
    CHECK(to_string(Score{}) == "+0.00");
    CHECK(to_string(Score::hundredths(125)) == "+1.25");
    CHECK(to_string(Score::hundredths(-5)) == "-0.05");
    CHECK(to_string(Score::exact(4)) == "+4");
    CHECK(to_string(Score::exact(-64)) == "-64");
    CHECK(to_string(Score::win_rate(0.625)) == "62.5%");
    CHECK(to_string(Score::win_rate(1)) == "100.0%");
    CHECK(to_string(Score::win_rate(0.5085)) == "50.9%");
    CHECK(to_string(Score::win_rate(0.5084)) == "50.8%");
    CHECK(to_string(Score::win()) == "win");
    CHECK(to_string(Score::loss()) == "loss");
    CHECK(to_string(Score::draw()) == "draw");
}
