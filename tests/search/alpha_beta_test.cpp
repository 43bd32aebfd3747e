#include <doctest/doctest.h>
#include <reversi/reversi.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "support/data.hpp"
#include "support/minimal_board.hpp"
#include "support/searching.hpp"

using namespace reversi;

namespace {

/// One evaluator type for many tests, so that the searchers are compiled once a board.
using Rating = std::function<Score(const Board&)>;

template <class B, class E>
void agree_with_negamax(const B& start, const E& evaluator, int depth, int positions) {
    Negamax<B, E> reference{{}, evaluator};
    AlphaBeta<B, E> searcher{{.memory = 1 << 16}, evaluator};
    const int empties = empty_count(start);
    for (int i = 0; i < positions; ++i) {
        const B board = test::random_position(start, empties - i * empties / positions,
                                              static_cast<std::uint64_t>(i));
        INFO(to_string(board));
        const int count = i % 3 == 0 ? all_moves : i % 3;
        searcher.reset();
        const SearchResult wanted = reference.analyze(board, {.depth = depth}, count);
        const SearchResult found = searcher.analyze(board, {.depth = depth}, count);
        test::require_sound(board, found);
        REQUIRE(found.score == wanted.score);
        REQUIRE(found.moves.size() == wanted.moves.size());
        for (std::size_t k = 0; k < found.moves.size(); ++k)
            REQUIRE(found.moves[k].score == wanted.moves[k].score);

        // The line leads to the position that the score comes from.
        const B leaf = test::play_line(board, found.line);
        if (!is_over(leaf)) {
            const Score score = evaluator(leaf);
            REQUIRE((leaf.turn() == board.turn() ? score : -score) == found.score);
        }
    }
}

template <class S, class B>
void search_endgames(S searcher, const B& kind, Scoring scoring) {
    for (const test::SolvedRow& row : test::of_size(test::endgames(), kind.size())) {
        const B board = board_cast<B>(row.board).value();
        test::require_exact(board, searcher.search(board, {.depth = 99}), row.margin(scoring),
                            scoring);
    }
}

/// The disc count, carried from position to position.
struct RunningCount {
    using State = int;

    Score operator()(const DynamicBoard& board) const { return (*this)(board, prepare(board)); }
    Score operator()(const DynamicBoard& /*board*/, State lead) const { return Score::discs(lead); }
    static State prepare(const DynamicBoard& board) { return margin(board, board.turn()); }

    State update(State lead, const DynamicBoard& before, const DynamicBoard& after) const {
        ++*updates;
        const int gained = disc_count(after, before.turn()) - disc_count(before, before.turn());
        return -(lead + (gained > 0 ? 2 * gained - 1 : 0));
    }

    int* updates = nullptr;
};

} // namespace

TEST_CASE("Negamax and AlphaBeta keep the searcher contract") {
    test::check_contract(Negamax<Board>{});
    test::check_contract(AlphaBeta<Board>{});
    CHECK(Negamax<Board>{}.search(Board{}).reason == StopReason::nodes);
    CHECK(AlphaBeta<Board>{}.search(Board{}).reason == StopReason::nodes);
}

TEST_CASE("AlphaBeta returns negamax's values") {
    agree_with_negamax(Board{}, Rating{test::NoiseEvaluator{}}, 4, 30);
    agree_with_negamax(Board{Start::open}, HeuristicEvaluator{}, 4, 30);
    agree_with_negamax(BitBoard<10>{}, HeuristicEvaluator{}, 3, 12);
    agree_with_negamax(test::MinimalBoard{ArrayBoard<6, 4>{}}, test::NoiseEvaluator{}, 5, 10);
    for (const Start start : {Start::fixed, Start::open}) {
        const auto board = [&](Size size) { return DynamicBoard::create(size, start).value(); };
        agree_with_negamax(board({4, 4}), test::NoiseEvaluator{}, 8, 6);
        agree_with_negamax(board({6, 6}), test::NoiseEvaluator{}, 4, 8);
        agree_with_negamax(board({16, 16}), test::NoiseEvaluator{}, 2, 3);
    }
}

TEST_CASE("searchers carry an incremental evaluator's state") {
    int updates = 0;
    agree_with_negamax(DynamicBoard::create({6, 4}).value(), RunningCount{&updates}, 5, 10);
    CHECK(updates > 0);
}

TEST_CASE("Negamax and AlphaBeta reproduce the solved games") {
    for (const Scoring scoring : {Scoring::discs, Scoring::tournament}) {
        AlphaBeta<DynamicBoard, test::NoiseEvaluator> searcher{{.scoring = scoring}};
        Negamax<DynamicBoard, test::NoiseEvaluator> reference{{.scoring = scoring}};
        const Limits to_the_end{.depth = 99};
        for (const test::SolvedRow& row : test::of_size(test::solved_starts(), {4, 4})) {
            test::require_exact(row.board, searcher.search(row.board, to_the_end),
                                row.margin(scoring), scoring);
            if (row.board == DynamicBoard::create({4, 4}).value())
                test::require_exact(row.board, reference.search(row.board, to_the_end),
                                    row.margin(scoring), scoring);
        }
        search_endgames(AlphaBeta<Board>{{.scoring = scoring}}, Board{}, scoring);
        search_endgames(AlphaBeta<BitBoard<10>>{{.scoring = scoring}}, BitBoard<10>{}, scoring);
        search_endgames(std::move(searcher), DynamicBoard::create({6, 6}).value(), scoring);
    }
}

TEST_CASE("AlphaBeta visits the same nodes on every instruction set") {
    const auto run = [] {
        const SearchResult small =
            AlphaBeta<Board>{}.search(test::random_position(Board{}, 30, 5), {.depth = 8});
        const SearchResult large = AlphaBeta<BitBoard<10>>{}.search(
            test::random_position(BitBoard<10>{}, 50, 5), {.nodes = 20'000});
        return std::tuple{small.nodes, small.line, large.nodes, large.line};
    };
    const auto wanted = run();
    test::on_every_isa([&] { CHECK(run() == wanted); });
}

TEST_CASE("children made all at once are right in the open start, and past two vectors of moves") {
    Board crowded;
    for (std::uint64_t seed = 0; crowded.legal_moves().size() < 20; ++seed)
        crowded = test::random_position(Board{}, 34, seed);
    // The trees begin below the root, so have the crowded side move second.
    crowded.set_turn(opponent(crowded.turn()));
    for (const Board& board : {Board{Start::open}, crowded}) {
        const Score wanted =
            Negamax<Board, test::NoiseEvaluator>{}.search(board, {.depth = 4}).score;
        test::on_every_isa([&] {
            CHECK(AlphaBeta<Board, test::NoiseEvaluator>{}.search(board, {.depth = 4}).score ==
                  wanted);
        });
    }
}

TEST_CASE("an evaluator's wildest score stays below a proof") {
    Game<Board> game = parse_game<Board>(test::wipe_out).value();
    game.undo();
    for (const Score wild : {Score::win(), Score::loss(), Score::exact(-64), Score::win_rate(0),
                             Score::discs(std::numeric_limits<long long>::min())}) {
        const Rating evaluator = [&](const Board& /*board*/) { return wild; };
        auto searcher = make_alpha_beta<Board>(evaluator);
        for (const int depth : {1, 2, 5}) {
            CHECK(searcher.search(game.board(), {.depth = depth}).score.is_win());
            CHECK(make_negamax<Board>(evaluator)
                      .search(game.board(), {.depth = depth % 4})
                      .score.is_win());
            CHECK(!searcher.search(Board{}, {.depth = depth}).score.is_proven());
        }
    }
}

TEST_CASE("AlphaBeta gives the same value in any memory") {
    const Board board = test::random_position(Board{}, 36, 3);
    const Score wanted = AlphaBeta<Board>{}.search(board, {.depth = 6}).score;
    for (const std::size_t memory : {std::size_t{0}, std::size_t{1000}, ~std::size_t{0}})
        CHECK(AlphaBeta<Board>{{.memory = memory}}.search(board, {.depth = 6}).score == wanted);
}

TEST_CASE("AlphaBeta on several threads gives one thread's value") {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const Board board = test::random_position(Board{}, 24, seed);
        const SearchResult shared = AlphaBeta<Board>{{.threads = 3}}.search(board, {.depth = 9});
        test::require_sound(board, shared);
        CHECK(shared.score == AlphaBeta<Board>{}.search(board, {.depth = 9}).score);
    }
}

TEST_CASE("an evaluator may throw on any thread, and the searcher goes on working") {
    std::atomic<int> fuse{60'000};
    const Rating evaluator = [&](const Board& board) {
        if (--fuse == 0)
            throw std::runtime_error{"burnt"};
        return HeuristicEvaluator{}(board);
    };
    auto searcher = make_alpha_beta<Board>(evaluator, {.threads = 2});
    CHECK_THROWS_AS(searcher.search(Board{}, {.depth = 30}), std::runtime_error);
    test::require_sound(Board{}, searcher.search(Board{}, {.depth = 8}));
}

TEST_CASE("a searcher with only search can analyze") {
    struct Plain {
        SearchResult search(const Board& board, const Limits& limits) {
            return inner.search(board, limits);
        }
        Negamax<Board> inner;
    };
    AnySearcher<Board> searcher = Plain{};
    searcher.reset();
    const Board board = test::random_position(Board{}, 40, 8);
    const SearchResult wanted = Negamax<Board>{}.analyze(board, {.depth = 3});
    const SearchResult found = searcher.analyze(board, {.depth = 3});
    REQUIRE(found.moves.size() == wanted.moves.size());
    for (std::size_t i = 0; i < found.moves.size(); ++i)
        CHECK(found.moves[i].score == wanted.moves[i].score);
    CHECK(searcher.analyze(board, {.nodes = 3000}).nodes <= 3100);
}
