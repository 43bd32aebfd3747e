// Kernels for one board that work on its four axes at once, one in each lane of a vector.
#pragma once

#include "target.hpp"

#ifdef REVERSI_X86_DISPATCH

#include <array>
#include <cstddef>
#include <immintrin.h>

#include "../board/bit_rules.hpp"
#include "lanes.hpp"

namespace reversi::inline v1::detail {

/// A grid's axes, laid out to be loaded into lanes.
template <int Width, int Height>
struct AxisLanes {
    using T = Bits<Width * Height>;

    static constexpr auto shifts = [] {
        std::array<Word, 4> table{};
        for (std::size_t i = 0; i < 4; ++i)
            table[i] = static_cast<Word>(grid_of<Width, Height>.axes[i].shift);
        return table;
    }();

    static constexpr auto inner = [] {
        std::array<std::array<Word, 4>, word_count<T>> table{};
        for (std::size_t part = 0; part < table.size(); ++part) {
            for (std::size_t i = 0; i < 4; ++i)
                table[part][i] = word(grid_of<Width, Height>.axes[i].inner, part);
        }
        return table;
    }();

    static constexpr int longest_line = grid_of<Width, Height>.longest_line();

    static REVERSI_INLINE Lanes<4> shift() noexcept { return Lanes<4>::load(shifts.data()); }

    /// Keeps, in each lane, the discs that can flip along its axis.
    static REVERSI_INLINE Pack<T, 4> flippable(const Pack<T, 4>& discs) noexcept {
        Pack<T, 4> pack = discs;
        REVERSI_UNROLL
        for (std::size_t part = 0; part < word_count<T>; ++part)
            pack.parts[part] = pack.parts[part] & Lanes<4>::load(inner[part].data());
        return pack;
    }
};

// The macros stand in for helpers, since vectors must not cross a function's boundary.
#define REVERSI_LOAD(words) _mm256_loadu_si256(reinterpret_cast<const __m256i*>(words))
#define REVERSI_SPREAD(bits) _mm256_set1_epi64x(static_cast<long long>(bits))

struct Avx2 {
    static constexpr std::size_t lanes = 4;

    template <class Function, class... Arguments>
    REVERSI_AVX2 REVERSI_ENTRY static auto enter(Function function, Arguments... arguments) {
        return function(arguments...);
    }

    template <int Width, int Height, class T>
    static REVERSI_INLINE T moves(const T& mine, const T& theirs) noexcept {
        using Axes = AxisLanes<Width, Height>;
        const auto find = [](T own, T other) REVERSI_INLINE_LAMBDA {
            return merged<T>(run_ends(spread(own), Axes::flippable(spread(other)), Axes::shift(),
                                      Axes::longest_line)) &
                   ~(own | other);
        };
        if constexpr (word_count<T> == 1)
            return find(mine, theirs);
        else
            return enter(find, mine, theirs);
    }

    template <int Width, int Height, class T>
    static REVERSI_INLINE T flips(const T& mine, const T& theirs, int index) noexcept {
        using Axes = AxisLanes<Width, Height>;
        if constexpr (word_count<T> == 1)
            return flips_on_rays(mine, theirs,
                                 &rays_of<Width, Height>[static_cast<std::size_t>(index)],
                                 Axes::shifts.data(), Axes::longest_line);
        else
            return enter(
                [](T own, T other, int move) REVERSI_INLINE_LAMBDA {
                    return merged<T>(trapped_runs(spread(single_bit<T>(move)), spread(own),
                                                  Axes::flippable(spread(other)), Axes::shift(),
                                                  Axes::longest_line));
                },
                mine, theirs, index);
    }

    REVERSI_AVX2 static Word select(Word bits, int rank) noexcept {
        return _pdep_u64(Word{1} << (rank & 63), bits);
    }

protected:
    /// The bits that are set in any of four words.
    REVERSI_AVX2 static Word merge(const void* words) noexcept {
        const __m256i all = REVERSI_LOAD(words);
        const __m128i half =
            _mm_or_si128(_mm256_castsi256_si128(all), _mm256_extracti128_si256(all, 1));
        return static_cast<Word>(
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))));
    }

    /// On rays toward higher bits, writes the flips of each to `flips`.
    REVERSI_AVX2 static void flips_upward(Word mine, Word theirs, const Rays* rays,
                                          __m256i* flips) noexcept {
        // Subtracting one from the squares that are not theirs sets every bit below the nearest.
        const __m256i ray = REVERSI_LOAD(rays->up.data());
        const __m256i stops = _mm256_andnot_si256(REVERSI_SPREAD(theirs), ray);
        const __m256i span = _mm256_and_si256(
            ray, _mm256_xor_si256(stops, _mm256_add_epi64(stops, _mm256_set1_epi64x(-1))));
        // The span includes that nearest square. If taking ours away changes it, the run is closed.
        const __m256i run = _mm256_andnot_si256(REVERSI_SPREAD(mine), span);
        *flips = _mm256_andnot_si256(_mm256_cmpeq_epi64(run, span), run);
    }

private:
    REVERSI_AVX2 static void spread_word(Word bits, void* words) noexcept {
        _mm256_storeu_si256(static_cast<__m256i*>(words), REVERSI_SPREAD(bits));
    }

    /// As `broadcast`, but a cycle or two sooner, which counts when there is only one board.
    template <class T>
    static REVERSI_INLINE Pack<T, 4> spread(const T& bits) noexcept {
        Pack<T, 4> pack;
        REVERSI_UNROLL
        for (std::size_t part = 0; part < word_count<T>; ++part)
            spread_word(word(bits, part), &pack.parts[part].words);
        return pack;
    }

    template <class T>
    static REVERSI_INLINE T merged(const Pack<T, 4>& pack) noexcept {
        T bits{};
        REVERSI_UNROLL
        for (std::size_t part = 0; part < word_count<T>; ++part)
            word(bits, part) = merge(&pack.parts[part].words);
        return bits;
    }

    REVERSI_AVX2 static Word flips_on_rays(Word mine, Word theirs, const Rays* rays,
                                           const Word* shifts, int longest_line) noexcept {
        // Toward lower bits there is no borrow to use. Instead, the squares that are not theirs
        // cast a shadow down each ray, which leaves the run lit.
        const __m256i ray = REVERSI_LOAD(rays->down.data());
        const __m256i step = REVERSI_LOAD(shifts);
        __m256i shadow = _mm256_andnot_si256(REVERSI_SPREAD(theirs), ray);
        __m256i stride = step;
        REVERSI_UNROLL
        for (int covered = 1; covered < longest_line - 1; covered *= 2) {
            shadow = _mm256_or_si256(shadow, _mm256_srlv_epi64(shadow, stride));
            stride = _mm256_add_epi64(stride, stride);
        }
        const __m256i run = _mm256_andnot_si256(shadow, ray);
        // The run is closed if one of our discs on the ray lies just below a square of it.
        const __m256i closers =
            _mm256_sllv_epi64(_mm256_and_si256(REVERSI_SPREAD(mine), ray), step);
        const __m256i is_open =
            _mm256_cmpeq_epi64(_mm256_and_si256(run, closers), _mm256_setzero_si256());
        __m256i flips;
        flips_upward(mine, theirs, rays, &flips);
        flips = _mm256_or_si256(flips, _mm256_andnot_si256(is_open, run));
        return merge(&flips);
    }
};

struct Avx512 : Avx2 {
    static constexpr std::size_t lanes = 8;

    /// One board still uses 256-bit vectors, but the compiler now fuses pairs of logic operations.
    template <class Function, class... Arguments>
    REVERSI_AVX512 REVERSI_ENTRY static auto enter(Function function, Arguments... arguments) {
        return function(arguments...);
    }

    template <int Width, int Height, class T>
    static REVERSI_INLINE T flips(const T& mine, const T& theirs, int index) noexcept {
        if constexpr (word_count<T> == 1)
            return flips_by_counting(mine, theirs,
                                     &rays_of<Width, Height>[static_cast<std::size_t>(index)]);
        else
            return Avx2::flips<Width, Height>(mine, theirs, index);
    }

private:
    REVERSI_AVX512 static Word flips_by_counting(Word mine, Word theirs,
                                                 const Rays* rays) noexcept {
        // Counting leading zeros finds the nearest square that is not theirs. With none the count
        // is 64, and the shift gives zero.
        const __m256i ray = REVERSI_LOAD(rays->down.data());
        const __m256i stops = _mm256_andnot_si256(REVERSI_SPREAD(theirs), ray);
        const __m256i nearest =
            _mm256_srlv_epi64(REVERSI_SPREAD(Word{1} << 63), _mm256_lzcnt_epi64(stops));
        const __m256i closer = _mm256_and_si256(nearest, REVERSI_SPREAD(mine));
        // Negating twice a bit sets all the bits above it.
        const __m256i above =
            _mm256_sub_epi64(_mm256_setzero_si256(), _mm256_add_epi64(closer, closer));
        __m256i flips;
        flips_upward(mine, theirs, rays, &flips);
        flips = _mm256_or_si256(flips, _mm256_and_si256(above, ray));
        return merge(&flips);
    }
};

#undef REVERSI_LOAD
#undef REVERSI_SPREAD

} // namespace reversi::inline v1::detail

#endif
