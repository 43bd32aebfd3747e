#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

#include "../lanes.hpp"
#include "loops.hpp"

namespace reversi::inline v1::detail {

/// A small number for each board of a slice. Plane `k` holds bit `k` of all the numbers, so
/// arithmetic is done as in a circuit, on all of them at once.
template <std::size_t N, int Planes>
struct SlicedNumbers {
    using Slice = Lanes<N>;
    static constexpr int plane_count = Planes;

    Slice planes[Planes];

    /// Adds `count` slices of ones and zeros, and overwrites them. Each two of them go into a
    /// plane, and leave one carry for the next plane.
    template <int Plane = 0, class Count>
    REVERSI_INLINE void add(Slice* terms, Count count) noexcept {
        if constexpr (Plane < Planes) {
            const auto carries = adjusted<1, 2>(count);
            count_up(carries, [&](int i) REVERSI_INLINE_LAMBDA {
                const Slice second = 2 * i + 1 < count ? terms[2 * i + 1] : Slice{};
                terms[i] = add_to(Plane, terms[2 * i], second);
            });
            add<Plane + 1>(terms, carries);
        }
    }

    /// Adds smaller numbers to those of the boards in `where`.
    template <int Fewer>
    REVERSI_INLINE void add(const SlicedNumbers<N, Fewer>& other, const Slice& where) noexcept {
        Slice carry;
        count_up(Known<Planes>{}, [&](int plane) REVERSI_INLINE_LAMBDA {
            carry = add_to(plane, carry, plane < Fewer ? other.planes[plane] & where : Slice{});
        });
    }

    /// Subtracts one from the numbers of the boards in `where`, and gives those that were zero.
    /// These wrap around.
    REVERSI_INLINE Slice count_down(Slice where) noexcept {
        count_up(Known<Planes>{}, [&](int plane) REVERSI_INLINE_LAMBDA {
            planes[plane] = planes[plane] ^ where;
            where = where & planes[plane];
        });
        return where;
    }

    /// The boards whose number is not zero.
    [[nodiscard]] REVERSI_INLINE Slice nonzero() const noexcept {
        Slice found;
        count_up(Known<Planes>{},
                 [&](int plane) REVERSI_INLINE_LAMBDA { found = found | planes[plane]; });
        return found;
    }

    [[nodiscard]] REVERSI_INLINE std::uint64_t sum() const noexcept {
        std::uint64_t total = 0;
        count_up(Known<Planes>{}, [&](int plane) REVERSI_INLINE_LAMBDA {
            total += static_cast<std::uint64_t>(count_bits(planes[plane])) << plane;
        });
        return total;
    }

    /// In each lane, byte `k` is the number of the board at bit `8 * k + offset`.
    [[nodiscard]] REVERSI_INLINE Slice bytes(int offset) const noexcept {
        static_assert(Planes <= 8);
        Slice gathered;
        count_up(Known<Planes>{}, [&](int plane) REVERSI_INLINE_LAMBDA {
            gathered = gathered | (((planes[plane] >> offset) & Slice{lowest_of_bytes}) << plane);
        });
        return gathered;
    }

    /// The inverse of `bytes`, for numbers that are still zero.
    REVERSI_INLINE void set_bytes(int offset, const Slice& gathered) noexcept {
        count_up(Known<Planes>{}, [&](int plane) REVERSI_INLINE_LAMBDA {
            planes[plane] =
                planes[plane] | (((gathered >> plane) & Slice{lowest_of_bytes}) << offset);
        });
    }

private:
    /// The full adder. It gives the carry.
    REVERSI_INLINE Slice add_to(int plane, const Slice& first, const Slice& second) noexcept {
        const Slice carry = (first & second) | ((first ^ second) & planes[plane]);
        planes[plane] = planes[plane] ^ first ^ second;
        return carry;
    }

    static constexpr Word lowest_of_bytes = 0x0101'0101'0101'0101;
};

} // namespace reversi::inline v1::detail
