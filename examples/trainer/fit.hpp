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
    static constexpr const detail::Layout& layout = detail::layout_of<N>;
    using Sample = typename Samples<N>::Sample;

public:
    explicit Fitter(const Samples<N>& samples) : samples_(samples), sharing_(samples.shared) {}

    /// The anchor tables, in discs. The penalties pull them toward `start`.
    [[nodiscard]] std::vector<Vector> fit(const std::vector<Vector>& start, int iterations) const {
        const Vector& penalties = sharing_.penalties();
        Vector parameters(penalties.size());
        // Dividing by how often a parameter is used lets rare and common ones settle at one pace.
        Vector uses = sharing_.collect(this->uses(start));
        sharing_.damp(uses);
        Vector residual = sharing_.collect(
            gather(start, [](const Sample& sample, float value) { return sample.label - value; }));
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

            Vector effect = sharing_.collect(
                gather(sharing_.anchors(direction),
                       [](const Sample& /*sample*/, float value) { return value; }));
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
                                   layout.table_count())
                          << '\n';
        }
        return sharing_.anchors(parameters, start);
    }

    /// How many positions have a say in each weight of the anchor tables.
    [[nodiscard]] std::vector<Vector> uses(const std::vector<Vector>& anchors) const {
        return gather(anchors, [](const Sample& /*sample*/, float /*value*/) { return 1.0F; });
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
        const auto [first, second] = detail::Layout::anchors_of(table);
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

    /// Sums `amount(sample, its value under `anchors`)` into the weights that it uses.
    template <class Amount>
    [[nodiscard]] std::vector<Vector> gather(const std::vector<Vector>& anchors,
                                             Amount amount) const {
        std::vector<Vector> sums(anchors.size(), Vector(anchors[0].size()));
        for (std::size_t table = 0; table < layout.table_count(); ++table) {
            const Vector weights = table_of(anchors, table);
            Vector table_sums(weights.size());
            for (const Sample& sample : samples_.training[table]) {
                const float share = amount(sample, value_of(sample, weights));
                REVERSI_UNROLL
                for (std::size_t i = 0; i < sample.features.size(); ++i)
                    table_sums[samples_.bases[i] + sample.features[i]] += share;
            }
            for (const std::size_t anchor : detail::Layout::anchors_of(table)) {
                for (std::size_t i = 0; i < weights.size(); ++i)
                    sums[anchor][i] += table_sums[i] / 2;
            }
        }
        return sums;
    }

    const Samples<N>& samples_;
    Sharing<N> sharing_;
};

/// A file's anchor tables, in discs and in the trainer's layout. From another layout, the shapes
/// that the two share keep their weights, and the others are zero.
template <int N>
std::vector<Vector> anchors_in(detail::StoredWeights stored) {
    constexpr const detail::Layout& layout = detail::layout_of<N>;
    const detail::Layout& old = stored.head.layout;
    const detail::SharedEntries shared{layout};
    std::vector<Vector> anchors(layout.anchor_count(), Vector(shared.weight_count));
    const std::vector<std::uint32_t> weight_of = shared.weights_by_entry();
    std::vector<std::int8_t> eighths(static_cast<std::size_t>(old.table_size()));
    for (std::size_t table = 0; table < anchors.size(); ++table) {
        const std::size_t nearest = std::min(table / 2 * layout.phase_length / old.phase_length,
                                             old.anchor_count() / 2 - 1);
        stored.unpack_anchor(2 * nearest + table % 2, eighths.data());
        const auto copy = [&](int from, int to, int count) {
            for (int i = 0; i < count; ++i)
                anchors[table][weight_of.begin()[to + i]] =
                    static_cast<float>(eighths.begin()[from + i]) / 8;
        };
        for (std::size_t kind = 0; kind < layout.kind_count; ++kind) {
            for (std::size_t other = 0; other < old.kind_count; ++other) {
                if (layout.kinds[kind].squares == old.kinds[other].squares)
                    copy(old.starts[other], layout.starts[kind], old.kinds[other].configurations());
            }
        }
        copy(old.moves_start, layout.moves_start, layout.table_size() - layout.moves_start);
    }
    return anchors;
}

/// Fits weights, writes them, and prints their error by phase.
template <int N>
void fit(const FitSettings& settings) {
    constexpr const detail::Layout& layout = detail::layout_of<N>;
    AtomicFile output{settings.output.string()};
    Samples<N> samples;
    for (const Path& path : settings.games)
        samples.add_file(path, settings.blend);
    if (samples.game_count() == 0)
        fail(settings.games.front(), "there are no games to fit");
    const Fitter<N> fitter{samples};
    std::vector<Vector> anchors(layout.anchor_count(), Vector(samples.shared.weight_count));
    if (!settings.start.empty())
        anchors = anchors_in<N>(read_weights<N>(settings.start));
    anchors = fitter.fit(anchors, settings.iterations);
    // Through the penalties, the start has the say of about this many positions in every weight.
    const float inherited = settings.start.empty() ? 0 : 33;
    std::size_t positions = 0;
    for (const auto& table : samples.training)
        positions += table.size();
    output.replace(pack(layout, anchors, fitter.uses(anchors), inherited, positions));

    anchors = anchors_in<N>(read_weights<N>(settings.output));
    std::cout << "empties   positions  error  held-out error\n"
              << std::fixed << std::setprecision(2);
    for (std::size_t table = 0; table < layout.table_count(); table += 2)
        std::cout << std::setw(3) << table / 2 * layout.phase_length + 1 << " -" << std::setw(3)
                  << (table / 2 + 1) * layout.phase_length << std::setw(11)
                  << samples.training[table].size() + samples.training[table + 1].size()
                  << std::setw(7) << fitter.error(anchors, samples.training, table, table + 2)
                  << std::setw(16) << fitter.error(anchors, samples.held_out, table, table + 2)
                  << '\n';
}

} // namespace trainer
