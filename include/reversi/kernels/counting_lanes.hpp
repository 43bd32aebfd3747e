#pragma once

#include <cstddef>
#include <cstdint>

#include "isa.hpp"
#include "x86.hpp"

namespace reversi::inline v1::detail {

/// Whether `CountingLanes` may be used now.
inline bool has_counting_lanes() noexcept {
    return is_chosen(Isa::avx512) && cpu_has_counting_lanes.load(std::memory_order_relaxed);
}

#ifdef REVERSI_AVX512

/// What AVX-512 can do with the bits of eight words from Ice Lake and Zen 4 on. The instructions of
/// VPOPCNTDQ and VBMI2 are written out, so that code for `Avx512` can use them.
struct REVERSI_KERNELS CountingLanes {
    static constexpr std::size_t lanes = Avx512::lanes;

    /// The indices of the lowest eight set bits. Any lanes left over are zero.
    static REVERSI_INLINE Lanes<lanes> indices(Word bits) noexcept {
        Lanes<lanes> result;
        list_bits(bits, result.words);
        return result;
    }

    /// The set bits that `indices` has no lane for.
    REVERSI_AVX512 static Word past_indices(Word bits) noexcept {
        return __builtin_ia32_pdep_di(~Word{0} << lanes, bits);
    }

    /// In each lane, its number of set bits times a factor from 0 to 1,000.
    static REVERSI_INLINE Lanes<lanes> weigh(int factor, Lanes<lanes> bits) noexcept {
        weigh_in_place(static_cast<std::uint16_t>(factor), bits.words);
        return bits;
    }

    /// The first of the lanes in `among` with the least number. Precondition: there is one, and
    /// their numbers are below 65,535.
    REVERSI_AVX512 static int least(const Lanes<lanes>& numbers, std::uint8_t among) noexcept {
        using Shorts = VectorOf<lanes, short>::Type;
        const Shorts narrow = __builtin_ia32_pmovqw512_mask(
            reinterpret_cast<VectorOf<lanes, long long>::Type>(numbers.words), Shorts{} - 1, among);
        return __builtin_ia32_phminposuw128(narrow)[1];
    }

private:
    using Vector = VectorOf<lanes>::Type;

    REVERSI_AVX512 static void list_bits(Word bits, Vector& words) noexcept {
        // Each byte starts as its own index. Those whose bit is set are packed, and then widened.
        words = 0x0706050403020100 + 0x0808080808080808 * Vector{0, 1, 2, 3, 4, 5, 6, 7};
        __asm__("vpcompressb {%0, %0%{%1%}%{z%}|%0%{%1%}%{z%}, %0}\n\t"
                "vpmovzxbq {%x0, %0|%0, %x0}"
                : "+x"(words) // The first 16 registers: Clang 19 misnames a part of any other.
                : "Yk"(bits));
    }

    REVERSI_AVX512 static void weigh_in_place(std::uint16_t factor, Vector& words) noexcept {
        // In quarters of a word, since Intel's CPUs are slow to multiply whole ones.
        VectorOf<4 * lanes, std::uint16_t>::Type counts;
        __asm__("vpopcntq {%1, %0|%0, %1}" : "=v"(counts) : "v"(words));
        words = reinterpret_cast<Vector>(counts * factor);
    }
};

#endif

} // namespace reversi::inline v1::detail
