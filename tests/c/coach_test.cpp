#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "handles.hpp"

namespace c_test {
namespace {

std::vector<reversi_review> reviews_of(const EngineHandle& engine, const GameHandle& game,
                                       int capacity = 60) {
    auto limits = sized<reversi_limits>();
    limits.depth = 4;
    std::vector<reversi_review> reviews(static_cast<std::size_t>(capacity));
    reviews[0].struct_size = sizeof reviews[0];
    int count = -1;
    REQUIRE(reversi_engine_review(engine.get(), game.get(), &limits, reviews.data(), capacity,
                                  &count, nullptr) == REVERSI_OK);
    reviews.resize(static_cast<std::size_t>(count));
    return reviews;
}

} // namespace

TEST_CASE("C: a review says why a move was bad") {
    const GameHandle game = game_of("f5f4f3f6d6g4e3d7c3g5f7g7");
    const std::vector<reversi_review> reviews = reviews_of(new_engine(REVERSI_LEVEL_FULL), game);
    REQUIRE(reviews.size() == 12);
    CHECK(reviews[0].accuracy > 900);
    const reversi_review& last = reviews.back();
    CHECK(last.ply == 11);
    CHECK(last.color == REVERSI_WHITE);
    CHECK(last.move == 6 * 8 + 6);
    CHECK(last.grade >= REVERSI_GRADE_MISTAKE);
    CHECK(last.best_move != last.move);
    CHECK(last.best_score > last.score);
    CHECK(last.black_lead == -last.score);
    CHECK(last.accuracy < reviews[9].accuracy);
    REQUIRE(last.reason_count >= 1);
    CHECK(last.reasons[0].kind == REVERSI_REASON_GAVE_UP_CORNER);
    CHECK(last.reasons[0].square == 63);
    CHECK(std::string{last.reasons[0].text}.ends_with("corner h8."));
}

TEST_CASE("C: a review leaves out passes, and ends at its capacity or a stop") {
    const GameHandle game = game_of(before_pass);
    REQUIRE(reversi_game_play(game.get(), list_of(reversi_game_legal_moves, game)[0], nullptr) ==
            REVERSI_OK);
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    const std::vector<reversi_review> reviews = reviews_of(engine, game, 9);
    REQUIRE(reviews.size() == 9);
    CHECK(reviews[8].ply == 9);
    for (const int capacity : {1, 8})
        CHECK(reviews_of(engine, game, capacity).back().ply == capacity - 1);
    CHECK(reviews_of(engine, new_game()).empty());

    reversi_review unsized{};
    int count = 0;
    CHECK(reversi_engine_review(engine.get(), game.get(), nullptr, &unsized, 1, &count, nullptr) ==
          REVERSI_ERROR_ARGUMENT);
    reversi_engine_stop(engine.get());
    CHECK(reviews_of(engine, game).empty());
}

TEST_CASE("C: in a puzzle just one move wins, and a seed decides which puzzle it is") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    auto solution = sized<reversi_result>();
    const auto pose = [&](int size, std::uint64_t seed) {
        GameHandle game = new_game(size);
        REQUIRE(reversi_engine_puzzle(engine.get(), game.get(), 6, seed, &solution, nullptr) ==
                REVERSI_OK);
        return game;
    };
    for (const int size : {6, 8}) {
        const GameHandle game = pose(size, 1);
        CHECK(reversi_game_count(game.get(), REVERSI_NOBODY) == 6);
        CHECK(list_of(reversi_game_history, game).empty());
        reversi_result rated[2] = {sized<reversi_result>()};
        int count = 0;
        REQUIRE(reversi_engine_analyze(engine.get(), game.get(), nullptr, rated, 2, &count,
                                       nullptr) == REVERSI_OK);
        CHECK((count == 2 && rated[0].score > 0 && rated[1].score <= 0));
        CHECK((solution.move == rated[0].move && solution.score == rated[0].score));
        CHECK(solution.kind == REVERSI_SCORE_EXACT);
    }
    CHECK(text_of(pose(8, 1)) == text_of(pose(8, 1)));
    CHECK(text_of(pose(8, 1)) != text_of(pose(8, 2)));
}

TEST_CASE("C: a puzzle that is refused or stopped leaves the game alone") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    const GameHandle game = game_of("f5d6");
    auto solution = sized<reversi_result>();
    reversi_error error;
    CHECK(reversi_engine_puzzle(engine.get(), game.get(), 21, 0, &solution, &error) ==
          REVERSI_ERROR_RANGE);
    CHECK(says(error, "20"));
    CHECK(reversi_engine_puzzle(engine.get(), nullptr, 6, 0, &solution, &error) ==
          REVERSI_ERROR_ARGUMENT);
    reversi_engine_stop(engine.get());
    CHECK(reversi_engine_puzzle(engine.get(), game.get(), 6, 0, &solution, &error) == REVERSI_OK);
    CHECK((solution.move == REVERSI_NO_MOVE && solution.stopped == 1));
    CHECK(text_of(game, REVERSI_FORMAT_TRANSCRIPT) == "f5d6\n");
}

} // namespace c_test
