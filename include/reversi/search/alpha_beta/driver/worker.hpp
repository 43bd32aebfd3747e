// One thread of a search.
//
// Threads share a search in the manner of ABDADA. All start from the same position and use the same
// table. A thread puts off a move that another is already on, so they spread over the tree; and a
// thread that answers a question hands the answer to the others that are asking it.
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
#include "../../value.hpp"

namespace reversi::inline v1::detail {

using Line = std::vector<Move>;

/// Makes `line` a move and the play that follows it.
REVERSI_COLD inline void join_line(Line& line, Move move, const Line& rest) {
    line.assign(1, move);
    line.insert(line.end(), rest.begin(), rest.end());
}

/// "Is this position, searched so deep, worth more than `alpha`?" One thread's answer to that will
/// do for any other.
struct Question {
    int empties = 0;
    /// A hash of the position, the depth and `alpha`. It is even, and not zero.
    Word key = 0;

    Question(int empties_left, Word hash, int depth, int alpha) noexcept
        : empties(empties_left),
          key((hash + mix(static_cast<Word>(depth) << 32 | static_cast<std::uint32_t>(alpha)))
                  << 2 |
              2) {}
};

class alignas(64) Worker {
public:
    /// Positions visited. Searches add to it themselves.
    std::uint64_t nodes = 0;

    /// Joins a search to `depth` as member `index` of `team`. Member 0 is the calling thread.
    void begin(Budget& budget, std::atomic<bool>& halt, std::span<Worker> team, std::size_t index,
               int depth) {
        // There may be a pass before each move.
        if (const auto plies = static_cast<std::size_t>(2 * depth) + 3; lines_.size() < plies)
            lines_.resize(2 * plies);
        budget_ = &budget;
        halt_ = &halt;
        team_ = team;
        index_ = index;
        nodes = reported_ = next_poll_ = 0;
        is_unwinding_ = false;
        has_news_.store(false);
        for (std::atomic<Word>& mark : path_)
            mark.store(0, std::memory_order_relaxed);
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

    /// Whether another thread is asking this.
    [[nodiscard]] REVERSI_NOINLINE bool is_taken(Question question) const noexcept {
        for (Worker& other : team_) {
            if (&other != this && other.mark_of(question).load() == question.key)
                return true;
        }
        return false;
    }

    /// How many answers it has had from other threads.
    [[nodiscard]] std::uint64_t answers_taken() const noexcept { return answers_taken_; }

    /// Runs `search` in view of the other threads, and shares its value with those that ask the
    /// same. If one of them is first, `search` is abandoned and that thread's value stands.
    template <class Search>
    REVERSI_INLINE auto in_view(Question question, Search search) {
        using Value = decltype(search());
        // A ProbCut probe is of the same position as its caller, which is the one to keep in view.
        const bool is_outermost = mark_of(question).load(std::memory_order_relaxed) == 0;
        if (is_outermost)
            mark_of(question).store(question.key, std::memory_order_relaxed);
        const Value value = search();
        return is_outermost ? Value{conclude(question, as_int(value))} : value;
    }

private:
    /// A mark that holds an answer is odd.
    static Word answer_mark(int value) noexcept {
        return static_cast<Word>(value + infinite<int>) << 1 | 1;
    }

    std::atomic<Word>& mark_of(Question question) noexcept {
        return path_[static_cast<std::size_t>(question.empties) % path_.size()];
    }

    [[nodiscard]] bool has_any_answer() const noexcept {
        return std::any_of(path_.begin(), path_.end(),
                           [](const std::atomic<Word>& mark) { return (mark.load() & 1) != 0; });
    }

    /// Takes a question out of view, and gives the value that stands.
    REVERSI_NOINLINE int conclude(Question question, int value) noexcept {
        const Word mark = mark_of(question).exchange(0);
        if (!is_unwinding_) {
            hand_over(question, value);
        } else if (mark != question.key && !halt_->load() && !has_any_answer()) {
            is_unwinding_ = false;
            ++answers_taken_;
            return static_cast<int>(mark >> 1) - infinite<int>;
        }
        return value;
    }

    void hand_over(Question question, int value) noexcept {
        for (Worker& other : team_) {
            std::atomic<Word>& mark = other.mark_of(question);
            if (Word asked = question.key;
                mark.load() == asked && mark.compare_exchange_strong(asked, answer_mark(value)))
                other.has_news_.store(true);
        }
    }

    REVERSI_NOINLINE bool poll() {
        report();
        if (index_ == 0 ? budget_->is_spent() : budget_->is_out_of_nodes_or_time())
            halt_->store(true);
        is_unwinding_ = is_unwinding_ || halt_->load() ||
                        (has_news_.load() && has_news_.exchange(false) && has_any_answer());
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
    std::uint64_t answers_taken_ = 0;
    bool is_unwinding_ = false;
    std::vector<Line> lines_;
    std::chrono::steady_clock::time_point last_poll_;

    // Other threads read from here on, so it keeps off the cache line of the counters.
    alignas(64) Budget* budget_ = nullptr;
    std::atomic<bool>* halt_ = nullptr;
    std::span<Worker> team_;
    std::size_t index_ = 0;
    /// Whether another thread has put an answer in `path_` since the last look.
    std::atomic<bool> has_news_{false};
    /// The questions that this thread is asking, by their number of empties, or their answers.
    std::array<std::atomic<Word>, 64> path_{};
};

} // namespace reversi::inline v1::detail
