// Writing GGF, as NBoard and NTest read it.
//
// A game is one line, as NBoard wants it. A tag that GGF does not define would stop NTest, so it is
// written in a comment, as CO[%tag Round 3]. KM is written only with KB and KW. Other programs see
// RE[?] for a game that has a winner and no margin.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "ggf_reader.hpp"

namespace reversi::inline v1::detail::formats {

/// GGF cannot name a winner without a margin, and its ":s" for an agreed score stops NBoard and
/// NTest.
inline std::string ggf_result(const std::optional<StatedResult>& result) {
    if (!result || (!result->margin && result->outcome != Outcome::draw))
        return "?";
    const Ending ending = result->ending == Ending::agreement ? Ending::played : result->ending;
    return signed_text(result->margin.value_or(0), 3).append(name_of(ending, ggf_endings));
}

/// The goal is left to the type, and the octagon's blocked squares to its size.
inline std::string ggf_board(DynamicBoard board) {
    board.set_goal(Goal::most);
    const auto width = static_cast<std::size_t>(board.size().width);
    std::string cells = cells_and_turn(board);
    std::replace(cells.begin(), cells.end(), 'X', '*');
    for (std::size_t row = width; row-- > 0;)
        cells.insert(row * width, " ");
    std::erase(cells, blocked_letter);
    return formatted("{}{}", ggs_side(board.variant()), cells);
}

/// Whether NBoard and NTest take a tag, under its name in GGF.
inline bool is_sound_ggf_tag(std::string_view name, TextCursor value, const Record& record) {
    if (name == "TB" || name == "TW") // From SGF, these may be territory.
        return is_digit(value.peek()) || value.peek() == '/';
    // The komi is checked against the two bids that it was made from.
    if (name == "KM" && !(record.tag("KB") && record.tag("KW")))
        return false;
    if (value.at_end() || name == "TI")
        return !value.at_end();
    if (is_among(',', value.rest())) // It would be read as a decimal point.
        return false;
    if (is_one_of(name, {"RB", "RW", "KM"}))
        return read_decimal(value) && value.at_end();
    return is_one_of(name, {"KB", "KW"});
}

/// Whether a tag's value can stand as the type of a game of this variant.
inline bool is_ggf_type(std::string_view value, const Variant& variant) {
    const Expected<Variant> type = read_ggf_type(TextCursor{value});
    return type && *type == variant && has_digit(value) &&
           std::all_of(value.begin(), value.end(), is_alphanumeric);
}

/// One line, with only the tags that GGF defines, since NTest stops at any other. The rest go in
/// comments.
inline Expected<std::string> write_ggf(const GameToWrite& game) {
    const Record& record = game.record;
    const Variant variant = game.end.variant();
    const Size size = variant.size;
    const bool has_size = size.width == size.height && size.is_even() && size.width <= 14;
    std::string type = ggf_type(variant);
    if (!has_size || !is_ggf_type(type, variant))
        return cannot_write(variant, has_size,
                            "GGF, which has only even squares up to 14x14, and the 10x10 octagon");
    std::string text = "(;GM[Othello]";
    const auto escaped = [](std::string_view value) { return percent_escape(value, "[];\n"); };
    const auto put = [&](std::string_view name, std::string_view value) {
        // Text must not pass for a tag.
        if (same_word(value.substr(0, ggf_tag_comment.size()), ggf_tag_comment))
            append_property(text, name, percent_code('%').append(escaped(value.substr(1))));
        else if (!value.empty())
            append_property(text, name, escaped(value));
    };
    const auto place = std::find_if(record.tags.begin(), record.tags.end(), [&](const Tag& tag) {
        return record.event.empty() && tag_name_in(Format::ggf, tag.name) == "PC";
    });
    const Tag* const as_event = place == record.tags.end() ? nullptr : &*place;
    if (as_event != nullptr)
        put("PC", as_event->value);
    for (const auto& [name, member] : ggf_heading)
        put(name, record.*member);
    for (const Tag& tag : record.tags) {
        const std::string name = in_capitals(std::string{tag_name_in(Format::ggf, tag.name)});
        if (name == "TY" && is_ggf_type(tag.value, variant))
            type = tag.value;
        else if (is_sound_ggf_tag(name, TextCursor{tag.value}, record))
            put(name, tag.value);
        else if (is_tag_name(tag.name) && &tag != as_event)
            append_property(text, "CO",
                            formatted("{} {} {}", ggf_tag_comment, tag.name, escaped(tag.value)));
    }
    put("TY", type);
    put("RE", ggf_result(game.result));
    put("CO", record.comment);
    put("BO", ggf_board(record.start));
    for (std::size_t i = 0; i < record.moves.size(); ++i) {
        const RecordedMove& ply = record.moves[i];
        std::string value = move_in_capitals(ply.move);
        if (ply.score || ply.seconds)
            value.append("/").append(ply.score ? decimal_text(*ply.score, 2) : "");
        if (ply.seconds)
            value.append("/").append(decimal_text(*ply.seconds, 2));
        put(mover_of(record, i) == Color::black ? "B" : "W", value);
        put("CO", ply.comment);
    }
    return text.append(";)\n");
}

} // namespace reversi::inline v1::detail::formats
