// One thread of a search.
//
// Threads share a search in the manner of ABDADA. All start from the same position and use the same
// table. A thread puts off a move that another is already on, so they spread over the tree; and a
// thread that finishes a position calls the others out of it.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "../../../core/bits.hpp"
#include "../../../core/threads.hpp"
#include "../../budget.hpp"

namespace reversi::inline v1::detail {

using Line = std::vector<Move>;

/// Makes `line` a move and the play that follows it.
REVERSI_COLD inline void join_line(Line& line, Move move, const Line& rest) {
    line.clear();
    line.push_back(move);
    for (const Move next : rest)
        line.push_back(next);
}

class alignas(64) Worker {
public:
    /// Positions visited. Searches add to it themselves.
    std::uint64_t nodes = 0;

    /// Joins a search to `depth` as member `index` of `team`. Member 0 is the calling thread.
    void begin(Budget& budget, std::atomic<bool>& halt, std::span<Worker> team, std::size_t index,
               int depth) {
        // There may be a pass before each move.
        if (const auto plies = static_cast<std::size_t>(2 * depth) + 3; lines_.size() < plies)
            lines_ = std::vector<Line>(2 * plies);
        budget_ = &budget;
        halt_ = &halt;
        team_ = team;
        index_ = index;
        nodes = reported_ = next_poll_ = 0;
        is_unwinding_ = false;
        overtaken_at_.store(0);
        for (std::atomic<Word>& key : path_)
            key.store(0, std::memory_order_relaxed);
    }

    /// Hands the nodes counted so far to the budget.
    void report() noexcept {
        budget_->spend(nodes - reported_);
        reported_ = nodes;
    }

    /// Whether to abandon the position. Cheap enough to ask at every node.
    REVERSI_INLINE bool must_unwind() { return nodes >= next_poll_ && poll(); }

    /// If so, the value just returned by a search means nothing, and must not be stored.
    [[nodiscard]] bool is_unwinding() const noexcept { return is_unwinding_; }

    [[nodiscard]] bool has_company() const noexcept { return team_.size() > 1; }
    [[nodiscard]] std::size_t index() const noexcept { return index_; }

    /// The best line from the top of the search. Those of the further plies lie after it.
    [[nodiscard]] Line* line() noexcept { return lines_.data(); }

    /// Whether another thread is searching the position with this key.
    [[nodiscard]] REVERSI_NOINLINE bool is_taken(int empties, Word key) const noexcept {
        for (const Worker& other : team_) {
            if (&other != this && other.is_on(empties, key))
                return true;
        }
        return false;
    }

    /// Runs `search` in view of the other threads. If one of them finishes the same position first,
    /// `search` is abandoned and begun again, to find that thread's answer in the table.
    template <class Search>
    REVERSI_INLINE auto in_view(int empties, Word key, Search search) {
        std::atomic<Word>& mark = path_[static_cast<std::size_t>(empties) % path_.size()];
        const Word outer = mark.load(std::memory_order_relaxed);
        mark.store(key, std::memory_order_relaxed);
        decltype(search()) value{};
        do
            value = search();
        while (is_unwinding_ && resume_at(empties));
        mark.store(outer, std::memory_order_relaxed);
        if (!is_unwinding_)
            overtake(empties, key);
        return value;
    }

    /// Ends an unwinding that was only meant to reach a position with at most this many empties.
    REVERSI_NOINLINE bool resume_at(int empties) noexcept {
        if (halt_->load() || overtaken_at_.load() > empties)
            return false;
        overtaken_at_.store(0);
        is_unwinding_ = false;
        return true;
    }

private:
    [[nodiscard]] bool is_on(int empties, Word key) const noexcept {
        const std::size_t level = static_cast<std::size_t>(empties) % path_.size();
        return path_[level].load(std::memory_order_relaxed) == key;
    }

    REVERSI_NOINLINE void overtake(int empties, Word key) noexcept {
        for (Worker& other : team_) {
            if (&other != this && other.is_on(empties, key) && other.overtaken_at_.load() < empties)
                other.overtaken_at_.store(empties);
        }
    }

    REVERSI_NOINLINE bool poll() {
        report();
        if (index_ == 0 ? budget_->is_spent() : budget_->is_out_of_nodes_or_time())
            halt_->store(true);
        is_unwinding_ = is_unwinding_ || halt_->load() || overtaken_at_.load() != 0;
        if (is_unwinding_)
            return true;

        // Poll about every 50 microseconds, however slow the board and the evaluator are. The node
        // limit is met exactly either way, so timing cannot change a result.
        const auto now = std::chrono::steady_clock::now();
        const bool is_slow = now - last_poll_ > std::chrono::microseconds{50};
        interval_ =
            is_slow ? interval_ / 2 + 1 : (std::min)(interval_ + interval_ / 4 + 1, longest);
        last_poll_ = take_turns(team_.size()) ? std::chrono::steady_clock::now() : now;
        next_poll_ = nodes + (std::min)(interval_, budget_->nodes_left());
        return false;
    }

    static constexpr std::uint64_t longest = 2048;

    std::uint64_t next_poll_ = 0;
    std::uint64_t reported_ = 0;
    std::uint64_t interval_ = 1;
    bool is_unwinding_ = false;
    std::vector<Line> lines_;
    std::chrono::steady_clock::time_point last_poll_;

    // Other threads read from here on, so it keeps off the cache line of the counters.
    alignas(64) Budget* budget_ = nullptr;
    std::atomic<bool>* halt_ = nullptr;
    std::span<Worker> team_;
    std::size_t index_ = 0;
    /// The empties of the highest position on our path that another thread has finished, or 0.
    std::atomic<int> overtaken_at_{0};
    /// The keys of the positions that this thread is in, by their number of empties.
    std::array<std::atomic<Word>, 64> path_{};
};

} // namespace reversi::inline v1::detail
