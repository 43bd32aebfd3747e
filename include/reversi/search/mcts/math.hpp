// The few curves that `Mcts` needs, in integers. Floating point would round differently from one
// target to the next, and one different choice changes all the rest of a search.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "../../core/config.hpp"

namespace reversi::inline v1::detail {

/// The number 1 in fixed point.
inline constexpr std::uint64_t fixed_one = 1 << 16;

/// A user's number, clamped to `limit`, in steps of 1 / `unit`. NaN counts as 0. With a power of
/// two for `unit` nothing is rounded, so every platform agrees.
constexpr std::uint64_t to_fixed(double value, double limit, double unit = fixed_one) noexcept {
    return static_cast<std::uint64_t>((value > limit ? limit : value > 0 ? value : 0) * unit);
}

/// The base-2 logarithm of a positive integer, in fixed point, to within 0.01.
constexpr std::uint64_t fixed_log2(std::uint64_t n) noexcept {
    const int zeros = std::countl_zero(n);
    const std::uint64_t f = (n << zeros >> 47) - fixed_one;
    // Between powers of two, log2(1 + f) is close to the parabola f + 0.346 f (1 - f).
    return static_cast<std::uint64_t>(63 - zeros) * fixed_one + f +
           f * (fixed_one - f) * 346 / (1000 * fixed_one);
}

/// 2 to the power of minus `x`, both in fixed point, to within 0.003.
constexpr std::uint64_t fixed_decay(std::uint64_t x) noexcept {
    if (x > 16 * fixed_one)
        return 0;
    const std::uint64_t f = x % fixed_one;
    // Between whole numbers, 2^-f is close to the parabola 1 - f / 2 - 0.172 f (1 - f).
    return (fixed_one - f / 2 - f * (fixed_one - f) * 172 / (1000 * fixed_one)) >> (x / fixed_one);
}

inline constexpr auto inverse_roots = [] {
    std::array<std::uint32_t, 256> table{};
    std::uint64_t root = std::uint64_t{1} << 30;
    for (std::size_t n = 0; n < table.size(); ++n) {
        // Newton's method, from the entry before.
        const std::uint64_t square = (std::uint64_t{1} << 60) / (n == 0 ? 1 : n);
        while (root * root > square)
            root = (root + square / root) / 2;
        table[n] = static_cast<std::uint32_t>(root);
    }
    return table;
}();

/// 2^30 over the square root of `n`, to within 1%. Zero counts as one.
constexpr std::uint64_t inverse_root(std::uint64_t n) noexcept {
    const int halvings = (57 - std::countl_zero(n | 0xff)) / 2;
    return inverse_roots[static_cast<std::size_t>(n >> (2 * halvings))] >> halvings;
}

/// The square root of an integer, in fixed point, to within 1%.
constexpr std::uint64_t fixed_root(std::uint64_t n) noexcept {
    return n * inverse_root(n) >> 14;
}

} // namespace reversi::inline v1::detail
