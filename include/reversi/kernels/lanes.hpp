// `Lanes<N>` is `N` independent words, operated on together. It has a word's operators, and:
//
//   Lanes{word}, load, store   the same word in every lane; to and from memory
//   lanes[i]                   one lane's word
//   keep_if_any(bits, test)    clears each lane of `bits` whose lane of `test` is zero
//   bytes_reversed(lanes)      each lane with its bytes in the opposite order
#pragma once

#include <cstddef>

#include "target.hpp"

#ifdef REVERSI_GNU_EXTENSIONS
#include "lanes/vector_types.hpp"
#else
#include "lanes/standard.hpp"
#endif

namespace reversi::inline v1::detail {

/// In all lanes together.
template <std::size_t N>
REVERSI_INLINE int count_bits(const Lanes<N>& bits) noexcept {
    int count = 0;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < N; ++i)
        count += count_bits(bits[i]);
    return count;
}

template <std::size_t N>
REVERSI_INLINE Lanes<N> operator-(int a, const Lanes<N>& b) noexcept {
    return Lanes<N>{static_cast<Word>(a)} - b;
}

/// `N` values of a `Bits` type side by side: a vector of their first words, one of their second...
template <class T, std::size_t N>
using Pack = Wide<Lanes<N>, word_count<T>>;

template <std::size_t N, class T>
REVERSI_INLINE Pack<T, N> broadcast(const T& bits) noexcept {
    Pack<T, N> pack;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < word_count<T>; ++i)
        pack.parts[i] = Lanes<N>{word(bits, i)};
    return pack;
}

} // namespace reversi::inline v1::detail
