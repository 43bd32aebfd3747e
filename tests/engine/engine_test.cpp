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
#include "support/minimal_board.hpp"
#include "support/searching.hpp"
#include "support/weights.hpp"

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

TEST_CASE("a limit that comes before the proof leaves the deepest search that fitted") {
    const Board late = test::obf_rows(test::data_path("end14.obf")).at(0).board;
    const SearchResult cut = Engine<Board>{{.level = Level::hard}}.search(late, {.nodes = 10'000});
    CHECK(cut.reason == StopReason::nodes);
    CHECK(cut.depth == 6);

    // Without trained weights too, the midgame goes on until the proof is near in cost.
    const auto wide = test::random_position(BitBoard<10>{}, 18, 3);
    const SearchResult unpruned = Engine<BitBoard<10>>{}.search(wide, {.nodes = 100'000});
    CHECK(unpruned.reason == StopReason::nodes);
    CHECK(unpruned.depth >= 8);
}

TEST_CASE("in play a forced move comes at once, and in analysis it gets its score") {
    Board board;
    for (Random random{4}; board.legal_moves().size() != 1 || empty_count(board) < 20;)
        board = test::random_position(Board{}, 50, random.next());
    for (const Board& forced : {board, parse_board<Board>(test::black_is_stuck).value()}) {
        for (const auto level : {std::optional{Level::hard}, std::optional<Level>{}}) {
            Engine<Board> engine{{.level = level, .memory = 1 << 18}};
            for (const Limits& limits : {Limits{}, Limits{.time = 1h}}) {
                const SearchResult result = engine.search(forced, limits);
                test::require_sound(forced, result);
                CHECK(result.depth == 1);
                CHECK(result.reason == StopReason::finished);
            }
            CHECK(engine.search(forced, {.depth = 4}).depth == 4);
            CHECK(engine.analyze(forced, {.nodes = 3000}).depth > 2);
        }
    }
}

TEST_CASE("on every size, Engine's midgame and endgame values are those of Negamax") {
    Engine<DynamicBoard> engine{{.memory = 1 << 18}};
    using Reference = test::MinimalBoard<DynamicBoard>;
    for (int width = 4; width <= 16; width += 2) {
        for (int height = 4; height <= 16; height += 2) {
            const DynamicBoard start = DynamicBoard::create({width, height}).value();
            const DynamicBoard late = test::random_position(start, 7, 5);
            const Score truth = Negamax<DynamicBoard>{}.search(late, {.depth = 7}).score;
            test::require_exact(late, engine.solve(late), truth.exact_margin().value(),
                                Scoring::discs);
            if (width == height && width <= 10)
                continue; // These may have trained weights.
            const DynamicBoard middle = test::random_position(start, width * height / 2, 5);
            CHECK(engine.analyze(middle, {.depth = 2}, 1).score ==
                  Negamax<Reference>{}.search(Reference{middle}, {.depth = 2}).score);
        }
    }
}

TEST_CASE("the time to make ready for a size counts, unless it was named beforehand") {
    Engine<DynamicBoard> engine{{.memory = std::size_t{64} << 20}};
    const DynamicBoard board = DynamicBoard::create({12, 12}).value();
    // Touching so much memory outlasts this limit on any machine.
    const SearchResult unready = engine.search(board, {.depth = 2, .time = 100us});
    CHECK(unready.reason == StopReason::time);
    CHECK(unready.depth == 1);

    CHECK(engine.prepare({3, 8}).error().code() == ErrorCode::bad_size);
    CHECK(engine.prepare({6, 6}).has_value());
    const DynamicBoard small = DynamicBoard::create({6, 6}).value();
    CHECK(engine.search(small, {.depth = 5}).score ==
          Engine<BitBoard<6>>{}.search(BitBoard<6>{}, {.depth = 5}).score);
}

TEST_CASE("a board of one's own gets the default evaluator, even on 8x8") {
    using Own = test::MinimalBoard<Board>;
    const Board board = test::random_position(Board{}, 40, 1);
    const Score own = Engine<Own>{{.memory = 1 << 16}}.analyze(Own{board}, {.depth = 2}).score;
    CHECK(own == Negamax<Board>{}.search(board, {.depth = 2}).score);
    CHECK(own != Engine<Board>{}.analyze(board, {.depth = 2}).score);
}

TEST_CASE("Engine takes weights of your own") {
    const Board board = test::random_position(Board{}, 40, 1);
    const std::string zeros = test::first_version_weights(8, [] { return 0; });
    Engine<Board> blind{{}, PatternEvaluator<8>::load(zeros).value()};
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
