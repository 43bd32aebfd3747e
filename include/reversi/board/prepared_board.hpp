// The board that searches use in place of a `DynamicBoard`. All that follows from its variant is
// worked out once, and a variant that fits in 8x8 lies in one word.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

#include "board_traits.hpp"
#include "dynamic_board.hpp"

namespace reversi::inline v1::detail {

constexpr bool fits_a_word(Size size) noexcept {
    return size.width <= 8 && size.height <= 8;
}

/// A variant, in the corner of a board that is 8 or 16 squares wide.
template <int N>
struct Prepared {
    using T = Bits<N * N>;

    /// A position of the variant.
    DynamicBoard sample;
    Variant variant = sample.variant();
    int square_count = variant.square_count();
    Grid<T> grid = grid_of<N, N>.cut_to(variant.size, squares_in<N, N>(variant));
    std::array<T, std::size_t{N} * N> quarters{};

    /// Precondition: the board fits.
    REVERSI_COLD explicit Prepared(const DynamicBoard& board = DynamicBoard{}) noexcept
        : sample(board) {
        for (std::size_t index = 0; index < quarters.size(); ++index)
            quarters[index] = grid.quarter_of(static_cast<int>(index));
    }
};

template <int N>
struct PreparedGeometry {
    static constexpr Size layout{N, N};
    using Bits = detail::Bits<N * N>;

    const Prepared<N>* prepared;

    [[nodiscard]] Size size() const noexcept { return prepared->variant.size; }
    [[nodiscard]] Goal goal() const noexcept { return prepared->variant.goal; }
    [[nodiscard]] int square_count() const noexcept { return prepared->square_count; }
    [[nodiscard]] const Grid<Bits>& grid() const noexcept { return prepared->grid; }
    [[nodiscard]] const Bits& squares() const noexcept { return grid().all; }

    [[nodiscard]] REVERSI_INLINE auto frame() const noexcept {
        if constexpr (N == 8)
            return FixedGeometry<8, 8>{};
        else
            return Raw::geometry(prepared->sample).frame();
    }

    [[nodiscard]] REVERSI_INLINE bool is_opening(const Bits& occupied) const noexcept {
        return grid().is_opening(occupied);
    }

    [[nodiscard]] const Bits& quarter_of(int index) const noexcept {
        return prepared->quarters[static_cast<std::size_t>(index)];
    }

    friend bool operator==(const PreparedGeometry&, const PreparedGeometry&) noexcept = default;
};

template <int N>
class PreparedBoard : public board_base::BitSetBoard<PreparedBoard<N>, PreparedGeometry<N>> {
public:
    /// Precondition: `prepared` is of the board's variant, and outlives this.
    PreparedBoard(const Prepared<N>& prepared, const DynamicBoard& board) noexcept
        : PreparedBoard::BitSetBoard({&prepared}, Start::open) {
        if constexpr (N == 8)
            Raw::set_discs(*this, RunTimeFrame::packed(Raw::mine(board)),
                           RunTimeFrame::packed(Raw::theirs(board)), board.turn());
        else
            Raw::set_discs(*this, Raw::mine(board), Raw::theirs(board), board.turn());
    }

    [[nodiscard]] Size size() const noexcept { return Raw::geometry(*this).size(); }
    [[nodiscard]] Variant variant() const noexcept {
        return Raw::geometry(*this).prepared->variant;
    }

    [[nodiscard]] DynamicBoard dynamic() const noexcept {
        DynamicBoard board = Raw::geometry(*this).prepared->sample;
        if constexpr (N == 8)
            Raw::set_discs(board, RunTimeFrame::unpacked(Raw::mine(*this)),
                           RunTimeFrame::unpacked(Raw::theirs(*this)), this->turn());
        else
            Raw::set_discs(board, Raw::mine(*this), Raw::theirs(*this), this->turn());
        return board;
    }
};

template <int N>
struct BoardTraits<PreparedBoard<N>> : TraitsOnBitSets<PreparedBoard<N>, PreparedGeometry<N>> {};

} // namespace reversi::inline v1::detail
