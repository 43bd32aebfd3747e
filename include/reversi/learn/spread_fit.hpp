// Fitting ProbCut's spreads: how far a shallow search is from a deeper one. It is in integers, so
// that every platform agrees.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>
#include <span>

#include "../core/random.hpp"
#include "../eval/patterns/spreads.hpp"
#include "../eval/score.hpp"
#include "../search/mcts/math.hpp"

namespace reversi::inline v1::detail {

/// Fits the logarithm of the spread as a sum of terms, each in one of the empties, the shallow
/// depth and the gap between the depths. That keeps it positive, and extends it smoothly past the
/// data.
class SpreadFit {
public:
    /// A search to the end has no gap of its own, and its data reach few numbers of empties.
    explicit SpreadFit(bool is_exact) : is_exact_(is_exact) {}

    void add(int empties, int shallow, int deep, int difference) {
        // Empties count in fours, so that each cell has enough for a mean.
        Cell& cell =
            cells_[{(std::min)(empties, 100) / 4 * 4 + 2, shallow, is_exact_ ? 0 : deep - shallow}];
        cell.squares += std::int64_t{difference} * difference;
        ++cell.count;
        ++count_;
    }

    /// With no data, the `earlier` model stands.
    [[nodiscard]] SpreadModel model(const SpreadModel& earlier) const {
        if (cells_.empty())
            return earlier;
        const Numbers factors = solve();
        const auto log_spread = [&](int empties, int shallow, int gap) {
            return dot(factors, terms(empties, shallow, gap)) / one;
        };
        const auto fill = [](auto& table, auto log_of) {
            for (std::size_t i = 0; i < table.size(); ++i) {
                const std::int64_t below_largest =
                    std::clamp(16 * one - log_of(static_cast<int>(i)), one / 64, 16 * one);
                table[i] = static_cast<std::uint16_t>(
                    fixed_decay(static_cast<std::uint64_t>(below_largest)));
            }
        };
        SpreadModel result;
        const std::int64_t unit = log_spread(1, 0, 1) - 8 * one;
        fill(result.by_empties, [&](int empties) { return log_spread(empties, 0, 1); });
        fill(result.by_shallow, [&](int shallow) { return log_spread(1, shallow, 1) - unit; });
        fill(result.by_gap, [&](int gap) { return log_spread(1, 0, gap) - unit; });
        return result;
    }

private:
    using Numbers = std::array<std::int64_t, 5>;
    static constexpr auto one = static_cast<std::int64_t>(fixed_one);

    struct Cell {
        std::int64_t squares = 0;
        std::int64_t count = 0;
    };

    static std::int64_t logarithm(std::int64_t number) noexcept {
        return static_cast<std::int64_t>(fixed_log2(static_cast<std::uint64_t>(number)));
    }

    static std::int64_t dot(const Numbers& a, const Numbers& b) noexcept {
        std::int64_t sum = 0;
        for (std::size_t i = 0; i < a.size(); ++i)
            sum += a[i] * b[i];
        return sum;
    }

    [[nodiscard]] Numbers terms(int empties, int shallow, int gap) const noexcept {
        const std::int64_t stage = one * (empties - 30) / 30;
        if (is_exact_)
            return {one, logarithm(1 + empties) - 4 * one, one * shallow / 4, 0, 0};
        return {one, stage, stage * stage / one, logarithm(1 + shallow),
                logarithm((std::max)(gap, 1))};
    }

    /// Least squares by the normal equations and Gauss-Seidel. A tiny ridge makes unused terms
    /// zero.
    [[nodiscard]] Numbers solve() const noexcept {
        std::array<Numbers, 5> matrix{};
        Numbers targets{};
        for (const auto& [key, cell] : cells_) {
            const Numbers values = terms(key[0], key[1], key[2]);
            const std::int64_t target = logarithm(1 + cell.squares / cell.count) / 2;
            for (std::size_t i = 0; i < values.size(); ++i) {
                targets[i] += values[i] * target * cell.count / count_;
                for (std::size_t j = 0; j < values.size(); ++j)
                    matrix[i][j] += values[i] * values[j] * cell.count / count_;
            }
        }
        Numbers factors{};
        for (int round = 0; round < 5000; ++round) {
            for (std::size_t i = 0; i < factors.size(); ++i) {
                factors[i] = 0;
                factors[i] = (one * targets[i] - dot(matrix[i], factors)) /
                             (matrix[i][i] + one * one / 10'000);
            }
        }
        return factors;
    }

    bool is_exact_;
    std::map<std::array<int, 3>, Cell> cells_;
    std::int64_t count_ = 0;
};

/// Both spread models of an evaluator.
class Calibration {
public:
    /// `scores` are a position's, from depth 0 up. `squares` is the number of the board's.
    void add(std::span<const Score> scores, std::optional<Score> exact, int empties, int squares) {
        const auto compare = [&](SpreadFit& fit, int shallow, int deep, Score deep_score) {
            const auto guess = scores[static_cast<std::size_t>(shallow)].in_hundredths();
            // Lopsided positions swing wildly, and a search seldom has to be exact about them.
            if (const auto truth = deep_score.in_hundredths();
                guess && truth && std::abs(*guess) < 25 * squares)
                fit.add(empties, shallow, deep, *truth - *guess);
        };
        const auto count = static_cast<int>(scores.size());
        for (int deep = 2; deep < count; ++deep) {
            for (int shallow = 0; shallow < deep - 1; ++shallow) {
                if (shallow == 0 || (deep - shallow) % 2 == 0)
                    compare(midgame_, shallow, deep, scores[static_cast<std::size_t>(deep)]);
            }
        }
        for (int shallow = 0; exact && shallow < (std::min)(count, empties / 2); ++shallow)
            compare(endgame_, shallow, empties, *exact);
    }

    [[nodiscard]] Spreads spreads(const Spreads& earlier) const {
        return {midgame_.model(earlier[0]), endgame_.model(earlier[1])};
    }

private:
    SpreadFit midgame_{false};
    SpreadFit endgame_{true};
};

/// So wide that ProbCut never cuts.
inline Spreads uncalibrated_spreads() noexcept {
    SpreadModel model;
    model.by_empties.fill(0xffff);
    model.by_shallow.fill(0xffff);
    model.by_gap.fill(0xffff);
    return {model, model};
}

/// The positions that decide a search are odd, but level: each side has made some bad moves.
/// So the chance of a random move grows with the lead, to a half at 24 discs.
inline bool gives_back(int lead, Random& random) noexcept {
    return random.below(4000) < (std::min)(lead - 400, 2000);
}

} // namespace reversi::inline v1::detail
