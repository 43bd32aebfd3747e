// Whole games between every kind of searcher, on every size, under whatever limits chance picks.
// The environment variable REVERSI_SOAK_GAMES sets how many.

#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "support/data.hpp"
#include "support/searching.hpp"

using namespace reversi;

namespace {

struct Interruption : std::runtime_error {
    Interruption() : std::runtime_error{"a callback threw"} {}
};

template <class T, std::size_t N>
T one_of(Random& random, const std::array<T, N>& choices) {
    return choices[static_cast<std::size_t>(random.below(static_cast<int>(N)))];
}

template <class B>
AnySearcher<B> any_searcher(Random& random) {
    const Scoring scoring = one_of(random, std::array{Scoring::discs, Scoring::tournament});
    const auto memory = one_of(random, std::array<std::size_t, 5>{0, 100, 4096, 40'000, 300'000});
    const int threads = one_of(random, std::array{-1, 1, 1, 1, 2, 3});
    const auto level =
        one_of(random, std::array<std::optional<Level>, 5>{std::nullopt, Level::easy, Level::medium,
                                                           Level::hard, Level::expert});
    switch (random.below(6)) {
    case 0:
        return Negamax<B>{{scoring}};
    case 1:
        return AlphaBeta<B>{{scoring, memory, threads}};
    case 2:
        return Mcts<B>{{scoring, random.next(), memory, threads}};
    case 3:
        return Solver<B>{
            {scoring, memory, threads, one_of(random, std::array{Proof::margin, Proof::outcome})}};
    default:
        return Engine<B>{{level, scoring, random.next(), memory, threads, random.below(300)}};
    }
}

/// There is always a node limit, to keep the run short.
Limits any_limits(Random& random, int most_nodes) {
    Limits limits{.nodes = random.below(random.below(40) == 0 ? 20 * most_nodes : most_nodes) - 2};
    if (random.below(3) == 0)
        limits.depth = random.below(14) - 1;
    if (random.below(8) == 0)
        limits.time = std::chrono::microseconds{random.below(300) - 10};
    if (random.below(4) == 0) {
        limits.stop = [polls = random.below(30), throws = random.below(3) == 0]() mutable {
            if (--polls < 0 && throws)
                throw Interruption{};
            return polls < 0;
        };
    }
    if (random.below(8) == 0) {
        limits.progress = [reports = random.below(4)](const SearchResult& /*result*/) mutable {
            if (--reports < 0)
                throw Interruption{};
        };
    }
    return limits;
}

/// Checks a claim, and the move that goes with it, by a new solver with one thread and no ProbCut.
template <class B>
void require_true_proof(const B& board, const SearchResult& result) {
    Solver<B> judge{{.memory = 1 << 20, .proof = Proof::outcome}};
    REQUIRE(result.score.as_win_rate() == judge.search(board).score.as_win_rate());
    const Score reply = judge.search(after_unchecked(board, result.move.value())).score;
    REQUIRE(result.score.as_win_rate() == (-reply).as_win_rate());
}

template <class B>
void soak_game(B board, Random& random, int most_nodes) {
    std::array players{any_searcher<B>(random), any_searcher<B>(random)};
    while (!is_over(board)) {
        AnySearcher<B>& player = players[static_cast<std::size_t>(board.turn())];
        if (random.below(50) == 0)
            player.reset();
        const Limits limits = any_limits(random, most_nodes);
        SearchResult result;
        try {
            result = random.below(5) == 0 ? player.analyze(board, limits, random.below(5))
                                          : player.search(board, limits);
        } catch (const Interruption&) {
            continue;
        }
        test::require_sound(board, result);
        if (result.score.is_proven() && empty_count(board) <= 12)
            require_true_proof(board, result);
        board.play_unchecked(result.move.value());
    }
}

std::uint64_t soak_games() {
    const char* const wanted = std::getenv("REVERSI_SOAK_GAMES");
    const std::uint64_t games = wanted != nullptr ? std::stoull(wanted) : 60;
    REQUIRE(games > 0);
    return games;
}

} // namespace

TEST_CASE("soak: no searcher plays an illegal move or claims a false proof, on any threads") {
    const std::uint64_t games = soak_games();
    for (std::uint64_t game = 0; game < games; ++game) {
        CAPTURE(game);
        Random random{game};
        const Start start = one_of(random, std::array{Start::fixed, Start::open});
        // Large boards are rare, since a game on one costs as much as dozens of the others.
        const int sides = random.below(30) == 0 ? 7 : 2;
        const Size size{4 + 2 * random.below(sides), 4 + 2 * random.below(sides)};
        if (game % 3 == 0)
            soak_game(Board{start}, random, 300);
        else
            soak_game(DynamicBoard::create(game % 100 == 1 ? Size{10, 10} : size, start).value(),
                      random, size.area() > 36 ? 10 : 60);
    }
}

TEST_CASE("soak: proofs are true where threads, ProbCut and interrupted searches had a part") {
    // The games above are too cheap to get there. These positions have known margins.
    constexpr int empties = 20;
    static_assert(detail::Stage{detail::Stage::Kind::selective, empties, 90}.is_worth_sharing());
    const auto rows = test::obf_rows(test::data_path("end20.obf"));
    int selective_passes = 0;
    for (std::uint64_t round = 0; round <= soak_games() / 30; ++round) {
        CAPTURE(round);
        Random random{round};
        const test::ObfRow& row = rows[round % rows.size()];
        const Score truth = Score::exact(row.margin);
        Engine<Board> engine{
            {.scoring = Scoring::tournament,
             .memory = one_of(random, std::array<std::size_t, 2>{300'000, 4 << 20}),
             .threads = 2 + random.below(2)}};
        const auto check_claim = [&](const SearchResult& result) {
            if (result.score.is_proven())
                REQUIRE(result.score.as_win_rate() == truth.as_win_rate());
            if (result.score.exact_margin())
                REQUIRE(result.score == truth);
            selective_passes += result.depth == empties && !result.score.is_proven() ? 1 : 0;
        };
        SearchResult result;
        for (std::int64_t nodes = 1000; !result.score.exact_margin();
             nodes *= 2 + random.below(3)) {
            const Limits limits{.nodes = nodes, .progress = check_claim};
            result =
                nodes < 50'000 ? engine.search(row.board, limits) : engine.solve(row.board, limits);
            check_claim(result);
        }
        test::require_exact(row.board, result, row.margin, Scoring::tournament);
    }
    CHECK(selective_passes > 0);
}
