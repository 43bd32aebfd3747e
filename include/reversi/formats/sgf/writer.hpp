// Writing SGF, in Quarry's dialect.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include "reader.hpp"

namespace reversi::inline v1::detail::formats {

inline std::string sgf_point(Square square) {
    return {static_cast<char>('a' + square.column()), static_cast<char>('a' + square.row())};
}

inline std::string sgf_result(const StatedResult& result) {
    if (result.outcome == Outcome::draw)
        return "Draw";
    std::string text = result.outcome == Outcome::black_wins ? "B+" : "W+";
    if (result.ending == Ending::resignation)
        text.append("R");
    else if (result.ending == Ending::timeout)
        text.append("T");
    else if (result.ending == Ending::forfeit)
        text.append("F");
    else if (result.margin)
        text.append(decimal_text(*result.margin < 0 ? -*result.margin : *result.margin));
    return text;
}

/// Whether a tag can stand in the root without taking the place of something else.
inline bool is_free_sgf_tag(const std::string& name, std::string_view value) {
    return is_tag_name(name) && std::all_of(name.begin(), name.end(), is_letter) &&
           !(name == "RU" && names_anti_reversi(value)) &&
           !is_one_of(name, {"B", "W", "GM", "FF", "CA", "SZ", "AB", "AW", "AE", "PL", "PB", "PW",
                             "EV", "DT", "RE", "C", "GC"});
}

inline std::string sgf_set_up(const DynamicBoard& start) {
    std::string text;
    if (start == *DynamicBoard::create(start.size()))
        return text;
    for (const Color color : {Color::black, Color::white}) {
        std::string_view name = color == Color::black ? "\nAB" : "\nAW";
        for (const Square square : start.discs(color))
            append_property(text, std::exchange(name, ""), sgf_point(square));
    }
    return text.append(start.turn() == Color::black ? "\nPL[B]" : "\nPL[W]");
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

inline std::string write_sgf(const Record& record, const DynamicBoard& end) {
    const Size size = end.size();
    std::string text = "(;GM[2]FF[4]CA[UTF-8]SZ[";
    text.append(std::to_string(size.width));
    if (size.height != size.width)
        text.append(":").append(std::to_string(size.height));
    text.append("]");
    const auto put = [&](std::string_view name, std::string_view value) {
        if (!value.empty())
            append_property(text, name, backslash_escape(value, "[]"));
    };
    put("\nPB", record.black);
    put("\nPW", record.white);
    put("\nEV", record.event);
    put("\nDT", record.date);
    const Tag* as_result = nullptr;
    if (const std::optional<StatedResult> result = result_to_write(record, end, Scoring::discs)) {
        put("\nRE", sgf_result(*result));
    } else if (const auto tag = find_tag(record, "ResultText"); tag != record.tags.end()) {
        if (Record back; !read_sgf_result(tag->value, back)) {
            as_result = &*tag;
            put("\nRE", tag->value);
        }
    }
    std::string previous;
    for (const Tag& tag : record.tags) {
        const std::string name = in_capitals(tag_name_in(Format::sgf, tag.name));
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
        if (ply.move.is_pass() && !has_notes(ply) && record.moves.size() > 1)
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
