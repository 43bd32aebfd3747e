#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "../../core/color.hpp"
#include "../memory.hpp"
#include "search_moves.hpp"

namespace reversi::inline v1::detail {

/// A confidence that no selective search has: nothing was guessed.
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
        Known known;
        int confidence = certain;
    };

    EndgameTable(std::size_t bytes, bool is_shared) : buckets_(bytes), is_shared_(is_shared) {}

    void clear() noexcept {
        buckets_.clear();
        age_ = 0;
    }

    void grow_older() noexcept { ++age_; }

    REVERSI_INLINE void prefetch(Word hash) const noexcept { buckets_.prefetch(hash); }

    /// The bounds are given only if they have at least this confidence.
    [[nodiscard]] REVERSI_INLINE Found find(const Key& key, int confidence) const noexcept {
        Bucket& bucket = buckets_.slot(key.hash);
        lock(bucket);
        Found found;
        for (const Entry& entry : bucket.entries) {
            if (entry.holds(key))
                found = entry.confidence() >= confidence ? Found{entry.known(), entry.confidence()}
                                                         : Found{{.move = entry.move}};
        }
        unlock(bucket);
        return found;
    }

    REVERSI_INLINE void store(const Key& key, int empties, int confidence, Known known) noexcept {
        Bucket& bucket = buckets_.slot(key.hash);
        lock(bucket);
        auto& [deep, recent] = bucket.entries;
        Entry* target = deep.holds(key) ? &deep : recent.holds(key) ? &recent : nullptr;
        if (target != nullptr) {
            known = merged(known, target->known(), target->confidence() == confidence);
        } else if (bucket.age != age_ || empties >= bucket.deep_empties) {
            // One entry keeps the largest subtree of this search, and the other the latest.
            recent = deep;
            target = &deep;
            bucket.deep_empties = static_cast<std::uint8_t>(empties);
            bucket.age = age_;
        } else {
            target = &recent;
        }
        *target = {key.mine,
                   key.theirs,
                   static_cast<std::int16_t>(known.lower),
                   static_cast<std::int16_t>(known.upper),
                   static_cast<std::uint16_t>(confidence),
                   static_cast<std::uint8_t>(known.move),
                   key.turn};
        unlock(bucket);
    }

private:
    struct alignas(8) Entry {
        T mine{};
        T theirs{};
        std::int16_t lower = -infinite;
        std::int16_t upper = infinite;
        std::uint16_t certainty = 0;
        std::uint8_t move = 0;
        Color turn = Color::black;

        [[nodiscard]] REVERSI_INLINE bool holds(const Key& key) const noexcept {
            return mine == key.mine && theirs == key.theirs && turn == key.turn;
        }

        [[nodiscard]] Known known() const noexcept { return {lower, upper, move}; }
        [[nodiscard]] int confidence() const noexcept { return certainty; }
    };

    struct alignas(64) Bucket {
        std::array<Entry, 2> entries{};
        std::uint32_t age = 0;
        std::uint8_t deep_empties = 0;
        std::atomic<bool> is_locked{false};
    };

    // The lock shares the cache line that is about to be read anyway, and is held for nanoseconds.
    REVERSI_INLINE void lock(Bucket& bucket) const noexcept {
        while (is_shared_ && bucket.is_locked.exchange(true, std::memory_order_acquire)) {
        }
    }

    REVERSI_INLINE void unlock(Bucket& bucket) const noexcept {
        if (is_shared_)
            bucket.is_locked.store(false, std::memory_order_release);
    }

    Memory<Bucket> buckets_;
    std::uint32_t age_ = 0;
    bool is_shared_;
};

} // namespace reversi::inline v1::detail
