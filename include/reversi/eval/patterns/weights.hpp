// Trained weights as they are stored, and as they are used.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "shapes.hpp"

namespace reversi::inline v1::detail {

/// Numbers the entries of a table so that mirror images of a symmetric shape share a weight.
struct SharedEntries {
    /// For each entry, its weight's number.
    std::vector<std::uint32_t> weight_of;
    std::size_t weight_count = 0;
};

template <int N>
REVERSI_COLD SharedEntries shared_entries() {
    constexpr const Shapes<N>& shapes = shapes_of<N>;
    SharedEntries shared;
    shared.weight_of.reserve(static_cast<std::size_t>(shapes.table_size));
    const auto add_new = [&] {
        shared.weight_of.push_back(static_cast<std::uint32_t>(shared.weight_count++));
    };
    for (std::size_t kind = 0; kind < shapes.kind_count; ++kind) {
        const Shape& shape = shapes.kinds[kind];
        Shape mirror = shape;
        for (const Symmetry symmetry : all_symmetries) {
            const Shape image = shape.image(symmetry, {N, N});
            if (shape.covers(image) && image.squares != shape.squares)
                mirror = image;
        }
        // Each further digit triples the list of where the configurations go in the mirror.
        std::vector<std::size_t> images{0};
        for (std::size_t digit = 0; digit < shape.length; ++digit) {
            std::size_t power = 1;
            for (std::size_t i = shape.find(mirror.squares[digit]); i > 0; --i)
                power *= 3;
            const std::size_t known = images.size();
            for (std::size_t i = 0; i < 2 * known; ++i)
                images.push_back(images[i] + power);
        }
        const std::size_t start = shared.weight_of.size();
        for (std::size_t i = 0; i < images.size(); ++i) {
            if (images[i] < i)
                shared.weight_of.push_back(shared.weight_of[start + images[i]]);
            else
                add_new();
        }
    }
    while (shared.weight_of.size() < static_cast<std::size_t>(shapes.table_size))
        add_new();
    return shared;
}

/// How weights change through the game. A phase is six numbers of empties, and has one table for
/// odd numbers and one for even, since who moves last changes what a shape is worth. Every other
/// phase is an anchor, whose tables are stored; those between take the mean of their neighbors.
template <int N>
struct Phases {
    static constexpr std::size_t count = (N * N - 5) / 6 + 1;
    static constexpr std::size_t tables = 2 * count;
    static constexpr std::size_t anchor_tables = 2 * (count / 2 + 1);

    static constexpr std::size_t table_for(int empties) noexcept {
        const auto left = static_cast<std::size_t>(empties > 0 ? empties - 1 : 0);
        return 2 * (std::min)(left / 6, count - 1) + left % 2;
    }

    /// The two anchor tables whose mean is `table`. They may be the same one.
    static constexpr std::array<std::size_t, 2> anchors_of(std::size_t table) noexcept {
        return {table / 4 * 2 + table % 2, (table + 2) / 4 * 2 + table % 2};
    }
};

/// The spread between a shallow and a deep search, as a product of three fitted factors.
struct SpreadModel {
    /// In hundredths of a disc.
    std::array<std::uint16_t, 101> by_empties{};
    /// In 256ths.
    std::array<std::uint16_t, 16> by_shallow{};
    std::array<std::uint16_t, 32> by_gap{};

    [[nodiscard]] int operator()(int empties, int shallow, int deep) const noexcept {
        const auto pick = [](const auto& factors, int index) -> std::uint64_t {
            return factors[(std::min)(static_cast<std::size_t>((std::max)(index, 0)),
                                      factors.size() - 1)];
        };
        const std::uint64_t product =
            pick(by_empties, empties) * pick(by_shallow, shallow) * pick(by_gap, deep - shallow);
        return static_cast<int>((std::min)(product >> 16, std::uint64_t{10'000}));
    }
};

/// What a weights file holds.
struct StoredWeights {
    /// For searches that stop short of the end, and for those that reach it.
    std::array<SpreadModel, 2> spreads;
    /// In eighths of a disc, by anchor table and then by `SharedEntries`' numbers.
    std::vector<std::vector<std::int8_t>> anchors;
};

/// Weights laid out for lookup. One byte each keeps a whole table in the second-level cache.
template <int N>
struct Weights {
    static constexpr auto table_size = static_cast<std::size_t>(shapes_of<N>.table_size);

    std::array<SpreadModel, 2> spreads;
    std::vector<std::int8_t> tables;

    Weights(const StoredWeights& stored, const SharedEntries& shared)
        : spreads(stored.spreads), tables(Phases<N>::tables * table_size) {
        const std::uint32_t* const weight_of = shared.weight_of.data();
        for (std::size_t table = 0; table < Phases<N>::tables; ++table) {
            const std::int8_t* const first = stored.anchors[Phases<N>::anchors_of(table)[0]].data();
            const std::int8_t* const second =
                stored.anchors[Phases<N>::anchors_of(table)[1]].data();
            std::int8_t* const target = &tables[table * table_size];
            for (std::size_t i = 0; i < table_size; ++i) {
                // Halves round to even, so that 49 of them add up to no bias.
                const int sum = first[weight_of[i]] + second[weight_of[i]];
                target[i] = static_cast<std::int8_t>((sum + ((sum >> 1) & 1)) >> 1);
            }
        }
    }
};

/// Where the table for each number of empties begins.
template <int N>
inline constexpr auto table_starts = [] {
    std::array<std::uint32_t, std::size_t{N} * N + 1> starts{};
    for (std::size_t empties = 0; empties < starts.size(); ++empties)
        starts[empties] = static_cast<std::uint32_t>(
            Phases<N>::table_for(static_cast<int>(empties)) * Weights<N>::table_size);
    return starts;
}();

} // namespace reversi::inline v1::detail
