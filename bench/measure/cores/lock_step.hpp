// Stands in for core/threads.hpp, so that one core can show how a search would do on many.
//
// Each worker is a fiber. In a round it does `round_nodes` nodes, or waits, and the rounds are the
// time. So waiting counts, and memory traffic does not. Include this before the library.
#pragma once

#define REVERSI_SIMULATED_THREADS

#include <ucontext.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace lock_step {

/// A few microseconds.
inline constexpr std::uint64_t round_nodes = 128;
/// A sleeping thread takes some 50 microseconds to wake.
inline constexpr std::uint64_t nodes_to_wake = 2048;

class Machine;
inline Machine& machine();

class Machine {
public:
    /// For a new search. `nodes` says how many all of its workers have reported.
    void start_clock(std::function<std::uint64_t()> nodes) {
        nodes_ = std::move(nodes);
        time_ = charged_ = 0;
    }

    /// In nodes of one core.
    [[nodiscard]] std::uint64_t time() const { return time_ + (nodes_() - charged_); }

    /// Runs `work(i)` on each of `count` cores, until all have returned.
    void run(std::size_t count, const std::function<void(std::size_t)>& work) {
        time_ += take_nodes();
        work_ = &work;
        fibers_.resize(count);
        for (Fiber& fiber : fibers_) {
            getcontext(&fiber.context);
            fiber.context.uc_stack = {
                .ss_sp = fiber.stack.data(), .ss_flags = 0, .ss_size = fiber.stack.size()};
            fiber.context.uc_link = &scheduler_;
            makecontext(
                &fiber.context, [] { machine().start(); }, 0);
            fiber.time = time_ + (&fiber == fibers_.data() ? 0 : nodes_to_wake);
            fiber.is_done = false;
        }
        for (std::size_t left = count; left > 0; time_ += round_nodes) {
            for (running_ = 0; running_ < count; ++running_) {
                if (Fiber& fiber = fibers_[running_]; !fiber.is_done && fiber.time <= time_) {
                    swapcontext(&scheduler_, &fiber.context);
                    fiber.time = std::max(fiber.time + take_nodes(), time_ + 1);
                    left -= fiber.is_done ? 1 : 0;
                }
            }
        }
    }

    /// The running worker sits out the rounds that its nodes have taken, and at least this one.
    void yield() { swapcontext(&fibers_[running_].context, &scheduler_); }

private:
    struct Fiber {
        ucontext_t context{};
        std::vector<char> stack = std::vector<char>(std::size_t{1} << 20);
        /// When it is next to run.
        std::uint64_t time = 0;
        bool is_done = false;
    };

    void start() {
        (*work_)(running_);
        fibers_[running_].is_done = true;
    }

    std::uint64_t take_nodes() {
        const std::uint64_t fresh = nodes_() - charged_;
        charged_ += fresh;
        return fresh;
    }

    std::function<std::uint64_t()> nodes_;
    std::vector<Fiber> fibers_;
    ucontext_t scheduler_{};
    const std::function<void(std::size_t)>* work_ = nullptr;
    std::size_t running_ = 0;
    std::uint64_t time_ = 0;
    std::uint64_t charged_ = 0;
};

inline Machine& machine() {
    static Machine only;
    return only;
}

} // namespace lock_step

namespace reversi::inline v1::detail {

constexpr std::size_t thread_count(int wanted) noexcept {
    return static_cast<std::size_t>(wanted);
}

inline void stand_by() {
    lock_step::machine().yield();
}

inline bool take_turns(std::size_t threads) {
    if (threads > 1)
        stand_by();
    return threads > 1;
}

struct ThreadPool {
    template <class Work>
    void run(std::size_t count, std::atomic<bool>& /*halt*/, Work work) {
        if (count <= 1)
            work(std::size_t{0});
        else
            lock_step::machine().run(count, work);
    }
};

/// Fibers are never interrupted, so there is nothing to lock.
struct Monitor {
    void lock() noexcept {}
    void unlock() noexcept {}
    void wait_briefly() { stand_by(); }
    void notify() noexcept {}
};

} // namespace reversi::inline v1::detail
