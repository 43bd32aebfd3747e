#include <doctest/doctest.h>
#include <reversi/reversi.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <tuple>

#include "support/data.hpp"
#include "support/minimal_board.hpp"
#include "support/searching.hpp"

using namespace reversi;

namespace {

template <class B>
void solve_known(Size size) {
    for (const Scoring scoring : {Scoring::discs, Scoring::tournament}) {
        Solver<B> solver{{.scoring = scoring, .memory = 1 << 20}};
        Solver<B> judge{{.scoring = scoring, .memory = 1 << 20, .proof = Proof::outcome}};
        auto rows = test::endgames();
        for (const test::SolvedRow& row : test::solved_starts())
            rows.push_back(row);
        for (const test::SolvedRow& row : test::of_size(rows, size)) {
            const B board = board_cast<B>(row.board).value();
            const int wanted = row.margin(scoring);
            test::require_exact(board, solver.search(board), wanted, scoring);

            const SearchResult verdict = judge.search(board);
            test::require_sound(board, verdict);
            REQUIRE(verdict.score.as_win_rate() == Score::exact(wanted).as_win_rate());
            if (verdict.move) {
                const Score reply = solver.search(after_unchecked(board, *verdict.move)).score;
                REQUIRE((-reply).as_win_rate() == verdict.score.as_win_rate());
            }
        }
    }
}

} // namespace

TEST_CASE("Solver keeps the searcher contract") {
    test::check_contract(Solver<Board>{});
}

TEST_CASE("Solver reproduces the solved games") {
    test::on_every_isa([] {
        solve_known<Board>({8, 8});
        solve_known<BitBoard<10>>({10, 10});
    });
    solve_known<BitBoard<6, 4>>({6, 4});
    solve_known<DynamicBoard>({4, 4});
    solve_known<DynamicBoard>({6, 6});
#ifdef REVERSI_TEST_FULL
    solve_known<BitBoard<4>>({4, 4});
    solve_known<BitBoard<4, 6>>({4, 6});
#endif
}

TEST_CASE("Solver on two threads agrees with one, where the search is large enough to share") {
    const auto agree = []<class B>(const B& board) {
        REQUIRE(detail::Stage{detail::Stage::Kind::exact, empty_count(board)}.is_worth_sharing());
        const int wanted = Solver<B>{}.search(board).score.exact_margin().value();
        test::require_exact(board, Solver<B>{{.threads = 2}}.search(board), wanted, Scoring::discs);
    };
    agree(test::obf_rows(test::data_path("end20.obf")).at(1).board);
    agree(test::random_position(BitBoard<10>{}, 17, 2));
    agree(DynamicBoard::create({6, 4}).value());
}

TEST_CASE("one Solver serves every size in turn, and a user's board") {
    Solver<DynamicBoard> solver{{.memory = 1 << 20}};
    using Minimal = test::MinimalBoard<DynamicBoard>;
    Solver<Minimal> other{{.memory = 1 << 20}};
    Negamax<DynamicBoard, test::NoiseEvaluator> reference;
    for (const Size size : {Size{4, 4}, Size{16, 16}, Size{6, 4}, Size{4, 6}}) {
        const DynamicBoard board = test::random_position(DynamicBoard::create(size).value(), 6, 4);
        const int wanted = reference.search(board, {.depth = 6}).score.exact_margin().value();
        test::require_exact(board, solver.search(board), wanted, Scoring::discs);
        test::require_exact(Minimal{board}, other.search(Minimal{board}), wanted, Scoring::discs);
    }
}

TEST_CASE("Solver rates every move as it rates the position after it") {
    Solver<Board> solver;
    Solver<Board> judge{{.proof = Proof::outcome}};
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        const Board board = test::random_position(Board{}, 13, seed);
        const SearchResult result = solver.analyze(board);
        test::require_sound(board, result);
        for (const RatedMove& rated : result.moves)
            CHECK(rated.score == -solver.search(after_unchecked(board, rated.move)).score);
        const SearchResult verdicts = judge.analyze(board);
        REQUIRE(verdicts.moves.size() == result.moves.size());
        for (std::size_t i = 0; i < result.moves.size(); ++i)
            CHECK(verdicts.moves[i].score.as_win_rate() == result.moves[i].score.as_win_rate());
    }
}

TEST_CASE("earlier searches never spoil an exact score") {
    const Board board =
        parse_board<Board>("--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXXOOOOOXXXOOXX-OXXO--XXXXX X")
            .value();
    const auto check = [&](auto searcher) {
        CHECK(!searcher.search(board, {.depth = 3}).score.exact_margin());
        for (const int nodes : {50, 300, 1000}) {
            const SearchResult cut = searcher.search(board, {.nodes = nodes});
            CHECK((cut.reason == StopReason::finished) == cut.score.exact_margin().has_value());
        }
        test::require_exact(board, searcher.search(board, {.depth = 99}), 32, Scoring::tournament);
    };
    check(Solver<Board>{{.scoring = Scoring::tournament}});
    check(Solver<Board>{{.scoring = Scoring::tournament, .memory = 0}});
    check(AlphaBeta<Board>{{.scoring = Scoring::tournament}});
}

TEST_CASE("Solver visits the same nodes on every instruction set") {
    const auto run = [] {
        const SearchResult result = Solver<Board>{}.search(test::random_position(Board{}, 16, 2));
        return std::tuple{result.nodes, result.line};
    };
    const auto wanted = run();
    test::on_every_isa([&] { CHECK(run() == wanted); });
}

TEST_CASE("Solver on several threads gives the same margins, and stops") {
    Solver<Board> alone;
    Solver<Board> together{{.threads = 3}};
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const Board board = test::random_position(Board{}, 17, seed);
        const int wanted = alone.search(board).score.exact_margin().value();
        test::require_exact(board, together.search(board), wanted, Scoring::discs);
    }
    const Board deep = test::random_position(Board{}, 24, 1);
    int reports = 0;
    int polls = 0;
    // The stages before the proof are few, and the stop comes well after them.
    const SearchResult stopped =
        together.analyze(deep, {.stop = [&] { return reports == 7 && ++polls > 100; },
                                .progress = [&](const SearchResult& /*result*/) { ++reports; }});
    test::require_sound(deep, stopped);
    CHECK(stopped.reason == StopReason::stopped);
    CHECK(!stopped.score.exact_margin());
}

TEST_CASE("an analysis stopped among its proofs gives none of them") {
    const auto rows = test::obf_rows(test::data_path("end14.obf"));
    for (std::size_t i = 0; i < 5; ++i) {
        Solver<Board> solver{{.memory = 1 << 18}};
        const auto whole = static_cast<std::int64_t>(solver.analyze(rows[i].board).nodes);
        solver.reset();
        const SearchResult half = solver.analyze(rows[i].board, {.nodes = whole / 2});
        test::require_sound(rows[i].board, half);
        for (const RatedMove& rated : half.moves)
            CHECK(!rated.score.exact_margin());
    }
}

TEST_CASE("a forced pass before the last square is solved with no budget") {
    const Board board = parse_board<Board>("-XO" + std::string(61, 'O') + " X").value();
    REQUIRE(must_pass(board));
    test::require_exact(board, Solver<Board>{}.search(board, {.nodes = 0}), -64, Scoring::discs);
}
