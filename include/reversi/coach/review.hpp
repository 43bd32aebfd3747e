// A game's moves, each compared with the best.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "../eval/win_chance.hpp"
#include "../game/game.hpp"
#include "../search/solver.hpp"
#include "advice.hpp"
#include "grade.hpp"

namespace reversi::inline v1 {

/// The verdict on one move. Scores are for the mover.
struct MoveReview {
    /// In a game's review, the move's place in the history: it was played on `game.board(ply)`.
    int ply = 0;
    /// Who played the move.
    Color mover = Color::black;
    /// The move, with its score and its expected line.
    RatedMove played = {};
    /// The same as `played`, if no move was rated higher.
    RatedMove best = {};
    /// How `played` compares with `best`.
    Grade grade = Grade::best;
    /// There was no other move.
    bool is_forced = false;
    /// A win became a draw or a loss, or a draw a loss: by proof, or by estimates that are at least
    /// 4 discs from even.
    bool changed_result = false;
    /// Only for a mistake or a blunder: up to three, the most telling first.
    std::vector<Reason> reasons = {};
    /// Only for a mistake or a blunder: the opponent's answer that punishes it, with which
    /// `played.line` goes on. It is the pass if the opponent has no move, and none if the game is
    /// over.
    std::optional<Move> reply = std::nullopt;
    /// For a bar: black's `win_chance` after the move.
    double black_chance = 0.5;

    /// Never negative. None if either score is a win rate.
    [[nodiscard]] std::optional<double> discs_lost() const noexcept {
        if (best.score.kind() == Score::Kind::win_rate ||
            played.score.kind() == Score::Kind::win_rate)
            return std::nullopt;
        return (std::max)(best.score.expected_hundredths() - played.score.expected_hundredths(),
                          0) /
               100.0;
    }

    /// For a graph: the discs by which black is expected to win after the move.
    [[nodiscard]] double black_lead() const noexcept {
        return (mover == Color::black ? played.score : -played.score).expected_discs();
    }
};

/// Which moves `review` solves, and which it skips.
struct ReviewOptions {
    /// From this many empty squares on, every move is solved, whatever the limits. So are those a
    /// little earlier that are quick to solve. 0 turns all of that off.
    int solve_from = 16;
    /// The plies at the start of a game that were dealt to the players, and are left out.
    int dealt_moves = 0;
};

namespace detail {

/// The searcher's own analysis, made independent of its earlier ones.
template <class S, class B>
SearchResult fresh_analysis(S& searcher, const B& board, const Limits& limits, bool is_proof) {
    if constexpr (requires { SearchResult{searcher.judge(board, limits)}; }) {
        return searcher.judge(board, limits);
    } else {
        // An `AnySearcher` knows only now whether it holds a judge.
        if constexpr (requires { searcher.judge(board, limits); }) {
            if (std::optional<SearchResult> verdict = searcher.judge(board, limits))
                return std::move(*verdict);
        }
        if (is_proof)
            return Solver<B>{{.scoring = scoring_of_searcher(searcher), .memory = 1 << 20}}.analyze(
                board, limits);
        if constexpr (requires { searcher.reset(); })
            searcher.reset();
        return reversi::analyze(searcher, board, limits);
    }
}

/// Estimates are at their worst just before the end, so a proof is also tried this many empties
/// sooner than it is due, for a few hundredths of a second.
inline constexpr int empties_to_try_early = 6;
inline constexpr std::int64_t nodes_to_try_early = 1'500'000;

/// The reason is `nodes` if there is no proof to be had.
template <class S, class B>
SearchResult attempt_proof(S& searcher, const B& board, const Limits& limits, int solve_from) {
    const int empties = empty_count(board);
    if (solve_from <= 0 || empties - empties_to_try_early > solve_from)
        return {.reason = StopReason::nodes};
    const std::optional<std::int64_t> nodes =
        empties > solve_from ? std::optional{nodes_to_try_early} : std::nullopt;
    return fresh_analysis(
        searcher, board,
        {.depth = empties, .nodes = nodes, .stop = limits.stop, .progress = limits.progress}, true);
}

/// A move's score beside the best one's. A proven loss has only a bound for its margin: the winner
/// may do better still, and is expected to do at least as well as against the best move.
template <class B>
Score score_beside(const B& board, const RatedMove& played, Score best) {
    if (played.score != Score::loss() || best.is_proven() ||
        is_over(after_unchecked(board, played.move)))
        return played.score;
    return Score::loss(
        (std::max)(-played.score.expected_hundredths(), 100 - best.expected_hundredths()) / 100);
}

} // namespace detail

/// Rates every move of a position, for `review`. The result depends on the position and the limits
/// alone, unless there is a time limit, or a searcher other than `Engine` has several threads. To
/// that end, such a searcher is reset.
template <BoardLike B, SearcherFor<B> S>
SearchResult analyze_for_review(S& searcher, const B& board, const Limits& limits = {},
                                const ReviewOptions& options = {}) {
    SearchResult analysis = detail::attempt_proof(searcher, board, limits, options.solve_from);
    if (analysis.reason == StopReason::nodes)
        analysis = detail::fresh_analysis(searcher, board, limits, false);
    // A shallow search may not have seen the replies.
    for (RatedMove& rated : analysis.moves) {
        if (rated.line.size() >= 2 || !detail::is_legal(board, rated.move))
            continue;
        const B after = after_unchecked(board, rated.move);
        rated.line = {rated.move};
        if (const std::optional<Move> reply =
                detail::fresh_analysis(searcher, after, {.depth = 1}, false).move)
            rated.line.push_back(*reply);
    }
    return analysis;
}

/// Reviews one move, given an analysis of all the moves on that board, as by `analyze_for_review`.
/// It does no search of its own. Fails if the move is illegal, or if the analysis does not rate it
/// or is of moves that the board lacks.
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
                      .is_forced = detail::moves_or_pass(board).size() == 1};
    const Score score = result.played.score = detail::score_beside(board, *played, best->score);
    result.grade = detail::grade_of(score, best->score);
    result.best = result.grade == Grade::best ? result.played : *best;
    result.changed_result = detail::half_points_lost(score, result.best.score) > 0;
    result.black_chance = win_chance(result.mover == Color::black ? score : -score, board);
    if (result.grade >= Grade::mistake) {
        result.reasons = detail::Comparison<B>{board, *played, *best}.reasons();
        if (played->line.size() >= 2)
            result.reply = played->line[1];
    }
    return result;
}

/// Reviews each move but the passes, up to the game's current position. `limits` are for each
/// move's `analyze_for_review`. Once `limits.stop` says so, it returns the moves that it had
/// finished. It fails only with a searcher whose `analyze` leaves out moves.
template <BoardLike B, SearcherFor<B> S>
Expected<std::vector<MoveReview>> review(S& searcher, const Game<B>& game,
                                         const Limits& limits = {},
                                         const ReviewOptions& options = {}) {
    std::vector<MoveReview> reviews;
    for (int ply = (std::max)(options.dealt_moves, 0);
         ply < game.ply() && !(limits.stop && limits.stop()); ++ply) {
        const Move move = game.moves()[static_cast<std::size_t>(ply)];
        if (move.is_pass())
            continue;
        const SearchResult analysis =
            reversi::analyze_for_review(searcher, game.board(ply), limits, options);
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
