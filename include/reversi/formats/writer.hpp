// Writing records.
//
// Numbers keep six decimals. GGF, saved games and `Format::numbers` write every pass. A transcript
// begins with its board whenever bare moves would not give the start back.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "loose/numbers.hpp"
#include "loose/position.hpp"
#include "loose/transcript.hpp"
#include "record_game.hpp"
#include "svg.hpp"
#include "tagged/game.hpp"

namespace reversi::inline v1 {
namespace detail::formats {

/// Cleans a record's text, and checks that its numbers can be written.
inline Expected<void> clean_notes(Record& record) {
    for (std::string* text :
         {&record.black, &record.white, &record.event, &record.date, &record.comment})
        *text = clean_text(*text);
    for (Tag& tag : record.tags)
        tag.value = clean_text(tag.value);
    bool in_range = !record.result || is_in_range(record.result->margin.value_or(0));
    for (RecordedMove& ply : record.moves) {
        ply.comment = clean_text(ply.comment);
        in_range =
            in_range && is_in_range(ply.score.value_or(0)) && is_in_range(ply.seconds.value_or(0));
    }
    for (const ScoredMove& entry : record.scores)
        in_range = in_range && is_in_range(entry.score);
    if (!in_range)
        return Error{ErrorCode::too_large,
                     "a score, a time or a margin is not a number of at most a billion"};
    return {};
}

inline std::string write_picture(const Record& record, const DynamicBoard& end) {
    SvgOptions options{.legal_moves = true, .scores = record.scores};
    for (const RecordedMove& ply : record.moves) {
        if (!ply.move.is_pass())
            options.last_square = ply.move.square();
    }
    if (!record.black.empty() || !record.white.empty())
        options.title = formatted("{} - {}", record.black, record.white);
    return to_svg(end, options);
}

/// Precondition: the record is clean, and its moves are legal and lead to `end`.
inline Expected<std::string> write_checked(Record& record, const DynamicBoard& end, Format format) {
    switch (format) {
    case Format::transcript:
        return write_transcript(record);
    case Format::board:
        return to_string(end).append("\n");
    case Format::obf:
        return write_obf(record, end);
    case Format::ggf:
    case Format::pgn:
    case Format::sgf:
        return write_tagged(record, end, format);
    case Format::saved:
        return to_string(*to_game<DynamicBoard>(record, must_pass(end) ? Passes::manual
                                                                       : Passes::automatic))
            .append("\n");
    case Format::svg:
        return write_picture(record, end);
    case Format::numbers:
        return write_numbers(record);
    case Format::wthor:
        break;
    }
    return Error{ErrorCode::unsupported, "WTHOR can be read but not written"};
}

} // namespace detail::formats

/// The record as UTF-8 text that ends a line, with all that the format can hold. Except in SVG, a
/// file of many records is their texts in a row. Board strings, OBF and SVG show the last position.
/// Fails if a move is illegal, or if the format cannot express the variant or the start.
inline Expected<std::string> write_record(const Record& record, Format format) {
    Record checked = record;
    const Expected<DynamicBoard> end = detail::formats::check_moves(checked);
    REVERSI_TRY(end);
    REVERSI_TRY(detail::formats::clean_notes(checked));
    Expected<std::string> text = detail::formats::write_checked(checked, *end, format);
    if (text && text->size() > max_record_bytes)
        return Error{ErrorCode::too_large, "the record is longer than can be read back"};
    return text;
}

} // namespace reversi::inline v1
