// What `ThreadPool` asks of the standard library's threads.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <exception>
#include <utility>

#include "config.hpp"

#ifndef REVERSI_NO_THREADS
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#endif

namespace reversi::inline v1::detail {

struct Job {
    void (*call)(void* context, std::size_t index) = nullptr;
    void* context = nullptr;
    std::atomic<bool>* halt = nullptr;
    /// Zero once it is too late to begin.
    std::size_t count = 0;
};

#ifdef REVERSI_NO_THREADS

class HelperThreads {
public:
    static bool yield_if_crowded(std::size_t /*threads*/) noexcept { return false; }
    void share(const Job& job) { job.call(job.context, 0); }
    void lock() noexcept {}
    void unlock() noexcept {}
    void wait_briefly() noexcept {}
    void notify() noexcept {}
};

#else

class HelperThreads {
public:
    REVERSI_COLD ~HelperThreads() {
        change([&] { is_closing_ = true; });
        for (std::size_t i = 0; i < started_; ++i)
            helpers_[i].join();
    }

    static bool yield_if_crowded(std::size_t threads) noexcept {
        static const std::size_t cores = std::thread::hardware_concurrency();
        if (threads > cores)
            std::this_thread::yield();
        return threads > cores;
    }

    REVERSI_COLD void share(const Job& job) {
        REVERSI_ASSERT(job.count <= helpers_.size() + 1);
        // If the system refuses a thread, fewer will do.
        const auto start = [&] { helpers_[started_] = std::thread{[this] { serve(); }}; };
        while (started_ + 1 < job.count && !attempt(start))
            ++started_;
        change([&] {
            job_ = job;
            next_index_ = 1;
        });
        perform(job, 0);
        std::unique_lock held{mutex_};
        job_.count = 0;
        is_idle_.wait(held, [&] { return busy_ == 0; });
        if (failure_)
            std::rethrow_exception(std::exchange(failure_, nullptr));
    }

    /// The lock is held for less time than it takes to sleep and wake, so a few tries come first.
    void lock() {
        for (int tries = 0; tries < 50; ++tries) {
            if (work_mutex_.try_lock())
                return;
            std::this_thread::yield();
        }
        work_mutex_.lock();
    }

    void unlock() noexcept { work_mutex_.unlock(); }

    void wait_briefly() {
        std::unique_lock held{work_mutex_, std::adopt_lock};
        news_.wait_for(held, std::chrono::microseconds{200});
        held.release();
    }

    void notify() noexcept { news_.notify_all(); }

private:
    template <class Change>
    void change(Change make) {
        const std::lock_guard held{mutex_};
        make();
        has_work_.notify_all();
    }

    REVERSI_COLD void serve() {
        for (std::unique_lock held{mutex_};;) {
            has_work_.wait(held, [&] { return is_closing_ || next_index_ < job_.count; });
            if (is_closing_)
                return;
            const Job job = job_;
            const std::size_t index = next_index_++;
            ++busy_;
            held.unlock();
            perform(job, index);
            held.lock();
            if (--busy_ == 0)
                is_idle_.notify_one();
        }
    }

    REVERSI_COLD void perform(const Job& job, std::size_t index) {
        if (const std::exception_ptr failure = attempt([&] { job.call(job.context, index); })) {
            job.halt->store(true);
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

    std::array<std::thread, 63> helpers_;
    std::size_t started_ = 0;
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable is_idle_;
    Job job_;
    std::size_t next_index_ = 0;
    std::size_t busy_ = 0;
    std::exception_ptr failure_;
    bool is_closing_ = false;
    std::mutex work_mutex_;
    std::condition_variable news_;
};

#endif

} // namespace reversi::inline v1::detail
