#include "tool/match/engine_link.hpp"

#include <mutex>

#include "tool/support/failure.hpp"

namespace reversi::tool {

EngineLink::EngineLink(const PlayerSpec& spec, const Console& console)
    : spec_(spec), console_(console), process_(spec.command, spec.verbose) {}

EngineLink::~EngineLink() {
    log(" < ", "quit");
    process_.write("quit\n");
}

void EngineLink::send(const std::string& line, Duration allowance) {
    log(" < ", line);
    request_ = in_quotes(line);
    patience_ = spec_.timeout + allowance;
    sent_at_ = std::chrono::steady_clock::now();
    if (!process_.write(line + "\n"))
        throw Forfeit{"crashed or exited before " + request_};
}

std::string EngineLink::receive() {
    for (;;) {
        // The time is checked even when there are lines, so that endless chatter ends too.
        if (elapsed() > patience_ || platform::interrupted())
            throw Forfeit{"did not answer " + request_ + " within " + seconds_text(patience_)};
        if (const std::size_t end = unread_.find('\n'); end != std::string::npos) {
            std::string line{trim(std::string_view{unread_}.substr(0, end))};
            unread_.erase(0, end + 1);
            log(" > ", line);
            return line;
        }
        if (unread_.size() > max_line_length)
            throw Forfeit{"answered " + request_ + " with a line of over a megabyte"};
        const std::optional<std::string> more = process_.read(std::chrono::milliseconds{50});
        if (!more)
            throw Forfeit{"crashed or exited before answering " + request_};
        unread_ += *more;
    }
}

void EngineLink::log(const char* direction, std::string_view line) const {
    if (!spec_.verbose || line.empty())
        return;
    static std::mutex writing;
    const std::lock_guard held{writing};
    console_.err << spec_.name << direction << printable(line) << '\n';
}

int plies_to_set_up(const DynamicGame& opening) {
    for (int ply = 0; ply <= opening.ply(); ++ply) {
        if (!is_placing(opening.board(ply)))
            return ply;
    }
    throw Failure{"an external engine needs openings that include the open start's four discs"};
}

} // namespace reversi::tool
