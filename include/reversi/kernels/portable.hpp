#pragma once

#include <bit>
#include <cstddef>

#include "../board/geometry.hpp"
#include "target.hpp"

namespace reversi::inline v1::detail {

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
        return enter([geometry](T own, T other)
                         REVERSI_INLINE_LAMBDA { return geometry.moves(own, other); },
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
            const int count = std::popcount(bits.parts[i]);
            const bool is_here = rank >= 0 && rank < count;
            chosen.parts[i] = Kernels::select(is_here ? bits.parts[i] : 0, is_here ? rank : 0);
            rank -= count;
        }
        return chosen;
    }
}

} // namespace reversi::inline v1::detail
