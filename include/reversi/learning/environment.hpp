#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "../bulk/batch.hpp"
#include "../game/variant_fit.hpp"
#include "observation.hpp"

namespace reversi::inline v1 {

/// Many games that move in step, for reinforcement learning. The caller acts for both sides, and
/// makes the passes. A game that ends begins again in the same step, so none is ever over.
/// A call that fails changes no game and writes nothing.
template <BoardLike B>
class Environment {
    using Play = detail::Rules<B>;
    using Set = typename detail::BoardTraits<B>::Set;

public:
    /// Precondition: the game is not over at `start`.
    explicit Environment(std::size_t count, const B& start = B{})
        : start_(start), boards_(count, start), legal_(count, moves_of(start)),
          moves_(count, Move::pass()), margins_(count) {
        REVERSI_ASSERT(!is_over(start));
        for (int action = 0; action < size().area(); ++action) {
            const Square square = size().square(action);
            meanings_.push_back({square, static_cast<std::uint8_t>(Play::layout.index(square))});
        }
        meanings_.push_back({Move::pass()});
    }

    /// Each game's position now. None is over, but the side to move may have to pass.
    [[nodiscard]] std::span<const B> boards() const noexcept { return boards_; }

    /// For each game that the last step ended, the final `margin` of the player who acted.
    /// For the others it is 0.
    [[nodiscard]] std::span<const std::int16_t> margins() const noexcept { return margins_; }

    /// Puts every game back at the start.
    void reset() {
        boards_.assign(boards_.size(), start_);
        legal_.assign(legal_.size(), moves_of(start_));
        margins_.assign(margins_.size(), 0);
    }

    /// Has one game go on from `board`. Fails if there is no such game, or if the position is of
    /// another variant or is over.
    Expected<void> set_board(std::size_t game, const B& board) {
        if (game >= boards_.size())
            return Error{ErrorCode::out_of_range, "there is no game " + std::to_string(game)};
        if (Expected<void> fit = detail::require_variant("the environment is for",
                                                         variant_of(start_), variant_of(board));
            !fit)
            return fit;
        if (is_over(board))
            return Error{ErrorCode::game_over};
        put(game, board);
        return {};
    }

    /// Writes each game's observation and legal mask, as the free function `observe` does.
    template <class Observations>
    Expected<void> observe(Observations&& observations, std::span<std::uint8_t> legal) const {
        return detail::write_arrays(
            boards(), std::span<detail::ItemOf<Observations>>{observations}, legal,
            [sets = legal_.data()](std::size_t i) { return detail::Raw::bits(sets[i]); });
    }

    /// Plays an action, of any integer type, in every game. Where that ends the game, `done` gets 1
    /// and `rewards` gets 1, 0 or -1 for the player who acted. Elsewhere both get 0. Fails for a
    /// wrong length or an illegal action, and names the game.
    template <class Actions>
    requires std::is_integral_v<detail::ItemOf<Actions>> Expected<void>
    step(const Actions& actions, std::span<float> rewards, std::span<std::uint8_t> done) {
        if (rewards.size() != boards_.size())
            return detail::wrong_length("rewards", rewards.size(), boards_.size());
        if (done.size() != boards_.size())
            return detail::wrong_length("done", done.size(), boards_.size());
        if (Expected<void> read = read_moves(std::span<const detail::ItemOf<Actions>>{actions});
            !read)
            return read;
        play_moves();
        end_games(rewards, done);
        return {};
    }

private:
    /// An action's move, and the bit of its square in a `Set`. To look them up is much quicker than
    /// to work them out.
    struct Meaning {
        Move move;
        std::uint8_t bit = 0;
    };

    static Set moves_of(const B& board) { return detail::Raw::set<Set>(Play::moves(board)); }

    [[nodiscard]] Size size() const { return start_.size(); }

    void put(std::size_t game, const B& board) {
        boards_[game] = board;
        legal_[game] = moves_of(board);
    }

    template <class Action>
    Expected<void> read_moves(std::span<const Action> actions) {
        if (actions.size() != boards_.size())
            return detail::wrong_length("actions", actions.size(), boards_.size());
        // Through these, the compiler knows that writing a move changes none of the vectors.
        const std::span<const Meaning> meanings{meanings_};
        const Set* const legal = legal_.data();
        Move* const moves = moves_.data();
        for (std::size_t i = 0; i < actions.size(); ++i) {
            // A negative action becomes a very large one.
            if (static_cast<std::uint64_t>(actions[i]) >= meanings.size())
                return refusal(i, actions[i], nullptr);
            const auto& [move, bit] = meanings[static_cast<std::size_t>(actions[i])];
            if (move.is_pass() ? !legal[i].empty()
                               : !detail::has_bit(detail::Raw::bits(legal[i]), bit))
                return refusal(i, actions[i], &move);
            moves[i] = move;
        }
        return {};
    }

    /// `move` is null for an action that is out of range.
    template <class Action>
    REVERSI_COLD Error refusal(std::size_t game, Action action, const Move* move) const {
        const std::string place =
            "game " + std::to_string(game) + ", action " + std::to_string(action);
        if (move == nullptr) {
            return {ErrorCode::out_of_range,
                    place + ": actions are from 0 to " + std::to_string(size().area())};
        }
        const Error why{detail::why_illegal(boards_[game], *move)};
        return {why.code(), place + " (" + to_string(*move) + "): " + why.message()};
    }

    void play_moves() {
        if constexpr (detail::IsBitBoard<B>) {
            Batch<B>::play_unchecked(boards_, moves_);
            Batch<B>::legal_moves(boards_, legal_);
        } else {
            detail::run_tuned<B>([this]<class Kernels>(Kernels) REVERSI_INLINE_LAMBDA {
                using Tuned = detail::Rules<B, Kernels>;
                for (std::size_t i = 0; i < boards_.size(); ++i) {
                    const Move move = moves_[i];
                    boards_[i] = move.is_pass()
                                     ? Tuned::pass(boards_[i])
                                     : Tuned::play(boards_[i], Play::layout.index(move.square()));
                    legal_[i] = detail::Raw::set<Set>(Tuned::moves(boards_[i]));
                }
            });
        }
    }

    void end_games(std::span<float> rewards, std::span<std::uint8_t> done) {
        std::fill(rewards.begin(), rewards.end(), 0.0F);
        std::fill(done.begin(), done.end(), std::uint8_t{0});
        std::fill(margins_.begin(), margins_.end(), std::int16_t{0});
        for (std::size_t i = 0; i < boards_.size(); ++i) {
            if (!legal_[i].empty() || detail::opponent_can_move(boards_[i]))
                continue;
            const int lead = margin(boards_[i], opponent(boards_[i].turn()));
            rewards[i] = lead > 0 ? 1.0F : lead < 0 ? -1.0F : 0.0F;
            margins_[i] = static_cast<std::int16_t>(lead);
            done[i] = 1;
            put(i, start_);
        }
    }

    B start_;
    std::vector<B> boards_;
    /// Each board's legal moves.
    std::vector<Set> legal_;
    /// The moves of the step that is under way.
    std::vector<Move> moves_;
    std::vector<std::int16_t> margins_;
    std::vector<Meaning> meanings_;
};

} // namespace reversi::inline v1
