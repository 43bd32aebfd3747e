#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <istream>
#include <streambuf>
#include <utility>

namespace reversi::tool {

/// Reads another stream's text, and calls a function before each read that may have to wait.
class WatchedInput : std::streambuf, public std::istream {
public:
    WatchedInput(std::streambuf& source, std::function<void()> before_waiting)
        : std::istream(this), source_(source), before_waiting_(std::move(before_waiting)) {
        exceptions(badbit); // Or it would swallow what the function throws.
    }

private:
    using Traits = std::char_traits<char>;

    Traits::int_type underflow() override {
        before_waiting_();
        if (source_.sgetc() == Traits::eof())
            return Traits::eof();
        const std::streamsize ready =
            std::clamp<std::streamsize>(source_.in_avail(), 1, std::ssize(text_));
        setg(text_.data(), text_.data(), text_.data() + source_.sgetn(text_.data(), ready));
        return Traits::to_int_type(text_[0]);
    }

    std::streambuf& source_;
    std::function<void()> before_waiting_;
    std::array<char, 1 << 16> text_{};
};

} // namespace reversi::tool
