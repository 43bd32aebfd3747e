#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <span>
#include <vector>

#include "../../../core/threads.hpp"
#include "trees.hpp"

namespace reversi::inline v1::detail {

/// The threads of one call, with a worker for each. It is also the split of the root.
class Team final : Split {
public:
    Team(Trees& trees, std::size_t threads) : trees_(trees), threads_(threads) {
        if (trees.workers.size() < threads)
            trees.workers = std::vector<Worker>(threads);
    }

    /// How many threads search at this stage.
    [[nodiscard]] std::size_t size_for(const Stage& stage) const noexcept {
        return stage.is_worth_sharing() ? threads_ : 1;
    }

    /// Answers queries of one stage, up to the first that does not fail low. If there are several,
    /// each has a null window.
    REVERSI_COLD std::span<const Answer> search(std::span<const Query> queries, Budget& budget) {
        const Stage& stage = queries[0].stage;
        const std::span<Worker> team{trees_.workers.data(), size_for(stage)};
        std::atomic<bool> halt{false};
        for (std::size_t i = 0; i < team.size(); ++i)
            team[i].begin(budget, halt, team, i, stage.depth);
        queries_ = queries;
        answers_.resize((std::max)(answers_.size(), queries.size()));
        for (Answer& answer : answers_)
            answer.is_given = false;
        next_ = 0;
        turn = trees_.turn();
        depth = stage.depth;
        is_open = true;
        pool_.run(team.size(), halt, [&](std::size_t i) {
            if (i == 0)
                team[i].share(*this);
            else
                team[i].serve();
            team[i].report();
            halt.store(true);
        });
        return answers_;
    }

private:
    void search_next(Worker& worker, SpinLock& lock) override {
        const std::size_t index = next_++;
        is_open = next_ < queries_.size();
        lock.unlock();

        const int value = trees_.search(queries_[index], worker);
        if (worker.is_unwinding())
            return;
        Answer& answer = answers_[index];
        answer.line = *worker.line();
        answer.value = value;
        answer.is_given = true;
        if (value > queries_[index].alpha) {
            lock.lock();
            is_open = false;
            lock.unlock();
        }
    }

    Trees& trees_;
    std::size_t threads_;
    std::span<const Query> queries_;
    std::vector<Answer> answers_;
    std::size_t next_ = 0;
    ThreadPool pool_;
};

} // namespace reversi::inline v1::detail
