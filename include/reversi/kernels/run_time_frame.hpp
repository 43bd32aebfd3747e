#pragma once

#include <array>
#include <cstddef>

#include "../core/direction.hpp"
#include "bit_rules.hpp"

namespace reversi::inline v1::detail {

/// The rules on bit sets, for a size that is chosen at run time. The board lies in the top left
/// corner of a 16x16 one, whose other squares stay empty. So a step along a line is the same shift
/// on every size, and a word holds four rows.
///
/// Its members are templates so that only the files that call them compile them.
class RunTimeFrame {
public:
    static constexpr Size layout{16, 16};
    using Bits = detail::Bits<256>;

    /// The axes, in the order of a grid's: their shifts, and in any word the squares that can flip
    /// without a run wrapping around. A run that leaves the top or the bottom just ends.
    static constexpr std::array<Word, 4> shifts{1, 16, 17, 15};
    static constexpr Word inner_columns = 0x7ffe'7ffe'7ffe'7ffe;
    static constexpr std::array<Word, 4> inner{inner_columns, ~Word{0}, inner_columns,
                                               inner_columns};

    /// Precondition: the size is supported.
    constexpr explicit RunTimeFrame(Size extent) noexcept
        : width_(static_cast<unsigned char>(extent.width)),
          height_(static_cast<unsigned char>(extent.height)) {}

    [[nodiscard]] constexpr Size size() const noexcept { return {width_, height_}; }

    /// If so, the kernels of 8x8 are quicker, on sets that are `packed`.
    [[nodiscard]] constexpr bool fits_a_word() const noexcept {
        return width_ <= 8 && height_ <= 8;
    }

    /// The top left 8x8 squares, as those of an 8x8 board.
    static REVERSI_INLINE constexpr Word packed(const Bits& bits) noexcept {
        const auto close_up = [](Word rows) REVERSI_INLINE_LAMBDA {
            rows = (rows | rows >> 8) & 0x0000'ffff'0000'ffff;
            return (rows | rows >> 16) & 0xffff'ffff;
        };
        return close_up(bits.parts[0]) | close_up(bits.parts[1]) << 32;
    }

    static REVERSI_INLINE constexpr Bits unpacked(Word bits) noexcept {
        const auto spread = [](Word rows) REVERSI_INLINE_LAMBDA {
            rows = (rows | rows << 16) & 0x0000'ffff'0000'ffff;
            return (rows | rows << 8) & 0x00ff'00ff'00ff'00ff;
        };
        return {{spread(bits & 0xffff'ffff), spread(bits >> 32)}};
    }

    /// They may include squares off the board.
    template <class T>
    [[nodiscard]] REVERSI_INLINE constexpr T moves(const T& mine, const T& theirs) const noexcept {
        const auto find_ends = []<class Used>(int longest_line, const Used& own,
                                              const Used& other) REVERSI_INLINE_LAMBDA {
            Used ends{};
            for (std::size_t axis = 0; axis < 4; ++axis)
                ends = ends | run_ends(own, other & Used::filled(inner[axis]),
                                       static_cast<int>(shifts[axis]), longest_line);
            return ends;
        };
        return on_used_words(find_ends, mine, theirs) & ~(mine | theirs);
    }

    /// Calls `fill(longest_line, sets...)` with only the words that hold a row of the board.
    template <class Fill, class... Sets>
    [[nodiscard]] REVERSI_INLINE constexpr Bits on_used_words(Fill fill,
                                                              const Sets&... sets) const noexcept {
        const int longest_line = width_ > height_ ? width_ : height_;
        const auto on = [&]<class Used>(Used) REVERSI_INLINE_LAMBDA {
            return Bits::resized(fill(longest_line, Used::resized(sets)...));
        };
        return height_ <= 4    ? on(Wide<Word, 1>{})
               : height_ <= 8  ? on(Wide<Word, 2>{})
               : height_ <= 12 ? on(Wide<Word, 3>{})
                               : on(Wide<Word, 4>{});
    }

    /// Runs are short, so on several words it is quicker to follow each than to fill every line.
    template <class T>
    static REVERSI_INLINE constexpr T flips(const T& mine, const T& theirs, int index) noexcept {
        T flipped{};
        for (const Direction direction : directions) {
            const int step = 16 * direction.rows + direction.columns;
            int column = (index & 15) + direction.columns;
            int at = index + step;
            const auto holds = [&](const T& discs) REVERSI_INLINE_LAMBDA {
                return (column & ~15) == 0 && (at & ~255) == 0 && has_bit(discs, at);
            };
            if (!holds(theirs))
                continue;
            for (; holds(theirs); at += step)
                column += direction.columns;
            if (holds(mine)) {
                while ((at -= step) != index)
                    flipped = flipped | single_bit<T>(at);
            }
        }
        return flipped;
    }

    /// Here `flips` begins with that test.
    static bool may_flip(const Bits& /*theirs*/, int /*index*/) noexcept { return true; }

    friend constexpr bool operator==(const RunTimeFrame&, const RunTimeFrame&) noexcept = default;

private:
    unsigned char width_;
    unsigned char height_;
};

} // namespace reversi::inline v1::detail
