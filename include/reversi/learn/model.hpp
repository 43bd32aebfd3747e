// Weights while they are being learned: finer than a file's, and all in integers, so that every
// platform learns the same.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "../core/resource.hpp"
#include "../eval/patterns/numbers.hpp"
#include "../eval/patterns/stored_weights.hpp"

namespace reversi::inline v1::detail {

/// A position, as the entries and the terms that its value is the sum of.
template <std::size_t Slots>
struct Features {
    PatternNumbers<Slots> numbers;
    Terms terms;
    int empties;
    int moves;
};

class LearningModel {
public:
    /// Values are in these parts of a disc.
    static constexpr int disc = 1024;
    /// There is a weight for the first phase, the middle one and the last. Odd and even numbers of
    /// empties share it, since a few seconds of games are too few to tell them apart.
    static constexpr std::size_t anchors = 3;
    static constexpr std::size_t phases = 2 * anchors - 1;

    /// It begins as the rules of thumb. Precondition: the layout has at most `phases`.
    REVERSI_COLD LearningModel(const Layout& shapes, MemoryResource* resource)
        : layout_(shapes), size_(static_cast<std::size_t>(layout_.table_size())),
          block_(allocate({resource, size_ * sizeof(Entry), 64})),
          entries_(static_cast<Entry*>(block_.get())) {
        std::uninitialized_value_construct_n(entries_, size_);
        const SharedEntries shared{layout_};
        for (std::size_t i = 0; i < shared.weight_count; ++i) {
            const std::uint32_t half = (shared.image_of[i] - shared.entry_of[i]) / 2;
            entries_[shared.entry_of[i]].to_image = static_cast<std::int16_t>(half);
            entries_[shared.image_of[i]].to_image =
                static_cast<std::int16_t>(-static_cast<int>(half));
        }
        for (std::size_t i = 0; i < layout_.placement_count; ++i)
            middles_.push_back(entries_ + layout_.placements[i].middle);
        for (std::size_t anchor = 0; anchor < anchors; ++anchor)
            set_factors(anchor,
                        layout_.variant.goal == Goal::most ? thumb_for_most : thumb_for_fewest);
    }

    [[nodiscard]] const Layout& layout() const noexcept { return layout_; }

    /// Takes on the weights of a file. Precondition: it has this layout, and factors.
    REVERSI_COLD void adopt(StoredWeights& stored) {
        std::vector<std::int8_t> eighths(size_);
        for (std::size_t anchor = 0; anchor < stored.head.factors.size(); ++anchor) {
            stored.unpack_anchor(2 * anchor, eighths.data());
            for (std::size_t i = 0; i < size_; ++i)
                entries_[i].weights[anchor] = static_cast<std::int16_t>(eighths[i] * disc / 8);
            set_factors(anchor, stored.head.factors[anchor]);
        }
    }

    template <std::size_t Slots>
    [[nodiscard]] REVERSI_INLINE int value(const Features<Slots>& position) const noexcept {
        const auto [before, after] = anchors_for(position.empties);
        int twice = 0;
        for_each_entry(position, [&, first = before, second = after](const Entry& entry)
                                     REVERSI_INLINE_LAMBDA {
                                         twice += entry.weights[first] + entry.weights[second];
                                     });
        std::int64_t fine = 0;
        for (std::size_t i = 0; i < term::count; ++i)
            fine += position.terms[i] * (factors_[before][i] + factors_[after][i]);
        const int most = disc * square_count_;
        return std::clamp((twice + static_cast<int>(fine / finer)) / 2, -most, most);
    }

    /// Moves a position's value by `step`. The other phases follow half of the way. `dither` is a
    /// random number, which does the rounding.
    template <std::size_t Slots>
    REVERSI_INLINE void nudge(const Features<Slots>& position, int step, Word dither) noexcept {
        const auto [before, after] = anchors_for(position.empties);
        const int share = 256 * step / static_cast<int>(middles_.size() + 3);
        std::array<int, anchors> steps{};
        for (std::size_t anchor = 0; anchor < anchors; ++anchor) {
            const std::size_t distance = anchor < before  ? before - anchor
                                         : anchor > after ? anchor - after
                                                          : 0;
            steps[anchor] = ((share >> distance) + static_cast<int>(dither & 255)) >> 8;
        }
        for_each_entry(position, [&](Entry& entry) REVERSI_INLINE_LAMBDA {
            REVERSI_UNROLL
            for (std::size_t anchor = 0; anchor < anchors; ++anchor)
                entry.weights[anchor] = static_cast<std::int16_t>(
                    std::clamp(entry.weights[anchor] + steps[anchor], -largest, largest));
            (&entry)[2 * entry.to_image].weights = entry.weights;
        });

        // Every position has a say in the factors, so they take much smaller steps.
        const std::int64_t pull =
            std::int64_t{step} * finer / 256 / (weighted(position.terms, position.terms) + 100);
        for (std::size_t i = 0; i < term::count; ++i) {
            factors_[before][i] += pull * position.terms[i];
            factors_[after][i] += pull * position.terms[i];
        }
    }

    /// The head of a weights file, but for its spreads.
    [[nodiscard]] WeightsHead head() const {
        WeightsHead head{layout_, Coding::sparse};
        head.factors.resize(layout_.anchor_count() / 2);
        for (std::size_t anchor = 0; anchor < head.factors.size(); ++anchor) {
            for (std::size_t i = 0; i < term::count; ++i)
                head.factors[anchor][i] = static_cast<int>(std::clamp<std::int64_t>(
                    factors_[anchor][i] * 100 / (disc * finer), -9999, 9999));
        }
        return head;
    }

    /// Its anchor tables. A change that is too small to matter is left out.
    [[nodiscard]] REVERSI_COLD std::string coded_tables() const {
        constexpr int least_change = disc * 3 / 16;
        const SharedEntries shared{layout_};
        std::vector<std::int8_t> written(shared.weight_count);
        BitWriter out;
        for (std::size_t table = 0; table < layout_.anchor_count(); ++table) {
            write_sparse(out, shared.weight_count, [&](std::size_t i) {
                const int gap =
                    entries_[shared.entry_of[i]].weights[table / 2] - written[i] * disc / 8;
                const int change =
                    table % 2 == 1 || std::abs(gap) < least_change ? 0 : (8 * gap + disc / 2) >> 10;
                written[i] = static_cast<std::int8_t>(written[i] + change);
                return change;
            });
        }
        return out.bytes;
    }

private:
    struct Entry {
        std::array<std::int16_t, anchors> weights;
        /// Half of the way to the entry of the mirrored configuration, which has the same weights.
        std::int16_t to_image;
    };

    /// As much as a file can hold.
    static constexpr int largest = 127 * disc / 8;
    /// Factors are in these parts of a value's unit.
    static constexpr std::int64_t finer = 1 << 20;

    void set_factors(std::size_t anchor, const Terms& hundredths) noexcept {
        for (std::size_t i = 0; i < term::count; ++i)
            factors_[anchor][i] = hundredths[i] * finer * disc / 100;
    }

    [[nodiscard]] REVERSI_INLINE std::array<std::size_t, 2>
    anchors_for(int empties) const noexcept {
        const std::size_t phase =
            (std::min)(static_cast<std::size_t>((std::max)(empties - 1, 0)) / layout_.phase_length,
                       last_phase_);
        return {phase / 2, (phase + 1) / 2};
    }

    template <std::size_t Slots, class Visit>
    REVERSI_INLINE void for_each_entry(const Features<Slots>& position,
                                       Visit visit) const noexcept {
        for (std::size_t i = 0; i < middles_.size(); ++i)
            visit(middles_[i][position.numbers.numbers[i]]);
        const int replies = position.moves - position.terms[term::moves];
        visit(entries_[layout_.moves_start + Layout::capped(position.moves)]);
        visit(entries_[layout_.replies_start() + Layout::capped(replies)]);
        visit(entries_[layout_.empties_start() + position.empties]);
    }

    Layout layout_;
    int square_count_ = layout_.variant.square_count();
    std::size_t last_phase_ = layout_.table_count() / 2 - 1;
    std::size_t size_;
    Block block_;
    Entry* entries_;
    /// For each shape, the entry of its empty configuration.
    std::vector<Entry*> middles_;
    std::array<std::array<std::int64_t, term::count>, anchors> factors_{};
};

} // namespace reversi::inline v1::detail
