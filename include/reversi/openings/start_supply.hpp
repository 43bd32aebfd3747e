#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <unordered_set>
#include <utility>
#include <vector>

#include "../book/key.hpp"
#include "../core/random.hpp"

namespace reversi::inline v1::detail {

/// Deals out, in random order, the unfinished positions that lie some moves from a start: one of
/// each set of mirror images. If they are few it lists them all, and otherwise it plays at random.
class StartSupply {
public:
    struct Line {
        DynamicBoard board;
        /// Without the passes.
        std::vector<Square> squares = {};
    };

    /// Precondition: the side to move has a move, unless the game is over.
    StartSupply(const DynamicBoard& start, int moves, std::uint64_t seed)
        : start_(start), keys_(start.variant()), moves_(moves), random_(mix(seed)) {
        if (!is_over(start))
            list_.push_back({start});
        for (int move = 0; move < moves && is_listed_; ++move)
            is_listed_ = extend_list();
    }

    /// How many are still to be dealt, if that is known.
    [[nodiscard]] std::optional<std::size_t> left() const noexcept {
        return is_listed_ ? std::optional{list_.size()} : std::nullopt;
    }

    /// None if random play came to the end of the game, or to a position that has been dealt.
    /// Precondition: `left()` is not zero.
    std::optional<Line> next() {
        if (is_listed_) {
            std::swap(list_[below(list_.size())], list_.back());
            Line line = std::move(list_.back());
            list_.pop_back();
            return line;
        }
        Line line{start_};
        for (int move = 0; move < moves_ && !is_over(line.board); ++move) {
            const auto legal = line.board.legal_moves();
            line = extended(line, *std::next(legal.begin(), random_.below(legal.size())));
        }
        return is_new(line) ? std::optional{std::move(line)} : std::nullopt;
    }

private:
    /// Enough for eight moves on every size.
    static constexpr std::size_t longest_list = 100'000;

    static Line extended(Line line, Square square) {
        line.board = after_move_and_pass(line.board, square);
        line.squares.push_back(square);
        return line;
    }

    std::size_t below(std::size_t bound) noexcept {
        return static_cast<std::size_t>(random_.below(static_cast<int>(bound)));
    }

    bool is_new(const Line& line) {
        return !is_over(line.board) && seen_.insert(keys_.of(line.board).hash).second;
    }

    /// Makes the list's lines a move longer. False if they would be too many.
    bool extend_list() {
        std::vector<Line> longer;
        for (const Line& line : std::exchange(list_, {})) {
            for (const Square square : line.board.legal_moves()) {
                if (Line next_line = extended(line, square); is_new(next_line))
                    longer.push_back(std::move(next_line));
            }
            if (longer.size() > longest_list)
                break;
        }
        seen_.clear();
        if (longer.size() > longest_list)
            return false;
        list_ = std::move(longer);
        return true;
    }

    DynamicBoard start_;
    PositionKeys keys_;
    int moves_;
    Random random_;
    bool is_listed_ = true;
    std::vector<Line> list_;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace reversi::inline v1::detail
