#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

int svg_count(std::string_view svg, std::string_view part) {
    int count = 0;
    for (std::size_t i = svg.find(part); i != std::string_view::npos; i = svg.find(part, i + 1))
        ++count;
    return count;
}

} // namespace

TEST_CASE("an SVG shows the discs, and marks only when asked") {
    const Board board = parse_game<Board>("f5")->board();
    const std::string plain = to_svg(board);
    CHECK(plain.starts_with("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 432 432\""));
    CHECK(plain.ends_with("</svg>\n"));
    CHECK(svg_count(plain, "class=\"black\"") == 4);
    CHECK(svg_count(plain, "<circle") == 5);

    const std::string marked = to_svg(board, {.legal_moves = true, .last_square = at("f5")});
    CHECK(svg_count(marked, "class=\"legal\"") == 3);
    CHECK(mentions(marked, R"(class="last" fill="#e5484d" cx="288" cy="240")"));
    CHECK(mentions(to_svg(board, {.title = "After f5"}), "<title>After f5</title>"));
    CHECK(mentions(to_svg(DynamicBoard::create({6, 4}).value()), "viewBox=\"0 0 336 240\""));
}

TEST_CASE("an SVG shows scores on empty squares, and the best stands out") {
    const std::string svg = to_svg(Board{}, {.legal_moves = true,
                                             .scores = {{at("f5"), -1.26},
                                                        {at("d3"), 2},
                                                        {at("d4"), 9},
                                                        {at("p16"), 9},
                                                        {Move::pass(), 9},
                                                        {std::nullopt, 9}}});
    CHECK(svg_count(svg, "class=\"score") == 2);
    CHECK(svg_count(svg, "class=\"legal\"") == 2);
    CHECK(mentions(svg, ">-1.3<"));
    CHECK(mentions(svg, R"(font-weight="bold" x="192" y="149">+2<)"));
}

TEST_CASE("an SVG shows blocked squares and the goal") {
    DynamicBoard board = starting_board(Variant::octagon({7, 7})).value();
    const std::string svg = to_svg(board, {.scores = {{at("a1"), 2}}});
    CHECK(svg_count(svg, "class=\"blocked\"") == 12);
    CHECK(mentions(svg, R"(x="312" y="264" width="48" height="48")"));
    CHECK(svg_count(svg, "class=\"score") + svg_count(svg, "class=\"goal") == 0);
    board.set_goal(Goal::fewest);
    CHECK(mentions(written({.start = board}, Format::svg), ">Fewest discs win<"));
}

TEST_CASE("names in an SVG stay text") {
    Record record = record_of("f5");
    record.black = "</title><script>&\x01";
    record.white = "Zo\xeb";
    const std::string svg = written(record, Format::svg);
    CHECK(mentions(svg, "<title>&#60;/title&#62;&#60;script&#62;&#38; - Zo\xc3\xab</title>"));
    CHECK(svg_count(svg, "class=\"last\"") == 1);
}
