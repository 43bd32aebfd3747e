// Reading SGF, game 2, in the dialects of Quarry, Edax and Cassio.
//
// Points are "cd" or "c4", and passes may be in any style. A move's score is V and its time the
// private SEC. TE, BM, IT and DO are its marks, and its other properties are dropped. Cassio's B+
// for a game that white won on the board is put right. A game in another declared encoding, such as
// CA[Shift_JIS], is refused until the file is converted to UTF-8.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "sgf_board.hpp"

namespace reversi::inline v1::detail::formats {

inline constexpr std::array<HeadingName, 4> sgf_heading{{{"PB", &Record::black},
                                                         {"PW", &Record::white},
                                                         {"EV", &Record::event},
                                                         {"DT", &Record::date}}};

/// What follows "B+" or "W+" for each `Ending`, in short and in full.
inline constexpr EndingNames sgf_endings{"", "R", "T", "", "F"};
inline constexpr EndingNames sgf_full_endings{"", "Resign", "Time", "", "Forfeit"};

/// Whether a property is about the file or the board, and so no fact of the game.
inline bool is_sgf_frame(std::string_view name) {
    return is_one_of(name, {"GM", "FF", "CA", "SZ", "AB", "AW", "AE", "PL"});
}

/// The seconds spent on a move. SGF itself has a property only for the time that is left.
inline constexpr std::string_view sgf_seconds = "SEC";

struct SgfMark {
    std::string_view mark;
    std::string_view name;
    std::string_view value;
};

inline constexpr std::array<SgfMark, 6> sgf_marks{{{"!", "TE", "1"},
                                                   {"!!", "TE", "2"},
                                                   {"?", "BM", "1"},
                                                   {"??", "BM", "2"},
                                                   {"!?", "IT", ""},
                                                   {"?!", "DO", ""}}};

/// The mark that a property stands for, or "".
constexpr std::string_view sgf_mark(std::string_view name, std::string_view value) noexcept {
    for (const SgfMark& known : sgf_marks) {
        if (name == known.name && (value == "2") == (known.value == "2"))
            return known.mark;
    }
    return {};
}

inline std::string sgf_text(TextCursor value) {
    std::string text;
    while (!value.at_end()) {
        if (value.skip_any("\\\r\n", "\\\n", "\\\r"))
            continue;
        if (value.rest().size() > 1)
            value.skip("\\");
        text.push_back(value.peek());
        value.advance();
    }
    return clean_text(text);
}

inline Expected<void> read_sgf_move(const Property& property, Replay& replay) {
    TextCursor value = property.value;
    const std::string_view text = trim(value.rest());
    // On the widest boards, "pa" in small letters is a point.
    const bool is_pass = is_one_of(text, {"", "pa", "ps", "pass", "tt", "--"}) &&
                         (text != "pa" || replay.record().start.size().width != 16);
    const std::optional<Move> move =
        is_pass ? Move::pass() : std::optional<Move>{read_sgf_point(value)};
    if (!is_pass && (!move || !trim(value.rest()).empty()))
        return property.value.expected("a point such as cd or c4");
    return property.value.placed(replay.play(*move, property.mover()));
}

/// Reads "B+4", "W+Resign", "B+", "Draw" and the like. Says whether it was one of them.
inline bool read_sgf_result(std::string_view text, Record& record) {
    if (is_one_of(text, {"", "?", "void"}))
        return true;
    if (is_one_of(text, {"0", "draw", "jigo"})) {
        record.result = result_of_margin(0);
        return true;
    }
    TextCursor cursor{text};
    const bool black_wins = cursor.skip("b+");
    if (!black_wins && !cursor.skip("w+"))
        return false;
    const EndingNames& names = cursor.rest().size() > 1 ? sgf_full_endings : sgf_endings;
    if (const std::optional<Ending> ending = named<Ending>(cursor.rest(), names))
        record.result = {win_for(black_wins), std::nullopt, *ending};
    else if (const std::optional<double> lead = read_decimal(cursor); cursor.at_end())
        record.result = result_of_margin(black_wins ? *lead : 0 - *lead);
    else
        return false;
    return true;
}

/// Reads a property that is no move, unless it is about the board. `ply` is the move of its node,
/// if it has one.
inline Expected<void> read_sgf_fact(const Property& property, std::optional<std::size_t> ply,
                                    Record& record) {
    const std::string& name = property.name;
    if (is_sgf_frame(name))
        return {};
    TextCursor value = property.value;
    const std::string text = name.empty() ? clean_text(value.rest()) : sgf_text(value);
    if (name == "RE") {
        if (!read_sgf_result(text, record))
            return add_tag(record, value, {"ResultText", text});
    } else if (name == "C" || name == "GC" || name.empty()) {
        add_words(ply && name != "GC" ? record.moves[*ply].comment : record.comment, text);
    } else if (ply && (name == "V" || name == sgf_seconds)) {
        value.skip_space();
        const std::optional<double> number = read_decimal(value);
        if (!number || !trim(value.rest()).empty())
            return property.value.expected("a number");
        // SGF's values are from black's side.
        if (name == "V")
            record.moves[*ply].score =
                mover_of(record, *ply) == Color::black ? *number : 0 - *number;
        else
            record.moves[*ply].seconds = number;
    } else if (std::string marked{sgf_mark(name, text)}; ply && !marked.empty()) {
        add_words(marked, record.moves[*ply].comment);
        record.moves[*ply].comment = std::move(marked);
    } else if (!ply || property.node == 0 || member_named(name, sgf_heading)) {
        return keep_fact(record, sgf_heading, value, {name, text});
    }
    return {};
}

/// Fails if a game's text is in a declared encoding that we do not read. Text that has been
/// converted to UTF-8 passes, whatever it still declares.
inline Expected<void> check_sgf_encoding(TextCursor game) {
    std::string_view text = game.rest();
    // An escape character begins the shifts of ISO 2022.
    while (!text.empty() && text[0] != '\x1b' && utf8_length(text) != 0)
        text.remove_prefix(utf8_length(text));
    if (text.empty())
        return {};
    for (char previous = 0; !game.at_end(); previous = game.peek(), game.advance()) {
        if (TextCursor value = game; !is_letter(previous) && value.skip("ca[")) {
            const std::string_view declared =
                value.first(value.rest().find(']')).first(max_tag_name).rest();
            std::string name{declared};
            std::erase_if(name, [](char c) { return !is_alphanumeric(c); });
            if (is_one_of(name, {"", "utf8", "iso88591", "latin1", "windows1252", "cp1252", "ascii",
                                 "usascii"}))
                return {};
            return value.error(
                ErrorCode::unsupported,
                formatted("the text is in {}, which cannot be read; convert the file to UTF-8",
                          clean_text(declared)));
        }
    }
    return {};
}

/// Whether a property holds a point and stands where a move would, without being one or markup.
inline bool is_misnamed_sgf_move(const Property& property, bool node_has_move, Size size) {
    TextCursor value = property.value;
    const std::optional<Square> point = read_sgf_point(value);
    const std::string& name = property.name;
    return point && value.at_end() && size.contains(*point) && property.node > 0 &&
           (!node_has_move || name.ends_with('B') || name.ends_with('W')) &&
           !property.is(
               {"AB", "AW", "AE", "CR", "MA", "SL", "SQ", "TR", "DD", "VW", "TB", "TW", "M", "L"});
}

inline Expected<void> read_sgf(TextCursor& cursor, Record& record) {
    const TextCursor text = cursor;
    const Expected<std::vector<Property>> properties = PropertyReader{cursor, Format::sgf}.read();
    REVERSI_TRY(check_sgf_encoding(text.until(cursor)));
    REVERSI_TRY(properties);
    const Expected<DynamicBoard> start = read_sgf_start(*properties);
    REVERSI_TRY(start);
    Replay replay{record};
    replay.set_up(*start);

    // The moves go first, since a node's notes may stand before its move. This has each node that
    // made a ply, with that ply's index.
    std::vector<std::pair<std::size_t, std::size_t>> plies;
    for (const Property& property : *properties) {
        const std::size_t before = record.moves.size();
        if (property.mover())
            REVERSI_TRY(read_sgf_move(property, replay));
        else if (property.node > 0 && sgf_turn(property) == opponent(replay.turn()))
            replay.make_due_pass();
        if (record.moves.size() > before)
            plies.emplace_back(property.node, record.moves.size() - 1);
    }
    for (const Property& property : *properties) {
        if (property.mover())
            continue;
        std::optional<std::size_t> ply;
        std::optional<std::size_t> move_node;
        for (std::size_t i = 0; i < plies.size() && plies[i].first <= property.node; ++i)
            std::tie(move_node, ply) = plies[i];
        if (is_misnamed_sgf_move(property, move_node == property.node, start->size()))
            return misnamed_move(property);
        REVERSI_TRY(read_sgf_fact(property, ply, record));
    }
    replay.finish();
    drop_no_score(record);
    // Cassio writes B+ whoever has won.
    if (record.result && record.result->outcome == Outcome::black_wins)
        mend_sign(record, replay.board());
    return {};
}

} // namespace reversi::inline v1::detail::formats
