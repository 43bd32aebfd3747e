#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "../game/variant_fit.hpp"
#include "evaluator.hpp"
#include "patterns/weights.hpp"
#include "patterns/weights_file.hpp"

namespace reversi::inline v1 {

/// The trained evaluator for `BitBoard<N>`: a sum of weights, one for the contents of each edge,
/// corner, block and diagonal, and for the number of moves. Copies share the weights.
/// `trained_evaluator` gives the built-in ones.
template <int N>
class PatternEvaluator {
    static_assert(N == 4 || N == 6 || N == 8 || N == 10, "patterns are for 4x4 to 10x10");

    using B = BitBoard<N>;
    using Bits = detail::Bits<N * N>;
    using Weights = detail::Weights<N>;

public:
    /// For `IncrementalEvaluatorFor`. Its contents are not part of the interface.
    using State = typename Weights::State;

    /// Reads the bytes of a weights file, as the trainer writes it. Fails if it is damaged, of an
    /// unknown version, or for another variant. Its tables come from `resource`, if that is given.
    static Expected<PatternEvaluator> load(std::string_view file,
                                           MemoryResource* resource = nullptr) {
        auto stored = detail::decode_weights(std::string{file});
        if (!stored)
            return stored.error();
        const detail::WeightsHead& head = stored->head;
        if (const auto fit =
                detail::require_variant("the weights are for", head.layout.variant, {B::size()});
            !fit)
            return fit.error();
        if (!Weights::can_hold(head.layout) || !head.factors.empty())
            return Error{ErrorCode::unsupported, "these weights need a LearnedEvaluator"};
        return PatternEvaluator{std::move(*stored), resource};
    }

    /// @private For the library's own use.
    PatternEvaluator(detail::StoredWeights stored, MemoryResource* resource)
        : weights_(std::make_shared<const Weights>(std::move(stored), resource)) {}

    /// An estimate of the final margin for the side to move, in any position.
    Score operator()(const B& board) const { return (*this)(board, prepare(board)); }

    /// The same, but quicker. Precondition: `state` is that of `board`.
    Score operator()(const B& board, const State& state) const {
        if (const Bits moves = detail::Rules<B>::moves(board); detail::any(moves))
            return Score::hundredths(rate(detail::Portable{}, board, state, moves));
        // The weights know only positions with a move.
        if (is_over(board))
            return Score::discs(margin(board, board.turn()));
        return -(*this)(after_unchecked(board, Move::pass()));
    }

    /// A position's state, worked out from nothing.
    [[nodiscard]] State prepare(const B& board) const noexcept { return weights_->prepare(board); }

    /// The state of `after`. Precondition: `state` is that of `before`, one ply earlier.
    [[nodiscard]] REVERSI_INLINE State update(const State& state, const B& before,
                                              const B& after) const noexcept {
        return weights_->update(state, before, after);
    }

    /// Unpacks the weights for the whole game now. Otherwise each phase's are unpacked when they
    /// are first needed, in about a millisecond.
    void unpack() const { weights_->unpack(); }

    /// For `CalibratedEvaluator`.
    [[nodiscard]] int spread(int empties, int shallow, int deep) const noexcept {
        return weights_->spread(empties, shallow, deep);
    }

private:
    template <class, class, class>
    friend struct detail::Rater;

    template <class Kernels>
    [[nodiscard]] REVERSI_INLINE int rate(Kernels /*kernels*/, const B& board, const State& state,
                                          const Bits& moves) const {
        return weights_->template rate<Kernels>(board, state, moves);
    }

    std::shared_ptr<const Weights> weights_;
};

template <int N>
inline constexpr bool detail::is_tuned<PatternEvaluator<N>> = true;

} // namespace reversi::inline v1
