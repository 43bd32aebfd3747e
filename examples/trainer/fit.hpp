// Fitting weights to labels: ridge regression, solved by conjugate gradients.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <vector>

#include "samples.hpp"
#include "sharing.hpp"

namespace trainer {

struct FitSettings {
    std::vector<Path> games;
    Path output;
    /// Weights to refine; with none, the fit starts from zero.
    Path start;
    float blend = 0.8F;
    int iterations = 60;
};

template <int N>
class Fitter {
    using Phases = detail::Phases<N>;
    using Sample = typename Samples<N>::Sample;

public:
    explicit Fitter(const Samples<N>& samples) : samples_(samples), sharing_(samples.shared) {}

    /// The anchor tables, in discs. The penalties pull them toward `start`.
    [[nodiscard]] std::vector<Vector> fit(const std::vector<Vector>& start, int iterations) const {
        const Vector& penalties = sharing_.penalties();
        Vector parameters(penalties.size());
        // Dividing by how often a parameter is used lets rare and common ones settle at one pace.
        Vector uses = gather(start, [](const Sample& /*sample*/, float /*value*/) { return 1.0F; });
        sharing_.damp(uses);
        Vector residual =
            gather(start, [](const Sample& sample, float value) { return sample.label - value; });
        Vector direction(penalties.size());
        Vector scaled(penalties.size());
        for (double before = 1; iterations > 0; --iterations) {
            for (std::size_t i = 0; i < scaled.size(); ++i)
                scaled[i] = residual[i] / (uses[i] + penalties[i]);
            const double progress = dot(residual, scaled);
            if (progress == 0)
                break;
            for (std::size_t i = 0; i < scaled.size(); ++i)
                direction[i] = scaled[i] + static_cast<float>(progress / before) * direction[i];
            before = progress;

            Vector effect = gather(sharing_.anchors(direction),
                                   [](const Sample& /*sample*/, float value) { return value; });
            for (std::size_t i = 0; i < effect.size(); ++i)
                effect[i] += penalties[i] * direction[i];
            const auto step = static_cast<float>(progress / dot(direction, effect));
            for (std::size_t i = 0; i < effect.size(); ++i) {
                parameters[i] += step * direction[i];
                residual[i] -= step * effect[i];
            }
            if (iterations % 10 == 1)
                std::cerr << iterations - 1 << " iterations left, held-out error "
                          << error(sharing_.anchors(parameters, start), samples_.held_out, 0,
                                   Phases::tables)
                          << '\n';
        }
        return sharing_.anchors(parameters, start);
    }

    /// The root-mean-square error, in discs, over tables `first` to `last` - 1.
    [[nodiscard]] double error(const std::vector<Vector>& anchors,
                               const typename Samples<N>::ByTable& samples, std::size_t first,
                               std::size_t last) const {
        double squares = 0;
        std::size_t count = 0;
        for (std::size_t table = first; table < last; ++table) {
            const Vector weights = table_of(anchors, table);
            for (const Sample& sample : samples[table])
                squares += std::pow(value_of(sample, weights) - sample.label, 2);
            count += samples[table].size();
        }
        return count == 0 ? 0 : std::sqrt(squares / static_cast<double>(count));
    }

private:
    static double dot(const Vector& a, const Vector& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    }

    static Vector table_of(const std::vector<Vector>& anchors, std::size_t table) {
        const auto [first, second] = Phases::anchors_of(table);
        Vector weights = anchors[first];
        for (std::size_t i = 0; i < weights.size(); ++i)
            weights[i] = (weights[i] + anchors[second][i]) / 2;
        return weights;
    }

    [[nodiscard]] float value_of(const Sample& sample, const Vector& weights) const {
        // Four sums, so that no addition waits for the last.
        std::array<float, 4> sums{};
        REVERSI_UNROLL
        for (std::size_t i = 0; i < sample.features.size(); ++i)
            sums[i % 4] += weights[samples_.bases[i] + sample.features[i]];
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    /// Sums `amount(sample, its value under `anchors`)` into the parameters that it uses.
    template <class Amount>
    [[nodiscard]] Vector gather(const std::vector<Vector>& anchors, Amount amount) const {
        std::vector<Vector> sums(anchors.size(), Vector(anchors[0].size()));
        for (std::size_t table = 0; table < Phases::tables; ++table) {
            const Vector weights = table_of(anchors, table);
            Vector table_sums(weights.size());
            for (const Sample& sample : samples_.training[table]) {
                const float share = amount(sample, value_of(sample, weights));
                REVERSI_UNROLL
                for (std::size_t i = 0; i < sample.features.size(); ++i)
                    table_sums[samples_.bases[i] + sample.features[i]] += share;
            }
            for (const std::size_t anchor : Phases::anchors_of(table)) {
                for (std::size_t i = 0; i < weights.size(); ++i)
                    sums[anchor][i] += table_sums[i] / 2;
            }
        }
        return sharing_.collect(sums);
    }

    const Samples<N>& samples_;
    Sharing<N> sharing_;
};

/// Fits weights, writes them, and prints their error by phase.
template <int N>
void fit(const FitSettings& settings) {
    Samples<N> samples;
    for (const Path& path : settings.games)
        samples.add_file(path, settings.blend);
    if (samples.game_count() == 0)
        fail(settings.games.front(), "there are no games to fit");
    const Fitter<N> fitter{samples};
    std::vector<Vector> anchors(detail::Phases<N>::anchor_tables,
                                Vector(samples.shared.weight_count));
    if (!settings.start.empty()) {
        const detail::StoredWeights start = read_weights<N>(settings.start);
        for (std::size_t table = 0; table < anchors.size(); ++table)
            std::transform(start.anchors[table].begin(), start.anchors[table].end(),
                           anchors[table].begin(), [](float eighths) { return eighths / 8; });
    }
    anchors = fitter.fit(anchors, settings.iterations);

    detail::StoredWeights stored;
    // Until it is calibrated, the spread is so wide that ProbCut never cuts.
    detail::for_each_factor(stored, [](std::uint16_t& factor) { factor = 0xffff; });
    for (Vector& anchor : anchors) {
        std::vector<std::int8_t>& eighths = stored.anchors.emplace_back();
        for (float& weight : anchor) {
            eighths.push_back(
                static_cast<std::int8_t>(std::clamp(std::lround(8 * weight), -127L, 127L)));
            weight = static_cast<float>(eighths.back()) / 8;
        }
    }
    replace_file(settings.output, detail::encode_weights(stored, N));

    std::cout << "empties   positions  error  held-out error\n"
              << std::fixed << std::setprecision(2);
    for (std::size_t table = 0; table < detail::Phases<N>::tables; table += 2)
        std::cout << std::setw(3) << 3 * table + 1 << " -" << std::setw(3) << 3 * table + 6
                  << std::setw(11)
                  << samples.training[table].size() + samples.training[table + 1].size()
                  << std::setw(7) << fitter.error(anchors, samples.training, table, table + 2)
                  << std::setw(16) << fitter.error(anchors, samples.held_out, table, table + 2)
                  << '\n';
}

} // namespace trainer
