// Fitting ProbCut's spreads: how far a shallow search is from a deeper one.
#pragma once

#include <reversi/learn.hpp>

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <iterator>
#include <optional>
#include <vector>

#include "files.hpp"
#include "pack.hpp"
#include "self_play.hpp"

namespace trainer {

struct CalibrateSettings {
    Path weights;
    int games = 60;
    int depth = 9;
    /// Positions are solved from this many empties.
    int exact = 20;
    std::uint64_t seed = 0;
};

/// Searches the positions of some games to every depth, and writes the spreads into the weights.
/// The searches prune by the spreads that the file has, so a second run can go much deeper.
template <int N>
void calibrate(const CalibrateSettings& settings) {
    using namespace reversi;
    AtomicFile output{settings.weights.string()};
    const PatternEvaluator<N> evaluator = read_evaluator<N>(settings.weights);
    auto searcher = make_alpha_beta<BitBoard<N>>(
        evaluator, {.scoring = Scoring::tournament, .memory = 2 << 20, .selective = true});
    auto solver = make_solver<BitBoard<N>>(evaluator, {.scoring = Scoring::tournament});
    reversi::detail::Calibration calibration;
    Random random{settings.seed};

    const auto measure = [&](const BitBoard<N>& board) {
        const int empties = empty_count(board);
        std::vector<Score> scores{evaluator(board)};
        searcher.reset();
        SearchResult result = searcher.search(
            board, {.depth = std::min(settings.depth, empties - 1),
                    .progress = [&](const SearchResult& step) { scores.push_back(step.score); }});
        std::optional<Score> exact;
        if (empties <= settings.exact && 2 * empties > settings.exact)
            exact = solver.search(board).score;
        calibration.add(scores, exact, empties, N * N);
        return result;
    };

    for (int game = 0; game < settings.games; ++game) {
        BitBoard<N> board;
        for (int ply = 0; empty_count(board) > 5 && !is_over(board); ++ply) {
            const auto moves = board.legal_moves();
            Move move = Move::pass();
            if (!moves.empty()) {
                const SearchResult result = measure(board);
                const bool is_random =
                    ply < N || random.below(16) == 0 ||
                    reversi::detail::gives_back(result.score.in_hundredths().value_or(0), random);
                move = is_random ? Move{*std::next(moves.begin(), random.below(moves.size()))}
                                 : result.line.front();
            }
            board.play_unchecked(move);
        }
    }

    reversi::detail::StoredWeights stored = read_weights<N>(settings.weights);
    reversi::detail::Spreads& spreads = stored.head.spreads;
    spreads = calibration.spreads(spreads);
    output.replace(encode_weights(stored.head, stored.coded_tables()));
    std::cout << "spread in hundredths of a disc, at " << N * N / 2
              << " empties, depth 4 from 8: " << spreads[0](N * N / 2, 4, 8);
    if (settings.exact > 0)
        std::cout << "; at " << settings.exact << " empties, depth 2 from the end: "
                  << spreads[1](settings.exact, 2, settings.exact);
    std::cout << '\n';
}

} // namespace trainer
