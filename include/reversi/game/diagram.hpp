#pragma once

#include <optional>
#include <string>

#include "board_text.hpp"

namespace reversi::inline v1 {

/// What `to_diagram` marks besides the discs.
struct DiagramOptions {
    /// Show legal moves as `*`.
    bool legal_moves = false;
    /// A square to put in parentheses.
    std::optional<Square> last_square = std::nullopt;
};

/// The board as lines of plain text, with column letters and row numbers. Blocked squares are `=`,
/// and an unusual goal is named beside the first row.
template <BoardLike B>
[[nodiscard]] std::string to_diagram(const B& board, const DiagramOptions& options = {}) {
    const Variant variant = variant_of(board);
    const Size size = variant.size;
    SquareSet<16> marked;
    if (options.legal_moves) {
        for (const Square square : board.legal_moves())
            marked.insert(square);
    }
    const auto is_last = [&](Square square) {
        return size.contains(square) && options.last_square == square;
    };

    std::string text = "  ";
    for (int column = 0; column < size.width; ++column)
        text.append({' ', static_cast<char>('a' + column)});
    for (int row = 0; row < size.height; ++row) {
        text.append(row < 9 ? "\n " : "\n").append(std::to_string(row + 1));
        for (int column = 0; column < size.width; ++column) {
            const Square square{column, row};
            text.push_back(is_last(square) ? '(' : is_last({column - 1, row}) ? ')' : ' ');
            text.push_back(!variant.has(square)      ? detail::blocked_letter
                           : marked.contains(square) ? '*'
                                                     : detail::disc_letter(board.at(square)));
        }
        if (is_last({size.width - 1, row}))
            text.push_back(')');
        if (row == 0 && variant.goal == Goal::fewest)
            text.append("   Fewest discs win");
    }
    return text.append("\n");
}

} // namespace reversi::inline v1
