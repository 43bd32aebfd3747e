#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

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
    using Lookup = typename detail::Weights<N>::Lookup;

public:
    /// For `IncrementalEvaluatorFor`. Its contents are not part of the interface.
    using State = detail::PatternNumbers<N>;

    /// Reads the bytes of a weights file, as the trainer writes it. Fails if it is damaged, of an
    /// unknown version, or for another size.
    static Expected<PatternEvaluator> load(std::string_view file) {
        auto stored = detail::decode_weights(std::string{file}, N);
        if (!stored)
            return stored.error();
        return PatternEvaluator{std::move(*stored)};
    }

    /// For the library's own use.
    explicit PatternEvaluator(detail::StoredWeights stored)
        : weights_(std::make_shared<const detail::Weights<N>>(std::move(stored))) {}

    /// An estimate of the final margin for the side to move, in any position.
    Score operator()(const B& board) const { return (*this)(board, prepare(board)); }

    Score operator()(const B& board, const State& state) const {
        if (const Bits moves = detail::Rules<B>::moves(board); detail::any(moves))
            return Score::hundredths(rate(detail::Portable{}, board, state, moves));
        // The weights know only positions with a move.
        if (is_over(board))
            return Score::discs(margin(board, board.turn()));
        return -(*this)(after_unchecked(board, Move::pass()));
    }

    [[nodiscard]] State prepare(const B& board) const noexcept {
        return weights_->place_values.numbers_of(detail::Raw::mine(board),
                                                 detail::Raw::theirs(board));
    }

    [[nodiscard]] REVERSI_INLINE State update(const State& state, const B& before,
                                              const B& after) const noexcept {
        using detail::Raw;
        const Bits flipped = Raw::theirs(before) ^ Raw::mine(after);
        const Bits placed = Raw::theirs(after) ^ Raw::mine(before) ^ flipped;
        return weights_->place_values.numbers_after(state, placed, flipped);
    }

    /// Unpacks the weights for the whole game now. Otherwise each phase's are unpacked when they
    /// are first needed, in about a millisecond.
    void unpack() const {
        for (int empties = 0; empties <= N * N; ++empties)
            static_cast<void>(weights_->lookup(empties));
    }

    /// For `CalibratedEvaluator`.
    [[nodiscard]] int spread(int empties, int shallow, int deep) const noexcept {
        return weights_->spreads[deep >= empties](empties, shallow, deep);
    }

private:
    template <class, class, class>
    friend struct detail::Rater;

    template <class Kernels>
    [[nodiscard]] REVERSI_INLINE int rate(Kernels /*kernels*/, const B& board, const State& state,
                                          const Bits& moves) const {
        using detail::Layout;
        using Play = detail::Rules<B>;
        const Lookup& lookup = weights_->lookup(Play::empties(board));
        int eighths = sum_shapes(lookup, weights_->group_count, state) + lookup.bias +
                      lookup.moves[Layout::capped(detail::count_bits(moves))];
        if (weights_->counts_replies) {
            const Bits replies = Kernels::moves(detail::Raw::geometry(board), Play::theirs(board),
                                                Play::mine(board));
            eighths += lookup.replies[Layout::capped(detail::count_bits(replies))];
        }
        return std::clamp(eighths * 25 / 2, -100 * N * N, 100 * N * N);
    }

    /// It is the same on every instruction set, and so is compiled once.
    REVERSI_NOINLINE static int sum_shapes(const Lookup& lookup, std::size_t group_count,
                                           const State& state) noexcept {
        // Four sums, so that the additions need not wait for each other.
        constexpr std::size_t group_size = detail::slots_per_group;
        constexpr std::size_t most_groups = detail::most_slots(N) / group_size;
        std::array<int, group_size> sums{};
        REVERSI_UNROLL_LONG
        for (std::size_t group = 0; group < most_groups; ++group) {
            if (group == group_count)
                break;
            REVERSI_UNROLL
            for (std::size_t i = 0; i < group_size; ++i)
                sums[i] += lookup.middles[group][state.numbers[group * group_size + i]];
        }
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    std::shared_ptr<const detail::Weights<N>> weights_;
};

template <int N>
inline constexpr bool detail::is_tuned<PatternEvaluator<N>> = true;

} // namespace reversi::inline v1
