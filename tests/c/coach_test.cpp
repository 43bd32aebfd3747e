#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "handles.hpp"

namespace c_test {
namespace {

/// A whole game, which fills the board.
constexpr std::string_view beginners_game =
    "f5f4f3f6d6g4e3d7c3g5f7g7h5d3e6g8e7h4f8e2g3g6h8e8c8d8h3d2c7c6"
    "c4b6a6f2f1c2b8a8h6h7d1e1c1c5b5a4a5b4b2a2a3a1b1a7b3h2g2h1g1b7";

reversi_limits shallow(int solve_from = 0) {
    auto limits = sized<reversi_limits>();
    limits.depth = 4;
    limits.solve_from = solve_from;
    return limits;
}

std::vector<reversi_review> reviews_of(const EngineHandle& engine, const GameHandle& game,
                                       int capacity = 60, reversi_limits limits = shallow()) {
    std::vector<reversi_review> reviews(static_cast<std::size_t>(capacity));
    reviews[0].struct_size = sizeof reviews[0];
    int count = -1;
    REQUIRE(reversi_engine_review(engine.get(), game.get(), &limits, reviews.data(), capacity,
                                  &count, nullptr) == REVERSI_OK);
    reviews.resize(static_cast<std::size_t>(count));
    return reviews;
}

} // namespace

TEST_CASE("C: a review with no limits says why a move was bad") {
    const GameHandle game = game_of("f5f4f3f6d6g4e3d7c3g5f7g7");
    const std::vector<reversi_review> reviews =
        reviews_of(new_engine(REVERSI_LEVEL_FULL), game, 60, sized<reversi_limits>());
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
    CHECK(last.line[0] == last.move);
    CHECK(last.line[1] == last.reply);
    CHECK(last.reply >= 0);
    REQUIRE(last.reason_count >= 1);
    CHECK(last.reasons[0].kind == REVERSI_REASON_GAVE_UP_CORNER);
    CHECK(last.reasons[0].square == 63);
    CHECK(std::string{last.reasons[0].text}.ends_with("corner h8."));
}

TEST_CASE("C: a move into a wipe-out is a blunder, with its reply, its lines and its margin") {
    const std::vector<reversi_review> reviews =
        reviews_of(new_engine(REVERSI_LEVEL_FULL), game_of(wipe_out));
    REQUIRE(reviews.size() == 9);
    const reversi_review& blunder = reviews[7];
    const reversi_review& end = reviews[8];
    CHECK(blunder.grade == REVERSI_GRADE_BLUNDER);
    CHECK(blunder.reasons[0].kind == REVERSI_REASON_ALLOWED_WIPEOUT);
    CHECK(blunder.reply == end.move);
    std::vector<int> line{blunder.move, end.move};
    line.resize(std::size(blunder.line), REVERSI_NO_MOVE);
    CHECK(std::ranges::equal(blunder.line, line));
    CHECK(blunder.best_line[0] == blunder.best_move);
    CHECK(blunder.black_chance == 1000);

    CHECK(end.reply == REVERSI_NO_MOVE);
    CHECK(end.kind != REVERSI_SCORE_ESTIMATE);
    CHECK(end.score == 1300);
    CHECK(end.black_lead == 1300);
}

TEST_CASE("C: a review's chance is black's, from the score of the move") {
    const GameHandle game = game_of("f5f4f3f6d6g4e3d7c3g5f7g7");
    const reversi_review last = reviews_of(new_engine(REVERSI_LEVEL_FULL), game).back();
    REQUIRE(reversi_game_undo(game.get(), REVERSI_WHITE) == 1);
    const double black = reversi_win_chance(game.get(), last.kind, -last.score);
    CHECK(last.black_chance == std::lround(1000 * black));
}

TEST_CASE("C: a review solves the end, from as many empty squares as it is told") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    // Its first move is made with 12 squares empty.
    const GameHandle game =
        game_of(text_of(game_of(beginners_game.substr(0, 96)), REVERSI_FORMAT_BOARD));
    REQUIRE(reversi_game_play(game.get(), list_of(reversi_game_legal_moves, game)[0], nullptr) ==
            REVERSI_OK);
    const auto kind_with = [&](int solve_from) {
        return reviews_of(engine, game, 1, shallow(solve_from)).at(0).kind;
    };
    CHECK(kind_with(0) == REVERSI_SCORE_EXACT);
    CHECK(kind_with(12) == REVERSI_SCORE_EXACT);
    CHECK(kind_with(2) == REVERSI_SCORE_ESTIMATE);
    CHECK(kind_with(-1) == REVERSI_SCORE_ESTIMATE);
}

TEST_CASE("C: a review is the same whatever the engine's level, and whatever it did before") {
    const GameHandle game = game_of(beginners_game.substr(0, 30));
    const EngineHandle used = new_engine(REVERSI_LEVEL_EASY, 7);
    best_move(used, game);
    const std::vector<reversi_review> first = reviews_of(new_engine(REVERSI_LEVEL_FULL), game);
    const std::vector<reversi_review> second = reviews_of(used, game);
    REQUIRE(second.size() == first.size());
    CHECK(std::memcmp(first.data(), second.data(), first.size() * sizeof first[0]) == 0);
}

TEST_CASE("C: a caller whose structs end before the newer members is served") {
    constexpr std::size_t size = offsetof(reversi_review, reply);
    reversi_limits limits = shallow();
    limits.struct_size = offsetof(reversi_limits, solve_from);
    reversi_review review{};
    review.struct_size = size;
    review.reply = 77;
    int count = 0;
    REQUIRE(reversi_engine_review(new_engine(REVERSI_LEVEL_FULL).get(), game_of("f5").get(),
                                  &limits, &review, 1, &count, nullptr) == REVERSI_OK);
    CHECK(review.move == 37);
    CHECK(review.reply == 77);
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
