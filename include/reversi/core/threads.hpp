#pragma once

#include <atomic>
#include <cstddef>

#include "config.hpp"

#ifdef REVERSI_DEFINES_COMMON
#include "helper_threads.hpp"
#endif

namespace reversi::inline v1::detail {

/// A `threads` option made usable: from 1 to 64, and 1 where there are no threads.
constexpr std::size_t thread_count([[maybe_unused]] int wanted) noexcept {
#ifdef REVERSI_NO_THREADS
    return 1;
#else
    return static_cast<std::size_t>(wanted < 1 ? 1 : wanted > 64 ? 64 : wanted);
#endif
}

/// For each of several busy threads to call thousands of times a second. If there are more of them
/// than cores, it lets the next one run, so that none waits long to learn that it must stop.
/// Says whether it did.
REVERSI_COMMON bool take_turns(std::size_t threads) noexcept;

class HelperThreads;

/// Threads that start when they are first needed, and sleep between pieces of work.
class ThreadPool {
public:
    /// The pool's one lock, for its work to share. It costs nothing on one thread.
    class Lock {
    public:
        REVERSI_COMMON explicit Lock(ThreadPool& pool);
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        REVERSI_COMMON ~Lock();

        /// Sleeps until `notify`, but not for so long that a search's limits go unwatched.
        REVERSI_COMMON void wait_briefly() const;
        REVERSI_COMMON void notify() const noexcept;

    private:
        HelperThreads* helpers_;
    };

    ThreadPool() = default;
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    REVERSI_COMMON ~ThreadPool();

    /// Runs `work(0)` on the calling thread, and `work(1)` to `work(count - 1)` on helpers. Those
    /// that have not begun when the first returns are left out, so no work may depend on a given
    /// one. If any throws, `halt` is set for the others to see, and the exception goes on to the
    /// caller.
    template <class Work>
    void run(std::size_t count, std::atomic<bool>& halt, Work work) {
        if (count <= 1)
            return work(std::size_t{0});
        share(count, halt, &work,
              [](void* context, std::size_t index) { (*static_cast<Work*>(context))(index); });
    }

private:
    REVERSI_COMMON void share(std::size_t count, std::atomic<bool>& halt, void* context,
                              void (*call)(void*, std::size_t));

    HelperThreads* helpers_ = nullptr;
};

#ifdef REVERSI_DEFINES_COMMON
// NOLINTBEGIN(misc-definitions-in-headers): they are inline, except in one file of reversi::engine.

bool take_turns(std::size_t threads) noexcept {
    return threads > 1 && HelperThreads::yield_if_crowded(threads);
}

ThreadPool::Lock::Lock(ThreadPool& pool) : helpers_(pool.helpers_) {
    if (helpers_ != nullptr)
        helpers_->lock();
}

ThreadPool::Lock::~Lock() {
    if (helpers_ != nullptr)
        helpers_->unlock();
}

void ThreadPool::Lock::wait_briefly() const {
    if (helpers_ != nullptr)
        helpers_->wait_briefly();
}

void ThreadPool::Lock::notify() const noexcept {
    if (helpers_ != nullptr)
        helpers_->notify();
}

ThreadPool::~ThreadPool() {
    delete helpers_;
}

void ThreadPool::share(std::size_t count, std::atomic<bool>& halt, void* context,
                       void (*call)(void*, std::size_t)) {
    if (helpers_ == nullptr)
        helpers_ = new HelperThreads;
    helpers_->share({call, context, &halt, count});
}

// NOLINTEND(misc-definitions-in-headers)
#endif

} // namespace reversi::inline v1::detail
