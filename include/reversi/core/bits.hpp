// A bit for every square: one word up to 64 squares, and several beyond, with the same operations.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "config.hpp"

namespace reversi::inline v1::detail {

using Word = std::uint64_t;

/// `N` words that act as one long one, lowest first. `Part` is a word, or a vector of words.
template <class Part, std::size_t N>
struct Wide {
    std::array<Part, N> parts{};

    friend REVERSI_INLINE constexpr Wide operator&(const Wide& a, const Wide& b) noexcept {
        Wide result;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < N; ++i)
            result.parts[i] = a.parts[i] & b.parts[i];
        return result;
    }

    friend REVERSI_INLINE constexpr Wide operator|(const Wide& a, const Wide& b) noexcept {
        Wide result;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < N; ++i)
            result.parts[i] = a.parts[i] | b.parts[i];
        return result;
    }

    friend REVERSI_INLINE constexpr Wide operator^(const Wide& a, const Wide& b) noexcept {
        Wide result;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < N; ++i)
            result.parts[i] = a.parts[i] ^ b.parts[i];
        return result;
    }

    friend REVERSI_INLINE constexpr Wide operator~(const Wide& a) noexcept {
        Wide result;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < N; ++i)
            result.parts[i] = ~a.parts[i];
        return result;
    }

    /// Precondition, for both shifts: `by` is from 1 to 63.
    template <class Shift>
    friend REVERSI_INLINE constexpr Wide operator<<(const Wide& a, const Shift& by) noexcept {
        Wide result;
        result.parts[0] = a.parts[0] << by;
        REVERSI_UNROLL
        for (std::size_t i = 1; i < N; ++i)
            result.parts[i] = (a.parts[i] << by) | (a.parts[i - 1] >> (64 - by));
        return result;
    }

    template <class Shift>
    friend REVERSI_INLINE constexpr Wide operator>>(const Wide& a, const Shift& by) noexcept {
        Wide result;
        result.parts[N - 1] = a.parts[N - 1] >> by;
        REVERSI_UNROLL
        for (std::size_t i = 1; i < N; ++i)
            result.parts[i - 1] = (a.parts[i - 1] >> by) | (a.parts[i] << (64 - by));
        return result;
    }

    friend REVERSI_INLINE constexpr bool operator==(const Wide& a, const Wide& b) noexcept {
        Part difference{};
        REVERSI_UNROLL
        for (std::size_t i = 0; i < N; ++i)
            difference = difference | (a.parts[i] ^ b.parts[i]);
        return difference == Part{};
    }
};

constexpr std::size_t words_for(int squares) noexcept {
    return static_cast<std::size_t>(squares + 63) / 64;
}

template <int Squares>
using Bits = std::conditional_t<(Squares <= 64), Word, Wide<Word, words_for(Squares)>>;

/// The number of words in a `Bits`.
template <class T>
inline constexpr std::size_t word_count = sizeof(T) / sizeof(Word);

/// Word `i` of a `Bits`.
template <class T>
REVERSI_INLINE constexpr auto& word(T& bits, [[maybe_unused]] std::size_t i) noexcept {
    if constexpr (std::is_integral_v<T>)
        return bits;
    else
        return bits.parts[i];
}

template <class T>
REVERSI_INLINE constexpr T single_bit(int index) noexcept {
    if constexpr (std::is_integral_v<T>) {
        return Word{1} << index;
    } else {
        // Every word is written, since an indexed store would force the result into memory.
        T bits{};
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i)
            bits.parts[i] = Word{static_cast<std::size_t>(index >> 6) == i} << (index & 63);
        return bits;
    }
}

template <class T>
REVERSI_INLINE constexpr bool any(const T& bits) noexcept {
    return bits != T{};
}

template <class T>
REVERSI_INLINE constexpr bool has_bit(const T& bits, int index) noexcept {
    return ((word(bits, static_cast<std::size_t>(index >> 6)) >> (index & 63)) & 1) != 0;
}

template <class T>
REVERSI_INLINE constexpr int count_bits(const T& bits) noexcept {
    int count = 0;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < word_count<T>; ++i)
        count += std::popcount(word(bits, i));
    return count;
}

/// Removes the lowest set bit and returns its index. Precondition: there is one.
template <class T>
REVERSI_INLINE constexpr int pop_lowest(T& bits) noexcept {
    int index = 0;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < word_count<T>; ++i) {
        Word& part = word(bits, i);
        if (i + 1 == word_count<T> || part != 0) {
            index = static_cast<int>(64 * i) + std::countr_zero(part);
            part &= part - 1;
            break;
        }
    }
    return index;
}

/// `bits` if `test` has a bit set, or else nothing, without a branch.
REVERSI_INLINE constexpr Word keep_if_any(Word bits, Word test) noexcept {
    return bits & (Word{0} - Word{test != 0});
}

template <class Part, std::size_t N>
REVERSI_INLINE constexpr Wide<Part, N> keep_if_any(const Wide<Part, N>& bits,
                                                   const Wide<Part, N>& test) noexcept {
    Part merged = test.parts[0];
    REVERSI_UNROLL
    for (std::size_t i = 1; i < N; ++i)
        merged = merged | test.parts[i];
    Wide<Part, N> result;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < N; ++i)
        result.parts[i] = keep_if_any(bits.parts[i], merged);
    return result;
}

/// Spreads every bit of `value` over the result: a multiplication carries low bits upward, and the
/// shift brings high bits back down. The constant is 2^64 over the golden ratio.
REVERSI_INLINE constexpr Word mix(Word value) noexcept {
    value = (value ^ (value >> 32)) * 0x9e3779b97f4a7c15;
    return value ^ (value >> 29);
}

template <class T>
REVERSI_INLINE constexpr Word hash_bits(const T& first, const T& second) noexcept {
    Word hash = 0;
    REVERSI_UNROLL
    for (std::size_t i = 0; i < word_count<T>; ++i)
        hash = mix(mix(hash + word(first, i)) + word(second, i));
    return hash;
}

} // namespace reversi::inline v1::detail
