#pragma once

#include "../kernels/portable.hpp"
#include "bit_board.hpp"
#include "dynamic_board.hpp"
#include "scoring.hpp"

namespace reversi::inline v1::detail {

/// The rules as a search wants them: moves are bit numbers, and sets of them are bits. A board on
/// bit sets goes through the kernels, and any other through its public interface.
template <class B, class Kernels = Portable>
struct Rules {
    using Traits = BoardTraits<B>;
    using Bits = typename Traits::Bits;

    /// The layout of `Bits`, which is the board's own size if its type fixes one.
    static constexpr Size layout = Traits::layout;

    static REVERSI_INLINE Bits mine(const B& board) {
        if constexpr (IsOnBitSets<B>)
            return Raw::mine(board);
        else
            return Traits::discs(board, board.turn());
    }

    static REVERSI_INLINE Bits theirs(const B& board) {
        if constexpr (IsOnBitSets<B>)
            return Raw::theirs(board);
        else
            return Traits::discs(board, opponent(board.turn()));
    }

    static REVERSI_INLINE Bits moves(const B& board) {
        if constexpr (IsOnBitSets<B>) {
            const Bits occupied = mine(board) | theirs(board);
            if (Raw::geometry(board).is_opening(occupied)) [[unlikely]]
                return Traits::grid(board).center & ~occupied;
            return moves_on<Kernels>(Raw::geometry(board), mine(board), theirs(board));
        } else {
            Bits bits{};
            for (const Square square : board.legal_moves())
                bits = bits | single_bit<Bits>(layout.index(square));
            return bits;
        }
    }

    /// `IsAwaited` says that all further work waits for the new position. On one word, plain
    /// instructions then find the flips sooner than vectors. Precondition: the move is legal.
    template <bool IsAwaited = false>
    static REVERSI_INLINE B play(const B& board, int index) {
        if constexpr (IsOnBitSets<B>) {
            const auto frame = Raw::geometry(board).frame();
            const Bits flips = IsAwaited && word_count<Bits> == 1
                                   ? frame.flips(mine(board), theirs(board), index)
                                   : Kernels::flips(frame, mine(board), theirs(board), index);
            B next = board;
            Raw::set_discs(next, theirs(board) ^ flips,
                           mine(board) ^ flips ^ single_bit<Bits>(index), opponent(board.turn()));
            return next;
        } else {
            return after_unchecked(board, layout.square(index));
        }
    }

    static REVERSI_INLINE B pass(B board) {
        if constexpr (IsOnBitSets<B>)
            board.set_turn(opponent(board.turn()));
        else
            board.play_unchecked(Move::pass());
        return board;
    }

    static REVERSI_INLINE Word hash(const B& board) {
        return hash_bits(mine(board), theirs(board)) + static_cast<Word>(board.turn());
    }

    static REVERSI_INLINE int empties(const B& board) {
        return Traits::square_count(board) - count_bits(mine(board) | theirs(board));
    }

    /// The margin of the side to move, if the game ended here.
    static REVERSI_INLINE int margin(const B& board, Scoring scoring) {
        const int lead = count_bits(mine(board)) - count_bits(theirs(board));
        return final_margin(sign_of(Traits::goal(board)) * lead, empties(board), scoring);
    }

    /// The move with `rank` moves before it. Precondition: there are more than `rank`.
    static REVERSI_INLINE int nth_move(const Bits& legal, int rank) noexcept {
        Bits chosen = select_bit<Kernels>(legal, rank);
        return pop_lowest(chosen);
    }
};

} // namespace reversi::inline v1::detail
