// Kernels for one board that work on its four axes at once, one in each lane of a vector.
//
// They use the compiler's own vector types, since <immintrin.h> takes as long to read as all of
// the rules.
#pragma once

#include "target.hpp"

#ifdef REVERSI_X86_DISPATCH

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "../board/geometry.hpp"
#include "isa.hpp"
#include "lanes.hpp"
#include "portable.hpp"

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
    static REVERSI_INLINE T moves(RunTimeGeometry geometry, const T& mine,
                                  const T& theirs) noexcept {
        const auto find_ends = []<class Used>(int longest_line, const Used& own,
                                              const Used& other) REVERSI_INLINE_LAMBDA {
            const auto inner = Pack<Used, 4>::filled(Lanes<4>::load(RunTimeGeometry::inner.data()));
            return merged<Used>(run_ends(spread(own), spread(other) & inner,
                                         Lanes<4>::load(RunTimeGeometry::shifts.data()),
                                         longest_line));
        };
        return enter(
            [=](const T* own, const T* other) REVERSI_INLINE_LAMBDA {
                return geometry.on_used_words(find_ends, *own, *other) & geometry.grid<T>().all &
                       ~(*own | *other);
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
    static REVERSI_INLINE T flips(RunTimeGeometry /*geometry*/, const T& mine, const T& theirs,
                                  int index) noexcept {
        T flipped;
        flips_by_rows(&mine, &theirs, index, &flipped);
        return flipped;
    }

    REVERSI_AVX2 static Word select(Word bits, int rank) noexcept {
        if (!has_fast_pdep.load(std::memory_order_relaxed)) [[unlikely]]
            return Portable::select(bits, rank);
        return __builtin_ia32_pdep_di(Word{1} << (rank & 63), bits);
    }

private:
    // Vectors must not cross a function's boundary, so these take them by reference.
    using Vector = VectorOf<4>::Type;

    /// The bits that are set in any of four words.
    REVERSI_AVX2 static Word merge(const Vector& words) noexcept {
        using Half = VectorOf<2>::Type;
        const Half half = Half{words[0], words[1]} | Half{words[2], words[3]};
        return (half | Half{half[1], half[1]})[0];
    }

    REVERSI_AVX2 static void spread_word(Word bits, Vector& words) noexcept {
        words = Vector{bits, bits, bits, bits};
    }

    /// As `broadcast`, but a cycle or two sooner, which counts when there is only one board.
    template <class T>
    static REVERSI_INLINE Pack<T, 4> spread(const T& bits) noexcept {
        return Pack<T, 4>::of([&](std::size_t part) REVERSI_INLINE_LAMBDA {
            Lanes<4> copies;
            spread_word(word(bits, part), copies.words);
            return copies;
        });
    }

    template <class T>
    static REVERSI_INLINE T merged(const Pack<T, 4>& pack) noexcept {
        if constexpr (std::is_integral_v<T>)
            return merge(pack.parts[0].words);
        else
            return T::of([&](std::size_t part)
                             REVERSI_INLINE_LAMBDA { return merge(pack.parts[part].words); });
    }

    /// A whole `RunTimeGeometry` fits one vector, with a row in each 16-bit lane. A column or a
    /// diagonal has one square in a row, so comparing the lanes gathers it into a number.
    REVERSI_AVX2 REVERSI_ENTRY static void flips_by_rows(const void* mine, const void* theirs,
                                                         int index, void* flipped) noexcept {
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

    REVERSI_AVX2 static Word flips_on_rays(Word mine, Word theirs, const Rays& rays,
                                           const Word* shifts, int longest_line) noexcept {
        const Vector own{mine, mine, mine, mine};
        const Vector other{theirs, theirs, theirs, theirs};
        Vector up;
        Vector down;
        Vector step;
        std::memcpy(&up, &rays.up, sizeof(up));
        std::memcpy(&down, &rays.down, sizeof(down));
        std::memcpy(&step, shifts, sizeof(step));

        // Toward higher bits, subtracting one from the squares that are not theirs sets every bit
        // below the nearest. The span includes that nearest square, so if taking ours away changes
        // it, the run is closed.
        const Vector stops = up & ~other;
        const Vector span = up & (stops ^ (stops - 1));
        const Vector run_up = span & ~own;
        const auto is_open_up = reinterpret_cast<Vector>(run_up == span);

        // Toward lower bits there is no borrow to use. Instead, the squares that are not theirs
        // cast a shadow down each ray, which leaves the run lit. It is closed if one of our discs
        // on the ray lies just below a square of it.
        Vector shadow = down & ~other;
        Vector stride = step;
        REVERSI_UNROLL
        for (int covered = 1; covered < longest_line - 1; covered *= 2) {
            shadow |= shadow >> stride;
            stride = (stride + stride) & 63; // A longer stride is off the ray, so any will do.
        }
        const Vector run_down = down & ~shadow;
        const auto is_open_down =
            reinterpret_cast<Vector>((run_down & ((own & down) << step)) == 0);
        return merge((run_up & ~is_open_up) | (run_down & ~is_open_down));
    }
};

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

} // namespace reversi::inline v1::detail

#endif
