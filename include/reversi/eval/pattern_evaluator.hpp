#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

#include "evaluator.hpp"
#include "patterns/numbers.hpp"
#include "patterns/weights_file.hpp"

namespace reversi::inline v1 {

/// The trained evaluator for `BitBoard<N>`: a sum of weights, one for the contents of each edge,
/// corner, row and diagonal, and for each side's number of moves. Copies share the weights.
/// `trained_evaluator` gives the built-in ones.
template <int N>
class PatternEvaluator {
    using B = BitBoard<N>;
    using Bits = detail::Bits<N * N>;

public:
    /// For `IncrementalEvaluatorFor`. Its contents are not part of the interface.
    using State = detail::PatternNumbers<N>;

    /// Reads the bytes of a weights file, as the trainer writes it. Fails if it is damaged, of an
    /// unknown version, or for another size.
    static Expected<PatternEvaluator> load(std::string_view file) {
        const detail::SharedEntries shared = detail::shared_entries<N>();
        const Expected<detail::StoredWeights> stored = detail::decode_weights<N>(file, shared);
        if (!stored)
            return stored.error();
        return PatternEvaluator{std::make_shared<const detail::Weights<N>>(*stored, shared)};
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
        return detail::numbers_of<N>(detail::Raw::mine(board), detail::Raw::theirs(board));
    }

    [[nodiscard]] REVERSI_INLINE State update(const State& state, const B& before,
                                              const B& after) const noexcept {
        using detail::Raw;
        const Bits flipped = Raw::theirs(before) ^ Raw::mine(after);
        const Bits placed = Raw::theirs(after) ^ Raw::mine(before) ^ flipped;
        return detail::numbers_after<N>(state, placed, flipped);
    }

    /// For `CalibratedEvaluator`.
    [[nodiscard]] int spread(int empties, int shallow, int deep) const noexcept {
        return weights_->spreads[deep >= empties](empties, shallow, deep);
    }

private:
    template <class, class, class>
    friend struct detail::Rater;

    explicit PatternEvaluator(std::shared_ptr<const detail::Weights<N>> weights) noexcept
        : weights_(std::move(weights)), tables_(weights_->tables.data()) {}

    template <class Kernels>
    [[nodiscard]] REVERSI_INLINE int rate(Kernels /*kernels*/, const B& board, const State& state,
                                          const Bits& moves) const noexcept {
        using Play = detail::Rules<B, Kernels>;
        constexpr const detail::Shapes<N>& shapes = detail::shapes_of<N>;
        const int empties = Play::empties(board);
        const std::int8_t* const table =
            tables_ + detail::table_starts<N>[static_cast<std::size_t>(empties)];
        const Bits replies =
            Kernels::moves(detail::Raw::geometry(board), Play::theirs(board), Play::mine(board));
        const int eighths =
            sum_weights(table, state, std::make_index_sequence<shapes.placement_count>{}) +
            (table + shapes.empties_start)[empties] +
            (table + shapes.moves_start)[(std::min)(detail::count_bits(moves), shapes.most_moves)] +
            (table +
             shapes.replies_start)[(std::min)(detail::count_bits(replies), shapes.most_moves)];
        return std::clamp(eighths * 25 / 2, -100 * N * N, 100 * N * N);
    }

    template <std::size_t Placement>
    static constexpr int
        middle = detail::shapes_of<N>.middle(detail::shapes_of<N>.placements[Placement].kind);

    template <std::size_t... Placement>
    static REVERSI_INLINE int sum_weights(const std::int8_t* table, const State& state,
                                          std::index_sequence<Placement...> /*all*/) noexcept {
        return ((table + middle<Placement>)[state.numbers[Placement]] + ...);
    }

    std::shared_ptr<const detail::Weights<N>> weights_;
    const std::int8_t* tables_;
};

template <int N>
inline constexpr bool detail::is_tuned<PatternEvaluator<N>> = true;

} // namespace reversi::inline v1
