#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>
#include <utility>
#include <vector>

#include "config.hpp"

#ifndef REVERSI_NO_THREADS
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#endif

namespace reversi::inline v1::detail {

#if defined(REVERSI_SIMULATED_THREADS) // The simulation in bench/ has defined all of this.
#elif !defined(REVERSI_NO_THREADS)

/// A `threads` option made usable: from 1 to 64.
constexpr std::size_t thread_count(int wanted) noexcept {
    return static_cast<std::size_t>(wanted < 1 ? 1 : wanted > 64 ? 64 : wanted);
}

/// For each of several busy threads to call thousands of times a second. If there are more of them
/// than cores, it lets the next one run, so that none waits long to learn that it must stop.
/// Says whether it did.
inline bool take_turns(std::size_t threads) noexcept {
    if (threads <= 1)
        return false;
    static const std::size_t cores = std::thread::hardware_concurrency();
    if (threads > cores)
        std::this_thread::yield();
    return threads > cores;
}

/// For a thread that waits for another, and is too soon needed again to sleep.
inline void stand_by() noexcept {
    std::this_thread::yield();
}

/// Threads that start when they are first needed, and sleep between pieces of work.
class ThreadPool {
public:
    ThreadPool() = default;
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    ~ThreadPool() {
        announce([&] { is_closing_ = true; });
        for (std::thread& helper : helpers_)
            helper.join();
    }

    /// Runs `work(0)` on the calling thread, and `work(1)` to `work(count - 1)` on helpers. Those
    /// that have not begun when the first returns are left out, so no work may depend on a given
    /// one. If any throws, `halt` is set for the others to see, and the exception goes on to the
    /// caller.
    template <class Work>
    void run(std::size_t count, std::atomic<bool>& halt, Work work) {
        if (count <= 1)
            work(std::size_t{0});
        else
            share({std::ref(work), &halt, count});
    }

private:
    struct Job {
        std::function<void(std::size_t)> work;
        std::atomic<bool>* halt = nullptr;
        /// Zero once it is too late to begin.
        std::size_t count = 0;
    };

    REVERSI_COLD void share(Job job) {
        // If the system refuses a thread, fewer will do.
        const auto start = [&] { helpers_.emplace_back([this] { serve(); }); };
        while (helpers_.size() + 1 < job.count && !attempt(start)) {
        }
        announce([&] {
            job_ = std::move(job);
            next_index_ = 1;
        });
        perform(0);
        std::unique_lock held{mutex_};
        job_.count = 0;
        is_idle_.wait(held, [&] { return busy_ == 0; });
        if (failure_)
            std::rethrow_exception(std::exchange(failure_, nullptr));
    }

    template <class Change>
    void announce(Change change) {
        const std::lock_guard held{mutex_};
        change();
        has_work_.notify_all();
    }

    REVERSI_COLD void serve() {
        for (std::unique_lock held{mutex_};;) {
            has_work_.wait(held, [&] { return is_closing_ || next_index_ < job_.count; });
            if (is_closing_)
                return;
            const std::size_t index = next_index_++;
            ++busy_;
            held.unlock();
            perform(index);
            held.lock();
            if (--busy_ == 0)
                is_idle_.notify_one();
        }
    }

    void perform(std::size_t index) {
        if (const std::exception_ptr failure = attempt([&] { job_.work(index); })) {
            job_.halt->store(true);
            const std::lock_guard held{mutex_};
            failure_ = failure;
        }
    }

    /// What `action` threw, if anything.
    template <class Action>
    static std::exception_ptr attempt(Action action) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        try {
            action();
        } catch (...) {
            return std::current_exception();
        }
#else
        action();
#endif
        return nullptr;
    }

    std::vector<std::thread> helpers_;
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable is_idle_;
    Job job_;
    std::size_t next_index_ = 0;
    std::size_t busy_ = 0;
    std::exception_ptr failure_;
    bool is_closing_ = false;
};

/// A lock that is held only for moments, and news for those who wait on it.
class Monitor {
public:
    /// It is held for less time than it takes to sleep and wake, so a few tries come first.
    void lock() {
        for (int tries = 0; tries < 50; ++tries) {
            if (mutex_.try_lock())
                return;
            std::this_thread::yield();
        }
        mutex_.lock();
    }

    void unlock() noexcept { mutex_.unlock(); }

    /// Sleeps until `notify`, but not for so long that a search's limits go unwatched.
    /// Precondition: the lock is held.
    void wait_briefly() {
        std::unique_lock held{mutex_, std::adopt_lock};
        news_.wait_for(held, std::chrono::microseconds{200});
        held.release();
    }

    void notify() noexcept { news_.notify_all(); }

private:
    std::mutex mutex_;
    std::condition_variable news_;
};

#else // The same, where the calling thread is the only one.

constexpr std::size_t thread_count(int /*wanted*/) noexcept {
    return 1;
}

constexpr bool take_turns(std::size_t /*threads*/) noexcept {
    return false;
}

constexpr void stand_by() noexcept {}

struct ThreadPool {
    template <class Work>
    void run(std::size_t /*count*/, std::atomic<bool>& /*halt*/, Work work) {
        work(std::size_t{0});
    }
};

struct Monitor {
    void lock() noexcept {}
    void unlock() noexcept {}
    void wait_briefly() noexcept {}
    void notify() noexcept {}
};

#endif

/// A lock that is held for a few instructions at a time.
class SpinLock {
public:
    void lock() noexcept {
        constexpr int tries_before_yielding = 1000;
        while (is_held_.exchange(true, std::memory_order_acquire)) {
            for (int tries = 0; is_held_.load(std::memory_order_relaxed); ++tries) {
                if (tries >= tries_before_yielding)
                    stand_by();
            }
        }
    }

    void unlock() noexcept { is_held_.store(false, std::memory_order_release); }

private:
    std::atomic<bool> is_held_{false};
};

} // namespace reversi::inline v1::detail
