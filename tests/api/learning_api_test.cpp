// The public names of learning/.
#include <reversi/learning.hpp>

#include <doctest/doctest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

using namespace reversi;

TEST_CASE("api: an environment and its arrays") {
    using Tiny = ArrayBoard<4>;
    constexpr Size size{4, 4};
    std::array<float, observation_length(size)> observation{};
    std::vector<std::uint8_t> legal(action_count(size));
    float reward[1];
    std::uint8_t done[1];

    Environment<Tiny> games{1, Tiny{}};
    const std::span<const Tiny> boards = games.boards();
    const int actions[]{to_action(Square{1, 0}, size)};
    CHECK(to_move(actions[0], size) == Move{Square{1, 0}});
    CHECK(games.step(actions, reward, done));
    CHECK(games.observe(observation, legal));
    CHECK(games.set_board(0, Tiny{Start::open}));
    games.reset();
    CHECK(Environment<Tiny>{1}.boards()[0] == boards[0]);

    CHECK(observe(boards, std::span{observation}, legal));
    CHECK(transform_observations(observation, Symmetry::transpose, size));
    CHECK(transform_policies(legal, Symmetry::transpose, size));
}

TEST_CASE("api: self-play") {
    using Tiny = ArrayBoard<4>;
    const SelfPlayOptions options{.count = 1,
                                  .simulations = 2,
                                  .seed = 3,
                                  .exploration = 1.5,
                                  .root_noise = 0.25,
                                  .temperature = 1,
                                  .temperature_moves = std::optional<int>{4},
                                  .memory = std::size_t{1} << 20};
    SelfPlay<Tiny> play{options, Tiny{}};
    const std::span<const Tiny> leaves = play.leaves();
    const std::vector<float> priors(action_count(leaves[0].size()));
    const float values[]{0};
    while (play.finished_games() == std::uint64_t{0})
        REQUIRE(play.submit(priors, values));
    const std::vector<TrainingRow<Tiny>> rows = play.take_rows();
    const std::vector<std::uint32_t>& visits = rows.at(0).visits;
    CHECK(rows[0].board == Tiny{});
    CHECK(visits.size() == priors.size());
    CHECK(rows[0].result * rows[0].result <= 1);
}
