#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <utility>

#include "backend.hpp"
#include "clock.hpp"

namespace reversi::inline v1 {

/// The ready-made opponent, for any board: midgame search, then selective and exact solving as the
/// limits allow. It uses the trained evaluator on 6x6 and 8x8, and the default one elsewhere.
/// Once moved from, it may only be assigned to.
template <class B>
class Engine {
    static_assert(BoardLike<B>, "Engine needs a board type, such as reversi::Board");

public:
    Engine() : Engine(EngineOptions{}) {}

    /// Tables and weights are made ready here, so that no move waits for them. An engine for a
    /// `DynamicBoard` is ready for 8x8, and makes ready again when it meets another size.
    explicit Engine(const EngineOptions& options)
        : options_(options), backend_(detail::make_backend<B>(options, size_)) {}

    /// An engine with weights of your own.
    template <int N>
    requires std::same_as<B, BitBoard<N>> Engine(const EngineOptions& options,
                                                 PatternEvaluator<N> evaluator)
        : options_(options),
          backend_(std::make_unique<detail::BackendOn<B, B, PatternEvaluator<N>>>(
              options, std::move(evaluator))) {}

    /// Chooses a move.
    SearchResult search(const B& board, const Limits& limits = {}) {
        return run(board, {Purpose::play, limits, 1, level()});
    }

    /// Chooses a move and manages the time, taking more for a doubtful move than an obvious one.
    SearchResult search_on_clock(const B& board, const Clock& clock, Limits limits = {}) {
        const std::chrono::nanoseconds share = time_for_move(board, clock);
        // Up to three shares, but more than a third of the clock only if one share is that much.
        const std::chrono::nanoseconds ninth = (std::max)(clock.remaining, {}) / 9;
        const std::chrono::nanoseconds most = (std::max)(share, 3 * (std::min)(share, ninth));
        limits.time = (std::min)(most, limits.time.value_or(most));
        return run(board, {Purpose::play, std::move(limits), 1, level(), detail::Pace{share}});
    }

    /// Rates the best `count` moves with the level's work, but none of its mistakes.
    SearchResult analyze(const B& board, const Limits& limits = {}, int count = all_moves) {
        return run(board, {Purpose::analyze, limits, count, level()});
    }

    /// Solves the best `count` moves, whatever the level. With no limit it runs until it has proof.
    SearchResult solve(const B& board, const Limits& limits = {}, int count = 1) {
        return run(board, {Purpose::solve, limits, count, level()});
    }

    /// Sets up a `search`, or with a `count` above 1 an `analyze`, for `think` to carry out. A time
    /// limit counts only the time inside `think`. Any other search abandons this one.
    void begin(const B& board, const Limits& limits = {}, int count = 1) {
        start(board, {count > 1 ? Purpose::analyze : Purpose::play, limits, count, level()});
    }

    /// Works for about `slice`, and gives the result once there is one. It gives nothing if no
    /// search was begun, and the same result again if called after the end.
    std::optional<SearchResult> think(std::chrono::nanoseconds slice) {
        return backend_ ? backend_->think(slice) : std::nullopt;
    }

    [[nodiscard]] std::optional<Level> level() const noexcept { return options_.level; }

    /// Takes effect from the next search, and allocates nothing.
    void set_level(std::optional<Level> wanted) noexcept { options_.level = wanted; }

    /// Forgets every earlier search.
    void reset() noexcept {
        if (backend_)
            backend_->reset();
    }

private:
    using Purpose = detail::Request::Purpose;

    void start(const B& board, detail::Request request) {
        if constexpr (std::same_as<B, DynamicBoard>) {
            if (!backend_ || board.size() != size_) {
                backend_.reset(); // First, to keep within the memory budget.
                size_ = board.size();
                backend_ = detail::make_backend<B>(options_, size_);
            }
        }
        backend_->begin(board, std::move(request));
    }

    SearchResult run(const B& board, detail::Request request) {
        start(board, std::move(request));
        return backend_->think(std::nullopt).value();
    }

    EngineOptions options_;
    Size size_;
    std::unique_ptr<detail::Backend<B>> backend_;
};

} // namespace reversi::inline v1
