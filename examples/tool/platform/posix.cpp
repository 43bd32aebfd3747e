#ifndef _WIN32

#include "tool/platform/platform.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tool/support/failure.hpp"

extern "C" char** environ;

namespace reversi::tool::platform {
namespace {

std::atomic<int> caught_signal{0};
std::atomic<std::time_t> caught_at{0};

void on_interrupt(int number) {
    const std::time_t now = std::time(nullptr);
    if (caught_signal.exchange(number) == 0)
        caught_at = now;
    else if (now > caught_at + 1) // Not at once: `timeout` and others send each signal twice.
        end_as_interrupted();
}

class Descriptor {
public:
    Descriptor() = default;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    [[nodiscard]] int number() const { return number_; }

    void reset(int number = -1) {
        if (number_ >= 0)
            ::close(number_);
        number_ = number;
    }

private:
    int number_ = -1;
};

/// Neither end is inherited, or one engine would hold another's pipes open.
void open_pipe(Descriptor& reader, Descriptor& writer) {
    std::array<int, 2> ends{};
    if (::pipe(ends.data()) != 0)
        throw Failure{std::string{"cannot make a pipe: "} + std::strerror(errno)};
    for (const int end : ends)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    reader.reset(ends[0]);
    writer.reset(ends[1]);
}

} // namespace

bool is_terminal(Stream stream) {
    const char* kind = std::getenv("TERM");
    const bool is_dumb = kind != nullptr && std::string_view{kind} == "dumb";
    return ::isatty(static_cast<int>(stream)) != 0 && (stream == Stream::input || !is_dumb);
}

std::size_t read_input(std::span<char> buffer) {
    while (!interrupted()) {
        const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
        if (count >= 0)
            return static_cast<std::size_t>(count);
        if (errno != EINTR)
            break;
    }
    return 0;
}

void catch_interrupts() {
    // Without SA_RESTART, so that a wait for input ends.
    struct sigaction action = {};
    action.sa_handler = on_interrupt;
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
    for (const int number : {SIGHUP, SIGPIPE}) {
        if (std::signal(number, SIG_IGN) != SIG_IGN) // What `nohup` ignores stays ignored.
            ::sigaction(number, &action, nullptr);
    }
    // A limit on the size of files then fails the write, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() {
    return caught_signal != 0;
}

void end_as_interrupted() {
    const int number = caught_signal;
    std::signal(number, SIG_DFL);
    std::raise(number);
    std::_Exit(128 + number);
}

void sync_file(const std::string& path) {
    Descriptor file;
    file.reset(::open(path.c_str(), O_RDONLY));
    if (file.number() >= 0)
        ::fsync(file.number());
}

std::shared_ptr<void> try_lock(const std::string& path, std::error_code& error) {
    error.clear();
    while (true) {
        auto file = std::make_unique<Descriptor>();
        file->reset(::open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666));
        if (file->number() < 0) {
            error.assign(errno, std::generic_category());
            return nullptr;
        }
        // A file system that has no locks is no reason to refuse.
        if (::flock(file->number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
            return nullptr;
        // The last holder may have removed the file since it was opened here.
        struct stat opened = {};
        struct stat named = {};
        ::fstat(file->number(), &opened);
        if (::stat(path.c_str(), &named) != 0 || named.st_ino != opened.st_ino)
            continue;
        return {file.release(), [path](Descriptor* held) {
                    ::unlink(path.c_str());
                    delete held;
                }};
    }
}

struct Process::Handles {
    pid_t id = 0;
    Descriptor to_child;
    Descriptor from_child;
};

Process::Process(const std::vector<std::string>& words, bool show_errors)
    : handles_(std::make_unique<Handles>()) {
    Descriptor child_input;
    Descriptor child_output;
    open_pipe(child_input, handles_->to_child);
    open_pipe(handles_->from_child, child_output);

    std::vector<std::string> copies = words;
    std::vector<char*> arguments;
    arguments.reserve(copies.size() + 1);
    for (std::string& word : copies)
        arguments.push_back(word.data());
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, child_input.number(), STDIN_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, child_output.number(), STDOUT_FILENO);
    if (!show_errors)
        ::posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    // In a process group of its own, Ctrl-C misses it, and a wrapper script ends with its engine.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = ::posix_spawnp(&handles_->id, arguments[0], &actions, &attributes,
                                     arguments.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw Failure{"cannot start " + words[0] + ": " + std::strerror(error)};
}

Process::~Process() {
    handles_->to_child.reset();
    for (int tries = 0; tries < 100; ++tries) {
        if (::waitpid(handles_->id, nullptr, WNOHANG) != 0)
            return;
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    ::kill(-handles_->id, SIGKILL);
    ::waitpid(handles_->id, nullptr, 0);
}

bool Process::write(std::string_view text) {
    // SIGPIPE is ignored only here: a closed standard output should still end the tool.
    const auto previous = std::signal(SIGPIPE, SIG_IGN);
    while (!text.empty()) {
        const ssize_t count = ::write(handles_->to_child.number(), text.data(), text.size());
        if (count < 0)
            break;
        text.remove_prefix(static_cast<std::size_t>(count));
    }
    std::signal(SIGPIPE, previous);
    return text.empty();
}

std::optional<std::string> Process::read(std::chrono::milliseconds patience) {
    pollfd request = {};
    request.fd = handles_->from_child.number();
    request.events = POLLIN;
    if (::poll(&request, 1, static_cast<int>(patience.count())) <= 0)
        return std::string{};
    std::array<char, 4096> buffer{};
    const ssize_t count = ::read(request.fd, buffer.data(), buffer.size());
    if (count <= 0)
        return std::nullopt;
    return std::string(buffer.data(), static_cast<std::size_t>(count));
}

} // namespace reversi::tool::platform

#endif
