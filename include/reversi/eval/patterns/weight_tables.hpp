#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../../core/resource.hpp"
#include "stored_weights.hpp"

namespace reversi::inline v1::detail {

/// The tables of a weights file, each unpacked when it is first asked for. One byte for each entry
/// keeps a whole table in the second-level cache.
class WeightTables {
public:
    WeightTables(StoredWeights stored, MemoryResource* resource)
        : tables_(2 * stored.head.layout.anchor_count() - 2),
          left_(stored.head.layout.table_count()), table_count_(left_), resource_(resource),
          stored_(std::move(stored)) {}

    REVERSI_NOINLINE const std::int8_t* unpacked(std::size_t table) {
        if (!tables_[table]) {
            const auto size = static_cast<std::size_t>(stored_->head.layout.table_size());
            Block block = allocate({resource_, size, 64});
            auto* const entries = static_cast<std::int8_t*>(block.get());
            if (const auto [before, after] = Layout::anchors_of(table); before == after)
                stored_->unpack_anchor(before, entries);
            else
                take_mean(unpacked(table - 2), unpacked(table + 2), entries, size);
            tables_[table] = std::move(block);
            if (table < table_count_ && --left_ == 0)
                stored_.reset();
        }
        return static_cast<const std::int8_t*>(tables_[table].get());
    }

private:
    static void take_mean(const std::int8_t* first, const std::int8_t* second, std::int8_t* mean,
                          std::size_t size) noexcept {
        fill_in_blocks(mean, size, [=](std::size_t i) {
            // Halves round to even, so that many of them add up to no bias.
            const int sum = first[i] + second[i];
            return (sum + ((sum >> 1) & 1)) >> 1;
        });
    }

    /// The last two may be anchors past the game's last phase.
    std::vector<Block> tables_;
    std::size_t left_;
    std::size_t table_count_;
    MemoryResource* resource_;
    /// Until no table is left to unpack.
    std::optional<StoredWeights> stored_;
};

} // namespace reversi::inline v1::detail
