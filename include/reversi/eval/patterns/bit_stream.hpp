// Numbers of any width, packed into bytes from the low end.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

#include "../../core/bits.hpp"

namespace reversi::inline v1::detail {

/// The largest number that `read_code` can read.
inline constexpr Word largest_code = 4093;

/// Reads bits; past the end they are zero.
class BitReader {
public:
    /// It begins at bit `start`.
    explicit BitReader(std::string_view bytes, std::size_t start = 0) noexcept
        : bytes_(bytes), used_(start) {}

    /// Precondition: `count` is at most 32.
    REVERSI_INLINE Word read(int count) noexcept {
        hold(count);
        return take(count);
    }

    /// A number `n` is written as `n + 2` is: a zero for each bit past its second, a one for its
    /// top bit, and its other bits.
    REVERSI_INLINE Word read_code() noexcept {
        hold(22);
        const int zeros = std::countr_zero(bits_ | 0x400);
        return (take(2 * zeros + 2) >> (zeros + 1)) + (Word{2} << zeros) - 2;
    }

    /// The codes 0, 1, 2, 3... stand for 0, -1, 1, -2...
    REVERSI_INLINE int read_signed() noexcept {
        const auto code = static_cast<int>(read_code());
        return (code >> 1) ^ -(code & 1);
    }

    /// As `read`, but the bits stay to be read again.
    REVERSI_INLINE Word peek(int count) noexcept {
        hold(count);
        return bits_ & ((Word{1} << count) - 1);
    }

    [[nodiscard]] std::size_t bits_used() const noexcept { return used_; }

    /// Whether the bits that were read end in the last byte.
    [[nodiscard]] bool is_used_up() const noexcept { return (used_ + 7) / 8 == bytes_.size(); }

private:
    /// Makes sure of at least so many bits in `bits_`.
    REVERSI_INLINE void hold(int count) noexcept {
        if (used_ + static_cast<std::size_t>(count) <= held_until_)
            return;
        const std::size_t first = used_ / 8;
        Word word = 0;
        if (std::endian::native == std::endian::little && first + 8 <= bytes_.size()) [[likely]] {
            std::memcpy(&word, bytes_.data() + first, 8);
        } else {
            for (std::size_t i = 0; i < 8 && first + i < bytes_.size(); ++i)
                word |= Word{static_cast<unsigned char>(bytes_[first + i])} << 8 * i;
        }
        bits_ = word >> used_ % 8;
        held_until_ = 8 * first + 64;
    }

    REVERSI_INLINE Word take(int count) noexcept {
        const Word value = bits_ & ((Word{1} << count) - 1);
        bits_ >>= count;
        used_ += static_cast<std::size_t>(count);
        return value;
    }

    std::string_view bytes_;
    std::size_t used_;
    /// The bits from `used_` up to `held_until_`.
    Word bits_ = 0;
    std::size_t held_until_ = 0;
};

/// Reads a signed number and then a code. Most such pairs are short, and those it looks up whole.
class PairReader {
public:
    struct Pair {
        int number = 0;
        Word code = 0;
    };

    PairReader() noexcept {
        for (std::size_t bits = 0; bits < known_.size(); ++bits) {
            const std::array bytes{static_cast<char>(bits), static_cast<char>(bits >> 8)};
            BitReader reader{{bytes.data(), bytes.size()}};
            const Pair pair{reader.read_signed(), reader.read_code()};
            if (reader.bits_used() <= width)
                known_[bits] = {static_cast<std::int8_t>(pair.number),
                                static_cast<std::uint8_t>(pair.code),
                                static_cast<std::uint8_t>(reader.bits_used())};
        }
    }

    REVERSI_INLINE Pair read(BitReader& reader) const noexcept {
        const Known& known = known_[static_cast<std::size_t>(reader.peek(width))];
        if (known.length == 0) [[unlikely]]
            return {reader.read_signed(), reader.read_code()};
        reader.read(known.length);
        return {known.number, known.code};
    }

private:
    static constexpr int width = 12;

    struct alignas(4) Known {
        std::int8_t number = 0;
        std::uint8_t code = 0;
        std::uint8_t length = 0;
    };

    std::array<Known, std::size_t{1} << width> known_{};
};

class BitWriter {
public:
    std::string bytes;

    void write(Word value, int count) {
        for (int done = 0; done < count;) {
            if (used_ == 0)
                bytes.push_back('\0');
            const int part = count - done < 8 - used_ ? count - done : 8 - used_;
            const int bits = static_cast<int>((value >> done) & ((Word{1} << part) - 1));
            bytes.back() = static_cast<char>(bytes.back() | bits << used_);
            done += part;
            used_ = (used_ + part) % 8;
        }
    }

    void write_code(Word number) {
        const int zeros = 62 - std::countl_zero(number + 2);
        write(Word{1} << zeros, zeros + 1);
        write(number + 2, zeros + 1);
    }

    void write_signed(int number) {
        write_code(static_cast<Word>(number < 0 ? -2 * number - 1 : 2 * number));
    }

private:
    int used_ = 0;
};

} // namespace reversi::inline v1::detail
