#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "../../core/threads.hpp"
#include "grower.hpp"
#include "result.hpp"

namespace reversi::inline v1::detail {

/// One call of `Mcts`. It goes in rounds, in which each thread borrows branches, grows them and
/// gives them back, again and again. Between rounds the calling thread has the whole tree, to prune
/// it and to report progress.
template <class B>
class MctsRun {
public:
    /// Precondition: the side to move has a move.
    MctsRun(MctsTree<B>& tree, const B& board, const MctsPlan<B>& plan, const Limits& limits,
            Budget& budget, Random& random)
        : tree_(tree), arena_(tree.arena()), board_(board), plan_(plan), limits_(limits),
          budget_(budget), random_(random) {
        const auto depth_limit = static_cast<std::size_t>(budget.depth_limit());
        descent_ = {plan.exploration, depth_limit, plan.count > 1};
        report_ = {depth_limit, {}, plan.count > 1};
        // Threads wait for each other as a round ends, so it should last for several batches each.
        next_report_ += 8 * (plan.threads - 1) * plan.batch_size;
    }

    /// Grows the tree until a limit is reached or the answer is proven.
    SearchResult run() {
        open_root();
        while (!is_settled() && !budget_.is_spent()) {
            may_prune_ = !arena_.is_full() || has_time_to_prune();
            if (arena_.is_full() && may_prune_)
                arena_.make_room();
            const std::uint64_t pace = pace_of(budget_.nodes(), plan_.threads, budget_.elapsed());
            // It holds for a whole round, so that no branch is lent from inside another.
            trunk_visits_ =
                trunk_visits(tree_.root().visits, plan_.threads, pace, plan_.batch_size);
            pool_.run(plan_.threads, halt_, [this](std::size_t thread) { work(thread); });
            if (budget_.nodes() >= next_report_) {
                next_report_ = budget_.nodes() + (std::min)(budget_.nodes(), longest_silence);
                budget_.report([this] { return report_.result(arena_, deepest_); });
            }
        }
        for (std::size_t i = 0; i < report_.priors.size(); ++i) {
            MctsNode& child = arena_.children(tree_.root())[i];
            child.prior = report_.priors[i];
            arena_.refresh(child);
        }
        return report_.result(arena_, deepest_);
    }

    /// Whether there is nothing left to find out.
    [[nodiscard]] bool is_settled() const noexcept {
        return detail::is_settled(arena_, tree_.root(), plan_.count);
    }

private:
    /// A round ends after this many playouts, and then each time that they have doubled, or grown
    /// by the second number.
    static constexpr std::uint64_t first_report = 256;
    static constexpr std::uint64_t longest_silence = 1 << 16;

    /// Pruning cannot be interrupted, and a tree may be far larger than this search has time for.
    [[nodiscard]] bool has_time_to_prune() const {
        constexpr std::chrono::nanoseconds per_node{20};
        const auto cost = per_node * static_cast<std::int64_t>(arena_.used());
        return !limits_.time || budget_.elapsed() + cost < *limits_.time;
    }

    void open_root() {
        tree_.move_to(board_);
        if (arena_.is_full() && has_time_to_prune()) {
            arena_.make_room();
        } else if (arena_.is_full()) {
            tree_.forget();
            tree_.move_to(board_);
        }
        MctsNode& root = tree_.root();
        if (root.child_count == 0 && arena_.has_priors()) {
            LeafBatch<B> batch;
            batch.boards.push_back(board_);
            plan_.rate(batch, 0, {});
            tree_.expand(root, board_, batch.priors_of(0));
            const MctsPath path{{&root}};
            begin_playouts(arena_, path);
            finish_playouts(arena_, path, Color::black, batch.points[0]);
        } else if (root.child_count == 0) {
            tree_.expand(root, board_);
        }
        tree_.review_root(board_);

        for (const MctsNode& child : arena_.children(root))
            report_.priors.push_back(child.prior);
        if (plan_.root_noise != 0)
            add_noise(arena_, root, plan_.root_noise, random_);
    }

    /// One thread's part in a round.
    void work(std::size_t thread) {
        const Limits watch{.stop = [this, thread] {
            if (thread == 0 ? budget_.is_spent() : budget_.is_out_of_nodes_or_time())
                halt_.store(true);
            take_turns(plan_.threads);
            return halt_.load();
        }};
        MctsGrower<B> grower{tree_, plan_, descent_, watch, thread, may_prune_};
        std::vector<MctsBranch<B>> room;
        while (!watch.stop()) {
            std::span<MctsBranch<B>> branches;
            std::uint64_t seed = 0;
            {
                const std::lock_guard held{monitor_};
                branches = borrow(room);
                if (branches.empty()) {
                    // The calling thread must stay to watch the limits while any other is at work.
                    if (promised_ == 0)
                        return;
                    monitor_.wait_briefly();
                    continue;
                }
                seed = random_.next();
            }
            grower.grow(branches, seed);
            const std::lock_guard held{monitor_};
            give_back(branches);
            deepest_ = (std::max)(deepest_, grower.deepest());
            monitor_.notify();
        }
    }

    [[nodiscard]] bool is_round_over() const noexcept {
        return budget_.nodes() >= next_report_ || (may_prune_ && arena_.is_full()) || is_settled();
    }

    /// Takes enough branches to fill a batch, or fewer if the search wants one that is on loan.
    /// They are put in `room`, which is kept to spare allocations.
    std::span<MctsBranch<B>> borrow(std::vector<MctsBranch<B>>& room) {
        const std::uint64_t enough = is_round_over() ? 0 : promised_ + plan_.batch_size;
        std::size_t count = 0;
        for (; promised_ < (std::min)(enough, budget_.nodes_left()); ++count) {
            if (count == room.size())
                room.push_back({board_});
            MctsBranch<B>& branch = room[count];
            branch.board = tree_.find_branch(board_, descent_, trunk_visits_, branch.stem);
            const MctsNode& top = branch.stem.last();
            if (top.state == MctsNode::State::waiting)
                break;
            const std::uint64_t quota = branch.stem.depth() == 0
                                            ? plan_.batch_size
                                            : quota_for((std::min)(top.visits, trunk_visits_));
            branch.borrow(arena_, (std::min)(quota, budget_.nodes_left() - promised_));
            promised_ += branch.quota;
        }
        return {room.data(), count};
    }

    void give_back(std::span<const MctsBranch<B>> branches) {
        for (const MctsBranch<B>& branch : branches) {
            budget_.spend(branch.give_back(arena_));
            promised_ -= branch.quota;
        }
        if (is_settled())
            halt_.store(true);
    }

    MctsTree<B>& tree_;
    MctsArena& arena_;
    const B& board_;
    const MctsPlan<B>& plan_;
    const Limits& limits_;
    Budget& budget_;
    Random& random_;
    Descent descent_;
    RootReport<B> report_;
    std::atomic<bool> halt_{false};
    Monitor monitor_;
    ThreadPool pool_;
    std::uint64_t trunk_visits_ = 0;
    /// The quotas of all the branches on loan.
    std::uint64_t promised_ = 0;
    std::uint64_t next_report_ = first_report;
    int deepest_ = 1;
    /// If not, the search goes on in a full tree, with playouts from the leaves that it has.
    bool may_prune_ = true;
};

} // namespace reversi::inline v1::detail
