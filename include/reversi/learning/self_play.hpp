// Many games of self-play, for a network that the caller runs.
//
// A move that is the only one is played with no search, and a search ends once its position is
// proven. The network is never asked about a pass. On 8x8 a tree takes about 800 bytes for each of
// `simulations`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "../search/mcts/answer.hpp"
#include "self_play_game.hpp"

namespace reversi::inline v1 {

/// Numbers out of range are clamped.
struct SelfPlayOptions {
    /// How many games go on at once, and so how many leaves a batch has. From 1 to 65,536.
    int count = 256;
    /// For each move, on top of those that its tree already has. From 1 to 1,000,000.
    int simulations = 100;
    /// For the noise, and for drawing the moves.
    std::uint64_t seed = 0;
    /// The constant of PUCT, for values from -1 to 1. From 0 to 64.
    double exploration = 1.5;
    /// The share of the root's priors that each move replaces by Dirichlet noise, from 0 to 1.
    double root_noise = 0.25;
    /// Moves are drawn in proportion to visits^(1 / temperature). At 0 the most visited is played.
    /// Up to 1,024.
    double temperature = 1;
    /// If given, the temperature is 0 after this many discs of a game.
    std::optional<int> temperature_moves = std::nullopt;
    /// The most bytes for all trees together, though each gets at least 32 KB. A full tree sheds
    /// its least visited branches.
    std::size_t memory = std::size_t{1} << 30;
};

/// All that a `SelfPlay` needs to go on later. Only the searches for the next moves begin again.
template <class B>
struct SelfPlayCheckpoint {
    /// The games that are under way.
    std::vector<PausedGame<B>> games = {};
    /// The rows that have not been taken.
    std::vector<TrainingRow<B>> rows = {};
    /// What `SelfPlay::finished_games` goes on from.
    std::uint64_t finished_games = 0;
};

/// Games of MCTS against itself, guided by a network that the caller runs. Each game waits at one
/// leaf of its tree. The caller rates all the `leaves`, and `submit` takes each game on to its
/// next. A game that ends leaves its rows, and begins again.
template <BoardLike B>
class SelfPlay {
public:
    /// It goes on from `earlier`, and begins any further games at `start`. Precondition: none of
    /// these is over, and all are of one variant.
    explicit SelfPlay(const SelfPlayOptions& options = {}, const B& start = B{},
                      const SelfPlayCheckpoint<B>& earlier = {})
        : plan_(make_plan(options, start)), finished_{earlier.finished_games, earlier.rows} {
        REVERSI_ASSERT(!is_over(start));
        Random seeds{options.seed};
        games_.reserve(game_count(options));
        for (std::size_t i = 0; i < game_count(options); ++i) {
            const PausedGame<B> fresh{start, {}, seeds.next()};
            games_.emplace_back(plan_, i < earlier.games.size() ? earlier.games[i] : fresh);
            leaves_.push_back(games_.back().next_leaf(plan_, finished_));
        }
    }

    /// The positions to rate, one for each game, until the next `submit`. In each, the side to move
    /// has a legal move.
    [[nodiscard]] std::span<const B> leaves() const noexcept { return leaves_; }

    /// Takes `action_count` priors for each leaf, and a value from -1 to 1 for its side to move.
    /// The priors of illegal actions are ignored, and the rest are scaled to add up to 1. Fails,
    /// changing nothing, for a wrong length or an answer that `validate_answer` refuses.
    Expected<void> submit(std::span<const float> priors, std::span<const float> values) {
        const std::size_t actions = action_count(plan_.start.size());
        if (priors.size() != leaves_.size() * actions)
            return detail::wrong_length("priors", priors.size(), leaves_.size() * actions);
        if (values.size() != leaves_.size())
            return detail::wrong_length("values", values.size(), leaves_.size());
        for (std::size_t i = 0; i < leaves_.size(); ++i) {
            const Expected<void> valid =
                validate_answer(leaves_[i], priors.subspan(i * actions, actions), values[i]);
            if (!valid)
                return Error{valid.error().code(),
                             "leaf " + std::to_string(i) + ": " + valid.error().message()};
        }
        for (std::size_t i = 0; i < leaves_.size(); ++i) {
            games_[i].answer(leaves_[i], priors.subspan(i * actions, actions), values[i]);
            leaves_[i] = games_[i].next_leaf(plan_, finished_);
        }
        return {};
    }

    /// How many games have ended in all.
    [[nodiscard]] std::uint64_t finished_games() const noexcept { return finished_.count; }

    /// The rows of the games that have ended since `take_rows` was last called: game after game, a
    /// row for each disc that was put down. Valid until the next `submit` or `take_rows`.
    [[nodiscard]] std::span<const TrainingRow<B>> rows() const noexcept { return finished_.rows; }

    /// Hands over the `rows`, and leaves none.
    [[nodiscard]] std::vector<TrainingRow<B>> take_rows() noexcept {
        return std::exchange(finished_.rows, {});
    }

    /// A copy of the games and of the rows not yet taken, for the constructor to go on from.
    [[nodiscard]] SelfPlayCheckpoint<B> checkpoint() const {
        SelfPlayCheckpoint<B> now{{}, finished_.rows, finished_.count};
        for (const detail::SelfPlayGame<B>& game : games_)
            now.games.push_back(game.paused());
        return now;
    }

private:
    static std::size_t game_count(const SelfPlayOptions& options) noexcept {
        return static_cast<std::size_t>(std::clamp(options.count, 1, 1 << 16));
    }

    static detail::SelfPlayPlan<B> make_plan(const SelfPlayOptions& options, const B& start) {
        const int simulations = std::clamp(options.simulations, 1, 1'000'000);
        const int area = Size{start.size()}.area();
        // A simulation adds a node for each move, and those are seldom more than a fifth of the
        // squares. As much again is for what is kept from earlier moves.
        const std::uint64_t nodes = 512 + static_cast<std::uint64_t>(2 * simulations * (area / 5));
        const std::uint64_t share = options.memory / game_count(options);
        return {.start = start,
                .simulations = simulations,
                .tree_bytes =
                    static_cast<std::size_t>((std::min)(nodes * sizeof(detail::MctsNode), share)),
                .descent = {detail::to_fixed(options.exploration, 64), ~std::size_t{0}},
                .root_noise = detail::to_fixed(options.root_noise, 1),
                .temperature = detail::to_fixed(options.temperature, 1024),
                .drawn_moves = static_cast<std::size_t>(
                    (std::max)(options.temperature_moves.value_or(area), 0))};
    }

    detail::SelfPlayPlan<B> plan_;
    std::vector<detail::SelfPlayGame<B>> games_;
    std::vector<B> leaves_;
    detail::FinishedGames<B> finished_;
};

} // namespace reversi::inline v1
