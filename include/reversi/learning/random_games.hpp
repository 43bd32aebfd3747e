#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "../board/dispatch.hpp"
#include "../bulk/lane_playouts.hpp"
#include "../core/share_out.hpp"
#include "observation.hpp"

namespace reversi::inline v1 {

/// How `random_games` runs.
struct RandomGamesOptions {
    /// A game depends only on the start, this seed and its place among the games.
    std::uint64_t seed = 0;
    /// Who gets the empty squares, in the margins.
    Scoring scoring = Scoring::discs;
    /// The games do not depend on it.
    int threads = 1;
    /// Asked often, on the calling thread. Once it says so, the call returns.
    std::function<bool()> stop = nullptr;
};

/// The most plies that a game can take from a position: a pass before each move.
template <BoardLike B>
[[nodiscard]] constexpr std::size_t most_plies(const B& board) {
    return 2 * static_cast<std::size_t>(empty_count(board));
}

namespace detail {

/// Plays some of the games of `random_games`, and writes them down.
template <class B>
struct RandomGames {
    const B& start;
    std::span<std::int16_t> actions;
    std::span<std::int16_t> margins;
    const RandomGamesOptions& options;
    std::size_t plies = most_plies(start);

    template <class Kernels>
    REVERSI_INLINE void play(std::size_t first, std::size_t end) const {
        std::fill(actions.data() + first * plies, actions.data() + end * plies, std::int16_t{-1});
        if constexpr (IsBitBoard<B>) {
            LanePlayouts<B::size().width, B::size().height, Kernels> games;
            for (games.first = first; games.first < end; games.first += games.size) {
                games.size = (std::min)(games.capacity, end - games.first);
                play_in_lanes(games);
            }
        } else {
            for (std::size_t game = first; game < end; ++game)
                play_alone<Kernels>(game);
        }
    }

    template <class Playouts>
    REVERSI_INLINE void play_in_lanes(Playouts& games) const {
        constexpr int area = B::size().area();
        for (std::size_t i = 0; i < games.size; ++i) {
            games.mine.set(i, Raw::mine(start));
            games.theirs.set(i, Raw::theirs(start));
        }
        // NOLINTNEXTLINE(*-member-init): only what is noted is read.
        std::array<std::array<std::int16_t, 2 * std::size_t{area} + 2>, Playouts::capacity> noted;
        games.play_out(options.seed,
                       [&](std::size_t i, int ply, const auto& disc) REVERSI_INLINE_LAMBDA {
                           noted[i][static_cast<std::size_t>(ply)] =
                               static_cast<std::int16_t>((std::min)(lowest_bit(disc), area));
                       });
        for (std::size_t i = 0; i < games.size; ++i) {
            std::copy_n(noted[i].begin(), games.lengths[i],
                        actions.data() + (games.first + i) * plies);
            B last = start;
            Raw::set_discs(last, games.mine.at(i), games.theirs.at(i), start.turn());
            note_end(games.first + i, last);
        }
    }

    /// It draws the numbers that a lane would.
    template <class Kernels>
    REVERSI_INLINE void play_alone(std::size_t game) const {
        using Play = Rules<B, Kernels>;
        Random random = playout_random(options.seed, game);
        B board = start;
        for (std::size_t place = game * plies;; ++place) {
            const auto moves = Play::moves(board);
            if (!any(moves) && !any(Play::moves(Play::pass(board))))
                return note_end(game, board);
            const int rank = scale(random.next(), count_bits(moves));
            const int index = any(moves) ? Play::nth_move(moves, rank) : 0;
            const Move move = any(moves) ? Play::layout.square(index) : Move::pass();
            actions[place] = static_cast<std::int16_t>(to_action(move, board.size()));
            board = any(moves) ? Play::play(board, index) : Play::pass(board);
        }
    }

    REVERSI_INLINE void note_end(std::size_t game, const B& last) const {
        margins[game] = static_cast<std::int16_t>(margin(last, Color::black, options.scoring));
    }
};

} // namespace detail

/// Plays a game of uniformly random moves from `start` for each of `margins`, which gets black's
/// final `margin`. `actions` has `most_plies(start)` numbers a game: its actions, passes included,
/// and then -1. The games are those of `Batch::play_out`. Gives how many of the first games are
/// written, which is all unless it was stopped. Fails, writing nothing, if a length is wrong.
template <BoardLike B>
Expected<std::size_t> random_games(const B& start, std::span<std::int16_t> actions,
                                   std::span<std::int16_t> margins,
                                   const RandomGamesOptions& options = {}) {
    const std::size_t count = margins.size();
    if (const std::size_t wanted = count * most_plies(start); actions.size() != wanted)
        return detail::wrong_length("actions", actions.size(), wanted);
    static constexpr std::size_t per_job = 256;
    const detail::RandomGames<B> games{start, actions, margins, options};
    const auto play = [&](std::size_t job) {
        const auto work = [&]<class Kernels>(Kernels) REVERSI_INLINE_LAMBDA {
            games.template play<Kernels>(job * per_job, (std::min)((job + 1) * per_job, count));
        };
        if constexpr (detail::IsBitBoard<B>)
            detail::run_widest<B>(work);
        else
            detail::run_tuned<B>(work);
    };
    const std::size_t jobs =
        detail::share_out((count + per_job - 1) / per_job, options.threads, options.stop,
                          [&](const auto& /*must_stop*/) { return play; });
    return (std::min)(jobs * per_job, count);
}

} // namespace reversi::inline v1
