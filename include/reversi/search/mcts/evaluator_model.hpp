#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>

#include "../../board/dispatch.hpp"
#include "../../eval/evaluator.hpp"
#include "math.hpp"

namespace reversi::inline v1 {

/// An evaluator as a model for `Mcts`, which makes one itself when it is given an evaluator. It
/// looks one move ahead: the better a move's score, the higher its prior, and the best score gives
/// the value. The numbers are the same on every platform.
template <BoardLike B, EvaluatorFor<B> E>
class EvaluatorModel {
public:
    /// With a default evaluator.
    EvaluatorModel() = default;
    /// Keeps its own copy of the evaluator.
    explicit EvaluatorModel(E evaluator) : evaluator_(std::move(evaluator)) {}

    /// As `ModelFor` describes. A board's best move gets the prior 1.
    void operator()(std::span<const B> boards, std::span<float> priors, std::span<float> values) {
        REVERSI_ASSERT(values.size() == boards.size());
        for (std::size_t i = 0; i < boards.size(); ++i) {
            const Size size = boards[i].size();
            const auto area = static_cast<std::size_t>(size.area());
            REVERSI_ASSERT(priors.size() == boards.size() * area);
            Children children;
            detail::run_tuned<B>([&](auto kernels) { rate_moves(kernels, boards[i], children); });
            for (std::size_t j = 0; j < children.count; ++j) {
                const int shortfall = children.best - children.scores[j];
                const int index = size.index(layout.square(children.bits[j]));
                priors[i * area + static_cast<std::size_t>(index)] = to_float(
                    (std::max)(halved(shortfall, prior_halving), detail::fixed_one / least_prior));
            }
            values[i] = value_of(children.best, children.empties);
        }
    }

private:
    static constexpr Size layout = detail::Rules<B>::layout;

    // To change one of these, play the two versions against each other with equal playouts.
    /// A prior halves for each step of this many hundredths of a disc below the best move.
    static constexpr int prior_halving = 200;
    /// No prior is less than the best over this, since one move ahead is a poor judge.
    static constexpr std::uint64_t least_prior = 64;
    /// The odds of winning double with each step of this size in the score. A lead means less
    /// while many squares are empty.
    static constexpr int odds_doubling(int empties) noexcept { return 300 + 5 * empties; }

    struct Children {
        // Only the first `count` are set.
        std::array<int, static_cast<std::size_t>(layout.area())> bits;
        std::array<int, static_cast<std::size_t>(layout.area())> scores;
        std::size_t count = 0;
        int best = -Score::max_hundredths;
        int empties = 0;
    };

    template <class Kernels>
    REVERSI_INLINE void rate_moves(Kernels /*kernels*/, const B& board, Children& children) {
        using Play = detail::Rules<B, Kernels>;
        using Rater = detail::Rater<B, E, Kernels>;
        const auto state = Rater::prepare(evaluator_, board);
        for (auto moves = Play::moves(board); detail::any(moves); ++children.count) {
            const int bit = detail::pop_lowest(moves);
            const B next = Play::play(board, bit);
            const auto replies = Play::moves(next);
            int score = 0;
            if (detail::any(replies))
                score = -Rater::rate(evaluator_, next,
                                     Rater::update(evaluator_, state, board, next), replies);
            else
                score = rate_again(Play::pass(next));
            children.bits[children.count] = bit;
            children.scores[children.count] = score;
            children.best = (std::max)(children.best, score);
        }
        children.empties = Play::empties(board);
    }

    /// For a mover whose opponent has had to pass, and who may have no move either.
    REVERSI_NOINLINE int rate_again(const B& board) {
        if (detail::any(detail::Rules<B>::moves(board)))
            return detail::estimate_of(evaluator_(board));
        const int lead = margin(board, board.turn());
        return lead > 0 ? Score::max_hundredths : lead < 0 ? -Score::max_hundredths : 0;
    }

    /// 1 in fixed point, halved once for each `step` in `amount`.
    static constexpr std::uint64_t halved(int amount, int step) noexcept {
        return detail::fixed_decay(static_cast<std::uint64_t>(amount) * detail::fixed_one /
                                   static_cast<std::uint64_t>(step));
    }

    /// Exact, for numbers up to 1.
    static constexpr float to_float(std::uint64_t fixed) noexcept {
        return static_cast<float>(fixed) / detail::fixed_one;
    }

    static constexpr float value_of(int score, int empties) noexcept {
        constexpr std::uint64_t one = detail::fixed_one;
        const std::uint64_t odds = halved(score < 0 ? -score : score, odds_doubling(empties));
        const float value = to_float((one - odds) * one / (one + odds));
        return score < 0 ? -value : value;
    }

    E evaluator_{};
};

} // namespace reversi::inline v1
