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

[[noreturn]] void fail_to_write(const std::string& path) {
    throw Failure{"cannot write " + path + ": " + std::strerror(errno)};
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
    if (!(file << text << std::flush))
        fail_to_write(path);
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

void AtomicFile::commit() {
    commit_as(target_);
}

std::string AtomicFile::commit_partial() {
    std::error_code ignored;
    if (temporary_.empty() || !fs::exists(target_, ignored)) {
        commit();
        return path_;
    }
    commit_as(target_ + ".partial");
    return target_ + ".partial";
}

void AtomicFile::commit_as(const std::string& target) {
    stream_.close();
    if (!stream_)
        fail_to_write(path_);
    if (temporary_.empty())
        return;
    platform::sync_file(temporary_);
    std::error_code error;
    fs::rename(temporary_, target, error);
    if (error)
        throw Failure{"cannot write " + path_ + ": " + error.message()};
    temporary_.clear();
}

} // namespace reversi::tool
