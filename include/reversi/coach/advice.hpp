// The advice of a beginner's guide, as tests of a move. They are written square by square, for any
// board: a review spends its time in the search.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "../board/scoring.hpp"
#include "../core/direction.hpp"
#include "../search/result.hpp"
#include "reason.hpp"

namespace reversi::inline v1::detail {

constexpr std::array<Square, 4> corners_of(Size size) noexcept {
    const int right = size.width - 1;
    const int bottom = size.height - 1;
    return {{{0, 0}, {right, 0}, {0, bottom}, {right, bottom}}};
}

/// What putting down a disc does to a position. A test that holds gives the square to point at.
template <class B>
class Consequences {
    using Squares = SquareSet<16>;

public:
    /// Precondition: the move is legal, and no pass. Both arguments outlive this.
    Consequences(const B& board, const RatedMove& rated)
        : before_(board), after_(after_unchecked(board, rated.move)), line_(rated.line),
          size_(board.size()), square_(rated.move.square()), mover_(board.turn()) {}

    [[nodiscard]] std::optional<Square> corner_given() const {
        for (const Square corner : corners_of(size_)) {
            if (detail::is_legal(after_, corner))
                return corner;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Square> corner_taken() const {
        for (const Square corner : corners_of(size_)) {
            if (corner == square_)
                return corner;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Square> empty_corner_touched() const {
        for (const Square corner : corners_of(size_)) {
            if (empty_neighbors(after_, square_).contains(corner))
                return corner;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Square> new_edge_gap() const {
        for (int index = 0; index < size_.area(); ++index) {
            const Square square = size_.square(index);
            if (is_edge_gap(after_, square) && !is_edge_gap(before_, square))
                return square;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Square> pass_forced() const {
        return must_pass(after_) ? std::optional{square_} : std::nullopt;
    }

    /// In the last third of the game, whoever enters a region with an even number of squares
    /// leaves its last move to the other, if the other can answer there. The search's line
    /// overrules that count.
    [[nodiscard]] std::optional<Square> answer_in_even_region() const {
        const Squares region = region_of(before_, square_);
        if (3 * empty_count(before_) > size_.area() || region.size() % 2 != 0 ||
            region.size() > largest_region || last_to_fill(region) == mover_)
            return std::nullopt;
        for (const Square answer : region) {
            // The move may have cut the region in two.
            if (detail::is_legal(after_, answer) && region_of(after_, answer).size() % 2 != 0)
                return answer;
        }
        return std::nullopt;
    }

    /// Zero once half of the board is full.
    [[nodiscard]] int early_flips() const {
        if (2 * empty_count(before_) <= size_.area())
            return 0;
        return disc_count(after_, mover_) - disc_count(before_, mover_) - 1;
    }

    [[nodiscard]] int frontier_added() const { return frontier(after_) - frontier(before_); }
    [[nodiscard]] int mobility_lost() const { return mobility(before_) + mobility(after_); }

    /// Whether the line leaves the opponent the last move of the region around an empty square.
    [[nodiscard]] bool cedes_region_of(Square square) const {
        return last_to_fill(region_of(before_, square)) == opponent(mover_);
    }

private:
    /// In a larger region, the count says little about who moves last.
    static constexpr int largest_region = 6;

    [[nodiscard]] Squares empty_neighbors(const B& board, Square square) const {
        Squares found;
        for (const Direction direction : directions) {
            if (const Square next = direction.from(square, 1);
                size_.contains(next) && !board.at(next))
                found.insert(next);
        }
        return found;
    }

    /// The empty squares that connect to an empty one, in any of the eight directions.
    [[nodiscard]] Squares region_of(const B& board, Square square) const {
        Squares region{square};
        for (Squares fresh = region; !fresh.empty(); region |= fresh) {
            Squares reached;
            for (const Square member : fresh)
                reached |= empty_neighbors(board, member);
            fresh = reached & ~region;
        }
        return region;
    }

    /// Who puts down a region's last disc, if the line fills it.
    [[nodiscard]] std::optional<Color> last_to_fill(Squares region) const {
        Color turn = mover_;
        for (const Move move : line_) {
            if (!move.is_pass())
                region.erase(move.square());
            if (region.empty())
                return turn;
            turn = opponent(turn);
        }
        return std::nullopt;
    }

    [[nodiscard]] bool is_edge_gap(const B& board, Square square) const {
        const auto is_flanked = [&](Direction along) {
            const Square left = along.from(square, -1);
            const Square right = along.from(square, 1);
            return size_.contains(left) && size_.contains(right) && board.at(left) == mover_ &&
                   board.at(right) == mover_;
        };
        return !board.at(square) &&
               ((square.row() % (size_.height - 1) == 0 && is_flanked({1, 0})) ||
                (square.column() % (size_.width - 1) == 0 && is_flanked({0, 1})));
    }

    /// The mover's discs that touch an empty square.
    [[nodiscard]] int frontier(const B& board) const {
        int count = 0;
        for (int index = 0; index < size_.area(); ++index) {
            const Square square = size_.square(index);
            count += board.at(square) == mover_ && !empty_neighbors(board, square).empty() ? 1 : 0;
        }
        return count;
    }

    /// The legal moves of the side to move, less those that the other would have.
    [[nodiscard]] static int mobility(const B& board) {
        const auto count_moves = [](const B& position) {
            int count = 0;
            for ([[maybe_unused]] const Square square : position.legal_moves())
                ++count;
            return count;
        };
        return count_moves(board) - count_moves(after_unchecked(board, Move::pass()));
    }

    const B& before_;
    B after_;
    const std::vector<Move>& line_;
    Size size_;
    Square square_;
    Color mover_;
};

// From these counts on, a guide would warn of the move.
inline constexpr int many_flips = 4;
inline constexpr int much_frontier = 3;
inline constexpr int much_mobility = 4;
/// A count must also exceed the best move's by this much, or it explains nothing.
inline constexpr int telling_difference = 2;

/// The advice that `played` goes against and `best` does not, in the order of `Reason::Kind`.
/// Precondition: both are legal, and no pass.
template <class B>
std::vector<Reason> reasons_against(const B& board, const RatedMove& played,
                                    const RatedMove& best) {
    using Kind = Reason::Kind;
    const Consequences<B> move{board, played};
    const Consequences<B> better{board, best};
    std::vector<Reason> reasons;
    const auto only = [&](Kind kind, std::optional<Square> one, std::optional<Square> other) {
        if (one && !other)
            reasons.push_back({.kind = kind, .square = one});
    };
    const auto too_many = [&](Kind kind, int many, int count, int best_count) {
        if (count >= (std::max)(many, best_count + telling_difference) && best_count < many)
            reasons.push_back({.kind = kind, .count = count, .best_count = best_count});
    };
    only(Kind::gave_up_corner, move.corner_given(), better.corner_given());
    only(Kind::missed_corner, better.corner_taken(), move.corner_taken());
    only(Kind::beside_empty_corner, move.empty_corner_touched(), better.empty_corner_touched());
    only(Kind::left_edge_gap, move.new_edge_gap(), better.new_edge_gap());
    too_many(Kind::took_many_discs, many_flips, move.early_flips(), better.early_flips());
    too_many(Kind::opened_frontier, much_frontier, move.frontier_added(), better.frontier_added());
    too_many(Kind::lost_mobility, much_mobility, move.mobility_lost(), better.mobility_lost());
    only(Kind::missed_forcing_pass, better.pass_forced(), move.pass_forced());
    if (!better.cedes_region_of(played.move.square()))
        only(Kind::gave_away_last_move, move.answer_in_even_region(),
             better.answer_in_even_region());
    return reasons;
}

} // namespace reversi::inline v1::detail
