// The weights file. Numbers are little-endian.
//
//   4 bytes   "RVSW"
//   2         the format's version, 1
//   2         the board's width, which is also its height
//   8         a checksum of all that follows
//   2 each    the factors of the two spread models
//   the rest  the anchor tables. Each weight is stored as its difference from that of an earlier
//             table, in an exponential Golomb code, with bits filling each byte from the low end.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "../../core/bits.hpp"
#include "../../core/expected.hpp"
#include "weights.hpp"

namespace reversi::inline v1::detail {

inline constexpr std::string_view weights_magic = "RVSW";
inline constexpr Word weights_version = 1;
inline constexpr std::size_t weights_header_size = 16;

/// Reads bits; past the end they are zero.
class BitReader {
public:
    explicit BitReader(std::string_view bytes) noexcept : bytes_(bytes) {}

    /// Precondition: `count` is at most 32.
    Word read(int count) noexcept {
        if (held_ < count)
            refill();
        const Word value = bits_ & ((Word{1} << count) - 1);
        bits_ >>= count;
        held_ -= count;
        return value;
    }

    /// A number `n` is written as `n + 2` is: a zero for each bit past its second, a one for its
    /// top bit, and its other bits.
    Word read_code() noexcept {
        if (held_ < 24)
            refill();
        const int zeros = std::countr_zero(bits_ | 0x400);
        return (read(2 * zeros + 2) >> (zeros + 1)) + (Word{2} << zeros) - 2;
    }

    /// Whether the bits read end in the last byte.
    [[nodiscard]] bool is_used_up() const noexcept {
        return next_ - static_cast<std::size_t>(held_ / 8) == bytes_.size();
    }

private:
    void refill() noexcept {
        for (; held_ <= 56; held_ += 8, ++next_)
            bits_ |= Word{next_ < bytes_.size() ? static_cast<unsigned char>(bytes_[next_]) : 0U}
                     << held_;
    }

    std::string_view bytes_;
    std::size_t next_ = 0;
    Word bits_ = 0;
    int held_ = 0;
};

class BitWriter {
public:
    std::string bytes;

    void write(Word value, int count) {
        for (int i = 0; i < count; ++i, used_ = (used_ + 1) % 8) {
            if (used_ == 0)
                bytes.push_back('\0');
            bytes.back() =
                static_cast<char>(bytes.back() | static_cast<int>((value >> i) & 1) << used_);
        }
    }

    void write_code(Word number) {
        const int zeros = 62 - std::countl_zero(number + 2);
        write(Word{1} << zeros, zeros + 1);
        write(number + 2, zeros + 1);
    }

private:
    int used_ = 0;
};

/// FNV-1a.
inline Word weights_checksum(std::string_view bytes) noexcept {
    Word sum = 0xcbf29ce484222325;
    for (const char byte : bytes)
        sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return sum;
}

template <class Stored, class Visit>
void for_each_factor(Stored& stored, Visit visit) {
    for (auto& model : stored.spreads) {
        for (auto& factor : model.by_empties)
            visit(factor);
        for (auto& factor : model.by_shallow)
            visit(factor);
        for (auto& factor : model.by_gap)
            visit(factor);
    }
}

/// The table that an anchor table is most like. Precondition: it is not the first.
constexpr std::size_t predictor_of(std::size_t table) noexcept {
    return table % 2 == 1 ? table - 1 : table - 2;
}

/// A template only so that a file that never writes weights does not compile it.
template <class Stored = StoredWeights>
std::string encode_weights(const Stored& stored, int width) {
    BitWriter body;
    for_each_factor(stored, [&](std::uint16_t factor) { body.write(factor, 16); });
    for (std::size_t table = 0; table < stored.anchors.size(); ++table) {
        for (std::size_t i = 0; i < stored.anchors[table].size(); ++i) {
            const int change = stored.anchors[table][i] -
                               (table == 0 ? 0 : stored.anchors[predictor_of(table)][i]);
            // 0, -1, 1, -2... become 0, 1, 2, 3...
            body.write_code(static_cast<Word>(change < 0 ? -2 * change - 1 : 2 * change));
        }
    }
    BitWriter file;
    file.bytes = weights_magic;
    file.write(weights_version, 16);
    file.write(static_cast<Word>(width), 16);
    file.write(weights_checksum(body.bytes), 64);
    return file.bytes + body.bytes;
}

template <int N>
REVERSI_COLD Expected<StoredWeights> decode_weights(std::string_view file,
                                                    const SharedEntries& shared) {
    if (!file.starts_with(weights_magic))
        return Error{ErrorCode::damaged, "this is not a weights file"};
    if (file.size() < weights_header_size)
        return Error{ErrorCode::damaged, "the weights file is cut short"};
    BitReader reader{file.substr(weights_magic.size())};
    if (const Word format = reader.read(16); format != weights_version)
        return Error{ErrorCode::unsupported,
                     "version " + std::to_string(format) + " of the weights file is not known"};
    if (const Word width = reader.read(16); width != N)
        return Error{ErrorCode::bad_size, "the weights are for a board " + std::to_string(width) +
                                              " squares wide, not " + std::to_string(N)};
    // No code is longer than three bytes.
    if (file.size() > 1024 + 3 * Phases<N>::anchor_tables * shared.weight_count)
        return Error{ErrorCode::too_large, "the file is longer than any weights file can be"};
    const Word low = reader.read(32);
    if ((reader.read(32) << 32 | low) != weights_checksum(file.substr(weights_header_size)))
        return Error{ErrorCode::damaged, "the weights file is damaged: its checksum is wrong"};

    StoredWeights stored;
    for_each_factor(stored, [&](std::uint16_t& factor) {
        factor = static_cast<std::uint16_t>(reader.read(16));
    });
    for (std::size_t table = 0; table < Phases<N>::anchor_tables; ++table) {
        stored.anchors.push_back(table == 0 ? std::vector<std::int8_t>(shared.weight_count)
                                            : stored.anchors[predictor_of(table)]);
        for (std::int8_t& weight : stored.anchors.back()) {
            const auto code = static_cast<int>(reader.read_code());
            weight = static_cast<std::int8_t>(weight + ((code >> 1) ^ -(code & 1)));
        }
    }
    if (!reader.is_used_up())
        return Error{ErrorCode::damaged, "the weights file has the wrong length"};
    return stored;
}

} // namespace reversi::inline v1::detail
