#include "tool/play/game_file.hpp"

#include "tool/support/failure.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

Expected<std::string> record_text(const DynamicGame& game, Format format, const std::string& black,
                                  const std::string& white) {
    Record record = to_record(game);
    record.black = black;
    record.white = white;
    return write_record(record, format);
}

std::string without_spaces(std::string text) {
    std::erase_if(text,
                  [](char letter) { return letter == ' ' || letter == '\r' || letter == '\n'; });
    return text;
}

} // namespace

std::string game_text(const DynamicGame& game, const std::string& path, const ViewOptions& names) {
    const Format format = format_of_path(path).value_or(Format::saved);
    return format == Format::saved ? to_string(game) + "\n"
                                   : or_fail(record_text(game, format, names.black, names.white),
                                             "cannot write " + path);
}

std::optional<DynamicGame> lone_game(const std::string& text, const Rules& rules) {
    if (const Expected<DynamicGame> game =
            parse_game<DynamicBoard>(text, rules.transcript_options()))
        return *game;

    RecordReader reader{text, read_options(rules)};
    const Expected<Record>* first = reader.next();
    if (first == nullptr || !*first)
        return std::nullopt;
    const Record& record = **first;
    DynamicGame game = or_fail(to_game<DynamicBoard>(record, Passes::manual));
    // A reader passes over some things, so the proof is that the game alone gives the text again.
    const bool has_our_names = record.black == human_name || record.white == human_name;
    const Expected<std::string> again =
        record_text(game, reader.format().value_or(Format::saved),
                    has_our_names ? record.black : "", has_our_names ? record.white : "");
    if (!again || without_spaces(*again) != without_spaces(text))
        return std::nullopt;
    return game;
}

DynamicGame load_game(const std::string& path, const Rules& rules, const Console& console) {
    if (path == "-")
        throw Failure{"a game cannot be loaded from standard input, which brings the moves"};
    RecordFile file{path, rules, console};
    const Record* record = file.next();
    if (record == nullptr)
        throw Failure{"interrupted"};
    return or_fail(to_game<DynamicBoard>(*record, Passes::manual));
}

} // namespace reversi::tool
