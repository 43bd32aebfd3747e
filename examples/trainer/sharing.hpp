// How the fitted parameters add up to the anchor tables.
//
// Most configurations of a ten-square shape are rare, so a weight is a sum of parts that more
// positions have a say in: one for the whole game, one for its anchor, one for its anchor and
// parity, and one for each five-square stretch of the shape. A configuration never seen still gets
// a sensible weight from its stretches.
#pragma once

#include <reversi/engine.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

#include "pack.hpp"

namespace trainer {

template <int N>
class Sharing {
    static constexpr const detail::Layout& layout = detail::layout_of<N>;
    static constexpr std::size_t tables = layout.anchor_count();

public:
    explicit Sharing(const detail::SharedEntries& shared) : weights_(shared.weight_count) {
        for (std::uint32_t weight = 0; weight < weights_; ++weight)
            own_.push_back({weight, weight});
        const std::vector<std::uint32_t> weight_of = shared.weights_by_entry();
        const std::size_t stretch_count = detail::for_each_stretch(
            layout, [&](std::size_t first, std::size_t count, std::size_t below, std::size_t own) {
                const std::uint32_t begin = weight_of[first];
                const std::uint32_t end = weight_of[first + count];
                const auto link = [&](std::uint32_t weight, std::size_t entry) {
                    const std::size_t at = (entry - first) / below % detail::stretch_configurations;
                    stretches_.push_back({weight, static_cast<std::uint32_t>(own + at)});
                };
                // Both mirror images of a configuration add to their shared weight.
                for (std::uint32_t weight = begin; weight < end; ++weight) {
                    link(weight, shared.entry_of[weight]);
                    if (end - begin < count)
                        link(weight, shared.image_of[weight]);
                }
            });
        // A penalty acts as that many positions that vote for zero. To tune one, compare held-out
        // error.
        add_part(false, weights_, tables, 60);
        add_part(false, weights_, 2, 100);
        add_part(false, weights_, 1, 250);
        add_part(true, stretch_count, tables, 200);
        add_part(true, stretch_count, 1, 1000);
    }

    /// The penalty on the square of each parameter.
    [[nodiscard]] const Vector& penalties() const { return penalties_; }

    /// Overlapping stretches all chase the same error, so each must take a smaller step.
    void damp(Vector& uses) const {
        for (const Part& part : parts_) {
            for (std::size_t i = 0; part.is_stretch && i < tables / part.span * part.size; ++i)
                uses[part.first + i] *= 10;
        }
    }

    /// The tables that the parameters stand for, added to `result` if it is given.
    [[nodiscard]] std::vector<Vector> anchors(const Vector& parameters,
                                              std::vector<Vector> result = {}) const {
        result.resize(tables, Vector(weights_));
        for_each_link([&](std::size_t table, std::size_t weight, std::size_t parameter) {
            result[table][weight] += parameters[parameter];
        });
        return result;
    }

    /// The transpose of `anchors`: each parameter collects from the weights that it is part of.
    [[nodiscard]] Vector collect(const std::vector<Vector>& by_weight) const {
        Vector result(penalties_.size());
        for_each_link([&](std::size_t table, std::size_t weight, std::size_t parameter) {
            result[parameter] += by_weight[table][weight];
        });
        return result;
    }

private:
    struct Link {
        std::uint32_t weight;
        std::uint32_t parameter;
    };

    struct Part {
        bool is_stretch;
        std::size_t first;
        std::size_t size;
        /// This many consecutive anchor tables use the same parameters.
        std::size_t span;
    };

    void add_part(bool is_stretch, std::size_t size, std::size_t span, float penalty) {
        parts_.push_back({is_stretch, penalties_.size(), size, span});
        penalties_.insert(penalties_.end(), tables / span * size, penalty);
    }

    template <class Visit>
    void for_each_link(Visit visit) const {
        for (std::size_t table = 0; table < tables; ++table) {
            for (const Part& part : parts_) {
                const std::size_t first = part.first + table / part.span * part.size;
                for (const Link link : part.is_stretch ? stretches_ : own_)
                    visit(table, link.weight, first + link.parameter);
            }
        }
    }

    std::size_t weights_;
    std::vector<Link> own_;
    std::vector<Link> stretches_;
    std::vector<Part> parts_;
    Vector penalties_;
};

} // namespace trainer
