// Writing Othello PGN, in the dialect of the WTHOR conversions, with Edax's FEN for a set-up start.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "reader.hpp"

namespace reversi::inline v1::detail::formats {

/// The two counts of discs where the margin gives them, and otherwise only who won.
inline std::string pgn_result(const std::optional<StatedResult>& result, const DynamicBoard& end) {
    if (!result)
        return "*";
    const int area = end.size().area();
    for (const int discs : {area, is_over(end) ? area - empty_count(end) : 0}) {
        for (int black = 0; black <= discs && discs > 1; ++black) {
            if (result->margin == 2 * black - discs)
                return std::to_string(black).append("-").append(std::to_string(discs - black));
        }
    }
    if (result->outcome == Outcome::draw)
        return "1/2-1/2";
    return result->outcome == Outcome::black_wins ? "1-0" : "0-1";
}

/// The counts that an unfinished game was read with, if reading them gives its result again.
inline const Tag* kept_counts(const Record& record, const std::optional<StatedResult>& result) {
    const auto tag = find_tag(record, "ResultText");
    if (tag == record.tags.end())
        return nullptr;
    TextCursor cursor{tag->value};
    Record back;
    if (!read_result(cursor, back.result) || !cursor.at_end() || !back.result)
        return nullptr;
    back.result->ending = result ? result->ending : Ending::played;
    keep_counts(tag->value, back);
    return !back.tags.empty() && back.result == result ? &*tag : nullptr;
}

inline std::string pgn_comment(const RecordedMove& ply) {
    std::string text;
    if (ply.score)
        text.append("[%score ").append(signed_text(*ply.score)).append("]");
    if (ply.seconds)
        add_comment(text, std::string{"[%time "}.append(decimal_text(*ply.seconds)).append("]"));
    std::string words = percent_escape(ply.comment, "{}\n");
    TextCursor start{words};
    if (start.skip_space(); start.skip("[%score ") || start.skip("[%time "))
        words = percent_escape(ply.comment, "[{}\n");
    add_comment(text, words);
    return std::string{"{"}.append(text).append("}");
}

/// A move, its marks and its notes.
inline std::string pgn_ply(const RecordedMove& ply) {
    std::string text = ply.move.is_pass() ? "pass" : in_capitals(to_string(ply.move));
    std::string_view words = ply.comment;
    for (std::string_view mark = take_mark(words); !mark.empty(); mark = take_mark(words))
        text.append(mark[0] == '$' || text.find_first_of("!?$") != not_found ? " " : "")
            .append(mark);
    if (ply.score || ply.seconds || !words.empty())
        add_comment(text, pgn_comment({ply.move, ply.score, ply.seconds, std::string{words}}));
    return text;
}

/// Whether a tag can be written without taking the place of something else.
inline bool is_free_pgn_tag(std::string_view name, std::string_view value) {
    return is_tag_name(name) && !(same_word(name, "Variant") && names_anti_reversi(value)) &&
           !is_one_of(name, {"Event", "Date", "Black", "White", "Result", "FEN", "SetUp"});
}

inline Expected<std::string> write_pgn(const Record& record, const DynamicBoard& end) {
    if (end.size() != Size{})
        return Error{ErrorCode::bad_size,
                     to_string(end.size()).append(" cannot be written as PGN, which has only 8x8")};
    const std::optional<StatedResult> result = result_to_write(record, end, Scoring::tournament);
    const bool has_ending = result && result->ending != Ending::played;
    const Tag* const counts = is_over(end) ? nullptr : kept_counts(record, result);
    const std::string result_text = counts != nullptr ? counts->value : pgn_result(result, end);
    std::string text;
    const auto put = [&](std::string_view name, std::string_view value) {
        // A curled quote has no escape, so it must not be followed by a bracket.
        const bool is_curled =
            value.find("\xe2\x80\x9c") != not_found || value.find("\xe2\x80\x9d") != not_found;
        text.append("[").append(name).append(" \"");
        text.append(backslash_escape(percent_escape(value, is_curled ? "]\n" : "\n"), "\""));
        text.append("\"]\n");
    };
    const auto known = [](std::string_view value) { return value.empty() ? "?" : value; };
    put("Event", known(record.event));
    put("Date", record.date.empty() ? "????.??.??" : record.date);
    put("Black", known(record.black));
    put("White", known(record.white));
    put("Result", result_text);
    if (has_ending)
        put("Termination", pgn_endings[static_cast<std::size_t>(result->ending)]);
    for (const Tag& tag : record.tags) {
        const std::string_view name = tag_name_in(Format::pgn, tag.name);
        if (is_free_pgn_tag(name, tag.value) && !(has_ending && same_word(name, "Termination")) &&
            &tag != counts)
            put(name, tag.value);
    }
    if (record.start != DynamicBoard{})
        put("FEN", write_fen(record.start));

    if (!record.comment.empty())
        text.append(pgn_comment({.comment = record.comment})).append("\n");
    int written = 0;
    for (const RecordedMove& ply : record.moves) {
        if (ply.move.is_pass() && !has_notes(ply) && record.moves.size() > 1)
            continue;
        if (written % 2 == 0)
            text.append(std::to_string(written / 2 + 1)).append(".");
        text.append(" ").append(pgn_ply(ply));
        text.append(++written % 2 == 0 ? "\n" : "");
    }
    return text.append(written % 2 == 0 ? "" : "\n").append(result_text).append("\n\n");
}

} // namespace reversi::inline v1::detail::formats
