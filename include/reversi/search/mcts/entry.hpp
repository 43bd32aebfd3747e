// The way into a search of an `Mcts` tree, from any position and with any limits.
#pragma once

#include <cstdint>
#include <functional>
#include <utility>

#include "run.hpp"

namespace reversi::inline v1::detail {

inline constexpr std::int64_t default_playouts = 10'000;

template <class B>
SearchResult search_tree(MctsTree<B>& tree, const B& board, MctsPlan<B> plan, const Limits& limits,
                         Random& random) {
    // A tree of limited depth can take any number of playouts, so depth alone is not a budget.
    const bool has_budget = limits.nodes || limits.time;
    Limits bounded{limits.depth, has_budget ? limits.nodes : default_playouts, limits.time};
    const bool passes = !can_move(board);
    if (limits.stop)
        bounded.stop = std::ref(limits.stop);
    if (limits.progress) {
        bounded.progress = [&](const SearchResult& result) {
            limits.progress(passes ? before_pass(result) : result);
        };
    }
    Budget budget{bounded, no_node_limit};
    if (is_over(board))
        return budget.stamped(final_result(board, plan.scoring), StopReason::finished);

    const B root = passes ? after_unchecked(board, Move::pass()) : board;
    plan.count = passes ? 1 : plan.count;
    MctsRun<B> run{tree, root, plan, bounded, budget, random};
    SearchResult result = run.run();

    budget.report([&] { return result; });
    StopReason reason = run.is_settled() ? StopReason::finished : budget.reason();
    if (reason == StopReason::nodes && !has_budget && limits.depth)
        reason = StopReason::depth;
    if (passes)
        result = before_pass(std::move(result));
    else
        draw_move(result, plan.temperature, random);
    return budget.stamped(std::move(result), reason);
}

} // namespace reversi::inline v1::detail
