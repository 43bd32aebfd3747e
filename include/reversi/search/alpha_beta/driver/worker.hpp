// One thread of a search.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "../../budget.hpp"
#include "split.hpp"

namespace reversi::inline v1::detail {

using Line = std::vector<Move>;

/// Makes `line` a move and the play that follows it.
REVERSI_COLD inline void join_line(Line& line, Move move, const Line& rest) {
    constexpr std::size_t usual_room = 32; // So that it seldom has to grow.
    line.reserve(usual_room);
    line.assign(1, move);
    line.insert(line.end(), rest.begin(), rest.end());
}

class alignas(64) Worker {
public:
    /// Positions visited. Searches add to it themselves.
    std::uint64_t nodes = 0;
    /// How often a search to the end has relied on ProbCut, here or on a thread that helped. A
    /// subtree in which this stood still is proven after all.
    std::uint64_t guesses = 0;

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

    /// Whether all of this side's moves are expected to fail low, in a null window. A split's moves
    /// are, so each reply should make a cutoff, and so on by turns.
    [[nodiscard]] bool expects_no_cutoff(Color turn) const noexcept {
        return within_->turn == turn;
    }

    /// Offers a split's moves to the others, and returns once all are searched or moot.
    REVERSI_NOINLINE void share(Split& split) {
        {
            const Offer offer{*this, split};
            for (lock_.lock(); split.is_open && !is_unwinding_; lock_.lock())
                work_on(split, lock_);
            split.is_open = false;
            lock_.unlock();
            // It helps only its own helpers, so that it is free as soon as they are done.
            while (split.busy.load() != 0)
                help(&split);
        }
        guesses += split.guesses.load();
        look_up();
    }

    /// Helps the others until the search is halted.
    REVERSI_COLD void serve() {
        while (!halt_->load())
            help(nullptr);
    }

private:
    /// Keeps a split in view of the others. Only an exception leaves it with helpers at work.
    class Offer {
    public:
        Offer(Worker& owner, Split& split) noexcept : owner_(owner), split_(split) {
            split.parent = owner.within_;
            split.older = owner.newest_.load();
            owner.set_newest(&split);
        }

        Offer(const Offer&) = delete;
        Offer& operator=(const Offer&) = delete;

        ~Offer() {
            owner_.set_newest(split_.older);
            for (; split_.busy.load() != 0; stand_by())
                owner_.halt_->store(true);
        }

    private:
        Worker& owner_;
        Split& split_;
    };

    /// One thread's time on one move of a split. If an exception ends it, the move has no value,
    /// and so the search is halted.
    class Stay {
    public:
        bool is_done = false;

        Stay(Worker& worker, Split& split) noexcept
            : worker_(worker), split_(split), before_(std::exchange(worker.within_, &split)),
              guesses_(worker.guesses) {
            ++split.busy;
        }

        Stay(const Stay&) = delete;
        Stay& operator=(const Stay&) = delete;

        ~Stay() {
            if (!is_done)
                worker_.halt_->store(true);
            worker_.within_ = before_;
            split_.guesses += std::exchange(worker_.guesses, guesses_) - guesses_;
            --split_.busy;
        }

    private:
        Worker& worker_;
        Split& split_;
        const Split* before_;
        std::uint64_t guesses_;
    };

    void set_newest(Split* split) noexcept {
        lock_.lock();
        newest_.store(split, std::memory_order_relaxed);
        lock_.unlock();
    }

    /// As `Split::search_next`.
    void work_on(Split& split, SpinLock& lock) {
        Stay stay{*this, split};
        split.search_next(*this, lock);
        stay.is_done = true;
    }

    /// Its deepest open split within `top`, if any. Precondition: its lock is held.
    [[nodiscard]] Split* best_offer(const Split* top) const noexcept {
        Split* best = nullptr;
        for (Split* split = newest_.load(); split != nullptr; split = split->older) {
            if (split->is_open && split->is_within(top) && !split->is_moot())
                best = split;
        }
        return best;
    }

    /// The worker with the deepest open split within `top`, if any.
    [[nodiscard]] Worker* most_in_need(const Split* top) const noexcept {
        Worker* chosen = nullptr;
        int deepest = 0;
        for (Worker& other : team_) {
            if (other.newest_.load(std::memory_order_relaxed) == nullptr)
                continue;
            other.lock_.lock();
            if (const Split* split = other.best_offer(top);
                split != nullptr && split->depth > deepest) {
                deepest = split->depth;
                chosen = &other;
            }
            other.lock_.unlock();
        }
        return chosen;
    }

    /// Searches one move of another's split within `top`, or else waits a moment.
    REVERSI_NOINLINE void help(const Split* top) {
        look_up();
        if (Worker* const owner = is_unwinding_ ? nullptr : most_in_need(top)) {
            owner->lock_.lock();
            if (Split* const split = owner->best_offer(top))
                return work_on(*split, owner->lock_);
            owner->lock_.unlock();
        }
        check_limits();
        stand_by();
    }

    /// Finds out whether what it is searching is still wanted.
    void look_up() noexcept {
        is_unwinding_ = halt_->load() || (within_ != nullptr && within_->is_moot());
        next_poll_ = is_unwinding_ ? 0 : next_poll_;
    }

    void check_limits() {
        if (nodes != reported_)
            report();
        if (index_ == 0 ? budget_->is_spent() : budget_->is_out_of_nodes_or_time())
            halt_->store(true);
    }

    REVERSI_NOINLINE bool poll() {
        check_limits();
        look_up();
        if (is_unwinding_)
            return true;

        // Poll about every 50 microseconds, however slow the board and the evaluator are. The node
        // limit is met exactly either way, so timing cannot change a result.
        const auto now = std::chrono::steady_clock::now();
        const bool is_slow = now - last_poll_ > std::chrono::microseconds{50};
        const std::uint64_t longest = has_company() ? longest_in_company : longest_alone;
        interval_ =
            is_slow ? interval_ / 2 + 1 : (std::min)(interval_ + interval_ / 4 + 1, longest);
        last_poll_ = take_turns(team_.size()) ? std::chrono::steady_clock::now() : now;
        next_poll_ = nodes + (std::min)(interval_, budget_->nodes_left());
        return false;
    }

    /// In nodes. In company, all that it does between a cutoff and its next poll is lost.
    static constexpr std::uint64_t longest_alone = 2048;
    static constexpr std::uint64_t longest_in_company = 512;

    std::uint64_t next_poll_ = 0;
    std::uint64_t reported_ = 0;
    std::uint64_t interval_ = 1;
    bool is_unwinding_ = false;
    /// The split whose move it is searching, if any.
    const Split* within_ = nullptr;
    std::vector<Line> lines_;
    std::chrono::steady_clock::time_point last_poll_;
    Budget* budget_ = nullptr;
    std::atomic<bool>* halt_ = nullptr;
    std::span<Worker> team_;
    std::size_t index_ = 0;

    // Other threads use these, so they keep off the cache line of the counters.
    alignas(64) SpinLock lock_;
    std::atomic<Split*> newest_{nullptr};
};

} // namespace reversi::inline v1::detail
