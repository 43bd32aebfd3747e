#include "tool/play/screen.hpp"

#include <thread>

namespace reversi::tool {

Screen::Screen(const Console& console)
    : console_(console), lines_(console.in), in_place_(console.interactive && console.color) {
    if (in_place_)
        console_.out << "\x1b[?1049h"; // The alternate screen, which spares the shell's.
}

void Screen::say(const std::string& text) {
    if (in_place_)
        news_ += text + "\n";
    else
        console_.out << text << '\n';
}

void Screen::draw(const DynamicGame& game, const ViewOptions& view) {
    const std::string picture = draw_game(game, view);
    if (!in_place_ && picture != picture_)
        console_.out << '\n' << picture << '\n';
    picture_ = picture;
}

void Screen::animate(const DynamicGame& game, int ply, ViewOptions view) {
    if (!in_place_)
        return;
    view.legal_moves = false;
    const std::vector<std::vector<Square>> runs = game.flipped(ply);
    for (std::size_t turned = 0;; ++turned) {
        view.unflipped.clear();
        for (const std::vector<Square>& run : runs) {
            for (std::size_t i = turned; i < run.size(); ++i)
                view.unflipped.push_back(run[i]);
        }
        draw(game, view);
        redraw("");
        // The first and last frames linger, so that the eye finds the move and then its result.
        const bool lingers = turned == 0 || view.unflipped.empty();
        std::this_thread::sleep_for(std::chrono::milliseconds{lingers ? 160 : 60});
        if (view.unflipped.empty())
            return;
    }
}

void Screen::show_status(const std::string& text) {
    if (in_place_)
        redraw(text);
}

std::optional<std::string> Screen::ask(const std::string& prompt) {
    if (in_place_)
        redraw(prompt);
    else
        console_.out << prompt;
    flush_output(console_);
    std::optional<std::string> line = lines_.next();
    // A terminal has echoed the line already.
    if (!line || !console_.interactive)
        console_.out << printable(line.value_or("").substr(0, 80)) << '\n';
    news_.clear();
    return line;
}

void Screen::close() {
    if (in_place_)
        console_.out << "\x1b[?1049l\n" << picture_ << '\n' << std::flush;
    in_place_ = false;
}

void Screen::redraw(const std::string& last_line) {
    // Each line is written over the old one: clearing the screen first would flicker.
    const std::string text = "\n" + picture_ + "\n" + news_ + last_line;
    std::string frame = "\x1b[H";
    for (const char letter : text)
        frame += letter == '\n' ? "\x1b[K\n" : std::string(1, letter);
    console_.out << frame << "\x1b[J" << std::flush;
}

} // namespace reversi::tool
