#pragma once

#include <reversi/learn.hpp>

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <iterator>
#include <string>

#include "games_file.hpp"

namespace trainer {

struct PlaySettings {
    Path output;
    /// Empty for the weight-free evaluator, which plays the first generation.
    Path weights;
    /// Over all shards.
    std::uint64_t games = 1000;
    int depth = 4;
    /// Games are solved from this many empties.
    int exact = 12;
    std::uint64_t seed = 0;
    std::uint64_t shard = 1;
    std::uint64_t shards = 1;
    /// In three games of four, the side that is ahead plays at random more often.
    bool is_close = false;
};

template <int N>
class SelfPlayer {
    using Board = reversi::BitBoard<N>;

public:
    template <class Evaluator>
    SelfPlayer(const PlaySettings& settings, const Evaluator& evaluator)
        : settings_(settings),
          searcher_(reversi::make_alpha_beta<Board>(
              evaluator,
              {.scoring = scoring, .memory = memory(settings), .selective = settings.depth > 4})),
          solver_(reversi::make_solver<Board>(
              evaluator, {.scoring = scoring, .memory = 8 * memory(settings)})) {}

    /// A game depends on its number alone, whatever shard plays it and whatever came before.
    Plies play(std::uint64_t number) {
        reversi::Random random{reversi::Random{settings_.seed}.next() +
                               number * 0x2545f4914f6cdd1d};
        searcher_.reset();
        solver_.reset();
        // A search meets good positions spoiled by a few bad moves, and now and then wild ones. So
        // most games leave chance early, some late, and all have the odd random move after that.
        constexpr int length = N * N - 4;
        const int opening =
            random.below(4) == 0 ? random.below(length - 2) : 2 + random.below(length / 4);
        Board board{random.below(32) == 0 ? reversi::Start::open : reversi::Start::fixed};
        const bool is_close = settings_.is_close && random.below(4) != 0;
        Plies game;
        while (!is_over(board)) {
            if (must_pass(board))
                board.play_unchecked(reversi::Move::pass());
            if (empty_count(board) <= length - opening && empty_count(board) <= settings_.exact) {
                finish(board, game);
                break;
            }
            Ply ply{.square = 0, .is_random = true, .value = std::nullopt};
            const auto moves = board.legal_moves();
            reversi::Square square = *std::next(moves.begin(), random.below(moves.size()));
            if (empty_count(board) <= length - opening) {
                const reversi::SearchResult result =
                    searcher_.search(board, {.depth = settings_.depth});
                ply.value = result.score.in_hundredths();
                ply.is_random = random.below(25) == 0 ||
                                (is_close && detail::gives_back(ply.value.value_or(0), random));
                if (!ply.is_random)
                    square = result.line.front().square();
            }
            ply.square = Board::size().index(square);
            game.push_back(ply);
            board.play_unchecked(square);
        }
        return game;
    }

private:
    /// The evaluator predicts this margin. The two differ only when a game ends early.
    static constexpr reversi::Scoring scoring = reversi::Scoring::tournament;

    /// Small, since the tables are cleared for every game.
    static std::size_t memory(const PlaySettings& settings) {
        return std::size_t{settings.depth > 6 ? 512U : 128U} << 10;
    }

    void finish(const Board& board, Plies& game) {
        const reversi::SearchResult result = solver_.search(board);
        int value = result.score.in_hundredths().value();
        for (const reversi::Move move : result.line) {
            if (!move.is_pass())
                game.push_back({Board::size().index(move.square()), false, value});
            value = -value;
        }
    }

    PlaySettings settings_;
    reversi::AnySearcher<Board> searcher_;
    reversi::AnySearcher<Board> solver_;
};

/// Plays this shard's games, after those that the output already holds.
template <int N>
void self_play(const PlaySettings& settings) {
    const bool is_first = settings.weights.empty();
    SelfPlayer<N> player = is_first ? SelfPlayer<N>{settings, reversi::HeuristicEvaluator{}}
                                    : SelfPlayer<N>{settings, read_evaluator<N>(settings.weights)};

    std::string recipe = is_first ? std::string{} : read_file(settings.weights);
    for (const auto number : {settings.seed, settings.shard, settings.shards})
        recipe.append(" ").append(std::to_string(number));
    for (const int number : {settings.depth, settings.exact})
        recipe.append(" ").append(std::to_string(number));
    recipe.append(settings.is_close ? " close" : "");
    const std::string header = games_header(N, reversi::detail::weights_checksum(recipe));

    AtomicFile output{settings.output.string()};
    if (output.contents(1).empty())
        output.replace(header);
    std::uint64_t done = 0;
    const std::size_t whole =
        read_games(settings.output, N, [&](const Plies& /*game*/) { ++done; });
    if (!read_file(settings.output).starts_with(header))
        fail(settings.output, "its games were played with other settings or weights");
    std::filesystem::resize_file(settings.output, whole);

    std::ofstream file{settings.output, std::ios::binary | std::ios::app};
    for (std::uint64_t number = settings.shard - 1 + done * settings.shards;
         number < settings.games; number += settings.shards) {
        if (!(file << encode_game(player.play(number)) << std::flush))
            fail(settings.output, "cannot be written");
        if (++done % 20'000 == 0)
            std::cerr << settings.output.string() << ": " << done << " games\n";
    }
    std::cout << settings.output.string() << ": " << done << " games in all\n";
}

} // namespace trainer
