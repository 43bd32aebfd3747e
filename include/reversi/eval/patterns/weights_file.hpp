// The weights file. Numbers are little-endian.
//
//   4 bytes   "RVSW"
//   2         the format's version, 3
//   2         the board's width
//   8         a checksum of all that follows
//   1         the numbers of empties in a phase, at least 4
//   1         the sum of 1 if the opponent's moves are counted, 2 if a variant follows, 4 if there
//   are
//             factors, and 8 times the `Coding`
//   2 + more  for a variant: the height, the `Goal`, and a byte for each square, 1 if it is
//   blocked.
//             Otherwise the game is plain, and the board square.
//   1         the number of kinds of shape
//   1 each    for each kind, its length from 1 to 10, and then its squares, as row x width + column
//   2 each    if there are factors, those of the `Terms` for each anchor phase, in two's complement
//   2 each    the numbers of the two spread models
//   the rest  the anchor tables, each as its changes from an earlier one, in the codes of
//             bit_stream.hpp
//
// In versions 1 and 2 the spread models follow the checksum. Their layouts are in
// usual_layouts.hpp, and only version 2 has stretches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../core/expected.hpp"
#include "bit_stream.hpp"
#include "stored_weights.hpp"
#include "usual_layouts.hpp"

namespace reversi::inline v1::detail {

inline constexpr std::string_view weights_magic = "RVSW";
inline constexpr int weights_version = 3;
inline constexpr std::size_t weights_header_size = 16;

/// FNV-1a.
REVERSI_NOINLINE inline Word weights_checksum(std::string_view bytes) noexcept {
    Word sum = 0xcbf29ce484222325;
    for (const char byte : bytes)
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return sum;
}

/// Whether a file ends its header with the checksum of the rest.
inline bool is_sealed(std::string_view file) noexcept {
    BitReader reader{file, 8 * weights_header_size - 64};
    const Word low = reader.read(32);
    return file.size() >= weights_header_size &&
           (reader.read(32) << 32 | low) == weights_checksum(file.substr(weights_header_size));
}

template <class Models, class Visit>
void for_each_factor(Models& spreads, Visit visit) {
    for (auto& model : spreads) {
        for (auto& factor : model.by_empties)
            visit(factor);
        for (auto& factor : model.by_shallow)
            visit(factor);
        for (auto& factor : model.by_gap)
            visit(factor);
    }
}

/// The variant that follows a file's flags. None if there can be no such variant.
inline std::optional<Variant> read_variant(BitReader& reader, int width) {
    Variant variant{{width, static_cast<int>(reader.read(8))}};
    const Word goal = reader.read(8);
    if (!variant.size.is_supported() || goal > 1)
        return std::nullopt;
    variant.goal = static_cast<Goal>(goal);
    for (int index = 0; index < variant.size.area(); ++index) {
        if (reader.read(8) != 0)
            variant.blocked.insert(variant.size.square(index));
    }
    return variant;
}

inline bool read_shapes(BitReader& reader, Layout& layout) {
    for (Word kinds = reader.read(8); kinds > 0; --kinds) {
        Shape shape;
        for (Word length = reader.read(8); length > 0; --length) {
            const Square square = layout.variant.size.square(static_cast<int>(reader.read(8)));
            if (shape.length == shape.squares.size() || !layout.variant.has(square) ||
                shape.find(square) < shape.length)
                return false;
            shape = shape.and_square(square);
        }
        if (shape.length == 0 || !layout.add(shape))
            return false;
    }
    return true;
}

/// A file's head, but for its spreads. None if there can be no such layout.
inline std::optional<WeightsHead> read_head(BitReader& reader, int version, int width) {
    // All tables together. The built-in ones have a sixth of this.
    constexpr std::size_t most_entries = std::size_t{64} << 20;
    if (version < 3) {
        if (width < 4 || width > 10 || width % 2 != 0)
            return std::nullopt;
        return version == 1 ? WeightsHead{layout_of_lines(width), Coding::each}
                            : WeightsHead{layout_of_blocks(width), Coding::stretches};
    }
    const auto phase_length = static_cast<std::size_t>(reader.read(8));
    const Word flags = reader.read(8);
    const std::optional<Variant> variant =
        (flags & 2) != 0 ? read_variant(reader, width) : Variant{{width, width}};
    if (!variant || !variant->size.is_supported() || phase_length < 4 || flags / 8 > 2)
        return std::nullopt;
    WeightsHead head{{*variant, phase_length, (flags & 1) != 0}, static_cast<Coding>(flags / 8)};
    if (!read_shapes(reader, head.layout) ||
        static_cast<std::size_t>(head.layout.table_size()) * head.layout.table_count() >
            most_entries)
        return std::nullopt;
    head.factors.resize((flags & 4) != 0 ? head.layout.anchor_count() / 2 : 0);
    for (Terms& factors : head.factors) {
        for (int& factor : factors)
            factor = static_cast<std::int16_t>(reader.read(16));
    }
    return head;
}

/// A file that is part of the program need not have its checksum worked out.
REVERSI_COLD inline Expected<StoredWeights> decode_weights(std::string bytes,
                                                           bool is_built_in = false) {
    const std::string_view file = bytes;
    if (!file.starts_with(weights_magic))
        return Error{ErrorCode::damaged, "this is not a weights file"};
    if (file.size() < weights_header_size)
        return Error{ErrorCode::damaged, "the weights file is cut short"};
    BitReader reader{file, 8 * weights_magic.size()};
    const auto version = static_cast<int>(reader.read(16));
    const auto width = static_cast<int>(reader.read(16));
    reader = BitReader{file, 8 * weights_header_size};
    if (version < 1 || version > weights_version)
        return Error{ErrorCode::unsupported,
                     "version " + std::to_string(version) + " of the weights file is not known"};
    std::optional<WeightsHead> head = read_head(reader, version, width);
    if (!head)
        return Error{ErrorCode::damaged, "the weights file is damaged: its shapes cannot be used"};
    // No weight and no stretch takes four bytes, and all the rest is under four kilobytes.
    SharedEntries shared{head->layout};
    const std::size_t numbers = shared.weight_count + stretch_value_count(head->layout);
    if (file.size() > 4 * head->layout.anchor_count() * numbers + 4096)
        return Error{ErrorCode::too_large, "the file is longer than such weights can be"};
    if (!is_built_in && !is_sealed(file))
        return Error{ErrorCode::damaged, "the weights file is damaged: its checksum is wrong"};

    for_each_factor(head->spreads, [&](std::uint16_t& factor) {
        factor = static_cast<std::uint16_t>(reader.read(16));
    });
    StoredWeights stored{*head, std::move(shared), std::move(bytes), reader.bits_used() / 8};
    if (!stored.is_whole())
        return Error{ErrorCode::damaged, "the weights file has the wrong length"};
    return stored;
}

/// A whole file, from all that follows its checksum.
inline std::string seal_weights(int version, int width, std::string_view body) {
    BitWriter file;
    file.bytes = weights_magic;
    file.write(static_cast<Word>(version), 16);
    file.write(static_cast<Word>(width), 16);
    file.write(weights_checksum(body), 64);
    return file.bytes.append(body);
}

/// A whole file, from its head and anchor tables that are coded.
inline std::string encode_weights(const WeightsHead& head, std::string_view anchors) {
    const Layout& layout = head.layout;
    BitWriter body;
    body.write(layout.phase_length, 8);
    const auto& [size, blocked, goal] = layout.variant;
    const bool has_variant = !layout.variant.is_plain() || size.width != size.height;
    body.write((layout.counts_replies ? 1U : 0U) + (has_variant ? 2U : 0U) +
                   (head.factors.empty() ? 0U : 4U) + 8 * static_cast<unsigned>(head.coding),
               8);
    if (has_variant) {
        body.write(static_cast<Word>(size.height), 8);
        body.write(static_cast<Word>(goal), 8);
        for (int index = 0; index < size.area(); ++index)
            body.write(blocked.contains(size.square(index)) ? 1 : 0, 8);
    }
    body.write(layout.kind_count, 8);
    for (std::size_t kind = 0; kind < layout.kind_count; ++kind) {
        const Shape& shape = layout.kinds[kind];
        body.write(shape.length, 8);
        for (std::size_t i = 0; i < shape.length; ++i)
            body.write(static_cast<Word>(size.index(shape.squares[i])), 8);
    }
    for (const Terms& factors : head.factors) {
        for (const int factor : factors)
            body.write(static_cast<std::uint16_t>(factor), 16);
    }
    for_each_factor(head.spreads, [&](std::uint16_t factor) { body.write(factor, 16); });
    return seal_weights(weights_version, size.width, body.bytes.append(anchors));
}

} // namespace reversi::inline v1::detail
