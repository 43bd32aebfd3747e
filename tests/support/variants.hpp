#pragma once

#include <reversi/reversi.hpp>

#include <cstdint>

namespace reversi::test {

/// A start on a size with random holes, by turns under each goal and each start. Some of the shapes
/// fall into several pieces, or have squares that can never be played.
inline DynamicBoard random_variant_start(Size size, std::uint64_t seed) {
    for (Random random{seed};;) {
        Variant variant{size, {}, seed % 2 == 0 ? Goal::most : Goal::fewest};
        for (int holes = random.below(size.area() / 2); holes > 0; --holes)
            variant.blocked.insert(size.square(random.below(size.area())));
        for (int row = 0; row < size.height && seed % 5 == 0 && size.width > 5; ++row)
            variant.blocked.insert({size.width - 2, row});
        if (const auto start =
                starting_board(variant, seed / 2 % 2 == 0 ? Start::fixed : Start::open))
            return *start;
    }
}

} // namespace reversi::test
