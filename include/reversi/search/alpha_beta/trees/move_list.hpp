#pragma once

#include <array>
#include <cstddef>

#include "../../../core/config.hpp"

namespace reversi::inline v1::detail {

/// Moves, or any numbers below 256, that come out cheapest first and, among equals, lowest first.
/// Most lists are left after a move or two, so it selects on demand rather than sorting.
template <std::size_t Capacity>
class MoveList { // NOLINT(cppcoreguidelines-pro-type-member-init): only what is added is read.
public:
    /// The costs at the two ends: of a move that must go first, and of one not worth searching.
    static constexpr int foremost = -(1 << 22);
    static constexpr int futile = 1 << 22;

    [[nodiscard]] bool empty() const noexcept { return size_ == 0; }
    void clear() noexcept { size_ = 0; }

    /// Precondition: `cost` is from `foremost` to `futile`.
    REVERSI_INLINE void add(int move, int cost) noexcept { items_[size_++] = cost * 256 + move; }

    struct Item {
        int move;
        int cost;
    };

    /// Precondition: the list is not empty.
    REVERSI_INLINE Item pop() noexcept {
        // The cheapest so far is carried along and the dearer of each pair left behind, which needs
        // no branch and no index.
        int cheapest = items_[--size_];
        for (std::size_t i = 0; i < size_; ++i) {
            const int other = items_[i];
            items_[i] = other < cheapest ? cheapest : other;
            cheapest = other < cheapest ? other : cheapest;
        }
        return {cheapest & 255, cheapest >> 8};
    }

private:
    std::array<int, Capacity> items_;
    std::size_t size_ = 0;
};

} // namespace reversi::inline v1::detail
