// The operations under the `Lanes` of standard.hpp. Each changes its first argument, since a vector
// must not be passed by value between functions for different targets. Two lanes have only the
// operations that the portable kernels use.
#pragma once

#include <array>
#include <cstddef>

#include "../../core/bits.hpp"
#include "../target.hpp"

namespace reversi::inline v1::detail {

template <std::size_t N>
struct Registers;

#ifndef REVERSI_INTRINSICS

template <>
struct Registers<2> {
    using Vector = std::array<Word, 2>;

    static void intersect(Vector& a, const Vector& b) noexcept { a = {a[0] & b[0], a[1] & b[1]}; }
    static void unite(Vector& a, const Vector& b) noexcept { a = {a[0] | b[0], a[1] | b[1]}; }
    static void toggle(Vector& a, const Vector& b) noexcept { a = {a[0] ^ b[0], a[1] ^ b[1]}; }
    static void add(Vector& a, const Vector& b) noexcept { a = {a[0] + b[0], a[1] + b[1]}; }
    static void subtract(Vector& a, const Vector& b) noexcept { a = {a[0] - b[0], a[1] - b[1]}; }
    static void shift_up(Vector& a, int by) noexcept { a = {a[0] << by, a[1] << by}; }
    static void shift_down(Vector& a, int by) noexcept { a = {a[0] >> by, a[1] >> by}; }
    static void fill(Vector& a, Word bits) noexcept { a = {bits, bits}; }
    static void fill(Vector& a, Word first, Word second) noexcept { a = {first, second}; }

    static void keep_if(Vector& bits, const Vector& test) noexcept {
        bits = {keep_if_any(bits[0], test[0]), keep_if_any(bits[1], test[1])};
    }
};

#else

// NOLINTBEGIN(portability-simd-intrinsics)

/// SSE2.
template <>
struct Registers<2> {
    using Vector = __m128i;

    static void intersect(Vector& a, const Vector& b) noexcept { a = _mm_and_si128(a, b); }
    static void unite(Vector& a, const Vector& b) noexcept { a = _mm_or_si128(a, b); }
    static void toggle(Vector& a, const Vector& b) noexcept { a = _mm_xor_si128(a, b); }
    static void add(Vector& a, const Vector& b) noexcept { a = _mm_add_epi64(a, b); }
    static void subtract(Vector& a, const Vector& b) noexcept { a = _mm_sub_epi64(a, b); }
    static void shift_up(Vector& a, int by) noexcept { a = _mm_slli_epi64(a, by); }
    static void shift_down(Vector& a, int by) noexcept { a = _mm_srli_epi64(a, by); }
    static void fill(Vector& a, Word bits) noexcept {
        a = _mm_set1_epi64x(static_cast<long long>(bits));
    }
    static void fill(Vector& a, Word first, Word second) noexcept {
        a = _mm_set_epi64x(static_cast<long long>(second), static_cast<long long>(first));
    }

    /// It can only compare halves, so each is joined with its neighbor.
    static void keep_if(Vector& bits, const Vector& test) noexcept {
        const Vector halves = _mm_cmpeq_epi32(test, _mm_setzero_si128());
        bits =
            _mm_andnot_si128(_mm_and_si128(halves, _mm_shuffle_epi32(halves, 0b10'11'00'01)), bits);
    }
};

#ifdef REVERSI_AVX2

template <>
struct Registers<4> {
    using Vector = __m256i;

    REVERSI_AVX2 static void intersect(Vector& a, const Vector& b) noexcept {
        a = _mm256_and_si256(a, b);
    }
    REVERSI_AVX2 static void unite(Vector& a, const Vector& b) noexcept {
        a = _mm256_or_si256(a, b);
    }
    REVERSI_AVX2 static void toggle(Vector& a, const Vector& b) noexcept {
        a = _mm256_xor_si256(a, b);
    }
    REVERSI_AVX2 static void add(Vector& a, const Vector& b) noexcept {
        a = _mm256_add_epi64(a, b);
    }
    REVERSI_AVX2 static void subtract(Vector& a, const Vector& b) noexcept {
        a = _mm256_sub_epi64(a, b);
    }
    REVERSI_AVX2 static void shift_up(Vector& a, int by) noexcept { a = _mm256_slli_epi64(a, by); }
    REVERSI_AVX2 static void shift_down(Vector& a, int by) noexcept {
        a = _mm256_srli_epi64(a, by);
    }
    REVERSI_AVX2 static void fill(Vector& a, Word bits) noexcept {
        a = _mm256_set1_epi64x(static_cast<long long>(bits));
    }
    REVERSI_AVX2 static void shift_up(Vector& a, const Vector& by) noexcept {
        a = _mm256_sllv_epi64(a, by);
    }
    REVERSI_AVX2 static void shift_down(Vector& a, const Vector& by) noexcept {
        a = _mm256_srlv_epi64(a, by);
    }

    /// By halves. The product of the two high ones falls off the top.
    REVERSI_AVX2 static void multiply(Vector& a, const Vector& b) noexcept {
        const Vector crossed = _mm256_add_epi64(_mm256_mul_epu32(_mm256_srli_epi64(a, 32), b),
                                                _mm256_mul_epu32(a, _mm256_srli_epi64(b, 32)));
        a = _mm256_add_epi64(_mm256_mul_epu32(a, b), _mm256_slli_epi64(crossed, 32));
    }

    REVERSI_AVX2 static void keep_if(Vector& bits, const Vector& test) noexcept {
        bits = _mm256_andnot_si256(_mm256_cmpeq_epi64(test, _mm256_setzero_si256()), bits);
    }

    REVERSI_AVX2 static void reverse_bytes(Vector& a) noexcept {
        constexpr long long first = 0x0001'0203'0405'0607;
        constexpr long long second = 0x0809'0a0b'0c0d'0e0f;
        a = _mm256_shuffle_epi8(a, _mm256_set_epi64x(second, first, second, first));
    }

    /// The bits that are set in any lane.
    REVERSI_AVX2 static Word merge(const Vector& a) noexcept {
        const __m128i half =
            _mm_or_si128(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
        return static_cast<Word>(
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))));
    }
};

#endif

// NOLINTEND(portability-simd-intrinsics)

#endif

} // namespace reversi::inline v1::detail
