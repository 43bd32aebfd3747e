#ifdef _WIN32

#include "tool/platform/platform.hpp"

#include <array>
#include <atomic>
#include <cstdlib>
#include <system_error>

#include <windows.h>

#include "tool/support/failure.hpp"

namespace reversi::tool::platform {
namespace {

std::atomic<bool> caught{false};

BOOL WINAPI on_interrupt(DWORD event) {
    // False hands the event on, which ends the program.
    return (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) && !caught.exchange(true);
}

struct CloseHandleOf {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseHandleOf>;

std::string last_error() {
    return std::system_category().message(static_cast<int>(GetLastError()));
}

void open_pipe(Handle& reader, Handle& writer) {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    if (!CreatePipe(&read_end, &write_end, nullptr, 1 << 16))
        throw Failure{"cannot make a pipe: " + last_error()};
    reader.reset(read_end);
    writer.reset(write_end);
}

HANDLE inheritable(HANDLE handle) {
    SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return handle;
}

/// A word as the C runtime reads it back: backslashes are doubled only before a quotation mark.
std::string as_argument(const std::string& word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"')
            text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text.push_back(letter);
    }
    return text.append(backslashes, '\\').append("\"");
}

} // namespace

bool is_terminal(Stream stream) {
    const HANDLE handle = GetStdHandle(stream == Stream::input    ? STD_INPUT_HANDLE
                                       : stream == Stream::output ? STD_OUTPUT_HANDLE
                                                                  : STD_ERROR_HANDLE);
    DWORD mode = 0;
    if (!GetConsoleMode(handle, &mode))
        return false;
    // A console takes escapes and UTF-8 only when it is asked to.
    return stream == Stream::input ||
           (SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) &&
            SetConsoleOutputCP(CP_UTF8));
}

std::size_t read_input(std::span<char> buffer) {
    DWORD count = 0;
    if (interrupted() || !ReadFile(GetStdHandle(STD_INPUT_HANDLE), buffer.data(),
                                   static_cast<DWORD>(buffer.size()), &count, nullptr))
        return 0;
    return count;
}

void catch_interrupts() {
    SetConsoleCtrlHandler(on_interrupt, TRUE);
}

bool interrupted() {
    return caught;
}

void end_as_interrupted() {
    std::_Exit(130);
}

void sync_file(const std::string& path) {
    const HANDLE file =
        CreateFileA(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file != INVALID_HANDLE_VALUE) {
        FlushFileBuffers(file);
        CloseHandle(file);
    }
}

std::shared_ptr<void> try_lock(const std::string& path, std::error_code& error) {
    error.clear();
    const HANDLE file = CreateFileA(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                                    FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    if (file != INVALID_HANDLE_VALUE)
        return Handle{file};
    if (const DWORD cause = GetLastError(); cause != ERROR_SHARING_VIOLATION)
        error.assign(static_cast<int>(cause), std::system_category());
    return nullptr;
}

struct Process::Handles {
    Handle process;
    Handle to_child;
    Handle from_child;
};

Process::Process(const std::vector<std::string>& words, bool show_errors)
    : handles_(std::make_unique<Handles>()) {
    Handle child_input;
    Handle child_output;
    open_pipe(child_input, handles_->to_child);
    open_pipe(handles_->from_child, child_output);
    const Handle nowhere{CreateFileA("NUL", GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr)};

    std::string line;
    for (const std::string& word : words)
        line.append(line.empty() ? "" : " ").append(as_argument(word));
    STARTUPINFOA startup = {};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = inheritable(child_input.get());
    startup.hStdOutput = inheritable(child_output.get());
    startup.hStdError = inheritable(show_errors ? GetStdHandle(STD_ERROR_HANDLE) : nowhere.get());
    PROCESS_INFORMATION started = {};
    if (!CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_NEW_PROCESS_GROUP,
                        nullptr, nullptr, &startup, &started))
        throw Failure{"cannot start " + words[0] + ": " + last_error()};
    CloseHandle(started.hThread);
    handles_->process.reset(started.hProcess);
}

Process::~Process() {
    handles_->to_child.reset();
    if (WaitForSingleObject(handles_->process.get(), 500) != WAIT_OBJECT_0)
        TerminateProcess(handles_->process.get(), 1);
}

bool Process::write(std::string_view text) {
    DWORD count = 0;
    return WriteFile(handles_->to_child.get(), text.data(), static_cast<DWORD>(text.size()), &count,
                     nullptr) != 0;
}

std::optional<std::string> Process::read(std::chrono::milliseconds patience) {
    // An anonymous pipe cannot be waited on with a time limit.
    const auto deadline = std::chrono::steady_clock::now() + patience;
    for (DWORD waiting = 0; waiting == 0;) {
        if (!PeekNamedPipe(handles_->from_child.get(), nullptr, 0, nullptr, &waiting, nullptr))
            return std::nullopt;
        if (waiting == 0 && std::chrono::steady_clock::now() >= deadline)
            return std::string{};
        if (waiting == 0)
            Sleep(1);
    }
    std::array<char, 4096> buffer{};
    DWORD count = 0;
    if (!ReadFile(handles_->from_child.get(), buffer.data(), static_cast<DWORD>(buffer.size()),
                  &count, nullptr))
        return std::nullopt;
    return std::string(buffer.data(), count);
}

} // namespace reversi::tool::platform

#endif
