// Writing Othello PGN, in the dialect of the WTHOR conversions, with Edax's FEN for a set-up start.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pgn_reader.hpp"

namespace reversi::inline v1::detail::formats {

/// The two counts of discs where the margin gives them, and otherwise only who won.
inline std::string pgn_result(const std::optional<StatedResult>& result, const DynamicBoard& end) {
    if (!result)
        return "*";
    const int area = end.size().area();
    for (const int discs : {area, is_over(end) ? area - empty_count(end) : 0}) {
        for (int black = 0; black <= discs && discs > 1; ++black) {
            if (result->margin == 2 * black - discs)
                return formatted("{}-{}", black, discs - black);
        }
    }
    if (result->outcome == Outcome::draw)
        return "1/2-1/2";
    return result->outcome == Outcome::black_wins ? "1-0" : "0-1";
}

/// The counts that an unfinished game was read with, if reading them gives its result again.
inline const Tag* kept_counts(const Record& record, const std::optional<StatedResult>& result) {
    const Tag* tag = find_tag(record, "ResultText");
    if (tag == nullptr)
        return nullptr;
    TextCursor cursor{tag->value};
    Record back;
    if (!read_result(cursor, back.result) || !cursor.at_end() || !back.result)
        return nullptr;
    back.result->ending = result ? result->ending : Ending::played;
    settle_counts(tag->value, false, back);
    return !back.tags.empty() && back.result == result ? tag : nullptr;
}

inline std::string pgn_comment(const RecordedMove& ply) {
    std::string text;
    if (ply.score)
        text = formatted("[%score {}]", signed_text(*ply.score));
    if (ply.seconds)
        add_words(text, formatted("[%time {}]", decimal_text(*ply.seconds)));
    const bool is_like_note = TextCursor{ply.comment}.after_space().skip_any("[%score ", "[%time ");
    add_words(text, percent_escape(ply.comment, is_like_note ? "[{}\n" : "{}\n"));
    return formatted("{{}}", text);
}

/// A move, its marks and its notes.
inline std::string pgn_ply(const RecordedMove& ply) {
    std::string text = ply.move.is_pass() ? "pass" : in_capitals(to_string(ply.move));
    std::string_view words = ply.comment;
    for (std::string_view mark = take_mark(words); !mark.empty(); mark = take_mark(words))
        text.append(mark[0] == '$' || has_any(text, "!?$") ? " " : "").append(mark);
    if (ply.score || ply.seconds || !words.empty())
        add_words(text, pgn_comment({ply.move, ply.score, ply.seconds, std::string{words}}));
    return text;
}

/// Whether a tag can be written without taking the place of something else.
inline bool is_free_pgn_tag(std::string_view name, std::string_view value) {
    return is_tag_name(name) && !(same_word(name, "Variant") && names_anti_reversi(value)) &&
           !member_named(name, pgn_heading) && !is_one_of(name, {"Result", "FEN", "SetUp"});
}

inline Expected<std::string> write_pgn(const GameToWrite& game) {
    const auto& [record, end, result] = game;
    if (end.variant() != Variant{})
        return cannot_write(end.variant(), end.size() == Size{}, "PGN, which has only plain 8x8");
    const bool has_ending = result && result->ending != Ending::played;
    const Tag* const counts = is_over(end) ? nullptr : kept_counts(record, result);
    const std::string result_text = counts != nullptr ? counts->value : pgn_result(result, end);
    std::string text;
    const auto put = [&](std::string_view name, std::string_view value) {
        // A curled quote has no escape, so it must not be followed by a bracket.
        const bool is_curled =
            value.find("\xe2\x80\x9c") != not_found || value.find("\xe2\x80\x9d") != not_found;
        text += formatted("[{} \"{}\"]\n", name,
                          backslash_escape(percent_escape(value, is_curled ? "]\n" : "\n"), "\""));
    };
    for (const auto& [name, member] : pgn_heading)
        put(name, !(record.*member).empty() ? record.*member : name == "Date" ? "????.??.??" : "?");
    put("Result", result_text);
    if (has_ending)
        put("Termination", name_of(result->ending, pgn_endings));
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
        if (is_implied(ply, record))
            continue;
        if (written % 2 == 0)
            text.append(std::to_string(written / 2 + 1)).append(".");
        text.append(" ").append(pgn_ply(ply));
        text.append(++written % 2 == 0 ? "\n" : "");
    }
    return text.append(written % 2 == 0 ? "" : "\n").append(result_text).append("\n\n");
}

} // namespace reversi::inline v1::detail::formats
