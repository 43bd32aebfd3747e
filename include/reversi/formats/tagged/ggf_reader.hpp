// Reading GGF, the format of the GGS server and of NBoard.
//
// PC is the event, and CO a comment on the game or on the move before it. Clocks stay text, in the
// tags TI, TB and TW. Edax's result for a game that white begins is turned round to black's side.
// Decimal commas are read. RE[aborted] and Edax's RE[-127] are no result.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../../game/variant_fit.hpp"
#include "../loose/position.hpp"
#include "properties.hpp"

namespace reversi::inline v1::detail::formats {

inline constexpr std::array<HeadingName, 4> ggf_heading{{{"PC", &Record::event},
                                                         {"DT", &Record::date},
                                                         {"PB", &Record::black},
                                                         {"PW", &Record::white}}};

/// What follows the margin for each `Ending`. A forfeit is written as a resignation.
inline constexpr EndingNames ggf_endings{"", ":r", ":t", ":s", ":r"};

/// Begins a comment that holds a tag for which GGF has no place, as in "CO[%tag Round 3]".
inline constexpr std::string_view ggf_tag_comment = "%tag";

/// Reads a game type such as "s8r18": a size among letters, of which r has a number and a means
/// anti, the fewest discs.
inline Expected<Variant> read_ggf_type(const TextCursor& type) {
    int side = 8;
    for (TextCursor cursor = type; !cursor.at_end();) {
        if (cursor.skip("r"))
            cursor.read_number();
        else if (is_digit(cursor.peek()))
            side = cursor.read_number();
        else
            cursor.advance();
    }
    Expected<Variant> variant = ggs_variant(type, side);
    if (!variant || !has_any(type.rest(), "aA"))
        return variant;
    // The a of a word such as "standard" says nothing.
    if (has_any(in_capitals(std::string{type.rest()}), "CDEFGHIJLMNOPQTUVXYZ"))
        return type.expected("a game type such as 8, 8a or s8r20");
    variant->goal = Goal::fewest;
    return variant;
}

/// The shortest type of a variant that GGF has.
inline std::string ggf_type(const Variant& variant) {
    return formatted("{}{}", ggs_side(variant), variant.goal == Goal::fewest ? "a" : "");
}

/// Reads "square/score/time".
inline Expected<void> read_ggf_move(TextCursor value, Color mover, Replay& replay) {
    value.skip_space();
    const TextCursor start = value;
    RecordedMove ply;
    if (value.at("p") && !at_square(value))
        value.take_while(is_letter);
    else if (const std::optional<Move> move = read_move(value))
        ply.move = *move;
    else
        return expected_move(value);
    if (value.skip_spaced("/"))
        ply.score = read_decimal(value);
    if (value.skip_spaced("/"))
        ply.seconds = read_seconds(value);
    REVERSI_TRY(expect_end(value, "a move as square/score/time"));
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
    const std::optional<Ending> ending = named<Ending>(value.first(2).rest(), ggf_endings);
    if (ending)
        value.take(2);
    if (ending || !value.skip(":l")) // Adjourned.
        record.result = result_of_margin(*lead, ending.value_or(Ending::played));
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
    const std::string name{value.take_while(is_tag_name_letter)};
    if (!is_tag_name(name))
        return std::nullopt;
    return Tag{name, percent_unescape(value.after_space().rest())};
}

/// Reads any property but a move and the board.
inline Expected<void> read_ggf_fact(const Property& property, Record& record) {
    const std::string& name = property.name;
    if (name == "RE")
        return read_ggf_result(property.value, record);
    std::string text = percent_unescape(property.value.rest());
    // Other programs take only a decimal point, and these numbers are kept as text.
    if (property.is({"KB", "KW", "RB", "RW", "KM"}))
        std::replace(text.begin(), text.end(), ',', '.');
    if (name == "GM" && !is_one_of(text, {"othello", "reversi"}))
        return property.value.expected("the game Othello", ErrorCode::unsupported);
    if (is_misnamed_ggf_move(name, text, record))
        return misnamed_move(property);
    if (name == "GM" || (name == "TY" && (std::all_of(text.begin(), text.end(), is_digit) ||
                                          text == ggf_type(record.start.variant()))))
        return {};
    if (name != "CO")
        return keep_fact(record, ggf_heading, property.value, {name, std::move(text)});
    if (std::optional<Tag> tag = read_ggf_tag_comment(property.value))
        return add_tag(record, property.value, std::move(*tag));
    add_words(last_comment(record), text);
    return {};
}

/// Sets up the position of BO, which is the authority for the size, with the goal of `type`.
inline Expected<void> set_up_ggf_board(const TextCursor& value, const Variant& type,
                                       Replay& replay) {
    Expected<DynamicBoard> start = read_ggs_board(value);
    REVERSI_TRY(start);
    if (!replay.record().moves.empty())
        return value.error(ErrorCode::bad_text, "the board comes after a move");
    if (type.goal == Goal::fewest)
        start->set_goal(Goal::fewest);
    if (!type.blocked.empty())
        REVERSI_TRY(value.placed(require_variant("the game's type is", type, start->variant())));
    replay.set_up(*start);
    return {};
}

inline Expected<void> read_ggf(TextCursor& cursor, Record& record) {
    const Expected<std::vector<Property>> properties = PropertyReader{cursor, Format::ggf}.read();
    REVERSI_TRY(properties);
    Expected<Variant> type = Variant{};
    for (const Property& property : *properties) {
        if (type && property.is({"TY"}))
            type = read_ggf_type(property.value);
    }
    REVERSI_TRY(type);
    Replay replay{record};
    REVERSI_TRY(replay.set_up(*type, Start::fixed));
    for (const Property& property : *properties) {
        if (const std::optional<Color> mover = property.mover())
            REVERSI_TRY(read_ggf_move(property.value, *mover, replay));
        else if (property.is({"BO"}))
            REVERSI_TRY(set_up_ggf_board(property.value, *type, replay));
        else
            REVERSI_TRY(read_ggf_fact(property, record));
    }
    drop_no_score(record);
    // Edax gives the margin of whoever moved first.
    if (record.start.turn() == Color::white)
        mend_sign(record, replay.board());
    return {};
}

} // namespace reversi::inline v1::detail::formats
