#pragma once

#include <atomic>
#include <cstddef>
#include <span>
#include <vector>

#include "../../../core/threads.hpp"
#include "trees.hpp"

namespace reversi::inline v1::detail {

/// The threads of one call, with a worker for each.
class Team {
public:
    /// A move's value and the play that follows it. With no `line`, the budget ran out first.
    struct Answer {
        int value = 0;
        const Line* line = nullptr;
    };

    explicit Team(std::size_t threads) : workers_(threads) {}

    /// Sets the workers on a query, and gives the answer of the first to finish.
    REVERSI_COLD Answer search(Trees& trees, const Query& query, Budget& budget) {
        const std::span<Worker> team{workers_.data(),
                                     query.stage.is_worth_sharing() ? workers_.size() : 1};
        std::atomic<bool> halt{false};
        for (std::size_t i = 0; i < team.size(); ++i)
            team[i].begin(budget, halt, team, i, query.stage.depth);
        std::atomic<bool> is_answered{false};
        Answer answer;
        pool_.run(team.size(), halt, [&](std::size_t i) {
            Worker& worker = team[i];
            const int value = trees.search(query, worker);
            worker.report();
            if (!worker.is_unwinding() && !is_answered.exchange(true))
                answer = {value, worker.line()};
            halt.store(true);
        });
        return answer;
    }

private:
    std::vector<Worker> workers_;
    ThreadPool pool_;
};

} // namespace reversi::inline v1::detail
