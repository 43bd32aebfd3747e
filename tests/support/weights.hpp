#pragma once

#include <reversi/engine.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace reversi::test {

/// A weights file of version 1, whose weights, in eighths, are what `next_weight` gives in turn.
template <class NextWeight>
std::string first_version_weights(int width, NextWeight next_weight) {
    const detail::Layout layout = detail::layout_of_lines(width);
    std::vector<std::vector<int>> tables(
        layout.anchor_count(), std::vector<int>(detail::SharedEntries{layout}.weight_count));
    detail::BitWriter anchors;
    anchors.bytes.resize(sizeof(detail::Spreads));
    for (std::size_t table = 0; table < tables.size(); ++table) {
        for (std::size_t i = 0; i < tables[table].size(); ++i) {
            const int before = tables[detail::predictor_of(table)][i];
            tables[table][i] = next_weight();
            anchors.write_signed(tables[table][i] - before);
        }
    }
    return detail::seal_weights(1, width, anchors.bytes);
}

} // namespace reversi::test
