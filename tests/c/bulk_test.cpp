#include <array>
#include <cmath>

#include "handles.hpp"

namespace c_test {

TEST_CASE("positions are solved and rated in bulk") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_EASY, 0, 2);
    // The start of 4x4, which black loses by 8, and a board with nothing but one black disc.
    std::array<std::int8_t, 32> cells{0, 0, 0, 0, 0, 2, 1, 0, 0, 1, 2, 0, 0, 0, 0, 0, 1};
    std::array<std::int16_t, 2> margins{};
    std::array<std::int16_t, 2> actions{};
    std::size_t done = 0;
    const auto solve = [&](int size) {
        return reversi_engine_solve_many(engine.get(), size, cells.data(), 2, margins.data(),
                                         actions.data(), &done, nullptr);
    };
    REQUIRE(solve(4) == REVERSI_OK);
    CHECK((done == 2 && margins[0] == -8 && margins[1] == 1 && actions[1] == -1));

    std::array<float, 34> scores{};
    REQUIRE(reversi_engine_analyze_many(engine.get(), 4, cells.data(), 2, 12, scores.data(), &done,
                                        nullptr) == REVERSI_OK);
    CHECK(scores.at(static_cast<std::size_t>(actions[0])) == -8);
    CHECK(std::isnan(scores[0]));

    CHECK(solve(3) == REVERSI_ERROR_SIZE);
    reversi_engine_stop(engine.get());
    CHECK((solve(4) == REVERSI_OK && done == 0));
    cells[20] = 3;
    CHECK(solve(4) == REVERSI_ERROR_RANGE);
    CHECK(reversi_engine_analyze_many(engine.get(), 4, nullptr, 2, 1, scores.data(), &done,
                                      nullptr) == REVERSI_ERROR_ARGUMENT);
}

TEST_CASE("random games come with their moves") {
    constexpr std::size_t count = 5;
    constexpr std::size_t plies = 64;
    std::array<std::int16_t, count * plies> actions{};
    std::array<std::int16_t, count> margins{};
    std::size_t done = 0;
    REQUIRE(reversi_engine_random_games(new_engine(REVERSI_LEVEL_EASY).get(), new_game(6).get(),
                                        count, 1, actions.data(), margins.data(), &done,
                                        nullptr) == REVERSI_OK);
    REQUIRE(done == count);
    for (std::size_t i = 0; i < count; ++i) {
        const GameHandle game = new_game(6);
        for (std::size_t ply = i * plies; actions.at(ply) >= 0; ++ply)
            REQUIRE((actions[ply] == 36 ||
                     reversi_game_play(game.get(), actions[ply], nullptr) == REVERSI_OK));
        CHECK(reversi_game_turn(game.get()) == REVERSI_NOBODY);
        CHECK(reversi_game_margin(game.get(), REVERSI_SCORING_DISCS) == margins[i]);
    }
}

} // namespace c_test
