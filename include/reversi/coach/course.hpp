// A line of play, and what happens along it. It is written square by square, for any board: a
// review spends its time in the search.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "../board/scoring.hpp"
#include "../search/result.hpp"
#include "terrain.hpp"

namespace reversi::inline v1::detail {

/// A rated move's line, played out. "We" are the side that makes the first move.
template <class B>
class Course {
public:
    /// A disc that is put down.
    struct Step {
        Square square;
        bool is_ours = false;
        /// Whether the other side then has to pass.
        bool forces_pass = false;
        /// How many moves there were to choose from.
        int choices = 0;
        Squares flipped;
        B after;
    };

    /// It follows the line for as long as that is legal. Precondition: the move is legal, and no
    /// pass.
    Course(B board, const RatedMove& rated) : us_(board.turn()) {
        const bool has_line = !rated.line.empty() && rated.line[0] == rated.move;
        for (const Move move : has_line ? rated.line : std::vector{rated.move}) {
            if (!is_legal(board, move))
                break;
            const bool is_ours = board.turn() == us_;
            const int choices = legal_squares(board, board.turn()).size();
            const Color other = opponent(board.turn());
            const Squares exposed = squares_of(board, other);
            board.play_unchecked(move);
            if (!move.is_pass())
                steps_.push_back({move.square(), is_ours, must_pass(board), choices,
                                  exposed & ~squares_of(board, other), board});
        }
    }

    /// Leaves out what lies past the end of another course, unless that is the end of the game.
    void shorten_to(const Course& other) {
        while (steps_.size() > other.steps_.size() && !is_over(other.end()))
            steps_.pop_back();
    }

    [[nodiscard]] const std::vector<Step>& steps() const noexcept { return steps_; }
    [[nodiscard]] const Step& first() const noexcept { return steps_.front(); }
    [[nodiscard]] const B& end() const noexcept { return steps_.back().after; }

    /// The first disc that one side puts down after the first move.
    [[nodiscard]] const Step* next_of(Color color) const noexcept {
        const auto found = std::find_if(steps_.begin() + 1, steps_.end(),
                                        [&](const Step& step) { return color_of(step) == color; });
        return found == steps_.end() ? nullptr : &*found;
    }

    /// The squares that one side plays.
    [[nodiscard]] Squares taken_by(Color color) const noexcept {
        Squares taken;
        for (const Step& step : steps_) {
            if (color_of(step) == color)
                taken.insert(step.square);
        }
        return taken;
    }

    /// The first of some squares to be played.
    [[nodiscard]] std::optional<Square> first_among(const Squares& squares) const noexcept {
        for (const Step& step : steps_) {
            if (squares.contains(step.square))
                return step.square;
        }
        return std::nullopt;
    }

    /// The first move of one side that leaves the other none.
    [[nodiscard]] std::optional<Square> first_to_force_pass(Color color) const noexcept {
        for (const Step& step : steps_) {
            if (step.forces_pass && color_of(step) == color)
                return step.square;
        }
        return std::nullopt;
    }

    /// The step that fills a region, if the line has one.
    [[nodiscard]] const Step* last_in(Squares region) const noexcept {
        for (const Step& step : steps_) {
            region.erase(step.square);
            if (region.empty())
                return &step;
        }
        return nullptr;
    }

    [[nodiscard]] int passes_of(Color color) const {
        return static_cast<int>(std::count_if(steps_.begin(), steps_.end(), [&](const Step& step) {
            return step.forces_pass && color_of(step) != color;
        }));
    }

    [[nodiscard]] bool has_pass() const { return passes_of(us_) + passes_of(opponent(us_)) > 0; }

    /// The moves that one side has to choose from, added up over its turns after the first move.
    [[nodiscard]] int choices_of(Color color) const {
        int sum = 0;
        for (std::size_t i = 1; i < steps_.size(); ++i)
            sum += color_of(steps_[i]) == color ? steps_[i].choices : 0;
        return sum;
    }

private:
    [[nodiscard]] Color color_of(const Step& step) const noexcept {
        return step.is_ours ? us_ : opponent(us_);
    }

    Color us_;
    std::vector<Step> steps_;
};

} // namespace reversi::inline v1::detail
