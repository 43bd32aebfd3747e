// A call to an engine, as `Engine` sees it.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "../search/alpha_beta/driver/trees.hpp"
#include "options.hpp"

namespace reversi::inline v1::detail {

/// What a call asks of an engine.
struct Request {
    Purpose purpose = Purpose::play;
    Limits limits;
    int count = 1;
    /// Only on a clock, where time not spent is kept: a fair share of it.
    std::optional<std::chrono::nanoseconds> share = std::nullopt;
};

/// The work on a request, in one go or by slices.
class Task {
public:
    virtual ~Task() = default;

    /// Stops the task's time.
    virtual void pause() noexcept = 0;
    /// Starts it again, for a slice.
    virtual void resume(std::chrono::nanoseconds slice) noexcept = 0;
    /// Whether the result must not depend on what earlier searches have left in the tables.
    [[nodiscard]] virtual bool starts_afresh() const noexcept = 0;
    /// As `Driver::run`. Precondition: the trees are at the task's position.
    virtual SearchResult think(Trees& trees) = 0;
};

/// The time counts from here. It is defined with `EnginePlan`.
REVERSI_COMMON std::unique_ptr<Task> make_task(Request request, const EngineOptions& options,
                                               Size size);

} // namespace reversi::inline v1::detail
