#include "tool/support/files.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <random>
#include <utility>

#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const std::string& path, int cause = errno) {
    throw Failure{"cannot write " + path + ": " + std::strerror(cause)};
}

} // namespace

std::ifstream open_input(const std::string& path) {
    if (std::error_code ignored; fs::is_directory(path, ignored))
        throw Failure{"cannot read " + path + ": it is a folder"};
    std::ifstream file{path, std::ios::binary};
    if (!file)
        throw Failure{"cannot read " + path + ": " + std::strerror(errno)};
    return file;
}

void append_to_file(const std::string& path, std::string_view text) {
    std::ofstream file{path, std::ios::binary | std::ios::app};
    if (!file)
        fail_to_write(path);
    std::error_code error; // Set for a device or a pipe, which has no size to go back to.
    const std::uintmax_t size = fs::file_size(path, error);
    char last = '\n';
    if (!error && size > 0 && !text.empty())
        std::ifstream{path, std::ios::binary}.seekg(-1, std::ios::end).get(last);
    file << (last == '\n' ? "" : "\n") << text;
    file.close();
    if (file)
        return;
    const int cause = errno;
    if (!error)
        fs::resize_file(path, size, error);
    fail_to_write(path, cause);
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), target_(path_) {
    std::error_code error;
    const fs::file_status old = fs::status(path_, error);
    if (fs::is_regular_file(old)) {
        // Renaming would otherwise replace a file that its owner has protected.
        append_to_file(path_, "");
        // Through a link, it is the file that is replaced, and not the link.
        if (const fs::path real = fs::canonical(path_, error); !error)
            target_ = real.string();
    }
    if (fs::is_regular_file(old) || !fs::exists(old))
        temporary_ = target_ + "." + std::to_string(std::random_device{}()) + ".tmp";
    stream_.open(temporary_.empty() ? path_ : temporary_, std::ios::binary);
    if (!stream_)
        fail_to_write(path_);
    if (fs::is_regular_file(old))
        fs::permissions(temporary_, old.permissions(), error);
}

AtomicFile::~AtomicFile() {
    stream_.close();
    if (std::error_code ignored; !temporary_.empty())
        fs::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view text) {
    if (!(stream_ << text))
        fail_to_write(path_);
}

std::string AtomicFile::commit(bool is_whole) {
    stream_.close();
    if (!stream_)
        fail_to_write(path_);
    if (temporary_.empty())
        return path_;
    platform::sync_file(temporary_);
    std::error_code error;
    const bool replaces = is_whole || !fs::exists(target_, error);
    fs::rename(temporary_, replaces ? target_ : target_ + ".partial", error);
    if (error)
        throw Failure{"cannot write " + path_ + ": " + error.message()};
    temporary_.clear();
    return replaces ? path_ : target_ + ".partial";
}

} // namespace reversi::tool
