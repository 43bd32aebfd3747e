#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "../core/random.hpp"
#include "../kernels/across.hpp"
#include "../kernels/portable.hpp"

namespace reversi::inline v1::detail {

/// The generator for playout number `index` of a batch.
constexpr Random playout_random(std::uint64_t seed, std::size_t index) noexcept {
    return Random{mix(mix(seed) + index)};
}

/// Random games with a board in each lane, a few vectors' worth at a time.
template <int Width, int Height, class Kernels>
struct LanePlayouts {
    using T = Bits<Width * Height>;
    static constexpr std::size_t lanes = Kernels::lanes;
    /// To tune this, time batches too short for slices.
    static constexpr std::size_t capacity = 32;
    using Many = Across<Width, Height, lanes>;

    Column<T, capacity> mine;
    Column<T, capacity> theirs;
    /// The legal moves, and then the code of the one that is drawn.
    Column<T, capacity> squares;
    /// The plies of each game, up to its last disc.
    std::array<int, capacity> lengths{};
    /// The place of the first position in the batch.
    std::size_t first = 0;
    std::size_t size = 0;

    /// For one vector.
    REVERSI_INLINE void find_moves(std::size_t start, bool may_be_opening) noexcept {
        squares.store(start, Many::legal_moves(mine.template load<lanes>(start),
                                               theirs.template load<lanes>(start), may_be_opening));
    }

    REVERSI_INLINE void play() noexcept {
        for (std::size_t i = 0; i < size; i += lanes) {
            auto own = mine.template load<lanes>(i);
            auto other = theirs.template load<lanes>(i);
            Many::play_coded(own, other, squares.template load<lanes>(i));
            mine.store(i, own);
            theirs.store(i, other);
        }
    }

    /// Plays random moves until every game is over. `mine` still holds the first mover's discs.
    /// `note(game, ply, disc)` is told of each move, and of passes past a game's end too.
    template <class Note>
    REVERSI_INLINE void play_out(std::uint64_t seed, Note note) noexcept {
        std::array<Random, capacity> randoms;
        for (std::size_t i = 0; i < size; ++i)
            randoms[i] = playout_random(seed, first + i);
        // The spare lanes of the last vector get a game that is over.
        for (std::size_t i = size; i % lanes != 0; ++i) {
            mine.set(i, Many::grid.all);
            theirs.set(i, {});
        }
        // The games go in step, and one that is over keeps passing until two plies go by in which
        // none has a move.
        lengths = {};
        const std::size_t count = size;
        int plies = 0;
        for (int longest = 0; plies < longest + 2; play()) {
            ++plies;
            int total = 0;
            // Each vector's moves are drawn while the next one's are found, by other units.
            find_moves(0, plies <= 4);
            for (std::size_t start = 0; start < count; start += lanes) {
                if (start + lanes < count)
                    find_moves(start + lanes, plies <= 4);
                REVERSI_UNROLL
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    const std::size_t i = start + lane;
                    const T moves = squares.at(i);
                    const int choices = count_bits(moves);
                    const int rank = scale(randoms[i].next(), choices);
                    const T disc = select_bit<Kernels>(moves, rank);
                    squares.set(i, Many::code(disc));
                    note(i, plies - 1, disc);
                    lengths[i] = choices != 0 ? plies : lengths[i];
                    total += choices;
                }
            }
            longest = total != 0 ? plies : longest;
        }
        if (plies % 2 != 0)
            std::swap(mine, theirs);
    }
};

} // namespace reversi::inline v1::detail
