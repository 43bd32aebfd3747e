#pragma once

#include <atomic>
#include <cstddef>
#include <exception>
#include <vector>

#include "config.hpp"

#if (defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)) || defined(__wasi__) ||         \
    (defined(__GLIBCXX__) && !defined(_GLIBCXX_HAS_GTHREADS))
#ifndef REVERSI_NO_THREADS
#define REVERSI_NO_THREADS
#endif
#endif

#ifndef REVERSI_NO_THREADS
#include <thread>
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

/// Runs `work(0)` on the calling thread and `work(1)` to `work(count - 1)` on new ones, and waits
/// for all. A thread that the system refuses is left out, so no work may depend on a given one.
/// If any throws, `halt` is set for the others to see, and the exception goes on to the caller.
template <class Work>
void run_together([[maybe_unused]] std::size_t count, [[maybe_unused]] std::atomic<bool>& halt,
                  Work work) {
#ifndef REVERSI_NO_THREADS
    if (count > 1) {
        std::vector<std::thread> helpers;
        helpers.reserve(count - 1);
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
        std::vector<std::exception_ptr> failures(count);
        const auto guarded = [&](std::size_t index) {
            try {
                work(index);
            } catch (...) {
                failures[index] = std::current_exception();
                halt.store(true);
            }
        };
        try {
            for (std::size_t index = 1; index < count; ++index)
                helpers.emplace_back(guarded, index);
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): fewer threads will do.
        }
        guarded(0);
        for (std::thread& helper : helpers)
            helper.join();
        for (const std::exception_ptr& failure : failures) {
            if (failure)
                std::rethrow_exception(failure);
        }
#else
        for (std::size_t index = 1; index < count; ++index)
            helpers.emplace_back([&work, index] { work(index); });
        work(std::size_t{0});
        for (std::thread& helper : helpers)
            helper.join();
#endif
        return;
    }
#endif
    work(std::size_t{0});
}

} // namespace reversi::inline v1::detail
