// The choice of instruction set. This is the only public header among the kernels.
#pragma once

#include <array>
#include <atomic>
#include <string>

#include "target.hpp"

#if defined(REVERSI_X86_DISPATCH) && defined(_MSC_VER)
#include <intrin.h>
#endif

namespace reversi::inline v1 {

/// The code that a long call (perft, a search, a batch) runs. All give the same results.
enum class Isa : unsigned char { portable, avx2, avx512 };

namespace detail {

inline constinit std::atomic<Isa> isa_cap{Isa::avx512};

inline Isa detect_isa() noexcept {
#if !defined(REVERSI_X86_DISPATCH)
    return Isa::portable;
#elif defined(_MSC_VER)
    const auto has_all = [](auto bits, unsigned wanted) {
        return (static_cast<unsigned>(bits) & wanted) == wanted;
    };
    std::array<int, 4> registers{};
    __cpuid(registers.data(), 1);
    if (!has_all(registers[2], 0x18000000)) // AVX, and XGETBV to ask what the system saves.
        return Isa::portable;
    const auto saved = _xgetbv(0);
    __cpuidex(registers.data(), 7, 0);
    if (!has_all(saved, 0x6) || !has_all(registers[1], 0x128)) // AVX2, BMI1 and BMI2.
        return Isa::portable;
    // AVX-512 F, DQ, CD, BW and VL.
    return has_all(saved, 0xe6) && has_all(registers[1], 0xd0030000) ? Isa::avx512 : Isa::avx2;
#else
    // These also ask whether the system saves the wide registers. Every CPU with BMI2 has LZCNT.
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
        return Isa::portable;
    const bool wide = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
                      __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512cd");
    return wide ? Isa::avx512 : Isa::avx2;
#endif
}

} // namespace detail

/// The best that this CPU and this build can run.
[[nodiscard]] inline Isa supported_isa() noexcept {
    static const Isa best = detail::detect_isa();
    return best;
}

/// Keeps later calls, on every thread, at or below `cap`. For tests and benchmarks.
inline void cap_isa(Isa cap) noexcept {
    detail::isa_cap.store(cap, std::memory_order_relaxed);
}

/// What a long call would run now.
[[nodiscard]] inline Isa active_isa() noexcept {
    const Isa cap = detail::isa_cap.load(std::memory_order_relaxed);
    return cap < supported_isa() ? cap : supported_isa();
}

/// "portable", "avx2" or "avx512".
[[nodiscard]] inline std::string to_string(Isa isa) {
    return isa == Isa::avx512 ? "avx512" : isa == Isa::avx2 ? "avx2" : "portable";
}

} // namespace reversi::inline v1
