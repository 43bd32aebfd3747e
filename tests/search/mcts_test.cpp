#include <doctest/doctest.h>
#include <reversi/search/mcts.hpp>

#include <chrono>
#include <thread>

#include "support/data.hpp"
#include "support/mcts.hpp"
#include "support/minimal_board.hpp"

using namespace reversi;
using namespace std::chrono_literals;
using test::check_mcts_result;
using test::mcts_summary;

namespace {

constexpr std::size_t mcts_memory = 1 << 20;
constexpr std::int64_t until_proven = 10'000'000;

/// A search from scratch, and one that goes on in the same tree two moves later.
template <class B>
std::string two_mcts_searches(B board, std::int64_t nodes) {
    Mcts<B> mcts{{.seed = 3, .memory = mcts_memory}};
    const SearchResult first = mcts.search(board, {.nodes = nodes});
    check_mcts_result(board, first);
    CHECK(test::total_visits(first) == first.nodes);
    board.play_unchecked(first.line.at(0));
    board.play_unchecked(first.line.at(1));
    const SearchResult second = mcts.analyze(board, {.nodes = nodes});
    check_mcts_result(board, second);
    return mcts_summary(first).append("\n").append(mcts_summary(second));
}

/// The search proves the row's result, with a move that keeps it.
template <class B>
void check_mcts_proves(Mcts<B>& mcts, const test::SolvedRow& row) {
    INFO(to_string(row.board));
    const B board = board_cast<B>(row.board).value();
    const SearchResult result = mcts.search(board, {.nodes = until_proven});
    check_mcts_result(board, result);
    CHECK(result.reason == StopReason::finished);
    CHECK(result.score == test::proof_of(row.discs));
    mcts.reset();
    const Score reply =
        mcts.search(after_unchecked(board, result.line[0]), {.nodes = until_proven}).score;
    CHECK(reply.as_win_rate() == test::proof_of(-row.discs).as_win_rate());
}

} // namespace

TEST_CASE("Mcts is a searcher, with a default budget") {
    AnySearcher<Board> chosen = Mcts<Board>{{.seed = 7}};
    const SearchResult result = chosen.search(Board{});
    check_mcts_result(Board{}, result);
    CHECK(result.nodes == 10'000);
    CHECK(result.reason == StopReason::nodes);
    CHECK(result.score.kind() == Score::Kind::win_rate);
    CHECK(result.moves.size() == 4);
    CHECK(result.moves[0].prior == 0.25F);
    CHECK(result.moves[0].mean_value ==
          doctest::Approx(2 * result.score.as_win_rate().value_or(0) - 1).epsilon(0.001));
}

TEST_CASE("Mcts repeats itself after a reset, and differs with the seed") {
    Mcts<Board> mcts;
    const std::string first = mcts_summary(mcts.search(Board{}, {.nodes = 500}));
    CHECK(mcts_summary(mcts.search(Board{}, {.nodes = 500})) != first);
    mcts.reset();
    CHECK(mcts_summary(mcts.search(Board{}, {.nodes = 500})) == first);
    CHECK(mcts_summary(Mcts<Board>{{.seed = 1}}.search(Board{}, {.nodes = 500})) != first);
}

TEST_CASE("Mcts gives one result on every instruction set and board type") {
    for (const Start start : {Start::fixed, Start::open}) {
        const std::string expected = two_mcts_searches(DynamicBoard{start}, 100);
        test::on_every_isa([&] { CHECK(two_mcts_searches(Board{start}, 100) == expected); });
        // A user's board keeps no tree, so only its first search is the same.
        const std::string own = two_mcts_searches(test::MinimalBoard{Board{start}}, 100);
        CHECK(own.substr(0, own.find('\n')) == expected.substr(0, expected.find('\n')));
        CHECK(two_mcts_searches(BitBoard<10>{start}, 50) ==
              two_mcts_searches(DynamicBoard::create({10, 10}, start).value(), 50));
    }
}

TEST_CASE("one Mcts plays every size in turn") {
    Mcts<DynamicBoard> mcts{{.memory = mcts_memory}};
    for (const Size size : {Size{4, 4}, Size{6, 4}, Size{4, 6}, Size{6, 6}, Size{16, 16}}) {
        for (const Start start : {Start::fixed, Start::open}) {
            const DynamicBoard board = DynamicBoard::create(size, start).value();
            const SearchResult result = mcts.search(board, {.nodes = 8});
            check_mcts_result(board, result);
            CHECK(test::total_visits(result) == 8);
        }
    }
}

TEST_CASE("Mcts proves the endgames, forced passes included") {
    Mcts<Board> eight;
    Mcts<BitBoard<10>> ten;
    Mcts<DynamicBoard> any;
    for (const test::SolvedRow& row : test::endgames()) {
        if (row.board.size() == Board::size())
            check_mcts_proves(eight, row);
        else if (row.board.size() == Size{10, 10})
            check_mcts_proves(ten, row);
        else if (empty_count(row.board) <= 9)
            check_mcts_proves(any, row);
    }
}

TEST_CASE("Mcts with a solver proves in few nodes, on one thread or two") {
    for (const int threads : {1, 2}) {
        Mcts<Board> mcts{{.memory = mcts_memory, .threads = threads}, {}, SolveFrom{11}};
        for (const test::SolvedRow& row : test::of_size(test::endgames(), Board::size())) {
            check_mcts_proves(mcts, row);
            const Board board = board_cast<Board>(row.board).value();
            CHECK(mcts.search(board, {.nodes = 12}).score == test::proof_of(row.discs));
        }
    }
}

TEST_CASE("a stop reaches the solver of Mcts on every thread") {
    for (const int threads : {1, 3}) {
        Mcts<Board> mcts{{.memory = mcts_memory, .threads = threads}, {}, SolveFrom{60}};
        int polls = 0;
        const SearchResult result = mcts.search(Board{}, {.stop = [&] { return ++polls > 5; }});
        check_mcts_result(Board{}, result);
        CHECK(result.reason == StopReason::stopped);
        CHECK(test::total_visits(result) == 0);
    }
}

TEST_CASE("Mcts proves the 4x4 starts") {
    Mcts<DynamicBoard> mcts;
    for (const test::SolvedRow& row : test::of_size(test::solved_starts(), {4, 4}))
        check_mcts_proves(mcts, row);
}

TEST_CASE("Mcts scores a draw as half for both players") {
    // Black's one move leaves three discs of each color, and the game over.
    const Board board =
        parse_board<Board>("XO------" + std::string(48, '-') + "-----OOO X").value();
    Mcts<Board> mcts;
    const SearchResult result = mcts.search(board);
    CHECK(result.score == Score::draw());
    CHECK(result.moves.at(0).mean_value == 0);
    CHECK(mcts.search(after_unchecked(board, Move::pass())).score == Score::draw());
}

TEST_CASE("Mcts passes when it must, and has no move when the game is over") {
    Mcts<Board> mcts{{.scoring = Scoring::tournament}};
    const Board stuck = parse_board<Board>(test::black_is_stuck).value();
    for (const int nodes : {0, 600}) {
        const auto check_pass = [&](const SearchResult& result) {
            check_mcts_result(stuck, result);
            CHECK(result.move == Move::pass());
            CHECK(result.moves.size() == 1);
        };
        check_pass(mcts.analyze(stuck, {.nodes = nodes, .progress = check_pass}));
    }
    const SearchResult over = mcts.search(parse_game<Board>(test::wipe_out)->board());
    CHECK(!over.move);
    CHECK(over.score == Score::exact(-64));
}

TEST_CASE("Mcts sees a win in one with no playouts") {
    const Board board = parse_game<Board>(test::wipe_out)->board(8);
    const SearchResult result = Mcts<Board>{{.temperature = 100}}.search(board, {.nodes = 0});
    CHECK(result.move == Move{test::at("c5")});
    CHECK(result.score == Score::win());
}

TEST_CASE("Mcts analyzes every move, or the best few") {
    const Board board = parse_board<Board>(test::thirty_three_moves).value();
    Mcts<Board> mcts;
    const SearchResult all = mcts.analyze(board, {.nodes = 3'300});
    check_mcts_result(board, all);
    CHECK(all.moves.size() == 33);
    for (const RatedMove& rated : all.moves)
        CHECK(rated.visits >= 49);
    CHECK(mcts.analyze(board, {.nodes = 10}, 3).moves.size() == 3);
    CHECK(mcts.analyze(board, {.nodes = 10}, -1).moves.size() == 1);

    const Board late = test::random_position(Board{}, 7, 1);
    for (const RatedMove& rated : mcts.analyze(late, {.nodes = until_proven}).moves)
        CHECK(rated.score.is_proven());
}

TEST_CASE("a short analysis after a long search goes to the moves that were neglected") {
    const Board board = parse_board<Board>(test::thirty_three_moves).value();
    Mcts<Board> mcts{{.exploration = 0.2}};
    const auto fewest_visits = [](const SearchResult& result) {
        std::uint64_t fewest = result.moves.at(0).visits;
        for (const RatedMove& rated : result.moves)
            fewest = (std::min)(fewest, rated.visits);
        return fewest;
    };
    const SearchResult searched = mcts.search(board, {.nodes = 3'000});
    CHECK(mcts.analyze(board, {.nodes = 0}).move == searched.move);
    CHECK(fewest_visits(mcts.analyze(board, {.nodes = 66})) >= fewest_visits(searched) + 2);
}

TEST_CASE("Mcts honors its limits") {
    Mcts<Board> mcts;
    for (const int nodes : {-5, 0, 1, 17, 1'000}) {
        const SearchResult result = mcts.search(Board{}, {.nodes = nodes});
        check_mcts_result(Board{}, result);
        CHECK(result.nodes == static_cast<std::uint64_t>((std::max)(nodes, 0)));
    }
    const SearchResult shallow = mcts.search(Board{}, {.depth = 2});
    CHECK(shallow.depth == 2);
    CHECK(shallow.line.size() == 2);
    CHECK(shallow.reason == StopReason::depth);
    CHECK(mcts.search(Board{}, {.time = 2ms}).reason == StopReason::time);

    const SearchResult stopped = mcts.analyze(Board{}, {.time = 1h, .stop = [] { return true; }});
    check_mcts_result(Board{}, stopped);
    CHECK(stopped.reason == StopReason::stopped);
    CHECK(stopped.nodes == 0);

    std::vector<std::uint64_t> reports;
    mcts.search(Board{}, {.nodes = 1'500, .progress = [&](const SearchResult& result) {
                              CHECK(result.reason == StopReason::running);
                              reports.push_back(result.nodes);
                          }});
    CHECK(reports == std::vector<std::uint64_t>{256, 512, 1'024, 1'500});
}

TEST_CASE("Mcts keeps its tree between moves, and drops it for another game") {
    Mcts<Board> mcts;
    const SearchResult first = mcts.search(Board{}, {.nodes = 2'000});
    Board board = after_unchecked(Board{}, first.line.at(0));
    // A leaf's first playout starts before it has children.
    CHECK(test::total_visits(mcts.search(board, {.nodes = 0})) == first.moves[0].visits - 1);
    board.play_unchecked(first.line.at(1));
    board.play_unchecked(first.line.at(2));
    CHECK(test::total_visits(mcts.search(board, {.nodes = 0})) > 0);
    CHECK(test::total_visits(mcts.search(Board{}, {.nodes = 0})) == 0);
}

TEST_CASE("Mcts keeps no tree on a user's board") {
    const test::MinimalBoard board{Board{}};
    Mcts<test::MinimalBoard<Board>> mcts;
    REQUIRE(test::total_visits(mcts.search(board, {.nodes = 100})) == 100);
    CHECK(test::total_visits(mcts.search(board, {.nodes = 0})) == 0);
}

TEST_CASE("Mcts stays sound in the least memory") {
    Mcts<Board> mcts{{.memory = 0}};
    const SearchResult result = mcts.search(Board{}, {.nodes = 5'000});
    check_mcts_result(Board{}, result);
    CHECK(test::total_visits(result) == 5'000);
    for (const test::SolvedRow& row : test::of_size(test::endgames(), Board::size())) {
        const Score score =
            mcts.search(board_cast<Board>(row.board).value(), {.nodes = 2'000}).score;
        CHECK((!score.is_proven() || score == test::proof_of(row.discs)));
    }
}

TEST_CASE("Mcts beats a random mover from both sides") {
    Mcts<Board> mcts{{.memory = 0}};
    Random random{5};
    for (const Color color : {Color::black, Color::white}) {
        Board board;
        while (!is_over(board)) {
            const Move move = board.turn() == color ? mcts.search(board, {.nodes = 200}).line.at(0)
                                                    : test::random_move(board, random);
            REQUIRE(board.play(move));
        }
        CHECK(margin(board, color) > 0);
    }
}

TEST_CASE("Mcts on several threads counts, proves and stops as on one") {
    Mcts<Board> mcts{{.memory = 0, .threads = 3}};
    const std::thread::id caller = std::this_thread::get_id();
    bool is_on_caller = true;
    const auto note_thread = [&] {
        is_on_caller = is_on_caller && caller == std::this_thread::get_id();
        return false;
    };
    const SearchResult result = mcts.search(
        Board{},
        {.nodes = 3'001, .stop = note_thread, .progress = [&](const auto&) { note_thread(); }});
    check_mcts_result(Board{}, result);
    CHECK(result.nodes == 3'001);
    CHECK(test::total_visits(result) == 3'001);
    CHECK(is_on_caller);

    int polls = 0;
    CHECK(mcts.analyze(Board{}, {.time = 1h, .stop = [&] { return ++polls > 20; }}).reason ==
          StopReason::stopped);

    Mcts<Board> roomy{{.threads = 2}};
    const std::vector<test::SolvedRow> rows = test::of_size(test::endgames(), Board::size());
    for (std::size_t i = 0; i < rows.size(); i += 5)
        check_mcts_proves(roomy, rows[i]);
}

TEST_CASE("threads of Mcts lose no playout in a large tree, and keep to its limits") {
    const Board board = test::random_position(Board{}, 40, 3);
    for (const int threads : {2, 5}) {
        Mcts<Board> mcts{{.memory = mcts_memory / 4, .threads = threads}};
        std::uint64_t reports = 0;
        const auto check_report = [&](const SearchResult& result) {
            check_mcts_result(board, result);
            CHECK(test::total_visits(result) == result.nodes);
            ++reports;
        };
        CHECK(mcts.search(board, {.nodes = 20'001, .progress = check_report}).nodes == 20'001);
        CHECK(reports >= 4);

        mcts.reset();
        const SearchResult shallow = mcts.analyze(board, {.depth = 2, .nodes = 6'000});
        CHECK(shallow.depth == 2);
        CHECK(test::total_visits(shallow) == 6'000);
        for (const RatedMove& rated : shallow.moves)
            CHECK(rated.visits >= 6'000 / 4 / shallow.moves.size());
    }
}
