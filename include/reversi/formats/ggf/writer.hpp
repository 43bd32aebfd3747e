// Writing GGF, as NBoard and NTest read it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "reader.hpp"

namespace reversi::inline v1::detail::formats {

inline std::string ggf_result(const Record& record, const DynamicBoard& end) {
    const std::optional<StatedResult> result = result_to_write(record, end, Scoring::tournament);
    if (!result)
        return "?";
    // GGF cannot name a winner without a margin, so such a game counts as given up. Its ":s" for an
    // agreed score stops NBoard and NTest.
    const bool is_given_up =
        (result->ending != Ending::played && result->ending != Ending::agreement) ||
        (!result->margin && result->outcome != Outcome::draw);
    // A game that is given up with no margin stated is lost by the whole board.
    const int sign = result->outcome == Outcome::draw         ? 0
                     : result->outcome == Outcome::black_wins ? 1
                                                              : -1;
    return signed_text(result->margin.value_or(sign * end.size().area()), 3)
        .append(result->ending == Ending::timeout ? ":t"
                : is_given_up                     ? ":r"
                                                  : "");
}

inline std::string ggf_board(const DynamicBoard& board) {
    const auto letter = [](std::optional<Color> disc) {
        return disc == Color::black ? '*' : disc_letter(disc);
    };
    const Size size = board.size();
    std::string text = std::to_string(size.width);
    for (int index = 0; index < size.area(); ++index)
        text.append(index % size.width == 0 ? " " : "")
            .push_back(letter(board.at(size.square(index))));
    return text.append({' ', letter(board.turn())});
}

/// Whether NBoard and NTest take a tag, under its name in GGF.
inline bool is_sound_ggf_tag(std::string_view name, TextCursor value, const Record& record) {
    if (name == "TB" || name == "TW") // From SGF, these may be territory.
        return is_digit(value.peek()) || value.peek() == '/';
    // The komi is checked against the two bids that it was made from.
    if (name == "KM" && !(record.tag("KB") && record.tag("KW")))
        return false;
    if (is_one_of(name, {"RB", "RW", "KM"}))
        return !is_among(',', value.rest()) && read_decimal(value) && value.at_end();
    return is_one_of(name, {"TI", "KB", "KW"});
}

/// One line, with only the tags that GGF defines: NTest stops at any other.
inline Expected<std::string> write_ggf(const Record& record, const DynamicBoard& end) {
    const Size size = end.size();
    if (size.width != size.height || size.width > 14)
        return Error{ErrorCode::bad_size,
                     to_string(size).append(" cannot be written as GGF, which has only square "
                                            "boards up to 14x14")};
    constexpr std::string_view specials = "[];\n";
    std::string text = "(;GM[Othello]";
    const auto put = [&](std::string_view name, std::string_view value) {
        if (!value.empty())
            append_property(text, name, percent_escape(value, specials));
    };
    put("PC", record.event.empty() ? record.tag("Site").value_or(record.tag("PC").value_or(""))
                                   : std::string_view{record.event});
    put("DT", record.date);
    put("PB", record.black);
    put("PW", record.white);
    std::string type = std::to_string(size.width);
    for (const Tag& tag : record.tags) {
        const std::string name = in_capitals(tag_name_in(Format::ggf, tag.name));
        TextCursor value{tag.value};
        if (name == "TY") {
            if (const Expected<DynamicBoard> usual = read_ggf_type(value);
                usual && usual->size() == size && !tag.value.empty() &&
                percent_escape(tag.value, specials) == tag.value)
                type = tag.value;
        } else if (is_sound_ggf_tag(name, value, record)) {
            put(name, tag.value);
        }
    }
    put("TY", type);
    put("RE", ggf_result(record, end));
    put("CO", record.comment);
    put("BO", ggf_board(record.start));
    for (std::size_t i = 0; i < record.moves.size(); ++i) {
        const RecordedMove& ply = record.moves[i];
        std::string value = ply.move.is_pass() ? "PA" : in_capitals(to_string(ply.move));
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
