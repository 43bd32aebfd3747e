// Games and positions, in files and on the command line.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

#include <reversi/formats.hpp>

#include "tool/support/console.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/files.hpp"
#include "tool/support/position.hpp"
#include "tool/support/values.hpp"

namespace reversi::tool {

/// Throws as `Rules::starting_board` does.
ReadOptions read_options(const Rules& rules);

/// A POSITION, which a shell may have split into words: one record in any format, or else the
/// start. Passes are manual, so a pass may be due. Throws `Failure`.
DynamicGame read_position(const std::vector<std::string>& words, const Rules& rules);

struct Reading {
    /// Where bad records are reported, so that the rest go on. Without it, one throws `Failure`.
    Progress* progress = nullptr;
    std::optional<Format> format = std::nullopt;
    /// The number of the one record to give.
    std::optional<std::uint64_t> only = std::nullopt;
    Shard shard = {};
    /// A position on standard input is given at once, without waiting for what follows it.
    bool is_prompt = false;
};

struct RecordPlace {
    std::uint64_t number = 0;
    /// 0 in a binary file.
    std::size_t line = 0;
};

/// The records of a file, or of standard input if the path is "-".
class RecordFile {
public:
    /// Throws `Failure` if the file cannot be opened.
    RecordFile(const std::string& path, const Rules& rules, const Console& console,
               const Reading& reading = {});

    /// The next good record, valid until the next call; null at the end, or after Ctrl-C.
    /// Throws `Failure` if the file has nothing to give.
    const Record* next();

    /// The place of the last record in the file, from 1. Bad records count.
    [[nodiscard]] std::uint64_t number() const { return number_; }

    /// Where the last record is, for `reject`.
    [[nodiscard]] RecordPlace place() { return {number_, reader_.where().line}; }

    /// Treats a record as a bad one: the last, or that at a place.
    void reject(std::string_view problem) { reject(problem, place()); }
    void reject(std::string_view problem, RecordPlace where);

    [[nodiscard]] std::uint64_t failures() const { return failures_; }
    [[nodiscard]] int exit_status() const { return failures_ == 0 ? exit_success : exit_failure; }

    /// How the file's format scores a game.
    [[nodiscard]] Scoring convention() const { return convention_; }

private:
    const Expected<Record>* read();
    void report(const std::string& message);

    /// The record under the rules of the command line; null if it is rejected.
    const Record* under_rules(const Record& record);

    std::string name_;
    std::ifstream file_;
    RecordReader reader_;
    Reading reading_;
    Rules rules_;
    /// The last record, if it was given another goal.
    Record changed_;
    std::uint64_t failures_ = 0;
    std::uint64_t number_ = 0;
    Scoring convention_ = Scoring::discs;
};

/// Where a command's results go: to standard output if the path is empty or "-", and otherwise to
/// a file that is replaced atomically.
class Output {
public:
    Output(const std::string& path, const Console& console);

    void write(std::string_view text);

    /// After a bad record or an interrupt, the result replaces no file; a message says where it
    /// went.
    void finish(const RecordFile& source);

private:
    const Console& console_;
    std::optional<AtomicFile> file_;
    bool has_text_ = false;
};

/// The result that a record states, or else that of its game, if that is finished.
std::optional<StatedResult> result_of(const Record& record);

/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);

std::optional<Format> format_named(std::string_view name);

/// The format that a file's extension names, if it does.
std::optional<Format> format_of_path(const std::string& path);

} // namespace reversi::tool
