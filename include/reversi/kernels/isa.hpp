// The choice of instruction set. This is the only public header among the kernels.
#pragma once

#include <atomic>
#include <string>

#include "target.hpp"

namespace reversi::inline v1 {

/// The code that a long call (perft, a search, a batch) runs. All give the same results.
enum class Isa : unsigned char { portable, avx2, avx512 };

namespace detail {

inline constinit std::atomic<Isa> isa_cap{Isa::avx512};

/// On AMD's CPUs before Zen 3, PDEP takes hundreds of cycles. Set before any AVX2 kernel runs.
inline constinit std::atomic<bool> has_fast_pdep{false};

#ifdef REVERSI_X86_DISPATCH
/// From the family number, with its extension. Intel's is 6, and AMD's is 0x19 from Zen 3 on.
inline bool is_pdep_slow() noexcept {
    unsigned leaf = 1;
    __asm__("cpuid" : "+a"(leaf) : : "rbx", "rcx", "rdx");
    const unsigned family = ((leaf >> 8) & 15) + ((leaf >> 20) & 255);
    return family >= 0x15 && family < 0x19;
}

/// Clang's `__builtin_cpu_supports` has no name for it.
inline bool has_lzcnt() noexcept {
    unsigned leaf = 0x8000'0001;
    unsigned features = 0;
    __asm__("cpuid" : "+a"(leaf), "+c"(features) : : "rbx", "rdx");
    return (features & (1U << 5)) != 0;
}
#endif

inline Isa detect_isa() noexcept {
#ifndef REVERSI_X86_DISPATCH
    return Isa::portable;
#else
    // These also ask whether the system saves the wide registers.
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt") || !has_lzcnt())
        return Isa::portable;
    has_fast_pdep.store(!is_pdep_slow(), std::memory_order_relaxed);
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
