#include <doctest/doctest.h>
#include <reversi/board/dispatch.hpp>
#include <reversi/eval/disc_evaluator.hpp>
#include <reversi/eval/heuristic_evaluator.hpp>

#include <initializer_list>
#include <string_view>

#include "support/data.hpp"
#include "support/minimal_board.hpp"
#include "support/positions.hpp"

using namespace reversi;

static_assert(EvaluatorFor<HeuristicEvaluator, test::MinimalBoard<Board>>);
static_assert(DiscEvaluator{}(after_unchecked(Board{}, Square{5, 4})) == Score::discs(-3));

namespace {

/// The score of the start with more black discs, on squares that change nobody's moves.
Score heuristic_with(std::initializer_list<std::string_view> squares) {
    Board board;
    for (const std::string_view name : squares)
        board.set(test::at(name), Color::black);
    return HeuristicEvaluator{}(board);
}

} // namespace

TEST_CASE("the heuristic knows corners, their neighbors, the frontier and stable discs") {
    CHECK(heuristic_with({}) == Score{});
    CHECK(heuristic_with({"a1"}) > Score::discs(4));
    CHECK(heuristic_with({"b2"}) < heuristic_with({"b1"}));
    CHECK(heuristic_with({"b1"}) < heuristic_with({"c1"}));
    CHECK(heuristic_with({"c1"}) < heuristic_with({}));
    // Next to a corner that is taken, a disc is no risk, and on the edge it is stable.
    CHECK(heuristic_with({"a1", "b2"}) == heuristic_with({"a1", "c2"}));
    CHECK(heuristic_with({"a1", "b1"}) > heuristic_with({"a1", "d1"}));
}

TEST_CASE("the heuristic knows mobility and parity") {
    const auto score = [](std::string_view text) {
        return HeuristicEvaluator{}(parse_board<DynamicBoard>(text).value());
    };
    // Only black can trap, since its disc is on the edge.
    CHECK(score("------ ------ XO---- ------ ------ ------ X") > Score{});
    CHECK(score("------ ------ XO---- ------ ------ ------ O") < Score{});
    // The sides are mirror images, so only parity is left: with two empties, the mover is not last.
    CHECK(score("XXOO X--O XXOO XXOO X") == score("XXOO X--O XXOO XXOO O"));
    CHECK(score("XXOO X--O XXOO XXOO X") < Score{});
}

TEST_CASE_TEMPLATE("the heuristic is the same however a position is held", B, Board, BitBoard<10>) {
    HeuristicEvaluator evaluator;
    for (const B& board : test::varied_boards<B>()) {
        if (is_over(board))
            continue;
        INFO(to_string(board));
        const Score score = evaluator(board);
        CHECK(score.kind() == Score::Kind::estimate);
        CHECK(evaluator(board_cast<DynamicBoard>(board).value()) == score);
        for (const Symmetry symmetry : symmetries(B::size()))
            CHECK(evaluator(transformed(board, symmetry)) == score);
        const Color other = opponent(board.turn());
        const auto recolored =
            B::from_bits(board.bits(Color::white), board.bits(Color::black), other);
        CHECK(evaluator(*recolored) == score);
        test::for_each_isa([&](Isa /*isa*/) {
            CHECK(detail::run_tuned<B>([&](auto kernels) {
                      using Rater = detail::Rater<B, HeuristicEvaluator, decltype(kernels)>;
                      return Rater::rate(evaluator, board, {}, detail::Rules<B>::moves(board));
                  }) == score.in_hundredths());
        });
    }
}

TEST_CASE("the heuristic picks the winner of solved endgames far better than the disc count") {
    int by_heuristic = 0;
    int by_discs = 0;
    for (const test::ObfRow& row : test::obf_rows(test::data_path("end14.obf"))) {
        by_heuristic += (HeuristicEvaluator{}(row.board) > Score{}) == (row.margin > 0) ? 1 : 0;
        by_discs += (DiscEvaluator{}(row.board) > Score{}) == (row.margin > 0) ? 1 : 0;
    }
    CHECK(by_heuristic > 750);
    CHECK(by_heuristic > by_discs + 200);
}
