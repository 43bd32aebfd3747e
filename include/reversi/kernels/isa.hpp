// The choice of instruction set. This is the only public header among the kernels.
#pragma once

#include <atomic>
#include <string>

#include "cpu.hpp"

namespace reversi::inline v1 {

/// The code that perft, a search, a batch or a board's member runs. All give the same results.
enum class Isa : unsigned char { portable, avx2, avx512 };

namespace detail {

/// The active set as a number, or -1 until the CPU has been examined. The two flags are set before
/// it.
inline constinit std::atomic<int> chosen_isa{-1};
inline constinit std::atomic<bool> cpu_has_counting_lanes{false};
inline constinit std::atomic<bool> has_fast_pdep{false};

REVERSI_COLD inline Isa detect_isa() noexcept {
    const Cpu cpu = examine_cpu();
    cpu_has_counting_lanes.store(cpu.has_counting_lanes);
    has_fast_pdep.store(cpu.has_fast_pdep);
    const Isa best = cpu.has_avx512 ? Isa::avx512 : cpu.has_avx2 ? Isa::avx2 : Isa::portable;
    chosen_isa.store(static_cast<int>(best));
    return best;
}

/// One comparison, for code that asks at every move. It is false until the CPU has been examined.
REVERSI_INLINE bool is_chosen(Isa least) noexcept {
    return chosen_isa.load(std::memory_order_relaxed) >= static_cast<int>(least);
}

} // namespace detail

/// The best that this CPU and this build can run.
[[nodiscard]] inline Isa supported_isa() noexcept {
    static const Isa best = detail::detect_isa();
    return best;
}

/// Keeps later calls, on every thread, at or below `cap`. For tests and benchmarks.
inline void cap_isa(Isa cap) noexcept {
    const Isa best = supported_isa();
    detail::chosen_isa.store(static_cast<int>(cap < best ? cap : best));
}

/// What a call would run now.
[[nodiscard]] inline Isa active_isa() noexcept {
    const int chosen = detail::chosen_isa.load(std::memory_order_relaxed);
    return chosen >= 0 ? static_cast<Isa>(chosen) : supported_isa();
}

/// "portable", "avx2" or "avx512".
[[nodiscard]] inline std::string to_string(Isa isa) {
    return isa == Isa::avx512 ? "avx512" : isa == Isa::avx2 ? "avx2" : "portable";
}

} // namespace reversi::inline v1
