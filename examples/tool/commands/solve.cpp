#include <algorithm>

#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

/// How the scores that a file gives differ from a solution; empty if they agree. The highest of
/// them is taken to be the position's.
std::string disagreement(const std::vector<ScoredMove>& stated, const SearchResult& solved) {
    const auto differs = [](const std::string& what, double claim, Score truth) {
        return "the file gives " + what + " " + with_sign(claim, 0) + ", but it is " +
               to_string(truth);
    };
    double highest = stated.front().score;
    for (const ScoredMove& entry : stated)
        highest = std::max(highest, entry.score);
    if (solved.score.in_discs() != highest)
        return differs("the position", highest, solved.score);
    for (const ScoredMove& entry : stated) {
        for (const RatedMove& rated : solved.moves) {
            if (entry.move == rated.move && rated.score.in_discs() != entry.score)
                return differs(to_string(rated.move), entry.score, rated.score);
        }
    }
    return {};
}

bool is_solved(const SearchResult& result) {
    return result.score.exact_margin() &&
           std::all_of(result.moves.begin(), result.moves.end(),
                       [](const RatedMove& rated) { return rated.score.exact_margin(); });
}

class Solving {
public:
    Solving(const Options& options, const Console& console, const PlayerFactory& factory)
        : options_(options), console_(console), progress_(console),
          file_(options.operands[0], options.rules, console,
                {.progress = &progress_, .shard = options.shard, .is_prompt = true}),
          players_(factory, options.player) {}

    int run() {
        while (const Record* record = file_.next())
            solve(*record);
        progress_.clear();
        if (unchecked_ > 0)
            warn(console_, "the file's scores were not checked, as they use the other scoring");
        console_.err << counted(solved_, "position") << " solved, " << with_commas(checked_)
                     << " checked, " << with_commas(file_.failures())
                     << " failed: " << counted(nodes_, "node") << " in " << seconds_text(time_)
                     << " of search, " << rate_text(nodes_, time_) << " nodes/s\n";
        return file_.exit_status();
    }

private:
    void solve(const Record& record) {
        const DynamicBoard board = final_board(record).value();
        const Scoring scoring = options_.rules.scoring.value_or(file_.convention());
        Limits limits = options_.player.limits(platform::interrupted);
        limits.progress = [&](const SearchResult& so_far) {
            if (progress_.is_due())
                progress_.show("position " + with_commas(file_.number()) + ", " +
                               std::to_string(empty_count(board)) +
                               " empty: " + to_string(so_far.score) + " at depth " +
                               std::to_string(so_far.depth) + " after " +
                               seconds_text(so_far.time));
        };
        const SearchResult result =
            players_.player(board.size(), scoring).solve(board, limits, options_.moves.value_or(1));
        if (result.reason == StopReason::stopped)
            return;
        nodes_ += result.nodes;
        time_ += result.time;

        if (!is_solved(result)) {
            print(board, result, "unsolved");
            file_.reject("the search ended short of an exact score");
            return;
        }
        ++solved_;
        if (record.scores.empty() || scoring != file_.convention()) {
            unchecked_ += record.scores.empty() ? 0U : 1U;
            print(board, result, "");
            return;
        }
        ++checked_;
        const std::string problem = disagreement(record.scores, result);
        print(board, result, problem.empty() ? "ok" : "wrong");
        if (!problem.empty())
            file_.reject(problem);
    }

    void print(const DynamicBoard& board, const SearchResult& result, std::string_view verdict) {
        if (options_.json)
            return progress_.print(
                solve_json(file_.number(), board, result, verdict, options_.moves.has_value()));
        std::string row = pad_left(std::to_string(file_.number()), 6) +
                          pad_left(std::to_string(empty_count(board)), 4) + " empty" +
                          pad_left(result.move ? to_string(*result.move) : "-", 6) +
                          pad_left(to_string(result.score), 7) +
                          pad_left(with_commas(result.nodes), 16) + " nodes" +
                          pad_left(seconds_text(result.time), 12);
        if (!verdict.empty())
            row.append("  ").append(verdict);
        for (std::size_t i = 1; i < result.moves.size() && options_.moves; ++i)
            row += "  " + to_string(result.moves[i].move) + ":" + to_string(result.moves[i].score);
        progress_.print(row);
    }

    const Options& options_;
    const Console& console_;
    Progress progress_;
    RecordFile file_;
    PlayerCache players_;
    std::uint64_t solved_ = 0;
    std::uint64_t checked_ = 0;
    std::uint64_t unchecked_ = 0;
    std::uint64_t nodes_ = 0;
    Duration time_ = {};
};

} // namespace

int run_solve(const Options& options, const Console& console, const PlayerFactory& factory) {
    return Solving{options, console, factory}.run();
}

} // namespace reversi::tool
