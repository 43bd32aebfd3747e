#pragma once

#include <chrono>
#include <istream>
#include <ostream>
#include <string>
#include <string_view>

namespace reversi::tool {

/// The standard streams, or a test's stand-ins.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// A person types the input and watches the output.
    bool interactive = false;
    /// `out` takes colors.
    bool color = false;
    /// `err` is a terminal, where a line can be redrawn.
    bool shows_progress = false;
};

/// A line on a terminal that says how far a long command has come. Elsewhere it is never shown.
class Progress {
public:
    explicit Progress(const Console& console) : console_(console) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() { clear(); }

    /// Whether it is time to `show` something, so that busy loops need not build the text.
    [[nodiscard]] bool is_due() const;

    void show(std::string_view text);
    void clear();

    /// Writes a line of results at once, clear of the progress line. Fails as `flush_output` does.
    void print(std::string_view line);

    /// The same for a message on standard error.
    void warn(std::string_view message);

private:
    const Console& console_;
    std::chrono::steady_clock::time_point shown_at_ = std::chrono::steady_clock::now();
    std::string text_;
};

/// Throws `Failure` if any output was lost, unless the command is ending on an interrupt anyway.
void flush_output(const Console& console);

/// Writes "reversi: " and the message on standard error.
void warn(const Console& console, std::string_view message);

} // namespace reversi::tool
