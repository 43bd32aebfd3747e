// Small records of our own in each dialect, and short ways to look at what a reader gives.
#pragma once

#include <doctest/doctest.h>
#include <reversi/formats.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "support/games.hpp"

namespace reversi::test {

inline const std::string start_cells = std::string(27, '-') + "OX------XO" + std::string(27, '-');

/// After these eight moves black must pass, and white can go on with e3.
inline const std::string before_pass = "d3c3b3b2f5a3a1c1";

inline Record record_of(std::string_view text, const ReadOptions& options = {}) {
    const Expected<Record> record = read_record(text, options);
    INFO(text);
    REQUIRE_MESSAGE(record.has_value(), (record ? "" : record.error().message()));
    return *record;
}

inline Error error_of(std::string_view text, const ReadOptions& options = {}) {
    const Expected<std::vector<Record>> records = read_records(text, options);
    INFO(text.substr(0, 400));
    REQUIRE(!records.has_value());
    return records.error();
}

/// The plies run together, with "--" for a pass.
inline std::string plies_of(const Record& record) {
    std::string text;
    for (const RecordedMove& ply : record.moves)
        text += ply.move.is_pass() ? "--" : to_string(ply.move);
    return text;
}

/// All that a reader gives, with spaces between: each game's plies, and "!line:column" for an
/// error.
inline std::string outline_of(std::string_view text, const ReadOptions& options = {}) {
    std::string outline;
    for (const Expected<Record>& record : RecordReader{text, options}) {
        outline += outline.empty() ? "" : " ";
        if (record) {
            outline += record->moves.empty() ? "position" : plies_of(*record);
        } else {
            const TextPosition where = record.error().where();
            outline += "!" + std::to_string(where.line) + ":" + std::to_string(where.column);
        }
    }
    return outline;
}

inline std::string discs_of(const Record& record) {
    const DynamicBoard end = final_board(record).value();
    return std::to_string(disc_count(end, Color::black)) + "-" +
           std::to_string(disc_count(end, Color::white));
}

inline bool mentions(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0)
        all += text;
    return all;
}

inline std::string written(const Record& record, Format format) {
    const Expected<std::string> text = write_record(record, format);
    REQUIRE_MESSAGE(text.has_value(), (text ? "" : text.error().message()));
    return *text;
}

} // namespace reversi::test
