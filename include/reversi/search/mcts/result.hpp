// Reading a result off an `Mcts` tree.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "../../core/random.hpp"
#include "../searcher.hpp"
#include "arena.hpp"

namespace reversi::inline v1::detail {

inline Score score_of_node(const MctsNode& node) noexcept {
    if (!node.is_proven())
        return Score::win_rate(static_cast<double>(node.mean) / win_points);
    if (node.state == MctsNode::State::draw)
        return Score::draw();
    return node.state == MctsNode::State::win ? Score::win() : Score::loss();
}

inline bool is_more_trusted(const MctsNode& a, const MctsNode& b) noexcept {
    if (a.visits != b.visits)
        return a.visits > b.visits;
    return a.mean != b.mean ? a.mean > b.mean : a.prior > b.prior;
}

/// The child to expect: the most visited of the unproven, unless a proven one is better.
inline const MctsNode* expected_child(const MctsArena& arena, const MctsNode& node) noexcept {
    const MctsNode* open = nullptr;
    const MctsNode* proven = nullptr;
    for (const MctsNode& child : arena.children(node)) {
        if (!child.is_proven())
            open = open == nullptr || is_more_trusted(child, *open) ? &child : open;
        else if (proven == nullptr || child.state > proven->state)
            proven = &child;
    }
    if (open != nullptr && (proven == nullptr || score_of_node(*open) > score_of_node(*proven)))
        return open->visits == 0 ? nullptr : open;
    return proven;
}

/// What to say about the root's moves.
template <class B>
struct RootReport {
    /// How the nodes' bit numbers map to squares.
    static constexpr Size layout = BoardTraits<B>::layout;

    std::size_t depth_limit = 1;
    /// The root's priors before any noise.
    std::vector<std::uint16_t> priors = {};
    /// Moves that have had a fair share of the playouts rank by score alone.
    bool ranks_by_score = false;

    [[nodiscard]] std::vector<Move> line_from(const MctsArena& arena, const MctsNode& first) const {
        std::vector<Move> line{layout.square(first.square)};
        const MctsNode* node = &first;
        for (std::size_t depth = 1; depth < depth_limit; ++depth) {
            const MctsNode* const next = expected_child(arena, *node);
            if (next == nullptr)
                break;
            if (next->mover == node->mover)
                line.push_back(Move::pass());
            line.emplace_back(layout.square(next->square));
            node = next;
        }
        return line;
    }

    /// Every move, best first.
    [[nodiscard]] SearchResult result(const MctsArena& arena, int depth) const {
        const std::span<MctsNode> children = arena.children(arena[arena.root()]);
        std::vector<std::size_t> order(children.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
            return is_more_trusted(children[a], children[b]) ||
                   (a < b && !is_more_trusted(children[b], children[a]));
        });

        std::vector<RatedMove> moves;
        const std::uint64_t fair_share = arena[arena.root()].visits / 4 / children.size();
        Score ceiling = Score::win_rate(1);
        for (const std::size_t i : order) {
            const MctsNode& child = children[i];
            Score score = score_of_node(child);
            // A few lucky playouts must not lift a move above one that has stood up to many.
            if (!child.is_proven()) {
                if (!ranks_by_score || child.visits <= fair_share)
                    score = (std::min)(score, ceiling);
                ceiling = (std::min)(score, ceiling);
            }
            const int lead = static_cast<int>(child.value()) - static_cast<int>(draw_points);
            moves.push_back({.move = layout.square(child.square),
                             .score = score,
                             .line = line_from(arena, child),
                             .visits = child.visits,
                             .prior = static_cast<float>(priors[i]) / whole_prior,
                             .mean_value = static_cast<float>(lead) / draw_points});
            const std::vector<Move>& line = moves.back().line;
            const auto passes = std::count(line.begin(), line.end(), Move::pass());
            depth = (std::max)(depth, static_cast<int>(line.size()) - static_cast<int>(passes));
        }
        return ranked_result(std::move(moves), all_moves, depth);
    }
};

/// Draws one of several moves in proportion to visits^(1 / temperature), as they are offered.
class VisitDraw {
public:
    /// Precondition: both are positive. `temperature` is in fixed point.
    VisitDraw(std::uint64_t most_visits, std::uint64_t temperature) noexcept
        : most_visits_(most_visits), temperature_(temperature) {}

    /// Whether a move takes the place of the choice so far, as it does with its share of the weight
    /// so far.
    bool prefers(std::uint64_t visits, Random& random) noexcept {
        if (visits == 0)
            return false;
        const std::uint64_t shortfall =
            fixed_log2(most_visits_) - fixed_log2((std::min)(visits, most_visits_));
        const std::uint64_t weight = fixed_decay(shortfall * fixed_one / temperature_);
        sum_ += weight;
        return sum_ != 0 &&
               static_cast<std::uint64_t>(random.below(static_cast<int>(sum_))) < weight;
    }

private:
    std::uint64_t most_visits_;
    std::uint64_t temperature_;
    std::uint64_t sum_ = 0;
};

/// Makes the result's move one drawn by its visits. A proof at the top is never given up, and a
/// proven loss is never drawn.
inline void draw_move(SearchResult& result, std::uint64_t temperature, Random& random) {
    const std::uint64_t most_visits = result.moves[0].visits;
    if (temperature == 0 || result.score.is_proven() || most_visits == 0)
        return;
    VisitDraw draw{most_visits, temperature};
    for (const RatedMove& rated : result.moves) {
        if (!rated.score.is_loss() && draw.prefers(rated.visits, random)) {
            result.move = rated.move;
            result.score = rated.score;
            result.line = rated.line;
        }
    }
}

/// Turns the result for the position after a forced pass into that for the position before.
inline SearchResult before_pass(SearchResult result) {
    RatedMove pass{.score = -result.score,
                   .line = std::move(result.line),
                   .prior = 1,
                   .mean_value = -result.moves[0].mean_value};
    pass.line.insert(pass.line.begin(), Move::pass());
    for (const RatedMove& reply : result.moves)
        pass.visits += reply.visits;
    result.move = pass.move;
    result.score = pass.score;
    result.line = pass.line;
    result.moves.assign(1, pass);
    return result;
}

} // namespace reversi::inline v1::detail
