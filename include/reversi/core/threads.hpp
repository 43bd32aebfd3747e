#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <exception>
#include <utility>

#include "config.hpp"

#if (defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)) || defined(__wasi__) ||         \
    (defined(__GLIBCXX__) && !defined(_GLIBCXX_HAS_GTHREADS))
#ifndef REVERSI_NO_THREADS
#define REVERSI_NO_THREADS
#endif
#endif

#ifndef REVERSI_NO_THREADS
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#endif

namespace reversi::inline v1::detail {

inline constexpr int most_threads = 64;

/// A `threads` option made usable: from 1 to 64, and 1 where there are no threads.
constexpr std::size_t thread_count([[maybe_unused]] int wanted) noexcept {
#ifdef REVERSI_NO_THREADS
    return 1;
#else
    return static_cast<std::size_t>(wanted < 1 ? 1 : wanted > most_threads ? most_threads : wanted);
#endif
}

#ifdef REVERSI_NO_THREADS

inline bool take_turns(std::size_t /*threads*/) noexcept {
    return false;
}

struct Monitor {
    struct Lock {
        explicit Lock(Monitor& /*monitor*/) noexcept {}
    };

    void wait_briefly() noexcept {}
    void notify() noexcept {}
};

struct ThreadPool {
    template <class Work>
    void run(std::size_t /*count*/, std::atomic<bool>& /*halt*/, Work work) {
        work(std::size_t{0});
    }
};

#else

/// For each of several busy threads to call thousands of times a second. If there are more of them
/// than cores, it lets the next one run, so that none waits long to learn that it must stop.
/// Says whether it did.
inline bool take_turns(std::size_t threads) noexcept {
    if (threads == 1)
        return false;
    static const std::size_t cores = std::thread::hardware_concurrency();
    if (threads > cores)
        std::this_thread::yield();
    return threads > cores;
}

/// A lock, and a way for its holder to sleep until there is news.
class Monitor {
public:
    struct Lock : std::lock_guard<std::mutex> {
        explicit Lock(Monitor& monitor) : lock_guard(monitor.locked(), std::adopt_lock) {}
    };

    /// It gives up soon enough to go on watching a search's limits. Precondition: it is locked.
    void wait_briefly() {
        std::unique_lock lock{mutex_, std::adopt_lock};
        news_.wait_for(lock, std::chrono::microseconds{200});
        lock.release();
    }

    void notify() noexcept { news_.notify_all(); }

private:
    /// The lock is held for less time than it takes to sleep and wake, so a few tries come first.
    std::mutex& locked() {
        for (int tries = 0; tries < 50; ++tries) {
            if (mutex_.try_lock())
                return mutex_;
            std::this_thread::yield();
        }
        mutex_.lock();
        return mutex_;
    }

    std::mutex mutex_;
    std::condition_variable news_;
};

/// Helper threads that start when they are first needed, and sleep between pieces of work.
class ThreadPool {
public:
    ThreadPool() = default;
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    REVERSI_COLD ~ThreadPool() {
        if (started_ == 0)
            return;
        change([&] { is_closing_ = true; });
        for (std::size_t i = 0; i < started_; ++i)
            helpers_[i].join();
    }

    /// Runs `work(0)` on the calling thread, and `work(1)` to `work(count - 1)` on helpers. Those
    /// that have not begun when the first returns are left out, so no work may depend on a given
    /// one. If any throws, `halt` is set for the others to see, and the exception goes on to the
    /// caller.
    template <class Work>
    void run(std::size_t count, std::atomic<bool>& halt, Work work) {
        REVERSI_ASSERT(count >= 1 && count <= most_threads);
        if (count == 1)
            return work(std::size_t{0});
        const auto call = [](void* context, std::size_t index) {
            (*static_cast<Work*>(context))(index);
        };
        share({call, &work, &halt, count});
    }

private:
    struct Job {
        void (*call)(void* context, std::size_t index) = nullptr;
        void* context = nullptr;
        std::atomic<bool>* halt = nullptr;
        /// Zero once it is too late to begin.
        std::size_t count = 0;
    };

    template <class Change>
    void change(Change make) {
        const std::lock_guard lock{mutex_};
        make();
        has_work_.notify_all();
    }

    REVERSI_COLD void share(const Job& job) {
        // If the system refuses a thread, fewer will do.
        while (started_ + 1 < job.count && !attempt([&] {
                   helpers_[started_] = std::thread{[this] { serve(); }};
                   ++started_;
               })) {
        }
        change([&] {
            job_ = job;
            next_index_ = 1;
        });
        perform(job, 0);
        std::unique_lock lock{mutex_};
        job_.count = 0;
        is_idle_.wait(lock, [&] { return busy_ == 0; });
        if (failure_)
            std::rethrow_exception(std::exchange(failure_, nullptr));
    }

    REVERSI_COLD void serve() {
        for (std::unique_lock lock{mutex_};;) {
            has_work_.wait(lock, [&] { return is_closing_ || next_index_ < job_.count; });
            if (is_closing_)
                return;
            const Job job = job_;
            const std::size_t index = next_index_++;
            ++busy_;
            lock.unlock();
            perform(job, index);
            lock.lock();
            if (--busy_ == 0)
                is_idle_.notify_one();
        }
    }

    REVERSI_COLD void perform(const Job& job, std::size_t index) {
        if (const std::exception_ptr failure = attempt([&] { job.call(job.context, index); })) {
            job.halt->store(true);
            const std::lock_guard lock{mutex_};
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

    std::array<std::thread, most_threads - 1> helpers_;
    std::size_t started_ = 0;
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable is_idle_;
    Job job_;
    std::size_t next_index_ = 0;
    std::size_t busy_ = 0;
    std::exception_ptr failure_;
    bool is_closing_ = false;
};

#endif

} // namespace reversi::inline v1::detail
