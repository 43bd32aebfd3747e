// A board as a picture.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "record.hpp"
#include "text/decimal.hpp"
#include "text/encoding.hpp"

namespace reversi::inline v1 {

/// What `to_svg` draws besides the discs.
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
        if (!is_among(c, "<>&\"'"))
            escaped.push_back(c);
        else
            escaped += formatted("&#{};", int{c});
    }
    return escaped;
}

inline constexpr int svg_cell = 48;
inline constexpr int svg_border = 24;

/// Where a row or a column begins.
constexpr int svg_edge(int line) noexcept {
    return svg_border + line * svg_cell;
}

constexpr int svg_center(int line) noexcept {
    return svg_edge(line) + svg_cell / 2;
}

// Each element has a class, so that a page can restyle it.

inline std::string svg_circle(std::string_view kind, std::string_view fill, Square square,
                              int radius) {
    return formatted("<circle class=\"{}\" fill=\"{}\" cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", kind,
                     fill, svg_center(square.column()), svg_center(square.row()), radius);
}

inline std::string svg_grid_line(int x1, int y1, int x2, int y2) {
    return formatted(
        "<line class=\"grid\" stroke=\"#22302a\" x1=\"{}\" y1=\"{}\" x2=\"{}\" y2=\"{}\"/>\n", x1,
        y1, x2, y2);
}

/// The baseline is set by hand, since many viewers ignore `dominant-baseline`.
inline std::string svg_label(std::string_view style, int x, int y, std::string_view words) {
    return formatted("<text {} x=\"{}\" y=\"{}\">{}</text>\n", style, x, y + 5, words);
}

inline std::string svg_score(Square square, double discs, bool is_best) {
    const auto twentieths = static_cast<long long>(discs * 20);
    const long long tenths = (twentieths + (discs < 0 ? -1 : 1)) / 2;
    return svg_label(is_best ? R"(class="score best" fill="#ffe066" font-weight="bold")"
                             : R"(class="score" fill="#ffffff")",
                     svg_center(square.column()), svg_center(square.row()),
                     signed_text(static_cast<double>(tenths) / 10));
}

/// The beginning of a document, up to the empty board.
inline std::string svg_board(const Variant& variant, std::string_view title) {
    constexpr std::string_view head =
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}")"
        R"( {} role="img" font-family="sans-serif" font-size="14" text-anchor="middle">
<title>{}</title>
<rect class="frame" fill="#22302a" {}/>
<rect class="board" fill="#1f7a4d" x="{}" y="{}" width="{}" height="{}"/>
)";
    constexpr std::string_view coordinate = R"(class="coordinate" fill="#dfe8e2")";
    const int right = svg_edge(variant.size.width);
    const int bottom = svg_edge(variant.size.height);
    const std::string whole =
        formatted(R"(width="{}" height="{}")", right + svg_border, bottom + svg_border);
    std::string text =
        formatted(head, right + svg_border, bottom + svg_border, whole, xml_escape(title), whole,
                  svg_border, svg_border, right - svg_border, bottom - svg_border);
    for (int column = 0; column < variant.size.width; ++column) {
        text += svg_grid_line(svg_edge(column), svg_border, svg_edge(column), bottom);
        text += svg_label(coordinate, svg_center(column), svg_border / 2,
                          std::string(1, static_cast<char>('a' + column)));
    }
    for (int row = 0; row < variant.size.height; ++row) {
        text += svg_grid_line(svg_border, svg_edge(row), right, svg_edge(row));
        text += svg_label(coordinate, svg_border / 2, svg_center(row), std::to_string(row + 1));
    }
    for (const Square square : variant.blocked)
        text += formatted("<rect class=\"blocked\" fill=\"#22302a\" x=\"{}\" y=\"{}\" width=\"{}\" "
                          "height=\"{}\"/>\n",
                          svg_edge(square.column()), svg_edge(square.row()), svg_cell, svg_cell);
    if (variant.goal == Goal::fewest)
        text += svg_label(R"(class="goal" fill="#dfe8e2")", (right + svg_border) / 2,
                          bottom + svg_border / 2, "Fewest discs win");
    return text;
}

} // namespace detail::formats

/// A whole SVG document, which can also be put into a page as it is.
template <BoardLike B>
[[nodiscard]] std::string to_svg(const B& board, const SvgOptions& options = {}) {
    using namespace detail::formats;
    const Variant variant = variant_of(board);
    const Size size = variant.size;
    std::string text = svg_board(variant, options.title.empty() ? "Reversi" : options.title);
    for (int index = 0; index < size.area(); ++index) {
        if (const std::optional<Color> disc = board.at(size.square(index)))
            text += svg_circle(to_string(*disc), disc == Color::black ? "#111111" : "#f7f7f2",
                               size.square(index), 20);
    }
    std::vector<std::pair<Square, double>> scores;
    SquareSet<16> scored;
    double best = 0;
    for (const auto& [move, score] : options.scores) {
        if (!move || move->is_pass() || !variant.has(move->square()) || board.at(move->square()) ||
            scored.contains(move->square()) || !is_in_range(score))
            continue;
        best = scores.empty() || score > best ? score : best;
        scores.emplace_back(move->square(), score);
        scored.insert(move->square());
    }
    for (const auto& [square, score] : scores)
        text += svg_score(square, score, score == best);
    for (const Square square : board.legal_moves()) {
        if (options.legal_moves && !scored.contains(square))
            text += svg_circle("legal", "#0f4229", square, 6);
    }
    if (options.last_square && variant.has(*options.last_square))
        text += svg_circle("last", "#e5484d", *options.last_square, 5);
    return text.append("</svg>\n");
}

} // namespace reversi::inline v1
