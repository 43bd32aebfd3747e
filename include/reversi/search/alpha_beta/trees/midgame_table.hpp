#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "../../../core/bits.hpp"
#include "../../memory.hpp"
#include "table_entry.hpp"

namespace reversi::inline v1::detail {

/// Remembers depth-limited searches by a 64-bit hash. Threads share it without locks: a slot holds
/// its data and its hash XOR its data, so one that was half overwritten matches no hash.
class MidgameTable {
    using Entry = TableEntry<Hundredths>;

public:
    MidgameTable(std::size_t bytes, MemoryResource* resource) : buckets_(bytes, resource) {}

    /// Begins a search. Entries from earlier ones stay useful, but are the first to be replaced.
    void grow_older() noexcept { age_ = age_ % oldest + 1; }

    /// Empties the table in no time: every hash changes, so no old entry is found again. It is only
    /// cleared before the ages come round, when an old entry would pass for a current one.
    void forget() noexcept {
        ++salt_;
        if (++age_ > oldest / 2) {
            buckets_.clear();
            age_ = 1;
        }
    }

    REVERSI_INLINE void prefetch(Word hash) const noexcept { buckets_.prefetch(hash); }

    /// The bounds are given only if they come from a search at least `depth` deep.
    [[nodiscard]] REVERSI_INLINE Entry find(Word hash, int depth) const noexcept {
        for (const Slot& slot : buckets_.slot(hash)) {
            const Word data = slot.data.load(std::memory_order_relaxed);
            if (matches(slot, data, hash))
                return depth_of(data) >= depth ? entry_of(data)
                                               : Entry{.move = entry_of(data).move};
        }
        return {};
    }

    REVERSI_NOINLINE void store(Word hash, int depth, Entry entry) noexcept {
        Slot* target = nullptr;
        int least_worth = infinite<int>;
        for (Slot& slot : buckets_.slot(hash)) {
            const Word data = slot.data.load(std::memory_order_relaxed);
            const bool is_current = (data >> 48) == age_;
            if (matches(slot, data, hash)) {
                if (depth_of(data) > depth && is_current)
                    return;
                entry.merge(entry_of(data), depth_of(data) == depth);
                target = &slot;
                break;
            }
            if (const int worth = is_current ? depth_of(data) : -1; worth < least_worth) {
                least_worth = worth;
                target = &slot;
            }
        }
        const Word data = Word{static_cast<std::uint16_t>(entry.lower)} |
                          Word{static_cast<std::uint16_t>(entry.upper)} << 16 |
                          static_cast<Word>(entry.move) << 32 | static_cast<Word>(depth) << 40 |
                          age_ << 48;
        target->data.store(data, std::memory_order_relaxed);
        target->seal.store((hash + salt_ * salt_step) ^ data, std::memory_order_relaxed);
    }

private:
    struct Slot {
        std::atomic<Word> seal{0};
        /// From the low end: lower and upper bound (16 bits each), move, depth (8 each), age (16).
        std::atomic<Word> data{0};
    };

    static constexpr Word oldest = 0xffff;
    static constexpr Word salt_step = 0x9e3779b97f4a7c15;

    [[nodiscard]] REVERSI_INLINE bool matches(const Slot& slot, Word data,
                                              Word hash) const noexcept {
        return (slot.seal.load(std::memory_order_relaxed) ^ data) == hash + salt_ * salt_step;
    }

    static int depth_of(Word data) noexcept { return static_cast<int>((data >> 40) & 255); }

    static Entry entry_of(Word data) noexcept {
        return {Hundredths{static_cast<std::int16_t>(data)},
                Hundredths{static_cast<std::int16_t>(data >> 16)},
                static_cast<int>((data >> 32) & 255)};
    }

    Memory<std::array<Slot, 4>> buckets_;
    Word age_ = 1;
    Word salt_ = 0;
};

} // namespace reversi::inline v1::detail
