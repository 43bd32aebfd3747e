// Files by name. Whatever cannot be opened or written throws `Failure`, with the name and cause.
#pragma once

#include <fstream>
#include <string>
#include <string_view>

namespace reversi::tool {

std::ifstream open_input(const std::string& path);

/// Adds text on a new line of a file, which is made if it is missing: all of the text, or none.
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

    /// A result that is not whole goes beside an old file, not over it. Returns where it went.
    std::string commit(bool is_whole = true);

private:
    std::string path_;
    std::string target_;
    std::string temporary_;
    std::ofstream stream_;
};

} // namespace reversi::tool
