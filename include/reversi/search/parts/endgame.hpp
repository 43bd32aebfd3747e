#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "endgame_tree.hpp"
#include "midgame.hpp"
#include "root.hpp"

namespace reversi::inline v1::detail {

/// What solving keeps from call to call. It can run a stage of any kind.
template <class B, class E>
class Endgame {
    using Bits = typename Rules<B>::Bits;

public:
    /// `midgame_eighths` of the memory go to the midgame table.
    Endgame(E evaluator, Scoring scoring, std::size_t memory, int threads,
            std::size_t midgame_eighths)
        : midgame_(std::move(evaluator), scoring, memory / 8 * midgame_eighths, threads),
          table_(memory / 8 * (8 - midgame_eighths) -
                     thread_count(threads) * local_bytes(memory, threads),
                 thread_count(threads) > 1) {
        for (std::size_t i = 0; i < thread_count(threads); ++i)
            local_tables_.emplace_back(local_bytes(memory, threads));
    }

    [[nodiscard]] Midgame<B, E>& midgame() noexcept { return midgame_; }

    /// Call before the first stage of a search.
    void prepare(const B& board) {
        if (midgame_.size != Size{0, 0} && midgame_.size != Size{board.size()})
            table_.clear();
        midgame_.prepare(board);
        table_.grow_older();
    }

    void reset() noexcept {
        midgame_.reset();
        table_.clear();
        for (Memory<LocalEntry<Bits>>& local : local_tables_)
            local.clear();
    }

    std::optional<Finding> search(const B& board, const Stage& stage, int alpha, int beta,
                                  Budget& budget) {
        if (stage.kind == Stage::Kind::midgame)
            return midgame_.search(board, stage, alpha, beta, budget);
        const int confidence = stage.kind == Stage::Kind::selective ? stage.confidence : certain;
        const bool is_large = stage.depth >= (confidence == certain ? 16 : 19);
        return midgame_.team.run(budget, stage.depth, is_large, [&](Worker& worker, Line* line) {
            return dispatch<B>(active_isa(), [&](auto kernels) {
                EndgameTree<B, E, decltype(kernels)> tree{
                    midgame_.setting(playing_confidence), worker, table_,
                    local_tables_[worker.index()], confidence};
                return tree.search(tree.root(board), stage.depth, alpha, beta,
                                   alpha + 1 == beta ? nullptr : line);
            });
        });
    }

private:
    /// Half of a common second-level cache, unless memory is short.
    static std::size_t local_bytes(std::size_t memory, int threads) noexcept {
        return (std::min)(std::size_t{256} << 10, memory / 8 / thread_count(threads));
    }

    Midgame<B, E> midgame_;
    EndgameTable<Bits> table_;
    std::vector<Memory<LocalEntry<Bits>>> local_tables_;
};

/// How deep to search before solving: enough to order the root and guess the margin.
template <class E>
int depth_before_solving(int empties) noexcept {
    return CalibratedEvaluator<E> ? empties - 10 : (empties - 10) / 2;
}

/// The same where a limit may well come before the proof. A midgame search almost to the end
/// chooses better moves than the boldest selective search, and costs little beside the proof.
template <class E>
int depth_in_play(int empties) noexcept {
    return CalibratedEvaluator<E> ? empties - 4 : depth_before_solving<E>(empties);
}

/// The stage to follow `root.stage()` on the way to a proof of kind `goal`: midgame searches up to
/// `midgame_depth`, then selective searches of rising confidence, which fill the table with good
/// moves, and then the proof. A depth limit short of the end allows midgame searches only.
template <class E, class B>
std::optional<Stage> toward_proof(const Root<B>& root, Stage::Kind goal, int midgame_depth,
                                  int depth_limit) {
    const Stage& last = root.stage();
    const int empties = root.empties();
    if (last.is_proof(empties))
        return std::nullopt;
    // Once the winner is known, a midgame search has nothing more to tell. Very far from the end it
    // goes on all the same, since a search to the end would need too much stack.
    const int wanted = root.score().is_proven() && empties <= 40 ? 1 : (std::max)(midgame_depth, 1);
    const int deepest = depth_limit < empties ? depth_limit : wanted;
    if (last.depth < deepest)
        return Stage{.depth = last.depth + 1,
                     .confidence = CalibratedEvaluator<E> ? playing_confidence : 0};
    if (depth_limit < empties)
        return std::nullopt;

    // Each pass repays its cost only from some number of empties on. A proven result is never
    // traded for a guess, nor a search that came near the end for a bolder one.
    if (CalibratedEvaluator<E> && !root.score().is_proven()) {
        const int done = last.depth >= depth_in_play<E>(empties) ? last.confidence : 0;
        for (const auto& [confidence, least_empties] : {std::pair{70, 18}, {170, 23}, {250, 27}}) {
            if (confidence > done && empties >= least_empties)
                return Stage{Stage::Kind::selective, empties, confidence};
        }
    }
    return Stage{goal, empties, 0};
}

} // namespace reversi::inline v1::detail
