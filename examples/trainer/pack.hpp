// Writing fitted weights as a file, which keeps only what the games gave a reason for.
#pragma once

#include <reversi/learn.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "files.hpp"

namespace trainer {

using Vector = std::vector<float>;

/// The values of the stretches whose sums come nearest to a table of weights.
inline Vector nearest_stretches(const detail::Layout& layout, const detail::SharedEntries& shared,
                                const Vector& weights) {
    constexpr std::size_t configurations = detail::stretch_configurations;
    Vector values(detail::stretch_value_count(layout));
    // A round takes at least half of what the stretches can still explain.
    for (int round = 0; round < 8; ++round) {
        Vector sums;
        detail::sum_stretches(layout, values, sums);
        Vector errors(sums.size());
        for (std::size_t i = 0; i < weights.size(); ++i) {
            const std::size_t entry = shared.entry_of[i];
            const std::size_t image = shared.image_of[i];
            errors[entry] = errors[image] = (weights[i] - sums[entry] - sums[image]) / 2;
        }
        detail::for_each_stretch(
            layout, [&](std::size_t first, std::size_t count, std::size_t below, std::size_t own) {
                const auto for_each_error = [&](auto visit) {
                    for (std::size_t run = 0; run * below < count; ++run) {
                        for (std::size_t i = 0; i < below; ++i)
                            visit(errors[first + run * below + i], run % configurations);
                    }
                };
                const float share = static_cast<float>(configurations) / static_cast<float>(count);
                Vector means(configurations);
                for_each_error([&](float error, std::size_t at) { means[at] += share * error; });
                for_each_error([&](float& error, std::size_t at) { error -= means[at]; });
                for (std::size_t at = 0; at < configurations; ++at)
                    values[own + at] += means[at];
            });
    }
    return values;
}

/// Brings `parts` near to `weights`, and writes how they changed. `uses` counts the positions that
/// each weight was fitted to, and a change must take `least_gain` square discs off their error.
inline void write_changes(detail::BitWriter& out, const detail::Layout& layout,
                          const detail::SharedEntries& shared, detail::TableParts& parts,
                          const Vector& weights, const Vector& uses, float least_gain) {
    const auto make_change = [](std::int16_t& value, float change) {
        const int whole = static_cast<int>(std::clamp(std::lround(change), -2000L, 2000L));
        value = static_cast<std::int16_t>(value + whole);
        return whole;
    };

    const Vector stretches = nearest_stretches(layout, shared, weights);
    for (std::size_t i = 0; i < stretches.size(); ++i)
        out.write_signed(make_change(parts.stretches[i],
                                     32 * stretches[i] - static_cast<float>(parts.stretches[i])));

    std::vector<std::int16_t> sums;
    detail::sum_stretches(layout, parts.stretches, sums);
    detail::write_sparse(out, weights.size(), [&](std::size_t i) {
        const int so_far =
            parts.weight(parts.own[i], sums[shared.entry_of[i]] + sums[shared.image_of[i]]);
        const float error = weights[i] - static_cast<float>(so_far) / 8;
        const bool is_worth_it = std::abs(8 * error) > 0.5F && uses[i] * error * error > least_gain;
        return is_worth_it ? make_change(parts.own[i], 8 * error) : 0;
    });
}

/// The weights file for anchor tables that are in discs. `inherited` is added to all `uses`.
inline std::string pack(const detail::Layout& layout, const std::vector<Vector>& anchors,
                        std::vector<Vector> uses, float inherited, std::size_t positions) {
    // Among few positions a small gain counts for more. To tune this, weigh the held-out error
    // against the size of the file.
    const float least_gain = 2 * std::min(static_cast<float>(positions) / 5e6F, 1.0F);
    detail::WeightsHead head{layout};
    const detail::SharedEntries shared{layout};
    detail::BitWriter out;
    std::vector<detail::TableParts> tables(anchors.size(), detail::TableParts{layout, shared});
    for (std::size_t table = 0; table < anchors.size(); ++table) {
        tables[table] = tables[detail::predictor_of(table)];
        for (float& count : uses[table])
            count += inherited;
        write_changes(out, layout, shared, tables[table], anchors[table], uses[table], least_gain);
    }
    head.spreads = detail::uncalibrated_spreads();
    return detail::encode_weights(head, out.bytes);
}

} // namespace trainer
