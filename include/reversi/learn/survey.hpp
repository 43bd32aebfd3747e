#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "learned_evaluator.hpp"
#include "spread_fit.hpp"

namespace reversi::inline v1::detail {

/// Plays games with new weights, and searches their positions to several depths for ProbCut's fit.
class Survey {
public:
    Survey(const DynamicBoard& start, const LearnedEvaluator& evaluator, MemoryResource* resource)
        : start_(start), board_(start), evaluator_(evaluator),
          trees_(OwnBackend<DynamicBoard, LearnedEvaluator>::trees(
              {.memory = 1 << 20, .memory_resource = resource}, evaluator)) {}

    /// Goes on to a position, and measures it. Precondition: the game is not over at the start.
    void step(Random& random) {
        const int squares = start_.variant().square_count();
        // Several games pass within a hundred steps, whatever the size.
        for (int plies = 1 + random.below(squares / 12 + 1); plies > 0 || must_pass(board_);
             --plies)
            advance(random);
        const int empties = empty_count(board_);
        std::vector<Score> scores{evaluator_(board_)};
        deepen(trees_, board_,
               {.depth = (std::min)(squares <= 64    ? 6
                                    : squares <= 144 ? 5
                                                     : 4,
                                    empties - 1),
                .progress = [&](const SearchResult& result) { scores.push_back(result.score); }},
               1, {});
        std::optional<Score> exact;
        if (empties <= most_empties_to_solve)
            exact = prove(trees_, board_, {}, 1, {}).score;
        calibration_.add(scores, exact, empties, squares);
    }

    [[nodiscard]] Spreads spreads() const { return calibration_.spreads(uncalibrated_spreads()); }

private:
    static constexpr int most_empties_to_solve = 14;
    static constexpr int least_empties = 6;

    void advance(Random& random) {
        const std::vector<Move> moves = moves_or_pass(board_);
        const SearchResult result = deepen(trees_, board_, {.depth = 2}, 1, {});
        const bool is_random = empty_count(start_) - empty_count(board_) < 6 ||
                               random.below(16) == 0 ||
                               gives_back(result.score.expected_hundredths(), random);
        board_.play_unchecked(
            is_random
                ? moves[static_cast<std::size_t>(random.below(static_cast<int>(moves.size())))]
                : *result.move);
        if (is_over(board_) || (empty_count(board_) < least_empties && !must_pass(start_)))
            board_ = start_;
    }

    DynamicBoard start_;
    DynamicBoard board_;
    LearnedEvaluator evaluator_;
    TreesFor<DynamicBoard> trees_;
    Calibration calibration_;
};

} // namespace reversi::inline v1::detail
