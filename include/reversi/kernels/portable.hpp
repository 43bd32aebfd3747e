#pragma once

#include <cstddef>

#include "geometry.hpp"
#include "lanes.hpp"
#include "target.hpp"

namespace reversi::inline v1::detail {

#if defined(REVERSI_X86) || (defined(__aarch64__) && defined(REVERSI_GNU_EXTENSIONS))
inline constexpr bool has_vector_pairs = true;
#else
inline constexpr bool has_vector_pairs = false;
#endif

/// The moves on 8x8, by SSE2 or NEON. One lane has the board upside down, so that a shift toward
/// higher bits goes both ways. Meanwhile plain instructions take the rows.
REVERSI_INLINE Word moves_in_pairs(Word mine, Word theirs) noexcept {
    constexpr Word inner_columns = 0x7e7e'7e7e'7e7e'7e7e;
    const Lanes<2> own = pair_of(mine, bytes_reversed(mine));
    const Lanes<2> other = pair_of(theirs, bytes_reversed(theirs));
    const Lanes<2> inner = other & Lanes<2>{inner_columns};
    const Lanes<2> ends = (grow_runs(own, inner, 7, 8).up << 7) |
                          (grow_runs(own, other, 8, 8).up << 8) |
                          (grow_runs(own, inner, 9, 8).up << 9);
    // Toward higher bits, one addition carries through every run of a row.
    const Word through = theirs & inner_columns;
    const Word in_rows =
        (through + (through & (mine << 1))) | (grow_runs(mine, through, 1, 8).down >> 1);
    return (ends[0] | bytes_reversed(ends[1]) | in_rows) & ~(mine | theirs);
}

/// The kernels that run anywhere. Every instruction set is a struct with these members, and an
/// algorithm is a template over that struct.
struct REVERSI_KERNELS Portable {
    /// How many boards go in a vector.
    static constexpr std::size_t lanes = 2;

    /// Calls `function`, with all that it calls inlined and compiled for this instruction set.
    /// An algorithm is entered through here, and recurses through here.
    template <class Function, class... Arguments>
    REVERSI_ENTRY static auto enter(Function function, Arguments... arguments) {
        return function(arguments...);
    }

    /// The same for a tree's member function. Each level of inlining costs compile time, and this
    /// has one less than a lambda would.
    template <auto Member, class Self, class Node, class... Arguments>
    REVERSI_ENTRY static auto call(Self* self, const Node& node, Arguments... arguments) {
        return (self->*Member)(node, arguments...);
    }

    // A kernel of a hundred instructions or more is called, not inlined: the call costs next to
    // nothing, and a copy at every use would double the time to compile a search.

    /// The moves that flip something. The open start is the caller's business.
    template <class Geometry, class T>
    static REVERSI_INLINE T moves(Geometry geometry, const T& mine, const T& theirs) noexcept {
        return enter(
            [=](T own, T other) REVERSI_INLINE_LAMBDA {
                if constexpr (has_vector_pairs && Geometry::layout == Size{8, 8})
                    return moves_in_pairs(own, other);
                else
                    return geometry.moves(own, other);
            },
            mine, theirs);
    }

    /// The discs that a move on an empty square flips; none if it is not legal.
    template <class Geometry, class T>
    static REVERSI_INLINE T flips(Geometry /*geometry*/, const T& mine, const T& theirs,
                                  int index) noexcept {
        return enter([](T own, T other, int move)
                         REVERSI_INLINE_LAMBDA { return Geometry::flips(own, other, move); },
                     mine, theirs, index);
    }

    /// The set bit with `rank` set bits below it; zero if there is none.
    static REVERSI_INLINE Word select(Word bits, int rank) noexcept {
        for (; rank > 0; --rank)
            bits &= bits - 1;
        return bits & (0 - bits);
    }
};

/// `Kernels::select` for any number of words.
template <class Kernels, class T>
REVERSI_INLINE T select_bit(const T& bits, int rank) noexcept {
    if constexpr (word_count<T> == 1) {
        return Kernels::select(bits, rank);
    } else {
        T chosen{};
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i) {
            const int count = count_bits(bits.parts[i]);
            const bool is_here = rank >= 0 && rank < count;
            chosen.parts[i] = Kernels::select(is_here ? bits.parts[i] : 0, is_here ? rank : 0);
            rank -= count;
        }
        return chosen;
    }
}

} // namespace reversi::inline v1::detail
