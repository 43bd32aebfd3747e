#include <doctest/doctest.h>
#include <reversi/learning.hpp>
#include <reversi/search/mcts.hpp>

#include <algorithm>
#include <limits>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "support/data.hpp"
#include "support/games.hpp"
#include "support/minimal_board.hpp"

using namespace reversi;

namespace {

/// A network with opinions: it likes high actions, and having more discs.
template <class B>
float rate_for_test(const B& board, std::span<float> priors) {
    std::iota(priors.begin(), priors.end(), 1.0F);
    return static_cast<float>(margin(board, board.turn())) / 256;
}

template <class B>
std::vector<TrainingRow<B>> self_play_rows(const SelfPlayOptions& options, const B& start,
                                           std::uint64_t games) {
    SelfPlay<B> play{options, start};
    const std::size_t actions = action_count(start.size());
    std::vector<float> priors(play.leaves().size() * actions);
    std::vector<float> values(play.leaves().size());
    while (play.finished_games() < games) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            REQUIRE(!play.leaves()[i].legal_moves().empty());
            values[i] =
                rate_for_test(play.leaves()[i], std::span{priors}.subspan(i * actions, actions));
        }
        REQUIRE(play.submit(priors, values));
    }
    const std::size_t waiting = play.rows().size();
    std::vector<TrainingRow<B>> rows = play.take_rows();
    CHECK(rows.size() == waiting);
    CHECK(play.take_rows().empty());
    return rows;
}

template <class B>
B past_pass(const B& board) {
    return must_pass(board) ? after_unchecked(board, Move::pass()) : board;
}

/// The rows are whole games of visited, legal moves, with the right results. Returns all of their
/// numbers as text, a game each.
template <class B>
std::vector<std::string> check_rows(const std::vector<TrainingRow<B>>& rows, const B& start) {
    std::vector<std::string> games{""};
    std::size_t first = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const B& board = rows[i].board;
        REQUIRE((i != first || board == past_pass(start)));
        REQUIRE(rows[i].visits.size() == action_count(start.size()));
        const bool is_last = i + 1 == rows.size() || rows[i + 1].board == past_pass(start);
        bool is_followed = false;
        for (std::size_t action = 0; action < rows[i].visits.size(); ++action) {
            games.back() += std::to_string(rows[i].visits[action]) + ' ';
            if (rows[i].visits[action] == 0)
                continue;
            const Move move = to_move(static_cast<int>(action), start.size());
            REQUIRE(validate(board, move));
            const B next = past_pass(after_unchecked(board, move));
            const int result = std::clamp(margin(next, board.turn()), -1, 1);
            is_followed |=
                is_last ? is_over(next) && rows[i].result == result : next == rows[i + 1].board;
        }
        REQUIRE(is_followed);
        const int side = board.turn() == rows[first].board.turn() ? 1 : -1;
        REQUIRE(rows[i].result == side * rows[first].result);
        if (is_last) {
            first = i + 1;
            games.emplace_back();
        }
    }
    games.pop_back();
    return games;
}

template <class B>
std::vector<std::string> self_play_games(const SelfPlayOptions& options, const B& start,
                                         std::uint64_t count) {
    std::vector<std::string> games = check_rows(self_play_rows(options, start, count), start);
    CHECK(games.size() >= count);
    return games;
}

std::size_t distinct(const std::vector<std::string>& games) {
    return std::set(games.begin(), games.end()).size();
}

} // namespace

TEST_CASE("self-play gives whole games, the same on every board type and instruction set") {
    const SelfPlayOptions options{.count = 3, .simulations = 12, .seed = 5};
    for (const Start start : {Start::fixed, Start::open}) {
        const auto expected = self_play_games(options, test::MinimalBoard{BitBoard<6>{start}}, 4);
        for (const Isa isa : {Isa::portable, Isa::avx2, Isa::avx512}) {
            cap_isa(isa);
            CHECK(self_play_games(options, BitBoard<6>{start}, 4) == expected);
            CHECK(self_play_games(options, DynamicBoard::create({6, 6}, start).value(), 4) ==
                  expected);
        }
    }
    for (const Size size : {Size{4, 4}, Size{4, 10}, Size{16, 16}})
        self_play_games({.count = 1, .simulations = 3}, DynamicBoard::create(size).value(), 1);
}

TEST_CASE("self-play searches as Mcts does, and keeps its tree") {
    using Small = BitBoard<6>;
    const auto model = [](std::span<const Small> boards, std::span<float> priors,
                          std::span<float> values) {
        values[0] = rate_for_test(boards[0], priors);
    };
    auto mcts = make_mcts<Small>(model, {.batch_size = 1, .exploration = 1.5});
    const auto rows = self_play_rows(
        {.count = 1, .simulations = 40, .root_noise = 0, .temperature = 0}, Small{}, 1);
    for (std::size_t i = 0; i < 4; ++i) {
        for (const RatedMove& rated : mcts.search(rows[i].board, {.nodes = 40}).moves) {
            const auto action = static_cast<std::size_t>(to_action(rated.move, Small::size()));
            CHECK(rows[i].visits[action] == rated.visits);
        }
        const auto visits = std::accumulate(rows[i].visits.begin(), rows[i].visits.end(), 0U);
        CHECK((i == 0 ? visits == 40 : visits > 40));
    }
}

TEST_CASE("noise and temperature each vary the games of self-play, by the seed") {
    const auto games = [](SelfPlayOptions options) {
        options.count = 4;
        options.simulations = 10;
        return self_play_games(options, BitBoard<6>{}, 4);
    };
    CHECK(distinct(games({.root_noise = 0, .temperature = 0})) == 1);
    CHECK(distinct(games({.root_noise = 0, .temperature_moves = 0})) == 1);
    CHECK(distinct(games({.root_noise = 0, .temperature_moves = 8})) > 2);
    CHECK(distinct(games({.temperature = 0})) > 2);
    CHECK(games({.seed = 1}) == games({.seed = 1}));
    CHECK(games({.seed = 1}) != games({.seed = 2}));
}

TEST_CASE("self-play keeps to what it proves, even at a high temperature") {
    int played = 0;
    for (const test::SolvedRow& row : test::endgames()) {
        if (empty_count(row.board) > 8 || is_over(row.board))
            continue;
        const auto rows =
            self_play_rows({.count = 1, .simulations = 100'000, .temperature = 100}, row.board, 1);
        check_rows(rows, row.board);
        const int side = rows[0].board.turn() == row.board.turn() ? 1 : -1;
        CHECK(rows[0].result == side * std::clamp(row.discs, -1, 1));
        if (++played == 12)
            break;
    }
    CHECK(played == 12);
}

TEST_CASE("self-play stays sound in the least memory, and with wild options") {
    const DynamicBoard start = DynamicBoard::create({6, 4}).value();
    self_play_games({.count = 1, .simulations = 2'000, .memory = 0}, start, 2);
    constexpr double nan = std::numeric_limits<double>::quiet_NaN();
    self_play_games({-1, -1, 0, nan, nan, nan, -1, 0}, start, 2);
    self_play_games({2, 1, 0, 1e9, 1e9, 1e9, 1'000'000, 0}, start, 20);
}

TEST_CASE("self-play gives the same games whatever the scale of the priors") {
    const auto games = [](float scale) {
        SelfPlay<BitBoard<6>> play{{.count = 1, .simulations = 20}};
        std::vector<float> priors(37);
        for (std::size_t i = 0; i < priors.size(); ++i)
            priors[i] = i % 3 == 0 ? 97 * scale : scale;
        while (play.finished_games() == 0)
            REQUIRE(play.submit(priors, std::vector<float>(1)));
        return check_rows(play.take_rows(), BitBoard<6>{});
    };
    CHECK(games(0x1p-100F) == games(1));
    CHECK(games(0x1p100F) == games(1));
}

TEST_CASE("an answer that self-play refuses names the cause and changes nothing") {
    SelfPlay<Board> play{{.count = 2}};
    std::vector<float> priors(130, 1);
    std::vector<float> values(2);
    const auto cause = [&](std::span<const float> some, std::span<const float> others) {
        const Expected<void> taken = play.submit(some, others);
        REQUIRE(!taken);
        CHECK(play.leaves()[0] == Board{});
        return taken.error().message();
    };
    CHECK(cause(values, values) == "priors must hold 130 numbers, not 2");
    CHECK(cause(priors, priors) == "values must hold 2 numbers, not 130");
    using Float = std::numeric_limits<float>;
    for (const float wrong : {Float::quiet_NaN(), Float::infinity(), -64.0F}) {
        values[1] = wrong;
        CHECK(cause(priors, values) == "leaf 1: the value is not a number from -1 to 1");
        priors[65 + 37] = std::exchange(values[1], 1.0F);
        CHECK(cause(priors, values) ==
              "leaf 1: the prior of f5 is negative, infinite or not a number");
    }

    std::swap(priors[65 + 37], priors[0]); // An illegal action's prior is ignored.
    REQUIRE(play.submit(priors, values));
    CHECK(play.leaves()[0] != Board{});
}
