#include <array>
#include <cmath>

#include "handles.hpp"

namespace c_test {
namespace {

/// 7x5 without a1 and c5, where the fewest discs win.
reversi_variant stage() {
    reversi_variant variant = rules_of(7, 5, REVERSI_SHAPE_RECTANGLE, REVERSI_GOAL_FEWEST);
    variant.blocked[0] = variant.blocked[30] = 1;
    return variant;
}

std::string cells_of(const GameHandle& game) {
    std::string cells;
    for (int i = 0; i < reversi_game_width(game.get()) * reversi_game_height(game.get()); ++i) {
        const bool is_blocked = reversi_game_is_blocked(game.get(), i) == 1;
        cells.push_back(is_blocked ? '=' : "-XO"[reversi_game_at(game.get(), i)]);
    }
    return cells;
}

/// Plays the first legal move until so many squares are empty, or the game is over.
void play_down_to(const GameHandle& game, int empties) {
    while (reversi_game_turn(game.get()) != REVERSI_NOBODY &&
           reversi_game_count(game.get(), REVERSI_NOBODY) > empties)
        REQUIRE(reversi_game_play(game.get(), list_of(reversi_game_legal_moves, game).front(),
                                  nullptr) == REVERSI_OK);
}

} // namespace

TEST_CASE("C: a variant has its size, holes and goal") {
    const GameHandle game = new_game(stage());
    CHECK(cells_of(game) == "=------"
                            "--OX---"
                            "--XO---"
                            "-------"
                            "--=----");
    CHECK(reversi_game_width(game.get()) == 7);
    CHECK(reversi_game_goal(game.get()) == REVERSI_GOAL_FEWEST);
    CHECK(reversi_game_count(game.get(), REVERSI_NOBODY) == 29);
    CHECK(reversi_game_is_blocked(game.get(), 35) == 0);
    reversi_error error;
    CHECK(reversi_game_play(game.get(), 30, &error) == REVERSI_ERROR_ILLEGAL_MOVE);
    CHECK(says(error, "blocked"));
    REQUIRE(reversi_game_play(game.get(), 8, nullptr) == REVERSI_OK);
    CHECK(reversi_game_margin(game.get(), REVERSI_SCORING_DISCS) == -3);

    CHECK(
        cells_of(new_game(rules_of(0, 0, REVERSI_SHAPE_OCTAGON))).starts_with("==----===------=-"));
    CHECK(cells_of(new_game(rules_of(9, 0, REVERSI_SHAPE_CROSS))).ends_with("==-----====-----=="));
    reversi_variant odds = rules_of(0, 0);
    CHECK(text_of(new_game(odds)) == text_of(new_game()));
    odds.handicap = 2;
    CHECK(cells_of(new_game(odds)).starts_with("X--------"));
    CHECK(cells_of(new_game(odds)).ends_with("--------X"));
    CHECK(reversi_game_height(nullptr) + reversi_game_goal(nullptr) +
              reversi_game_is_blocked(nullptr, 0) ==
          0);
}

TEST_CASE("C: a variant that cannot be is refused, with the cause") {
    const auto check_refusal = [](auto change, reversi_status status, std::string_view cause) {
        reversi_variant variant = stage();
        change(variant);
        reversi_game* game = nullptr;
        reversi_error error;
        REQUIRE(reversi_game_create_variant(&variant, &game, &error) == status);
        CHECK(says(error, cause));
        CHECK(game == nullptr);
    };
    check_refusal([](auto& v) { v.height = 17; }, REVERSI_ERROR_SIZE, "4 to 16");
    check_refusal([](auto& v) { v.width = -8; }, REVERSI_ERROR_SIZE, "4 to 16");
    check_refusal([](auto& v) { v.shape = 3; }, REVERSI_ERROR_ARGUMENT, "shape");
    check_refusal([](auto& v) { v.goal = 2; }, REVERSI_ERROR_ARGUMENT, "goal");
    check_refusal([](auto& v) { v.start = 2; }, REVERSI_ERROR_ARGUMENT, "start");
    check_refusal([](auto& v) { v.struct_size = 0; }, REVERSI_ERROR_ARGUMENT, "struct_size");
    check_refusal([](auto& v) { v.blocked[35] = 1; }, REVERSI_ERROR_RANGE, "35 is off the board");
    check_refusal([](auto& v) { v.blocked[9] = 1; }, REVERSI_ERROR_RANGE, "no room");
    check_refusal([](auto& v) { v.handicap = 40; }, REVERSI_ERROR_RANGE, "handicap");
    check_refusal([](auto& v) { v.handicap = v.start = 1; }, REVERSI_ERROR_UNSUPPORTED, "fixed");
}

TEST_CASE("C: a format keeps a variant, or refuses it") {
    for (const reversi_variant& variant :
         {stage(), rules_of(8, 8, REVERSI_SHAPE_OCTAGON), rules_of(8, 8, 0, REVERSI_GOAL_FEWEST),
          rules_of(7, 7)}) {
        const GameHandle game = new_game(variant);
        play_down_to(game, 20);
        for (int format = REVERSI_FORMAT_SAVED; format <= REVERSI_FORMAT_SGF; ++format) {
            CAPTURE(format);
            const reversi_status status =
                reversi_game_save(game.get(), format, nullptr, 0, nullptr, nullptr);
            if (format >= REVERSI_FORMAT_GGF &&
                (status == REVERSI_ERROR_UNSUPPORTED || status == REVERSI_ERROR_SIZE))
                continue;
            const std::string text = text_of(game, format);
            CAPTURE(text);
            const GameHandle copy = new_game(rules_of(0, 0));
            REQUIRE(reversi_game_load(copy.get(), text.data(), text.size(), 0, nullptr) ==
                    REVERSI_OK);
            CHECK(text_of(copy, REVERSI_FORMAT_BOARD) == text_of(game, REVERSI_FORMAT_BOARD));
        }
    }
}

TEST_CASE("C: bare moves are loaded into the variant that is named") {
    reversi_variant variant = stage();
    variant.handicap = 1;
    const GameHandle played = new_game(variant);
    REQUIRE(reversi_game_play(played.get(), 8, nullptr) == REVERSI_OK);
    const GameHandle game = new_game();
    REQUIRE(reversi_game_load_variant(game.get(), "b2", 2, &variant, nullptr) == REVERSI_OK);
    const std::string saved = text_of(played);
    CHECK(text_of(game) == saved);

    reversi_error error;
    CHECK(reversi_game_load(game.get(), saved.data(), saved.size(), 0, &error) ==
          REVERSI_ERROR_SIZE);
    CHECK(says(error, "reversi_game_load_variant"));
    CHECK(reversi_game_load_variant(game.get(), saved.data(), saved.size(), nullptr, nullptr) ==
          REVERSI_OK);
}

TEST_CASE("C: a variant's exact score is the same in a search, in bulk and in play") {
    const GameHandle game = new_game(stage());
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    REQUIRE(reversi_engine_prepare_for(engine.get(), game.get(), nullptr) == REVERSI_OK);
    play_down_to(game, 9);
    const int turn = reversi_game_turn(game.get());
    REQUIRE(turn != REVERSI_NOBODY);
    std::array<std::int8_t, 35> cells{};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (const int disc = reversi_game_at(game.get(), static_cast<int>(i)))
            cells[i] = disc == turn ? REVERSI_BLACK : REVERSI_WHITE;
    }
    std::int16_t lead = 0;
    std::int16_t action = 0;
    std::size_t done = 0;
    reversi_error error;
    const auto solve = [&] {
        return reversi_engine_solve_many_for(engine.get(), game.get(), cells.data(), 1, &lead,
                                             &action, &done, &error);
    };
    REQUIRE((solve() == REVERSI_OK && done == 1));
    std::array<float, 36> scores{};
    REQUIRE(reversi_engine_analyze_many_for(engine.get(), game.get(), cells.data(), 1, 9,
                                            scores.data(), &done, nullptr) == REVERSI_OK);
    CHECK(scores.at(static_cast<std::size_t>(action)) == lead);
    CHECK(std::isnan(scores[30]));

    while (reversi_game_turn(game.get()) != REVERSI_NOBODY)
        REQUIRE(reversi_game_play(game.get(), best_move(engine, game).move, nullptr) == REVERSI_OK);
    const int black_lead = reversi_game_count(game.get(), REVERSI_WHITE) -
                           reversi_game_count(game.get(), REVERSI_BLACK);
    CHECK(black_lead == (turn == REVERSI_BLACK ? lead : -lead));
    CHECK(best_move(engine, game).score == 100 * black_lead);

    cells[30] = REVERSI_WHITE;
    CHECK(solve() == REVERSI_ERROR_RANGE);
    CHECK(says(error, "blocked"));
}

TEST_CASE("C: random games, reviews and puzzles keep to the variant") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    const GameHandle game = new_game(stage());
    std::array<std::int16_t, 2 * 29> actions{};
    std::int16_t lead = 0;
    std::size_t done = 0;
    REQUIRE(reversi_engine_random_games(engine.get(), game.get(), 1, 3, actions.data(), &lead,
                                        &done, nullptr) == REVERSI_OK);
    for (const int action : actions)
        REQUIRE((action < 0 || action == 35 ||
                 reversi_game_play(game.get(), action, nullptr) == REVERSI_OK));
    CHECK(reversi_game_turn(game.get()) == REVERSI_NOBODY);
    CHECK(reversi_game_margin(game.get(), REVERSI_SCORING_DISCS) == lead);

    auto limits = sized<reversi_limits>();
    limits.depth = 2;
    limits.solve_from = 6;
    std::vector<reversi_review> reviews(29, sized<reversi_review>());
    int count = 0;
    REQUIRE(reversi_engine_review(engine.get(), game.get(), &limits, reviews.data(), 29, &count,
                                  nullptr) == REVERSI_OK);
    REQUIRE(count == 29 - reversi_game_count(game.get(), REVERSI_NOBODY));
    CHECK(reviews[static_cast<std::size_t>(count - 1)].black_lead == 100 * lead);

    const GameHandle puzzle = new_game(stage());
    auto solution = sized<reversi_result>();
    REQUIRE(reversi_engine_puzzle(engine.get(), puzzle.get(), 6, 1, &solution, nullptr) ==
            REVERSI_OK);
    CHECK(reversi_game_is_blocked(puzzle.get(), 30) == 1);
    CHECK(reversi_game_goal(puzzle.get()) == REVERSI_GOAL_FEWEST);
    CHECK(best_move(engine, puzzle).move == solution.move);
}

TEST_CASE("C: the usual game's book and names do not serve another variant") {
    const EngineHandle engine = new_engine(REVERSI_LEVEL_FULL);
    REQUIRE(reversi_engine_set_built_in_book(engine.get(), nullptr) == REVERSI_OK);
    auto limits = sized<reversi_limits>();
    limits.depth = 2;
    for (const reversi_variant& variant :
         {rules_of(8, 8, REVERSI_SHAPE_OCTAGON), rules_of(8, 8, 0, REVERSI_GOAL_FEWEST)}) {
        const GameHandle game = new_game(variant);
        for (const int square : {37, 43})
            REQUIRE(reversi_game_play(game.get(), square, nullptr) == REVERSI_OK);
        CHECK(reversi_game_opening(game.get()) == nullptr);
        CHECK(best_move(engine, game, &limits).from_book == 0);
        auto known = sized<reversi_result>();
        int count = -1;
        REQUIRE(reversi_engine_book_moves(engine.get(), game.get(), &known, 1, &count, nullptr) ==
                REVERSI_OK);
        CHECK(count == 0);
        CHECK(reversi_engine_set_built_in_book(engine.get(), nullptr) == REVERSI_ERROR_UNSUPPORTED);
    }
}

} // namespace c_test
