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
    /// Whether the file gives weights by their stretches, or each by itself.
    bool has_stretches = true;
    SharedEntries shared{layout};
    Spreads spreads{};
    /// In eighths of a disc, by anchor table and then by `shared`'s numbers.
    std::vector<std::int8_t> anchors =
        std::vector<std::int8_t>(layout.anchor_count() * shared.weight_count);
    /// Where in the file they begin.
    std::size_t tables_start = 0;

    [[nodiscard]] const std::int8_t* anchor(std::size_t table) const noexcept {
        return &anchors[table * shared.weight_count];
    }
};

/// Weights laid out for lookup. One byte each keeps a whole table in the second-level cache.
template <int N>
struct Weights {
    /// Where in `tables` the weights for one number of empties are.
    struct Lookup {
        /// For each group of slots, the weight of its shape's empty configuration.
        std::array<const std::int8_t*, most_slots(N) / slots_per_group> middles{};
        const std::int8_t* moves = nullptr;
        const std::int8_t* replies = nullptr;
        /// The weight of the empties, less those that unused slots read.
        int bias = 0;
    };

    PlaceValues<N> place_values;
    std::array<Lookup, std::size_t{N} * N + 1> by_empties{};
    std::size_t group_count;
    bool counts_replies;
    Spreads spreads;
    std::vector<std::int8_t> tables;

    REVERSI_COLD explicit Weights(const StoredWeights& stored)
        : place_values(stored.layout), group_count(stored.layout.slot_count / slots_per_group),
          counts_replies(stored.layout.counts_replies), spreads(stored.spreads),
          tables(stored.layout.table_count() * stored.shared.weight_of.size()) {
        const Layout& layout = stored.layout;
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
        for (int empties = 0; empties <= N * N; ++empties)
            by_empties[static_cast<std::size_t>(empties)] =
                lookup_in(&tables[layout.table_for(empties) * size], layout, empties);
    }

    static Lookup lookup_in(const std::int8_t* table, const Layout& layout, int empties) noexcept {
        Lookup lookup{.moves = table + layout.moves_start,
                      .replies = table + layout.replies_start(),
                      .bias = table[layout.empties_start() + empties]};
        for (std::size_t i = 0; i < layout.placement_count; ++i) {
            const Layout::Placement& placement = layout.placements[i];
            lookup.middles[placement.slot / slots_per_group] = table + placement.middle;
            lookup.bias += table[placement.middle];
        }
        // The number in an unused slot is always zero.
        for (std::size_t slot = 0; slot < layout.slot_count; ++slot)
            lookup.bias -= *lookup.middles[slot / slots_per_group];
        return lookup;
    }

    Weights(const Weights&) = delete;
    Weights& operator=(const Weights&) = delete;
};

} // namespace reversi::inline v1::detail
