// All that the tool needs from the operating system, beyond the standard library.
#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace reversi::tool::platform {

enum class Stream : unsigned char { input, output, errors };

/// Whether a standard stream is a terminal; for the two outputs, one that takes ANSI escapes.
bool is_terminal(Stream stream);

/// Reads the bytes that standard input has, waiting only if it has none. Gives 0 at its end, and
/// when a caught interrupt cuts the wait short.
std::size_t read_input(std::span<char> buffer);

/// From now on Ctrl-C, a request to terminate, a hang-up or a closed pipe only sets `interrupted`.
/// Another one, a few seconds later, ends the program.
void catch_interrupts();

bool interrupted();

/// Ends the program as the caught interrupt would have, so that a shell's loop stops too.
[[noreturn]] void end_as_interrupted();

/// Waits until a file's contents are on the disk.
void sync_file(const std::string& path);

/// Makes a file, if it is missing, and locks it. When the result is dropped the file is removed,
/// and the system lets go of the lock however the program ends. Null if another has the lock, or
/// else with an `error`.
std::shared_ptr<void> try_lock(const std::string& path, std::error_code& error);

/// Another program, with pipes to its standard input and output. Ctrl-C does not reach it.
class Process {
public:
    /// Starts the program `words[0]`, with no shell. Throws `Failure` if that cannot be done.
    Process(const std::vector<std::string>& words, bool show_errors);

    /// Closes its input, gives it a moment to exit, and then ends it.
    ~Process();

    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// False if it no longer reads.
    bool write(std::string_view text);

    /// What it has written, which is empty if nothing comes within `patience`. None once it has
    /// closed its output.
    std::optional<std::string> read(std::chrono::milliseconds patience);

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace reversi::tool::platform
