#include "handles.hpp"

namespace c_test {
namespace {

using LearnerHandle = std::unique_ptr<reversi_learner, decltype(&reversi_learner_destroy)>;

GameHandle small_octagon() {
    return new_game(rules_of(6, 5, REVERSI_SHAPE_OCTAGON));
}

LearnerHandle new_learner(int games, std::uint64_t seed, std::string_view earlier = {}) {
    const reversi_learn_options options{sizeof options, games, seed};
    reversi_learner* learner = nullptr;
    REQUIRE(reversi_learner_create(small_octagon().get(), &options, earlier.data(), earlier.size(),
                                   &learner, nullptr) == REVERSI_OK);
    return {learner, reversi_learner_destroy};
}

/// Does the rest of the work, and gives the file.
std::string weights_of(const LearnerHandle& learner, std::int64_t microseconds = 1'000'000) {
    for (int done = 0; done == 0;) {
        const double before = reversi_learner_progress(learner.get());
        REQUIRE(reversi_learner_work(learner.get(), microseconds, &done, nullptr) == REVERSI_OK);
        REQUIRE(reversi_learner_progress(learner.get()) >= before);
    }
    CHECK(reversi_learner_progress(learner.get()) == 1);
    std::size_t length = 0;
    REQUIRE(reversi_learner_save(learner.get(), nullptr, 0, &length, nullptr) ==
            REVERSI_ERROR_BUFFER);
    std::string file(length, '\0');
    REQUIRE(reversi_learner_save(learner.get(), file.data(), length, nullptr, nullptr) ==
            REVERSI_OK);
    return file;
}

} // namespace

TEST_CASE("C: weights depend on the seed and on earlier weights, but not on the slices") {
    const std::string file = weights_of(new_learner(200, 1));
    CHECK(weights_of(new_learner(200, 1), 0) == file);
    CHECK(weights_of(new_learner(200, 2)) != file);
    CHECK(weights_of(new_learner(200, 1, file)) != file);
}

TEST_CASE("C: learning that is cut short still gives weights") {
    const LearnerHandle learner = new_learner(100'000'000, 1);
    int done = 1;
    REQUIRE(reversi_learner_work(learner.get(), 0, &done, nullptr) == REVERSI_OK);
    CHECK(done == 0);
    reversi_error error;
    CHECK(reversi_learner_save(learner.get(), nullptr, 0, nullptr, &error) ==
          REVERSI_ERROR_ARGUMENT);
    CHECK(says(error, "no weights yet"));
    reversi_learner_cut_short(learner.get());
    CHECK(!weights_of(learner).empty());
}

TEST_CASE("C: an engine takes weights for the game's variant only, and keeps its settings") {
    const std::string file = weights_of(new_learner(500, 1));
    const GameHandle game = small_octagon();
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    auto limits = sized<reversi_limits>();
    limits.depth = 2;
    const auto score = [&] { return best_move(engine, game, &limits).score; };
    reversi_error error;
    const auto give = [&](const GameHandle& to, std::string_view bytes) {
        return reversi_engine_set_weights(engine.get(), to.get(), bytes.data(), bytes.size(),
                                          &error);
    };
    const int untrained = score();
    REQUIRE(give(game, file) == REVERSI_OK);
    const int learned = score();
    CHECK(learned != untrained);

    CHECK(give(new_game(), file) == REVERSI_ERROR_SIZE);
    CHECK((says(error, "the weights are for 6x5") && says(error, "not 8x8")));
    CHECK(give(new_game(rules_of(6, 5)), file) == REVERSI_ERROR_UNSUPPORTED);
    CHECK(give(game, std::string_view{file}.substr(0, file.size() - 1)) == REVERSI_ERROR_RECORD);
    CHECK(score() == learned);

    REQUIRE(reversi_engine_begin(engine.get(), game.get(), &limits, 1, nullptr) == REVERSI_OK);
    REQUIRE(give(game, {}) == REVERSI_OK);
    CHECK(score() == untrained);
    auto result = sized<reversi_result>();
    int count = 0;
    CHECK(reversi_engine_think(engine.get(), 1, &result, 1, &count, nullptr) ==
          REVERSI_ERROR_ARGUMENT);

    REQUIRE(give(new_game(), {}) == REVERSI_OK);
    REQUIRE(reversi_engine_set_built_in_book(engine.get(), nullptr) == REVERSI_OK);
    REQUIRE(give(game, file) == REVERSI_OK);
    CHECK(best_move(engine, game_of("f5")).from_book == 1);
    REQUIRE(reversi_engine_set_strength(engine.get(), 0, nullptr) == REVERSI_OK);
    REQUIRE(give(game, file) == REVERSI_OK);
    CHECK(best_move(engine, game).depth <= 2);
}

TEST_CASE("C: a learner refuses bad arguments") {
    const GameHandle game = small_octagon();
    const reversi_learn_options negative{sizeof negative, -1, 0};
    reversi_learner* made = nullptr;
    CHECK(reversi_learner_create(game.get(), &negative, nullptr, 0, &made, nullptr) ==
          REVERSI_ERROR_RANGE);
    CHECK(reversi_learner_create(game.get(), nullptr, "text", 4, &made, nullptr) ==
          REVERSI_ERROR_RECORD);
    reversi_error error;
    CHECK(reversi_learner_create(game_of(wipe_out).get(), nullptr, nullptr, 0, &made, &error) ==
          REVERSI_ERROR_ILLEGAL_MOVE);
    CHECK(says(error, "over"));
    int done = 0;
    for (const reversi_status status :
         {reversi_learner_create(nullptr, nullptr, nullptr, 0, &made, nullptr),
          reversi_learner_create(game.get(), nullptr, nullptr, 4, &made, nullptr),
          reversi_learner_create(game.get(), nullptr, nullptr, 0, nullptr, nullptr),
          reversi_learner_work(nullptr, 0, &done, nullptr),
          reversi_learner_work(new_learner(1, 0).get(), 0, nullptr, nullptr),
          reversi_learner_save(nullptr, nullptr, 0, nullptr, nullptr),
          reversi_engine_set_weights(nullptr, game.get(), nullptr, 0, nullptr)})
        CHECK(status == REVERSI_ERROR_ARGUMENT);
    CHECK(made == nullptr);
    CHECK(reversi_learner_progress(nullptr) == 0);
    reversi_learner_cut_short(nullptr);
    reversi_learner_destroy(nullptr);
}

} // namespace c_test
