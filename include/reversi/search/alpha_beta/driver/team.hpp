#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "../../../core/threads.hpp"
#include "trees.hpp"

namespace reversi::inline v1::detail {

/// The threads of one call, with a worker for each. It is also the split of the root.
class Team final : Split {
public:
    explicit Team(std::size_t threads) : workers_(threads) {}

    /// How many threads search at this stage.
    [[nodiscard]] std::size_t size_for(const Stage& stage) const noexcept {
        return stage.is_worth_sharing() ? workers_.size() : 1;
    }

    /// Answers queries of one stage, up to the first that does not fail low. If there are several,
    /// each has a null window. Those that the budget does not reach get no answer.
    REVERSI_COLD std::span<const std::optional<Answer>>
    search(Trees& trees, std::span<const Query> queries, Budget& budget) {
        const Stage& stage = queries[0].stage;
        const std::span<Worker> team{workers_.data(), size_for(stage)};
        std::atomic<bool> halt{false};
        for (std::size_t i = 0; i < team.size(); ++i)
            team[i].begin(budget, halt, team, i, stage.depth);
        trees_ = &trees;
        queries_ = queries;
        answers_.assign(queries.size(), std::nullopt);
        next_ = 0;
        turn = trees.turn();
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

        const int value = trees_->search(queries_[index], worker);
        if (worker.is_unwinding())
            return;
        answers_[index] = Answer{value, *worker.line()};
        if (value > queries_[index].alpha) {
            lock.lock();
            is_open = false;
            lock.unlock();
        }
    }

    std::vector<Worker> workers_;
    Trees* trees_ = nullptr;
    std::span<const Query> queries_;
    std::vector<std::optional<Answer>> answers_;
    std::size_t next_ = 0;
    ThreadPool pool_;
};

} // namespace reversi::inline v1::detail
