// Keeping the number of every shape up to date as discs are placed and flipped.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../core/bits.hpp"
#include "shapes.hpp"

namespace reversi::inline v1::detail {

/// A running sum of `PatternNumbers`.
template <int N>
class NumberSum {
public:
    REVERSI_INLINE void add(const PatternNumbers<N>& numbers) noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < part_count; ++i) {
            Part part;
            std::memcpy(&part, &numbers.numbers[i * per_part], sizeof(part));
            parts_[i] += part;
        }
    }

    /// Adds the place values of some squares.
    REVERSI_INLINE void add_discs(Bits<N * N> discs) noexcept {
        while (any(discs))
            add(place_values<N>[static_cast<std::size_t>(pop_lowest(discs))]);
    }

    REVERSI_INLINE void multiply(std::int16_t factor) noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < part_count; ++i)
            parts_[i] *= static_cast<std::uint16_t>(factor);
    }

    [[nodiscard]] REVERSI_INLINE PatternNumbers<N> total() const noexcept {
        PatternNumbers<N> numbers;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < part_count; ++i)
            std::memcpy(&numbers.numbers[i * per_part], &parts_[i], sizeof(Part));
        return numbers;
    }

private:
    // Unsigned, since a sum may wrap around on its way. Compilers keep their own vector types in
    // registers through a loop, but not arrays of numbers.
#ifdef __GNUC__
    using Part = std::uint16_t __attribute__((vector_size(32)));
#else
    using Part = std::uint16_t;
#endif
    static constexpr std::size_t per_part = sizeof(Part) / sizeof(std::int16_t);
    static constexpr std::size_t part_count = sizeof(PatternNumbers<N>) / sizeof(Part);

    Part parts_[part_count]{}; // NOLINT(*-avoid-c-arrays): a template would drop the attribute.
};

template <int N>
PatternNumbers<N> numbers_of(const Bits<N * N>& mine, const Bits<N * N>& theirs) noexcept {
    NumberSum<N> sum;
    sum.add_discs(theirs);
    sum.multiply(-1);
    sum.add_discs(mine);
    return sum.total();
}

/// The numbers after a move or a pass, for the new side to move.
template <int N>
REVERSI_INLINE PatternNumbers<N> numbers_after(const PatternNumbers<N>& before, Bits<N * N> placed,
                                               Bits<N * N> flipped) noexcept {
    NumberSum<N> sum;
    if constexpr (N == 8) {
        // Nine moves in ten flip four discs or fewer, and a fixed count is never mispredicted. When
        // the discs run out the index is 64, whose place values are zero.
        REVERSI_UNROLL
        for (int i = 0; i < 4; ++i, flipped &= flipped - 1)
            sum.add(place_values<N>[static_cast<std::size_t>(std::countr_zero(flipped))]);
    }
    sum.add_discs(flipped);
    sum.multiply(2); // A flip takes a digit from -1 to 1.
    if (any(placed))
        sum.add(place_values<N>[static_cast<std::size_t>(pop_lowest(placed))]);
    sum.add(before);
    sum.multiply(-1);
    return sum.total();
}

} // namespace reversi::inline v1::detail
