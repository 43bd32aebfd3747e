#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "../../fwd.hpp"

namespace reversi::inline v1::detail {

/// The spread between a shallow and a deep search, as a product of three fitted factors.
struct SpreadModel {
    /// In hundredths of a disc.
    std::array<std::uint16_t, 101> by_empties{};
    /// In 256ths.
    std::array<std::uint16_t, 16> by_shallow{};
    std::array<std::uint16_t, 32> by_gap{};

    [[nodiscard]] int operator()(int empties, int shallow, int deep) const noexcept {
        const auto pick = [](const auto& factors, int index) -> std::uint64_t {
            return factors[(std::min)(static_cast<std::size_t>((std::max)(index, 0)),
                                      factors.size() - 1)];
        };
        const std::uint64_t product =
            pick(by_empties, empties) * pick(by_shallow, shallow) * pick(by_gap, deep - shallow);
        return static_cast<int>((std::min)(product >> 16, std::uint64_t{10'000}));
    }
};

/// For searches that stop short of the end, and for those that reach it.
using Spreads = std::array<SpreadModel, 2>;

} // namespace reversi::inline v1::detail
