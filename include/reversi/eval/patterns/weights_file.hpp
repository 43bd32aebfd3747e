// The weights file. Numbers are little-endian.
//
//   4 bytes   "RVSW"
//   2         the format's version, 3
//   2         the board's width, which is also its height
//   8         a checksum of all that follows
//   1         the numbers of empties in a phase, at least 4
//   1         1 if the opponent's moves are counted, plus 2 if the tables have stretches
//   1         the number of kinds of shape
//   1 each    for each kind, its length from 1 to 10, and then its squares, as row x width + column
//   2 each    the factors of the two spread models
//   the rest  the anchor tables, each as its changes from an earlier one, in the codes of
//             bit_stream.hpp
//
// Without stretches, a table is the change of every weight. With them (see `TableParts`), it is
// the change of every stretch, and by turns a number of own parts that stay as they are and the
// change of the next.
//
// In versions 1 and 2 the factors follow the checksum. Their layouts are in usual_layouts.hpp, and
// only version 2 has stretches.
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

/// A file's head, but for its spreads. None if there can be no such layout.
inline std::optional<WeightsHead> read_layout(BitReader& reader, int version, int width) {
    if (version < 3)
        return WeightsHead{version == 1 ? layout_of_lines(width) : layout_of_blocks(width),
                           version == 2};
    const auto phase_length = static_cast<std::size_t>(reader.read(8));
    const Word flags = reader.read(8);
    Layout layout{width, phase_length, (flags & 1) != 0};
    for (Word kinds = reader.read(8); kinds > 0; --kinds) {
        Shape shape;
        for (Word length = reader.read(8); length > 0; --length) {
            const Square square = Size{width, width}.square(static_cast<int>(reader.read(8)));
            if (shape.length == shape.squares.size() || square.row() >= width ||
                shape.find(square) < shape.length)
                return std::nullopt;
            shape = shape.and_square(square);
        }
        if (shape.length == 0 || !layout.add(shape))
            return std::nullopt;
    }
    if (phase_length < 4 || flags > 3)
        return std::nullopt;
    return WeightsHead{layout, (flags & 2) != 0};
}

/// A file that is part of the program need not have its checksum worked out.
REVERSI_COLD inline Expected<StoredWeights> decode_weights(std::string bytes, int width,
                                                           bool is_built_in = false) {
    const std::string_view file = bytes;
    if (!file.starts_with(weights_magic))
        return Error{ErrorCode::damaged, "this is not a weights file"};
    if (file.size() < weights_header_size)
        return Error{ErrorCode::damaged, "the weights file is cut short"};
    BitReader reader{file, 8 * weights_magic.size()};
    const auto version = static_cast<int>(reader.read(16));
    const auto own_width = static_cast<int>(reader.read(16));
    reader = BitReader{file, 8 * weights_header_size};
    if (version < 1 || version > weights_version)
        return Error{ErrorCode::unsupported,
                     "version " + std::to_string(version) + " of the weights file is not known"};
    if (own_width != width)
        return Error{ErrorCode::bad_size, "the weights are for a board " +
                                              std::to_string(own_width) + " squares wide, not " +
                                              std::to_string(width)};
    std::optional<WeightsHead> head = read_layout(reader, version, width);
    if (!head)
        return Error{ErrorCode::damaged, "the weights file is damaged: its shapes cannot be used"};
    // No weight and no stretch takes four bytes, and all the rest is under a kilobyte.
    SharedEntries shared{head->layout};
    const std::size_t numbers = shared.weight_count + stretch_value_count(head->layout);
    if (file.size() > 4 * head->layout.anchor_count() * numbers + 1024)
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
    body.write((layout.counts_replies ? 1U : 0U) | (head.has_stretches ? 2U : 0U), 8);
    body.write(layout.kind_count, 8);
    for (std::size_t kind = 0; kind < layout.kind_count; ++kind) {
        const Shape& shape = layout.kinds[kind];
        body.write(shape.length, 8);
        for (std::size_t i = 0; i < shape.length; ++i)
            body.write(static_cast<Word>(Size{layout.width, layout.width}.index(shape.squares[i])),
                       8);
    }
    for_each_factor(head.spreads, [&](std::uint16_t factor) { body.write(factor, 16); });
    return seal_weights(weights_version, layout.width, body.bytes.append(anchors));
}

} // namespace reversi::inline v1::detail
