#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

#include "../core/bits.hpp"

namespace reversi::inline v1::detail {

// Clang without `__GNUC__`, as clang-cl is, takes the standard path throughout.
#ifdef __GNUC__
template <std::size_t N, class Item = Word>
struct VectorOf {
    // GCC drops the attribute from an alias declaration that depends on a template parameter.
    typedef Item Type __attribute__((vector_size(N * sizeof(Item)))); // NOLINT(modernize-use-using)
};
#define REVERSI_EACH_LANE(result, a, op, b) (result).words = (a).words op(b)
#define REVERSI_LANE_OF(b) (b).words
#else
template <std::size_t N, class Item = Word>
struct VectorOf {
    using Type = std::array<Item, N>;
};
#define REVERSI_EACH_LANE(result, a, op, b)                                                        \
    for (std::size_t i = 0; i < N; ++i)                                                            \
    (result).words[i] = (a).words[i] op(b)
#define REVERSI_LANE_OF(b) (b).words[i]
#endif

/// `N` independent words, operated on together. It names no instruction set: it becomes SSE2, AVX2,
/// AVX-512 or NEON according to the function that it is inlined into.
template <std::size_t N>
struct Lanes {
    typename VectorOf<N>::Type words{};

    Lanes() noexcept = default;
    Lanes& operator=(const Lanes&) noexcept = default;
    ~Lanes() = default;

    /// Written out so that the type is never passed in a vector register, whose calling convention
    /// differs between targets.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    REVERSI_INLINE Lanes(const Lanes& other) noexcept : words(other.words) {}

    /// The same word in every lane.
    REVERSI_INLINE explicit Lanes(Word value) noexcept {
#if !defined(__GNUC__)
        words.fill(value);
#elif defined(__clang__)
        words = words + value;
#else
        // GCC would build `words + value` half a vector at a time, before it knows the target.
        typename VectorOf<N>::Type first{};
        first[0] = value;
        words = __builtin_shuffle(first, typename VectorOf<N>::Type{});
#endif
    }

    static REVERSI_INLINE Lanes load(const Word* source) noexcept {
        Lanes lanes;
        std::memcpy(&lanes.words, source, sizeof(lanes.words));
        return lanes;
    }

    REVERSI_INLINE void store(Word* target) const noexcept {
        std::memcpy(target, &words, sizeof(words));
    }

#define REVERSI_LANE_OPERATOR(op)                                                                  \
    friend REVERSI_INLINE Lanes operator op(const Lanes& a, const Lanes& b) noexcept {             \
        Lanes result;                                                                              \
        REVERSI_EACH_LANE(result, a, op, REVERSI_LANE_OF(b));                                      \
        return result;                                                                             \
    }
    REVERSI_LANE_OPERATOR(&)
    REVERSI_LANE_OPERATOR(|)
    REVERSI_LANE_OPERATOR(^)
    REVERSI_LANE_OPERATOR(+)
    REVERSI_LANE_OPERATOR(-)
    REVERSI_LANE_OPERATOR(*)
    REVERSI_LANE_OPERATOR(<<)
    REVERSI_LANE_OPERATOR(>>)
#undef REVERSI_LANE_OPERATOR

    friend REVERSI_INLINE Lanes operator~(const Lanes& a) noexcept {
        Lanes result;
        REVERSI_EACH_LANE(result, a, ^,
                          ~Word{
                              0});
        return result;
    }

    friend REVERSI_INLINE Lanes operator-(int a, const Lanes& b) noexcept {
        return Lanes{static_cast<Word>(a)} - b;
    }

    friend REVERSI_INLINE Lanes operator<<(const Lanes& a, int by) noexcept {
        Lanes result;
        REVERSI_EACH_LANE(result, a, <<, by);
        return result;
    }

    friend REVERSI_INLINE Lanes operator>>(const Lanes& a, int by) noexcept {
        Lanes result;
        REVERSI_EACH_LANE(result, a, >>, by);
        return result;
    }

    /// In all lanes together.
    friend REVERSI_INLINE int count_bits(const Lanes& bits) noexcept {
        int count = 0;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < N; ++i)
            count += std::popcount(Word{bits.words[i]});
        return count;
    }

    /// Clears each lane of `bits` whose lane of `test` is zero.
    friend REVERSI_INLINE Lanes keep_if_any(const Lanes& bits, const Lanes& test) noexcept {
        Lanes result;
#ifdef __GNUC__
        using Vector = typename VectorOf<N>::Type;
        result.words = bits.words & ~reinterpret_cast<Vector>(test.words == Vector{});
#else
        for (std::size_t i = 0; i < N; ++i)
            result.words[i] = keep_if_any(bits.words[i], test.words[i]);
#endif
        return result;
    }
};

template <std::size_t N, std::size_t... Byte>
REVERSI_INLINE Lanes<N> bytes_reversed(const Lanes<N>& lanes,
                                       std::index_sequence<Byte...> /*all*/) noexcept {
    typename VectorOf<sizeof...(Byte), unsigned char>::Type bytes;
    std::memcpy(&bytes, &lanes.words, sizeof(bytes));
#if !defined(__GNUC__)
    bytes = {bytes[Byte ^ 7]...};
#elif defined(__clang__)
    bytes = __builtin_shufflevector(bytes, bytes, (Byte ^ 7)...);
#else
    bytes = __builtin_shuffle(bytes, decltype(bytes){(Byte ^ 7)...});
#endif
    Lanes<N> result;
    std::memcpy(&result.words, &bytes, sizeof(bytes));
    return result;
}

/// Each lane with its bytes in the opposite order.
template <std::size_t N>
REVERSI_INLINE Lanes<N> bytes_reversed(const Lanes<N>& lanes) noexcept {
    return bytes_reversed(lanes, std::make_index_sequence<N * sizeof(Word)>{});
}

#undef REVERSI_EACH_LANE
#undef REVERSI_LANE_OF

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
