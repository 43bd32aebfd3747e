// The rules, written plainly over an array of cells. The fast code is tested against this.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "../core/direction.hpp"
#include "../core/square_set.hpp"
#include "board_like.hpp"

namespace reversi::inline v1 {

/// The readable board: a cell for each square. It has the contracts of `BitBoard` and
/// `DynamicBoard`. Its sets are `SquareSet<Width, Height>`.
template <int Width, int Height>
class ArrayBoard {
    static_assert(Size{Width, Height}.is_supported(),
                  "a board's width and height must be from 4 to 16");

    using Set = SquareSet<Width, Height>;
    using Direction = detail::Direction;

public:
    /// The fixed start, with black to move.
    constexpr ArrayBoard() noexcept : ArrayBoard(Start::fixed) {}

    /// Either start, with black to move.
    constexpr explicit ArrayBoard(Start start) noexcept {
        if (start == Start::fixed) {
            const int right = Width / 2;
            const int lower = Height / 2;
            set({right - 1, lower - 1}, Color::white);
            set({right, lower - 1}, Color::black);
            set({right - 1, lower}, Color::black);
            set({right, lower}, Color::white);
        }
    }

    /// The same for every position of this type.
    [[nodiscard]] static constexpr Size size() noexcept { return {Width, Height}; }
    /// The side to move.
    [[nodiscard]] constexpr Color turn() const noexcept { return turn_; }

    /// The disc on a square; none for an empty square or one off the board.
    [[nodiscard]] constexpr std::optional<Color> at(Square square) const noexcept {
        if (holds(square, Color::black))
            return Color::black;
        if (holds(square, Color::white))
            return Color::white;
        return std::nullopt;
    }

    /// The squares that hold one color's discs.
    [[nodiscard]] constexpr Set discs(Color color) const noexcept {
        return squares_where([&](Square square) { return holds(square, color); });
    }

    /// Where the side to move may put a disc. Empty if it must pass or the game is over.
    [[nodiscard]] constexpr Set legal_moves() const noexcept {
        if (detail::is_opening(*this))
            return ~blocked_ & squares_where([&](Square square) {
                return detail::is_center(size(), square) && cell(square) == Cell::empty;
            });
        return ~blocked_ & squares_where([&](Square square) {
            return cell(square) == Cell::empty && traps_a_disc(square);
        });
    }

    /// The discs that a move would flip. Empty for an illegal move, and for an opening placement.
    [[nodiscard]] constexpr Set flips(Square square) const noexcept {
        if (!size().contains(square) || at(square) || is_blocked(square) ||
            detail::is_opening(*this))
            return {};
        return trapped_discs(square);
    }

    /// Plays a move, or says why it is illegal and leaves the board as it was.
    constexpr Expected<void> play(Move move) {
        if (move.is_pass() || flips(move.square()).empty()) {
            if (Expected<void> verdict = validate(*this, move); !verdict)
                return verdict;
        }
        play_unchecked(move);
        return {};
    }

    /// Precondition: the move is legal. A pass hands over the turn in any position.
    constexpr void play_unchecked(Move move) noexcept {
        if (!move.is_pass()) {
            REVERSI_ASSERT(size().contains(move.square()) && !at(move.square()));
            REVERSI_ASSERT(detail::is_opening(*this) ? detail::is_center(size(), move.square())
                                                     : traps_a_disc(move.square()));
            for (const Square trapped : trapped_discs(move.square()))
                set(trapped, turn_);
            set(move.square(), turn_);
        }
        turn_ = opponent(turn_);
    }

    /// Sets up a square, flipping nothing. Precondition: the square is on the board, and for a disc
    /// not blocked.
    constexpr void set(Square square, std::optional<Color> disc) noexcept {
        REVERSI_ASSERT(size().contains(square) && !(disc && is_blocked(square)));
        cells_[static_cast<std::size_t>(offset(square))] = disc ? cell_of(*disc) : Cell::empty;
    }

    /// Sets up the side to move, and changes no disc.
    constexpr void set_turn(Color color) noexcept { turn_ = color; }

    /// `Goal::most`, until it is set.
    [[nodiscard]] constexpr Goal goal() const noexcept { return goal_; }
    /// Changes who wins, and no disc.
    constexpr void set_goal(Goal wanted) noexcept { goal_ = wanted; }

    /// False for a square off the board.
    [[nodiscard]] constexpr bool is_blocked(Square square) const noexcept {
        return blocked_.contains(square);
    }

    /// A blocked square never holds a disc, and so every line ends there.
    constexpr void set_blocked(Square square, bool wanted) noexcept {
        blocked_.erase(square);
        if (wanted) {
            set(square, std::nullopt);
            blocked_.insert(square);
        }
    }

    /// Its size, blocked squares and goal.
    [[nodiscard]] constexpr Variant variant() const noexcept {
        Variant rules{.size = size(), .goal = goal_};
        for (const Square square : blocked_)
            rules.blocked.insert(square);
        return rules;
    }

    friend constexpr bool operator==(const ArrayBoard&, const ArrayBoard&) noexcept = default;

private:
    enum class Cell : unsigned char { empty, black, white };

    static constexpr Cell cell_of(Color color) noexcept {
        return color == Color::black ? Cell::black : Cell::white;
    }

    /// A ring of cells that stay empty lies around the board, so a line ends without a test.
    static constexpr int stride = Width + 2;

    static constexpr int offset(Square square) noexcept {
        return (square.row() + 1) * stride + square.column() + 1;
    }

    [[nodiscard]] constexpr Cell cell(int place) const noexcept {
        return cells_[static_cast<std::size_t>(place)];
    }

    [[nodiscard]] constexpr Cell cell(Square square) const noexcept { return cell(offset(square)); }

    [[nodiscard]] constexpr bool holds(Square square, Color color) const noexcept {
        return size().contains(square) && cell(square) == cell_of(color);
    }

    /// How many enemy discs a disc on `square` traps in one direction.
    [[nodiscard]] constexpr int trapped_length(Square square, Direction direction) const noexcept {
        const int step = direction.rows * stride + direction.columns;
        int length = 0;
        int place = offset(square) + step;
        for (; cell(place) == cell_of(opponent(turn_)); place += step)
            ++length;
        return length > 0 && cell(place) == cell_of(turn_) ? length : 0;
    }

    [[nodiscard]] constexpr bool traps_a_disc(Square square) const noexcept {
        for (const Direction direction : detail::directions) {
            if (trapped_length(square, direction) > 0)
                return true;
        }
        return false;
    }

    [[nodiscard]] constexpr Set trapped_discs(Square square) const noexcept {
        Set trapped;
        for (const Direction direction : detail::directions) {
            for (int steps = trapped_length(square, direction); steps > 0; --steps)
                trapped.insert(direction.from(square, steps));
        }
        return trapped;
    }

    template <class Predicate>
    [[nodiscard]] constexpr Set squares_where(Predicate wanted) const noexcept {
        Set squares;
        for (int row = 0; row < Height; ++row) {
            for (int column = 0; column < Width; ++column) {
                if (wanted(Square{column, row}))
                    squares.insert({column, row});
            }
        }
        return squares;
    }

    std::array<Cell, std::size_t{stride} * (Height + 2)> cells_{};
    Color turn_ = Color::black;
    Goal goal_ = Goal::most;
    Set blocked_;
};

} // namespace reversi::inline v1
