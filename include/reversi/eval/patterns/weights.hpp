#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "../../core/threads.hpp"
#include "numbers.hpp"
#include "stored_weights.hpp"

namespace reversi::inline v1::detail {

/// The tables of a weights file, each unpacked when it is first asked for. One byte for each entry
/// keeps a whole table in the second-level cache.
class WeightTables {
public:
    explicit WeightTables(StoredWeights stored)
        : tables_(2 * stored.head.layout.anchor_count() - 2),
          left_(stored.head.layout.table_count()), table_count_(left_), stored_(std::move(stored)) {
    }

    REVERSI_NOINLINE const std::int8_t* unpacked(std::size_t table) {
        if (!tables_[table].empty())
            return tables_[table].data();
        std::vector<std::int8_t> entries(
            static_cast<std::size_t>(stored_->head.layout.table_size()));
        if (const auto [before, after] = Layout::anchors_of(table); before == after)
            stored_->unpack_anchor(before, entries.data());
        else
            take_mean(unpacked(table - 2), unpacked(table + 2), entries);
        tables_[table] = std::move(entries);
        if (table < table_count_ && --left_ == 0)
            stored_.reset();
        return tables_[table].data();
    }

private:
    static void take_mean(const std::int8_t* first, const std::int8_t* second,
                          std::vector<std::int8_t>& mean) noexcept {
        fill_in_blocks(mean.data(), mean.size(), [=](std::size_t i) {
            // Halves round to even, so that many of them add up to no bias.
            const int sum = first[i] + second[i];
            return (sum + ((sum >> 1) & 1)) >> 1;
        });
    }

    /// The last two may be anchors past the game's last phase.
    std::vector<std::vector<std::int8_t>> tables_;
    std::size_t left_;
    std::size_t table_count_;
    /// Until no table is left to unpack.
    std::optional<StoredWeights> stored_;
};

/// Weights laid out for lookup. Any number of threads may use them at once.
template <int N>
class Weights {
public:
    /// Where the weights for one number of empties are.
    struct Lookup {
        /// For each group of slots, the weight of its shape's empty configuration.
        std::array<const std::int8_t*, most_slots(N) / slots_per_group> middles{};
        const std::int8_t* moves = nullptr;
        const std::int8_t* replies = nullptr;
        /// The weight of the empties, less those that unused slots read.
        int bias = 0;
        std::atomic<bool> is_ready{false};
    };

    PlaceValues<N> place_values;
    std::size_t group_count;
    bool counts_replies;
    Spreads spreads;

    REVERSI_COLD explicit Weights(StoredWeights stored)
        : place_values(stored.head.layout),
          group_count(stored.head.layout.slot_count / slots_per_group),
          counts_replies(stored.head.layout.counts_replies), spreads(stored.head.spreads),
          layout_(stored.head.layout), tables_(std::move(stored)) {}

    [[nodiscard]] REVERSI_INLINE const Lookup& lookup(int empties) const {
        Lookup& found = by_empties_[static_cast<std::size_t>(empties)];
        if (!found.is_ready.load(std::memory_order_acquire)) [[unlikely]]
            make_ready(found, empties);
        return found;
    }

private:
    REVERSI_COLD void make_ready(Lookup& lookup, int empties) const {
        const std::lock_guard held{monitor_};
        if (lookup.is_ready.load())
            return;
        const std::int8_t* const table = tables_.unpacked(layout_.table_for(empties));
        lookup.moves = table + layout_.moves_start;
        lookup.replies = table + layout_.replies_start();
        lookup.bias = table[layout_.empties_start() + empties]; // NOLINT(*-signed-char-misuse)
        for (std::size_t i = 0; i < layout_.placement_count; ++i) {
            const Layout::Placement& placement = layout_.placements[i];
            lookup.middles[placement.slot / slots_per_group] = table + placement.middle;
            lookup.bias += table[placement.middle];
        }
        // The number in an unused slot is always zero.
        for (std::size_t slot = 0; slot < layout_.slot_count; ++slot)
            lookup.bias -= *lookup.middles[slot / slots_per_group];
        lookup.is_ready.store(true);
    }

    mutable std::array<Lookup, std::size_t{N} * N + 1> by_empties_{};
    Layout layout_;
    mutable WeightTables tables_;
    mutable Monitor monitor_;
};

} // namespace reversi::inline v1::detail
