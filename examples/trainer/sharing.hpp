// How the fitted parameters add up to the anchor tables.
//
// Most configurations of a ten-square shape are rare, so a weight is a sum of parts that more
// positions have a say in: one for the whole game, one for its anchor, one for its anchor and
// parity, and one for each five-square stretch of the shape. A configuration never seen still gets
// a sensible weight from its stretches.
#pragma once

#include <reversi/engine.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace trainer {

using Vector = std::vector<float>;

template <int N>
class Sharing {
    static constexpr const reversi::detail::Shapes<N>& shapes = reversi::detail::shapes_of<N>;
    static constexpr std::size_t tables = reversi::detail::Phases<N>::anchor_tables;

public:
    explicit Sharing(const reversi::detail::SharedEntries& shared) : weights_(shared.weight_count) {
        for (std::uint32_t weight = 0; weight < weights_; ++weight)
            own_.push_back({weight, weight});
        std::uint32_t stretch_count = 0;
        for (std::size_t kind = 0; kind < shapes.kind_count; ++kind) {
            const auto start = static_cast<std::size_t>(shapes.starts[kind]);
            const auto count = static_cast<std::uint32_t>(shapes.kinds[kind].configurations());
            for (std::uint32_t below = 1; below * stretch <= count; below *= 3) {
                // Both mirror images of a configuration add to their shared weight, and one that is
                // its own image adds twice.
                std::vector<int> uses(weights_);
                for (std::uint32_t i = 0; i < count; ++i)
                    ++uses[shared.weight_of[start + i]];
                const bool is_symmetric = std::count(uses.begin(), uses.end(), 2) > 0;
                for (std::uint32_t i = 0; i < count; ++i) {
                    const std::uint32_t weight = shared.weight_of[start + i];
                    const std::size_t times = is_symmetric && uses[weight] == 1 ? 2 : 1;
                    stretches_.insert(stretches_.end(), times,
                                      {weight, stretch_count + i / below % stretch});
                }
                stretch_count += stretch;
            }
        }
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
    static constexpr std::uint32_t stretch = 3 * 3 * 3 * 3 * 3;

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
