#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>

#include "../../core/threads.hpp"
#include "../any_searcher.hpp"
#include "guide.hpp"
#include "result.hpp"

namespace reversi::inline v1::detail {

/// What `Mcts` asks of one call, with its options in integers.
template <class B>
struct MctsPlan {
    /// `rate_leaves` with the guide bound, so that the rest is compiled once for a board type.
    std::function<void(LeafBatch<B>&, std::uint64_t, const std::function<bool()>&)> rate;
    /// One for each thread, or none.
    std::span<AnySearcher<B>> solvers;
    int solved_empties = 0;
    std::size_t threads = 1;
    std::size_t batch_size = 1;
    std::uint64_t exploration = 0;
    std::uint64_t root_noise = 0;
    /// How many moves are to be rated.
    int count = 1;
};

/// One call of `Mcts`. Each thread takes the lock to choose a batch of leaves, rates them without
/// it, and takes it again to back them up.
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
    }

    /// Grows the tree until a limit is reached or the answer is proven.
    SearchResult run() {
        open_root();
        while (!is_settled() && !budget_.is_spent()) {
            may_prune_ = !arena_.is_full() || has_time_to_prune();
            if (arena_.is_full() && may_prune_)
                arena_.make_room();
            pool_.run(plan_.threads, halt_, [this](std::size_t thread) { work(thread); });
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
        if (!tree_.root().is_proven())
            return false;
        int wins = 0;
        bool all_proven = true;
        for (const MctsNode& child : arena_.children(tree_.root())) {
            wins += child.state == MctsNode::State::win ? 1 : 0;
            all_proven = all_proven && child.is_proven();
        }
        return all_proven || wins >= plan_.count;
    }

private:
    /// Progress is reported after this many playouts, and then each time that they have doubled,
    /// or grown by the second number.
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
            const MctsPath path{{arena_.root()}};
            root.state = MctsNode::State::open;
            begin_playout(arena_, path);
            finish_playout(arena_, path, batch.points[0]);
        } else if (root.child_count == 0) {
            tree_.expand(root, board_);
        }
        // A proof from an earlier search counts only if the move that goes with it is still known.
        tree_.prove_last_moves(board_);
        root.state = MctsNode::State::open;
        prove_from_children(arena_, root);

        for (const MctsNode& child : arena_.children(root))
            report_.priors.push_back(child.prior);
        if (plan_.root_noise != 0)
            add_noise(arena_, root, plan_.root_noise, random_);
    }

    void work(std::size_t thread) {
        const Limits solving{.stop = [this, thread] {
            if (thread == 0 ? budget_.is_spent() : budget_.is_out_of_nodes_or_time())
                halt_.store(true);
            take_turns(plan_.threads);
            return halt_.load();
        }};
        const std::function<bool()>& is_interrupted = solving.stop;
        LeafBatch<B> guided;
        LeafBatch<B> solved;
        MctsPath path;
        while (!is_interrupted()) {
            std::uint64_t seed = 0;
            {
                const ThreadPool::Lock lock{pool_};
                // The calling thread must stay to watch the limits while any other is at work.
                if (!may_begin() && under_way_ == 0)
                    return;
                for (std::size_t i = 0; i < plan_.batch_size && may_begin();)
                    i = begin_leaf(path, guided, solved) ? i + 1 : plan_.batch_size;
                seed = random_.next();
                if (guided.boards.empty() && solved.boards.empty()) {
                    // The leaves that the search wants are being rated by other threads.
                    if (under_way_ != 0)
                        lock.wait_briefly();
                    continue;
                }
            }
            if (!guided.boards.empty())
                plan_.rate(guided, seed, is_interrupted);
            for (const B& board : solved.boards) {
                const Score score = plan_.solvers[thread].search(board, solving).score;
                if (!score.is_proven())
                    break;
                const auto points = score.is_win() ? win_points : score.is_loss() ? 0 : draw_points;
                solved.points.push_back(points_for(Color::black, board.turn(), points));
            }
            {
                const ThreadPool::Lock lock{pool_};
                finish(guided, false);
                finish(solved, true);
                lock.notify();
                if (is_settled())
                    halt_.store(true);
            }
            if (thread == 0 && budget_.nodes() >= next_report_)
                report_progress();
        }
    }

    [[nodiscard]] bool may_begin() const noexcept {
        return under_way_ < budget_.nodes_left() && !(may_prune_ && arena_.is_full()) &&
               !is_settled();
    }

    /// Chooses a leaf and adds it to a batch. False if the search wants one that is being rated.
    bool begin_leaf(MctsPath& path, LeafBatch<B>& guided, LeafBatch<B>& solved) {
        const B board = tree_.descend(board_, descent_, path);
        MctsNode& leaf = arena_[path.nodes.back()];
        if (leaf.state == MctsNode::State::waiting)
            return false;
        begin_playout(arena_, path);
        deepest_ = (std::max)(deepest_, static_cast<int>(path.nodes.size()) - 1);
        if (leaf.is_proven()) {
            finish_playout(arena_, path, points_for(Color::black, leaf.mover, leaf.value()));
            budget_.spend(1);
            return true;
        }
        const bool solves =
            !plan_.solvers.empty() && Rules<B>::empties(board) <= plan_.solved_empties;
        if (solves || arena_.has_priors())
            leaf.state = MctsNode::State::waiting;
        LeafBatch<B>& batch = solves ? solved : guided;
        if (batch.paths.size() == batch.boards.size())
            batch.paths.emplace_back();
        std::swap(batch.paths[batch.boards.size()], path);
        batch.boards.push_back(board);
        ++under_way_;
        return true;
    }

    /// Backs up the leaves that were rated, takes back the others, and empties the batch.
    void finish(LeafBatch<B>& batch, bool are_proofs) {
        for (std::size_t i = 0; i < batch.boards.size(); ++i) {
            MctsNode& leaf = arena_[batch.paths[i].nodes.back()];
            if (leaf.state == MctsNode::State::waiting)
                leaf.state = MctsNode::State::open;
            if (i >= batch.points.size()) {
                cancel_playout(arena_, batch.paths[i]);
                continue;
            }
            if (are_proofs)
                leaf.prove(Color::black, batch.points[i]);
            else if (arena_.has_priors() && leaf.child_count == 0 && !arena_.is_full())
                tree_.expand(leaf, batch.boards[i], batch.priors_of(i));
            finish_playout(arena_, batch.paths[i], batch.points[i]);
        }
        budget_.spend(batch.points.size());
        under_way_ -= batch.boards.size();
        batch.boards.clear();
        batch.points.clear();
    }

    void report_progress() {
        next_report_ = budget_.nodes() + (std::min)(budget_.nodes(), longest_silence);
        budget_.report([this] {
            const ThreadPool::Lock lock{pool_};
            return report_.result(arena_, deepest_);
        });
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
    ThreadPool pool_;
    /// Playouts that have begun and not finished.
    std::size_t under_way_ = 0;
    std::uint64_t next_report_ = first_report;
    int deepest_ = 1;
    /// If not, the search goes on in a full tree, with playouts from the leaves that it has.
    bool may_prune_ = true;
};

} // namespace reversi::inline v1::detail
