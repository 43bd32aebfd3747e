#include <reversi/coach.hpp>

#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

/// The answer is a remark, so the line is also a position for the other commands.
std::string puzzle_text(const Puzzle<DynamicBoard>& puzzle) {
    const RatedMove& solution = puzzle.solution;
    return to_string(puzzle.board) + " % " + to_string(solution.move) + " wins by " +
           std::to_string(solution.score.exact_margin().value_or(0)) + ": " + joined(solution.line);
}

} // namespace

int run_puzzles(const Options& options, const Console& console, const PlayerFactory& /*factory*/) {
    PuzzleOptions wanted = options.puzzles;
    wanted.scoring = options.rules.scoring.value_or(Scoring::discs);
    wanted.stop = platform::interrupted;
    Progress progress{console};
    int found = 0;
    const auto show_progress = [&] {
        progress.show("puzzle " + std::to_string(found + 1) + " of " +
                      std::to_string(wanted.count));
    };
    show_progress();
    or_fail(make_puzzles(options.rules.starting_board(), wanted, [&](const auto& puzzle) {
        progress.print(options.json ? puzzle_json(puzzle) : puzzle_text(puzzle));
        ++found;
        show_progress();
    }));
    return exit_success;
}

} // namespace reversi::tool
