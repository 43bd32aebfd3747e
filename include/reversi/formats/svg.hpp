// A board as a picture.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../game/move_text.hpp"
#include "record.hpp"
#include "text/decimal.hpp"
#include "text/free_text.hpp"

namespace reversi::inline v1 {

struct SvgOptions {
    /// Put a dot on each legal move.
    bool legal_moves = false;
    /// A square to mark.
    std::optional<Square> last_square = std::nullopt;
    /// Numbers to show on empty squares, to one decimal; the highest stands out. Entries that name
    /// no empty square are left out.
    std::vector<ScoredMove> scores = {};
    /// For tooltips and screen readers.
    std::string title = {};
};

namespace detail::formats {

inline std::string xml_escape(std::string_view text) {
    std::string escaped;
    for (const char c : clean_text(text)) {
        if (std::string_view{"<>&\"'"}.find(c) == not_found)
            escaped.push_back(c);
        else
            escaped.append("&#").append(std::to_string(int{c})).append(";");
    }
    return escaped;
}

/// Draws a board, back to front. Each element has a class, so that a page can restyle it.
class SvgCanvas {
public:
    SvgCanvas(Size size, std::string_view title) {
        const int width = size.width * cell + 2 * border;
        const int height = size.height * cell + 2 * border;
        text_.append(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 )");
        text_.append(std::to_string(width)).append(" ").append(std::to_string(height)).append("\"");
        append_numbers({{"width", width}, {"height", height}});
        text_.append(
            R"( role="img" font-family="sans-serif" font-size="14" text-anchor="middle">)");
        text_.append("\n<title>").append(xml_escape(title)).append("</title>\n");
        shape(R"(rect class="frame" fill="#22302a")", {{"width", width}, {"height", height}});
        shape(R"(rect class="board" fill="#1f7a4d")", {{"x", border},
                                                       {"y", border},
                                                       {"width", size.width * cell},
                                                       {"height", size.height * cell}});
        constexpr std::string_view line = R"(line class="grid" stroke="#22302a")";
        constexpr std::string_view name = R"(class="coordinate" fill="#dfe8e2")";
        for (int column = 0; column < size.width; ++column) {
            const int x = border + column * cell;
            shape(line, {{"x1", x}, {"y1", border}, {"x2", x}, {"y2", height - border}});
            label(name, center(column), border / 2,
                  std::string(1, static_cast<char>('a' + column)));
        }
        for (int row = 0; row < size.height; ++row) {
            const int y = border + row * cell;
            shape(line, {{"x1", border}, {"y1", y}, {"x2", width - border}, {"y2", y}});
            label(name, border / 2, center(row), std::to_string(row + 1));
        }
    }

    void disc(Square square, Color color) {
        circle(color == Color::black ? R"(circle class="black" fill="#111111")"
                                     : R"(circle class="white" fill="#f7f7f2")",
               square, 20);
    }

    void legal_move(Square square) { circle(R"(circle class="legal" fill="#0f4229")", square, 6); }
    void last_move(Square square) { circle(R"(circle class="last" fill="#e5484d")", square, 5); }

    void score(Square square, double discs, bool is_best) {
        const auto twentieths = static_cast<long long>(discs * 20);
        const long long tenths = (twentieths + (discs < 0 ? -1 : 1)) / 2;
        label(is_best ? R"(class="score best" fill="#ffe066" font-weight="bold")"
                      : R"(class="score" fill="#ffffff")",
              center(square.column()), center(square.row()),
              signed_text(static_cast<double>(tenths) / 10));
    }

    std::string finish() { return std::move(text_.append("</svg>\n")); }

private:
    using Numbers = std::initializer_list<std::pair<std::string_view, int>>;

    static constexpr int cell = 48;
    static constexpr int border = 24;

    static constexpr int center(int line) noexcept { return border + line * cell + cell / 2; }

    void append_numbers(Numbers numbers) {
        for (const auto& [name, value] : numbers)
            text_.append(" ").append(name).append("=\"").append(std::to_string(value)).append("\"");
    }

    void shape(std::string_view element, Numbers numbers) {
        text_.append("<").append(element);
        append_numbers(numbers);
        text_.append("/>\n");
    }

    void circle(std::string_view element, Square square, int radius) {
        shape(element,
              {{"cx", center(square.column())}, {"cy", center(square.row())}, {"r", radius}});
    }

    /// The baseline is set by hand, since many viewers ignore `dominant-baseline`.
    void label(std::string_view style, int x, int y, std::string_view words) {
        text_.append("<text ").append(style);
        append_numbers({{"x", x}, {"y", y + 5}});
        text_.append(">").append(words).append("</text>\n");
    }

    std::string text_;
};

} // namespace detail::formats

/// A whole SVG document, which can also be put into a page as it is.
template <BoardLike B>
[[nodiscard]] std::string to_svg(const B& board, const SvgOptions& options = {}) {
    const Size size = board.size();
    detail::formats::SvgCanvas canvas{size, options.title.empty() ? "Reversi" : options.title};
    for (int index = 0; index < size.area(); ++index) {
        if (const std::optional<Color> disc = board.at(size.square(index)))
            canvas.disc(size.square(index), *disc);
    }
    std::vector<std::pair<Square, double>> scores;
    SquareSet<16> scored;
    double best = 0;
    for (const auto& [move, score] : options.scores) {
        if (!move || move->is_pass() || !size.contains(move->square()) ||
            board.at(move->square()) || scored.contains(move->square()) ||
            !detail::formats::is_in_range(score))
            continue;
        best = scores.empty() || score > best ? score : best;
        scores.emplace_back(move->square(), score);
        scored.insert(move->square());
    }
    for (const auto& [square, score] : scores)
        canvas.score(square, score, score == best);
    for (const Square square : board.legal_moves()) {
        if (options.legal_moves && !scored.contains(square))
            canvas.legal_move(square);
    }
    if (options.last_square && size.contains(*options.last_square))
        canvas.last_move(*options.last_square);
    return canvas.finish();
}

} // namespace reversi::inline v1
