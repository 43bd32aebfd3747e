// What every list of rated moves holds to.
#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "support/searching.hpp"

using namespace reversi;

namespace {

/// The usual rules, until it is told that nobody may play in a corner.
struct Moody : Board {
    bool bans_corners = false;

    [[nodiscard]] SquareSet<8> legal_moves() const {
        const SquareSet<8> corners{{0, 0}, {7, 0}, {0, 7}, {7, 7}};
        return Board::legal_moves() & ~(bans_corners ? corners : SquareSet<8>{});
    }

    bool operator==(const Moody&) const = default;
};

} // namespace

TEST_CASE("mirror images get mirrored analyses") {
    Engine<DynamicBoard> engine{{.memory = 1 << 20}};
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const Size size = seed % 4 == 1 ? Size{6, 6} : seed % 4 == 2 ? Size{8, 6} : Size{8, 8};
        const int empties = size.area() - 4 - static_cast<int>(seed);
        const auto board = test::random_position(DynamicBoard::create(size).value(), empties, seed);
        const Limits limits = seed % 3 == 0 ? Limits{.nodes = 7000} : Limits{.depth = 5};
        const SearchResult first = engine.analyze(board, limits);
        for (const Symmetry symmetry : symmetries(size)) {
            std::map<Square, Score> scores;
            for (const RatedMove& rated :
                 engine.analyze(transformed(board, symmetry), limits).moves)
                scores[rated.move.square()] = rated.score;
            for (const RatedMove& rated : first.moves)
                CHECK(scores.at(transformed(rated.move.square(), symmetry, size)) == rated.score);
        }
    }
    const SearchResult start = engine.analyze(DynamicBoard{}, {.nodes = 100'000});
    CHECK(start.moves.at(0).score == start.moves.at(3).score);
}

TEST_CASE("an analysis that a limit cuts short is that of its last whole depth") {
    Engine<Board> engine{{.memory = 1 << 20}};
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Board board = test::random_position(Board{}, 40, seed);
        const SearchResult cut =
            engine.analyze(board, {.nodes = 2000 + 700 * static_cast<int>(seed)});
        const SearchResult whole = engine.analyze(board, {.depth = cut.depth});
        REQUIRE(cut.moves.size() == whole.moves.size());
        for (std::size_t i = 0; i < cut.moves.size(); ++i)
            CHECK(cut.moves[i].score == whole.moves[i].score);
    }
}

TEST_CASE("a list of moves is in order, and one that looks proven is the true best") {
    std::vector<Board> boards{
        parse_board<Board>("--OOOO----OOOO--O-XOOOXXOXXOOXXXXXXXXXXXXXOOXXXX--XXOX--OOOOXO-- O")
            .value()};
    for (std::uint64_t seed = 0; seed < 6; ++seed)
        boards.push_back(test::random_position(Board{}, 13, seed));
    Engine<Board> engine{{.memory = 1 << 20}};
    int proven = 0;
    for (const Board& board : boards) {
        const SearchResult truth = engine.solve(board, {}, all_moves);
        for (std::int64_t nodes = 500; nodes < 1'500'000; nodes += nodes / 2) {
            const SearchResult some = engine.analyze(board, {.nodes = nodes}, 3);
            test::require_sound(board, some);
            if (!some.moves.back().score.exact_margin())
                continue;
            ++proven;
            for (std::size_t i = 0; i < some.moves.size(); ++i)
                CHECK(some.moves[i].score == truth.moves[i].score);
        }
    }
    CHECK(proven > 10);
}

TEST_CASE("a label depends on the position and the limits alone") {
    const Game game = test::random_game(Board{}, 2);
    Engine<Board> engine;
    std::vector<Score> labels;
    labels.reserve(static_cast<std::size_t>(game.ply()));
    for (int ply = 0; ply < game.ply(); ++ply)
        labels.push_back(engine.search(game.board(ply), {.depth = 4}).score);
    for (int ply = game.ply(); ply-- > 0; labels.pop_back())
        CHECK(engine.search(game.board(ply), {.depth = 4}).score == labels.back());
}

TEST_CASE("a board with state beyond its discs never gets a stale answer") {
    Moody board{test::random_position(Board{}, 9, 4)};
    Solver<Moody> solver{{.memory = 1 << 16}};
    const Score before = solver.search(board).score;
    board.bans_corners = true;
    const Score fresh = Solver<Moody>{{.memory = 1 << 16}}.search(board).score;
    REQUIRE(fresh != before);
    CHECK(solver.search(board).score == fresh);
}

TEST_CASE("an engine's options have one rule") {
    CHECK(validate(EngineOptions{.variety = 1000, .strength = 100}));
    CHECK(!validate(EngineOptions{.level = Level::easy, .strength = 5}));
    CHECK(!validate(EngineOptions{.strength = 101}));
    CHECK(!validate(EngineOptions{.variety = -1}));
}
