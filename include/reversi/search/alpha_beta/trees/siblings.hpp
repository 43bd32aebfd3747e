// Making a position's children all at once, for the trees that rate them.
#pragma once

#include <cstddef>

#include "../../../board/rules.hpp"
#include "../../../kernels/across.hpp"
#include "../../../kernels/counting_lanes.hpp"

namespace reversi::inline v1::detail {

/// The positions after some of a position's moves. On most boards and CPUs none is made ahead,
/// since one by one is as quick.
template <class B, class Kernels>
struct Siblings {
    static constexpr bool are_ever_made = false;

    REVERSI_INLINE void make(const B& /*parent*/, const typename Rules<B>::Bits& /*moves*/) {}
};

#ifdef REVERSI_AVX512

/// With counting lanes, eight children and their moves cost about as much as one.
template <>
class Siblings<BitBoard<8>, Avx2> { // NOLINT(*-member-init): only what is made is read.
    using B = BitBoard<8>;
    static constexpr std::size_t lanes = CountingLanes::lanes;
    static constexpr std::size_t capacity = 2 * lanes;

public:
    static constexpr bool are_ever_made = true;

    REVERSI_INLINE void make(const B& parent, Word moves) noexcept {
        const Word mine = Raw::mine(parent);
        const Word theirs = Raw::theirs(parent);
        if (has_counting_lanes() && !grid_of<8, 8>.is_opening(mine | theirs))
            made_ = Avx512::enter([](Siblings* self, auto... words)
                                      REVERSI_INLINE_LAMBDA { return self->fill(words...); },
                                  this, mine, theirs, moves);
    }

    /// This is the precondition of the two below.
    [[nodiscard]] REVERSI_INLINE bool has(int move) const noexcept { return has_bit(made_, move); }

    [[nodiscard]] REVERSI_INLINE B board_after(B parent, int move) const noexcept {
        const Word flipped = flipped_[place_of(move)];
        Raw::set_discs(parent, Raw::theirs(parent) ^ flipped,
                       Raw::mine(parent) ^ flipped ^ single_bit<Word>(move),
                       opponent(parent.turn()));
        return parent;
    }

    [[nodiscard]] REVERSI_INLINE Word moves_after(int move) const noexcept {
        return replies_[place_of(move)];
    }

private:
    /// Gives the moves that there was room for.
    REVERSI_INLINE Word fill(Word mine, Word theirs, Word moves) noexcept {
        const Lanes<lanes> own{mine};
        const Lanes<lanes> other{theirs};
        Word left = moves;
        for (std::size_t first = 0; first < capacity && left != 0; first += lanes) {
            const Lanes<lanes> square = CountingLanes::indices(left);
            const Lanes<lanes> disc = Lanes<lanes>{1} << square;
            const Lanes<lanes> flipped = RayFlips<lanes>::flips(own, other, disc, square);
            flipped.store(flipped_ + first);
            Across<8, 8, lanes>::moves({{other ^ flipped}}, {{own ^ flipped ^ disc}})
                .parts[0]
                .store(replies_ + first);
            left = CountingLanes::past_indices(left);
        }
        return moves ^ left;
    }

    [[nodiscard]] REVERSI_INLINE int place_of(int move) const noexcept {
        return count_bits(made_ & (single_bit<Word>(move) - 1));
    }

    Word flipped_[capacity];
    Word replies_[capacity];
    Word made_ = 0;
};

#endif

} // namespace reversi::inline v1::detail
