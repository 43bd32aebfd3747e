#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "layout.hpp"

namespace reversi::inline v1::detail {

/// Numbers the entries of a table so that mirror images of a symmetric shape share a weight.
struct SharedEntries {
    /// For each weight, its entry and that entry's mirror image, which may be the same.
    std::vector<std::uint32_t> entry_of;
    std::vector<std::uint32_t> image_of;
    std::size_t weight_count = 0;

    explicit SharedEntries(const Layout& layout) {
        entry_of.reserve(static_cast<std::size_t>(layout.table_size()));
        image_of.reserve(entry_of.capacity());
        for (std::size_t kind = 0; kind < layout.kind_count; ++kind)
            add(layout.starts[kind], mirror(layout.kinds[kind], layout));
        for (int entry = layout.moves_start; entry < layout.table_size(); ++entry)
            add(entry, {0});
    }

    /// For each entry, its weight.
    [[nodiscard]] std::vector<std::uint32_t> weights_by_entry() const {
        std::vector<std::uint32_t> weights(entry_of.back() + 1);
        for (std::uint32_t weight = 0; weight < weight_count; ++weight)
            weights[entry_of[weight]] = weights[image_of[weight]] = weight;
        return weights;
    }

private:
    /// Numbers the entries from `start`, whose `images` count from there too.
    REVERSI_NOINLINE void add(int start, const std::vector<std::uint16_t>& images) {
        const auto first = static_cast<std::uint32_t>(start);
        for (std::uint32_t entry = 0; entry < images.size(); ++entry) {
            if (images[entry] >= entry) {
                entry_of.push_back(first + entry);
                image_of.push_back(first + images[entry]);
            }
        }
        weight_count = entry_of.size();
    }

    /// Where each configuration of a shape goes in the mirror.
    REVERSI_NOINLINE static std::vector<std::uint16_t> mirror(const Shape& shape,
                                                              const Layout& layout) {
        Shape mirrored = shape;
        for (const Symmetry symmetry : symmetries(layout.variant.size)) {
            const Shape image = shape.image(symmetry, layout.variant.size);
            if (layout.has(symmetry) && inverse(symmetry) == symmetry && shape.covers(image) &&
                image.squares != shape.squares)
                mirrored = image;
        }
        std::vector<std::uint16_t> images(static_cast<std::size_t>(shape.configurations()));
        // Each further digit triples the configurations that are known.
        for (std::size_t digit = 0, known = 1; digit < shape.length; ++digit, known *= 3) {
            std::uint32_t power = 1;
            for (std::size_t i = shape.find(mirrored.squares[digit]); i > 0; --i)
                power *= 3;
            for (std::size_t i = 0; i < 2 * known; ++i)
                images[known + i] = static_cast<std::uint16_t>(images[i] + power);
        }
        return images;
    }
};

} // namespace reversi::inline v1::detail
