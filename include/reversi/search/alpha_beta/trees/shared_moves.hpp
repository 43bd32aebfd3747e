#pragma once

#include "search_tree.hpp"

namespace reversi::inline v1::detail {

/// The `Split` of a tree: the listed moves of one position.
template <SearchTree Tree>
class SharedMoves final : public Split {
    using Node = typename Tree::Node;
    using List = typename Tree::List;
    using Value = typename Tree::Value;

public:
    /// Searches the moves with all threads that come to help, and empties the list.
    REVERSI_COLD static Progress<Value> search(Tree& tree, const Node& node, List& list, int depth,
                                               Progress<Value> progress, Line* line) {
        SharedMoves split{tree, node, list, progress, line};
        split.turn = node.board.turn();
        split.depth = depth;
        split.advance();
        tree.worker().share(split);
        if (split.next_.cost == List::futile)
            split.progress_.give_up(split.next_.move);
        list.clear();
        return split.progress_;
    }

private:
    SharedMoves(Tree& tree, const Node& node, List& list, Progress<Value> progress,
                Line* line) noexcept
        : tree_(tree), node_(node), list_(list), progress_(progress), line_(line) {}

    /// Makes the next move ready to be taken.
    void advance() noexcept {
        is_open = !list_.empty();
        next_ = is_open ? list_.pop() : next_;
        is_open = is_open && next_.cost != List::futile;
    }

    REVERSI_COLD void search_next(Worker& worker, SpinLock& lock) override {
        // A helper's line for this ply is at the same place among its own.
        Worker& owner = tree_.worker();
        Line* const line = line_ == nullptr ? nullptr : worker.line() + (line_ - owner.line());
        Tree helpers = tree_.for_helper(worker);
        search_next_in(&worker == &owner ? tree_ : helpers, line, lock);
    }

    REVERSI_COLD void search_next_in(Tree& tree, Line* line, SpinLock& lock) {
        const int move = next_.move;
        const int gap = progress_.gap_of(next_.cost);
        const Value beta = progress_.beta;
        Value alpha = progress_.alpha;
        advance();
        lock.unlock();

        const Node child = tree.child(node_, move, list_);
        Value value = scout(tree, node_, child, depth, gap, alpha);
        Line found;
        if (value > alpha && value < beta && !tree.worker().is_unwinding()) {
            // Another move may have raised alpha by now.
            lock.lock();
            alpha = progress_.alpha;
            lock.unlock();
            value = -tree.search(child, depth - 1, -beta, -alpha, next_line(line));
            if (line != nullptr)
                join_line(found, Tree::layout.square(move), line[1]);
        }
        if (tree.worker().is_unwinding())
            return;

        lock.lock();
        if (progress_.take(move, value) && line != nullptr)
            line_->swap(found);
        if (progress_.is_cut()) {
            is_cut.store(true);
            is_open = false;
        }
        lock.unlock();
    }

    Tree& tree_;
    const Node& node_;
    List& list_;
    Progress<Value> progress_;
    Line* line_;
    typename List::Item next_{};
};

} // namespace reversi::inline v1::detail
