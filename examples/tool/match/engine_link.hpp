#pragma once

#include <chrono>
#include <string>

#include "tool/match/contestant.hpp"
#include "tool/platform/platform.hpp"

namespace reversi::tool {

/// Lines to and from an external engine. One that has gone, or is late, throws `Forfeit`.
class EngineLink {
public:
    EngineLink(const PlayerSpec& spec, const Console& console);
    EngineLink(const EngineLink&) = delete;
    EngineLink& operator=(const EngineLink&) = delete;

    /// Sends `quit`, which both protocols have.
    ~EngineLink();

    /// Sends a line. The replies are due within the match's timeout and `allowance`.
    void send(const std::string& line, Duration allowance = {});

    /// The next line, trimmed.
    std::string receive();

    /// The time since the last line was sent.
    [[nodiscard]] Duration elapsed() const { return std::chrono::steady_clock::now() - sent_at_; }

private:
    void log(const char* direction, std::string_view line) const;

    PlayerSpec spec_;
    const Console& console_;
    platform::Process process_;
    std::string unread_;
    std::string request_;
    std::chrono::steady_clock::time_point sent_at_;
    Duration patience_ = {};
};

/// How many plies of an opening an external engine must be given as a position, since no protocol
/// has the open start's placements. Throws `Failure` if the opening ends among them.
int plies_to_set_up(const DynamicGame& opening);

} // namespace reversi::tool
