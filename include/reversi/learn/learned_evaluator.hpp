#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "../engine/compiled.hpp"
#include "compiled.hpp"
#include "prepared_patterns.hpp"

namespace reversi::inline v1 {

/// Weights for one variant, on a `DynamicBoard`: those that `learn` makes, or any weights file.
/// Copies are cheap, share the weights, and may be on any threads.
class LearnedEvaluator {
public:
    /// Reads the bytes of a weights file. Fails if it is damaged or of an unknown version. Its
    /// tables come from `resource`, if that is given.
    static Expected<LearnedEvaluator> load(std::string_view file,
                                           MemoryResource* resource = nullptr) {
        Expected<detail::StoredWeights> stored = detail::decode_weights(std::string{file});
        if (!stored)
            return stored.error();
        const detail::Layout& layout = stored->head.layout;
        auto parts = std::make_shared<Parts>(Parts{std::string{file}, layout.variant});
        const DynamicBoard blank = *detail::blank_board(layout.variant);
        if (detail::fits_a_word(layout.variant.size) &&
            detail::PreparedPatterns<8>::Tables::can_hold(layout))
            parts->narrow = std::make_unique<Laid<8>>(blank, std::move(*stored), resource);
        else
            parts->wide = std::make_unique<Laid<16>>(blank, std::move(*stored), resource);
        return LearnedEvaluator{std::move(parts)};
    }

    /// The file, for `load` to read. Valid while any copy of the evaluator lives.
    [[nodiscard]] std::string_view bytes() const noexcept { return parts_->file; }

    /// The variant that the weights are for.
    [[nodiscard]] const Variant& variant() const noexcept { return parts_->variant; }

    /// Succeeds for its own variant, and otherwise names both.
    Expected<void> fits(const Variant& wanted) const {
        return detail::require_variant("the weights are for", variant(), wanted);
    }

    /// An estimate of the final margin for the side to move. A position of another variant gets
    /// that of the rules of thumb.
    Score operator()(const DynamicBoard& board) const {
        if (board.variant() != variant())
            return HeuristicEvaluator{}(board);
        if (board.legal_moves().empty())
            return is_over(board) ? Score::discs(margin(board, board.turn()))
                                  : -(*this)(after_unchecked(board, Move::pass()));
        return parts_->visit([&](const auto& laid) {
            return laid.patterns({laid.prepared, board});
        });
    }

    /// For `CalibratedEvaluator`.
    [[nodiscard]] int spread(int empties, int shallow, int deep) const noexcept {
        return parts_->visit(
            [&](const auto& laid) { return laid.patterns.spread(empties, shallow, deep); });
    }

private:
    template <class, class>
    friend struct detail::OwnBackend;

    template <int N>
    struct Laid {
        detail::Prepared<N> prepared;
        detail::PreparedPatterns<N> patterns;

        Laid(const DynamicBoard& blank, detail::StoredWeights stored, MemoryResource* resource)
            : prepared(blank),
              patterns{std::make_shared<const typename detail::PreparedPatterns<N>::Tables>(
                  std::move(stored), resource)} {}

        [[nodiscard]] detail::TreesFor<DynamicBoard> trees(const EngineOptions& options) const {
            return detail::prepared_backend<N>(options, patterns);
        }
    };

    struct Parts {
        std::string file;
        Variant variant;
        /// There is one of the two.
        std::unique_ptr<Laid<8>> narrow = nullptr;
        std::unique_ptr<Laid<16>> wide = nullptr;

        template <class Visit>
        auto visit(Visit work) const -> decltype(work(*narrow)) {
            return narrow ? work(*narrow) : work(*wide);
        }
    };

    explicit LearnedEvaluator(std::shared_ptr<const Parts> parts) noexcept
        : parts_(std::move(parts)) {}

    std::shared_ptr<const Parts> parts_;
};

/// An engine searches their variant with the weights, and any other as if it had none.
template <>
struct detail::OwnBackend<DynamicBoard, LearnedEvaluator> {
    static TreesFor<DynamicBoard> trees(const EngineOptions& options,
                                        const LearnedEvaluator& evaluator) {
        return evaluator.parts_->visit([&](const auto& laid) { return laid.trees(options); });
    }

    static Backend<DynamicBoard> with(const EngineOptions& first, LearnedEvaluator evaluator) {
        Backend<DynamicBoard> backend{nullptr, trees(first, evaluator), evaluator.variant()};
        backend.make = [own = std::move(evaluator)](const EngineOptions& options,
                                                    const Variant& variant) {
            return variant == own.variant() ? trees(options, own)
                                            : make_backend<DynamicBoard>(options, variant);
        };
        return backend;
    }
};

} // namespace reversi::inline v1
