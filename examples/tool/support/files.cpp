#include "tool/support/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <thread>
#include <utility>

#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_to_write(const std::string& path, std::error_code cause) {
    throw Failure{"cannot write " + path + ": " + cause.message()};
}

[[noreturn]] void fail_to_write(const std::string& path, int cause = errno) {
    fail_to_write(path, std::error_code{cause, std::generic_category()});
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

std::string read_file(const std::string& path, std::size_t most) {
    std::ifstream file = open_input(path);
    std::string bytes;
    for (std::string chunk(std::size_t{1} << 16, '\0'); file && bytes.size() < most;) {
        file.read(chunk.data(), std::ssize(chunk));
        bytes.append(chunk, 0,
                     std::min(static_cast<std::size_t>(file.gcount()), most - bytes.size()));
    }
    if (file.bad())
        throw Failure{"cannot read " + path + ": " + std::strerror(errno)};
    return bytes;
}

FileClaim::FileClaim(const std::string& path, std::chrono::milliseconds patience) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (fs::is_directory(old))
        fail_to_write(path, EISDIR);
    if (fs::exists(old) && !fs::is_regular_file(old))
        return;
    // Renaming would otherwise replace a file that its owner has protected.
    if (fs::exists(old) && !std::fstream{path, std::ios::in | std::ios::out})
        fail_to_write(path);

    target_ = fs::weakly_canonical(path, error).string();
    if (error)
        fail_to_write(path, error);
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!(lock_ = platform::try_lock(target_ + ".reversi.lock", error))) {
        if (error)
            fail_to_write(path, error);
        if (std::chrono::steady_clock::now() >= deadline)
            throw Failure{"cannot write " + path + ": another command is writing it"};
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

void append_to_file(const std::string& path, std::string_view text) {
    // Another command that adds to the file has it for a moment only.
    const FileClaim claim{path, std::chrono::seconds{5}};
    std::ofstream file{path, std::ios::binary | std::ios::app};
    if (!file)
        fail_to_write(path);
    std::error_code error; // Set for a device or a pipe, which has no size to go back to.
    const std::uintmax_t size = fs::file_size(path, error);
    char last = '\n';
    if (!error && size > 0 && !text.empty())
        std::ifstream{path, std::ios::binary}.seekg(-1, std::ios::end).get(last);
    file << std::string{last == '\n' ? "" : "\n"}.append(text);
    file.close();
    if (file)
        return;
    const int cause = errno;
    if (!error)
        fs::resize_file(path, size, error);
    fail_to_write(path, cause);
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), claim_(path_) {}

AtomicFile::~AtomicFile() {
    drop_draft();
}

std::string AtomicFile::contents(std::size_t most) const {
    std::error_code ignored;
    return fs::exists(claim_.target(), ignored) ? read_file(path_, most) : "";
}

void AtomicFile::write(std::string_view text) {
    if (!stream_.is_open() && claim_.target().empty()) {
        stream_.open(path_, std::ios::binary);
    } else if (!stream_.is_open()) {
        drop_draft(); // That of a command that was killed.
        stream_.open(draft(), std::ios::binary);
        std::error_code error;
        if (const fs::file_status old = fs::status(path_, error); stream_ && !error)
            fs::permissions(draft(), old.permissions(), error);
    }
    if (!(stream_ << text))
        fail_to_write(path_);
}

std::string AtomicFile::commit(bool is_whole) {
    write("");
    stream_.close();
    if (!stream_)
        fail_to_write(path_);
    const std::string& target = claim_.target();
    if (target.empty())
        return path_;
    platform::sync_file(draft());
    std::error_code error;
    const bool replaces = is_whole || !fs::exists(target, error);
    fs::rename(draft(), replaces ? target : target + ".partial", error);
    if (error)
        fail_to_write(path_, error);
    return replaces ? path_ : target + ".partial";
}

void AtomicFile::replace(std::string_view text) {
    drop_draft();
    write(text);
    commit();
}

void AtomicFile::drop_draft() {
    stream_.close();
    if (std::error_code ignored; !claim_.target().empty())
        fs::remove(draft(), ignored);
}

} // namespace reversi::tool
