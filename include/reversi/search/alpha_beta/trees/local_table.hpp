#pragma once

#include <cstddef>
#include <utility>

#include "../../memory.hpp"
#include "table_entry.hpp"

namespace reversi::inline v1::detail {

/// A position and exact bounds on its margin.
template <class T>
struct alignas(32) LocalEntry {
    T mine{};
    T theirs{};
    TableEntry<Margin> entry;

    [[nodiscard]] REVERSI_INLINE bool holds(const T& own, const T& other) const noexcept {
        return mine == own && theirs == other;
    }
};

/// One thread's table for the last dozen empties. It is small enough to stay in its core's cache.
template <class T>
class alignas(64) LocalTable {
public:
    LocalTable(std::size_t bytes, MemoryResource* resource) : entries_(bytes, resource) {}

    Memory<LocalEntry<T>>& use() noexcept {
        is_used_ = true;
        return entries_;
    }

    void forget() noexcept {
        if (std::exchange(is_used_, false))
            entries_.clear();
    }

private:
    Memory<LocalEntry<T>> entries_;
    bool is_used_ = false;
};

} // namespace reversi::inline v1::detail
