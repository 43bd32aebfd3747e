// Fitting ProbCut's spreads: how far a shallow search is from a deeper one.
#pragma once

#include <reversi/reversi.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <iterator>
#include <map>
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

/// Fits the logarithm of the spread as a sum of terms, each in one of the empties, the shallow
/// depth and the gap between the depths. That keeps it positive, and extends it smoothly past the
/// data.
class SpreadFit {
public:
    /// A search to the end has no gap of its own, and its data reach few numbers of empties.
    explicit SpreadFit(bool is_exact) : is_exact_(is_exact) {}

    void add(int empties, int shallow, int deep, int difference) {
        Cell& cell = cells_[{empties, shallow, deep - shallow}];
        cell.squares += std::pow(difference, 2);
        cell.count += 1;
    }

    /// With no data, the `earlier` model stands.
    [[nodiscard]] reversi::detail::SpreadModel
    model(const reversi::detail::SpreadModel& earlier) const {
        if (cells_.empty())
            return earlier;
        const Terms factors = solve();
        const auto spread = [&](int empties, int shallow, int gap) {
            const Terms values = terms(empties, shallow, gap);
            double sum = 0;
            for (std::size_t i = 0; i < values.size(); ++i)
                sum += factors[i] * values[i];
            return std::exp(sum);
        };
        const auto fill = [](auto& table, auto value) {
            for (std::size_t i = 0; i < table.size(); ++i)
                table[i] = static_cast<std::uint16_t>(
                    std::clamp(value(static_cast<int>(i)), 1.0, 65535.0));
        };
        reversi::detail::SpreadModel result;
        const double unit = spread(1, 0, 1) / 256;
        fill(result.by_empties, [&](int empties) { return spread(empties, 0, 1); });
        fill(result.by_shallow, [&](int shallow) { return spread(1, shallow, 1) / unit; });
        fill(result.by_gap, [&](int gap) { return spread(1, 0, gap) / unit; });
        return result;
    }

private:
    using Terms = std::array<double, 5>;

    struct Cell {
        double squares = 0;
        double count = 0;
    };

    [[nodiscard]] Terms terms(int empties, int shallow, int gap) const {
        const double stage = empties / 30.0;
        if (is_exact_)
            return {1, std::log(1 + empties), shallow / 4.0, 0, 0};
        return {1, stage, stage * stage, std::log(1 + shallow), std::log(std::max(gap, 1))};
    }

    /// Least squares by the normal equations. A tiny ridge makes unused terms zero.
    [[nodiscard]] Terms solve() const {
        std::array<Terms, 5> matrix{};
        Terms result{};
        for (const auto& [key, cell] : cells_) {
            const Terms values = terms(key[0], key[1], key[2]);
            const double target = std::log(1 + cell.squares / cell.count) / 2;
            for (std::size_t i = 0; i < values.size(); ++i) {
                result[i] += cell.count * values[i] * target;
                for (std::size_t j = 0; j < values.size(); ++j)
                    matrix[i][j] += cell.count * values[i] * values[j];
            }
        }
        for (std::size_t i = 0; i < result.size(); ++i)
            matrix[i][i] += 1e-3;
        for (std::size_t pivot = 0; pivot < result.size(); ++pivot) {
            for (std::size_t i = 0; i < result.size(); ++i) {
                const double ratio = i == pivot ? 0 : matrix[i][pivot] / matrix[pivot][pivot];
                result[i] -= ratio * result[pivot];
                for (std::size_t j = 0; j < result.size(); ++j)
                    matrix[i][j] -= ratio * matrix[pivot][j];
            }
        }
        for (std::size_t i = 0; i < result.size(); ++i)
            result[i] /= matrix[i][i];
        return result;
    }

    bool is_exact_;
    std::map<std::array<int, 3>, Cell> cells_;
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
    SpreadFit midgame{false};
    SpreadFit endgame{true};
    Random random{settings.seed};

    const auto measure = [&](const BitBoard<N>& board) {
        const int empties = empty_count(board);
        std::vector<Score> scores{evaluator(board)};
        searcher.reset();
        SearchResult result = searcher.search(
            board, {.depth = std::min(settings.depth, empties - 1),
                    .progress = [&](const SearchResult& step) { scores.push_back(step.score); }});
        const auto compare = [&](SpreadFit& fit, int shallow, int deep, Score deep_score) {
            const auto guess = scores[static_cast<std::size_t>(shallow)].in_hundredths();
            // Lopsided positions swing wildly, and a search seldom has to be exact about them.
            if (const auto truth = deep_score.in_hundredths();
                guess && truth && std::abs(*guess) < 25 * N * N)
                fit.add(empties, shallow, deep, *truth - *guess);
        };
        const auto count = static_cast<int>(scores.size());
        for (int deep = 2; deep < count; ++deep) {
            for (int shallow = 0; shallow < deep - 1; ++shallow) {
                if (shallow == 0 || (deep - shallow) % 2 == 0)
                    compare(midgame, shallow, deep, scores[static_cast<std::size_t>(deep)]);
            }
        }
        if (empties <= settings.exact && 2 * empties > settings.exact) {
            const Score exact = solver.search(board).score;
            for (int shallow = 0; shallow < std::min(count, empties / 2); ++shallow)
                compare(endgame, shallow, empties, exact);
        }
        return result;
    };

    for (int game = 0; game < settings.games; ++game) {
        BitBoard<N> board;
        for (int ply = 0; empty_count(board) > 5 && !is_over(board); ++ply) {
            const auto moves = board.legal_moves();
            Move move = Move::pass();
            if (!moves.empty()) {
                const SearchResult result = measure(board);
                const bool is_random = ply < N || random.below(16) == 0 ||
                                       gives_back(result.score.in_hundredths().value_or(0), random);
                move = is_random ? Move{*std::next(moves.begin(), random.below(moves.size()))}
                                 : result.line.front();
            }
            board.play_unchecked(move);
        }
    }

    reversi::detail::StoredWeights stored = read_weights<N>(settings.weights);
    reversi::detail::Spreads& spreads = stored.head.spreads;
    spreads = {midgame.model(spreads[0]), endgame.model(spreads[1])};
    output.replace(encode_weights(stored.head, stored.coded_tables()));
    std::cout << "spread in hundredths of a disc, at " << N * N / 2
              << " empties, depth 4 from 8: " << spreads[0](N * N / 2, 4, 8);
    if (settings.exact > 0)
        std::cout << "; at " << settings.exact << " empties, depth 2 from the end: "
                  << spreads[1](settings.exact, 2, settings.exact);
    std::cout << '\n';
}

} // namespace trainer
