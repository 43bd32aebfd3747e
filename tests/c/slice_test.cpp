#include "handles.hpp"

namespace c_test {
namespace {

/// Thinks in the shortest slices until there are results.
std::vector<reversi_result> think_out(const EngineHandle& engine, int* slice_count = nullptr) {
    std::vector<reversi_result> results(8, sized<reversi_result>());
    int count = 0;
    for (int slice = 1; count == 0; ++slice) {
        REQUIRE(reversi_engine_think(engine.get(), 0, results.data(), 8, &count, nullptr) ==
                REVERSI_OK);
        if (slice_count != nullptr)
            *slice_count = slice;
    }
    results.resize(static_cast<std::size_t>(count));
    return results;
}

} // namespace

TEST_CASE("C: thinking in slices ends as one search does, though the game is gone") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    const reversi_variant variant = rules_of(5, 4, REVERSI_SHAPE_RECTANGLE, REVERSI_GOAL_FEWEST);
    auto limits = sized<reversi_limits>();
    limits.depth = 16;
    REQUIRE(reversi_engine_begin(engine.get(), new_game(variant).get(), &limits, 1, nullptr) ==
            REVERSI_OK);
    int slice_count = 0;
    const std::vector<reversi_result> chosen = think_out(engine, &slice_count);
    CHECK(slice_count > 1);
    REQUIRE(chosen.size() == 1);
    CHECK(chosen[0].kind == REVERSI_SCORE_EXACT);
    CHECK(chosen[0].score == best_move(engine, new_game(variant), &limits).score);
    CHECK(think_out(engine)[0].nodes == chosen[0].nodes);

    REQUIRE(reversi_engine_begin(engine.get(), new_game(variant).get(), &limits, 3, nullptr) ==
            REVERSI_OK);
    const std::vector<reversi_result> hints = think_out(engine);
    REQUIRE(hints.size() == 3);
    CHECK(hints[0].score == chosen[0].score);
    CHECK(hints[1].score >= hints[2].score);
}

TEST_CASE("C: slices end when the game is over, or the engine is stopped") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    for (const int count : {1, 4}) {
        REQUIRE(reversi_engine_begin(engine.get(), game_of(wipe_out).get(), nullptr, count,
                                     nullptr) == REVERSI_OK);
        const std::vector<reversi_result> results = think_out(engine);
        CHECK((results.size() == 1 && results[0].move == REVERSI_NO_MOVE));
        CHECK(results[0].score == 1300);
    }
    auto limits = sized<reversi_limits>();
    limits.depth = 60;
    REQUIRE(reversi_engine_begin(engine.get(), new_game().get(), &limits, 1, nullptr) ==
            REVERSI_OK);
    reversi_engine_stop(engine.get());
    CHECK(think_out(engine)[0].stopped == 1);
}

TEST_CASE("C: slices refuse bad arguments") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_EASY);
    const GameHandle game = new_game();
    auto result = sized<reversi_result>();
    int count = 0;
    reversi_error error;
    CHECK(reversi_engine_think(engine.get(), 1, &result, 1, &count, &error) ==
          REVERSI_ERROR_ARGUMENT);
    CHECK(says(error, "reversi_engine_begin"));
    REQUIRE(reversi_engine_begin(engine.get(), game.get(), nullptr, 1, nullptr) == REVERSI_OK);
    for (const reversi_status status :
         {reversi_engine_begin(nullptr, game.get(), nullptr, 1, nullptr),
          reversi_engine_begin(engine.get(), nullptr, nullptr, 1, nullptr),
          reversi_engine_begin(engine.get(), game.get(), nullptr, 0, nullptr),
          reversi_engine_think(nullptr, 1, &result, 1, &count, nullptr),
          reversi_engine_think(engine.get(), 1, nullptr, 1, &count, nullptr),
          reversi_engine_think(engine.get(), 1, &result, 0, &count, nullptr),
          reversi_engine_think(engine.get(), 1, &result, 1, nullptr, nullptr)})
        CHECK(status == REVERSI_ERROR_ARGUMENT);
    CHECK(reversi_engine_think(engine.get(), INT64_MAX, &result, 1, &count, nullptr) == REVERSI_OK);
    CHECK(count == 1);
}

} // namespace c_test
