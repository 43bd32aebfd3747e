#include <doctest/doctest.h>
#include <reversi/coach.hpp>

#include <set>
#include <string>
#include <vector>

using namespace reversi;

namespace {

DynamicBoard empty_game(Size size, Start start = Start::fixed) {
    return DynamicBoard::create(size, start).value();
}

template <class B>
std::vector<std::string> boards_of(const Expected<std::vector<Puzzle<B>>>& puzzles) {
    std::vector<std::string> boards;
    for (const Puzzle<B>& puzzle : puzzles.value())
        boards.push_back(to_string(puzzle.board));
    return boards;
}

/// By a searcher that shares nothing with the solver.
void require_sound(const Puzzle<DynamicBoard>& puzzle, const PuzzleOptions& options) {
    CHECK(empty_count(puzzle.board) == options.empties);
    const SearchResult truth = Negamax<DynamicBoard>{{.scoring = options.scoring}}.analyze(
        puzzle.board, {.depth = options.empties});
    REQUIRE(truth.moves.size() >= 2);
    CHECK(truth.moves[0].move == puzzle.solution.move);
    CHECK(truth.moves[0].score == puzzle.solution.score);
    CHECK(truth.moves[0].score.exact_margin().value() > 0);
    CHECK(truth.moves[1].score.exact_margin().value() <= 0);

    DynamicBoard board = puzzle.board;
    CHECK(puzzle.solution.line.at(0) == puzzle.solution.move);
    for (const Move move : puzzle.solution.line)
        REQUIRE(board.play(move));
    CHECK(is_over(board));
    CHECK(Score::exact(margin(board, puzzle.board.turn(), options.scoring)) ==
          puzzle.solution.score);
}

} // namespace

TEST_CASE("in a puzzle exactly one move wins, and its line reaches the margin") {
    for (const Size size : {Size{4, 4}, Size{6, 6}, Size{8, 8}, Size{10, 10}, Size{16, 4}}) {
        for (const int empties : {2, 7}) {
            const PuzzleOptions options{.count = 4,
                                        .empties = empties,
                                        .scoring =
                                            empties == 2 ? Scoring::discs : Scoring::tournament};
            const auto puzzles =
                make_puzzles(empty_game(size, empties == 2 ? Start::open : Start::fixed), options);
            CHECK(puzzles.value().size() == 4);
            for (const Puzzle<DynamicBoard>& puzzle : puzzles.value())
                require_sound(puzzle, options);
        }
    }
}

TEST_CASE("a seed gives the same puzzles on any board type, and a larger count adds to them") {
    std::vector<std::string> more = boards_of(make_puzzles(Board{}, {.count = 4, .seed = 7}));
    more.pop_back();
    CHECK(boards_of(make_puzzles(DynamicBoard{}, {.count = 3, .seed = 7})) == more);
    CHECK(boards_of(make_puzzles(Board{}, {.count = 3, .seed = 8})) != more);
}

TEST_CASE("no two puzzles are mirror images, even when there are too few to find") {
    std::set<std::string> distinct;
    std::size_t found = 0;
    const auto puzzles = make_puzzles(empty_game({4, 4}), {.count = 100'000, .empties = 7},
                                      [&](const Puzzle<DynamicBoard>& puzzle) {
                                          distinct.insert(to_string(canonical(puzzle.board).board));
                                          ++found;
                                      });
    CHECK(found > 5);
    CHECK(distinct.size() == found);
    CHECK(puzzles.error().cause().starts_with("only " + std::to_string(found) + " of 100000"));
}

TEST_CASE("a request that cannot be met is refused with the cause") {
    const auto refuses = [](Size size, const PuzzleOptions& options, const std::string& words) {
        const auto puzzles = make_puzzles(empty_game(size), options);
        return !puzzles && puzzles.error().code() == ErrorCode::out_of_range &&
               puzzles.error().message().find(words) != std::string::npos;
    };
    CHECK(refuses({}, {.count = 0}, "from 1 to 100000"));
    CHECK(refuses({}, {.count = PuzzleOptions::max_count + 1}, "from 1 to 100000"));
    CHECK(refuses({}, {.empties = 1}, "at least 2"));
    CHECK(refuses({}, {.empties = 21}, "too long to prove"));
    CHECK(refuses({4, 4}, {.empties = 13}, "only 12 empty"));
    CHECK(refuses({4, 4}, {.empties = 12}, "only 0 of 1"));
}

TEST_CASE("a stopped search for puzzles keeps those that it has proven") {
    int found = 0;
    PuzzleOptions options{.count = 1000, .empties = 7, .stop = [&] { return found == 2; }};
    CHECK(make_puzzles(Board{}, options, [&](const auto&) { ++found; }).value().size() == 2);

    // Wherever the stop falls, also inside a proof, and even if it is said only once.
    options.count = 2;
    for (int moment = 0; moment < 400; moment += 9) {
        options.stop = [left = moment]() mutable { return left-- == 0; };
        for (const auto& puzzle : make_puzzles(empty_game({6, 6}), options).value())
            require_sound(puzzle, options);
    }
}

TEST_CASE("a variant's puzzles are of that variant") {
    for (const Variant& variant : {Variant::octagon(), Variant{.size = {7, 5}},
                                   Variant{{6, 6}, {Square{0, 0}}, Goal::fewest}}) {
        const PuzzleOptions options{.count = 3, .empties = 6};
        const auto puzzles = make_puzzles(starting_board(variant).value(), options);
        CHECK(puzzles.value().size() == 3);
        for (const Puzzle<DynamicBoard>& puzzle : puzzles.value()) {
            CHECK(puzzle.board.variant() == variant);
            require_sound(puzzle, options);
        }
    }
}
