#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tool/play/board_view.hpp"
#include "tool/support/console.hpp"
#include "tool/support/text.hpp"

namespace reversi::tool {

/// What the player of a game sees. On a color terminal it is one picture that is redrawn in place,
/// with the news under it; anywhere else, boards and news follow one another.
class Screen {
public:
    explicit Screen(const Console& console);
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    ~Screen() { close(); }

    /// News, which stays until the player next answers.
    void say(const std::string& text);

    void draw(const DynamicGame& game, const ViewOptions& view);

    /// In place only: turns over the discs that a ply flipped, from the nearest outward.
    void animate(const DynamicGame& game, int ply, ViewOptions view);

    /// In place only: a line to be seen while the computer thinks.
    void show_status(const std::string& text);

    /// The player's next line; none at the end of the input.
    std::optional<std::string> ask(const std::string& prompt);

    /// Gives the terminal back as it was, with the last board left on it.
    void close();

private:
    void redraw(const std::string& last_line);

    const Console& console_;
    LineReader lines_;
    bool in_place_;
    std::string picture_;
    std::string news_;
};

} // namespace reversi::tool
