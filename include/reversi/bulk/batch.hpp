#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "batch_playouts.hpp"
#include "batch_steps.hpp"

namespace reversi::inline v1 {

/// Operations on any number of `BitBoard`s at once, several to a vector register:
///
///     Batch<Board>::legal_moves(boards, moves);
///
/// Each comes for boards and for raw words. In raw words a position is the discs of the side to
/// move (`mine`) and those of the other side (`theirs`), a move is a set of one square, or of none
/// for a pass, and every set takes `words_per_set` words, laid out as in `SquareSet::Words`.
///
/// Precondition for all: the spans describe equally many positions, and raw words are valid ones.
template <class B>
class Batch {
    static_assert(detail::IsBitBoard<B>, "Batch needs a BitBoard");

    static constexpr Size size = B::size();
    using Set = SquareSet<size.width, size.height>;
    using Bits = detail::Bits<size.area()>;
    using Steps = detail::BatchSteps<B>;
    using Words = std::span<std::uint64_t>;
    using ConstWords = std::span<const std::uint64_t>;

public:
    /// How many 64-bit words hold one set: 1 up to 64 squares.
    static constexpr std::size_t words_per_set = detail::word_count<Bits>;

    /// Where the side to move may put a disc, in each position.
    static void legal_moves(std::span<const B> boards, std::span<Set> moves) noexcept {
        Steps::find_moves(boards, moves);
    }

    /// The same in raw words.
    static void legal_moves(ConstWords mine, ConstWords theirs, Words moves) noexcept {
        Steps::find_moves(detail::Sides<ConstWords>{mine, theirs}, moves);
    }

    /// What each move would flip: nothing for a pass or an illegal move.
    static void flips(std::span<const B> boards, std::span<const Move> moves,
                      std::span<Set> flipped) noexcept {
        Steps::find_flips(boards, moves, flipped);
    }

    /// The same in raw words.
    static void flips(ConstWords mine, ConstWords theirs, ConstWords moves,
                      Words flipped) noexcept {
        Steps::find_flips(detail::Sides<ConstWords>{mine, theirs}, moves, flipped);
    }

    /// Precondition: every move is legal, or a pass, which hands over the turn in any position.
    static void play_unchecked(std::span<B> boards, std::span<const Move> moves) noexcept {
        Steps::play(boards, moves);
    }

    /// Afterwards `mine` holds the discs of the new side to move.
    static void play_unchecked(Words mine, Words theirs, ConstWords moves) noexcept {
        Steps::play(detail::Sides<Words>{mine, theirs}, moves);
    }

    /// Plays each game to its end with uniformly random moves. The game depends only on the
    /// position, its place in the span and the seed.
    static void play_out(std::span<B> boards, std::uint64_t seed) noexcept {
        detail::play_games<B>(boards, seed);
    }

    /// Afterwards `mine` still holds the discs of the side that was to move at first.
    static void play_out(Words mine, Words theirs, std::uint64_t seed) noexcept {
        detail::play_games<B>(detail::Sides<Words>{mine, theirs}, seed);
    }
};

} // namespace reversi::inline v1
