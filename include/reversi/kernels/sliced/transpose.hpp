#pragma once

#include <cstddef>

#include "../lanes.hpp"
#include "loops.hpp"

namespace reversi::inline v1::detail {

/// Three of the six rounds of a transposition, on eight vectors whose numbers are `Apart` apart. In
/// each round, pairs of vectors trade the blocks of bits that lie off the diagonal.
template <int Apart, std::size_t N>
REVERSI_INLINE void trade_blocks(Lanes<N>* eight) noexcept {
    count_up(Known<12>{}, [&](int step) REVERSI_INLINE_LAMBDA {
        // Three rounds of four pairs. `low` runs over the numbers whose bit `gap` is clear.
        const int gap = 1 << (step / 4);
        const int low = step % 4 / gap * 2 * gap + step % 4 % gap;
        const int width = gap * Apart;
        // The division gives `width` ones and `width` zeros by turns: 0x5555..., 0x3333...
        const Lanes<N> lower_blocks{~Word{0} / ((Word{1} << width) + 1)};
        const Lanes<N> difference = ((eight[low] >> width) ^ eight[low + gap]) & lower_blocks;
        eight[low] = eight[low] ^ (difference << width);
        eight[low + gap] = eight[low + gap] ^ difference;
    });
}

/// In each lane, transposes a matrix of 64 words: bit `j` of `read(i)` becomes bit `i` of what
/// `write(j, vector)` is given. That turns boards into slices, and slices back into boards.
template <std::size_t N, class Read, class Write>
REVERSI_INLINE void transpose(Read read, Write write) noexcept {
    alignas(64) Word halfway[64][N]; // NOLINT(*-member-init): the first loop fills it.
    for (int group = 0; group < 8; ++group) {
        Lanes<N> eight[8];
        count_up(Known<8>{}, [&](int i) REVERSI_INLINE_LAMBDA { eight[i] = read(8 * group + i); });
        trade_blocks<1>(eight);
        count_up(Known<8>{},
                 [&](int i) REVERSI_INLINE_LAMBDA { eight[i].store(halfway[8 * group + i]); });
    }
    for (int group = 0; group < 8; ++group) {
        Lanes<N> eight[8];
        count_up(Known<8>{}, [&](int i) REVERSI_INLINE_LAMBDA {
            eight[i] = Lanes<N>::load(halfway[8 * i + group]);
        });
        trade_blocks<8>(eight);
        count_up(Known<8>{}, [&](int i) REVERSI_INLINE_LAMBDA { write(8 * i + group, eight[i]); });
    }
}

} // namespace reversi::inline v1::detail
