#include <doctest/doctest.h>
#include <reversi/learning.hpp>
#include <reversi/reversi.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/variants.hpp"

using namespace reversi;

TEST_CASE("a variant's random games replay in its environment, with rewards that follow the goal") {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const Size size = seed % 3 == 0 ? Size{11, 5} : Size{7, 7};
        const DynamicBoard start = test::random_variant_start(size, seed);
        std::vector<std::int16_t> actions(most_plies(start));
        std::vector<std::int16_t> margins(1);
        random_games(start, actions, margins, {.seed = seed}).value();
        std::erase(actions, -1);

        Environment<DynamicBoard> games{1, start};
        std::vector<std::int8_t> planes(observation_length(size));
        std::vector<std::uint8_t> legal(action_count(size));
        std::vector<float> rewards(1);
        std::vector<std::uint8_t> done(1);
        DynamicBoard board = start;
        for (const int action : actions) {
            games.observe(planes, legal).value();
            for (int other = 0; other <= size.area(); ++other)
                REQUIRE(legal[std::size_t(other)] ==
                        validate(board, to_move(other, size)).has_value());
            games.step(std::vector{action}, rewards, done).value();
            board.play(to_move(action, size)).value();
            REQUIRE(done[0] == is_over(board));
        }
        REQUIRE(is_over(board));
        CHECK(margins[0] == margin(board, Color::black));
        const int more =
            disc_count(board, opponent(board.turn())) - disc_count(board, board.turn());
        const int lead = start.goal() == Goal::most ? more : -more;
        CHECK(games.margins()[0] == lead);
        CHECK(static_cast<int>(rewards[0]) == std::clamp(lead, -1, 1));
        CHECK(games.boards()[0] == start);
    }
}

TEST_CASE("an environment refuses a board of another variant by name") {
    Environment<DynamicBoard> games{1, starting_board(Variant::octagon()).value()};
    CHECK(games.set_board(0, {}).error().cause() == "the environment is for 8x8 octagon, not 8x8");
    CHECK(games.set_board(0, starting_board(Variant::octagon(), Start::open).value()));
}

TEST_CASE("self-play on a variant proves its last moves under the goal") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        const DynamicBoard start = test::random_variant_start({5, 5}, seed);
        SelfPlay<DynamicBoard> play{{.count = 1, .simulations = 60, .seed = seed}, start};
        while (play.finished_games() < 3)
            play.submit(std::vector<float>(26, 1), std::vector<float>{0}).value();
        for (const TrainingRow<DynamicBoard>& row : play.rows()) {
            CHECK(row.board.variant() == start.variant());
            if (empty_count(row.board) > 3)
                continue;
            const Score truth = Negamax<DynamicBoard>{}.search(row.board, {.depth = 9}).score;
            CHECK(row.result == std::clamp(truth.exact_margin().value(), -1, 1));
        }
    }
}
