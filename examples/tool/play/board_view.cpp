#include "tool/play/board_view.hpp"

#include <algorithm>

#include "tool/support/text.hpp"

namespace reversi::tool {
namespace {

// From the 256-color palette, which unlike the first 16 colors is the same under every theme.
constexpr int light_felt = 35;
constexpr int dark_felt = 29;
constexpr int last_move_felt = 136;
constexpr int highlight_felt = 32;
constexpr int blocked_felt = 238;
constexpr int black_ink = 16;
constexpr int white_ink = 231;
constexpr int legal_move_ink = 226;

constexpr std::string_view round_disc = " \xe2\x97\x8f ";
constexpr std::string_view middle_dot = " \xc2\xb7 ";

std::string painted(std::string_view text, int ink, int felt) {
    return ("\x1b[38;5;" + std::to_string(ink) + ";48;5;" + std::to_string(felt) + "m")
        .append(text)
        .append("\x1b[0m");
}

std::string painted_disc(Color color, int felt) {
    return painted(round_disc, color == Color::black ? black_ink : white_ink, felt);
}

std::string painted_square(const DynamicGame& game, Square square, const ViewOptions& options) {
    if (game.board().is_blocked(square))
        return painted("   ", black_ink, blocked_felt);
    const auto is_among = [&](const std::vector<Square>& squares) {
        return std::find(squares.begin(), squares.end(), square) != squares.end();
    };
    const int felt = is_among(options.highlights)                ? highlight_felt
                     : square == game.last_square()              ? last_move_felt
                     : (square.column() + square.row()) % 2 == 0 ? light_felt
                                                                 : dark_felt;
    if (const std::optional<Color> disc = game.board().at(square))
        return painted_disc(is_among(options.unflipped) ? opponent(*disc) : *disc, felt);
    const bool is_marked = options.legal_moves && validate(game.board(), square);
    return painted(is_marked ? middle_dot : "   ", legal_move_ink, felt);
}

/// The column letters, and then the rows, all of one width.
std::vector<std::string> board_lines(const DynamicGame& game, const ViewOptions& options) {
    const Size size = game.board().size();
    std::vector<std::string> lines;
    if (!options.color) {
        const std::string diagram = to_diagram(
            game.board(), {.legal_moves = options.legal_moves, .last_square = game.last_square()});
        for (const std::string_view line : split(diagram, '\n'))
            lines.emplace_back(line).resize(static_cast<std::size_t>(size.width) * 2 + 3, ' ');
        lines.pop_back();
        return lines;
    }
    lines.emplace_back("   ");
    for (int column = 0; column < size.width; ++column)
        lines[0] += {' ', static_cast<char>('a' + column), ' '};
    for (int row = 0; row < size.height; ++row) {
        lines.push_back(pad_left(std::to_string(row + 1), 2) + " ");
        for (int column = 0; column < size.width; ++column)
            lines.back() += painted_square(game, {column, row}, options);
    }
    return lines;
}

std::string side_line(const DynamicBoard& board, Color color, const ViewOptions& options) {
    const std::string& name = color == Color::black ? options.black : options.white;
    const char* const letter = color == Color::black ? "X" : "O";
    return (options.color ? painted_disc(color, light_felt) : letter) + " " + capitalized(color) +
           pad_left(std::to_string(disc_count(board, color)), 4) +
           (name.empty() ? "" : "  " + name);
}

} // namespace

std::string draw_game(const DynamicGame& game, const ViewOptions& options) {
    const DynamicBoard& board = game.board();
    std::vector<std::string> lines = board_lines(game, options);
    lines[1] += "   " + side_line(board, Color::black, options);
    lines[2] += "   " + side_line(board, Color::white, options);
    if (board.goal() == Goal::fewest)
        lines[3] += "   Fewest discs win";
    lines[4] += "   " + (is_over(board)     ? "Game over"
                         : must_pass(board) ? capitalized(board.turn()) + " must pass"
                                            : capitalized(board.turn()) + " to move");
    std::string text;
    for (const std::string& line : lines)
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    return text;
}

std::string capitalized(Color color) {
    return color == Color::black ? "Black" : "White";
}

} // namespace reversi::tool
