#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "depth_limited_trees.hpp"
#include "endgame_tree.hpp"

namespace reversi::inline v1::detail {

/// The `Trees` for stages of every kind.
template <class B, class E>
class SolvingTrees : public DepthLimitedTrees<B, E>, LeafSolver<B> {
    using Base = DepthLimitedTrees<B, E>;
    using Bits = typename Rules<B>::Bits;
    using Table = EndgameTable<Bits>;

public:
    /// `midgame_eighths` of the memory go to the midgame table.
    REVERSI_COLD SolvingTrees(E evaluator, Scoring scoring, std::size_t memory, int threads,
                              std::size_t midgame_eighths, MemoryResource* resource)
        : Base(std::move(evaluator), scoring, memory / 8 * midgame_eighths, resource),
          table_(memory / 8 * (8 - midgame_eighths) -
                     thread_count(threads) * local_bytes(memory, threads),
                 thread_count(threads) > 1, resource) {
        while (local_tables_.size() < thread_count(threads))
            local_tables_.emplace_back(local_bytes(memory, threads), resource);
    }

    int search(const Query& query, Worker& worker) override {
        const Stage& stage = query.stage;
        if (stage.kind == Stage::Kind::midgame)
            return stage.depth >= empty_count(*this->root_)
                       ? Base::search(query, worker)
                       : as_int(search_within_proof(query, worker));
        const int confidence = stage.kind == Stage::Kind::selective ? stage.confidence : certain;
        return dispatch<B>([&]<class Kernels>(Kernels) {
            return this->ask(endgame_tree<Kernels>(confidence, worker), query);
        });
    }

    [[nodiscard]] bool cannot_win(Move move) const override {
        return proven(move).upper <= Margin{0};
    }

    REVERSI_COLD void remember(const RatedMove& proof) override {
        B board = *this->root_;
        Margin value{*proof.score.exact_margin()};
        for (const Move move : proof.line) {
            if (!move.is_pass())
                table_.store(Table::key_of(board), empty_count(board), certain,
                             {value, value, Rules<B>::layout.index(move.square())});
            board = Base::played(board, move);
            value = -value;
        }
    }

    REVERSI_COLD std::optional<RatedMove> recall() override {
        // The line counts only if every position on it is there, with the same exact margin.
        const Color mover = this->root_->turn();
        std::optional<Margin> value;
        Line line;
        B board = *this->root_;
        for (; !is_over(board); board = Base::played(board, line.back())) {
            line.push_back(Move::pass());
            if (must_pass(board))
                continue;
            const TableEntry<Margin> entry = proven(board);
            const Margin seen = board.turn() == mover ? entry.lower : -entry.lower;
            line.back() = Rules<B>::layout.square(entry.move);
            if (entry.lower != entry.upper || value.value_or(seen) != seen ||
                !is_legal(board, line.back()))
                return std::nullopt;
            value = seen;
        }
        if (value != Margin{margin(board, mover, this->scoring_)})
            return std::nullopt;
        return RatedMove{line[0], Score::exact(as_int(*value)), line};
    }

    void forget() noexcept override {
        Base::forget();
        table_.forget();
        has_solved_.store(false);
        for (LocalTable<Bits>& local : local_tables_)
            local.forget();
    }

private:
    /// Half of a common second-level cache, unless memory is short.
    static std::size_t local_bytes(std::size_t memory, int threads) noexcept {
        return (std::min)(std::size_t{256} << 10, memory / 8 / thread_count(threads));
    }

    template <class Kernels>
    EndgameTree<B, E, Kernels> endgame_tree(int confidence, Worker& worker) noexcept {
        if (!has_solved_.load())
            has_solved_.store(true);
        return {this->evaluator_, this->midgame_table_, table_, local_tables_,
                this->scoring_,   confidence,           worker};
    }

    Hundredths solve(const B& board, Hundredths alpha, Hundredths beta, Worker& worker) override {
        return in_hundredths(dispatch<B>([&]<class Kernels>(Kernels) {
            auto tree = endgame_tree<Kernels>(certain, worker);
            return tree.search(tree.root(board), empty_count(board), rounded_down(alpha),
                               -rounded_down(-beta), nullptr);
        }));
    }

    void grow_older() noexcept override {
        Base::grow_older();
        table_.grow_older();
    }

    [[nodiscard]] REVERSI_NOINLINE TableEntry<Margin> proven(const B& board) const {
        // A look into a large table misses the cache, and that is much of a small search's time.
        return has_solved_.load() ? table_.find(Table::key_of(board), certain).entry
                                  : TableEntry<Margin>{};
    }

    /// What earlier searches have proven of a move's margin, at the root or after the move.
    [[nodiscard]] REVERSI_NOINLINE TableEntry<Margin> proven(Move move) const {
        const TableEntry<Margin> root = proven(*this->root_);
        const B after = Base::played(*this->root_, move);
        const bool moves_again = must_pass(after);
        const TableEntry<Margin> next = proven(moves_again ? Rules<B>::pass(after) : after);
        const bool is_best = root.move != no_move && move == Rules<B>::layout.square(root.move);
        return {(std::max)(moves_again ? next.lower : -next.upper,
                           is_best ? root.lower : -infinite<Margin>),
                (std::min)(moves_again ? next.upper : -next.lower, root.upper)};
    }

    /// A midgame search of a move, held to that. A move that at best reaches some margin ranks
    /// below one that is known to.
    Hundredths search_within_proof(Query query, Worker& worker) {
        const auto [least, most, reply] = proven(query.move);
        const bool is_lost = most < Margin{0};
        if (least > Margin{0} || least == most ||
            (is_lost && finished_with(most) <= Hundredths{query.alpha})) {
            worker.line()->clear();
            return finished_with(least > Margin{0} ? least : most);
        }
        // Losses rank by their estimates, which lie outside any window of proofs.
        if (is_lost)
            query = {query.move, query.stage, -infinite<int>, infinite<int>};
        LeafSolver<B>* const solver = this;
        const Hundredths value{
            this->search_midgame(query, worker, query.stage.solves_leaves ? solver : nullptr)};
        if (is_lost) {
            const Margin likely = value < -won ? Margin{as_int(value + won)} : rounded_down(value);
            return finished_with(std::clamp(likely, least, most - Margin{1}));
        }
        return most == Margin{0}    ? (std::min)(value, Hundredths{-1})
               : least == Margin{0} ? (std::max)(value, Hundredths{1})
                                    : value;
    }

    Table table_;
    std::atomic<bool> has_solved_{false};
    std::vector<LocalTable<Bits>> local_tables_;
};

template <class B, class E>
TreesFor<B> make_solving_trees(E evaluator, Scoring scoring, std::size_t memory, int threads,
                               std::size_t midgame_eighths, MemoryResource* resource) {
    return make_trees<SolvingTrees, B>(std::move(evaluator), scoring, memory, threads,
                                       midgame_eighths, resource);
}

} // namespace reversi::inline v1::detail
