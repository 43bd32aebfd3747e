#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "../../../board/rules.hpp"
#include "../../memory.hpp"
#include "table_entry.hpp"

namespace reversi::inline v1::detail {

/// A confidence that no selective search has: ProbCut had no part in it.
inline constexpr int certain = 1000;

/// Remembers searches to the end of the game. An entry holds the whole position, so there are no
/// false hits, and it says how certain its bounds are, so a guess never passes for a proof.
template <class T>
class EndgameTable {
public:
    struct Key {
        T mine;
        T theirs;
        Color turn;
        Word hash;
    };

    struct Found {
        TableEntry<Margin> entry;
        int confidence = certain;
    };

    template <class B>
    static REVERSI_INLINE Key key_of(const B& board) {
        return {Rules<B>::mine(board), Rules<B>::theirs(board), board.turn(),
                Rules<B>::hash(board)};
    }

    EndgameTable(std::size_t bytes, bool is_shared, MemoryResource* resource)
        : buckets_(bytes, resource), is_shared_(is_shared) {}

    /// Empties the table in no time: from now on, a bucket of another era counts as empty.
    void forget() noexcept { ++era_; }

    void grow_older() noexcept { ++age_; }

    REVERSI_INLINE void prefetch(Word hash) const noexcept { buckets_.prefetch(hash); }

    /// The bounds are given only if they have at least this confidence.
    [[nodiscard]] REVERSI_NOINLINE Found find(const Key& key, int confidence) const noexcept {
        Bucket& bucket = buckets_.slot(key.hash);
        Found found;
        if (!try_lock(bucket))
            return found;
        for (const Slot& slot : bucket.pair) {
            if (slot.holds(key) && bucket.era == era_)
                found = slot.confidence >= confidence ? Found{slot.entry(), slot.confidence}
                                                      : Found{{.move = slot.move}};
        }
        unlock(bucket);
        return found;
    }

    REVERSI_NOINLINE void store(const Key& key, int empties, int confidence,
                                TableEntry<Margin> entry) noexcept {
        Bucket& bucket = buckets_.slot(key.hash);
        if (!try_lock(bucket))
            return;
        if (bucket.era != era_) {
            bucket.pair = {};
            bucket.era = era_;
            bucket.deep_empties = 0;
        }
        auto& [deep, recent] = bucket.pair;
        Slot* target = deep.holds(key) ? &deep : recent.holds(key) ? &recent : nullptr;
        if (target != nullptr) {
            // Proven bounds never give way to those of a selective search.
            if (target->confidence == certain && confidence != certain) {
                entry = target->entry();
                confidence = certain;
            }
            entry.merge(target->entry(), target->confidence == confidence);
        } else if (bucket.age != age_ || empties >= bucket.deep_empties) {
            // One slot keeps the largest subtree of this search, and the other the latest.
            recent = deep;
            target = &deep;
            bucket.deep_empties = static_cast<std::uint8_t>(empties);
            bucket.age = age_;
        } else {
            target = &recent;
        }
        *target = {key.mine,
                   key.theirs,
                   static_cast<std::int16_t>(entry.lower),
                   static_cast<std::int16_t>(entry.upper),
                   static_cast<std::uint16_t>(confidence),
                   static_cast<std::uint8_t>(entry.move),
                   key.turn};
        unlock(bucket);
    }

private:
    struct alignas(8) Slot {
        T mine{};
        T theirs{};
        std::int16_t lower = -infinite<int>;
        std::int16_t upper = infinite<int>;
        std::uint16_t confidence = 0;
        std::uint8_t move = 0;
        Color turn = Color::black;

        [[nodiscard]] REVERSI_INLINE bool holds(const Key& key) const noexcept {
            return mine == key.mine && theirs == key.theirs && turn == key.turn;
        }

        [[nodiscard]] TableEntry<Margin> entry() const noexcept {
            return {Margin{lower}, Margin{upper}, move};
        }
    };

    struct alignas(64) Bucket {
        std::array<Slot, 2> pair{};
        std::uint64_t era = 0;
        std::uint32_t age = 0;
        std::uint8_t deep_empties = 0;
        std::atomic<bool> is_locked{false};
    };

    /// No thread waits: to one that finds a bucket busy, it is empty and takes nothing.
    REVERSI_INLINE bool try_lock(Bucket& bucket) const noexcept {
        return !is_shared_ || !bucket.is_locked.exchange(true, std::memory_order_acquire);
    }

    REVERSI_INLINE void unlock(Bucket& bucket) const noexcept {
        if (is_shared_)
            bucket.is_locked.store(false, std::memory_order_release);
    }

    Memory<Bucket> buckets_;
    std::uint64_t era_ = 0;
    std::uint32_t age_ = 0;
    bool is_shared_;
};

} // namespace reversi::inline v1::detail
