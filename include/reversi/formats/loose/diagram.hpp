// A board drawn in text, with column letters or row numbers round it, and the side to move in
// words.
//
// The words may be above, beside or below it, and "fewest discs" among them sets that goal. Stars
// are marks if they are exactly the legal moves, and otherwise black's discs.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "line.hpp"

namespace reversi::inline v1::detail::formats {

/// Steps over what frames a cell: white space, rules, and the brackets round the last move.
constexpr void skip_frame(TextCursor& line) noexcept {
    do {
        line.skip_space();
    } while (line.skip_any("|", "(", ")", "[", "]", "\xe2\x94\x82"));
}

/// The width, if a line is the letters of the columns; otherwise 0.
constexpr int lettered_width(TextCursor line) noexcept {
    int width = 0;
    // What stands beside the board may begin on this line, and even with the next letter.
    for (skip_frame(line); width < 16 && to_lower(line.peek()) == 'a' + width; ++width) {
        if (is_letter(line.peek(1)) && to_lower(line.peek(1)) != 'b' + width)
            break;
        line.advance();
        skip_frame(line);
    }
    return width >= 4 && (line.at_end() || has_word(line.rest())) ? width : 0;
}

/// Reads a cell as X, O, -, = or, since it may be a disc or the mark of a legal move, a star.
constexpr std::optional<char> read_drawn_cell(TextCursor& line) noexcept {
    if (const char sign = line.peek(); line.skip_any("*", "="))
        return sign;
    if (line.skip_any("x", "b", "\xe2\x97\x8f"))
        return 'X';
    if (line.skip_any("o", "w", "\xe2\x97\x8b"))
        return 'O';
    if (line.skip_any("-", ".", "_", "\xc2\xb7"))
        return '-';
    return std::nullopt;
}

/// Reads at most `width` cells. Between rules, as in "| X |   |", an empty one may be blank.
inline std::string read_drawn_cells(TextCursor& line, int width) {
    std::string cells;
    while (static_cast<int>(cells.size()) < width) {
        TextCursor ahead = line.after_space();
        std::optional<char> cell = '-';
        if (ahead.skip("| ") && ahead.after_space().at("|")) {
            ahead.skip_space();
        } else {
            skip_frame(ahead);
            cell = read_drawn_cell(ahead);
        }
        if (!cell)
            break;
        cells.push_back(*cell);
        line = ahead;
    }
    return cells;
}

/// Whether a text is about `width` cells, and little else.
constexpr bool resembles_row(TextCursor line, int width) noexcept {
    int cells = 0;
    int others = 0;
    for (TextCursor rest = line; !rest.at_end(); skip_frame(rest)) {
        if (read_drawn_cell(rest))
            ++cells;
        else if (!is_continuation(rest.take(1).peek()))
            ++others;
    }
    return cells >= width - 1 && cells <= width + 1 && others <= 3 && !is_rule(line.rest());
}

/// The side that a note such as "Black to move" or "O's turn" names.
constexpr std::optional<Color> side_to_move(std::string_view note) noexcept {
    std::optional<Color> side;
    bool is_about_turn = false;
    std::string_view previous;
    for (TextCursor text{note}; !text.at_end() && !(side && is_about_turn);) {
        const std::string_view word =
            is_letter(text.peek()) ? text.take_while(is_letter) : text.take(1).rest();
        if (is_one_of(word, {"black", "white", "x", "o", "b", "w", "*"}))
            side = color_of_letter(word[0]);
        is_about_turn =
            is_about_turn || same_word(word, "turn") ||
            (is_one_of(previous, {"to", "must"}) && is_one_of(word, {"move", "play", "pass"}));
        if (is_letter(word[0]))
            previous = word;
    }
    return is_about_turn ? side : std::nullopt;
}

/// The width of the diagram whose first line comes next, or 0.
inline int diagram_width(TextCursor cursor) {
    TextCursor line = take_line(cursor);
    if (const int width = lettered_width(line); width != 0)
        return width;
    // With no letters, it takes two numbered rows of one width to tell.
    const auto numbered_width = [](TextCursor row, int number) {
        skip_frame(row);
        const int width =
            row.read_number() == number ? static_cast<int>(read_drawn_cells(row, 17).size()) : 0;
        skip_frame(row);
        return (row.at_end() || is_digit(row.peek())) && Size{width, 4}.is_supported() ? width : 0;
    };
    const int width = numbered_width(line, 1);
    return width != 0 && numbered_width(take_line(cursor), 2) == width ? width : 0;
}

/// Whether a diagram comes next, perhaps under a line that says who is to move.
inline bool at_diagram(TextCursor cursor) {
    if (diagram_width(cursor) != 0)
        return true;
    const TextCursor above = take_line(cursor);
    // Most lines are ruled out quickly, by having no "t" for "to move" or "turn".
    if ((!is_among('t', above.rest()) && !is_among('T', above.rest())) ||
        !side_to_move(above.rest()))
        return false;
    skip_blank_lines(cursor);
    return diagram_width(cursor) != 0;
}

/// Reads one diagram. The cursor ends past it, even a malformed one.
class DiagramReader {
public:
    explicit DiagramReader(TextCursor& cursor) noexcept : cursor_(cursor), start_(cursor) {}

    /// Precondition: `at_diagram(cursor)`.
    Expected<DynamicBoard> read() {
        if (diagram_width(cursor_) == 0) {
            turn_ = side_to_move(take_line(cursor_).rest());
            skip_blank_lines(cursor_);
        }
        width_ = diagram_width(cursor_);
        for (TextCursor ahead = cursor_; !ahead.at_end() && read_line(take_line(ahead));)
            cursor_ = ahead;
        if (rows_ != width_)
            find_lost_row();
        if (!turn_)
            read_turn_below();
        return fault_ ? *fault_ : board();
    }

private:
    /// False if the line is no part of the picture.
    bool read_line(TextCursor line) {
        if (lettered_width(line) != 0) {
            // Letters below the rows close the picture, unless they begin the next.
            if (has_letters_ && (rows_ == 0 || !closes_picture()))
                return false;
            has_letters_ = true;
            is_closed_ = rows_ > 0;
            note(line);
            return true;
        }
        if (is_closed_ || trim(line.rest()).empty() || line.after_space().at("==="))
            return false;
        if (is_border(line))
            return true;
        skip_frame(line);
        const TextCursor start = line;
        const int number = line.read_number();
        const std::string row = read_drawn_cells(line, width_);
        if (static_cast<int>(row.size()) < width_ / 2 || (number == 1 && first_number_ == 1))
            return false;
        if (rows_ == 0)
            first_number_ = number;
        check_row(start, line, number, static_cast<int>(row.size()));
        // Rows that are numbered downward from the top are drawn upside down.
        cells_.insert(first_number_ > 1 ? 0 : cells_.size(), row);
        ++rows_;
        beside_ = line;
        note(line);
        return true;
    }

    [[nodiscard]] bool closes_picture() const {
        TextCursor ahead = cursor_;
        take_line(ahead);
        TextCursor line = take_line(ahead);
        skip_frame(line);
        return !is_closed_ && (line.read_number() == 0 || read_drawn_cells(line, 4).size() < 4);
    }

    /// Such as "+---+---+", or the same in the characters made for it.
    static bool is_border(TextCursor line) noexcept {
        line.skip_space();
        return (line.peek() == '+' || line.rest().starts_with("\xe2\x94")) &&
               !has_digit(line.rest()) && !line.skip("\xe2\x94\x82");
    }

    /// `rest` is what follows the cells: the row's number again, or a note that stands well apart.
    void check_row(const TextCursor& start, TextCursor rest, int number, int cells) {
        const int due = first_number_ == 0   ? 0
                        : first_number_ == 1 ? 1 + rows_
                                             : first_number_ - rows_;
        rest.skip(")");
        const bool is_apart = rest.rest().starts_with("  ") || rest.peek() == '\t';
        skip_frame(rest);
        const bool is_ended = rest.at_end() || is_digit(rest.peek()) ||
                              (is_apart && (has_word(rest.rest()) || has_digit(rest.rest())));
        if (fault_)
            return;
        if (number != due)
            fault_ = start.expected(due == 0 ? "a row with no number" : formatted("row {}", due));
        else if (cells < width_ || !is_ended)
            fault_ = rest.expected(formatted("a row of {} cells (X, O, - or =)", width_));
    }

    /// A slip in the last row must not pass for a smaller board. What is left of that row would be
    /// beside the one before, or just below.
    void find_lost_row() {
        TextCursor ahead = cursor_;
        for (int lines = 0; lines < 3 && !fault_; ++lines) {
            if (lines > 0 && at_diagram(ahead))
                return;
            const TextCursor line = (lines == 0 ? beside_ : take_line(ahead)).after_space();
            if (resembles_row(line, width_))
                fault_ = line.expected("a row of the diagram, right below the others");
        }
    }

    void note(const TextCursor& text) noexcept {
        if (!turn_ && !is_closed_)
            turn_ = side_to_move(text.rest());
    }

    /// A line of counts or the like may come between.
    void read_turn_below() {
        TextCursor ahead = cursor_;
        for (int lines = 0; lines < 3 && !turn_; ++lines) {
            skip_blank_lines(ahead);
            const Line line = next_line(ahead);
            const std::string_view text = trim(line.text.rest());
            turn_ = text.size() == 1 ? color_of_letter(text[0]) : side_to_move(text);
            if (has_square(text, Setting::row))
                turn_.reset();
            if (turn_)
                cursor_ = ahead;
            else if (!line.is_filler() || has_square(text, Setting::word))
                return;
        }
    }

    [[nodiscard]] Expected<DynamicBoard> board() const {
        Expected<DynamicBoard> board = DynamicBoard::create({width_, rows_});
        if (!board || (first_number_ > 1 && first_number_ != rows_))
            return start_.error(ErrorCode::bad_size,
                                "the diagram needs all its rows, from 4 to 16");
        const Size size = board->size();
        SquareSet<16> stars;
        for (int index = 0; index < size.area(); ++index) {
            const char cell = cells_[static_cast<std::size_t>(index)];
            board->set(size.square(index), cell == '*' ? std::nullopt : color_of_letter(cell));
            board->set_blocked(size.square(index), cell == blocked_letter);
            if (cell == '*')
                stars.insert(size.square(index));
        }
        board->set_turn(turn_.value_or(Color::black));
        // Discs or disks, but not "the fewest moves".
        for (TextCursor text = start_.until(cursor_); !text.at_end(); text.advance()) {
            if (TextCursor word = text; word.skip("fewest") && word.skip_spaced("dis"))
                board->set_goal(Goal::fewest);
        }
        // Our own diagrams mark the legal moves with stars, which are black's discs in Edax's.
        if (stars != board->legal_moves()) {
            if (turn_ && !stars.empty() && is_among('X', cells_))
                return start_.error(ErrorCode::ambiguous,
                                    "the stars are neither black's discs nor the legal moves");
            for (const Square square : stars)
                board->set(square, Color::black);
        }
        if (!turn_ && !is_over(*board))
            return start_.error(ErrorCode::bad_text, "the diagram does not say whose turn it is; "
                                                     "add a line such as \"Black to move\"");
        return board;
    }

    TextCursor& cursor_;
    TextCursor start_;
    /// What follows the cells of the last row.
    TextCursor beside_{""};
    std::string cells_;
    std::optional<Color> turn_;
    std::optional<Error> fault_;
    int width_ = 0;
    int rows_ = 0;
    /// 0 if the rows have no numbers.
    int first_number_ = 0;
    bool has_letters_ = false;
    bool is_closed_ = false;
};

} // namespace reversi::inline v1::detail::formats
