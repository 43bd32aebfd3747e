// Writing SGF, in Quarry's dialect.
//
// GGF's clocks are written as TIB and TIW, since TB and TW are territory in SGF.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include "sgf_reader.hpp"

namespace reversi::inline v1::detail::formats {

inline std::string sgf_result(const StatedResult& result) {
    if (result.outcome == Outcome::draw)
        return "Draw";
    const std::string_view ending = name_of(result.ending, sgf_endings);
    return formatted("{}+{}{}", result.outcome == Outcome::black_wins ? "B" : "W", ending,
                     ending.empty() && result.margin ? decimal_text(std::abs(*result.margin)) : "");
}

/// Whether a tag can stand in the root without taking the place of something else.
inline bool is_free_sgf_tag(const std::string& name, std::string_view value) {
    return is_tag_name(name) && std::all_of(name.begin(), name.end(), is_letter) &&
           !(name == "RU" && names_anti_reversi(value)) && !is_sgf_frame(name) &&
           !member_named(name, sgf_heading) && !is_one_of(name, {"B", "W", "RE", "C", "GC"});
}

/// Writes the mark that a comment begins with, if SGF has it. Gives what is left to write.
inline std::string_view append_sgf_mark(std::string& text, std::string_view comment) {
    std::string_view words = comment;
    const std::string_view mark = take_mark(words);
    for (const SgfMark& known : sgf_marks) {
        if (mark == known.mark) {
            append_property(text, known.name, known.value);
            return words;
        }
    }
    return comment;
}

inline Expected<std::string> write_sgf(const GameToWrite& game) {
    const Record& record = game.record;
    if (game.end.variant() != Variant{game.end.size()})
        return cannot_write(game.end.variant(), true,
                            "SGF, which has no blocked squares and only the usual goal");
    const auto [width, height] = game.end.size();
    std::string text = formatted("(;GM[2]FF[4]CA[UTF-8]SZ[{}{}]", width,
                                 height == width ? "" : formatted(":{}", height));
    const auto put = [&](std::string_view name, std::string_view value) {
        if (!value.empty())
            append_property(text, name, backslash_escape(value, "[]"));
    };
    for (const auto& [name, member] : sgf_heading)
        put(formatted("\n{}", name), record.*member);
    // A result that was not understood goes back where it came from.
    const Tag* as_result = game.result ? nullptr : find_tag(record, "ResultText");
    if (Record back; as_result != nullptr && read_sgf_result(as_result->value, back))
        as_result = nullptr;
    put("\nRE", game.result            ? sgf_result(*game.result)
                : as_result != nullptr ? as_result->value
                                       : "");
    std::string previous;
    for (const Tag& tag : record.tags) {
        const std::string name = in_capitals(std::string{tag_name_in(Format::sgf, tag.name)});
        if (!is_free_sgf_tag(name, tag.value) || &tag == as_result)
            continue;
        if (name != std::exchange(previous, name))
            text.append("\n").append(name);
        append_property(text, "", backslash_escape(tag.value, "[]"));
    }
    put("\nC", record.comment);
    text.append(sgf_set_up(record.start));

    int nodes = 0;
    for (std::size_t i = 0; i < record.moves.size(); ++i) {
        const RecordedMove& ply = record.moves[i];
        const bool is_black = mover_of(record, i) == Color::black;
        // Quarry refuses a written pass. One that must be shown is a node that hands over the turn.
        if (is_implied(ply, record))
            continue;
        text.append(nodes++ % 10 == 0 ? "\n;" : ";");
        if (ply.move.is_pass())
            put("PL", is_black ? "W" : "B");
        else
            put(is_black ? "B" : "W", sgf_point(ply.move.square()));
        if (ply.score)
            put("V", decimal_text(is_black ? *ply.score : -*ply.score));
        if (ply.seconds)
            put(sgf_seconds, decimal_text(*ply.seconds));
        put("C", append_sgf_mark(text, ply.comment));
    }
    return text.append("\n)\n");
}

} // namespace reversi::inline v1::detail::formats
