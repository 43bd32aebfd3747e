#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../searcher.hpp"
#include "stage.hpp"
#include "team.hpp"

namespace reversi::inline v1::detail {

/// The moves of the position being searched, kept best first from stage to stage. A stage that is
/// interrupted can be taken up again, and what it has found by then is used.
template <class B>
class Root {
public:
    /// `count` moves get scores. Precondition: the game is not over.
    Root(const B& board, int count) : board_(board), empties_(empty_count(board)) {
        for (const Move move : moves_or_pass(board))
            candidates_.push_back({.rated = {.move = move, .line = {move}}});
        count_ = (std::min)(static_cast<std::size_t>((std::max)(count, 1)), candidates_.size());
        next_ = candidates_.size();
    }

    [[nodiscard]] const B& board() const noexcept { return board_; }
    [[nodiscard]] int empties() const noexcept { return empties_; }
    [[nodiscard]] bool is_forced() const noexcept { return candidates_.size() == 1; }
    [[nodiscard]] const Stage& stage() const noexcept { return stage_; }
    [[nodiscard]] bool is_stage_done() const noexcept { return next_ == candidates_.size(); }

    /// The score of the last stage to be completed.
    [[nodiscard]] Score score() const noexcept { return settled_score_; }

    [[nodiscard]] Move best_move() const noexcept { return candidates_[0].rated.move; }

    /// The part of all nodes so far that went into the best move.
    [[nodiscard]] double effort_on_best() const noexcept {
        std::uint64_t all = 1;
        for (const Candidate& candidate : candidates_)
            all += candidate.nodes;
        return static_cast<double>(candidates_[0].nodes) / static_cast<double>(all);
    }

    /// Adds `bonus(move)` to estimates when choosing among them. No sum may come near a proof's
    /// value.
    template <class Bonus>
    void favor(Bonus bonus) {
        for (Candidate& candidate : candidates_)
            candidate.bonus = bonus(candidate.rated.move);
    }

    void begin(const Stage& stage) noexcept {
        stage_ = stage;
        next_ = 0;
        window_.reset();
    }

    /// Goes on with the stage, and returns false if the budget runs out first.
    /// `search(board, stage, alpha, beta)` gives an `optional<Finding>` for the side to move.
    template <class Search>
    bool advance(Budget& budget, Search search) {
        for (; !is_stage_done(); ++next_, window_.reset()) {
            if (!rate_next(budget, search))
                return false;
        }
        settled_score_ = candidates_[0].rated.score;
        settled_depth_ = stage_.depth;
        return true;
    }

    /// Precondition: a stage has been completed.
    [[nodiscard]] SearchResult result() const {
        std::vector<RatedMove> best;
        for (std::size_t i = 0; i < count_; ++i)
            best.push_back(candidates_[i].rated);
        // The best moves are solved first. As proven losses they would rank below any estimate.
        for (RatedMove& rated : best) {
            if (!is_stage_done() && stage_.depth >= empties_ && rated.score.is_loss())
                rated.score = unproven(rated.score);
        }
        // A move that is known to be better, though not yet by how much.
        if (count_ == 1 && next_ > 0 && window_ && window_->lower != -infinite) {
            const Move move = candidates_[next_].rated.move;
            best[0] = {move, unproven(stage_.score_of(window_->lower, empties_)), {move}};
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
        /// With the bonus. Only an upper bound, past the first `count_`.
        int value = 0;
        std::uint64_t nodes = 0;
    };

    /// The aspiration window for one move, and the bounds found so far.
    struct Window {
        int alpha = 0;
        int beta = 0;
        int step = 0;
        int lower = -infinite;
        int upper = infinite;
    };

    [[nodiscard]] Score unproven(Score score) const noexcept {
        if (score.is_win() && (settled_score_.is_win() || !score.exact_margin()))
            return Score::win();
        const int limit = 100 * Size{board_.size()}.area();
        return Score::hundredths(std::clamp(estimate_of(score), -limit, limit));
    }

    /// Telling one win from another allows no guessing, which at a selective search's depth would
    /// take all but forever.
    [[nodiscard]] bool is_any_win_enough() const noexcept {
        return stage_.kind == Stage::Kind::outcome ||
               (stage_.confidence != 0 && stage_.depth < empties_);
    }

    [[nodiscard]] Window first_window(Score last, int bar) const noexcept {
        const int step = stage_.first_step(empties_);
        if (stage_.kind == Stage::Kind::outcome)
            return {(std::max)(bar, -1), 1, step};
        if (bar != -infinite && stage_.depth > 1)
            return {bar, bar + 1, step};
        // Nothing is guessed in a window of proofs, so a selective search cannot mislay a win.
        if (last.is_win() && stage_.depth < empties_)
            return {won, infinite, step, won + 1};
        const int expected = stage_.expected(last, empties_);
        return {expected - step, expected + step, step};
    }

    /// Finds the next move's value, or that it is not among the best. False if interrupted.
    template <class Search>
    bool rate_next(Budget& budget, Search& search) {
        Candidate& candidate = candidates_[next_];
        const Move move = candidate.rated.move;
        const int bonus = stage_.depth < empties_ ? candidate.bonus : 0;
        const bool is_challenger = next_ >= count_;
        // The value to beat.
        const int bar = is_challenger ? std::clamp(candidates_[count_ - 1].value - bonus, -infinite,
                                                   infinite - 1)
                                      : -infinite;
        if (is_challenger && is_any_win_enough() && candidates_[count_ - 1].rated.score.is_win())
            return true;
        if (!window_)
            window_ = first_window(candidate.rated.score, bar);

        Stage below = stage_;
        below.depth -= move.is_pass() ? 0 : 1;
        const B after = after_unchecked(board_, move);
        for (Window& window = *window_;; window.step = (std::min)(2 * window.step, infinite)) {
            const int alpha = (std::max)(window.alpha, -infinite);
            const int beta = (std::min)(window.beta, infinite);
            const std::uint64_t nodes_before = budget.nodes();
            std::optional<Finding> reply = search(after, below, -beta, -alpha);
            candidate.nodes += budget.nodes() - nodes_before;
            if (!reply)
                return false;
            budget.spend(move.is_pass() ? 0 : 1);
            // A selective search may contradict its own bounds; then the bound stands.
            int value = std::clamp(-reply->value, window.lower, window.upper);
            const bool is_inside = -reply->value > alpha && -reply->value < beta;
            if (stage_.kind == Stage::Kind::outcome)
                value = std::clamp(value, -1, 1);
            if (value <= bar)
                return true;
            if (is_inside || value == window.lower || value == window.upper ||
                stage_.kind == Stage::Kind::outcome || (is_any_win_enough() && value > won)) {
                promote(value, bonus, is_inside ? std::move(reply->line) : Line{});
                return true;
            }
            if (value >= beta)
                window = {value - 1, value + window.step, window.step, value, window.upper};
            else
                window = {value - window.step, value + 1, window.step, window.lower, value};
            window.alpha = (std::max)(window.alpha, window.lower - 1);
            window.beta = (std::min)(window.beta, window.upper + 1);
        }
    }

    /// Gives the next move its value, and its place among the best.
    void promote(int value, int bonus, Line rest) {
        Candidate& candidate = candidates_[next_];
        rest.insert(rest.begin(), candidate.rated.move);
        candidate.rated.line = std::move(rest);
        candidate.rated.score = stage_.score_of(value, empties_);
        candidate.value = value + bonus;
        for (std::size_t i = next_; i > 0; --i) {
            if (i <= count_ && candidates_[i - 1].value >= candidates_[i].value)
                break;
            std::swap(candidates_[i - 1], candidates_[i]);
        }
    }

    B board_;
    int empties_;
    std::vector<Candidate> candidates_;
    std::size_t count_ = 1;
    Stage stage_;
    std::size_t next_ = 0;
    std::optional<Window> window_;
    Score settled_score_;
    int settled_depth_ = 0;
};

/// Runs stages until `plan` has no more or the budget is spent, and says which. `running` means
/// that only the slice is over. `plan(root)` gives the stage to follow `root.stage()`, if any.
template <class B, class Plan, class Search>
StopReason deepen(Root<B>& root, Budget& budget, Plan plan, Search search) {
    for (;;) {
        if (root.is_stage_done()) {
            const std::optional<Stage> stage = plan(root);
            if (!stage)
                return root.stage().is_proof(root.empties()) ? StopReason::finished
                                                             : StopReason::depth;
            // The first stage is always made, so that there is a move to return.
            if (root.stage().depth > 0 && budget.is_spent())
                return budget.reason();
            root.begin(*stage);
        }
        if (!root.advance(budget, search))
            return budget.reason();
        budget.report([&] { return root.result(); });
    }
}

} // namespace reversi::inline v1::detail
