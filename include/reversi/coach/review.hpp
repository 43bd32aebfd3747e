// A game's moves, each compared with the best.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "../game/game.hpp"
#include "../search/searcher.hpp"
#include "advice.hpp"
#include "grade.hpp"

namespace reversi::inline v1 {

/// The verdict on one move. Scores are for the mover.
struct MoveReview {
    /// In a game's review, the move's place in the history: it was played on `game.board(ply)`.
    int ply = 0;
    Color mover = Color::black;
    RatedMove played = {};
    /// The same as `played`, if no move was rated higher.
    RatedMove best = {};
    Grade grade = Grade::best;
    /// There was no other move.
    bool is_forced = false;
    /// A win became a draw or a loss, or a draw a loss: by proof, or by estimates that are at least
    /// 4 discs from even.
    bool changed_result = false;
    /// Only for a mistake or a blunder, which may have none: some errors take a search to see.
    std::vector<Reason> reasons = {};

    /// Never negative. None unless both scores are in discs.
    [[nodiscard]] std::optional<double> discs_lost() const noexcept {
        const std::optional<int> most = best.score.in_hundredths();
        const std::optional<int> got = played.score.in_hundredths();
        if (!most || !got)
            return std::nullopt;
        return (std::max)(*most - *got, 0) / 100.0;
    }

    /// For a graph: the discs by which black is expected to win after the move. A proof with no
    /// margin counts as one disc, and a win rate as a disc for each percent above 50.
    [[nodiscard]] double black_lead() const noexcept {
        const Score score = mover == Color::black ? played.score : -played.score;
        return detail::nominal_hundredths(score) / 100.0;
    }
};

/// Reviews one move, given any searcher's `analyze` of all the moves on that board. It does no
/// search of its own. Fails if the move is illegal, or if the analysis does not rate it or is of
/// moves that the board lacks.
template <BoardLike B>
Expected<MoveReview> review(const B& board, Move move, const SearchResult& analysis) {
    if (const Expected<void> verdict = validate(board, move); !verdict)
        return verdict.error();
    const RatedMove* played = nullptr;
    const RatedMove* best = nullptr;
    for (const RatedMove& rated : analysis.moves) {
        if (!detail::is_legal(board, rated.move))
            return Error{ErrorCode::out_of_range, "the analysis is of another position"};
        played = rated.move == move ? &rated : played;
        best = best == nullptr || rated.score > best->score ? &rated : best;
    }
    if (played == nullptr)
        return Error{ErrorCode::out_of_range, "the analysis does not rate the move"};

    MoveReview result{.mover = board.turn(),
                      .played = *played,
                      .best = played->score >= best->score ? *played : *best,
                      .grade = detail::grade_of(played->score, best->score),
                      .is_forced = detail::moves_or_pass(board).size() == 1,
                      .changed_result = detail::half_points_lost(played->score, best->score) > 0};
    if (result.grade >= Grade::mistake && !result.is_forced)
        result.reasons = detail::reasons_against(board, *played, *best);
    return result;
}

/// Reviews each move but the passes, up to the game's current position. `limits` are for each
/// move's analysis. Once `limits.stop` says so, it returns the moves that it had finished. It fails
/// only with a searcher whose `analyze` leaves out moves.
template <BoardLike B, SearcherFor<B> S>
Expected<std::vector<MoveReview>> review(S& searcher, const Game<B>& game,
                                         const Limits& limits = {}) {
    std::vector<MoveReview> reviews;
    for (int ply = 0; ply < game.ply() && !(limits.stop && limits.stop()); ++ply) {
        const Move move = game.moves()[static_cast<std::size_t>(ply)];
        if (move.is_pass())
            continue;
        const SearchResult analysis = reversi::analyze(searcher, game.board(ply), limits);
        if (analysis.reason == StopReason::stopped)
            break;
        Expected<MoveReview> one = reversi::review(game.board(ply), move, analysis);
        if (!one)
            return one.error();
        one->ply = ply;
        reviews.push_back(std::move(*one));
    }
    return reviews;
}

/// How well `color` played, from 0 to 100: the mean over the moves that were not forced. A best
/// move earns 100, and each disc lost takes off 10. A mistake earns at most 60, and a blunder
/// nothing. None if the player never had a choice.
[[nodiscard]] inline std::optional<double> accuracy(std::span<const MoveReview> reviews,
                                                    Color color) noexcept {
    long long earned = 0;
    long long possible = 0;
    for (const MoveReview& one : reviews) {
        if (one.mover == color && !one.is_forced) {
            earned += detail::blunder_cost - detail::cost_of(one.played.score, one.best.score);
            possible += detail::blunder_cost;
        }
    }
    if (possible == 0)
        return std::nullopt;
    const long long tenths = (1000 * earned + possible / 2) / possible;
    return static_cast<double>(tenths) / 10;
}

} // namespace reversi::inline v1
