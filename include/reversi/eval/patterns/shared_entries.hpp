#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "layout.hpp"

namespace reversi::inline v1::detail {

/// Numbers the entries of a table so that mirror images of a symmetric shape share a weight.
struct SharedEntries {
    /// For each entry, its weight's number.
    std::vector<std::uint32_t> weight_of;
    /// For each of `weight_count` weights, its entry and that entry's mirror image, which may be
    /// the same.
    std::vector<std::uint32_t> entry_of;
    std::vector<std::uint32_t> image_of;
    std::size_t weight_count = 0;

    REVERSI_COLD explicit SharedEntries(const Layout& layout)
        : weight_of(static_cast<std::size_t>(layout.table_size())), entry_of(weight_of.size()),
          image_of(weight_of.size()) {
        for (std::uint32_t entry = 0; entry < image_of.size(); ++entry)
            image_of[entry] = entry;
        for (std::size_t kind = 0; kind < layout.kind_count; ++kind)
            mirror(layout.kinds[kind], layout.width,
                   &image_of[static_cast<std::size_t>(layout.starts[kind])]);
        // So far `image_of` goes by entry. Now it is closed up, to go by weight.
        for (std::uint32_t entry = 0; entry < weight_of.size(); ++entry) {
            if (const std::uint32_t image = image_of[entry]; image >= entry) {
                weight_of[entry] = weight_of[image] = static_cast<std::uint32_t>(weight_count);
                entry_of[weight_count] = entry;
                image_of[weight_count++] = image;
            }
        }
    }

private:
    /// Fills in where each configuration of a shape goes in the mirror, from the first one's.
    static void mirror(const Shape& shape, int width, std::uint32_t* images) noexcept {
        Shape mirrored = shape;
        for (const Symmetry symmetry : all_symmetries) {
            const Shape image = shape.image(symmetry, {width, width});
            if (inverse(symmetry) == symmetry && shape.covers(image) &&
                image.squares != shape.squares)
                mirrored = image;
        }
        // Each further digit triples the configurations that are known.
        for (std::size_t digit = 0, known = 1; digit < shape.length; ++digit, known *= 3) {
            std::uint32_t power = 1;
            for (std::size_t i = shape.find(mirrored.squares[digit]); i > 0; --i)
                power *= 3;
            for (std::size_t i = 0; i < 2 * known; ++i)
                images[known + i] = images[i] + power;
        }
    }
};

} // namespace reversi::inline v1::detail
