#pragma once

#include <atomic>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "../../core/threads.hpp"
#include "../value.hpp"
#include "worker.hpp"

namespace reversi::inline v1::detail {

/// The value of a position and, if that lies inside the window searched, its best line.
struct Finding {
    int value = 0;
    Line line;
};

/// The threads of a searcher. They exist only during `run`.
class Team {
public:
    explicit Team(int threads) : workers_(thread_count(threads)), lines_(workers_.size()) {}

    [[nodiscard]] std::size_t size() const noexcept { return workers_.size(); }

    /// One thread gives the same result every time.
    void work_alone(bool is_alone) noexcept { is_alone_ = is_alone; }

    /// Calls `search(worker, lines)` on the calling thread, and on the others too if `is_large`.
    /// Gives the answer of the first to finish, or nothing if the budget runs out first.
    /// `lines` has a line for each ply of a search `depth` deep.
    template <class Search>
    std::optional<Finding> run(Budget& budget, int depth, bool is_large, Search search) {
        const std::span<Worker> team{workers_.data(), is_large && !is_alone_ ? size() : 1};
        std::atomic<bool> halt{false};
        for (std::size_t i = 0; i < team.size(); ++i) {
            team[i].begin(budget, halt, team, i);
            const auto plies = static_cast<std::size_t>(2 * depth) + 3;
            if (lines_[i].size() < plies)
                lines_[i].resize(plies);
            lines_[i][0].clear();
        }
        std::atomic<bool> is_claimed{false};
        std::optional<Finding> finding;
        run_together(team.size(), halt, [&](std::size_t i) {
            Worker& worker = team[i];
            int value = 0;
            do
                value = search(worker, lines_[i].data());
            while (worker.is_unwinding() && worker.resume_at(infinite));
            worker.report();
            if (!worker.is_unwinding() && !is_claimed.exchange(true))
                finding = Finding{value, lines_[i][0]};
            halt.store(true);
        });
        // A helper may have been the one to notice the node limit.
        if (!finding)
            budget.is_spent();
        return finding;
    }

private:
    std::vector<Worker> workers_;
    std::vector<std::vector<Line>> lines_;
    bool is_alone_ = false;
};

} // namespace reversi::inline v1::detail
