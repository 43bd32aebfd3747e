// What a searcher must give, and all that follows from it.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <limits>
#include <utility>
#include <vector>

#include "../board/scoring.hpp"
#include "../bulk/perft.hpp"
#include "budget.hpp"

namespace reversi::inline v1 {

/// Anything that chooses a move.
template <class S, class B>
concept SearcherFor = requires(S& searcher, const B& board, const Limits& limits) {
    { searcher.search(board, limits) } -> std::convertible_to<SearchResult>;
};

/// For `analyze`: rate every legal move. A count below 1 means 1.
inline constexpr int all_moves = (std::numeric_limits<int>::max)();

namespace detail {

template <class S>
Scoring scoring_of_searcher([[maybe_unused]] const S& searcher) {
    if constexpr (requires { Scoring{searcher.scoring()}; })
        return searcher.scoring();
    else
        return Scoring::discs;
}

/// The result for a game that is over.
template <BoardLike B>
SearchResult final_result(const B& board, Scoring scoring) {
    return {.score = Score::exact(margin(board, board.turn(), scoring))};
}

/// The result that keeps the best `count` of `moves`, of which there is at least one.
REVERSI_COLD inline SearchResult ranked_result(std::vector<RatedMove> moves, int count, int depth) {
    const auto is_better = [](Score a, Score b) {
        return a == b ? a.expected_hundredths() > b.expected_hundredths() : a > b;
    };
    // The moves are few and nearly in order, and `std::stable_sort` is 12 KB of code.
    for (std::size_t next = 1; next < moves.size(); ++next) {
        for (std::size_t i = next; i > 0 && is_better(moves[i].score, moves[i - 1].score); --i)
            std::swap(moves[i], moves[i - 1]);
    }
    while (moves.size() > static_cast<std::size_t>((std::max)(count, 1)))
        moves.pop_back();
    SearchResult result{
        .move = moves[0].move, .score = moves[0].score, .line = moves[0].line, .depth = depth};
    result.moves = std::move(moves);
    return result;
}

/// Rates moves with nothing but `search`, sharing what is left of the limits among those to come.
template <class S, class B>
SearchResult analyze_by_search(S& searcher, const B& board, const Limits& limits, int count) {
    if (is_over(board))
        return searcher.search(board, limits);
    Budget budget{limits, no_node_limit};
    const std::vector<Move> moves = moves_or_pass(board);
    std::vector<RatedMove> rated;
    int depth = 0;
    StopReason reason = StopReason::finished;
    for (const Move move : moves) {
        const int cost = move.is_pass() ? 0 : 1;
        const auto left = static_cast<std::int64_t>(moves.size() - rated.size());
        Limits share{.stop = limits.stop};
        if (limits.depth)
            share.depth = budget.depth_limit() - cost;
        if (limits.nodes)
            share.nodes = static_cast<std::int64_t>(budget.nodes_left()) / left;
        if (limits.time)
            share.time = ((std::max)(*limits.time, {}) - budget.elapsed()) / left;
        SearchResult reply = searcher.search(after_unchecked(board, move), share);
        budget.spend(reply.nodes);
        depth = (std::max)(depth, reply.depth + cost);
        if (reply.reason != StopReason::finished)
            reason = reply.reason;
        reply.line.insert(reply.line.begin(), move);
        rated.push_back({.move = move, .score = -reply.score, .line = std::move(reply.line)});
        budget.report([&] { return ranked_result(rated, count, depth); });
    }
    return budget.stamped(ranked_result(std::move(rated), count, depth), reason);
}

} // namespace detail

/// Rates the best `count` moves with any searcher: by its own `analyze` if it has one, and
/// otherwise by a search after each move.
template <BoardLike B, SearcherFor<B> S>
SearchResult analyze(S& searcher, const B& board, const Limits& limits = {},
                     int count = all_moves) {
    if constexpr (requires { searcher.analyze(board, limits, count); })
        return searcher.analyze(board, limits, count);
    else
        return detail::analyze_by_search(searcher, board, limits, count);
}

} // namespace reversi::inline v1
