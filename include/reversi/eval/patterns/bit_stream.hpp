// Numbers of any width, packed into bytes from the low end.
#pragma once

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>

#include "../../core/bits.hpp"

namespace reversi::inline v1::detail {

/// The largest number that `read_code` can read.
inline constexpr Word largest_code = 4093;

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

    /// The codes 0, 1, 2, 3... stand for 0, -1, 1, -2...
    int read_signed() noexcept {
        const auto code = static_cast<int>(read_code());
        return (code >> 1) ^ -(code & 1);
    }

    /// How many bytes the bits that were read reach into.
    [[nodiscard]] std::size_t bytes_used() const noexcept {
        return next_ - static_cast<std::size_t>(held_ / 8);
    }

    /// Whether they end in the last byte.
    [[nodiscard]] bool is_used_up() const noexcept { return bytes_used() == bytes_.size(); }

private:
    REVERSI_NOINLINE void refill() noexcept {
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

    void write_signed(int number) {
        write_code(static_cast<Word>(number < 0 ? -2 * number - 1 : 2 * number));
    }

private:
    int used_ = 0;
};

} // namespace reversi::inline v1::detail
