// The weights file. Numbers are little-endian.
//
//   4 bytes   "RVSW"
//   2         the format's version, 1 or 2, which also chooses the layout
//   2         the board's width, which is also its height
//   8         a checksum of all that follows
//   2 each    the factors of the two spread models
//   the rest  the anchor tables, each as its changes from an earlier one, in the codes of
//             bit_stream.hpp
//
// In version 1 a table is the change of every weight. In version 2 a weight is the sum of the
// stretches of its entry and of its mirror image, which are in 32nds of a disc, and of a part of
// its own, in eighths. A table is the change of every stretch, and then by turns a number of own
// parts that stay as they are and the change of the next.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "../../core/expected.hpp"
#include "bit_stream.hpp"
#include "stretches.hpp"
#include "weights.hpp"

namespace reversi::inline v1::detail {

inline constexpr std::string_view weights_magic = "RVSW";
inline constexpr std::size_t weights_header_size = 16;

/// FNV-1a.
inline Word weights_checksum(std::string_view bytes) noexcept {
    Word sum = 0xcbf29ce484222325;
    for (const char byte : bytes)
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return sum;
}

/// What follows the magic.
struct WeightsHeader {
    int version;
    int width;
    Word checksum;

    explicit WeightsHeader(BitReader& reader) noexcept
        : version(static_cast<int>(reader.read(16))), width(static_cast<int>(reader.read(16))),
          checksum(reader.read(32)) {
        checksum |= reader.read(32) << 32;
    }
};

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

/// One anchor table of version 2.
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

/// Reads all that follows the checksum.
inline void read_body(BitReader& reader, StoredWeights& stored) {
    for_each_factor(stored.spreads, [&](std::uint16_t& factor) {
        factor = static_cast<std::uint16_t>(reader.read(16));
    });
    // An even table is the predictor of the next two.
    TableParts even{stored};
    TableParts odd{stored};
    const std::size_t count = stored.shared.weight_count;
    for (std::size_t table = 0; table < stored.layout.anchor_count(); ++table) {
        std::int8_t* const weights = &stored.anchors[table * count];
        if (stored.layout.version == 1) {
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

template <int N>
REVERSI_COLD Expected<StoredWeights> decode_weights(std::string_view file) {
    if (!file.starts_with(weights_magic))
        return Error{ErrorCode::damaged, "this is not a weights file"};
    if (file.size() < weights_header_size)
        return Error{ErrorCode::damaged, "the weights file is cut short"};
    BitReader reader{file.substr(weights_magic.size())};
    const WeightsHeader header{reader};
    if (header.version < 1 || header.version > weights_version)
        return Error{ErrorCode::unsupported, "version " + std::to_string(header.version) +
                                                 " of the weights file is not known"};
    if (header.width != N)
        return Error{ErrorCode::bad_size, "the weights are for a board " +
                                              std::to_string(header.width) + " squares wide, not " +
                                              std::to_string(N)};
    StoredWeights stored{Layout{N, header.version}};
    // No weight takes more than three bytes, and the stretches are far fewer.
    if (file.size() > 4 * stored.anchors.size())
        return Error{ErrorCode::too_large, "the file is longer than any weights file can be"};
    if (header.checksum != weights_checksum(file.substr(weights_header_size)))
        return Error{ErrorCode::damaged, "the weights file is damaged: its checksum is wrong"};

    read_body(reader, stored);
    if (!reader.is_used_up())
        return Error{ErrorCode::damaged, "the weights file has the wrong length"};
    return stored;
}

/// For a file that comes with the library. It aborts if that is damaged, which spares most programs
/// the code for the errors above.
template <int N>
REVERSI_COLD std::shared_ptr<const Weights<N>> decode_built_in(std::string_view file) {
    BitReader reader{file.substr(weights_magic.size())};
    const WeightsHeader header{reader};
    if (header.width != N || header.checksum != weights_checksum(file.substr(weights_header_size)))
        std::abort();
    StoredWeights stored{Layout{N, header.version}};
    read_body(reader, stored);
    return std::make_shared<const Weights<N>>(stored);
}

/// A whole file. It is a template only so that a program that writes none does not compile it.
template <class Writer = BitWriter>
std::string encode_weights(const Layout& layout, const Spreads& spreads, std::string_view anchors) {
    Writer body;
    for_each_factor(spreads, [&](std::uint16_t factor) { body.write(factor, 16); });
    body.bytes += anchors;
    Writer file;
    file.bytes = weights_magic;
    file.write(static_cast<Word>(layout.version), 16);
    file.write(static_cast<Word>(layout.width), 16);
    file.write(weights_checksum(body.bytes), 64);
    return file.bytes + body.bytes;
}

} // namespace reversi::inline v1::detail
