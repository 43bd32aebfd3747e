#pragma once

#include <cstddef>
#include <memory>

#include "../board/prepared_board.hpp"
#include "../eval/evaluator.hpp"
#include "../eval/patterns/weights.hpp"

namespace reversi::inline v1::detail {

/// How many shapes there is room for on a `PreparedBoard<N>`.
template <int N>
inline constexpr std::size_t prepared_slots = N == 8 ? 64 : Layout::most_placements;

/// The evaluator that searches use for weights of any variant. A variant may have no symmetry, and
/// so every slot has entries of its own.
template <int N>
struct PreparedPatterns {
    using B = PreparedBoard<N>;
    using Tables = Weights<N, prepared_slots<N>, 1>;
    using State = typename Tables::State;

    std::shared_ptr<const Tables> weights;

    Score operator()(const B& board) const { return (*this)(board, prepare(board)); }

    Score operator()(const B& board, const State& state) const {
        return Score::hundredths(rate(Portable{}, board, state, Rules<B>::moves(board)));
    }

    [[nodiscard]] State prepare(const B& board) const noexcept { return weights->prepare(board); }

    [[nodiscard]] REVERSI_INLINE State update(const State& state, const B& before,
                                              const B& after) const noexcept {
        return weights->update(state, before, after);
    }

    template <class Kernels>
    [[nodiscard]] REVERSI_INLINE int rate(Kernels /*kernels*/, const B& board, const State& state,
                                          const Bits<N * N>& moves) const {
        return weights->template rate<Kernels>(board, state, moves);
    }

    [[nodiscard]] int spread(int empties, int shallow, int deep) const noexcept {
        return weights->spread(empties, shallow, deep);
    }

    void unpack() const { weights->unpack(); }
};

template <int N>
inline constexpr bool is_tuned<PreparedPatterns<N>> = true;

} // namespace reversi::inline v1::detail
