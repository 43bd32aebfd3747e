#pragma once

#include <cstdint>

#include "config.hpp"

namespace reversi::inline v1 {
namespace detail {

/// Maps random bits evenly onto 0 to `bound` - 1, or onto 0 if `bound` is 0.
constexpr int scale(std::uint64_t bits, int bound) noexcept {
    return static_cast<int>(((bits >> 32) * static_cast<std::uint32_t>(bound)) >> 32);
}

inline constexpr std::uint64_t split_mix_step = 0x9e3779b97f4a7c15;

/// SplitMix64's output for a state, or for a vector of states.
template <class T>
REVERSI_INLINE constexpr T split_mix(const T& state) noexcept {
    const T once = (state ^ (state >> 30)) * T{0xbf58476d1ce4e5b9};
    const T twice = (once ^ (once >> 27)) * T{0x94d049bb133111eb};
    return twice ^ (twice >> 31);
}

} // namespace detail

/// A small seeded generator (SplitMix64) that gives the same numbers on every platform, which the
/// standard distributions do not. It is not for secrets.
class Random {
public:
    /// With the seed 0.
    constexpr Random() noexcept = default;
    /// Any seed will do, and the same seed gives the same numbers.
    constexpr explicit Random(std::uint64_t seed) noexcept : state_(seed) {}

    /// 64 random bits.
    constexpr std::uint64_t next() noexcept {
        return detail::split_mix(state_ += detail::split_mix_step);
    }

    /// A number from 0 to `bound` - 1. Precondition: `bound` is positive.
    constexpr int below(int bound) noexcept {
        REVERSI_ASSERT(bound > 0);
        return detail::scale(next(), bound);
    }

private:
    std::uint64_t state_ = 0;
};

} // namespace reversi::inline v1
