#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

TEST_CASE("our own diagrams are read back, with their marks") {
    for (const Size size : {Size{}, Size{4, 4}, Size{6, 4}, Size{4, 10}, Size{16, 16}}) {
        for (const Start start : {Start::fixed, Start::open}) {
            const Game<DynamicBoard> game =
                random_game(DynamicBoard::create(size, start).value(), 7);
            for (const int ply : {0, 1, 7, game.ply()}) {
                const DynamicBoard board = game.board(ply);
                const std::string text =
                    to_diagram(board, {.legal_moves = ply != 1,
                                       .last_square = Square{size.width - 1, 1}}) +
                    to_string(board.turn()) + " to move\n";
                CHECK(record_of(text) == Record{.start = board});
                CHECK(RecordReader{text}.format() == Format::board);
            }
        }
    }
}

TEST_CASE("other programs' diagrams are read") {
    const DynamicBoard board = parse_board<DynamicBoard>("-----OX--XOX---- O").value();
    for (const std::string_view text :
         {"  A B C D\n1 - - . - 1\n2 - O * . 2 O to move\n3 . * O * 3 *: discs = 3\n4 - . - - 4\n  "
          "A B C D\n",
          "  a b c d\r\n1 . . . .   X Black 3  Turner\r\n2 . O X .\r\n3 . X O X\r\n4 . . . .   "
          "White to move",
          "White to\u00a0play\n\n abcd\n1----\n2-OX-\n3-XOX\n4----",
          "1 - - - -\n2 - W B -\n3 - B W B\n4 - - - -\n  a b c d\n\n3-2\nWhite's turn",
          "a b c d\n- - - -\n- \u25cb \u25cf -\n- \u25cf \u25cb \u25cf\n- - - -\nO",
          "  a b c d\n4 - - - -\n3 - X O X\n2 - O X -\n1 - - - -\nTo move: white",
          "    a   b   c   d\n  +---+---+---+---+\n1 |   |   |   |   |\n2 |   | O | X |   |\n"
          "  +---+---+---+---+\n3 |   | X | O | X |\n4 |   |   |   |   |\n  +---+---+---+---+\nO "
          "to move"}) {
        CAPTURE(text);
        CHECK(record_of(text) == Record{.start = board});
    }
}

TEST_CASE("a diagram may be followed by moves or by another, and a bad one costs only itself") {
    const std::string rows = to_diagram(Board{});
    const std::string good = rows + "White to move\n";
    CHECK(outline_of(good + "f4 f3\n" + good + good) == "f4f3 position position");
    CHECK(mentions(error_of(rows).cause(), "whose turn"));
    CHECK(outline_of(rows + good) == "!1:1 position");
    CHECK(outline_of(std::string{good}.erase(good.find("O X"), 2) + good) == "!5:17 position");
    CHECK(mentions(error_of(std::string{good}.replace(good.find('5'), 1, "6")).cause(), "row 5"));
    CHECK(error_of(std::string{good}.replace(good.find('-'), 1, "*")).code() ==
          ErrorCode::ambiguous);
}
