// Keeping the number of every shape up to date as discs are placed and flipped.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../core/bits.hpp"
#include "../../kernels/target.hpp"
#include "layout.hpp"

namespace reversi::inline v1::detail {

/// The number of every placement, by slot.
template <std::size_t Slots>
struct alignas(32) PatternNumbers {
    std::array<std::int16_t, Slots> numbers{};

    friend constexpr bool operator==(const PatternNumbers&,
                                     const PatternNumbers&) noexcept = default;
};

/// A running sum of `PatternNumbers`.
template <std::size_t Slots>
class NumberSum {
public:
    REVERSI_INLINE void add(const PatternNumbers<Slots>& numbers) noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < part_count; ++i) {
            Part part;
            std::memcpy(&part, &numbers.numbers[i * per_part], sizeof(part));
            parts_[i] += part;
        }
    }

    REVERSI_INLINE void multiply(std::int16_t factor) noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < part_count; ++i)
            parts_[i] *= static_cast<std::uint16_t>(factor);
    }

    [[nodiscard]] REVERSI_INLINE PatternNumbers<Slots> total() const noexcept {
        PatternNumbers<Slots> numbers;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < part_count; ++i)
            std::memcpy(&numbers.numbers[i * per_part], &parts_[i], sizeof(Part));
        return numbers;
    }

private:
    // Unsigned, since a sum may wrap around on its way. Compilers keep their own vector types in
    // registers through a loop, but not arrays of numbers.
#if defined(REVERSI_GNU_EXTENSIONS)
    using Part = std::uint16_t __attribute__((vector_size(32)));
#elif defined(REVERSI_INTRINSICS)
    struct Part {
        __m128i numbers;

        // NOLINTBEGIN(portability-simd-intrinsics)
        REVERSI_INLINE void operator+=(const Part& other) noexcept {
            numbers = _mm_add_epi16(numbers, other.numbers);
        }

        REVERSI_INLINE void operator*=(std::uint16_t factor) noexcept {
            numbers = _mm_mullo_epi16(numbers, _mm_set1_epi16(static_cast<short>(factor)));
        }
        // NOLINTEND(portability-simd-intrinsics)
    };
#else
    using Part = std::uint16_t;
#endif
    static constexpr std::size_t per_part = sizeof(Part) / sizeof(std::int16_t);
    static constexpr std::size_t part_count = sizeof(PatternNumbers<Slots>) / sizeof(Part);

    Part parts_[part_count]{}; // NOLINT(*-avoid-c-arrays): a template would drop the attribute.
};

/// What a disc of the side to move on each square adds to the numbers.
template <int N, std::size_t Slots = most_slots(N), std::size_t Group = slots_per_group>
class PlaceValues {
    using T = Bits<N * N>;

public:
    static constexpr std::size_t slot_of(const Layout& layout, std::size_t placement) noexcept {
        return Group == 1 ? placement : layout.placements[placement].slot;
    }

    REVERSI_COLD explicit PlaceValues(const Layout& layout) noexcept {
        for (std::size_t i = 0; i < layout.placement_count; ++i) {
            const Shape& shape = layout.placements[i].shape;
            int power = 1;
            for (std::size_t digit = 0; digit < shape.length; ++digit, power *= 3)
                rows_[static_cast<std::size_t>(Size{N, N}.index(shape.squares[digit]))]
                    .numbers[slot_of(layout, i)] = static_cast<std::int16_t>(power);
        }
    }

    [[nodiscard]] REVERSI_NOINLINE PatternNumbers<Slots>
    numbers_of(const T& mine, const T& theirs) const noexcept {
        NumberSum<Slots> sum;
        add_discs(sum, theirs);
        sum.multiply(-1);
        add_discs(sum, mine);
        return sum.total();
    }

    /// The numbers after a move or a pass, for the new side to move.
    template <class B>
    [[nodiscard]] REVERSI_INLINE PatternNumbers<Slots>
    numbers_after(const PatternNumbers<Slots>& before, const B& parent,
                  const B& child) const noexcept {
        T flipped = Raw::theirs(parent) ^ Raw::mine(child);
        T placed = Raw::theirs(child) ^ Raw::mine(parent) ^ flipped;
        NumberSum<Slots> sum;
        if constexpr (N == 8) {
            // Nine moves in ten flip four discs or fewer, and a fixed count is never mispredicted.
            // When the discs run out the index is 64, whose place values are zero.
            REVERSI_UNROLL
            for (int i = 0; i < 4; ++i, flipped &= flipped - 1)
                sum.add(rows_[static_cast<std::size_t>(std::countr_zero(flipped))]);
        }
        add_discs(sum, flipped);
        sum.multiply(2); // A flip takes a digit from -1 to 1.
        if (any(placed))
            sum.add(rows_[static_cast<std::size_t>(pop_lowest(placed))]);
        sum.add(before);
        sum.multiply(-1);
        return sum.total();
    }

private:
    REVERSI_INLINE void add_discs(NumberSum<Slots>& sum, const T& discs) const noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < word_count<T>; ++i) {
            for (Word left = word(discs, i); left != 0; left &= left - 1)
                sum.add(rows_[64 * i + static_cast<std::size_t>(std::countr_zero(left))]);
        }
    }

    std::array<PatternNumbers<Slots>, std::size_t{N} * N + 1> rows_{};
};

} // namespace reversi::inline v1::detail
