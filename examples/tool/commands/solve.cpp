#include <algorithm>

#include "tool/commands/commands.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/json.hpp"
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
          file_(options.operands[0], options.rules, console, {.is_prompt = true}),
          players_(factory, options.player) {}

    int run() {
        while (const Expected<Record>* record = file_.next()) {
            if ((file_.number() - 1) % options_.shard.count + 1 != options_.shard.index)
                continue;
            if (*record)
                solve(**record);
            else
                complain(file_.describe(record->error()));
        }
        progress_.clear();
        if (unchecked_ > 0)
            warn(console_, "the file's scores were not checked, as they use the other scoring");
        console_.err << counted(solved_, "position") << " solved, " << with_commas(checked_)
                     << " checked, " << with_commas(failed_)
                     << " failed: " << counted(nodes_, "node") << " in " << seconds_text(time_)
                     << " of search, " << rate_text(nodes_, time_) << " nodes/s\n";
        return failed_ == 0 ? exit_success : exit_failure;
    }

private:
    void complain(const std::string& message) {
        progress_.warn(message);
        ++failed_;
    }

    void solve(const Record& record) {
        const DynamicBoard board = final_board(record).value();
        const Scoring scoring = options_.rules.scoring.value_or(file_.convention());
        Limits limits = options_.player.limits();
        limits.stop = platform::interrupted;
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
            complain(file_.describe("the search ended short of an exact score"));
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
            complain(file_.describe(problem));
    }

    void print(const DynamicBoard& board, const SearchResult& result, std::string_view verdict) {
        if (options_.json) {
            Json json;
            json.integer("position", file_.number()).move("move", result.move).score(result.score);
            json.integer("nodes", result.nodes).seconds("seconds", result.time);
            json.integer("empties", empty_count(board)).moves("line", result.line);
            if (!verdict.empty())
                json.text("check", verdict);
            std::vector<Json> moves;
            for (const RatedMove& rated : result.moves)
                moves.emplace_back().move("move", rated.move).score(rated.score);
            progress_.print((options_.moves ? json.objects("moves", moves) : json).str());
            return;
        }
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
    std::uint64_t failed_ = 0;
    std::uint64_t nodes_ = 0;
    Duration time_ = {};
};

} // namespace

int run_solve(const Options& options, const Console& console, const PlayerFactory& factory) {
    return Solving{options, console, factory}.run();
}

} // namespace reversi::tool
