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
// Without stretches, a table is the change of every weight. With them, a weight is the sum of the
// stretches of its entry and of its mirror image, which are in 32nds of a disc, and of a part of
// its own, in eighths. A table is then the change of every stretch, and by turns a number of own
// parts that stay as they are and the change of the next.
//
// In versions 1 and 2 the factors follow the checksum. Their layouts are in usual_layouts.hpp, and
// only version 2 has stretches.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../core/expected.hpp"
#include "bit_stream.hpp"
#include "stretches.hpp"
#include "usual_layouts.hpp"
#include "weights.hpp"

namespace reversi::inline v1::detail {

inline constexpr std::string_view weights_magic = "RVSW";
inline constexpr int weights_version = 3;
inline constexpr std::size_t weights_header_size = 16;

/// FNV-1a.
inline Word weights_checksum(std::string_view bytes) noexcept {
    Word sum = 0xcbf29ce484222325;
    for (const char byte : bytes)
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return sum;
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

/// The table that an anchor table is most like. The first has only itself, as all zeros.
constexpr std::size_t predictor_of(std::size_t table) noexcept {
    return table == 0 ? 0 : table % 2 == 1 ? table - 1 : table - 2;
}

/// One anchor table with stretches.
struct TableParts {
    std::vector<int> stretches;
    std::vector<int> own;

    explicit TableParts(const StoredWeights& stored)
        : stretches(stretch_value_count(stored.layout)), own(stored.shared.weight_count) {}

    /// Becomes `earlier`, which may be this table, with the changes that are read.
    void read_changes(BitReader& reader, const TableParts& earlier) noexcept {
        for (std::size_t i = 0; i < stretches.size(); ++i)
            stretches[i] = earlier.stretches[i] + reader.read_signed();
        for (std::size_t i = 0; i < own.size(); ++i)
            own[i] = earlier.own[i];
        for (Word i = reader.read_code(); i < own.size(); i += reader.read_code() + 1)
            own[static_cast<std::size_t>(i)] += reader.read_signed();
    }

    /// Writes the weights to `target`, in eighths of a disc and as near as a `Weight` can hold.
    template <class Weight>
    void add_up(const StoredWeights& stored, Weight* target) const {
        constexpr int most = (std::numeric_limits<Weight>::max)();
        const std::vector<int> sums = sum_stretches(stored.layout, stretches);
        for (std::size_t i = 0; i < own.size(); ++i) {
            const int sum = sums[stored.shared.entry_of[i]] + sums[stored.shared.image_of[i]];
            // Halves round to even.
            const int eighths = (sum + 1 + ((sum >> 2) & 1)) >> 2;
            target[i] = static_cast<Weight>(std::clamp(eighths + own[i], -most, most));
        }
    }
};

/// Reads the factors and the tables.
inline void read_body(BitReader& reader, StoredWeights& stored) {
    for_each_factor(stored.spreads, [&](std::uint16_t& factor) {
        factor = static_cast<std::uint16_t>(reader.read(16));
    });
    stored.tables_start = weights_magic.size() + reader.bytes_used();
    // An even table is the predictor of the next two.
    TableParts even{stored};
    TableParts odd{stored};
    const std::size_t count = stored.shared.weight_count;
    for (std::size_t table = 0; table < stored.layout.anchor_count(); ++table) {
        std::int8_t* const weights = &stored.anchors[table * count];
        if (!stored.has_stretches) {
            const std::int8_t* const earlier = stored.anchor(predictor_of(table));
            for (std::size_t i = 0; i < count; ++i)
                weights[i] = static_cast<std::int8_t>(earlier[i] + reader.read_signed());
        } else {
            TableParts& parts = table % 2 == 0 ? even : odd;
            parts.read_changes(reader, even);
            parts.add_up(stored, weights);
        }
    }
}

/// Weights of zero, in the layout that a file has. None if there can be no such layout.
inline std::optional<StoredWeights> read_layout(BitReader& reader, int version, int width) {
    if (version < 3)
        return StoredWeights{version == 1 ? layout_of_lines(width) : layout_of_blocks(width),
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
    return StoredWeights{layout, (flags & 2) != 0};
}

REVERSI_COLD inline Expected<StoredWeights> decode_weights(std::string_view file, int width) {
    if (!file.starts_with(weights_magic))
        return Error{ErrorCode::damaged, "this is not a weights file"};
    if (file.size() < weights_header_size)
        return Error{ErrorCode::damaged, "the weights file is cut short"};
    BitReader reader{file.substr(weights_magic.size())};
    const auto version = static_cast<int>(reader.read(16));
    const auto own_width = static_cast<int>(reader.read(16));
    Word checksum = reader.read(32);
    checksum |= reader.read(32) << 32;
    if (version < 1 || version > weights_version)
        return Error{ErrorCode::unsupported,
                     "version " + std::to_string(version) + " of the weights file is not known"};
    if (own_width != width)
        return Error{ErrorCode::bad_size, "the weights are for a board " +
                                              std::to_string(own_width) + " squares wide, not " +
                                              std::to_string(width)};
    std::optional<StoredWeights> stored = read_layout(reader, version, width);
    if (!stored)
        return Error{ErrorCode::damaged, "the weights file is damaged: its shapes cannot be used"};
    // No weight and no stretch takes four bytes, and all the rest is under a kilobyte.
    const std::size_t stretches =
        stored->layout.anchor_count() * stretch_value_count(stored->layout);
    if (file.size() > 4 * (stored->anchors.size() + stretches) + 1024)
        return Error{ErrorCode::too_large, "the file is longer than such weights can be"};
    if (checksum != weights_checksum(file.substr(weights_header_size)))
        return Error{ErrorCode::damaged, "the weights file is damaged: its checksum is wrong"};

    read_body(reader, *stored);
    if (!reader.is_used_up())
        return Error{ErrorCode::damaged, "the weights file has the wrong length"};
    return std::move(*stored);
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

/// A whole file, with the layout and the spreads of `stored`, and anchor tables that are coded.
inline std::string encode_weights(const StoredWeights& stored, std::string_view anchors) {
    const Layout& layout = stored.layout;
    BitWriter body;
    body.write(layout.phase_length, 8);
    body.write((layout.counts_replies ? 1U : 0U) | (stored.has_stretches ? 2U : 0U), 8);
    body.write(layout.kind_count, 8);
    for (std::size_t kind = 0; kind < layout.kind_count; ++kind) {
        const Shape& shape = layout.kinds[kind];
        body.write(shape.length, 8);
        for (std::size_t i = 0; i < shape.length; ++i)
            body.write(static_cast<Word>(Size{layout.width, layout.width}.index(shape.squares[i])),
                       8);
    }
    for_each_factor(stored.spreads, [&](std::uint16_t factor) { body.write(factor, 16); });
    return seal_weights(weights_version, layout.width, body.bytes.append(anchors));
}

} // namespace reversi::inline v1::detail
