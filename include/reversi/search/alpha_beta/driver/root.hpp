#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "../../searcher.hpp"
#include "aspiration.hpp"
#include "trees.hpp"

namespace reversi::inline v1::detail {

/// The moves of the position being searched, kept best first from stage to stage. It takes one
/// answer at a time, so a stage can be interrupted and taken up again.
class Root {
public:
    /// `count` moves get scores. `bonus(move)` is added to estimates when choosing among them, and
    /// must keep them far from `won`. Precondition: the game is not over.
    template <class Bonus>
    REVERSI_COLD Root(const RootPosition& position, int count, Bonus bonus)
        : size_(position.size), empties_(position.empties), parity_(position.parity),
          is_calibrated_(position.is_calibrated), ways_back_(position.ways_back),
          wanted_((std::max)(count, 1)) {
        REVERSI_ASSERT(!position.moves.empty());
        // A search for one move keeps the mirror images, for their bonuses to choose among.
        candidates_.reserve(position.moves.size());
        for (const Move move : position.moves) {
            if (wanted_ == 1 || !has_image_of(move))
                candidates_.push_back({.rated = {.move = move}, .bonus = bonus(move)});
        }
        next_ = candidates_.size();
        count_ = (std::min)(static_cast<std::size_t>(wanted_), next_);
        settled_.resize(count_);
    }

    [[nodiscard]] int empties() const noexcept { return empties_; }
    [[nodiscard]] bool is_calibrated() const noexcept { return is_calibrated_; }
    [[nodiscard]] bool is_forced() const noexcept { return candidates_.size() == 1; }
    [[nodiscard]] const Stage& stage() const noexcept { return stage_; }
    [[nodiscard]] bool is_stage_done() const noexcept { return next_ == candidates_.size(); }
    [[nodiscard]] const RatedMove& best() const noexcept { return candidates_[0].rated; }

    /// The score of the last stage to be completed.
    [[nodiscard]] Score score() const noexcept { return settled_[0].score; }

    /// Whether that stage proved a result for every move that gets a score.
    [[nodiscard]] bool is_decided() const noexcept {
        return std::all_of(settled_.begin(), settled_.end(),
                           [](const RatedMove& rated) { return rated.score.is_proven(); });
    }

    /// All the nodes that have gone into the best move.
    [[nodiscard]] std::uint64_t nodes_on_best() const noexcept { return candidates_[0].nodes; }

    void begin(const Stage& stage) {
        REVERSI_ASSERT(is_stage_done() && stage.depth >= 1 && stage.depth <= empties_);
        stage_ = stage;
        turn_to(0);
    }

    /// Makes a proof from an earlier search, if there is one, the result of this stage.
    REVERSI_COLD void adopt(std::optional<RatedMove> proof) {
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

    /// Makes `all` the `query`, and with `looks_ahead` those that will follow it for as long as
    /// they fail low. Only a test of whether a move is among the best has such followers.
    REVERSI_COLD void list_queries(std::vector<Query>& all, bool looks_ahead) const {
        all.assign(1, query());
        if (looks_ahead && window_.alpha == value_to_beat(next_) &&
            window_.alpha + 1 == window_.beta) {
            for (std::size_t i = next_ + 1; i < candidates_.size(); ++i)
                all.push_back(
                    {candidates_[i].rated.move, stage_, value_to_beat(i), value_to_beat(i) + 1});
        }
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

        if (value > value_to_beat(next_)) {
            const bool is_settled = window_.contains(answer) || value == window_.lower ||
                                    value == window_.upper || is_outcome ||
                                    (is_any_win_enough() && Hundredths{value} > won);
            if (!is_settled)
                return window_.move_past(value);
            promote(value, stage_.score(is_outcome ? answer : value, empties_), line,
                    window_.contains(answer));
        }
        turn_to(next_ + 1);
    }

    /// In the caller's position. Several moves all come from the last stage to be completed, so
    /// that their scores compare. Precondition: there is such a stage.
    [[nodiscard]] REVERSI_COLD SearchResult result() const {
        REVERSI_ASSERT(settled_depth_ > 0);
        std::vector<RatedMove> moves;
        if (wanted_ == 1 && !is_stage_done()) {
            add_images(moves, best_so_far());
        } else {
            for (const RatedMove& rated : settled_)
                add_images(moves, rated);
        }
        return ranked_result(std::move(moves), wanted_, settled_depth_);
    }

private:
    struct Candidate {
        RatedMove rated;
        int bonus = 0;
        /// With the bonus. Past the first `count_` moves it is stale: left from an earlier stage.
        int value = 0;
        std::uint64_t nodes = 0;
    };

    /// Whether a candidate is the same move but for the position's own symmetry.
    [[nodiscard]] bool has_image_of(Move move) const noexcept {
        const Move image = transformed(move, ways_back_[0], size_);
        for (const Candidate& candidate : candidates_) {
            for (const Symmetry way : ways_back_) {
                if (transformed(candidate.rated.move, way, size_) == image)
                    return true;
            }
        }
        return false;
    }

    /// Adds each of the caller's moves that a candidate stands for.
    REVERSI_COLD void add_images(std::vector<RatedMove>& moves, const RatedMove& rated) const {
        for (const Symmetry way : ways_back_) {
            RatedMove image = rated;
            image.move = transformed(rated.move, way, size_);
            for (Move& move : image.line)
                move = transformed(move, way, size_);
            if (std::none_of(moves.begin(), moves.end(),
                             [&](const RatedMove& other) { return other.move == image.move; }))
                moves.push_back(std::move(image));
        }
    }

    /// The best move in the middle of a stage. Until every move is searched, its margin is only the
    /// least that the position is worth, so it proves no more than a win.
    [[nodiscard]] REVERSI_COLD RatedMove best_so_far() const {
        RatedMove rated = best();
        // A move may be known to be better, though not yet by how much.
        if (next_ > 0 && window_.lower != -infinite<int>) {
            const Move move = candidates_[next_].rated.move;
            rated = {move, stage_.score(window_.lower, empties_), {move}};
        }
        const int hundredths = rated.score.expected_hundredths();
        if (rated.score.is_win())
            rated.score = Score::win(hundredths / 100);
        else if (score().is_loss())
            rated.score = Score::loss(-hundredths / 100);
        else if (rated.score.is_proven())
            rated.score = Score::hundredths(hundredths);
        return rated;
    }

    /// Telling one win from another allows no ProbCut, and without it a selective search of this
    /// depth would take far too long.
    [[nodiscard]] bool is_any_win_enough() const noexcept {
        return stage_.kind == Stage::Kind::outcome ||
               (stage_.confidence != 0 && stage_.depth < empties_);
    }

    [[nodiscard]] int bonus_of(std::size_t index) const noexcept {
        return stage_.depth < empties_ ? candidates_[index].bonus : 0;
    }

    /// What a move must exceed, to be among the best `count_`.
    [[nodiscard]] int value_to_beat(std::size_t index) const noexcept {
        if (index < count_)
            return -infinite<int>;
        return std::clamp(candidates_[count_ - 1].value - bonus_of(index), -infinite<int>,
                          infinite<int> - 1);
    }

    /// Goes on to a move, or ends the stage if no other can be among the best.
    REVERSI_COLD void turn_to(std::size_t index) {
        const bool has_enough_wins =
            index >= count_ && is_any_win_enough() && candidates_[count_ - 1].rated.score.is_win();
        next_ = has_enough_wins ? candidates_.size() : index;
        if (is_stage_done()) {
            for (std::size_t i = 0; i < count_; ++i)
                settled_[i] = candidates_[i].rated;
            settled_depth_ = stage_.depth;
        } else {
            window_ = first_window(candidates_[next_].rated.score, value_to_beat(next_));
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
        const int expected = stage_.expected(last, empties_, parity_);
        return {expected - (std::max)(step, 1), expected + step, step};
    }

    /// Gives the next move its value, and its place among the best.
    REVERSI_COLD void promote(int value, Score score, const Line& line, bool has_line) {
        Candidate& candidate = candidates_[next_];
        // For an estimate that comes with no line, the last stage's is the best guess.
        if (has_line || score.is_proven() || candidate.rated.line.empty())
            join_line(candidate.rated.line, candidate.rated.move, has_line ? line : Line{});
        candidate.rated.score = score;
        candidate.value = value + bonus_of(next_);
        for (std::size_t i = next_; i > 0; --i) {
            if (i <= count_ && candidates_[i - 1].value >= candidates_[i].value)
                break;
            std::swap(candidates_[i - 1], candidates_[i]);
        }
    }

    Size size_;
    int empties_;
    int parity_;
    bool is_calibrated_;
    std::vector<Symmetry> ways_back_;
    int wanted_;
    std::vector<Candidate> candidates_;
    /// How many of the candidates get scores.
    std::size_t count_ = 0;
    Stage stage_;
    /// The move being searched, and its window.
    std::size_t next_ = 0;
    Aspiration window_;
    /// The best `count_` moves, as the last stage to be completed left them.
    std::vector<RatedMove> settled_;
    int settled_depth_ = 0;
};

} // namespace reversi::inline v1::detail
