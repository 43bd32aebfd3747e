// What the CPU can do.
#pragma once

#include <array>
#include <bit>

#include "target.hpp"

namespace reversi::inline v1::detail {

struct Cpu {
    /// With BMI1, BMI2, LZCNT and POPCNT.
    bool has_avx2 = false;
    /// F, DQ, CD, BW and VL.
    bool has_avx512 = false;
    /// AVX-512's VBMI2 and VPOPCNTDQ.
    bool has_counting_lanes = false;
    /// On AMD's CPUs before Zen 3, PDEP takes hundreds of cycles.
    bool has_fast_pdep = false;
};

#ifdef REVERSI_AVX2

struct CpuidAnswer {
    unsigned eax = 0;
    unsigned ebx = 0;
    unsigned ecx = 0;
    unsigned edx = 0;
};

inline CpuidAnswer ask_cpuid(unsigned leaf) noexcept {
    CpuidAnswer answer;
#if defined(REVERSI_GNU_EXTENSIONS)
    __asm__("cpuid"
            : "=a"(answer.eax), "=b"(answer.ebx), "=c"(answer.ecx), "=d"(answer.edx)
            : "a"(leaf), "c"(0));
#elif defined(_MSC_VER)
    std::array<int, 4> words{};
    __cpuidex(words.data(), static_cast<int>(leaf), 0);
    answer = std::bit_cast<CpuidAnswer>(words);
#else
    __cpuid_count(leaf, 0, answer.eax, answer.ebx, answer.ecx, answer.edx);
#endif
    return answer;
}

/// A bit for each kind of register that the system saves. Precondition: the CPU has OSXSAVE.
#ifdef REVERSI_GNU_EXTENSIONS
inline unsigned saved_registers() noexcept {
    unsigned kinds = 0;
    __asm__ volatile("xgetbv" : "=a"(kinds) : "c"(0) : "rdx");
    return kinds;
}
#else
#ifdef REVERSI_GNU_ATTRIBUTES
__attribute__((target("xsave")))
#endif
inline unsigned
saved_registers() noexcept {
    return static_cast<unsigned>(_xgetbv(0));
}
#endif

REVERSI_COLD inline Cpu examine_cpu() noexcept {
    const auto has = [](unsigned bits, auto... places) {
        return (... && ((bits >> places & 1) != 0));
    };
    const CpuidAnswer basic = ask_cpuid(1);
    if (ask_cpuid(0).eax < 7 || !has(basic.ecx, 23, 27, 28)) // POPCNT, OSXSAVE, AVX
        return {};
    const CpuidAnswer later = ask_cpuid(7);
    const unsigned saved = saved_registers();
    // With its extension. Intel's is 6, and AMD's is 0x19 from Zen 3 on.
    const unsigned family = ((basic.eax >> 8) & 15) + ((basic.eax >> 20) & 255);
    Cpu cpu;
    cpu.has_avx2 =
        has(saved, 1, 2) && has(later.ebx, 3, 5, 8) && has(ask_cpuid(0x8000'0001).ecx, 5);
#ifdef REVERSI_AVX512
    cpu.has_avx512 = cpu.has_avx2 && has(saved, 5, 6, 7) && has(later.ebx, 16, 17, 28, 30, 31);
#endif
    cpu.has_counting_lanes = cpu.has_avx512 && has(later.ecx, 6, 14);
    cpu.has_fast_pdep = family < 0x15 || family >= 0x19;
    return cpu;
}

#else

inline Cpu examine_cpu() noexcept {
    return {};
}

#endif

} // namespace reversi::inline v1::detail
