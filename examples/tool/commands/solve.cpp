#include <algorithm>
#include <utility>
#include <vector>

#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/crew.hpp"
#include "tool/support/records.hpp"
#include "tool/support/watched_input.hpp"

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
        : options_(options), console_(console), progress_(console), factory_(factory),
          crew_(options.player.threads),
          // A program that sent a position may be waiting for the answer.
          input_(*console.in.rdbuf(), [this] { crew_.finish(); }),
          file_(options.operands[0], options.rules, {input_, console.out, console.err},
                {.progress = &progress_, .shard = options.shard, .is_prompt = true}) {}

    int run() {
        while (const Record* record = file_.next())
            add(*record);
        crew_.finish();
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
    struct Task {
        RecordPlace place;
        DynamicBoard board;
        std::vector<ScoredMove> stated;
        /// How the file scores.
        Scoring convention = Scoring::discs;
    };

    /// From this many empties on, a position is work enough for all the threads.
    static constexpr int least_empties_to_share = 19;

    /// The threads take a position each, or work together on a deep one.
    void add(const Record& record) {
        Task task{file_.place(), final_board(record).value(), record.scores, file_.convention()};
        const std::size_t hands =
            empty_count(task.board) >= least_empties_to_share ? 1 : crew_.size();
        if (players_.size() != hands) {
            crew_.finish();
            players_ = players_for_threads(factory_, options_.player, hands);
        }
        if (hands == 1)
            return check(task, solve(task, players_[0], /*shows_progress=*/true));
        crew_.add([this, task = std::move(task)](std::size_t hand) {
            return [this, task, result = solve(task, players_[hand], hand == 0)] {
                check(task, result);
            };
        });
    }

    SearchResult solve(const Task& task, PlayerCache& players, bool shows_progress) {
        Limits limits = options_.player.limits(platform::interrupted);
        if (shows_progress && console_.shows_progress) {
            limits.progress = [&](const SearchResult& so_far) {
                if (progress_.is_due())
                    progress_.show("position " + with_commas(task.place.number) + ", " +
                                   std::to_string(empty_count(task.board)) +
                                   " empty: " + to_string(so_far.score) + " at depth " +
                                   std::to_string(so_far.depth) + " after " +
                                   seconds_text(so_far.time));
            };
        }
        return players
            .player(task.board.variant(), options_.rules.scoring.value_or(task.convention))
            .solve(task.board, limits, options_.moves.value_or(1));
    }

    void check(const Task& task, const SearchResult& result) {
        if (result.reason == StopReason::stopped)
            return;
        nodes_ += result.nodes;
        time_ += result.time;

        if (!is_solved(result)) {
            print(task, result, "unsolved");
            file_.reject("the search ended short of an exact score", task.place);
            return;
        }
        ++solved_;
        if (task.stated.empty() ||
            options_.rules.scoring.value_or(task.convention) != task.convention) {
            unchecked_ += task.stated.empty() ? 0U : 1U;
            print(task, result, "");
            return;
        }
        ++checked_;
        const std::string problem = disagreement(task.stated, result);
        print(task, result, problem.empty() ? "ok" : "wrong");
        if (!problem.empty())
            file_.reject(problem, task.place);
    }

    void print(const Task& task, const SearchResult& result, std::string_view verdict) {
        const DynamicBoard& board = task.board;
        if (options_.json)
            return progress_.print(
                solve_json(task.place.number, board, result, verdict, options_.moves.has_value()));
        std::string row = pad_left(std::to_string(task.place.number), 6) +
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
    const PlayerFactory& factory_;
    std::vector<PlayerCache> players_;
    Crew crew_;
    WatchedInput input_;
    RecordFile file_;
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
