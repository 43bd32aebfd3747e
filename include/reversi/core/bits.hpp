// A bit for every square: one word up to 64 squares, and several beyond, with the same operations.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "config.hpp"

namespace reversi::inline v1::detail {

using Word = std::uint64_t;

/// `bits` if `test` has a bit set, or else nothing, without a branch.
REVERSI_INLINE constexpr Word keep_if_any(Word bits, Word test) noexcept {
    return bits & (Word{0} - Word{test != 0});
}

/// Where GCC may not assume the instruction, `std::popcount` is a call. It turns these steps into
/// the instruction in a function whose target has it.
REVERSI_INLINE constexpr int count_bits(Word bits) noexcept {
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && !defined(__POPCNT__)
    // Sums of two bits, of four and of eight; a multiplication adds the bytes into the top one.
    bits -= (bits >> 1) & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
    return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >>
                            56);
#else
    return std::popcount(bits);
#endif
}

/// Compilers make this one instruction.
REVERSI_INLINE constexpr Word bytes_reversed(Word bits) noexcept {
    bits = (bits & 0x00ff00ff00ff00ff) << 8 | (bits >> 8 & 0x00ff00ff00ff00ff);
    bits = (bits & 0x0000ffff0000ffff) << 16 | (bits >> 16 & 0x0000ffff0000ffff);
    return bits << 32 | bits >> 32;
}

/// `N` words that act as one long one, lowest first. `Part` is a word, or a vector of words.
/// `Index` runs over the parts: written out, they compile much faster than loops to be unrolled.
template <class Part, std::size_t N, class = std::make_index_sequence<N>>
struct Wide;

template <class Part, std::size_t N, std::size_t... Index>
struct Wide<Part, N, std::index_sequence<Index...>> {
    Part parts[N]{};

    friend REVERSI_INLINE constexpr Wide operator&(const Wide& a, const Wide& b) noexcept {
        return {{(a.parts[Index] & b.parts[Index])...}};
    }

    friend REVERSI_INLINE constexpr Wide operator|(const Wide& a, const Wide& b) noexcept {
        return {{(a.parts[Index] | b.parts[Index])...}};
    }

    friend REVERSI_INLINE constexpr Wide operator^(const Wide& a, const Wide& b) noexcept {
        return {{(a.parts[Index] ^ b.parts[Index])...}};
    }

    friend REVERSI_INLINE constexpr Wide operator~(const Wide& a) noexcept {
        return {{(~a.parts[Index])...}};
    }

    /// Precondition, for both shifts: `by` is from 1 to 63.
    template <class Shift>
    friend REVERSI_INLINE constexpr Wide operator<<(const Wide& a, const Shift& by) noexcept {
        return {{(Index == 0
                      ? a.parts[Index] << by
                      : (a.parts[Index] << by) | (a.parts[(Index + N - 1) % N] >> (64 - by)))...}};
    }

    template <class Shift>
    friend REVERSI_INLINE constexpr Wide operator>>(const Wide& a, const Shift& by) noexcept {
        return {{(Index == N - 1
                      ? a.parts[Index] >> by
                      : (a.parts[Index] >> by) | (a.parts[(Index + 1) % N] << (64 - by)))...}};
    }

    friend REVERSI_INLINE constexpr bool operator==(const Wide& a, const Wide& b) noexcept {
        return ((a.parts[Index] ^ b.parts[Index]) | ...) == Part{};
    }

    /// `bits` if `test` has a bit set, or else nothing, without a branch.
    friend REVERSI_INLINE constexpr Wide keep_if_any(const Wide& bits, const Wide& test) noexcept {
        const Part merged = (test.parts[Index] | ...);
        return {{keep_if_any(bits.parts[Index], merged)...}};
    }

    /// Every word is written, since an indexed store would force the result into memory.
    static REVERSI_INLINE constexpr Wide single_bit(int index) noexcept {
        return {{(Word{static_cast<std::size_t>(index >> 6) == Index} << (index & 63))...}};
    }

    /// With `make(i)` as part `i`.
    template <class Make>
    static REVERSI_INLINE constexpr Wide of(Make make) noexcept {
        return {{make(Index)...}};
    }

    static REVERSI_INLINE constexpr Wide filled(const Part& part) noexcept {
        return {{(static_cast<void>(Index), part)...}};
    }

    /// The lowest words of `other`, and zeros where it has none.
    template <std::size_t M, class Indexes>
    static REVERSI_INLINE constexpr Wide resized(const Wide<Part, M, Indexes>& other) noexcept {
        return {{(Index < M ? other.parts[Index % M] : Part{})...}};
    }
};

template <class Part, std::size_t N, std::size_t... Index>
REVERSI_INLINE constexpr int
count_bits(const Wide<Part, N, std::index_sequence<Index...>>& bits) noexcept {
    return (count_bits(bits.parts[Index]) + ...);
}

constexpr std::size_t words_for(int squares) noexcept {
    return static_cast<std::size_t>(squares + 63) / 64;
}

template <int Squares>
using Bits = std::conditional_t<(Squares <= 64), Word, Wide<Word, words_for(Squares)>>;

/// The number of words in a `Bits`.
template <class T>
inline constexpr std::size_t word_count = sizeof(T) / sizeof(Word); // NOLINT(*-sizeof-expression)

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
    if constexpr (std::is_integral_v<T>)
        return Word{1} << index;
    else
        return T::single_bit(index);
}

template <class T>
REVERSI_INLINE constexpr bool any(const T& bits) noexcept {
    return bits != T{};
}

template <class T>
REVERSI_INLINE constexpr bool has_bit(const T& bits, int index) noexcept {
    return ((word(bits, static_cast<std::size_t>(index >> 6)) >> (index & 63)) & 1) != 0;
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

/// The index of the lowest set bit. Precondition: there is one.
template <class T>
REVERSI_INLINE constexpr int lowest_bit(T bits) noexcept {
    return pop_lowest(bits);
}

/// Calls `step` until it returns false, which it must within eight calls. Unrolling repays its
/// compile time only if the steps are short, and the compiler can work out how many there are.
template <bool IsUnrolled, class Step>
REVERSI_INLINE constexpr void repeat(Step step) {
    if constexpr (IsUnrolled) {
        REVERSI_UNROLL
        for (int i = 0; i < 8; ++i) {
            if (!step())
                break;
        }
    } else {
        while (step()) {
        }
    }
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
