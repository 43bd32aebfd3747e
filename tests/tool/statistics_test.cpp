#include "harness.hpp"

#include <reversi/match.hpp>

#include <cmath>

namespace reversi::tool::test {
namespace {

/// Pairs of games between two players whose true score is known. Some openings decide the game for
/// black, whoever that is, and the games of the others are won on merit or drawn.
class SimulatedPlayers {
public:
    SimulatedPlayers(double elo, int lopsided_percent) : lopsided_percent_(lopsided_percent) {
        const double score = 1 / (1 + std::pow(10.0, -elo / 400));
        merit_ = 0.5 + (score - 0.5) / (1 - lopsided_percent / 100.0);
    }

    void play_pair(Tally& tally) {
        const bool is_lopsided = random_.below(100) < lopsided_percent_;
        for (const bool a_is_black : {true, false}) {
            const double luck = random_.below(1'000'000) / 1e6 - merit_;
            const bool is_draw = !is_lopsided && std::abs(luck) < 0.03;
            tally.add({a_is_black, is_draw, is_lopsided ? a_is_black : luck < 0});
        }
    }

private:
    Random random_{1};
    int lopsided_percent_;
    double merit_;
};

/// Of 1,000 tests, how many accept the higher rating.
int acceptances(const Sprt& sprt, SimulatedPlayers players) {
    int count = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        Tally tally;
        std::optional<bool> decision;
        while (!(decision = sprt.decision(tally.pairs())))
            players.play_pair(tally);
        count += *decision ? 1 : 0;
    }
    return count;
}

Tally tally_of(std::initializer_list<std::optional<double>> leads) {
    Tally tally;
    for (const std::optional<double> lead : leads)
        tally.add({.is_draw = lead == 0, .a_wins = lead > 0, .lead = lead});
    return tally;
}

} // namespace

TEST_CASE("the sequential test is wrong about either rating in about 5% of matches") {
    const Sprt sprt{0, 50};
    for (const int lopsided_percent : {0, 60}) {
        // 5% of 1,000 is 50, give or take 7.
        const int false_gains = acceptances(sprt, {sprt.elo0, lopsided_percent});
        const int missed_gains = 1000 - acceptances(sprt, {sprt.elo1, lopsided_percent});
        CHECK((false_gains > 20 && false_gains < 65));
        CHECK((missed_gains > 20 && missed_gains < 65));
    }
}

TEST_CASE("with pairs that are all won or all lost, the likelihood ratio is a coin's") {
    const Sprt sprt{0, elo_of(0.75)};
    CHECK(sprt.elo1 == doctest::Approx(190.85).epsilon(1e-4));
    CHECK(sprt.log_likelihood_ratio({3, 0, 0, 0, 7}) ==
          doctest::Approx(7 * std::log(1.5) + 3 * std::log(0.5)));
    CHECK(sprt.log_likelihood_ratio({0, 0, 0, 0, 7}) == doctest::Approx(7 * std::log(1.5)));
    CHECK(sprt.log_likelihood_ratio({}) == 0);
}

TEST_CASE("the score's interval holds the truth in about 95% of matches") {
    for (const int lopsided_percent : {0, 60}) {
        SimulatedPlayers players{40, lopsided_percent};
        int misses = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            Tally tally;
            while (tally.games() < 100)
                players.play_pair(tally);
            const Interval interval = tally.score_interval();
            misses += elo_of(interval.low) > 40 || elo_of(interval.high) < 40 ? 1 : 0;
        }
        CHECK((misses > 25 && misses < 70));
    }
}

TEST_CASE("the score's interval has a width when every pair ends alike, or there is one game") {
    const Interval sweep = reversi::detail::score_interval({0, 0, 0, 0, 10});
    CHECK(sweep.low == doctest::Approx(std::exp(-0.1920729)));
    CHECK(sweep.high == 1);
    const Interval split = reversi::detail::score_interval({0, 0, 10, 0, 0});
    CHECK(split.low == doctest::Approx(sweep.low / 2));
    CHECK(split.high == doctest::Approx(1 - split.low));
    CHECK(tally_of({-2}).score_interval().low == 0);
    CHECK(tally_of({-2}).score_interval().high < 1);
}

TEST_CASE("the margin's interval counts a pair as one result") {
    // The openings are worth 30 discs to black, and the pairs' means are 1, 2 and 3.
    const Tally tally = tally_of({31, -29, 32, -28, 33, -27});
    CHECK(tally.pairs() == PairCounts{0, 0, 3, 0, 0});
    CHECK(tally.mean_discs() == 2);
    const Interval interval = tally.discs_interval().value();
    CHECK(interval.high - 2 == doctest::Approx(4.303 / std::sqrt(3)).epsilon(0.02));
    CHECK(interval.low + interval.high == doctest::Approx(4));
    CHECK_FALSE(tally_of({4, 0, std::nullopt, std::nullopt}).discs_interval());
    CHECK(tally_of({4, 0, std::nullopt, 8}).mean_discs() == 4);
}

} // namespace reversi::tool::test
