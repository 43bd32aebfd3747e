#pragma once

#include "target.hpp"

#if defined(REVERSI_AVX2) && defined(REVERSI_GNU_EXTENSIONS)

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "lanes.hpp"

namespace reversi::inline v1::detail {

struct REVERSI_KERNELS RowFlips {
    /// A whole `RunTimeFrame` fits one vector, with a row in each 16-bit lane. A column or a
    /// diagonal has one square in a row, so comparing the lanes gathers it into a number.
    REVERSI_AVX2 REVERSI_ENTRY static void flips(const void* mine, const void* theirs, int index,
                                                 void* flipped) noexcept {
        using Rows = VectorOf<16, std::int16_t>::Type;
        using Bytes = VectorOf<32, char>::Type;
        // Sixteen of these in a row are a diagonal, in one direction or the other.
        static constexpr auto slopes = [] {
            std::array<std::array<std::uint16_t, 48>, 2> table{};
            for (std::size_t i = 0; i < 16; ++i)
                table[0][16 + i] = table[1][31 - i] = static_cast<std::uint16_t>(1 << i);
            return table;
        }();
        const auto row = static_cast<std::size_t>(index / 16);
        const auto column = static_cast<std::size_t>(index % 16);
        const Rows numbers{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        Rows own;
        Rows other;
        Rows lines[3] = {Rows{} + static_cast<std::int16_t>(1 << column)};
        std::memcpy(&own, mine, sizeof(Rows));
        std::memcpy(&other, theirs, sizeof(Rows));
        std::memcpy(&lines[1], &slopes[0][16 + column - row], sizeof(Rows));
        std::memcpy(&lines[2], &slopes[1][31 - column - row], sizeof(Rows));

        const auto along_row = trapped_span(static_cast<std::uint16_t>(own[row]),
                                            static_cast<std::uint16_t>(other[row]), index % 16, 1);
        Rows trapped = (numbers == static_cast<std::int16_t>(row)) &
                       static_cast<std::int16_t>((2 << along_row.last) - (1 << along_row.first));
        for (const Rows& line : lines) {
            // Each lane gives two bits.
            const auto span = trapped_span(
                ~__builtin_ia32_pmovmskb256(reinterpret_cast<Bytes>((own & line) == 0)),
                ~__builtin_ia32_pmovmskb256(reinterpret_cast<Bytes>((other & line) == 0)),
                index / 16, 2);
            trapped |= line & (numbers >= static_cast<std::int16_t>(span.first)) &
                       (numbers <= static_cast<std::int16_t>(span.last));
        }
        trapped &= other;
        std::memcpy(flipped, &trapped, sizeof(Rows));
    }

private:
    struct Span {
        int first;
        int last;
    };

    /// On a line with `bits` bits to a square, the places of our discs that close the runs on the
    /// two sides of `place`. For a side with none it is `place`.
    static REVERSI_INLINE Span trapped_span(int mine, int theirs, int place, int bits) noexcept {
        const Word own = static_cast<std::uint32_t>(mine);
        const Word stops = ~Word{static_cast<std::uint32_t>(theirs)};
        const int above = std::countr_zero(stops & (~Word{0} << (bits * (place + 1))));
        const int below = 63 - std::countl_zero((stops & ((Word{1} << (bits * place)) - 1)) | 1);
        return {((own >> below) & 1) != 0 ? below / bits : place,
                ((own >> above) & 1) != 0 ? above / bits : place};
    }
};

} // namespace reversi::inline v1::detail

#endif
