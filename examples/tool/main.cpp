#include <array>
#include <cstdlib>
#include <iostream>

#include "tool/command_line.hpp"
#include "tool/platform/platform.hpp"
#include "tool/players/built_in.hpp"

namespace {

using namespace reversi::tool;

/// Unlike `std::cin`, it reads bytes unchanged on every system, and gives up its wait on Ctrl-C.
class StandardInput : public std::streambuf {
    int_type underflow() override {
        const std::size_t count = platform::read_input(buffer_);
        setg(buffer_.data(), buffer_.data(), buffer_.data() + count);
        return count == 0 ? traits_type::eof() : traits_type::to_int_type(buffer_[0]);
    }

    std::array<char, 1 << 14> buffer_{};
};

} // namespace

int main(int argc, char** argv) {
    using platform::Stream;
    StandardInput buffer;
    std::istream in{&buffer};
    const char* const no_color = std::getenv("NO_COLOR");
    const bool is_watched = platform::is_terminal(Stream::output);
    const Console console{.in = in,
                          .out = std::cout,
                          .err = std::cerr,
                          .interactive = is_watched && platform::is_terminal(Stream::input),
                          .color = is_watched && (no_color == nullptr || *no_color == '\0'),
                          .shows_progress = platform::is_terminal(Stream::errors)};
    const int status = run_command_line({argv + 1, argv + argc}, console, make_player);
    if (platform::interrupted())
        platform::end_as_interrupted();
    return status;
}
