#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "support/searching.hpp"
#include "support/variants.hpp"

using namespace reversi;

namespace {

/// Plays at random toward so many empties, but not into the end of the game.
DynamicBoard played_down(DynamicBoard board, int empties, Random& random) {
    while (empty_count(board) > empties) {
        const std::vector<Move> moves = detail::moves_or_pass(board);
        const DynamicBoard next = after_unchecked(
            board, moves[static_cast<std::size_t>(random.below(static_cast<int>(moves.size())))]);
        if (is_over(next))
            break;
        board = next;
    }
    return board;
}

/// The plainest alpha-beta, for positions that `Negamax` would take too long over.
template <class B>
int exact_margin(const B& board, Scoring scoring, int alpha = -999, int beta = 999) {
    if (is_over(board))
        return margin(board, board.turn(), scoring);
    for (const Move move : detail::moves_or_pass(board)) {
        if (alpha < beta)
            alpha = std::max(alpha,
                             -exact_margin(after_unchecked(board, move), scoring, -beta, -alpha));
    }
    return alpha;
}

template <int Width, int Height>
void check_random_shapes(int count) {
    using Reference = ArrayBoard<Width, Height>;
    for (const Scoring scoring : {Scoring::discs, Scoring::tournament}) {
        Engine<DynamicBoard> engine{{.scoring = scoring, .memory = 1 << 18}};
        Solver<DynamicBoard> solver{{.scoring = scoring, .memory = 1 << 18}};
        AlphaBeta<DynamicBoard> alpha_beta{{.scoring = scoring, .memory = 1 << 16}};
        for (int i = 0; i < count; ++i) {
            const std::uint64_t seed =
                static_cast<std::uint64_t>(i) + (scoring == Scoring::discs ? 0U : 1000U);
            const DynamicBoard start = test::random_variant_start({Width, Height}, seed);
            Random random{seed};
            const DynamicBoard middle =
                played_down(start, empty_count(start) - random.below(20), random);
            INFO(to_string(middle));
            const Reference same = board_cast<Reference>(middle).value();
            REQUIRE(perft(middle, 3) == perft(same, 3));
            if (i % 8 == 0)
                REQUIRE(perft(start, 8) == perft(board_cast<Reference>(start).value(), 8));
            alpha_beta.reset();
            REQUIRE(alpha_beta.search(middle, {.depth = 2}).score ==
                    Negamax<Reference>{{scoring}}.search(same, {.depth = 2}).score);

            const DynamicBoard late = played_down(middle, 9, random);
            if (empty_count(late) > 40)
                continue;
            INFO(to_string(late));
            const int truth = exact_margin(board_cast<Reference>(late).value(), scoring);
            test::require_exact(late, engine.solve(late), truth, scoring);
            test::require_exact(late, solver.search(late), truth, scoring);
            const DynamicBoard last = played_down(late, 5, random);
            REQUIRE(engine.solve(last).score ==
                    Negamax<Reference>{{scoring}}
                        .search(board_cast<Reference>(last).value(), {.depth = 99})
                        .score);
        }
    }
}

} // namespace

TEST_CASE("on random shapes, perft and every searcher agree with the reference") {
    check_random_shapes<4, 4>(30);
    check_random_shapes<5, 7>(40);
    check_random_shapes<8, 8>(50);
    check_random_shapes<9, 6>(30);
    check_random_shapes<5, 13>(20);
}

TEST_CASE("a deep solve of a variant is the same on one word, on four and on threads") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Random random{seed};
        const DynamicBoard board =
            played_down(test::random_variant_start({8, 7}, seed), 18, random);
        const Score score = Solver<DynamicBoard>{}.search(board).score;
        CHECK(Engine<DynamicBoard>{{.threads = 3}}.solve(board).score == score);
    }
}

TEST_CASE("medium beats a random mover on variants, untrained") {
    for (const Variant& variant :
         {Variant::octagon(), Variant{{7, 7}}, Variant{.goal = Goal::fewest}}) {
        Engine<DynamicBoard> engine{{.level = Level::medium, .memory = 1 << 16}};
        Random random{1};
        int wins = 0;
        for (int game = 0; game < 30; ++game) {
            const Color own = game % 2 == 0 ? Color::black : Color::white;
            DynamicBoard board = starting_board(variant).value();
            while (!is_over(board)) {
                const std::vector<Move> moves = detail::moves_or_pass(board);
                board.play_unchecked(board.turn() == own
                                         ? engine.search(board).move.value()
                                         : moves[static_cast<std::size_t>(
                                               random.below(static_cast<int>(moves.size())))]);
            }
            wins += margin(board, own) > 0 ? 1 : 0;
        }
        CHECK(wins >= 26);
    }
}

TEST_CASE("an engine takes any evaluator, which sees the board's own variant") {
    const DynamicBoard start = starting_board(Variant::cross()).value();
    const auto leftmost = [&](const DynamicBoard& board) {
        REQUIRE(board.variant() == start.variant());
        return Score::discs(board.at({2, 3}) ? -20 : 0);
    };
    Engine<DynamicBoard> engine{{.memory = 1 << 16}, leftmost};
    CHECK(engine.search(start, {.depth = 1}).move == Move{Square{2, 3}});
    engine.set_strength(50).value();
    engine.begin(start);
    std::optional<SearchResult> result;
    while (!(result = engine.think(std::chrono::microseconds{10}))) {
    }
    test::require_sound(start, *result);
}

TEST_CASE("a character shows in the moves") {
    const auto tally = [](const Character& character) {
        Engine<Board> engine{{.memory = 1 << 16, .strength = 30, .character = character}};
        std::pair<int, int> flips_and_edges;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Board board = test::random_position(Board{}, 40, seed);
            const Move move = engine.search(board).move.value_or(Move::pass());
            flips_and_edges.first += move.is_pass() ? 0 : board.flips(move.square()).size();
            flips_and_edges.second +=
                !move.is_pass() && edge_squares(board).contains(move.square()) ? 1 : 0;
        }
        return flips_and_edges;
    };
    CHECK(tally({.greed = 100}).first > tally({}).first * 21 / 20);
    CHECK(tally({.greed = -100}).first < tally({}).first * 19 / 20);
    CHECK(tally({.edges = 100}).second > tally({}).second * 12 / 10);
    CHECK(!validate(EngineOptions{.character = {.carelessness = -1}}));
}
