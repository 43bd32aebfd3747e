// Files of games and positions.
#pragma once

#include <cstdint>
#include <fstream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <reversi/formats.hpp>

#include "tool/support/console.hpp"
#include "tool/support/files.hpp"
#include "tool/support/position.hpp"
#include "tool/support/position_feed.hpp"

namespace reversi::tool {

struct Reading {
    /// The number of the one record to give.
    std::optional<std::uint64_t> only = std::nullopt;
    /// A position on standard input is given at once, without waiting for what follows it.
    bool is_prompt = false;
};

/// The records of a file, or of standard input if the path is "-".
class RecordFile {
public:
    /// Throws `Failure` if the file cannot be opened.
    RecordFile(const std::string& path, const Rules& rules, const Console& console,
               const Reading& reading = {});

    /// The next record or error, valid until the next call; null at the end, or after Ctrl-C.
    /// Throws `Failure` if the file has nothing to give.
    const Expected<Record>* next();

    /// The place of the last record in the file, from 1. Bad records count.
    [[nodiscard]] std::uint64_t number() const { return number_; }

    /// A message about the last record, with the file's name and the place.
    [[nodiscard]] std::string describe(const Error& error) const;
    [[nodiscard]] std::string describe(std::string_view problem);

    /// How the file's format scores a game.
    [[nodiscard]] Scoring convention() const { return convention_; }

private:
    const Expected<Record>* read();
    const Expected<Record>* read_across_pauses();
    [[nodiscard]] TextPosition in_whole_input(TextPosition where) const;

    std::string name_;
    std::ifstream file_;
    ReadOptions options_;
    std::unique_ptr<PositionFeed> feed_;
    RecordReader reader_;
    std::optional<std::uint64_t> only_;
    std::uint64_t number_ = 0;
    std::size_t last_plies_ = 0;
    Scoring convention_ = Scoring::discs;
};

/// Where a command's results go: to standard output if the path is empty or "-", and otherwise to
/// a file that is replaced atomically.
class Output {
public:
    Output(const std::string& path, const Console& console);

    void write(std::string_view text);

    /// An incomplete result never replaces a file; a message says where it went.
    void finish(bool is_complete);

private:
    const Console& console_;
    std::optional<AtomicFile> file_;
    bool has_text_ = false;
};

/// The format that a file's extension names, if it does.
std::optional<Format> format_of_path(const std::string& path);

} // namespace reversi::tool
