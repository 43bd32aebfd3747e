#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {

int run_convert(const Options& options, const Console& console, const PlayerFactory& /*factory*/) {
    const std::string extension = options.to.empty() ? extension_of(options.output) : "";
    const bool is_json = options.to == "json" || extension == ".json" || extension == ".jsonl";
    const std::optional<Format> format =
        options.to.empty() ? format_of_path(options.output) : format_named(options.to);
    if (!format && !is_json)
        throw BadUsage{"say which format to write, such as --to pgn"};
    Progress progress{console};
    const Reading reading{
        .progress = &progress, .format = format_named(options.from), .only = options.record};
    Output output{options.output, console};
    RecordFile file{options.operands[0], options.rules, console, reading};
    // On a terminal, the records themselves show the progress.
    const bool shows_progress = !options.output.empty() || !console.color;

    for (bool is_first = true; const Record* record = file.next(); is_first = false) {
        if (format == Format::svg && !is_first) {
            file.reject("a picture shows one record; choose it with --record");
            break;
        }
        if (!format)
            output.write(record_json(file.number(), *record) + "\n");
        else if (const Expected<std::string> text = write_record(*record, *format))
            output.write(*text);
        else
            file.reject(text.error().cause());
        if (shows_progress && progress.is_due())
            progress.show(counted(file.number(), "record"));
    }
    progress.clear();
    output.finish(file);
    return file.exit_status();
}

} // namespace reversi::tool
