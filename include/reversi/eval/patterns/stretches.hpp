// A stretch is five squares in a row of a shape's list. Most configurations of a long shape are too
// rare to have been learned by themselves, and are worth just the sum of their stretches. So a file
// stores the stretches, and only where a weight differs from their sum.
#pragma once

#include <cstddef>
#include <vector>

#include "in_blocks.hpp"
#include "layout.hpp"

namespace reversi::inline v1::detail {

inline constexpr std::size_t stretch_configurations = std::size_t{3} * 3 * 3 * 3 * 3;

/// Calls `visit(first, count, below, values)` for each stretch. Its shape has `count` entries from
/// `first`, of which each `below` in a row have the same configuration of the stretch. `values` is
/// where its configurations begin among those of all the stretches, whose number is returned.
template <class Visit>
std::size_t for_each_stretch(const Layout& layout, Visit visit) {
    std::size_t values = 0;
    for (std::size_t kind = 0; kind < layout.kind_count; ++kind) {
        const auto count = static_cast<std::size_t>(layout.kinds[kind].configurations());
        for (std::size_t below = 1; below * stretch_configurations <= count; below *= 3) {
            visit(static_cast<std::size_t>(layout.starts[kind]), count, below, values);
            values += stretch_configurations;
        }
    }
    return values;
}

inline std::size_t stretch_value_count(const Layout& layout) {
    return for_each_stretch(layout, [](auto... /*stretch*/) {});
}

/// Gives each entry of a table, in `sums`, the sum of its stretches' values.
template <class Number>
void sum_stretches(const Layout& layout, const std::vector<Number>& values,
                   std::vector<Number>& sums) {
    sums.assign(static_cast<std::size_t>(layout.table_size()), 0);
    for_each_stretch(layout, [&](std::size_t first, std::size_t /*count*/, std::size_t below,
                                 std::size_t own) {
        // The sums so far are known for a third as many entries. The next digit triples them.
        Number* const sum = &sums[first];
        for (std::size_t i = stretch_configurations; i-- > 0;) {
            const Number value = values[own + i];
            const Number* const from = sum + i % (stretch_configurations / 3) * below;
            fill_in_blocks(sum + i * below, below, [=](std::size_t j) { return from[j] + value; });
        }
    });
}

} // namespace reversi::inline v1::detail
