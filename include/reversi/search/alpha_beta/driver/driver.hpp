#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "root.hpp"
#include "team.hpp"

namespace reversi::inline v1::detail {

/// What makes one searcher differ from another: which stage comes next, and when to stop.
class Plan {
public:
    /// The stage to follow `root.stage()`, whose depth is zero before the first. The first is a
    /// midgame stage of depth 1. A plan ends a search by giving none, or by `budget.end`.
    virtual std::optional<Stage> next(const Root& root, Budget& budget) = 0;

    /// Hundredths that count for a move, beside its estimate.
    virtual int bonus(Trees& /*trees*/, Move /*move*/) { return 0; }

protected:
    ~Plan() = default;
};

/// One search, from the call to the result. It runs a plan's stages on any trees.
class Driver {
public:
    /// `budget` must outlive the driver, and `count` moves get scores.
    Driver(Budget& budget, int count, int threads)
        : budget_(budget), count_(count), threads_(thread_count(threads)) {}

    /// Searches until the plan or the budget ends. If only the budget's slice has ended, the reason
    /// is `running`, and another call with the same plan and position goes on from there.
    SearchResult run(Plan& plan, Trees& trees);

private:
    /// False if the budget runs out first.
    bool finish_stage(Team& team);
    SearchResult conclude(Trees& trees);

    Budget& budget_;
    int count_;
    std::size_t threads_;
    std::optional<Root> root_;
    std::vector<Query> queries_;
};

REVERSI_COLD inline SearchResult Driver::run(Plan& plan, Trees& trees) {
    // Step 1. List the root's moves, unless the game is over.
    if (!root_) {
        const RootPosition position = trees.root();
        if (position.moves.empty())
            return budget_.stamped({.score = Score::exact(position.margin)}, StopReason::finished);
        root_.emplace(position, count_, [&](Move move) { return plan.bonus(trees, move); });
    }
    for (Team team{trees, threads_};;) {
        // Step 2. Ask the plan for the next stage. A known proof stands in for the first.
        if (root_->is_stage_done()) {
            const bool is_first = root_->stage().depth == 0;
            const std::optional<Stage> stage = plan.next(*root_, budget_);
            if (!stage)
                return conclude(trees);
            if (!is_first && budget_.is_spent())
                return budget_.stamped(root_->result(), budget_.reason());
            root_->begin(*stage);
            if (is_first && count_ <= 1)
                root_->adopt(trees.recall());
        }
        // Step 3. Search the root's moves.
        if (!finish_stage(team)) {
            budget_.is_spent(); // A helper may have been the one to notice the limit.
            return budget_.stamped(root_->result(), budget_.reason());
        }
        budget_.report([&] { return root_->result(); });
    }
}

inline bool Driver::finish_stage(Team& team) {
    // The first stage is made whatever the limits, so that there is a move to return.
    const Limits none;
    Budget unlimited{none, no_node_limit};
    Budget& budget = root_->stage().depth == 1 ? unlimited : budget_;
    while (!root_->is_stage_done()) {
        root_->list_queries(queries_, team.size_for(root_->stage()) > 1);
        const std::span<const Query> queries = queries_;
        const std::uint64_t nodes_before = budget.nodes();
        const auto answers = team.search(queries, budget);
        const std::uint64_t nodes_each = (budget.nodes() - nodes_before) / queries.size();
        for (std::size_t i = 0; i < queries.size(); ++i) {
            const Answer& answer = answers[i];
            if (!answer.is_given)
                return false;
            root_->take(answer.value, answer.line, nodes_each);
            budget.spend(queries[i].move.is_pass() ? 0 : 1);
            if (answer.value > queries[i].alpha)
                break;
        }
    }
    budget_.spend(unlimited.nodes());
    return true;
}

inline SearchResult Driver::conclude(Trees& trees) {
    if (root_->stage().kind == Stage::Kind::exact)
        trees.remember(root_->best());
    const bool is_proof = root_->stage().is_proof(root_->empties());
    return budget_.stamped(root_->result(), is_proof ? StopReason::finished : StopReason::depth);
}

} // namespace reversi::inline v1::detail
