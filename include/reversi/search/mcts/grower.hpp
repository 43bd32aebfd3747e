#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <utility>

#include "../any_searcher.hpp"
#include "branch.hpp"
#include "guide.hpp"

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
    std::uint64_t temperature = 0;
    Scoring scoring = Scoring::discs;
    /// How many moves are to be rated.
    int count = 1;
};

/// One thread's work in the branches that it has borrowed. It chooses a batch of leaves, has them
/// rated, and backs them up as far as the top of their branch. None of that needs a lock.
template <class B>
class MctsGrower {
public:
    /// `descent` is from the root. The `stop` of `limits` interrupts the work, and so does a full
    /// arena if `stops_when_full`.
    MctsGrower(MctsTree<B>& tree, const MctsPlan<B>& plan, const Descent& descent,
               const Limits& limits, std::size_t thread, bool stops_when_full)
        : tree_(tree), arena_(tree.arena()), plan_(plan), descent_(descent), limits_(limits),
          thread_(thread), stops_when_full_(stops_when_full) {}

    /// Makes one batch of playouts, and more for as long as the branches can fill one.
    void grow(std::span<MctsBranch<B>> branches, std::uint64_t seed) {
        std::uint64_t left = 0;
        do {
            choose_leaves(branches);
            rate(seed);
            finish(guided_, false);
            finish(solved_, true);
            seed = split_mix(seed + split_mix_step);
            left = 0;
            for (const MctsBranch<B>& branch : branches)
                left += may_grow(branch) ? branch.playouts_left() : 0;
        } while (left >= plan_.batch_size && !limits_.stop());
    }

    /// The depth of the deepest leaf so far.
    [[nodiscard]] int deepest() const noexcept { return static_cast<int>(deepest_); }

private:
    [[nodiscard]] bool may_grow(const MctsBranch<B>& branch) const noexcept {
        return branch.playouts_left() != 0 &&
               !is_settled(arena_, branch.top, branch.stem.depth() == 0 ? plan_.count : 1) &&
               !(stops_when_full_ && arena_.is_full());
    }

    void choose_leaves(std::span<MctsBranch<B>> branches) {
        std::size_t room = plan_.batch_size;
        for (MctsBranch<B>& branch : branches) {
            while (room != 0 && may_grow(branch) && begin_leaf(branch))
                --room;
        }
    }

    /// Chooses a leaf and adds it to a batch. False if the search wants one that is already there.
    bool begin_leaf(MctsBranch<B>& branch) {
        const std::size_t above = branch.stem.depth();
        const Descent descent{descent_.exploration, descent_.depth_limit - above,
                              descent_.rates_every_move && above == 0};
        const B board = tree_.find_leaf(branch.top, branch.board, descent, path_);
        MctsNode& leaf = path_.last();
        if (leaf.state == MctsNode::State::waiting)
            return false;
        begin_playouts(arena_, path_);
        deepest_ = (std::max)(deepest_, above + path_.depth());
        if (leaf.is_proven()) {
            finish_playouts(arena_, path_, leaf.mover, leaf.value());
            return true;
        }
        const bool solves =
            !plan_.solvers.empty() && Rules<B>::empties(board) <= plan_.solved_empties;
        if (solves || arena_.has_priors())
            leaf.state = MctsNode::State::waiting;
        LeafBatch<B>& batch = solves ? solved_ : guided_;
        if (batch.paths.size() == batch.boards.size())
            batch.paths.emplace_back();
        std::swap(batch.paths[batch.boards.size()], path_);
        batch.boards.push_back(board);
        return true;
    }

    void rate(std::uint64_t seed) {
        if (!guided_.boards.empty())
            plan_.rate(guided_, seed, limits_.stop);
        for (const B& board : solved_.boards) {
            const Score score = plan_.solvers[thread_].search(board, limits_).score;
            if (!score.is_proven())
                break;
            const auto points = score.is_win() ? win_points : score.is_loss() ? 0 : draw_points;
            solved_.points.push_back(points_for(Color::black, board.turn(), points));
        }
    }

    /// Backs up the leaves that were rated, takes back the others, and empties the batch.
    void finish(LeafBatch<B>& batch, bool are_proofs) {
        for (std::size_t i = 0; i < batch.boards.size(); ++i) {
            MctsNode& leaf = batch.paths[i].last();
            if (leaf.state == MctsNode::State::waiting)
                leaf.state = MctsNode::State::open;
            if (i >= batch.points.size()) {
                cancel_playouts(arena_, batch.paths[i]);
                continue;
            }
            if (are_proofs)
                leaf.prove(Color::black, batch.points[i]);
            else if (arena_.has_priors() && leaf.child_count == 0)
                tree_.expand(leaf, batch.boards[i], batch.priors_of(i));
            finish_playouts(arena_, batch.paths[i], Color::black, batch.points[i]);
        }
        batch.boards.clear();
        batch.points.clear();
    }

    MctsTree<B>& tree_;
    const MctsArena& arena_;
    const MctsPlan<B>& plan_;
    Descent descent_;
    const Limits& limits_;
    std::size_t thread_;
    bool stops_when_full_;
    LeafBatch<B> guided_;
    LeafBatch<B> solved_;
    MctsPath path_;
    std::size_t deepest_ = 0;
};

} // namespace reversi::inline v1::detail
