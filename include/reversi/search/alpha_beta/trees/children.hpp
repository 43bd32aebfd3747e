// Making and ordering the children of a position near the end.
#pragma once

#include <array>
#include <cstddef>

#include "move_list.hpp"
#include "square_classes.hpp"

namespace reversi::inline v1::detail {

/// A position, for the side to move.
template <class T>
struct LateNode {
    T mine;
    T theirs;
    T moves;
    /// The quarters with an odd number of empties.
    T odd;
};

/// Estimates the work of searching each move of one position, in 32nds of a reply.
///
/// To tune the factors, use `bench/run tune` on solves.
template <class T>
class MoveCost {
public:
    REVERSI_INLINE MoveCost(const Grid<T>& grid, const LateNode<T>& node) noexcept
        : grid_(grid), empty_(grid.all ^ node.mine ^ node.theirs), odd_(node.odd),
          exposed_(grid.neighbors(empty_)), beside_corner_(grid.neighbors(grid.corners & empty_)) {}

    /// From the new disc, the mover's discs and the replies, of one move or of one in each lane.
    /// `weigh` multiplies a factor by the size of a set.
    template <class Set, class Weigh>
    REVERSI_INLINE auto operator()(const Set& disc, const Set& mover, const Set& replies,
                                   Weigh weigh) const noexcept {
        const Set corners{grid_.corners};
        return weigh(beside_corner_cost, disc & Set{beside_corner_}) -
               weigh(parity_gain, disc & Set{odd_}) - weigh(corner_gain, disc & corners) +
               weigh(frontier_cost, mover & Set{exposed_}) -
               weigh(edge_gain, mover & Set{~grid_.interior}) + weigh(reply_cost, replies) +
               weigh(corner_reply_cost, replies & corners) +
               weigh(lone_reply_cost, isolated(grid_, replies, Set{empty_} ^ disc));
    }

private:
    // For the new disc: next to an empty corner, in a quarter with an odd number of empties, and in
    // a corner.
    static constexpr int beside_corner_cost = 12;
    static constexpr int parity_gain = 5;
    static constexpr int corner_gain = 5;
    // For each of the mover's discs: next to an empty square, and on an edge.
    static constexpr int frontier_cost = 5;
    static constexpr int edge_gain = 4;
    // For each reply, and on top of that for one in a corner or with no empty neighbor.
    static constexpr int reply_cost = 32;
    static constexpr int corner_reply_cost = 27;
    static constexpr int lone_reply_cost = 13;

    const Grid<T>& grid_;
    T empty_;
    T odd_;
    T exposed_;
    T beside_corner_;
};

/// The children of a node with at most `Capacity` moves. Each is known by its place among those.
template <class OwnKernels, class Geometry, std::size_t Capacity>
class Children { // NOLINT(*-member-init): filled as it is used.
    using T = typename Geometry::Bits;

public:
    /// Those that the caller must be compiled for.
    using Kernels = OwnKernels;

    /// Makes them, until one `is_enough`, and says whether one was. The child at `favorite`, if
    /// there is one, will come out first.
    template <class IsEnough>
    REVERSI_INLINE bool make(Geometry geometry, const LateNode<T>& node, int favorite,
                             IsEnough is_enough) noexcept {
        const MoveCost<T> cost{geometry.grid(), node};
        const auto weigh = [](int factor, const T& set)
                               REVERSI_INLINE_LAMBDA { return factor * count_bits(set); };
        int place = 0;
        for (T moves = node.moves; any(moves); ++place) {
            const int move = pop_lowest(moves);
            const T disc = single_bit<T>(move);
            const T flipped = Kernels::flips(geometry.frame(), node.mine, node.theirs, move);
            const T mine = node.theirs ^ flipped;
            const T theirs = node.mine ^ flipped ^ disc;
            const T replies = moves_on<Kernels>(geometry, mine, theirs);
            if (is_enough(mine, theirs))
                return true;
            made_[static_cast<std::size_t>(place)] = {mine, theirs, replies,
                                                      node.odd ^ geometry.quarter_of(move)};
            list_.add(place,
                      place == favorite ? list_.foremost : cost(disc, theirs, replies, weigh));
        }
        return false;
    }

    [[nodiscard]] bool empty() const noexcept { return list_.empty(); }

    /// Gives the place of the cheapest child that is left.
    REVERSI_INLINE int pop() noexcept { return list_.pop().move; }

    REVERSI_INLINE const LateNode<T>& operator[](int place) const noexcept {
        return made_[static_cast<std::size_t>(place)];
    }

private:
    std::array<LateNode<T>, Capacity> made_;
    MoveList<Capacity> list_;
};

} // namespace reversi::inline v1::detail
