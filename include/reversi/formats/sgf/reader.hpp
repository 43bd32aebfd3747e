// Reading SGF, game 2, in the dialects of Quarry, Edax and Cassio.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "../marks.hpp"
#include "../replay.hpp"
#include "../text/decimal.hpp"
#include "../text/properties.hpp"

namespace reversi::inline v1::detail::formats {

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
        if (value.skip("\\\r\n") || value.skip("\\\n") || value.skip("\\\r"))
            continue;
        if (value.rest().size() > 1)
            value.skip("\\");
        text.push_back(value.peek());
        value.advance();
    }
    return clean_text(text);
}

/// Reads "cd" or "c4".
constexpr std::optional<Square> read_sgf_point(TextCursor& value) noexcept {
    value.skip_space();
    if (at_square(value))
        return read_move(value)->square();
    if (!is_letter(value.peek()) || !is_letter(value.peek(1)))
        return std::nullopt;
    const Square square{to_lower(value.peek()) - 'a', to_lower(value.peek(1)) - 'a'};
    value.advance(2);
    return square;
}

inline std::optional<Color> sgf_color(const Property& property) {
    const std::string_view name = property.name == "PL" ? trim(property.value.rest()).substr(0, 1)
                                                        : std::string_view{property.name};
    if (is_one_of(name, {"B", "1"}))
        return Color::black;
    return is_one_of(name, {"W", "2"}) ? std::optional{Color::white} : std::nullopt;
}

inline bool is_sgf_move(const Property& property) {
    return property.name == "B" || property.name == "W";
}

/// The board that GM and SZ describe, with the usual start.
inline Expected<DynamicBoard> read_sgf_size(std::span<const Property> properties) {
    Expected<DynamicBoard> board = DynamicBoard{};
    for (const Property& property : properties) {
        TextCursor value = property.value;
        value.skip_space();
        if (property.name == "GM" && !is_one_of(trim(value.rest()), {"2", "othello", "reversi"}))
            return value.error(ErrorCode::unsupported,
                               value.expected("GM[2], which is Reversi").cause());
        if (property.name == "RU" && names_anti_reversi(value.rest()))
            return anti_reversi(value);
        if (property.name == "SZ") {
            const int width = value.read_number();
            board = DynamicBoard::create({width, value.skip(":") ? value.read_number() : width});
            if (!board || !trim(value.rest()).empty())
                board = property.value.error(Error{ErrorCode::bad_size});
        }
    }
    return board;
}

/// Sets a point, or a rectangle such as "aa:cb".
inline Expected<void> set_sgf_points(TextCursor value, std::optional<Color> disc,
                                     DynamicBoard& board) {
    const TextCursor start = value;
    if (trim(value.rest()).empty())
        return {};
    const std::optional<Square> from = read_sgf_point(value);
    const std::optional<Square> to = value.skip(":") ? read_sgf_point(value) : from;
    if (!from || !to || !board.size().contains(*from) || !board.size().contains(*to) ||
        from->row() > to->row() || from->column() > to->column())
        return start.expected("a point on the board, such as cd or c4");
    for (int row = from->row(); row <= to->row(); ++row) {
        for (int column = from->column(); column <= to->column(); ++column)
            board.set({column, row}, disc);
    }
    return expect_end(value, "nothing after the point");
}

/// The position before the first move. Discs that are set up replace the usual four.
inline Expected<DynamicBoard> read_sgf_start(std::span<const Property> properties) {
    Expected<DynamicBoard> board = read_sgf_size(properties);
    if (!board)
        return board;
    const Property* first_move = nullptr;
    std::optional<std::size_t> set_up_node;
    std::optional<Color> turn;
    for (const Property& property : properties) {
        const bool is_late = first_move != nullptr && property.node > first_move->node;
        if (is_sgf_move(property) && first_move == nullptr)
            first_move = &property;
        if (property.name == "PL" && !is_late && !turn)
            turn = sgf_color(property);
        if (!is_one_of(property.name, {"AB", "AW", "AE"}))
            continue;
        if (is_late)
            return property.value.error(ErrorCode::unsupported,
                                        "discs cannot be set up after the first move");
        std::optional<Color> disc;
        if (property.name != "AE") {
            disc = property.name == "AB" ? Color::black : Color::white;
            if (!std::exchange(set_up_node, property.node))
                board = DynamicBoard::create(board->size(), Start::open);
        }
        if (const Expected<void> set = set_sgf_points(property.value, disc, *board); !set)
            return set.error();
    }
    if (!turn && set_up_node && first_move != nullptr)
        turn = sgf_color(*first_move);
    board->set_turn(turn.value_or(Color::black));
    return board;
}

inline Expected<void> read_sgf_move(const Property& property, Replay& replay) {
    TextCursor value = property.value;
    const std::string_view text = trim(value.rest());
    // On the widest boards, "pa" in small letters is a point.
    const bool is_pass = is_one_of(text, {"", "pa", "ps", "pass", "tt", "--"}) &&
                         (text != "pa" || replay.record().start.size().width != 16);
    Move move = Move::pass();
    if (!is_pass) {
        const std::optional<Square> point = read_sgf_point(value);
        if (!point || !trim(value.rest()).empty())
            return property.value.expected("a point such as cd or c4");
        move = *point;
    }
    return property.value.placed(replay.play(move, sgf_color(property)));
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
    StatedResult result{.outcome = black_wins ? Outcome::black_wins : Outcome::white_wins};
    if (is_one_of(cursor.rest(), {"r", "resign"}))
        result.ending = Ending::resignation;
    else if (is_one_of(cursor.rest(), {"t", "time"}))
        result.ending = Ending::timeout;
    else if (is_one_of(cursor.rest(), {"f", "forfeit"}))
        result.ending = Ending::forfeit;
    else if (const std::optional<double> lead = read_decimal(cursor); !cursor.at_end())
        return false;
    else if (lead)
        result = result_of_margin(black_wins ? *lead : 0 - *lead);
    record.result = result;
    return true;
}

/// Reads a property that is no move, unless it is about the board. `ply` is the move of its node,
/// if it has one.
inline Expected<void> read_sgf_fact(const Property& property, std::optional<std::size_t> ply,
                                    Record& record) {
    const std::string& name = property.name;
    if (is_one_of(name, {"GM", "FF", "CA", "SZ", "AB", "AW", "AE", "PL"}))
        return {};
    TextCursor value = property.value;
    const std::string text = name.empty() ? clean_text(value.rest()) : sgf_text(value);
    if (std::string* member = heading_named(name, {"PB", "PW", "EV", "DT"}, record)) {
        *member = text;
    } else if (name == "RE") {
        if (!read_sgf_result(text, record))
            return add_tag(record, value, {"ResultText", text});
    } else if (name == "C" || name == "GC" || name.empty()) {
        add_comment(ply && name != "GC" ? record.moves[*ply].comment : record.comment, text);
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
        add_comment(marked, record.moves[*ply].comment);
        record.moves[*ply].comment = std::move(marked);
    } else if (!ply || property.node == 0) {
        return add_tag(record, value, {name, text});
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
            const std::string_view start = value.rest().substr(0, max_tag_name);
            const std::string_view declared = start.substr(0, start.find(']'));
            std::string name = in_capitals(declared);
            std::erase_if(name, [](char c) { return !is_alphanumeric(c); });
            if (is_one_of(name, {"", "utf8", "iso88591", "latin1", "windows1252", "cp1252", "ascii",
                                 "usascii"}))
                return {};
            return value.error(ErrorCode::unsupported,
                               std::string{"the text is in "}
                                   .append(clean_text(declared.substr(0, max_tag_name)))
                                   .append(", which cannot be read; convert the file to UTF-8"));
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
           !is_one_of(name, {"AB", "AW", "AE", "CR", "MA", "SL", "SQ", "TR", "DD", "VW", "TB", "TW",
                             "M", "L"});
}

inline Expected<void> read_sgf(TextCursor& cursor, Record& record) {
    const TextCursor text = cursor;
    const Expected<std::vector<Property>> properties = PropertyReader{cursor, Format::sgf}.read();
    if (Expected<void> checked = check_sgf_encoding(text.until(cursor)); !checked)
        return checked;
    if (!properties)
        return properties.error();
    const Expected<DynamicBoard> start = read_sgf_start(*properties);
    if (!start)
        return start.error();
    Replay replay{record};
    replay.set_up(*start);

    // The moves go first, since a node's notes may stand before its move. This has each node that
    // made a ply, with that ply's index.
    std::vector<std::pair<std::size_t, std::size_t>> plies;
    for (const Property& property : *properties) {
        const std::size_t before = record.moves.size();
        if (is_sgf_move(property)) {
            if (Expected<void> played = read_sgf_move(property, replay); !played)
                return played;
        } else if (property.name == "PL" && property.node > 0 &&
                   sgf_color(property) == opponent(replay.turn())) {
            replay.make_due_pass();
        }
        if (record.moves.size() > before)
            plies.emplace_back(property.node, record.moves.size() - 1);
    }
    for (const Property& property : *properties) {
        if (is_sgf_move(property))
            continue;
        std::optional<std::size_t> ply;
        std::optional<std::size_t> move_node;
        for (std::size_t i = 0; i < plies.size() && plies[i].first <= property.node; ++i)
            std::tie(move_node, ply) = plies[i];
        if (is_misnamed_sgf_move(property, move_node == property.node, start->size()))
            return misnamed_move(property);
        if (Expected<void> read = read_sgf_fact(property, ply, record); !read)
            return read;
    }
    replay.finish();
    drop_no_score(record);
    // Cassio writes B+ whoever has won.
    if (record.result && record.result->outcome == Outcome::black_wins)
        mend_sign(record, replay.board());
    return {};
}

} // namespace reversi::inline v1::detail::formats
