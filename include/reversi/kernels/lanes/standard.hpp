// `Lanes` for a compiler with no vector types of its own, as MSVC is. Its operations are those of
// `Registers<N>`: intrinsics on x86-64, and elsewhere loops.
#pragma once

#include "../target.hpp"

#ifndef REVERSI_GNU_EXTENSIONS

#include <cstddef>
#include <cstring>

#include "registers.hpp"

namespace reversi::inline v1::detail {

template <std::size_t N>
struct Lanes {
    using Op = Registers<N>;
    using Vector = typename Op::Vector;

    Vector words{};

    Lanes() noexcept = default;
    Lanes& operator=(const Lanes&) noexcept = default;
    ~Lanes() = default;

    /// Written out so that the type is never passed in a vector register, whose calling convention
    /// differs between targets.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    REVERSI_INLINE Lanes(const Lanes& other) noexcept : words(other.words) {}

    REVERSI_INLINE explicit Lanes(Word value) noexcept { Op::fill(words, value); }

    static REVERSI_INLINE Lanes load(const void* source) noexcept {
        Lanes lanes;
        std::memcpy(&lanes.words, source, sizeof(lanes.words));
        return lanes;
    }

    REVERSI_INLINE void store(void* target) const noexcept {
        std::memcpy(target, &words, sizeof(words));
    }

    REVERSI_INLINE Word operator[](std::size_t lane) const noexcept {
        Word all[N];
        store(all);
        return all[lane];
    }

#define REVERSI_LANE_OPERATOR(op, name, Right, right)                                              \
    friend REVERSI_INLINE Lanes operator op(const Lanes& a, Right b) noexcept {                    \
        Lanes result{a};                                                                           \
        Op::name(result.words, right);                                                             \
        return result;                                                                             \
    }
    REVERSI_LANE_OPERATOR(&, intersect, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(|, unite, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(^, toggle, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(+, add, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(-, subtract, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(*, multiply, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(<<, shift_up, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(>>, shift_down, const Lanes&, b.words)
    REVERSI_LANE_OPERATOR(<<, shift_up, int, b)
    REVERSI_LANE_OPERATOR(>>, shift_down, int, b)
#undef REVERSI_LANE_OPERATOR

    friend REVERSI_INLINE Lanes operator~(const Lanes& a) noexcept {
        return a ^ Lanes {
            ~Word {
                0
            }
        };
    }

    friend REVERSI_INLINE Lanes keep_if_any(const Lanes& bits, const Lanes& test) noexcept {
        Lanes result{bits};
        Op::keep_if(result.words, test.words);
        return result;
    }

    friend REVERSI_INLINE Lanes bytes_reversed(const Lanes& lanes) noexcept {
        Lanes result{lanes};
        Op::reverse_bytes(result.words);
        return result;
    }
};

REVERSI_INLINE Lanes<2> pair_of(Word first, Word second) noexcept {
    Lanes<2> pair;
    Registers<2>::fill(pair.words, first, second);
    return pair;
}

#ifdef REVERSI_AVX2

REVERSI_INLINE void spread_word(Word bits, Lanes<4>& copies) noexcept {
    Registers<4>::fill(copies.words, bits);
}

REVERSI_INLINE Word merge_lanes(const Lanes<4>& lanes) noexcept {
    return Registers<4>::merge(lanes.words);
}

#endif

} // namespace reversi::inline v1::detail

#endif
