#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "evaluator.hpp"
#include "patterns/weights_file.hpp"

namespace reversi::inline v1 {
namespace detail {

template <int N>
struct BuiltIn;

} // namespace detail

/// The trained evaluator for `BitBoard<N>`: a sum of weights, one for the contents of each edge,
/// corner, block and diagonal, and for the number of moves. Copies share the weights.
/// `trained_evaluator` gives the built-in ones.
template <int N>
class PatternEvaluator {
    static_assert(N == 4 || N == 6 || N == 8 || N == 10, "patterns are for 4x4 to 10x10");

    using B = BitBoard<N>;
    using Bits = detail::Bits<N * N>;

public:
    /// For `IncrementalEvaluatorFor`. Its contents are not part of the interface.
    using State = detail::PatternNumbers<N>;

    /// Reads the bytes of a weights file, as the trainer writes it. Fails if it is damaged, of an
    /// unknown version, or for another size.
    static Expected<PatternEvaluator> load(std::string_view file) {
        const auto stored = detail::decode_weights<N>(file);
        if (!stored)
            return stored.error();
        return PatternEvaluator{std::make_shared<const detail::Weights<N>>(*stored)};
    }

    /// An estimate of the final margin for the side to move, in any position.
    Score operator()(const B& board) const noexcept { return (*this)(board, prepare(board)); }

    Score operator()(const B& board, const State& state) const noexcept {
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

    /// For `CalibratedEvaluator`.
    [[nodiscard]] int spread(int empties, int shallow, int deep) const noexcept {
        return weights_->spreads[deep >= empties](empties, shallow, deep);
    }

private:
    template <class, class, class>
    friend struct detail::Rater;
    friend struct detail::BuiltIn<N>;

    explicit PatternEvaluator(std::shared_ptr<const detail::Weights<N>> weights) noexcept
        : weights_(std::move(weights)) {}

    template <class Kernels>
    [[nodiscard]] REVERSI_INLINE int rate(Kernels /*kernels*/, const B& board, const State& state,
                                          const Bits& moves) const noexcept {
        constexpr const detail::Layout& layout = detail::layout_of<N>;
        if (N >= 8 && weights_->layout.version != layout.version) [[unlikely]]
            return rate_in_older_layout(board, state, moves);
        return with_counts<Kernels, layout.counts_replies>(
            layout, sum_shapes(table_for(board), state), board, moves);
    }

    /// It is the same on every instruction set, and so is compiled once.
    REVERSI_NOINLINE static int sum_shapes(const std::int8_t* table, const State& state) noexcept {
        constexpr const detail::Layout& layout = detail::layout_of<N>;
        // Four sums, so that the additions need not wait for each other.
        std::array<int, 4> sums{};
        REVERSI_UNROLL_LONG
        for (std::size_t i = 0; i < layout.placement_count; ++i)
            sums[i % 4] += (table + layout.placements[i].middle)[state.numbers[i]];
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    /// Only the newest layout's loop is unrolled, so an older file plays somewhat slower.
    [[nodiscard]] REVERSI_NOINLINE int rate_in_older_layout(const B& board, const State& state,
                                                            const Bits& moves) const noexcept {
        const detail::Layout& layout = weights_->layout;
        const std::int8_t* const table = table_for(board);
        int shapes = 0;
        for (std::size_t i = 0; i < layout.placement_count; ++i)
            shapes += (table + layout.placements[i].middle)[state.numbers[i]];
        return with_counts<detail::Portable, true>(layout, shapes, board, moves);
    }

    /// Adds the weights of the empties and the moves to `eighths`, and gives hundredths.
    template <class Kernels, bool CountsReplies>
    [[nodiscard]] REVERSI_INLINE int with_counts(const detail::Layout& layout, int eighths,
                                                 const B& board, const Bits& moves) const noexcept {
        using Play = detail::Rules<B>;
        const std::int8_t* const table = table_for(board);
        eighths += (table + layout.empties_start)[Play::empties(board)] +
                   (table + layout.moves_start)[detail::Layout::capped(detail::count_bits(moves))];
        if constexpr (CountsReplies) {
            const Bits replies = Kernels::moves(detail::Raw::geometry(board), Play::theirs(board),
                                                Play::mine(board));
            eighths +=
                (table + layout.replies_start)[detail::Layout::capped(detail::count_bits(replies))];
        }
        return std::clamp(eighths * 25 / 2, -100 * N * N, 100 * N * N);
    }

    [[nodiscard]] REVERSI_INLINE const std::int8_t* table_for(const B& board) const noexcept {
        return weights_->table_at[static_cast<std::size_t>(detail::Rules<B>::empties(board))];
    }

    std::shared_ptr<const detail::Weights<N>> weights_;
};

template <int N>
inline constexpr bool detail::is_tuned<PatternEvaluator<N>> = true;

} // namespace reversi::inline v1
