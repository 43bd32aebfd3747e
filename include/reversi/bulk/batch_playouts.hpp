// `Batch::play_out`: slices for as long as they are well filled, and lanes for the rest.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

#include "../board/dispatch.hpp"
#include "../board/rules.hpp"
#include "batch_spans.hpp"
#include "lane_playouts.hpp"
#include "sliced_playouts.hpp"

namespace reversi::inline v1::detail {

/// Ends a game. `first` are the discs of the side that was to move at first, which raw words keep
/// as `mine`, and `has_turned` says that the other side is to move now.
template <class B, class Positions, class T>
REVERSI_INLINE void write_end(Positions positions, std::size_t index, const T& first,
                              const T& second, bool has_turned) noexcept {
    const bool swaps = has_turned && std::is_same_v<Positions, std::span<B>>;
    BatchSpans<B>::write(positions, index, swaps ? second : first, swaps ? first : second,
                         has_turned);
}

/// Makes the open start's placements, of which slices know nothing.
template <class B>
REVERSI_NOINLINE B past_opening(B board, Random& random) noexcept {
    using Play = Rules<B>;
    while (detail::is_opening(board)) {
        const auto vacant = Play::moves(board);
        board = Play::play(board, Play::nth_move(vacant, random.below(count_bits(vacant))));
    }
    return board;
}

/// Says how many of the first games it has played: none if there is no memory for the slices.
template <class B, class Kernels, class Positions>
std::size_t play_in_slices(Positions positions, std::uint64_t seed) noexcept {
    using Geometry = GeometryOf<B>;
    using Playouts = SlicedPlayouts<Geometry, Kernels::lanes>;
    // Fewer games are quicker in lanes. To tune this, time batches of every length.
    constexpr std::size_t least = Playouts::capacity / 2;
    const std::size_t total = BatchSpans<B>::length(positions);
    const std::unique_ptr<Playouts> games{total < least ? nullptr
                                                        : new (std::nothrow) Playouts{Geometry{}}};
    std::size_t first = 0;
    while (games && total - first >= least) {
        const std::size_t count = (std::min)(total - first, Playouts::capacity);
        bool is_swapped[Playouts::capacity];
        for (std::size_t i = 0; i < Playouts::capacity; ++i) {
            games->randoms[i] = playout_random(seed, first + i);
            const B start = i < count ? BatchSpans<B>::board(positions, first + i) : B{};
            const B board = past_opening(start, games->randoms[i]);
            is_swapped[i] = board.turn() != start.turn();
            games->words.set(i, Raw::mine(board), Raw::theirs(board));
        }
        Kernels::enter([](Playouts* all) REVERSI_INLINE_LAMBDA { all->play_out(); }, games.get());
        for (std::size_t i = 0; i < count; ++i)
            write_end<B>(positions, first + i, games->words.at(is_swapped[i], i),
                         games->words.at(!is_swapped[i], i), games->has_turned(i) != is_swapped[i]);
        first += count;
    }
    return first;
}

template <class B, class Kernels, class Positions>
void play_in_lanes(Positions positions, std::size_t first, std::uint64_t seed) noexcept {
    using Playouts = LanePlayouts<B::size().width, B::size().height, Kernels>;
    const std::size_t total = BatchSpans<B>::length(positions);
    Playouts games;
    for (games.first = first; games.first < total; games.first += games.size) {
        games.size = (std::min)(games.capacity, total - games.first);
        for (std::size_t i = 0; i < games.size; ++i) {
            const B& board = BatchSpans<B>::board(positions, games.first + i);
            games.mine.set(i, Raw::mine(board));
            games.theirs.set(i, Raw::theirs(board));
        }
        Kernels::enter(
            [](Playouts* all, std::uint64_t from)
                REVERSI_INLINE_LAMBDA { all->play_out(from, [](const auto&... /*move*/) {}); },
            &games, seed);
        for (std::size_t i = 0; i < games.size; ++i)
            write_end<B>(positions, games.first + i, games.mine.at(i), games.theirs.at(i),
                         games.lengths[i] % 2 != 0);
    }
}

template <class B, class Positions>
void play_games(Positions positions, std::uint64_t seed) noexcept {
    dispatch_widest<B>([&]<class Kernels>(Kernels) {
        play_in_lanes<B, Kernels>(positions, play_in_slices<B, Kernels>(positions, seed), seed);
    });
}

} // namespace reversi::inline v1::detail
