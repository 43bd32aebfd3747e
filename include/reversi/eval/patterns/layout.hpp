// Which shapes have weights, and where those lie in which table.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "shape.hpp"

namespace reversi::inline v1::detail {

/// The shapes' numbers lie in slots. For a `BitBoard` those come in groups of this many, and a
/// group has shapes of one kind.
inline constexpr std::size_t slots_per_group = 4;

/// How many slots there is room for on a `BitBoard` of this width. They fill whole vectors.
constexpr std::size_t most_slots(int width) noexcept {
    return width == 4 ? 32 : width <= 8 ? 48 : 64;
}

/// A weights file states its own layout.
struct Layout {
    /// One shape in one of its places on the board.
    struct Placement {
        Shape shape;
        std::size_t kind = 0;
        std::size_t slot = 0;
        /// The entry of the empty configuration, from which the shape's number counts both ways.
        int middle = 0;
    };

    static constexpr int most_moves = 31;

    static constexpr std::size_t most_placements = 128;

    Variant variant;
    /// A phase is this many numbers of empties.
    std::size_t phase_length;
    /// Whether the opponent's number of moves has a weight too.
    bool counts_replies;
    /// Neighbors on the board should be neighbors in a shape, for the sake of its stretches.
    std::array<Shape, most_placements> kinds{};
    std::size_t kind_count = 0;
    std::array<Placement, most_placements> placements{};
    std::size_t placement_count = 0;
    std::size_t slot_count = 0;
    /// Where each kind's entries begin.
    std::array<int, most_placements> starts{};
    /// After the shapes come entries for each side's number of moves, and for the empties.
    int moves_start = 0;

    [[nodiscard]] constexpr int replies_start() const noexcept {
        return moves_start + most_moves + 1;
    }
    [[nodiscard]] constexpr int empties_start() const noexcept {
        return replies_start() + most_moves + 1;
    }
    [[nodiscard]] constexpr int table_size() const noexcept {
        return empties_start() + variant.square_count() + 1;
    }

    /// The entry for a number of moves, counted from `moves_start` or `replies_start`.
    static REVERSI_INLINE constexpr int capped(int moves) noexcept {
        return (std::min)(moves, most_moves);
    }

    /// Precondition: the size has the symmetry.
    [[nodiscard]] constexpr bool has(Symmetry symmetry) const noexcept {
        return transformed(variant, symmetry) == variant;
    }

    /// Adds a kind of shape, in every place that the variant's symmetries take it to. If there is
    /// no room for them, it says so, and the layout is of no further use.
    REVERSI_COLD constexpr bool add(const Shape& shape) noexcept {
        const std::size_t first = placement_count;
        for (const Symmetry symmetry : symmetries(variant.size)) {
            const Shape image = shape.image(symmetry, variant.size);
            if (!has(symmetry) ||
                std::any_of(placements.data() + first, placements.data() + placement_count,
                            [&](const Placement& other) { return other.shape.covers(image); }))
                continue;
            if (placement_count == most_placements)
                return false;
            placements[placement_count++] = {image, kind_count, slot_count++,
                                             moves_start + shape.configurations() / 2};
        }
        slot_count = (slot_count + slots_per_group - 1) / slots_per_group * slots_per_group;
        starts[kind_count] = moves_start;
        kinds[kind_count++] = shape;
        moves_start += shape.configurations();
        return true;
    }

    // Weights change through the game. A phase has one table for odd numbers of empties and one for
    // even, since who moves last changes what a shape is worth. Every other phase is an anchor,
    // whose tables are stored; those between take the mean of their neighbors.

    [[nodiscard]] constexpr std::size_t table_count() const noexcept {
        return 2 *
               (static_cast<std::size_t>((std::max)(variant.square_count() - 5, 0)) / phase_length +
                1);
    }

    [[nodiscard]] constexpr std::size_t anchor_count() const noexcept {
        return 2 * (table_count() / 4 + 1);
    }

    [[nodiscard]] constexpr std::size_t table_for(int empties) const noexcept {
        const auto left = static_cast<std::size_t>(empties > 0 ? empties - 1 : 0);
        return (std::min)(2 * (left / phase_length), table_count() - 2) + left % 2;
    }

    /// The two anchor tables whose mean is `table`. They may be the same one.
    static constexpr std::array<std::size_t, 2> anchors_of(std::size_t table) noexcept {
        return {table / 4 * 2 + table % 2, (table + 2) / 4 * 2 + table % 2};
    }
};

} // namespace reversi::inline v1::detail
