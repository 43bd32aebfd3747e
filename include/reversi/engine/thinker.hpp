#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>

#include "../core/random.hpp"
#include "../search/parts/endgame.hpp"
#include "options.hpp"
#include "pace.hpp"
#include "style.hpp"

namespace reversi::inline v1::detail {

/// One call to an engine.
struct Request {
    enum class Purpose : unsigned char { play, analyze, solve };

    Purpose purpose = Purpose::play;
    Limits limits;
    int count = 1;
    std::optional<Level> level;
    /// Only on a clock, where time not spent is kept.
    std::optional<Pace> pace = std::nullopt;
};

/// An engine for one type of board and one evaluator.
template <class B, class E>
class Thinker {
public:
    Thinker(const EngineOptions& options, E evaluator)
        : options_(options),
          endgame_(std::move(evaluator), options.scoring, options.memory, options.threads, 3) {}

    void reset() noexcept {
        task_.reset();
        endgame_.reset();
    }

    void begin(const B& board, Request request) {
        const bool is_solving = request.purpose == Request::Purpose::solve;
        Task& task = task_.emplace(std::move(request), is_solving ? no_node_limit : expert_nodes);
        task.style = style_of(is_solving ? std::nullopt : task.request.level, board.size());
        if (is_over(board)) {
            task.result =
                task.budget.stamped(final_result(board, options_.scoring), StopReason::finished);
            return;
        }
        if (task.request.level == Level::expert && !is_solving)
            task.budget.limit_nodes(expert_nodes);
        if (task.style.depth != 0)
            endgame_.midgame().table.forget();
        endgame_.midgame().team.work_alone(task.style.depth != 0);
        endgame_.prepare(board);
        task.root.emplace(board, task.request.count);
        if (task.request.purpose == Request::Purpose::play)
            task.root->favor([&](Move move) { return bonus(board, move, task.style); });
        task.budget.end_slice();
    }

    /// Works until the result is ready, or for `slice`. Nothing if no search was begun.
    std::optional<SearchResult> think(std::optional<std::chrono::nanoseconds> slice) {
        if (!task_ || task_->result)
            return task_ ? task_->result : std::nullopt;
        Task& task = *task_;
        // A slice starts its move over, and finds the finished parts in the tables. The slowly
        // growing minimum makes sure of an end even if the tables are too small for that.
        task.budget.begin_slice(slice, 256 + 4 * task.slices++);
        const StopReason reason = deepen(
            *task.root, task.budget, [&](const Root<B>& /*root*/) { return next_stage(task); },
            [&](const auto&... part) { return endgame_.search(part..., task.budget); });
        task.budget.end_slice();
        if (reason != StopReason::running)
            task.result =
                task.budget.stamped(task.root->result(), task.early_reason.value_or(reason));
        return task.result;
    }

private:
    struct Task {
        Task(Request source, std::uint64_t default_nodes)
            : request(std::move(source)), budget(request.limits, default_nodes) {}

        Request request;
        Budget budget;
        Style style;
        std::optional<Root<B>> root;
        std::uint64_t slices = 0;
        std::optional<StopReason> early_reason;
        std::optional<SearchResult> result;
    };

    /// A function of the seed, the position and the move, so that it needs no state.
    [[nodiscard]] int bonus(const B& board, Move move, const Style& style) {
        if (move.is_pass())
            return 0;
        const B after = after_unchecked(board, move);
        Random random{mix(options_.seed) + Rules<B>::hash(after)};
        const int flips = disc_count(after, board.turn()) - disc_count(board, board.turn()) - 1;
        // The estimate is the opponent's, so adding some of it cancels that much of ours.
        const int overlooked =
            style.blindness == 0 || is_over(after)
                ? 0
                : style.blindness * estimate_of(endgame_.midgame().evaluator(after)) / 100;
        return overlooked + random.below(style.whim + std::clamp(options_.variety, 0, 1000) + 1) +
               style.greed * std::clamp(flips, 0, 4);
    }

    static std::optional<Stage> next_stage(Task& task) {
        const Root<B>& root = *task.root;
        const int empties = root.empties();
        const int limit = task.budget.depth_limit();
        if (task.request.purpose == Request::Purpose::solve)
            return toward_proof<E>(root, Stage::Kind::exact, depth_before_solving<E>(empties),
                                   limit);

        if (task.style.depth != 0) {
            const int done = root.stage().depth;
            const int depth = (std::min)({task.style.depth, empties, limit});
            if (done > 0 && done < empties && empties <= (std::min)(task.style.perfect_from, limit))
                return Stage{Stage::Kind::exact, empties, 0};
            return done < depth ? std::optional{Stage{.depth = done + 1}} : std::nullopt;
        }

        const std::optional<Stage> stage =
            toward_proof<E>(root, Stage::Kind::exact, depth_in_play<E>(empties), limit);
        if (std::optional<Pace>& pace = task.request.pace;
            pace && stage && root.stage().depth > 0) {
            pace->note(root.best_move(), root.effort_on_best());
            if (root.is_forced())
                task.early_reason = StopReason::finished;
            else if (pace->is_enough(task.budget.elapsed()))
                task.early_reason = StopReason::time;
        }
        return task.early_reason ? std::nullopt : stage;
    }

    EngineOptions options_;
    Endgame<B, E> endgame_;
    std::optional<Task> task_;
};

} // namespace reversi::inline v1::detail
