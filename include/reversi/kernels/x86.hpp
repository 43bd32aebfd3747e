// Kernels for one board that work on its four axes at once, one in each lane of a vector.
#pragma once

#include "target.hpp"

#ifdef REVERSI_AVX2

#include <array>
#include <cstddef>
#include <type_traits>

#include "geometry.hpp"
#include "isa.hpp"
#include "lanes.hpp"
#include "portable.hpp"
#include "row_flips.hpp"

namespace reversi::inline v1::detail {

/// A grid's axes, laid out to be loaded into lanes.
template <int Width, int Height>
struct AxisLanes {
    using T = Bits<Width * Height>;

    static constexpr auto shifts = [] {
        std::array<Word, 4> table{};
        for (std::size_t i = 0; i < 4; ++i)
            table[i] = static_cast<Word>(grid_of<Width, Height>.axes[i].shift);
        return table;
    }();

    static constexpr auto inner = [] {
        std::array<std::array<Word, 4>, word_count<T>> table{};
        for (std::size_t part = 0; part < table.size(); ++part) {
            for (std::size_t i = 0; i < 4; ++i)
                table[part][i] = word(grid_of<Width, Height>.axes[i].inner, part);
        }
        return table;
    }();

    static constexpr int longest_line = grid_of<Width, Height>.longest_line();

    static REVERSI_INLINE Lanes<4> shift() noexcept { return Lanes<4>::load(shifts.data()); }

    /// Keeps, in each lane, the discs that can flip along its axis.
    static REVERSI_INLINE Pack<T, 4> flippable(const Pack<T, 4>& discs) noexcept {
        return discs & Pack<T, 4>::of([](std::size_t part) REVERSI_INLINE_LAMBDA {
                   return Lanes<4>::load(inner[part].data());
               });
    }
};

/// Its members have the contracts of their namesakes in `Portable`.
struct REVERSI_KERNELS Avx2 {
    static constexpr std::size_t lanes = 4;

    template <class Function, class... Arguments>
    REVERSI_AVX2 REVERSI_ENTRY static auto enter(Function function, Arguments... arguments) {
        return function(arguments...);
    }

    template <auto Member, class Self, class Node, class... Arguments>
    REVERSI_AVX2 REVERSI_ENTRY static auto call(Self* self, const Node& node,
                                                Arguments... arguments) {
        return (self->*Member)(node, arguments...);
    }

    template <int Width, int Height, class T>
    static REVERSI_INLINE T moves(FixedGeometry<Width, Height> /*geometry*/, const T& mine,
                                  const T& theirs) noexcept {
        using Axes = AxisLanes<Width, Height>;
        const auto find = [](T own, T other) REVERSI_INLINE_LAMBDA {
            return merged<T>(run_ends(spread(own), Axes::flippable(spread(other)), Axes::shift(),
                                      Axes::longest_line)) &
                   ~(own | other);
        };
        if constexpr (word_count<T> == 1)
            return find(mine, theirs);
        else
            return enter(find, mine, theirs);
    }

    template <class T>
    static REVERSI_INLINE T moves(RunTimeFrame geometry, const T& mine, const T& theirs) noexcept {
        if (geometry.fits_a_word())
            return geometry.unpacked(
                moves(FixedGeometry<8, 8>{}, geometry.packed(mine), geometry.packed(theirs)));
        const auto find_ends = []<class Used>(int longest_line, const Used& own,
                                              const Used& other) REVERSI_INLINE_LAMBDA {
            const auto inner = Pack<Used, 4>::filled(Lanes<4>::load(RunTimeFrame::inner.data()));
            return merged<Used>(run_ends(spread(own), spread(other) & inner,
                                         Lanes<4>::load(RunTimeFrame::shifts.data()),
                                         longest_line));
        };
        return enter(
            [=](const T* own, const T* other) REVERSI_INLINE_LAMBDA {
                return geometry.on_used_words(find_ends, *own, *other) & ~(*own | *other);
            },
            &mine, &theirs);
    }

    template <int Width, int Height, class T>
    static REVERSI_INLINE T flips(FixedGeometry<Width, Height> /*geometry*/, const T& mine,
                                  const T& theirs, int index) noexcept {
        using Axes = AxisLanes<Width, Height>;
        if constexpr (word_count<T> == 1)
            return flips_on_rays(mine, theirs,
                                 rays_of<Width, Height>[static_cast<std::size_t>(index)],
                                 Axes::shifts.data(), Axes::longest_line);
        else
            return enter(
                [](T own, T other, int move) REVERSI_INLINE_LAMBDA {
                    return merged<T>(trapped_runs(spread(single_bit<T>(move)), spread(own),
                                                  Axes::flippable(spread(other)), Axes::shift(),
                                                  Axes::longest_line));
                },
                mine, theirs, index);
    }

    template <class T>
    static REVERSI_INLINE T flips(RunTimeFrame geometry, const T& mine, const T& theirs,
                                  int index) noexcept {
        if (geometry.fits_a_word())
            return geometry.unpacked(flips(FixedGeometry<8, 8>{}, geometry.packed(mine),
                                           geometry.packed(theirs), index / 16 * 8 + index % 16));
#ifdef REVERSI_GNU_EXTENSIONS
        T flipped;
        RowFlips::flips(&mine, &theirs, index, &flipped);
        return flipped;
#else
        return Portable::flips(geometry, mine, theirs, index);
#endif
    }

    REVERSI_AVX2 static Word select(Word bits, int rank) noexcept {
        if (!has_fast_pdep.load(std::memory_order_relaxed)) [[unlikely]]
            return Portable::select(bits, rank);
#ifdef REVERSI_GNU_EXTENSIONS
        return __builtin_ia32_pdep_di(Word{1} << (rank & 63), bits);
#else
        return _pdep_u64(Word{1} << (rank & 63), bits);
#endif
    }

private:
    /// As `broadcast`, for one board.
    template <class T>
    static REVERSI_INLINE Pack<T, 4> spread(const T& bits) noexcept {
        return Pack<T, 4>::of([&](std::size_t part) REVERSI_INLINE_LAMBDA {
            Lanes<4> copies;
            spread_word(word(bits, part), copies);
            return copies;
        });
    }

    template <class T>
    static REVERSI_INLINE T merged(const Pack<T, 4>& pack) noexcept {
        if constexpr (std::is_integral_v<T>)
            return merge_lanes(pack.parts[0]);
        else
            return T::of([&](std::size_t part)
                             REVERSI_INLINE_LAMBDA { return merge_lanes(pack.parts[part]); });
    }

    REVERSI_AVX2 static Word flips_on_rays(Word mine, Word theirs, const Rays& rays,
                                           const Word* shifts, int longest_line) noexcept {
        using Four = Lanes<4>;
        const Four own = spread(mine).parts[0];
        const Four other = spread(theirs).parts[0];
        const Four up = Four::load(&rays.up);
        const Four down = Four::load(&rays.down);
        const Four step = Four::load(shifts);

        // Toward higher bits, subtracting the ray is adding one with the gaps filled. The carry
        // clears the run and sets the square past it, which closes the run if it is ours.
        const Four carried = (up & other) - up;
        const Four run_up = up & other & ~carried;

        // Toward lower bits there is no carry to use. Instead, the squares that are not theirs
        // cast a shadow down each ray, which leaves the run lit. It is closed if one of our discs
        // on the ray lies just below a square of it.
        Four shadow = down & ~other;
        Four stride = step;
        REVERSI_UNROLL
        for (int covered = 1; covered < longest_line - 1; covered *= 2) {
            shadow = shadow | (shadow >> stride);
            stride =
                (stride + stride) & Four{63}; // A longer stride is off the ray, so any will do.
        }
        const Four run_down = down & ~shadow;
        return merge_lanes(keep_if_any(run_up, carried & (up & own)) |
                           keep_if_any(run_down, run_down & ((own & down) << step)));
    }
};

#ifdef REVERSI_AVX512

/// For one board it has the AVX2 kernels, in which the compiler now fuses pairs of operations.
struct REVERSI_KERNELS Avx512 : Avx2 {
    static constexpr std::size_t lanes = 8;

    template <class Function, class... Arguments>
    REVERSI_AVX512 REVERSI_ENTRY static auto enter(Function function, Arguments... arguments) {
        return function(arguments...);
    }

    template <auto Member, class Self, class Node, class... Arguments>
    REVERSI_AVX512 REVERSI_ENTRY static auto call(Self* self, const Node& node,
                                                  Arguments... arguments) {
        return (self->*Member)(node, arguments...);
    }
};

#endif

} // namespace reversi::inline v1::detail

#endif
