// What tells `Mcts` the worth of a leaf: playouts, a model or an evaluator.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "../../bulk/batch.hpp"
#include "../../bulk/playout.hpp"
#include "../../eval/evaluator.hpp"
#include "answer.hpp"
#include "tree.hpp"

namespace reversi::inline v1 {

/// Chooses the moves of a playout; a lambda will do. It is asked only when there is a legal move,
/// and must return one. With several threads they all call it at once, each with its own `Random`.
template <class P, class B>
concept PlayoutPolicyFor = requires(P& policy, const B& board, Random& random) {
    { policy(board, random) } -> std::convertible_to<Square>;
};

/// Rates many positions at once, as a neural network does; a lambda will do. In each of `boards`
/// the side to move has a legal move. Both outputs arrive filled with zeros.
/// - `priors[i * area + size.index(square)]` is how promising a move is on board `i`, from 0 up,
///   on any scale. Illegal squares are ignored, and the rest are scaled to add up to 1.
/// - `values[i]` is from -1 if the side to move on board `i` loses to 1 if it wins.
///
/// An answer that `validate_answer` refuses ends the program with that error's message, in every
/// build. With several threads, they all call the model at once.
template <class M, class B>
concept ModelFor = requires(M& model, std::span<const B> boards, std::span<float> priors,
                            std::span<float> values) {
    model(boards, priors, values);
};

/// Anything that can guide `Mcts`.
template <class G, class B>
concept GuideFor = ModelFor<G, B> || PlayoutPolicyFor<G, B> || EvaluatorFor<G, B>;

/// The default policy: all legal moves are equally likely. On a `BitBoard`, `Mcts` plays its games
/// side by side in vector registers.
struct RandomPolicy {
    /// Precondition: there is a legal move.
    template <BoardLike B>
    Square operator()(const B& board, Random& random) const {
        using Play = detail::Rules<B>;
        const auto moves = Play::moves(board);
        return Play::layout.square(Play::nth_move(moves, random.below(detail::count_bits(moves))));
    }
};

namespace detail {

/// Leaves on their way to a guide and back. The vectors are kept from one batch to the next.
template <class B>
struct LeafBatch {
    std::vector<B> boards;
    /// There may be more paths than boards.
    std::vector<MctsPath> paths;
    /// Black's points. If the search was interrupted, there are fewer than boards.
    std::vector<std::uint32_t> points;
    std::vector<float> priors;
    std::vector<float> values;

    [[nodiscard]] std::span<const float> priors_of(std::size_t leaf) const noexcept {
        const std::size_t area = priors.size() / boards.size();
        return {priors.data() + leaf * area, area};
    }
};

template <class B, class M>
void ask_model(M& model, LeafBatch<B>& batch) {
    const auto area = static_cast<std::size_t>(Size{batch.boards[0].size()}.area());
    batch.priors.assign(batch.boards.size() * area, 0);
    batch.values.assign(batch.boards.size(), 0);
    model(std::span<const B>{batch.boards}, std::span{batch.priors}, std::span{batch.values});
    for (std::size_t i = 0; i < batch.boards.size(); ++i) {
        validate_answer(batch.boards[i], batch.priors_of(i), batch.values[i]).value();
        const std::uint32_t points = points_of_value(batch.values[i]);
        batch.points.push_back(points_for(Color::black, batch.boards[i].turn(), points));
    }
}

template <class B, class P>
B play_by_policy(P& policy, B board, Random& random) {
    for (int passes = 0; passes < 2;) {
        passes = detail::can_move(board) ? 0 : passes + 1;
        if (passes == 0)
            board.play_unchecked(Square{policy(std::as_const(board), random)});
        else
            board.play_unchecked(Move::pass());
    }
    return board;
}

/// Fills in a batch's points, and its priors if the guide is a model.
template <class B, class G>
void rate_leaves(G& guide, LeafBatch<B>& batch, [[maybe_unused]] std::uint64_t seed,
                 [[maybe_unused]] const std::function<bool()>& is_interrupted) {
    if constexpr (ModelFor<G, B>) {
        ask_model(guide, batch);
    } else if constexpr (std::is_same_v<G, RandomPolicy> && IsBitBoard<B>) {
        Batch<B>::play_out(batch.boards, seed);
        for (const B& board : batch.boards)
            batch.points.push_back(final_points(board));
    } else {
        // These playouts can be slow, so the limits are checked between them.
        for (std::size_t i = 0; i < batch.boards.size() && (i == 0 || !is_interrupted()); ++i) {
            Random random = playout_random(seed, i);
            if constexpr (std::is_same_v<G, RandomPolicy>)
                batch.points.push_back(final_points(random_playout(batch.boards[i], random)));
            else
                batch.points.push_back(
                    final_points(play_by_policy(guide, batch.boards[i], random)));
        }
    }
}

} // namespace detail
} // namespace reversi::inline v1
