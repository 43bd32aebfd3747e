// Trained weights as they are stored, and as they are used.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "numbers.hpp"
#include "shared_entries.hpp"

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

/// What a weights file holds.
struct StoredWeights {
    Layout layout;
    SharedEntries shared{layout};
    Spreads spreads{};
    /// In eighths of a disc, by anchor table and then by `shared`'s numbers.
    std::vector<std::int8_t> anchors =
        std::vector<std::int8_t>(layout.anchor_count() * shared.weight_count);

    [[nodiscard]] const std::int8_t* anchor(std::size_t table) const noexcept {
        return &anchors[table * shared.weight_count];
    }
};

/// Weights laid out for lookup. One byte each keeps a whole table in the second-level cache.
template <int N>
struct Weights {
    PlaceValues<N> place_values;
    /// Where in `tables` the one for each number of empties begins.
    std::array<const std::int8_t*, std::size_t{N} * N + 1> table_at{};
    Layout layout;
    Spreads spreads;
    std::vector<std::int8_t> tables;

    REVERSI_COLD explicit Weights(const StoredWeights& stored)
        : place_values(stored.layout), layout(stored.layout), spreads(stored.spreads),
          tables(layout.table_count() * stored.shared.weight_of.size()) {
        const std::size_t size = stored.shared.weight_of.size();
        const std::uint32_t* const weight_of = stored.shared.weight_of.data();
        for (std::size_t table = 0; table < layout.table_count(); ++table) {
            const std::int8_t* const first = stored.anchor(Layout::anchors_of(table)[0]);
            const std::int8_t* const second = stored.anchor(Layout::anchors_of(table)[1]);
            std::int8_t* const target = &tables[table * size];
            for (std::size_t i = 0; i < size; ++i) {
                // Halves round to even, so that many of them add up to no bias.
                const int sum = first[weight_of[i]] + second[weight_of[i]];
                target[i] = static_cast<std::int8_t>((sum + ((sum >> 1) & 1)) >> 1);
            }
        }
        for (std::size_t empties = 0; empties < table_at.size(); ++empties)
            table_at[empties] = &tables[layout.table_for(static_cast<int>(empties)) * size];
    }

    Weights(const Weights&) = delete;
    Weights& operator=(const Weights&) = delete;
};

} // namespace reversi::inline v1::detail
