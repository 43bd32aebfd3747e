#pragma once

#include <string>
#include <vector>

#include "tool/support/position.hpp"

namespace reversi::tool {

struct ViewOptions {
    /// With ANSI colors and round discs, and otherwise in plain ASCII.
    bool color = false;
    bool legal_moves = true;
    /// Who plays each side; may be empty.
    std::string black = {};
    std::string white = {};
    /// Squares to pick out, in color only.
    std::vector<Square> highlights = {};
    /// Discs to show as they were before they flipped, in color only.
    std::vector<Square> unflipped = {};
};

/// The board, with the last move marked, and beside it the discs and whose turn it is.
std::string draw_game(const DynamicGame& game, const ViewOptions& options);

/// "Black" or "White".
std::string capitalized(Color color);

} // namespace reversi::tool
