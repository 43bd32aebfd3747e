// SGF's points and set-up boards.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "properties.hpp"

namespace reversi::inline v1::detail::formats {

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

inline std::string sgf_point(Square square) {
    return {static_cast<char>('a' + square.column()), static_cast<char>('a' + square.row())};
}

/// Whose turn a property says that it is, if it is PL.
inline std::optional<Color> sgf_turn(const Property& property) {
    const std::string_view letter =
        property.is({"PL"}) ? trim(property.value.rest()).substr(0, 1) : "";
    if (is_one_of(letter, {"B", "1"}))
        return Color::black;
    return is_one_of(letter, {"W", "2"}) ? std::optional{Color::white} : std::nullopt;
}

/// The board that GM and SZ describe, with the usual start.
inline Expected<DynamicBoard> read_sgf_size(std::span<const Property> properties) {
    Expected<DynamicBoard> board = DynamicBoard{};
    for (const Property& property : properties) {
        TextCursor value = property.value.after_space();
        if (property.is({"GM"}) && !is_one_of(trim(value.rest()), {"2", "othello", "reversi"}))
            return value.expected("GM[2], which is Reversi", ErrorCode::unsupported);
        if (property.is({"SZ"})) {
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
    REVERSI_TRY(board);
    const Property* first_move = nullptr;
    bool is_set_up = false;
    std::optional<Color> turn;
    Goal goal = Goal::most;
    for (const Property& property : properties) {
        if (property.is({"RU"}) && names_anti_reversi(property.value.rest()))
            goal = Goal::fewest;
        const bool is_late = first_move != nullptr && property.node > first_move->node;
        if (property.mover() && first_move == nullptr)
            first_move = &property;
        if (!is_late && !turn)
            turn = sgf_turn(property);
        if (!property.is({"AB", "AW", "AE"}))
            continue;
        if (is_late)
            return property.value.error(ErrorCode::unsupported,
                                        "discs cannot be set up after the first move");
        std::optional<Color> disc;
        if (property.name != "AE") {
            disc = property.name == "AB" ? Color::black : Color::white;
            if (!std::exchange(is_set_up, true))
                board = DynamicBoard::create(board->size(), Start::open);
        }
        REVERSI_TRY(set_sgf_points(property.value, disc, *board));
    }
    if (!turn && is_set_up && first_move != nullptr)
        turn = first_move->mover();
    board->set_turn(turn.value_or(Color::black));
    board->set_goal(goal);
    return board;
}

/// The inverse of `read_sgf_start`, less the size. An odd size has no start that all
/// programs agree on, so its discs are always written.
inline std::string sgf_set_up(const DynamicBoard& start) {
    std::string text;
    if (start.size().is_even() && is_start(start, Start::fixed))
        return text;
    for (const Color color : {Color::black, Color::white}) {
        std::string_view name = color == Color::black ? "\nAB" : "\nAW";
        for (const Square square : start.discs(color))
            append_property(text, std::exchange(name, ""), sgf_point(square));
    }
    return text.append(start.turn() == Color::black ? "\nPL[B]" : "\nPL[W]");
}

} // namespace reversi::inline v1::detail::formats
