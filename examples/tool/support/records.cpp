#include "tool/support/records.hpp"

#include <filesystem>
#include <sstream>

#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/text.hpp"

namespace reversi::tool {
namespace {

std::string extension_of(const std::filesystem::path& path) {
    return lower_case(path.extension().string());
}

/// The names in the file with this extension that lies beside a WTHOR base, if there is one.
std::vector<std::string> wthor_names(const std::string& base, std::string_view extension,
                                     const Console& console) {
    std::error_code error;
    const std::filesystem::path folder = std::filesystem::absolute(base, error).parent_path();
    std::vector<std::filesystem::path> found;
    for (const auto& entry : std::filesystem::directory_iterator{folder, error}) {
        if (extension_of(entry.path()) == extension)
            found.push_back(entry.path());
    }
    if (found.size() > 1)
        warn(console, "left out the names, as several " + std::string{extension} +
                          " files lie beside " + base);
    if (found.size() != 1)
        return {};
    std::ostringstream bytes;
    bytes << open_input(found[0].string()).rdbuf();
    return or_fail(read_wthor_names(bytes.str()), found[0].string());
}

ReadOptions read_options(const std::string& path, const Rules& rules, const Console& console) {
    ReadOptions options{.size = rules.size, .start = rules.start};
    if (extension_of(path) == ".wtb") {
        options.players = wthor_names(path, ".jou", console);
        options.tournaments = wthor_names(path, ".trn", console);
    }
    return options;
}

std::ifstream open_records(const std::string& path, const Rules& rules) {
    if (std::error_code ignored;
        !std::filesystem::exists(path, ignored) && is_position(path, rules))
        throw Failure{
            "cannot read " + path +
            ": there is no such file; send a position on standard input, and give - as the file"};
    return open_input(path);
}

} // namespace

RecordFile::RecordFile(const std::string& path, const Rules& rules, const Console& console,
                       const Reading& reading)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? std::ifstream{} : open_records(path, rules)),
      options_(read_options(path, rules, console)),
      feed_(path == "-" && reading.is_prompt ? std::make_unique<PositionFeed>(console.in)
                                             : nullptr),
      reader_(feed_         ? feed_->stream()
              : path == "-" ? console.in
                            : file_,
              options_),
      only_(reading.only) {
    const std::optional<Format> format = reader_.format();
    if (format == Format::obf || format == Format::ggf || format == Format::wthor ||
        format == Format::pgn || extension_of(path) == ".obf")
        convention_ = Scoring::tournament;
}

const Expected<Record>* RecordFile::next() {
    const Expected<Record>* record = read();
    // The output may be about to replace this file, which Windows refuses while it is open.
    if (record == nullptr)
        file_.close();
    return record;
}

const Expected<Record>* RecordFile::read() {
    if (only_ == number_)
        return nullptr;
    const Expected<Record>* record = read_across_pauses();
    for (; record != nullptr && only_ > number_ + 1 && !platform::interrupted(); ++number_)
        record = read_across_pauses();
    // Ctrl-C may have cut the input short in the middle of this record.
    if (platform::interrupted())
        return nullptr;
    if (record == nullptr && number_ == 0)
        throw Failure{name_ + " has no game or position in it"};
    if (record == nullptr && only_)
        throw Failure{name_ + " has only " + counted(number_, "record")};
    number_ += record != nullptr ? 1 : 0;
    // Only OBF has scores, and its first line need not show any.
    if (record != nullptr && *record && !(*record)->scores.empty())
        convention_ = Scoring::tournament;
    return record;
}

const Expected<Record>* RecordFile::read_across_pauses() {
    const Expected<Record>* record = reader_.next();
    while (record == nullptr && feed_ && feed_->resume()) {
        reader_ = RecordReader{feed_->stream(), options_};
        record = reader_.next();
        // The first line has been given already, unless moves have now come to carry it on.
        if (record != nullptr &&
            (*record ? (*record)->moves.size() == last_plies_ : record->error().where().line == 1))
            record = reader_.next();
    }
    last_plies_ = record != nullptr && *record ? (*record)->moves.size() : 0;
    return record;
}

TextPosition RecordFile::in_whole_input(TextPosition where) const {
    if (feed_ && where.line != 0)
        where.line += feed_->lines_before();
    return where;
}

std::string RecordFile::describe(const Error& error) const {
    return name_ + ": " +
           Error{error.code(), error.cause(), in_whole_input(error.where())}.message();
}

std::string RecordFile::describe(std::string_view problem) {
    const std::size_t line = in_whole_input(reader_.where()).line;
    const std::string place = line == 0 ? "" : "line " + std::to_string(line) + ", ";
    return (name_ + ": " + place + "record " + std::to_string(number_) + ": ").append(problem);
}

Output::Output(const std::string& path, const Console& console) : console_(console) {
    if (!path.empty() && path != "-")
        file_.emplace(path);
}

void Output::write(std::string_view text) {
    has_text_ = true;
    if (file_)
        file_->write(text);
    else if (!(console_.out << text))
        throw Failure{"cannot write to standard output"};
}

void Output::finish(bool is_complete) {
    if (file_ && is_complete)
        file_->commit();
    else if (file_ && has_text_)
        warn(console_,
             "the result is incomplete; what there is went to " + file_->commit_partial());
}

std::optional<Format> format_of_path(const std::string& path) {
    const std::string extension = extension_of(path);
    if (extension.empty())
        return std::nullopt;
    const Expected<Format> format = parse_format(std::string_view{extension}.substr(1));
    return format ? std::optional{*format} : std::nullopt;
}

} // namespace reversi::tool
