#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace reversi::tool {

/// Does jobs on several threads, and reports on them in the order in which they came. Only a few
/// hundred wait at a time, so a file of any length takes bounded memory.
class Crew {
public:
    /// It runs on the calling thread, in `add` or `finish`. So does what a job throws.
    using Report = std::function<void()>;
    /// `hand` is the number of its thread, from 0 for the calling one.
    using Job = std::function<Report(std::size_t hand)>;

    explicit Crew(int threads);
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    /// Waits for the jobs that have begun, and drops the others.
    ~Crew();

    [[nodiscard]] std::size_t size() const { return helpers_.size() + 1; }

    void add(Job job);

    /// Adds a report that needs no work.
    void then(Report report);

    /// Does all the jobs, and makes their reports.
    void finish() { catch_up(0); }

private:
    using Task = std::packaged_task<Report(std::size_t)>;

    /// Makes the reports that are ready, and works or waits until no more than `most` are due.
    void catch_up(std::size_t most);

    /// Does the next job. False if there is none: for the calling thread now, and for a helper
    /// ever.
    bool work(std::size_t hand);

    std::deque<std::future<Report>> due_;
    std::mutex mutex_;
    std::condition_variable has_news_;
    std::deque<Task> waiting_;
    bool is_closing_ = false;
    std::vector<std::thread> helpers_;
};

} // namespace reversi::tool
