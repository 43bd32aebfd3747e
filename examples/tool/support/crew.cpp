#include "tool/support/crew.hpp"

#include <chrono>
#include <system_error>
#include <utility>

namespace reversi::tool {

Crew::Crew(int threads) {
    try {
        while (size() < static_cast<std::size_t>(threads))
            helpers_.emplace_back([this, hand = size()] {
                while (work(hand)) {
                }
            });
    } catch (const std::system_error&) { // NOLINT(bugprone-empty-catch): fewer threads will do.
    }
}

Crew::~Crew() {
    {
        const std::lock_guard held{mutex_};
        is_closing_ = true;
    }
    has_news_.notify_all();
    for (std::thread& helper : helpers_)
        helper.join();
}

void Crew::add(Job job) {
    if (helpers_.empty())
        return job(0)();
    Task task{std::move(job)};
    due_.push_back(task.get_future());
    {
        const std::lock_guard held{mutex_};
        waiting_.push_back(std::move(task));
    }
    has_news_.notify_one();
    // Enough that the helpers stay busy while this thread has a long job.
    catch_up(64 * size());
}

void Crew::then(Report report) {
    add([report = std::move(report)](std::size_t /*hand*/) { return report; });
}

void Crew::catch_up(std::size_t most) {
    while (!due_.empty()) {
        if (due_.front().wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
            if (due_.size() <= most)
                return;
            if (work(0))
                continue;
        }
        std::future<Report> first = std::move(due_.front());
        due_.pop_front();
        first.get()();
    }
}

bool Crew::work(std::size_t hand) {
    std::unique_lock held{mutex_};
    has_news_.wait(held, [&] { return hand == 0 || is_closing_ || !waiting_.empty(); });
    if (is_closing_ || waiting_.empty())
        return false;
    Task task = std::move(waiting_.front());
    waiting_.pop_front();
    held.unlock();
    task(hand);
    return true;
}

} // namespace reversi::tool
