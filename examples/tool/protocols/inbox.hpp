#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <istream>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "tool/support/text.hpp"

namespace reversi::tool {

/// NBoard's commands, read on a thread of their own so that they can end a search. The thread runs
/// until `quit` or the end of the input, and the destructor waits for it.
class Inbox {
public:
    explicit Inbox(std::istream& in) : reader_([this, &in] { read_all(in); }) {}
    Inbox(const Inbox&) = delete;
    Inbox& operator=(const Inbox&) = delete;
    ~Inbox() { reader_.join(); }

    /// Waits for the next line; none after the last.
    std::optional<std::string> take() {
        std::unique_lock lock{mutex_};
        changed_.wait(lock, [this] { return is_closed_ || !lines_.empty(); });
        if (lines_.empty())
            return std::nullopt;
        std::string line = std::move(lines_.front());
        lines_.pop_front();
        if (is_urgent(line))
            --urgent_lines_;
        return line;
    }

    /// Whether a waiting command asks for the thinking to stop.
    [[nodiscard]] bool should_stop() const { return urgent_lines_ > 0; }

private:
    static bool is_urgent(std::string_view line) {
        const std::string_view command = take_word(line);
        return command == "ping" || command == "stop" || command == "quit";
    }

    void read_all(std::istream& in) {
        LineReader reader{in};
        for (bool is_last = false; !is_last;) {
            const std::optional<std::string> line = reader.next();
            std::string_view words = line ? std::string_view{*line} : "quit";
            is_last = take_word(words) == "quit";
            const std::lock_guard lock{mutex_};
            if (line) {
                urgent_lines_ += is_urgent(*line) ? 1 : 0;
                lines_.push_back(*line);
            }
            is_closed_ = is_last;
            changed_.notify_one();
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::string> lines_;
    bool is_closed_ = false;
    std::atomic<int> urgent_lines_{0};
    std::thread reader_;
};

} // namespace reversi::tool
