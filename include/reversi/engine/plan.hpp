#pragma once

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdint>
#include <optional>
#include <utility>

#include "../core/random.hpp"
#include "../search/alpha_beta/plans.hpp"
#include "pace.hpp"
#include "style.hpp"
#include "taste.hpp"

namespace reversi::inline v1::detail {

/// What a call asks of an engine.
struct Request {
    Purpose purpose = Purpose::play;
    Limits limits;
    int count = 1;
    /// Only on a clock, where time not spent is kept: a fair share of it.
    std::optional<std::chrono::nanoseconds> share = std::nullopt;
};

/// The engine's plan for one request, with the driver that runs it, in one go or by slices.
class EnginePlan final : Plan {
public:
    /// The time counts from here.
    EnginePlan(Request request, const EngineOptions& options, const Variant& variant)
        : request_(std::move(request)), seed_(mix(options.seed)), variety_(variety_of(options)),
          greed_sign_(sign_of(variant.goal)),
          style_(is_solving() || is_reviewing() ? style_of(std::nullopt, variant.square_count())
                                                : style_of(options, variant.square_count())),
          taste_(options.character, style_.lapse + style_.whim / 4),
          toward_proof_(Stage::Kind::exact, request_.purpose),
          pace_(request_.share.value_or(std::chrono::nanoseconds{})),
          budget_(request_.limits, is_solving()     ? no_node_limit
                                   : is_reviewing() ? review_nodes
                                                    : expert_nodes),
          driver_(budget_, request_.count, is_repeatable() ? 1 : options.threads) {
        budget_.limit_nodes(style_.nodes);
    }

    /// Stops the time.
    void pause() noexcept { budget_.end_slice(); }

    /// A slice starts its move over, and finds the finished parts in the tables. The slowly growing
    /// minimum makes sure of an end even if they are too small for that.
    void resume(std::chrono::nanoseconds slice) noexcept {
        budget_.begin_slice(slice, 256 + 4 * slices_++);
    }

    /// Whether the result must not depend on what earlier searches have left in the tables.
    [[nodiscard]] bool starts_afresh() const noexcept {
        if (request_.purpose != Purpose::play)
            return !is_solving();
        return style_.depth != 0 || (request_.limits.depth && !request_.share);
    }

    /// As `Driver::run`. Precondition: the trees are at the position of the request.
    SearchResult think(Trees& trees) { return driver_.run(*this, trees); }

private:
    [[nodiscard]] bool is_solving() const noexcept {
        return request_.purpose == Purpose::solve || request_.purpose == Purpose::label;
    }
    [[nodiscard]] bool is_reviewing() const noexcept { return request_.purpose == Purpose::review; }

    /// Whether it must give the same result every time, which takes one thread.
    [[nodiscard]] bool is_repeatable() const noexcept {
        return style_.depth != 0 || style_.lapse != 0 || is_reviewing();
    }

    REVERSI_COLD std::optional<Stage> next(const Root& root, Budget& budget) override {
        const std::optional<Stage> stage =
            style_.depth != 0 ? next_of_level(root, budget) : toward_proof_.next(root, budget);
        if (request_.purpose != Purpose::play || root.stage().depth == 0)
            return stage;
        if (root.is_forced() && (request_.share || !request_.limits.depth)) {
            budget.end(StopReason::finished);
        } else if (request_.share && style_.depth == 0) {
            pace_.note({root.best().move, root.score().expected_hundredths(), root.nodes_on_best(),
                        budget.nodes(), stage && stage->depth == root.empties()});
            if (pace_.is_enough(budget.elapsed()))
                budget.end(StopReason::time);
        }
        return stage;
    }

    /// A level deepens to its own depth, and near the end of the game it then solves. Chance rounds
    /// a fraction of a ply up or down.
    [[nodiscard]] std::optional<Stage> next_of_level(const Root& root, const Budget& budget) const {
        const int done = root.stage().depth;
        const int empties = root.empties();
        const int limit = (std::min)(empties, budget.depth_limit());
        const int part = Random{seed_ + static_cast<Word>(empties)}.below(100);
        if (done < (std::min)((style_.depth + part) / 100, limit))
            return Stage{.depth = done + 1};
        if (done < empties && empties <= (std::min)(style_.perfect_from, limit))
            return Stage{.kind = Stage::Kind::exact, .depth = empties};
        return std::nullopt;
    }

    /// A function of the seed, the position and the move, so that it needs no state.
    REVERSI_COLD int bonus(Trees& trees, Move move) override {
        // A bonus must not lift a move that at best draws above one that is known to.
        if (request_.purpose != Purpose::play || move.is_pass() ||
            (style_.depth == 0 && trees.cannot_win(move)))
            return 0;
        const Glance glance = trees.glance(move, style_.blindness != 0);
        Random random{seed_ + glance.hash};
        const int whim = random.below(style_.whim + variety_ + 1);
        const int halvings = std::countr_zero(random.next() | 1024);
        const int lapse = style_.lapse * halvings + scale(random.next(), style_.lapse);
        // The estimate is the opponent's, so adding some of it cancels that much of ours.
        return style_.blindness * glance.estimate / 100 +
               taste_.bonus(glance, whim + lapse, mix(seed_ + static_cast<Word>(glance.empties))) +
               greed_sign_ * style_.greed * std::clamp(glance.flips, 0, 4);
    }

    Request request_;
    std::uint64_t seed_;
    int variety_;
    int greed_sign_;
    Style style_;
    Taste taste_;
    ProofPlan toward_proof_;
    Pace pace_;
    Budget budget_;
    Driver driver_;
    std::uint64_t slices_ = 0;
};

} // namespace reversi::inline v1::detail
