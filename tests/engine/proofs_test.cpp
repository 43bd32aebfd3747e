// What a search makes of the proofs of earlier ones.
#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <vector>

#include "support/data.hpp"
#include "support/searching.hpp"

using namespace reversi;

namespace {

const EngineOptions by_tournament_rules{.scoring = Scoring::tournament};

} // namespace

TEST_CASE("a search with a small budget gives the proof of an earlier solve, all along its line") {
    const auto rows = test::obf_rows(test::data_path("end20.obf"));
    Engine<Board> engine{by_tournament_rules};
    const SearchResult first = engine.solve(rows[1].board);
    engine.solve(rows[2].board);
    Board board = rows[1].board;
    int margin = rows[1].margin;
    for (const Move move : first.line) {
        test::require_exact(board, engine.search(board, {.nodes = 0}), margin, Scoring::tournament);
        board.play_unchecked(move);
        margin = -margin;
    }
    engine.reset();
    CHECK(!engine.search(rows[1].board, {.nodes = 2000}).score.is_proven());
}

TEST_CASE("proven bounds serve a search off the solved line, and a solve that is cut short") {
    const test::ObfRow row = test::obf_rows(test::data_path("end20.obf")).at(1);
    REQUIRE(row.margin < 0);
    Engine<Board> engine{by_tournament_rules};
    engine.solve(row.board);
    const SearchResult hints = engine.solve(row.board, {.depth = 2}, all_moves);
    REQUIRE(hints.moves.size() > 2);
    for (const RatedMove& rated : hints.moves) {
        CHECK(rated.score.is_loss());
        const Board after = after_unchecked(row.board, rated.move);
        const SearchResult reply = engine.search(after, {.nodes = 50});
        CHECK(reply.score.is_win());
        Solver<Board> judge{{.memory = 1 << 20, .proof = Proof::outcome}};
        CHECK(judge.search(after_unchecked(after, reply.move.value())).score.is_loss());
    }
}

TEST_CASE("moves that are proven to lose still rank by how much") {
    int checked = 0;
    int lost_by_second = 0;
    for (const test::ObfRow& row : test::obf_rows(test::data_path("end14.obf"))) {
        if (row.margin >= 0 || row.board.legal_moves().size() < 5)
            continue;
        Engine<Board> engine{{.scoring = Scoring::tournament, .memory = 1 << 20}};
        // This gives the best move its margin, and the others only a bound.
        engine.solve(row.board);
        const SearchResult hints = engine.solve(row.board, {.depth = 8}, all_moves);
        const auto margin_of = [&](const RatedMove& rated) {
            return -engine.solve(after_unchecked(row.board, rated.move))
                        .score.exact_margin()
                        .value();
        };
        CHECK(margin_of(hints.moves[0]) == row.margin);
        lost_by_second += margin_of(engine.solve(row.board, {}, 2).moves[1]);
        lost_by_second -= margin_of(hints.moves[1]);
        if (++checked == 30)
            break;
    }
    CHECK(checked == 30);
    CHECK(lost_by_second <= 60);
}

TEST_CASE("a level plays the same after a solve as before it") {
    const Board board = test::obf_rows(test::data_path("end14.obf")).at(0).board;
    Engine<Board> engine{{.level = Level::medium}};
    const SearchResult before = engine.search(board);
    engine.solve(board);
    CHECK(engine.search(board).score == before.score);
    CHECK(!before.score.is_proven());
}

TEST_CASE("the bounds of a selective search never replace proven ones") {
    using detail::Margin;
    detail::EndgameTable<detail::Word> table{1024, false, nullptr};
    const auto key = table.key_of(Board{});
    table.store(key, 60, detail::certain, {.lower = Margin{2}, .move = 19});
    table.store(key, 60, 170, {.upper = Margin{-4}});
    CHECK(table.find(key, detail::certain).entry.lower == Margin{2});
    CHECK(table.find(key, 170).entry.upper == detail::infinite<Margin>);
}

TEST_CASE("variety never trades a known draw for a move that at best draws") {
    int checked = 0;
    for (const test::ObfRow& row : test::obf_rows(test::data_path("end14.obf"))) {
        if (row.margin != 0 || row.board.legal_moves().size() < 4)
            continue;
        Engine<Board> engine{{.scoring = Scoring::tournament, .memory = 1 << 20, .variety = 1000}};
        // Solving the positions after it leaves bounds, but no line from the root.
        for (const Square square : row.board.legal_moves())
            engine.solve(after_unchecked(row.board, square));
        const Move move = engine.search(row.board, {.nodes = 50}).move.value();
        CHECK(engine.solve(after_unchecked(row.board, move)).score == Score::draw());
        if (++checked == 5)
            break;
    }
    CHECK(checked == 5);
}

TEST_CASE("a long search for a move solves the positions near the end, and an analysis does not") {
    int solved_in_play = 0;
    int solved_in_analysis = 0;
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        const Board board = test::random_position(Board{}, 16, seed);
        // No estimate is a whole number of discs, except by chance.
        const auto counting = [](int& solved) {
            return Limits{.nodes = 1'000'000, .progress = [&solved](const SearchResult& result) {
                              solved += result.depth == 12 &&
                                        result.score.in_hundredths().value_or(1) % 100 == 0;
                          }};
        };
        Engine<Board>{}.search(board, counting(solved_in_play));
        Engine<Board>{}.analyze(board, counting(solved_in_analysis), 1);
    }
    CHECK(solved_in_play >= 4);
    CHECK(solved_in_analysis <= 1);
}

TEST_CASE("an analysis reports every depth, and a search for a move skips some") {
    std::vector<int> depths;
    const Limits limits{.nodes = 50'000, .progress = [&](const SearchResult& result) {
                            depths.push_back(result.depth);
                        }};
    Engine<Board>{}.analyze(Board{}, limits);
    CHECK(std::ssize(depths) == depths.back());
    depths.clear();
    Engine<Board>{}.search(Board{}, limits);
    CHECK(std::ssize(depths) < depths.back());
}

TEST_CASE("the last estimate before a proof gives up few discs, even in a lost position") {
    int lost = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        const Board board = test::random_position(Board{}, 12, seed);
        std::optional<Move> move;
        const auto watch = [&](const SearchResult& result) {
            if (result.depth < 12)
                move = result.move;
        };
        Engine<Board> engine{{.memory = 1 << 20}};
        engine.search(board, {.progress = watch});
        lost += engine.solve(board).score.exact_margin().value() +
                engine.solve(after_unchecked(board, move.value())).score.exact_margin().value();
    }
    CHECK(lost <= 40);
}
