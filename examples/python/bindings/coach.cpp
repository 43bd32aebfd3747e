#include <reversi/coach.hpp>

#include "searcher.hpp"

namespace bindings {
namespace {

Value<"MoveReview"> review_of(const MoveReview& one) {
    const auto reasons = each(one.reasons, [](const Reason& reason) {
        return Value<"Reason">::of(to_string(reason.kind), describe(reason), name_of(reason.square),
                                   reason.count, reason.best_count);
    });
    return Value<"MoveReview">::of(one.ply, ColorName{one.mover}, to_python(one.played),
                                   to_python(one.best), to_string(one.grade), one.discs_lost(),
                                   one.black_lead(), one.is_forced, one.changed_result, reasons,
                                   name_of(one.reply), one.black_chance);
}

Value<"Review"> review_game(Searcher& searcher, const AnyGame& game, std::optional<int> depth,
                            std::optional<std::int64_t> nodes, std::optional<double> time,
                            int solve_from, int dealt_moves, const StopArgument& stop) {
    const Limits limits = limits_of(depth, nodes, time, stop);
    const ReviewOptions options{in_range("solve_from", solve_from, 0, 256),
                                in_range("dealt_moves", dealt_moves, 0, 512)};
    searcher.require_fit(game.board().variant());
    const std::vector<MoveReview> moves = value_of(
        searcher.run([&, copy = game] { return review(searcher.held, copy, limits, options); }));
    nb::dict accuracies;
    for (const Color color : {Color::black, Color::white})
        accuracies[ColorName{color}] = accuracy(moves, color);
    return Value<"Review">::of(each(moves, review_of), accuracies);
}

std::vector<Value<"Puzzle">> find_puzzles(int count, int empties, std::uint64_t seed,
                                          const SizeArgument& size, int handicap,
                                          const StartName& start, const ScoringName& scoring,
                                          const StopArgument& stop) {
    const PuzzleOptions options{count, empties, seed, *scoring, watch(stop)};
    const DynamicBoard board = start_of(size, start, handicap);
    const auto puzzles = value_of(Gil::without([&] { return make_puzzles(board, options); }));
    return each(puzzles, [](const Puzzle<DynamicBoard>& puzzle) {
        const RatedMove& solution = puzzle.solution;
        return Value<"Puzzle">::of(to_string(puzzle.board), to_string(solution.move),
                                   solution.score.exact_margin(), names_of(solution.line));
    });
}

} // namespace

void bind_coach(nb::module_& module) {
    module.def("review", review_game, "searcher"_a, "game"_a, nb::kw_only(), "depth"_a = nb::none(),
               "nodes"_a = nb::none(), "time"_a = nb::none(),
               "solve_from"_a = ReviewOptions{}.solve_from, "dealt_moves"_a = 0,
               "stop"_a = nb::none(),
               "Grades each move of a game. The limits are for each move's analysis.");
    module.def(
        "win_chance",
        [](Score score, const AnyGame& game) { return win_chance(score, game.board()); }, "score"_a,
        "game"_a, "From 0 to 1, for the side with this score at the game's position.");
    module.def("puzzles", find_puzzles, "count"_a = 1, nb::kw_only(), "empties"_a = 10,
               "seed"_a = 0, "size"_a = 8, "handicap"_a = 0, "start"_a = "fixed",
               "scoring"_a = "discs", "stop"_a = nb::none(),
               "Endgames in which exactly one move wins.");
}

} // namespace bindings
