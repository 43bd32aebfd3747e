#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "support/data.hpp"
#include "support/games.hpp"

using namespace reversi;

TEST_CASE("solve_many gives the margins and best moves, alike in any order and on any threads") {
    const auto rows = test::obf_rows(test::data_path("end14.obf"));
    std::vector<Board> boards(30);
    for (std::size_t i = 0; i < boards.size(); ++i)
        boards[i] = rows[i].board;
    const std::vector<Solution> solved = solve_many(boards, {.scoring = Scoring::tournament});
    std::vector<Board> next;
    for (std::size_t i = 0; i < boards.size(); ++i) {
        CHECK(solved.at(i).margin == rows[i].margin);
        next.push_back(after_unchecked(boards[i], solved[i].move.value()));
    }
    const BulkOptions shared{.scoring = Scoring::tournament, .threads = 3};
    const std::vector<Solution> replies = solve_many(next, shared);
    for (std::size_t i = 0; i < boards.size(); ++i)
        CHECK(replies.at(i).margin == -rows[i].margin);
    CHECK(solve_many(std::vector(boards.rbegin(), boards.rend()), shared) ==
          std::vector(solved.rbegin(), solved.rend()));
    CHECK(solve_many(std::vector<Board>{}).empty());
}

TEST_CASE("solve_many agrees with an engine's solve at the end of random games, on any variant") {
    for (const Variant& variant :
         {Variant{}, Variant{{5, 7}}, Variant::cross(), Variant{.goal = Goal::fewest}}) {
        std::vector<DynamicBoard> boards(140, starting_board(variant).value());
        for (std::size_t i = 0; i < boards.size(); ++i)
            boards[i] = test::random_position(boards[i], 1 + static_cast<int>(i % 14), i);
        for (const Scoring scoring : {Scoring::discs, Scoring::tournament}) {
            Engine<DynamicBoard> engine{{.scoring = scoring}};
            const std::vector<Solution> solved = solve_many(boards, {.scoring = scoring});
            for (std::size_t i = 0; i < boards.size(); ++i) {
                const auto [margin, move] = solved.at(i);
                CHECK(engine.solve(boards[i]).score == Score::exact(margin));
                REQUIRE(move.has_value() != is_over(boards[i]));
                if (move)
                    CHECK(engine.solve(after_unchecked(boards[i], *move)).score ==
                          Score::exact(-margin));
            }
        }
    }
}

TEST_CASE("a stop ends a call in bulk, whichever thread has the long job") {
    const Board over = parse_game<Board>(test::wipe_out).value().board();
    for (const int threads : {1, 3}) {
        int asked = 0;
        const std::vector<Solution> some =
            solve_many(std::vector{over, over, Board{}, over},
                       {.threads = threads, .stop = [&] { return ++asked > 200; }});
        REQUIRE(some.size() <= 2);
        CHECK((threads > 1 || some == std::vector<Solution>(2, {-13})));
    }
}

TEST_CASE("analyze_many gives an analysis's score for each legal action") {
    std::vector<DynamicBoard> boards{parse_board<DynamicBoard>(test::black_is_stuck).value()};
    for (std::uint64_t seed = 0; seed < 10; ++seed)
        boards.push_back(test::random_position(DynamicBoard{}, 40, seed));
    Engine<DynamicBoard> engine;
    for (const int depth : {0, 4}) {
        const std::vector<float> scores = analyze_many(boards, depth, {.threads = 2}).value();
        REQUIRE(scores.size() == 65 * boards.size());
        std::size_t legal = 0;
        for (std::size_t i = 0; i < boards.size(); ++i) {
            for (const RatedMove& rated : engine.analyze(boards[i], {.depth = depth}).moves) {
                const auto action = static_cast<std::size_t>(to_action(rated.move, {}));
                CHECK(scores[65 * i + action] == static_cast<float>(rated.score.expected_discs()));
                ++legal;
            }
        }
        for (const float score : scores)
            legal -= std::isnan(score) ? 0U : 1U;
        CHECK(legal == 0);
    }
    boards.push_back(DynamicBoard::create({6, 6}).value());
    CHECK(analyze_many(boards, 1).error().code() == ErrorCode::bad_size);
}
