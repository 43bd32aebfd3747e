#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../eval/heuristic_evaluator.hpp"
#include "searcher.hpp"
#include "value.hpp"

namespace reversi::inline v1 {

/// The options for a `Negamax`.
struct NegamaxOptions {
    /// Who gets the empty squares of a finished game.
    Scoring scoring = Scoring::discs;
};

/// The plain searcher: it looks at every move, one ply deeper at a time, through the public board
/// interface alone. It is here to be read, and to test the fast searchers against.
/// Its default budget is 100,000 nodes.
template <BoardLike B, EvaluatorFor<B> E = HeuristicEvaluator>
class Negamax {
public:
    /// With the default options and evaluator.
    Negamax() : Negamax(NegamaxOptions{}) {}

    /// Keeps its own copy of the evaluator.
    explicit Negamax(const NegamaxOptions& options, E evaluator = {})
        : options_(options), evaluator_(std::move(evaluator)) {}

    /// Chooses a move, going deeper until a limit is reached.
    SearchResult search(const B& board, const Limits& limits = {}) {
        return analyze(board, limits, 1);
    }

    /// Rates the best `count` moves.
    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        detail::Budget budget{limits, 100'000};
        if (is_over(board))
            return budget.stamped(detail::final_result(board, options_.scoring),
                                  StopReason::finished);
        // The first ply is searched whatever the limits, so that there is a move to return.
        const Limits unlimited;
        detail::Budget first_ply{unlimited, detail::no_node_limit};
        SearchResult best = *rate_moves(board, 1, count, first_ply);
        budget.spend(first_ply.nodes());
        for (;;) {
            budget.report([&] { return best; });
            if (best.depth >= empty_count(board))
                return budget.stamped(best, StopReason::finished);
            if (best.depth >= budget.depth_limit())
                return budget.stamped(best, StopReason::depth);
            std::optional<SearchResult> deeper = rate_moves(board, best.depth + 1, count, budget);
            if (!deeper)
                return budget.stamped(best, budget.reason());
            best = std::move(*deeper);
        }
    }

    /// Who gets the empty squares, in the margins that it gives.
    [[nodiscard]] Scoring scoring() const noexcept { return options_.scoring; }

    /// It remembers nothing, so there is nothing to forget.
    void reset() noexcept {}

private:
    struct Line {
        detail::Hundredths value{};
        std::vector<Move> moves;
    };

    /// Every function below gives nothing if the budget runs out.
    std::optional<SearchResult> rate_moves(const B& board, int depth, int count,
                                           detail::Budget& budget) {
        std::vector<RatedMove> rated;
        const bool is_complete = depth >= empty_count(board);
        for (const Move move : detail::moves_or_pass(board)) {
            std::optional<Line> line = line_after(board, move, depth, budget);
            if (!line)
                return std::nullopt;
            rated.push_back({.move = move,
                             .score = detail::score_of(line->value, is_complete),
                             .line = std::move(line->moves)});
        }
        return detail::ranked_result(std::move(rated), count, depth);
    }

    /// A move is as good for one player as the best line that follows is bad for the other.
    std::optional<Line> line_after(const B& board, Move move, int depth, detail::Budget& budget) {
        if (budget.is_spent())
            return std::nullopt;
        const int cost = move.is_pass() ? 0 : 1;
        budget.spend(static_cast<std::uint64_t>(cost));
        std::optional<Line> line = best_line(after_unchecked(board, move), depth - cost, budget);
        if (line) {
            line->value = -line->value;
            line->moves.insert(line->moves.begin(), move);
        }
        return line;
    }

    std::optional<Line> best_line(const B& board, int depth, detail::Budget& budget) {
        if (is_over(board)) {
            const detail::Margin lead{margin(board, board.turn(), options_.scoring)};
            return Line{detail::finished_with(lead), {}};
        }
        if (depth == 0 && !must_pass(board))
            return Line{detail::Hundredths{detail::estimate_of(evaluator_(board))}, {}};
        Line best{-detail::infinite<detail::Hundredths>, {}};
        for (const Move move : detail::moves_or_pass(board)) {
            std::optional<Line> line = line_after(board, move, depth, budget);
            if (!line)
                return std::nullopt;
            if (line->value > best.value)
                best = std::move(*line);
        }
        return best;
    }

    NegamaxOptions options_;
    E evaluator_;
};

/// A `Negamax` with an evaluator whose type is hard to name, such as a lambda.
template <BoardLike B, EvaluatorFor<B> E>
[[nodiscard]] Negamax<B, E> make_negamax(E evaluator, const NegamaxOptions& options = {}) {
    return Negamax<B, E>{options, std::move(evaluator)};
}

} // namespace reversi::inline v1
