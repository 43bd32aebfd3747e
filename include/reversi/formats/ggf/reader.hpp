// Reading GGF, the format of the GGS server and of NBoard.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "../replay.hpp"
#include "../text/decimal.hpp"
#include "../text/properties.hpp"

namespace reversi::inline v1::detail::formats {

/// Begins a comment that holds a tag for which GGF has no place, as in "CO[%tag Round 3]".
inline constexpr std::string_view ggf_tag_comment = "%tag";

inline Expected<DynamicBoard> ggf_board_of_side(const TextCursor& where, int side) {
    if (side == 88)
        return where.error(ErrorCode::unsupported, "the octagon board (88) is not supported");
    Expected<DynamicBoard> board = DynamicBoard::create({side, side});
    return board ? board : where.error(board.error());
}

/// The usual start of a game type such as "s8r18": a size among letters, of which r has a number.
inline Expected<DynamicBoard> read_ggf_type(const TextCursor& type) {
    int side = 8;
    for (TextCursor cursor = type; !cursor.at_end();) {
        if (cursor.skip("a"))
            return anti_reversi(type);
        if (cursor.skip("r"))
            cursor.read_number();
        else if (is_digit(cursor.peek()))
            side = cursor.read_number();
        else
            cursor.advance();
    }
    return ggf_board_of_side(type, side);
}

inline Expected<DynamicBoard> read_ggf_board(TextCursor value) {
    value.skip_space();
    const TextCursor start = value;
    if (!is_digit(value.peek()))
        return value.expected("the board's size");
    Expected<DynamicBoard> board = ggf_board_of_side(start, value.read_number());
    if (board)
        board = read_board(value, board->size());
    if (const Expected<void> end = expect_end(value, "nothing after the side to move");
        board && !end)
        return end.error();
    return board;
}

/// Reads "square/score/time".
inline Expected<void> read_ggf_move(TextCursor value, Color mover, Replay& replay) {
    value.skip_space();
    const TextCursor start = value;
    std::optional<Move> move;
    if (!at_square(value) && value.skip("p")) {
        move = Move::pass();
        while (is_letter(value.peek()))
            value.advance();
    } else {
        move = read_move(value);
    }
    if (!move)
        return value.expected("a move such as f5");
    RecordedMove ply{.move = *move};
    for (const bool is_time : {false, true}) {
        value.skip_space();
        if (!value.skip("/"))
            break;
        value.skip_space();
        (is_time ? ply.seconds : ply.score) = is_time ? read_seconds(value) : read_decimal(value);
    }
    if (Expected<void> end = expect_end(value, "a move as square/score/time"); !end)
        return end;
    return start.placed(replay.play_with_notes(ply, mover));
}

inline Expected<void> read_ggf_result(TextCursor value, Record& record) {
    value.skip_space();
    if (value.skip("?") ||
        is_one_of(trim(value.rest()), {"", "*", "void", "unfinished", "aborted", "abandoned",
                                       "adjourned", "cancelled", "canceled"}))
        return {};
    const std::optional<double> lead = read_decimal(value);
    if (!lead)
        return value.expected("black's margin or \"?\"");
    if (value.skip(":r"))
        record.result = result_of_margin(*lead, Ending::resignation);
    else if (value.skip(":t"))
        record.result = result_of_margin(*lead, Ending::timeout);
    else if (value.skip(":s"))
        record.result = result_of_margin(*lead, Ending::agreement);
    else if (!value.skip(":l")) // Adjourned.
        record.result = result_of_margin(*lead);
    return expect_end(value, ":r, :t, :s or :l after the margin");
}

/// Whether a property is a move with a slip in its name, as in X[f5] or BF[5].
inline bool is_misnamed_ggf_move(std::string_view name, std::string_view text,
                                 const Record& record) {
    if (is_one_of(name, {"CO", "TY", "KB", "KW"}) ||
        (record.moves.empty() && is_one_of(name, {"PB", "PW", "PC", "DT", "TI", "TB", "TW"})))
        return false;
    text = text.substr(0, text.find('/'));
    return is_only_squares(text) ||
           (is_among(name[0], "BW") && is_only_squares(std::string{name.substr(1)}.append(text)));
}

inline std::optional<Tag> read_ggf_tag_comment(TextCursor value) {
    if (!value.skip(ggf_tag_comment) || is_tag_name_letter(value.peek()))
        return std::nullopt;
    value.skip_space();
    std::string name;
    for (; is_tag_name_letter(value.peek()); value.advance())
        name.push_back(value.peek());
    value.skip_space();
    return is_tag_name(name) ? std::optional{Tag{name, percent_unescape(value.rest())}}
                             : std::nullopt;
}

/// Reads any property but a move and the board.
inline Expected<void> read_ggf_fact(const Property& property, Record& record) {
    const std::string& name = property.name;
    std::string text = percent_unescape(property.value.rest());

    // Other programs take only a decimal point, and these numbers are kept as text.
    if (is_one_of(name, {"KB", "KW", "RB", "RW", "KM"}))
        std::replace(text.begin(), text.end(), ',', '.');
    if (name == "RE")
        return read_ggf_result(property.value, record);
    if (name == "GM" && !is_one_of(text, {"othello", "reversi"}))
        return Error{ErrorCode::unsupported, property.value.expected("the game Othello").cause(),
                     property.value.position()};
    if (is_misnamed_ggf_move(name, text, record))
        return misnamed_move(property);
    if (std::optional<Tag> tag = name == "CO" ? read_ggf_tag_comment(property.value) : std::nullopt)
        return add_tag(record, property.value, std::move(*tag));
    if (std::string* member = heading_named(name, {"PB", "PW", "PC", "DT"}, record))
        *member = text;
    else if (name == "CO")
        add_comment(record.moves.empty() ? record.comment : record.moves.back().comment, text);
    else if (name != "GM" && (name != "TY" || text.find_first_not_of("0123456789") != not_found))
        return add_tag(record, property.value, {name, text});
    return {};
}

inline Expected<void> read_ggf(TextCursor& cursor, Record& record) {
    const Expected<std::vector<Property>> properties = PropertyReader{cursor, Format::ggf}.read();
    if (!properties)
        return properties.error();
    Replay replay{record};
    bool has_board = false;
    for (const Property& property : *properties) {
        Expected<void> read;
        const bool is_board = property.name == "BO";
        if (is_board || property.name == "TY") {
            const Expected<DynamicBoard> start =
                is_board ? read_ggf_board(property.value) : read_ggf_type(property.value);
            if (!start)
                return start.error();
            if (is_board && !record.moves.empty())
                return property.value.error(ErrorCode::bad_text, "the board comes after a move");
            if (is_board || (!has_board && record.moves.empty()))
                replay.set_up(*start);
            has_board = has_board || is_board;
        }
        if (property.name == "B" || property.name == "W")
            read = read_ggf_move(property.value, property.name == "B" ? Color::black : Color::white,
                                 replay);
        else if (!is_board)
            read = read_ggf_fact(property, record);
        if (!read)
            return read;
    }
    drop_no_score(record);
    // Edax gives the margin of whoever moved first.
    if (record.start.turn() == Color::white)
        mend_sign(record, replay.board());
    return {};
}

} // namespace reversi::inline v1::detail::formats
