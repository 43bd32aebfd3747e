#pragma once

#include <cstddef>

#include "../board/dispatch.hpp"
#include "../kernels/across.hpp"
#include "batch_spans.hpp"

namespace reversi::inline v1::detail {

/// The operations of `Batch` that take one step. Whole blocks of positions go through the lanes,
/// and the few that are left go one at a time.
template <class B>
class BatchSteps {
    using Spans = BatchSpans<B>;
    using T = typename Spans::T;
    using Geometry = FixedGeometry<Spans::size.width, Spans::size.height>;

    /// To tune this, run the `batch` benchmarks.
    static constexpr std::size_t block = 16;
    using Block = Column<T, block>;

    template <class Kernels>
    using Many = Across<Spans::size.width, Spans::size.height, Kernels::lanes>;

    /// On one word, two lanes flip more slowly than plain instructions.
    static constexpr std::size_t least_lanes_to_flip = word_count<T> == 1 ? 4 : 2;

public:
    template <class Positions, class Target>
    static void find_moves(Positions positions, Target target) noexcept {
        REVERSI_ASSERT(Spans::length(target) == Spans::length(positions));
        for_each<2>(
            positions,
            [=]<class Kernels>(Kernels, std::size_t first, Block& mine,
                               Block& theirs) REVERSI_INLINE_LAMBDA {
                constexpr std::size_t lanes = Kernels::lanes;
                for (std::size_t i = 0; i < block; i += lanes)
                    mine.store(i, Many<Kernels>::legal_moves(mine.template load<lanes>(i),
                                                             theirs.template load<lanes>(i), true));
                write_block(target, first, mine);
            },
            [=](std::size_t i) REVERSI_INLINE_LAMBDA {
                Spans::write(target, i, Raw::bits(Spans::board(positions, i).legal_moves()));
            });
    }

    template <class Positions, class Source, class Target>
    static void find_flips(Positions positions, Source moves, Target target) noexcept {
        REVERSI_ASSERT(Spans::length(moves) == Spans::length(positions) &&
                       Spans::length(target) == Spans::length(positions));
        for_each<least_lanes_to_flip>(
            positions,
            [=]<class Kernels>(Kernels, std::size_t first, Block& mine, Block& theirs)
                REVERSI_INLINE_LAMBDA {
                    constexpr std::size_t lanes = Kernels::lanes;
                    const Block codes = read_codes<Kernels>(moves, first);
                    for (std::size_t i = 0; i < block; i += lanes)
                        mine.store(i, Many<Kernels>::legal_flips(mine.template load<lanes>(i),
                                                                 theirs.template load<lanes>(i),
                                                                 codes.template load<lanes>(i)));
                    write_block(target, first, mine);
                },
            [=](std::size_t i) REVERSI_INLINE_LAMBDA {
                const B& before = Spans::board(positions, i);
                const int square = Spans::square(moves, i);
                const T occupied = Raw::mine(before) | Raw::theirs(before);
                const bool may_flip = square != Spans::no_square && !has_bit(occupied, square) &&
                                      !Geometry::grid().is_opening(occupied);
                Spans::write(target, i,
                             may_flip ? flips_of(Raw::mine(before), Raw::theirs(before), square)
                                      : T{});
            });
    }

    template <class Positions, class Source>
    static void play(Positions positions, Source moves) noexcept {
        REVERSI_ASSERT(Spans::length(moves) == Spans::length(positions));
        for_each<least_lanes_to_flip>(
            positions,
            [=]<class Kernels>(Kernels, std::size_t first, Block& mine, Block& theirs)
                REVERSI_INLINE_LAMBDA {
                    constexpr std::size_t lanes = Kernels::lanes;
                    const Block codes = read_codes<Kernels>(moves, first);
                    for (std::size_t i = 0; i < block; i += lanes) {
                        auto own = mine.template load<lanes>(i);
                        auto other = theirs.template load<lanes>(i);
                        Many<Kernels>::play_coded(own, other, codes.template load<lanes>(i));
                        mine.store(i, own);
                        theirs.store(i, other);
                    }
                    REVERSI_UNROLL
                    for (std::size_t i = 0; i < block; ++i)
                        Spans::write(positions, first + i, mine.at(i), theirs.at(i), true);
                },
            [=](std::size_t i) REVERSI_INLINE_LAMBDA {
                const B& before = Spans::board(positions, i);
                T mine = Raw::mine(before);
                T theirs = Raw::theirs(before);
                if (const int square = Spans::square(moves, i); square != Spans::no_square) {
                    const T flipped = flips_of(mine, theirs, square);
                    mine = mine ^ flipped ^ single_bit<T>(square);
                    theirs = theirs ^ flipped;
                }
                Spans::write(positions, i, theirs, mine, true);
            });
    }

private:
    static REVERSI_INLINE T flips_of(const T& mine, const T& theirs, int square) noexcept {
        if constexpr (word_count<T> == 1)
            return flips_beside_lanes<Spans::size.width, Spans::size.height>(mine, theirs, square);
        else
            return Geometry::flips(mine, theirs, square);
    }

    template <class Kernels, class Source>
    static REVERSI_INLINE Block read_codes(Source moves, std::size_t first) noexcept {
        Block codes;
        REVERSI_UNROLL
        for (std::size_t i = 0; i < block; ++i)
            codes.set(i, Many<Kernels>::code_of(Spans::square(moves, first + i)));
        return codes;
    }

    template <class Target>
    static REVERSI_INLINE void write_block(Target target, std::size_t first,
                                           const Block& sets) noexcept {
        REVERSI_UNROLL
        for (std::size_t i = 0; i < block; ++i)
            Spans::write(target, first + i, sets.at(i));
    }

    template <std::size_t LeastLanes, class Positions, class OnBlock, class OnOne>
    static void for_each(Positions positions, OnBlock on_block, OnOne on_one) noexcept {
        const std::size_t total = Spans::length(positions);
        std::size_t done = run_widest<B>([=]<class Kernels>(Kernels kernels) REVERSI_INLINE_LAMBDA {
            std::size_t first = 0;
            if constexpr (Kernels::lanes >= LeastLanes) {
                for (; first + block <= total; first += block) {
                    Block mine;
                    Block theirs;
                    REVERSI_UNROLL
                    for (std::size_t i = 0; i < block; ++i) {
                        mine.set(i, Raw::mine(Spans::board(positions, first + i)));
                        theirs.set(i, Raw::theirs(Spans::board(positions, first + i)));
                    }
                    on_block(kernels, first, mine, theirs);
                }
            }
            return first;
        });
        for (; done < total; ++done)
            on_one(done);
    }
};

} // namespace reversi::inline v1::detail
