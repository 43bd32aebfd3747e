#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <mutex>

#include "threads.hpp"

namespace reversi::inline v1::detail {

/// Does the jobs numbered from 0 to `count` - 1 on some threads, and says how many of the first
/// ones are done: all, unless `stop` said so. That is asked on the calling thread only.
///
/// Each thread calls `make_worker(must_stop)` once, and then the worker with each job that it
/// takes. A long job should ask `must_stop`, and give up if it says so.
template <class MakeWorker>
std::size_t share_out(std::size_t count, int threads, const std::function<bool()>& stop,
                      MakeWorker make_worker) {
    const std::size_t wanted = (std::min)(thread_count(threads), count);
    std::atomic<std::size_t> next{0};
    std::atomic<bool> halt{false};
    Monitor monitor;
    std::size_t done = count;
    std::size_t finished = 0;
    ThreadPool{}.run(wanted, halt, [&](std::size_t thread) {
        const std::function<bool()> must_stop = [&] {
            if (thread == 0 && stop && stop())
                halt.store(true);
            return halt.load();
        };
        auto worker = make_worker(must_stop);
        std::size_t own = 0;
        std::size_t job = next++;
        for (; job < count && !must_stop(); job = next++, ++own) {
            worker(job);
            if (halt.load())
                break;
        }
        const std::lock_guard held{monitor};
        done = (std::min)(done, job);
        finished += own;
        monitor.notify();
        // The calling thread goes on asking `stop` for as long as another is at work.
        while (thread == 0 && finished < count && !must_stop())
            monitor.wait_briefly();
    });
    return (std::min)(done, next.load());
}

} // namespace reversi::inline v1::detail
