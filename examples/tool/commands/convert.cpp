#include "tool/commands/commands.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {

int run_convert(const Options& options, const Console& console, const PlayerFactory& /*factory*/) {
    const std::optional<Format> format =
        options.to.empty() ? format_of_path(options.output) : or_fail(parse_format(options.to));
    if (!format)
        throw BadUsage{"say which format to write: --to transcript, board, obf, ggf, pgn, sgf, "
                       "svg or saved"};
    RecordFile file{options.operands[0], options.rules, console, {.only = options.record}};
    Output output{options.output, console};
    Progress progress{console};
    // On a terminal, the records themselves show the progress.
    const bool shows_progress = !options.output.empty() || !console.color;

    bool has_failed = false;
    bool has_written = false;
    while (const Expected<Record>* record = file.next()) {
        if (format == Format::svg && has_written) {
            progress.warn(file.describe("a picture shows one record; choose it with --record"));
            has_failed = true;
            break;
        }
        if (!*record) {
            progress.warn(file.describe(record->error()));
            has_failed = true;
        } else if (const Expected<std::string> text = write_record(**record, *format); !text) {
            progress.warn(file.describe(text.error().cause()));
            has_failed = true;
        } else {
            output.write(*text);
            has_written = true;
        }
        if (shows_progress && progress.is_due())
            progress.show(counted(file.number(), "record"));
    }
    progress.clear();
    output.finish(!has_failed && !platform::interrupted());
    return has_failed ? exit_failure : exit_success;
}

} // namespace reversi::tool
