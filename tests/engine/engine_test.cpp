#include <doctest/doctest.h>
#include <reversi/engine.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <thread>
#include <tuple>
#include <vector>

#include "support/data.hpp"
#include "support/searching.hpp"

using namespace reversi;
using namespace std::chrono_literals;

namespace {

#ifdef REVERSI_TEST_FULL
constexpr bool is_full_run = true;
#else
constexpr bool is_full_run = false;
#endif

void solve_file(const std::string& path, std::size_t count, int threads) {
    Engine<Board> engine{{.scoring = Scoring::tournament, .threads = threads}};
    const auto rows = test::obf_rows(path);
    for (std::size_t i = 0; i < count; ++i)
        test::require_exact(rows.at(i).board, engine.solve(rows[i].board), rows[i].margin,
                            Scoring::tournament);
}

std::string engine_game(const EngineOptions& options) {
    Engine<Board> engine{options};
    Game<Board> game;
    while (!is_over(game.board()))
        game.play(engine.search(game.board(), {.nodes = 3000}).move.value()).value();
    return to_transcript(game);
}

SearchResult think_to_the_end(Engine<Board>& engine, int& slices) {
    for (slices = 1;; ++slices) {
        if (std::optional<SearchResult> result = engine.think(0ns))
            return *result;
    }
}

} // namespace

TEST_CASE("Engine keeps the searcher contract") {
    test::check_contract(Engine<Board>{});
}

TEST_CASE("Engine solves the benchmark positions") {
    solve_file(test::data_path("end14.obf"), is_full_run ? 1000 : 60, 1);
    solve_file(test::data_path("end20.obf"), is_full_run ? 12 : 2, 1);
}

TEST_CASE("Engine solves them on two threads") {
    solve_file(test::data_path("end20.obf"), 2, 2);
}

TEST_CASE("a wipe-out is solved from far off, without searching for more than every disc") {
    // Positions 39 and 59 of the French Othello Federation's test suite.
    for (const char* text :
         {"O-OOOO--XOXXOX--XOOOXXX-XOOOXX--XOOXOX--XOXXX---X-XX------------ O",
          "-----------------------O--OOOOO---OOOOOXOOOOXXXX--XXOOXX--XX-O-X X"}) {
        const Board board = parse_board<Board>(text).value();
        Engine<Board> engine{{.scoring = Scoring::tournament}};
        test::require_exact(board, engine.solve(board, {.nodes = 20'000'000}), 64,
                            Scoring::tournament);
    }
}

TEST_CASE("a selective search to the end is reported as an estimate") {
    const test::ObfRow row = test::obf_rows(test::data_path("end20.obf")).at(1);
    std::vector<Score> to_the_end;
    Engine<Board>{{.scoring = Scoring::tournament}}.solve(
        row.board, {.progress = [&](const SearchResult& result) {
            if (result.depth == 20)
                to_the_end.push_back(result.score);
        }});
    REQUIRE(to_the_end.size() >= 2);
    CHECK(to_the_end.front().kind() == Score::Kind::estimate);
    CHECK(to_the_end.back() == Score::exact(row.margin));
}

TEST_CASE("Engine visits the same nodes on every instruction set") {
    const auto run = [] {
        Engine<Board> engine{{.seed = 3}};
        const SearchResult middle =
            engine.search(test::random_position(Board{}, 40, 1), {.nodes = 30'000});
        const SearchResult end = engine.solve(test::random_position(Board{}, 18, 1));
        return std::tuple{middle.nodes, middle.line, end.nodes, end.line};
    };
    const auto wanted = run();
    test::on_every_isa([&] { CHECK(run() == wanted); });
}

TEST_CASE("a seed repeats its game, and other seeds play others") {
    for (const std::optional<Level> level :
         {std::optional{Level::easy}, std::optional{Level::hard}, std::optional<Level>{}}) {
        std::set<std::string> games;
        for (std::uint64_t seed = 0; seed < 4; ++seed)
            games.insert(engine_game({.level = level, .seed = seed, .memory = 1 << 18}));
        CHECK(games.size() >= 2);
        CHECK(games.contains(engine_game({.level = level, .seed = 2, .memory = 1 << 18})));
    }
}

TEST_CASE("variety gives up no more than it is allowed") {
    const Board board = test::random_position(Board{}, 44, 6);
    const SearchResult truth = Engine<Board>{{.level = Level::hard}}.analyze(board, {.depth = 3});
    std::set<std::string> chosen;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Engine<Board> engine{
            {.level = Level::hard, .seed = seed, .memory = 1 << 16, .variety = 900}};
        const SearchResult result = engine.search(board, {.depth = 3});
        chosen.insert(to_string(result.move.value()));
        CHECK(result.score.in_hundredths().value() >= truth.score.in_hundredths().value() - 1000);
    }
    CHECK(chosen.size() > 1);
}

TEST_CASE("every level takes a proven win") {
    Game<Board> game = parse_game<Board>(test::wipe_out).value();
    game.undo();
    Engine<Board> engine;
    for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
        engine.set_level(level);
        CHECK(engine.level() == level);
        CHECK(engine.search(game.board(), {.nodes = 50'000}).score.is_win());
    }
}

TEST_CASE("thinking in slices adds up to the same move") {
    Engine<Board> engine{{.level = Level::hard, .seed = 5}};
    CHECK(!engine.think(1ms));
    int slices = 0;
    for (const int empties : {50, 30, 14}) {
        const Board board = test::random_position(Board{}, empties, 7);
        engine.begin(board);
        const SearchResult sliced = think_to_the_end(engine, slices);
        CHECK(slices > 3);
        CHECK(engine.think(0ns).value().move == sliced.move);
        const SearchResult whole = engine.search(board);
        CHECK(sliced.move == whole.move);
        CHECK(sliced.score == whole.score);
    }

    engine.set_level(std::nullopt);
    engine.begin(Board{}, {.nodes = 20'000}, all_moves);
    const SearchResult hints = think_to_the_end(engine, slices);
    CHECK(hints.moves.size() == 4);
    CHECK(hints.reason == StopReason::nodes);
    CHECK(hints.nodes <= 20'010);
}

TEST_CASE("slices reach an end with no memory to keep their work in") {
    Engine<Board> engine{{.level = Level::hard, .memory = 0}};
    int slices = 0;
    engine.begin(Board{});
    CHECK(think_to_the_end(engine, slices).depth == 6);
}

TEST_CASE("a clock is shared out, and a forced move takes none of it") {
    const Board late = test::random_position(Board{}, 16, 1);
    CHECK(time_for_move(Board{}, {.remaining = 60s}) < time_for_move(late, {.remaining = 60s}));
    CHECK(time_for_move(late, {.remaining = 1s, .increment = 1h}) == 500ms);
    CHECK(time_for_move(late, {.remaining = -1s, .increment = -1s}) == 0s);
    const auto longest = std::chrono::nanoseconds::max();
    CHECK(time_for_move(late, {.remaining = longest, .increment = longest}) == longest / 2);

    Engine<Board> engine;
    CHECK(engine.search_on_clock(Board{}, {.remaining = 100ms}).reason == StopReason::time);
    test::require_sound(Board{}, engine.search_on_clock(Board{}, {}));
    const SearchResult forced = engine.search_on_clock(
        parse_board<Board>(test::black_is_stuck).value(), {.remaining = longest});
    CHECK(forced.move == Move::pass());
    CHECK(forced.depth == 1);
}

TEST_CASE("on a clock, a doubtful move gets more than its share and an obvious one less") {
    const auto pace_after = [](Move second_choice, std::uint64_t percent_on_best) {
        detail::Pace pace{100ms};
        pace.note(Square{2, 3}, percent_on_best, 100);
        pace.note(second_choice, percent_on_best, 100);
        return pace;
    };
    CHECK(pace_after(Square{2, 3}, 95).is_enough(30ms));
    CHECK_FALSE(pace_after(Square{2, 3}, 30).is_enough(30ms));
    CHECK(pace_after(Square{2, 3}, 30).is_enough(100ms));
    CHECK_FALSE(pace_after(Square{3, 2}, 30).is_enough(100ms));
}

TEST_CASE("Engine takes weights of your own") {
    const Board board = test::random_position(Board{}, 40, 1);
    detail::StoredWeights zero;
    zero.anchors.assign(detail::Phases<8>::anchor_tables,
                        std::vector<std::int8_t>(detail::shared_entries<8>().weight_count));
    Engine<Board> blind{{}, PatternEvaluator<8>::load(detail::encode_weights(zero, 8)).value()};
    CHECK(blind.search(board, {.depth = 3}).score == Score{});
    CHECK(Engine<Board>{}.search(board, {.depth = 3}).score != Score{});
}

TEST_CASE("eight engines in eight threads do not disturb each other") {
    const auto options = [](std::size_t seed) {
        return EngineOptions{.seed = seed, .memory = 1 << 18};
    };
    std::vector<std::string> games(8);
    std::vector<std::thread> threads;
    threads.reserve(games.size());
    for (std::size_t i = 0; i < games.size(); ++i)
        threads.emplace_back([&, i] { games[i] = engine_game(options(i)); });
    for (std::thread& thread : threads)
        thread.join();
    for (std::size_t i = 0; i < games.size(); ++i)
        CHECK(games[i] == engine_game(options(i)));
}
