// How a position is found under symmetry and transposition.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "../board/dynamic_board.hpp"
#include "../board/symmetry.hpp"
#include "../core/random.hpp"

namespace reversi::inline v1::detail {

/// What a position shares with its mirror images that keep the rules, and with the same discs in
/// the other colors.
struct PositionKey {
    /// The least of the images' hashes. It is never stored.
    std::uint64_t hash = 0;
    /// The way to the image that has it.
    Symmetry symmetry = Symmetry::identity;
};

/// Gives the keys of positions of one variant. A hash is the sum of a number for each disc, so a
/// table of those numbers gives the hashes of all images in one pass over the discs.
class PositionKeys {
public:
    explicit PositionKeys(const Variant& variant)
        : size_(variant.size), discs_(2 * static_cast<std::size_t>(size_.area())) {
        const Size size = variant.size;
        for (const Symmetry symmetry : symmetries(size)) {
            if (transformed(variant, symmetry) == variant)
                symmetries_.push_back(symmetry);
        }
        for (int index = 0; index < size.area(); ++index) {
            const Square square = size.square(index);
            for (const Symmetry symmetry : symmetries_) {
                for (const bool is_movers : {true, false}) {
                    const std::size_t image =
                        row_of(transformed(square, symmetry, size), is_movers);
                    discs_[row_of(square, is_movers)][static_cast<std::size_t>(symmetry)] =
                        split_mix(split_mix_step * (image + 1));
                }
            }
        }
    }

    /// Precondition: the board has that variant.
    [[nodiscard]] PositionKey of(const DynamicBoard& board) const {
        Hashes sums{};
        for (const Color color : {Color::black, Color::white}) {
            for (const Square square : board.discs(color)) {
                const Hashes& disc = discs_[row_of(square, color == board.turn())];
                for (std::size_t i = 0; i < sums.size(); ++i)
                    sums[i] += disc[i];
            }
        }
        PositionKey least{~std::uint64_t{0}};
        // Before the fourth disc the center counts too, and on an odd size a symmetry may move it.
        const bool is_early = (board.discs(Color::black) | board.discs(Color::white)).size() < 4;
        for (const Symmetry symmetry : symmetries_) {
            if (is_early && !keeps_rules(board, symmetry))
                continue;
            if (const std::uint64_t hash = sums[static_cast<std::size_t>(symmetry)];
                hash < least.hash)
                least = {hash, symmetry};
        }
        return least;
    }

private:
    /// One for each symmetry.
    using Hashes = std::array<std::uint64_t, 8>;

    [[nodiscard]] std::size_t row_of(Square square, bool is_movers) const noexcept {
        return 2 * static_cast<std::size_t>(size_.index(square)) + (is_movers ? 0 : 1);
    }

    Size size_;
    /// Those that keep the blocked squares.
    std::vector<Symmetry> symmetries_;
    std::vector<Hashes> discs_;
};

/// The next position in which there is a choice to make, or the last: a forced pass is made too.
inline DynamicBoard after_move_and_pass(DynamicBoard board, Square square) {
    board.play_unchecked(square);
    if (must_pass(board))
        board.set_turn(opponent(board.turn()));
    return board;
}

} // namespace reversi::inline v1::detail
