// Holding a search to its limits.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <optional>

#include "limits.hpp"

namespace reversi::inline v1::detail {

inline constexpr std::uint64_t no_node_limit = (std::numeric_limits<std::uint64_t>::max)();

/// What one call may spend, and has spent, on all of its threads.
class Budget {
public:
    /// `default_nodes` applies if `limits` sets no depth, nodes or time.
    Budget(const Limits& limits, std::uint64_t default_nodes) : limits_(limits) {
        if (limits.nodes)
            node_limit_ = static_cast<std::uint64_t>((std::max)(*limits.nodes, std::int64_t{0}));
        else if (!limits.depth && !limits.time)
            node_limit_ = default_nodes;
    }

    void limit_nodes(std::uint64_t most) noexcept { node_limit_ = (std::min)(node_limit_, most); }

    /// At least 1.
    [[nodiscard]] int depth_limit() const noexcept {
        return (std::max)(limits_.depth.value_or((std::numeric_limits<int>::max)()), 1);
    }

    [[nodiscard]] std::chrono::nanoseconds elapsed() const noexcept {
        return earlier_slices_ + (std::chrono::steady_clock::now() - start_);
    }

    /// Begins a slice of work: `is_spent` also holds once it has lasted for `length` and done
    /// `least_nodes`. The time since `end_slice` does not count.
    void begin_slice(std::optional<std::chrono::nanoseconds> length,
                     std::uint64_t least_nodes) noexcept {
        start_ = std::chrono::steady_clock::now();
        slice_ = length;
        slice_nodes_ = nodes() + least_nodes;
    }

    void end_slice() noexcept {
        earlier_slices_ = elapsed();
        start_ = std::chrono::steady_clock::now();
    }

    [[nodiscard]] std::uint64_t nodes() const noexcept { return nodes_.load(); }

    [[nodiscard]] std::uint64_t nodes_left() const noexcept {
        return node_limit_ - (std::min)(nodes(), node_limit_);
    }

    /// Any thread may call this.
    void spend(std::uint64_t count) noexcept { nodes_ += count; }

    /// Any thread may ask this. With more threads than cores, the calling one may not be running.
    [[nodiscard]] bool is_out_of_nodes_or_time() const noexcept {
        return nodes_left() == 0 || (limits_.time && elapsed() >= *limits_.time);
    }

    /// From now on, `is_spent` holds for this reason.
    void end(StopReason why) noexcept { reason_ = why; }

    /// Whether a limit is reached, or the slice is over. For the calling thread only.
    bool is_spent() {
        if (reason_ != StopReason::running)
            return true;
        if (is_out_of_nodes_or_time())
            reason_ = nodes_left() == 0 ? StopReason::nodes : StopReason::time;
        else if (limits_.stop && limits_.stop())
            reason_ = StopReason::stopped;
        else if (slice_ && nodes() >= slice_nodes_)
            return std::chrono::steady_clock::now() - start_ >= *slice_;
        return reason_ != StopReason::running;
    }

    /// The limit that `is_spent` found, or `running`.
    [[nodiscard]] StopReason reason() const noexcept { return reason_; }

    /// `result` with the nodes, the time and the reason filled in.
    [[nodiscard]] REVERSI_COLD SearchResult stamped(SearchResult result, StopReason why) const {
        result.nodes = nodes();
        result.time = elapsed();
        result.reason = why;
        return result;
    }

    /// Reports progress. `make_result` is called only if somebody listens.
    template <class MakeResult>
    void report(MakeResult make_result) const {
        if (limits_.progress)
            limits_.progress(stamped(make_result(), StopReason::running));
    }

private:
    const Limits& limits_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::nanoseconds earlier_slices_{};
    std::optional<std::chrono::nanoseconds> slice_;
    std::uint64_t slice_nodes_ = 0;
    std::uint64_t node_limit_ = no_node_limit;
    std::atomic<std::uint64_t> nodes_{0};
    StopReason reason_ = StopReason::running;
};

} // namespace reversi::inline v1::detail
