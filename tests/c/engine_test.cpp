#include <algorithm>
#include <chrono>
#include <cstdint>
#include <limits>
#include <thread>

#include "handles.hpp"

namespace c_test {
namespace {

bool is_legal(const GameHandle& game, int square) {
    const std::vector<int> legal = list_of(reversi_game_legal_moves, game);
    return std::find(legal.begin(), legal.end(), square) != legal.end();
}

std::string easy_game(int size, std::uint64_t seed) {
    const GameHandle game = new_game(size, REVERSI_START_OPEN);
    const EngineHandle engine = new_engine(REVERSI_LEVEL_EASY, seed);
    while (reversi_game_turn(game.get()) != REVERSI_NOBODY)
        REQUIRE(reversi_game_play(game.get(), best_move(engine, game).move, nullptr) == REVERSI_OK);
    return text_of(game);
}

/// A struct as a later release might have it.
template <class T>
struct Grown {
    T known = {};
    std::int64_t added = 0;

    Grown() { known.struct_size = sizeof *this; }
};

} // namespace

TEST_CASE("C: a seed decides the engine's game, on every size") {
    for (const int size : {4, 6, 8, 10})
        CHECK(easy_game(size, 1) == easy_game(size, 1));
    CHECK(easy_game(8, 1) != easy_game(8, 2));
}

TEST_CASE("C: limits and levels bound the work") {
    const GameHandle game = game_of("f5d6c3d3c4f4");
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    auto limits = sized<reversi_limits>();
    SUBCASE("depth") {
        limits.depth = 3;
        CHECK(best_move(engine, game, &limits).depth == 3);
    }
    SUBCASE("nodes") {
        limits.nodes = 5000;
        const std::uint64_t nodes = best_move(engine, game, &limits).nodes;
        CHECK((nodes > 1000 && nodes < 10'000));
    }
    SUBCASE("time") {
        limits.depth = 60;
        for (const std::int64_t time : {std::int64_t{1000}, std::int64_t{INT64_MIN}}) {
            limits.microseconds = time;
            CHECK(is_legal(game, best_move(engine, game, &limits).move));
        }
    }
    SUBCASE("level") {
        CHECK(reversi_engine_set_level(engine.get(), REVERSI_LEVEL_EASY, nullptr) == REVERSI_OK);
        const std::uint64_t easy = best_move(engine, game).nodes;
        CHECK(reversi_engine_set_level(engine.get(), REVERSI_LEVEL_HARD, nullptr) == REVERSI_OK);
        CHECK(best_move(engine, game).nodes > 10 * easy);
    }
}

TEST_CASE("C: the last of level and strength to be set wins") {
    const GameHandle game = game_of("f5d6c3d3c4f4");
    const EngineHandle engine = new_engine(REVERSI_LEVEL_HARD);
    const std::uint64_t hard = best_move(engine, game).nodes;
    CHECK(reversi_engine_set_strength(engine.get(), 0, nullptr) == REVERSI_OK);
    reversi_error error;
    for (const int strength : {-1, 101})
        CHECK(reversi_engine_set_strength(engine.get(), strength, &error) == REVERSI_ERROR_RANGE);
    CHECK(says(error, "0 to 100"));
    CHECK(reversi_engine_set_strength(nullptr, 50, &error) == REVERSI_ERROR_ARGUMENT);
    CHECK(10 * best_move(engine, game).nodes < hard);
    CHECK(reversi_engine_set_level(engine.get(), REVERSI_LEVEL_HARD, nullptr) == REVERSI_OK);
    CHECK(best_move(engine, game).nodes == hard);
}

TEST_CASE("C: scores say what they are") {
    const GameHandle game =
        game_of("--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXXOOOOOXXXOOXX-OXXO--XXXXX X");
    auto options = sized<reversi_engine_options>();
    options.scoring = REVERSI_SCORING_TOURNAMENT;
    reversi_engine* made = nullptr;
    REQUIRE(reversi_engine_create(&options, &made, nullptr) == REVERSI_OK);
    const EngineHandle engine{made, reversi_engine_destroy};
    auto limits = sized<reversi_limits>();
    limits.depth = 1;
    CHECK(best_move(engine, new_game(), &limits).kind == REVERSI_SCORE_ESTIMATE);
    const reversi_result solved = best_move(engine, game);
    CHECK(solved.kind == REVERSI_SCORE_EXACT);
    CHECK(solved.score == 3200);
    const reversi_result over = best_move(engine, game_of(wipe_out));
    CHECK(over.move == REVERSI_NO_MOVE);
    CHECK(over.score == 6400);
}

TEST_CASE("C: a proof keeps its margin") {
    auto limits = sized<reversi_limits>();
    limits.depth = 2;
    const reversi_result found = best_move(
        new_engine(REVERSI_LEVEL_FULL), game_of(wipe_out.substr(0, wipe_out.size() - 2)), &limits);
    CHECK(found.kind != REVERSI_SCORE_ESTIMATE);
    CHECK(found.score >= 1300);
}

TEST_CASE("C: a chance to win grows with the score, and is certain for a proof") {
    const GameHandle game = game_of("f5d6c3d3c4f4");
    double last = 0;
    for (const int score : {-600, 0, 50, 600}) {
        const double chance = reversi_win_chance(game.get(), REVERSI_SCORE_ESTIMATE, score);
        CHECK((chance > last && chance < 1));
        last = chance;
    }
    CHECK(reversi_win_chance(game.get(), REVERSI_SCORE_WIN, 200) == 1);
    CHECK(reversi_win_chance(game.get(), REVERSI_SCORE_LOSS, -200) == 0);
    CHECK(reversi_win_chance(game.get(), REVERSI_SCORE_EXACT, -200) == 0);
    CHECK(reversi_win_chance(game.get(), REVERSI_SCORE_EXACT, 0) == 0.5);
    CHECK(reversi_win_chance(nullptr, REVERSI_SCORE_EXACT, 200) == 1);
}

TEST_CASE("C: a variety out of range is refused") {
    const auto create = [](std::int64_t variety, reversi_error* error) {
        auto options = sized<reversi_engine_options>();
        options.variety = variety;
        reversi_engine* made = nullptr;
        const reversi_status status = reversi_engine_create(&options, &made, error);
        CHECK((made != nullptr) == (status == REVERSI_OK));
        reversi_engine_destroy(made);
        return status;
    };
    CHECK(create(1000, nullptr) == REVERSI_OK);
    for (const std::int64_t variety :
         {std::int64_t{-1}, std::int64_t{1001}, std::int64_t{1} << 32}) {
        reversi_error error{};
        CHECK(create(variety, &error) == REVERSI_ERROR_RANGE);
        CHECK(says(error, "0 to 10 discs"));
    }
}

TEST_CASE("C: hints rate the legal moves, best first") {
    const GameHandle game = game_of("f5d6c3d3");
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    auto limits = sized<reversi_limits>();
    limits.depth = 3;
    std::vector<reversi_result> hints(REVERSI_MAX_SQUARES);
    hints[0].struct_size = sizeof hints[0];
    int count = -1;
    const auto analyze = [&](const GameHandle& position, int capacity) {
        return reversi_engine_analyze(engine.get(), position.get(), &limits, hints.data(), capacity,
                                      &count, nullptr);
    };
    REQUIRE(analyze(game, 2) == REVERSI_OK);
    CHECK(count == 2);
    CHECK(hints[2].struct_size == 0);

    REQUIRE(analyze(game, REVERSI_MAX_SQUARES) == REVERSI_OK);
    std::vector<int> moves;
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
        moves.push_back(hints[i].move);
        CHECK((i == 0 || hints[i].score <= hints[i - 1].score));
    }
    std::sort(moves.begin(), moves.end());
    CHECK(moves == list_of(reversi_game_legal_moves, game));

    CHECK(analyze(game_of(wipe_out), 1) == REVERSI_OK);
    CHECK(count == 0);
    CHECK(analyze(game, 0) == REVERSI_ERROR_ARGUMENT);
}

TEST_CASE("C: another thread stops a search, and the stop holds until it is lifted") {
    const GameHandle game = game_of("f5d6c3");
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL, 0, 2);
    auto limits = sized<reversi_limits>();
    limits.microseconds = (std::numeric_limits<std::int64_t>::max)();
    std::thread stopper{[&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{30});
        reversi_engine_stop(engine.get());
    }};
    reversi_result result = best_move(engine, game, &limits);
    stopper.join();
    CHECK(result.stopped == 1);
    CHECK(is_legal(game, result.move));

    int count = 0;
    CHECK(reversi_engine_analyze(engine.get(), game.get(), &limits, &result, 1, &count, nullptr) ==
          REVERSI_OK);
    CHECK(result.stopped == 1);
    reversi_engine_resume(engine.get());
    limits.depth = 4;
    CHECK(best_move(engine, game, &limits).stopped == 0);
}

TEST_CASE("C: a caller built against a later release is served") {
    const GameHandle game = new_game();
    const EngineHandle engine = new_engine(REVERSI_LEVEL_EASY);
    Grown<reversi_limits> limits;
    Grown<reversi_result> hints[4];
    hints[3].added = 7;
    int count = 0;
    const auto analyze = [&] {
        return reversi_engine_analyze(engine.get(), game.get(), &limits.known, &hints[0].known, 4,
                                      &count, nullptr);
    };
    CHECK(analyze() == REVERSI_OK);
    for (const Grown<reversi_result>& hint : hints) {
        CHECK(is_legal(game, hint.known.move));
        CHECK(hint.known.struct_size == sizeof hint);
        CHECK(hint.added == 0);
    }
    limits.added = 1;
    CHECK(analyze() == REVERSI_ERROR_UNSUPPORTED);
}

TEST_CASE("C: a character shows in the moves, and must be in range") {
    auto options = sized<reversi_engine_options>();
    options.level = REVERSI_LEVEL_EASY;
    options.memory = 1 << 16;
    const auto flips_with = [&](int greed) {
        options.greed = greed;
        std::size_t flips = 0;
        for (options.seed = 0; options.seed < 4; ++options.seed) {
            const EngineHandle engine = new_engine(options);
            const GameHandle game = new_game();
            for (int ply = 0; ply < 40 && reversi_game_turn(game.get()) != REVERSI_NOBODY; ++ply) {
                const int move = best_move(engine, game).move;
                flips += list_of(reversi_game_flips, game, move).size();
                REQUIRE(reversi_game_play(game.get(), move, nullptr) == REVERSI_OK);
            }
        }
        return flips;
    };
    CHECK(flips_with(100) > flips_with(-100));

    reversi_engine* made = nullptr;
    options.edges = 101;
    CHECK(reversi_engine_create(&options, &made, nullptr) == REVERSI_ERROR_RANGE);
    options.edges = 0;
    options.carelessness = std::int64_t{1} << 32;
    CHECK(reversi_engine_create(&options, &made, nullptr) == REVERSI_ERROR_RANGE);
    // A caller of 1.1.0 has no character, whatever follows its struct.
    options.struct_size = 40;
    CHECK(new_engine(options) != nullptr);
}

TEST_CASE("C: the engine refuses bad arguments") {
    reversi_error error;
    reversi_engine* made = nullptr;
    using Options = reversi_engine_options;
    for (const auto member : {&Options::level, &Options::scoring, &Options::threads}) {
        auto options = sized<Options>();
        options.*member = -1;
        CHECK(reversi_engine_create(&options, &made, &error) == REVERSI_ERROR_ARGUMENT);
    }
    const Options unsized{};
    CHECK(reversi_engine_create(&unsized, &made, &error) == REVERSI_ERROR_ARGUMENT);
    CHECK(says(error, "struct_size"));
    CHECK(reversi_engine_create(nullptr, nullptr, &error) == REVERSI_ERROR_ARGUMENT);
    REQUIRE(reversi_engine_create(nullptr, &made, &error) == REVERSI_OK);

    const EngineHandle engine{made, reversi_engine_destroy};
    const GameHandle game = new_game();
    auto result = sized<reversi_result>();
    reversi_result blank{};
    for (const reversi_status status :
         {reversi_engine_set_level(made, 5, &error), reversi_engine_set_level(nullptr, 1, &error),
          reversi_engine_search(nullptr, game.get(), nullptr, &result, &error),
          reversi_engine_search(made, nullptr, nullptr, &result, &error),
          reversi_engine_search(made, game.get(), nullptr, nullptr, &error),
          reversi_engine_search(made, game.get(), nullptr, &blank, &error),
          reversi_engine_analyze(made, game.get(), nullptr, &result, 1, nullptr, &error)})
        CHECK(status == REVERSI_ERROR_ARGUMENT);
    reversi_engine_stop(nullptr);
    reversi_engine_resume(nullptr);
    reversi_engine_destroy(nullptr);
}

TEST_CASE("C: an engine is made ready for a size, and refuses one that no game has") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_HARD);
    reversi_error error;
    CHECK(reversi_engine_prepare(engine.get(), 17, &error) == REVERSI_ERROR_SIZE);
    CHECK(says(error, "4 to 16"));
    CHECK(reversi_engine_prepare(nullptr, 8, &error) == REVERSI_ERROR_ARGUMENT);
    REQUIRE(reversi_engine_prepare(engine.get(), 12, &error) == REVERSI_OK);
    const GameHandle game = new_game(12);
    auto result = sized<reversi_result>();
    REQUIRE(reversi_engine_search(engine.get(), game.get(), nullptr, &result, &error) ==
            REVERSI_OK);
    CHECK(reversi_game_play(game.get(), result.move, &error) == REVERSI_OK);
}

} // namespace c_test
