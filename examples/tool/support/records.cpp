#include "tool/support/records.hpp"

#include <sstream>

#include "tool/platform/platform.hpp"

namespace reversi::tool {
namespace {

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

ReadOptions options_for_file(const std::string& path, const Rules& rules, const Console& console,
                             const Reading& reading) {
    ReadOptions options = read_options(rules);
    options.format = reading.format;
    options.interactive = path == "-" && reading.is_prompt;
    if (extension_of(path) == ".wtb") {
        options.players = wthor_names(path, ".jou", console);
        options.tournaments = wthor_names(path, ".trn", console);
    }
    return options;
}

/// The library asks for the format to be named; this says how.
std::string with_advice(const std::string& message) {
    return message.ends_with("\"numbers\"") ? message + ": reversi convert --from numbers"
                                            : message;
}

/// A bare transcript, saved game or board. Unlike a record, it keeps undone moves and a due pass.
std::optional<DynamicGame> parse_bare(std::string_view text, const Rules& rules) {
    Expected<DynamicGame> game = parse_game<DynamicBoard>(text, rules.transcript_options());
    if (game) {
        game->set_passes(Passes::manual);
        return *game;
    }
    const Expected<DynamicBoard> board = parse_board<DynamicBoard>(text, rules.size);
    return board ? std::optional{DynamicGame{*board, Passes::manual}} : std::nullopt;
}

std::ifstream open_records(const std::string& path, const Rules& rules) {
    if (std::error_code ignored;
        !std::filesystem::exists(path, ignored) && !path.empty() && parse_bare(path, rules))
        throw Failure{
            "cannot read " + path +
            ": there is no such file; send a position on standard input, and give - as the file"};
    return open_input(path);
}

DynamicGame parse_position(const std::string& text, const Rules& rules) {
    if (const std::optional<DynamicGame> game = parse_bare(text, rules))
        return *game;
    if (text.size() <= 2 && text.find_first_not_of("0123456789") == std::string::npos)
        throw Failure{in_quotes(text) + " is not a position; for a depth, give --depth " + text};
    if (std::error_code ignored; std::filesystem::is_regular_file(text, ignored))
        throw Failure{in_quotes(text) + " is a file, not a position; solve, analyze, "
                                        "perft --file and play --load read files"};
    const Expected<Record> record = read_record(text, read_options(rules));
    if (!record)
        throw Failure{"bad position: " + with_advice(record.error().message())};
    if (const Size size = record->start.size(); size != rules.size.value_or(size))
        throw Failure{"bad position: it is " + to_string(size) + ", not " + to_string(*rules.size)};
    return or_fail(to_game<DynamicBoard>(*record, Passes::manual));
}

} // namespace

ReadOptions read_options(const Rules& rules) {
    return {.size = rules.size,
            .start = rules.start,
            .variant = rules.transcript_options().variant,
            .handicap = rules.handicap};
}

DynamicGame read_position(const std::vector<std::string>& words, const Rules& rules) {
    std::string text;
    for (const std::string& word : words)
        text.append(text.empty() ? "" : " ").append(word);
    const DynamicGame read = parse_position(text, rules);
    DynamicGame game{or_fail(rules.applied_to(read.board(0)), "bad position"), Passes::manual};
    for (const std::span<const Move> moves : {read.moves(), read.undone_moves()}) {
        for (const Move move : moves)
            game.play(move).value();
    }
    while (game.ply() > read.ply())
        game.undo();
    return game;
}

RecordFile::RecordFile(const std::string& path, const Rules& rules, const Console& console,
                       const Reading& reading)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? std::ifstream{} : open_records(path, rules)),
      reader_(path == "-" ? console.in : file_, options_for_file(path, rules, console, reading)),
      reading_(reading), rules_(rules) {
    const std::optional<Format> format = reader_.format();
    if (format == Format::obf || format == Format::ggf || format == Format::wthor ||
        format == Format::pgn || extension_of(path) == ".obf")
        convention_ = Scoring::tournament;
}

const Record* RecordFile::next() {
    while (const Expected<Record>* record = read()) {
        if ((number_ - 1) % reading_.shard.count + 1 != reading_.shard.index ||
            number_ < reading_.only)
            continue;
        if (!*record)
            report(with_advice(record->error().message()));
        else if (const Record* good = under_rules(**record))
            return good;
    }
    // The output may be about to replace this file, which Windows refuses while it is open.
    file_.close();
    return nullptr;
}

const Record* RecordFile::under_rules(const Record& record) {
    const Expected<DynamicBoard> start = rules_.applied_to(record.start);
    if (!start) {
        reject(start.error().message());
        return nullptr;
    }
    if (start->goal() == record.start.goal())
        return &record;
    // What it says of scores and of the winner holds for the other goal.
    changed_ = record;
    changed_.start = *start;
    changed_.result.reset();
    changed_.scores.clear();
    for (RecordedMove& ply : changed_.moves)
        ply.score.reset();
    return &changed_;
}

const Expected<Record>* RecordFile::read() {
    if (reading_.only == number_)
        return nullptr;
    const Expected<Record>* record = reader_.next();
    // Ctrl-C may have cut the input short in the middle of this record.
    if (platform::interrupted())
        return nullptr;
    if (record == nullptr && number_ == 0)
        throw Failure{name_ + " has no game or position in it"};
    if (record == nullptr && reading_.only)
        throw Failure{name_ + " has only " + counted(number_, "record")};
    number_ += record != nullptr ? 1 : 0;
    // Only OBF has scores, and its first line need not show any.
    if (record != nullptr && *record && !(*record)->scores.empty())
        convention_ = Scoring::tournament;
    return record;
}

void RecordFile::report(const std::string& message) {
    if (reading_.progress == nullptr)
        throw Failure{name_ + ": " + message};
    reading_.progress->warn(name_ + ": " + message);
    ++failures_;
}

void RecordFile::reject(std::string_view problem, RecordPlace where) {
    const std::string line = where.line == 0 ? "" : "line " + std::to_string(where.line) + ", ";
    report((line + "record " + std::to_string(where.number) + ": ").append(problem));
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
        flush_output(console_);
}

void Output::finish(const RecordFile& source) {
    if (file_ && source.failures() == 0 && !platform::interrupted())
        file_->commit();
    else if (file_ && has_text_)
        warn(console_, "the result is incomplete; what there is went to " + file_->commit(false));
}

std::optional<StatedResult> result_of(const Record& record) {
    if (record.result)
        return record.result;
    return to_record(DynamicGame{final_board(record).value(), Passes::manual}).result;
}

std::string extension_of(const std::filesystem::path& path) {
    return lower_case(path.extension().string());
}

std::optional<Format> format_named(std::string_view name) {
    const Expected<Format> format = parse_format(name);
    return format ? std::optional{*format} : std::nullopt;
}

std::optional<Format> format_of_path(const std::string& path) {
    // Numbers are read back only if their format is named, so no file gets them unasked.
    const std::string extension = extension_of(path);
    return extension.empty() || extension == ".numbers" ? std::nullopt
                                                        : format_named(extension.substr(1));
}

} // namespace reversi::tool
