#pragma once

#include "../../../kernels/counting_lanes.hpp"

#ifdef REVERSI_AVX512

#include <cstddef>
#include <cstdint>

#include "../../../kernels/across.hpp"
#include "children.hpp"

namespace reversi::inline v1::detail {

/// As `Children`, and in the same order, but all are made at once, one in each lane. It is for 8x8
/// nodes with at most eight moves, where `has_counting_lanes` holds.
template <class Geometry>
class ChildrenInLanes { // NOLINT(*-member-init): `make` fills it.
    static constexpr std::size_t lanes = CountingLanes::lanes;
    using Boards = Lanes<lanes>;
    using Play = Across<Geometry::layout.width, Geometry::layout.height, lanes>;

public:
    using Kernels = Avx512;

    template <class IsEnough>
    REVERSI_INLINE bool make(Geometry geometry, const LateNode<Word>& node, int favorite,
                             IsEnough is_enough) noexcept {
        const Boards own{node.mine};
        const Boards other{node.theirs};
        const Boards square = CountingLanes::indices(node.moves);
        const Boards disc = Boards{1} << square;
        const Boards flipped = RayFlips<lanes>::flips(own, other, disc, square);
        const Boards mine = other ^ flipped;
        const Boards theirs = own ^ flipped ^ disc;
        const Boards replies = on_board(geometry, Play::moves({{mine}}, {{theirs}}).parts[0]);
        square.store(squares_);
        mine.store(mine_);
        theirs.store(theirs_);
        replies.store(moves_);
        odd_ = node.odd;
        geometry_ = geometry;

        const MoveCost<Word> cost{geometry.grid(), node};
        costs_ = Boards{above_zero} + cost(disc, theirs, replies,
                                           [](int factor, const Boards& set) REVERSI_INLINE_LAMBDA {
                                               return CountingLanes::weigh(factor, set);
                                           });
        if (favorite >= 0)
            costs_.words[favorite] = 0;

        const int count = count_bits(node.moves);
        left_ = static_cast<std::uint8_t>((1 << count) - 1);
        for (int place = 0; place < count; ++place) {
            if (is_enough(mine_[place], theirs_[place]))
                return true;
        }
        return false;
    }

    [[nodiscard]] bool empty() const noexcept { return left_ == 0; }

    REVERSI_INLINE int pop() noexcept {
        const int place = CountingLanes::least(costs_, left_);
        left_ = static_cast<std::uint8_t>(left_ ^ (1 << place));
        return place;
    }

    REVERSI_INLINE LateNode<Word> operator[](int place) const noexcept {
        return {mine_[place], theirs_[place], moves_[place],
                odd_ ^ geometry_.quarter_of(static_cast<int>(squares_[place]))};
    }

private:
    /// Added to every cost, since the lanes have no sign.
    static constexpr Word above_zero = 1000;

    Boards costs_;
    alignas(64) Word squares_[lanes];
    Word mine_[lanes];
    Word theirs_[lanes];
    Word moves_[lanes];
    Word odd_;
    Geometry geometry_;
    /// A bit for each child that has not come out.
    std::uint8_t left_;
};

} // namespace reversi::inline v1::detail

#endif
