#include "tool/support/console.hpp"

#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/text.hpp"

namespace reversi::tool {

bool Progress::is_due() const {
    return console_.shows_progress &&
           std::chrono::steady_clock::now() - shown_at_ > std::chrono::milliseconds{100};
}

void Progress::show(std::string_view text) {
    if (!console_.shows_progress)
        return;
    // A line that wrapped could not be redrawn.
    text_ = printable(text.substr(0, 79));
    console_.err << "\r" + text_ + "\x1b[K" << std::flush;
    shown_at_ = std::chrono::steady_clock::now();
}

void Progress::clear() {
    if (!text_.empty())
        console_.err << "\r\x1b[K" << std::flush;
    text_.clear();
}

void Progress::print(std::string_view line) {
    const std::string text = text_;
    clear();
    console_.out << line << '\n';
    flush_output(console_);
    if (!text.empty()) {
        text_ = text;
        console_.err << text_ << std::flush;
    }
}

void Progress::warn(std::string_view message) {
    clear();
    tool::warn(console_, message);
}

void flush_output(const Console& console) {
    if (!console.out.flush() && !platform::interrupted())
        throw Failure{"cannot write to standard output"};
}

void warn(const Console& console, std::string_view message) {
    console.err << "reversi: " + printable(message) + "\n" << std::flush;
}

} // namespace reversi::tool
