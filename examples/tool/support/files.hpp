// Files by name. Whatever cannot be opened or written throws `Failure`, with the name and cause.
#pragma once

#include <chrono>
#include <cstddef>
#include <fstream>
#include <memory>
#include <string>
#include <string_view>

namespace reversi::tool {

std::ifstream open_input(const std::string& path);

/// All of a file, or its first `most` bytes.
std::string read_file(const std::string& path, std::size_t most = std::string::npos);

/// The right to write a file, which one command has at a time. It is a lock on an empty file beside
/// that one. A command that is killed leaves it there unlocked, and the next one removes it.
class FileClaim {
public:
    /// Fails if another command still has the file after `patience`, or if the file is protected.
    explicit FileClaim(const std::string& path, std::chrono::milliseconds patience = {});

    /// The file's one name, whatever links lead to it. Empty for a device or a pipe, which any
    /// number of commands may write to.
    [[nodiscard]] const std::string& target() const { return target_; }

private:
    std::string target_;
    std::shared_ptr<void> lock_;
};

/// Adds text on a new line of a file, which is made if it is missing: all of the text, or none.
/// Commands that add to one file take turns.
void append_to_file(const std::string& path, std::string_view text);

/// A file that is only ever replaced by a whole one, and that no other command writes while this
/// lives. Make it before reading what it is to replace. A device or a pipe is written directly.
class AtomicFile {
public:
    explicit AtomicFile(std::string path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// What was written and not committed is dropped.
    ~AtomicFile();

    [[nodiscard]] const std::string& path() const { return path_; }

    /// What the file holds now, up to `most` bytes; nothing if it is missing, a device or a pipe.
    [[nodiscard]] std::string contents(std::size_t most) const;

    void write(std::string_view text);

    /// A result that is not whole goes beside an old file, not over it. Returns where it went.
    std::string commit(bool is_whole = true);

    /// Writes and commits a whole file. It may be called again, even after a failure.
    void replace(std::string_view text);

private:
    [[nodiscard]] std::string draft() const { return claim_.target() + ".reversi.tmp"; }
    void drop_draft();

    std::string path_;
    FileClaim claim_;
    std::ofstream stream_;
};

} // namespace reversi::tool
