// Files by name. Whatever cannot be opened or written throws `Failure`, with the name and cause.
#pragma once

#include <fstream>
#include <string>
#include <string_view>

namespace reversi::tool {

std::ifstream open_input(const std::string& path);

/// Adds text at the end of a file, which is made if it is missing.
void append_to_file(const std::string& path, std::string_view text);

/// A file that takes the place of any old one only when it is whole. A device or a pipe, which
/// cannot be replaced, is written directly.
class AtomicFile {
public:
    explicit AtomicFile(std::string path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    /// Unless it was committed, leaves nothing behind.
    ~AtomicFile();

    void write(std::string_view text);
    void commit();

    /// Keeps an incomplete result without losing an old file: if there is one, the result goes
    /// beside it. Returns where it went.
    std::string commit_partial();

private:
    void commit_as(const std::string& target);

    std::string path_;
    std::string target_;
    std::string temporary_;
    std::ofstream stream_;
};

} // namespace reversi::tool
