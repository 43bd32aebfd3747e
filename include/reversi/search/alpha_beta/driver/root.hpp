#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../../../eval/evaluator.hpp"
#include "../../searcher.hpp"
#include "aspiration.hpp"
#include "trees.hpp"

namespace reversi::inline v1::detail {

/// The moves of the position being searched, kept best first from stage to stage. It asks one query
/// at a time, so a stage can be interrupted and taken up again, and its findings so far are used.
class Root {
public:
    /// `count` moves get scores. `bonus(move)` is added to estimates when choosing among them, and
    /// must keep them far from `won`. Precondition: the game is not over.
    template <class Bonus>
    Root(const RootPosition& position, int count, Bonus bonus)
        : size_(position.size), empties_(position.empties), is_calibrated_(position.is_calibrated),
          candidates_(position.moves.size()),
          count_((std::min)(static_cast<std::size_t>((std::max)(count, 1)), candidates_.size())),
          next_(candidates_.size()) {
        REVERSI_ASSERT(!position.moves.empty());
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            candidates_[i].rated.move = position.moves[i];
            candidates_[i].bonus = bonus(position.moves[i]);
        }
    }

    [[nodiscard]] int empties() const noexcept { return empties_; }
    [[nodiscard]] bool is_calibrated() const noexcept { return is_calibrated_; }
    [[nodiscard]] bool is_forced() const noexcept { return candidates_.size() == 1; }
    [[nodiscard]] const Stage& stage() const noexcept { return stage_; }
    [[nodiscard]] bool is_stage_done() const noexcept { return next_ == candidates_.size(); }
    [[nodiscard]] Move best_move() const noexcept { return candidates_[0].rated.move; }

    /// The score of the last stage to be completed.
    [[nodiscard]] Score score() const noexcept { return settled_score_; }

    /// All the nodes that have gone into the best move.
    [[nodiscard]] std::uint64_t nodes_on_best() const noexcept { return candidates_[0].nodes; }

    void begin(const Stage& stage) noexcept {
        REVERSI_ASSERT(is_stage_done() && stage.depth >= 1 && stage.depth <= empties_);
        stage_ = stage;
        turn_to(0);
    }

    /// Makes a proof from an earlier search, if there is one, the result of this stage.
    REVERSI_COLD void adopt(std::optional<RatedMove> proof) noexcept {
        if (!proof)
            return;
        candidates_[0].rated = std::move(*proof);
        stage_ = {Stage::Kind::exact, empties_};
        turn_to(candidates_.size());
    }

    /// What to search next. Precondition, here and for `take`: the stage is not done.
    [[nodiscard]] Query query() const noexcept {
        REVERSI_ASSERT(!is_stage_done());
        return {candidates_[next_].rated.move, stage_, (std::max)(window_.alpha, -infinite<int>),
                (std::min)(window_.beta, infinite<int>)};
    }

    /// Takes in the answer to `query`: its value, the play after the move, and what it cost.
    REVERSI_COLD void take(int answer, const Line& line, std::uint64_t nodes) {
        REVERSI_ASSERT(!is_stage_done());
        candidates_[next_].nodes += nodes;
        const bool is_outcome = stage_.kind == Stage::Kind::outcome;
        // A selective search may contradict its own bounds; then the bound stands.
        int value = std::clamp(answer, window_.lower, window_.upper);
        if (is_outcome)
            value = std::clamp(value, -1, 1);

        if (value > value_to_beat()) {
            const bool is_settled = window_.contains(answer) || value == window_.lower ||
                                    value == window_.upper || is_outcome ||
                                    (is_any_win_enough() && Hundredths{value} > won);
            if (!is_settled)
                return window_.move_past(value);
            promote(value, line, window_.contains(answer));
        }
        turn_to(next_ + 1);
    }

    /// Precondition: a stage has been completed.
    [[nodiscard]] REVERSI_COLD SearchResult result() const {
        REVERSI_ASSERT(settled_depth_ > 0);
        std::vector<RatedMove> best(count_);
        for (std::size_t i = 0; i < count_; ++i) {
            best[i] = candidates_[i].rated;
            // The best moves are solved first. As proven losses they would rank below any estimate.
            if (!is_stage_done() && stage_.depth >= empties_ && best[i].score.is_loss())
                best[i].score = unproven(best[i].score);
        }
        // A move that is known to be better, though not yet by how much.
        if (count_ == 1 && next_ > 0 && !is_stage_done() && window_.lower != -infinite<int>) {
            best[0].move = candidates_[next_].rated.move;
            best[0].score = unproven(stage_.score(window_.lower, empties_));
            join_line(best[0].line, best[0].move, {});
        }
        SearchResult result = ranked_result(std::move(best), all_moves, settled_depth_);
        // Until every move is searched, a proof about one is no proof about the position.
        if (!is_stage_done())
            result.score = settled_score_.is_loss() ? Score::loss() : unproven(result.score);
        return result;
    }

private:
    struct Candidate {
        RatedMove rated;
        int bonus = 0;
        /// With the bonus. Past the first `count_` moves it is stale: left from an earlier stage.
        int value = 0;
        std::uint64_t nodes = 0;
    };

    [[nodiscard]] Score unproven(Score score) const noexcept {
        if (score.is_win() && (settled_score_.is_win() || !score.exact_margin()))
            return Score::win();
        const int limit = 100 * size_.area();
        return Score::hundredths(std::clamp(estimate_of(score), -limit, limit));
    }

    /// Telling one win from another allows no ProbCut, and without it a selective search of this
    /// depth would take far too long.
    [[nodiscard]] bool is_any_win_enough() const noexcept {
        return stage_.kind == Stage::Kind::outcome ||
               (stage_.confidence != 0 && stage_.depth < empties_);
    }

    [[nodiscard]] int next_bonus() const noexcept {
        return stage_.depth < empties_ ? candidates_[next_].bonus : 0;
    }

    /// What the next move must exceed, to be among the best `count_`.
    [[nodiscard]] int value_to_beat() const noexcept {
        if (next_ < count_)
            return -infinite<int>;
        return std::clamp(candidates_[count_ - 1].value - next_bonus(), -infinite<int>,
                          infinite<int> - 1);
    }

    /// Goes on to a move, or ends the stage if no other can be among the best.
    REVERSI_COLD void turn_to(std::size_t index) noexcept {
        const bool has_enough_wins =
            index >= count_ && is_any_win_enough() && candidates_[count_ - 1].rated.score.is_win();
        next_ = has_enough_wins ? candidates_.size() : index;
        if (is_stage_done()) {
            settled_score_ = candidates_[0].rated.score;
            settled_depth_ = stage_.depth;
        } else {
            window_ = first_window(candidates_[next_].rated.score, value_to_beat());
        }
    }

    [[nodiscard]] Aspiration first_window(Score last, int to_beat) const noexcept {
        const int step = stage_.first_step(empties_);
        if (stage_.kind == Stage::Kind::outcome)
            return {(std::max)(to_beat, -1), 1, step};
        if (to_beat != -infinite<int> && stage_.depth > 1)
            return {to_beat, to_beat + 1, step};
        // ProbCut is off in a window of proofs, so a selective search cannot lose sight of a win.
        if (last.is_win() && stage_.depth < empties_)
            return {as_int(won), infinite<int>, step, as_int(above(won))};
        const int expected = stage_.expected(last, empties_);
        return {expected - step, expected + step, step};
    }

    /// Gives the next move its value, and its place among the best.
    REVERSI_COLD void promote(int value, const Line& line, bool has_line) {
        Candidate& candidate = candidates_[next_];
        join_line(candidate.rated.line, candidate.rated.move, has_line ? line : Line{});
        candidate.rated.score = stage_.score(value, empties_);
        candidate.value = value + next_bonus();
        for (std::size_t i = next_; i > 0; --i) {
            if (i <= count_ && candidates_[i - 1].value >= candidates_[i].value)
                break;
            std::swap(candidates_[i - 1], candidates_[i]);
        }
    }

    Size size_;
    int empties_;
    bool is_calibrated_;
    std::vector<Candidate> candidates_;
    std::size_t count_;
    Stage stage_;
    /// The move being searched, and its window.
    std::size_t next_;
    Aspiration window_;
    Score settled_score_;
    int settled_depth_ = 0;
};

} // namespace reversi::inline v1::detail
