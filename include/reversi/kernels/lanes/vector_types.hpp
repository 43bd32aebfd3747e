// `Lanes` on the vector types of GCC and Clang. It names no instruction set: it becomes SSE2, AVX2,
// AVX-512 or NEON according to the function that it is inlined into.
#pragma once

#include "../target.hpp"

#ifdef REVERSI_GNU_EXTENSIONS

#include <cstddef>
#include <cstring>
#include <utility>

#include "../../core/bits.hpp"

namespace reversi::inline v1::detail {

template <std::size_t N, class Item = Word>
struct VectorOf {
    // GCC drops the attribute from an alias declaration that depends on a template parameter.
    typedef Item Type __attribute__((vector_size(N * sizeof(Item)))); // NOLINT(modernize-use-using)
};

template <std::size_t N>
struct Lanes {
    using Vector = typename VectorOf<N>::Type;

    Vector words{};

    Lanes() noexcept = default;
    Lanes& operator=(const Lanes&) noexcept = default;
    ~Lanes() = default;

    /// Written out so that the type is never passed in a vector register, whose calling convention
    /// differs between targets.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    REVERSI_INLINE Lanes(const Lanes& other) noexcept : words(other.words) {}

    REVERSI_INLINE explicit Lanes(Word value) noexcept {
#ifdef __clang__
        words = words + value;
#else
        // GCC would build `words + value` half a vector at a time, before it knows the target.
        Vector first{};
        first[0] = value;
        words = __builtin_shuffle(first, Vector{});
#endif
    }

    static REVERSI_INLINE Lanes load(const void* source) noexcept {
        Lanes lanes;
        std::memcpy(&lanes.words, source, sizeof(lanes.words));
        return lanes;
    }

    REVERSI_INLINE void store(void* target) const noexcept {
        std::memcpy(target, &words, sizeof(words));
    }

    REVERSI_INLINE Word operator[](std::size_t lane) const noexcept {
        return words[lane];
    }

#define REVERSI_LANE_OPERATOR(op, Right, right)                                                    \
    friend REVERSI_INLINE Lanes operator op(const Lanes& a, Right b) noexcept {                    \
        Lanes result;                                                                              \
        result.words = a.words op(right);                                                          \
        return result;                                                                             \
    }
    REVERSI_LANE_OPERATOR(&, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(|, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(^, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(+, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(-, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(*, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(<<, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(>>, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(<<, int, b)
    REVERSI_LANE_OPERATOR(>>, int, b)
#undef REVERSI_LANE_OPERATOR

    friend REVERSI_INLINE Lanes operator~(const Lanes& a) noexcept {
        Lanes result;
        result.words = ~a.words;
        return result;
    }

    friend REVERSI_INLINE Lanes keep_if_any(const Lanes& bits, const Lanes& test) noexcept {
        Lanes result;
        result.words = bits.words & ~reinterpret_cast<Vector>(test.words == Vector{});
        return result;
    }
};

template <std::size_t N, std::size_t... Byte>
REVERSI_INLINE Lanes<N> bytes_reversed(const Lanes<N>& lanes,
                                       std::index_sequence<Byte...> /*all*/) noexcept {
    typename VectorOf<sizeof...(Byte), unsigned char>::Type bytes;
    lanes.store(&bytes);
#ifdef __clang__
    bytes = __builtin_shufflevector(bytes, bytes, (Byte ^ 7)...);
#else
    bytes = __builtin_shuffle(bytes, decltype(bytes){(Byte ^ 7)...});
#endif
    return Lanes<N>::load(&bytes);
}

template <std::size_t N>
REVERSI_INLINE Lanes<N> bytes_reversed(const Lanes<N>& lanes) noexcept {
    return bytes_reversed(lanes, std::make_index_sequence<N * sizeof(Word)>{});
}

REVERSI_INLINE Lanes<2> pair_of(Word first, Word second) noexcept {
    Lanes<2> pair;
    pair.words = Lanes<2>::Vector{first, second};
    return pair;
}

#ifdef REVERSI_AVX2

/// As `Lanes<4>{bits}`, but a cycle or two sooner, which counts when there is only one board.
REVERSI_AVX2 inline void spread_word(Word bits, Lanes<4>& copies) noexcept {
    copies.words = Lanes<4>::Vector{bits, bits, bits, bits};
}

/// The bits that are set in any lane.
REVERSI_AVX2 inline Word merge_lanes(const Lanes<4>& lanes) noexcept {
    using Half = VectorOf<2>::Type;
    const Half half = Half{lanes[0], lanes[1]} | Half{lanes[2], lanes[3]};
    return (half | Half{half[1], half[1]})[0];
}

#endif

} // namespace reversi::inline v1::detail

#endif
