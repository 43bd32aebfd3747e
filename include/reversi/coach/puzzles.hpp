// Endgames in which exactly one move wins.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <optional>
#include <string>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <vector>

#include "../board/hash.hpp"
#include "../board/symmetry.hpp"
#include "../core/random.hpp"
#include "../engine/engine.hpp"
#include "grade.hpp"

namespace reversi::inline v1 {

/// A position with at least two legal moves, of which one wins and the others draw or lose.
template <class B>
struct Puzzle {
    /// The side to move is the one that can win.
    B board;
    /// The winning move, its exact margin, and perfect play from it to the end of the game.
    RatedMove solution;
};

/// What `make_puzzles` is to find.
struct PuzzleOptions {
    /// The most puzzles that one call makes.
    static constexpr int max_count = 100'000;
    /// Each further empty square about triples the time of a proof.
    static constexpr int max_empties = 20;

    /// From 1 to `max_count`.
    int count = 1;
    /// From 2 to `max_empties`.
    int empties = 10;
    /// A seed gives the same puzzles on every platform, and a larger count only adds to them.
    std::uint64_t seed = 0;
    /// For the margins. The winning move is the same either way.
    Scoring scoring = Scoring::discs;
    /// As `Limits::stop`.
    std::function<bool()> stop = {};
};

namespace detail {

inline Expected<void> validate_request(const PuzzleOptions& options, int empties_at_start) {
    const auto refusal = [](const std::string& cause) {
        return Error{ErrorCode::out_of_range, cause};
    };
    if (options.count < 1 || options.count > PuzzleOptions::max_count)
        return refusal("the number of puzzles must be from 1 to " +
                       std::to_string(PuzzleOptions::max_count));
    if (options.empties < 2)
        return refusal("a puzzle needs at least 2 empty squares");
    if (options.empties > empties_at_start)
        return refusal("the board has only " + std::to_string(empties_at_start) + " empty squares");
    if (options.empties > PuzzleOptions::max_empties)
        return refusal("a puzzle may have at most " + std::to_string(PuzzleOptions::max_empties) +
                       " empty squares, since more take too long to prove");
    return {};
}

/// Plays games like those of two casual players who are well matched, and solves their endings.
template <class B>
class PuzzleHunt {
public:
    /// The options must outlive this.
    explicit PuzzleHunt(const PuzzleOptions& options)
        : options_(options), random_(mix(options.seed)),
          engine_({.scoring = options.scoring,
                   .memory = std::size_t{options.empties <= 14 ? 1U : 16U} << 20}) {}

    [[nodiscard]] bool is_stopped() const noexcept { return is_stopped_; }

    /// Plays one game, which may or may not lead to a new puzzle.
    std::optional<Puzzle<B>> try_game(B board) {
        while (!is_over(board) && empty_count(board) > options_.empties && !should_stop())
            board.play_unchecked(casual_move(board));
        if (must_pass(board))
            board.play_unchecked(Move::pass());
        if (is_stopped_)
            return std::nullopt;
        const bool is_new = seen_.insert(hash_value(canonical(board).board)).second;
        repeats_ = is_new ? repeats_ / 2 : repeats_ + 1;
        if (!is_new || moves_or_pass(board).size() < 2)
            return std::nullopt;

        // Most positions are lost, which the best move alone shows.
        const Limits limits{.stop = [this] { return should_stop(); }};
        if (!engine_.solve(board, limits).score.is_win())
            return std::nullopt;
        SearchResult proof = engine_.solve(board, limits, 2);
        if (proof.reason != StopReason::finished || proof.moves[1].score.is_win())
            return std::nullopt;
        return Puzzle<B>{std::move(board), std::move(proof.moves[0])};
    }

private:
    // In hundredths of a disc. To tune them, count the puzzles a game on several sizes.
    /// The most that the leader gives back with a move. Only a close game makes a puzzle.
    static constexpr int mercy = 400;
    /// The most that chance adds to a move's worth, and how that grows while games repeat.
    static constexpr int whim = 300;
    static constexpr int whim_per_repeat = 100;

    bool should_stop() { return is_stopped_ = is_stopped_ || (options_.stop && options_.stop()); }

    Move casual_move(const B& board) {
        const std::vector<RatedMove> moves = engine_.analyze(board, {.depth = 2}).moves;
        const int best = moves[0].score.expected_hundredths();
        // The score nearest to an even game that `mercy` allows.
        const int aim = std::clamp(0, best - mercy, best);
        Move choice = moves[0].move;
        std::optional<int> highest;
        for (const RatedMove& rated : moves) {
            const int miss = std::abs(rated.score.expected_hundredths() - aim);
            const int worth = random_.below(whim + whim_per_repeat * repeats_) - miss;
            if (!highest || worth > *highest) {
                highest = worth;
                choice = rated.move;
            }
        }
        return choice;
    }

    const PuzzleOptions& options_;
    Random random_;
    Engine<B> engine_;
    /// The hashes of the endings so far, each for all of its mirror images.
    std::unordered_set<std::uint64_t> seen_;
    int repeats_ = 0;
    bool is_stopped_ = false;
};

/// After this many games in a row with no new puzzle, there are taken to be no more.
inline constexpr int most_fruitless_games = 1000;

} // namespace detail

/// Finds puzzles in games played from `start`, no two of them mirror images, and proves each.
/// `found` is told of each as it comes. Once `options.stop` says so, it returns those that it has,
/// which may be none. Fails for an option out of range, or if it cannot find that many.
template <detail::EditableBoard B>
Expected<std::vector<Puzzle<B>>>
make_puzzles(const B& start, const PuzzleOptions& options = {},
             const std::type_identity_t<std::function<void(const Puzzle<B>&)>>& found = {}) {
    if (const Expected<void> verdict = detail::validate_request(options, empty_count(start));
        !verdict)
        return verdict.error();
    detail::PuzzleHunt<B> hunt{options};
    std::vector<Puzzle<B>> puzzles;
    for (int fruitless = 0; std::cmp_less(puzzles.size(), options.count) && !hunt.is_stopped();) {
        if (std::optional<Puzzle<B>> puzzle = hunt.try_game(start)) {
            puzzles.push_back(std::move(*puzzle));
            fruitless = 0;
            if (found)
                found(puzzles.back());
        } else if (++fruitless == detail::most_fruitless_games) {
            return Error{ErrorCode::out_of_range,
                         "only " + std::to_string(puzzles.size()) + " of " +
                             std::to_string(options.count) + " puzzles with " +
                             std::to_string(options.empties) + " empty squares could be found"};
        }
    }
    return puzzles;
}

} // namespace reversi::inline v1
