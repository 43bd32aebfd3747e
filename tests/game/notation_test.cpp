// Squares, board strings and diagrams.
#include <doctest/doctest.h>
#include <reversi/rules.hpp>

#include <string>

#include "support/positions.hpp"

using namespace reversi;

TEST_CASE("every square's name reads back") {
    CHECK(to_string(Square{5, 4}) == "f5");
    CHECK(to_string(Square{15, 15}) == "p16");
    CHECK(to_string(Square{-1, 3}) == "(-1, 3)");
    for (int index = 0; index < 256; ++index) {
        const Square square = Size{16, 16}.square(index);
        CHECK(parse_square(to_string(square)).value() == square);
        CHECK(parse_move(to_string(Move{square})).value() == square);
    }
    CHECK(parse_square(" F5\r\n").value() == Square{5, 4});
}

TEST_CASE("a pass has several spellings, and is not a square") {
    CHECK(to_string(Move::pass()) == "pass");
    for (const char* const text : {"pass", "PASS", "pa", "PS", "--", "@@@@"}) {
        CHECK(parse_move(text).value() == Move::pass());
        CHECK(!parse_square(text));
    }
}

TEST_CASE("a bad move says where, and a huge row stays off the board") {
    for (const char* const text : {"", "f", "5f", "ff5", "-", "f-1"})
        CHECK(parse_move(text).error().where() == TextPosition{1, 1});
    CHECK(parse_move("f5 d6").error().where() == TextPosition{1, 4});
    for (const char* const text : {"a0", "a257", "a4294967297", "a99999999999999999999999"})
        CHECK(!Size{16, 16}.contains(parse_square(text).value()));
}

TEST_CASE("board strings read back on every size") {
    CHECK(to_string(BitBoard<4>{}) == "-----OX--XO----- X");
    CHECK(to_string(test::start_of({6, 4})) == "6x4 --------OX----XO-------- X");
    for (int number = 0; number < 49; ++number) {
        const Size size{4 + number % 7 * 2, 4 + number / 7 * 2};
        for (const DynamicBoard& board :
             {test::strewn_position(size, 1), test::start_of(size, Start::open)})
            CHECK(parse_board<DynamicBoard>(to_string(board)).value() == board);
    }
}

TEST_CASE("a board string may be written in the ways of other programs") {
    const DynamicBoard expected = test::start_of({4, 4});
    for (const char* const text :
         {"-----OX--XO-----X", ".....o*..*o..... *", "-----WB--BW----- Black",
          "4x4 -----OX--XO----- X;", "\xef\xbb\xbf----\r\n-OX-\r\n-XO-\r\n----\r\nx\r\n",
          "----\t-OX-\xc2\xa0-XO- ---- b"})
        CHECK(parse_board<DynamicBoard>(text).value() == expected);
    CHECK(parse_board<DynamicBoard>("-----OX--XO----- white")->turn() == Color::white);
    CHECK(parse_board<DynamicBoard>("--------OX----XO-------- X", Size{6, 4}).value() ==
          test::start_of({6, 4}));
}

TEST_CASE("a bad board string says what and where") {
    const auto check_error = [](std::string_view text, ErrorCode code, TextPosition where) {
        INFO(std::string{text});
        const Expected<DynamicBoard> board = parse_board<DynamicBoard>(text);
        REQUIRE(!board);
        CHECK(board.error().code() == code);
        CHECK(board.error().where() == where);
    };
    check_error("", ErrorCode::bad_text, {1, 1});
    check_error("-----OX--XO-----", ErrorCode::bad_text, {1, 17});
    check_error("-----OX--XO----- -", ErrorCode::bad_text, {1, 18});
    check_error("-----OX--XO----- X X", ErrorCode::bad_text, {1, 20});
    check_error("----\r\n-OX-\r-X?-\n---- X", ErrorCode::bad_text, {3, 3});
    check_error("\xc2\xa0-----0X--X0----- X", ErrorCode::ambiguous, {1, 7});
    check_error(" 3x5 " + std::string(15, '-') + " X", ErrorCode::bad_size, {1, 2});
    check_error("4294967300x4 -----OX--XO----- X", ErrorCode::bad_size, {1, 1});
    check_error(std::string(100'000, 'X'), ErrorCode::bad_text, {1, 258});

    CHECK(parse_board<Board>("4x4 -----OX--XO----- X").error().code() == ErrorCode::bad_size);
    CHECK(!parse_board<Board>("-----OX--XO----- X"));
    CHECK(!parse_board<Board>(to_string(BitBoard<10>{})));
    CHECK(!parse_board<Board>("-----OX--XO----- X", Size{4, 4}));
}

TEST_CASE("an error quotes no control characters") {
    const std::string message = parse_board<Board>("--?\x1b[2J").error().message();
    CHECK(message.find("\"?\"") != std::string::npos);
    CHECK(message.find('\x1b') == std::string::npos);
}

TEST_CASE("a diagram marks the legal moves and the last one") {
    const DynamicBoard board = after_unchecked(test::start_of({4, 4}), test::at("d3"));
    CHECK(to_diagram(board) == "   a b c d\n"
                               " 1 - - - -\n"
                               " 2 - O X -\n"
                               " 3 - X X X\n"
                               " 4 - - - -\n");
    CHECK(to_diagram(board, {.legal_moves = true, .last_square = test::at("d3")}) ==
          "   a b c d\n"
          " 1 - - - -\n"
          " 2 - O X *\n"
          " 3 - X X(X)\n"
          " 4 - * - *\n");
    CHECK(to_diagram(board, {.last_square = Square{-1, 0}}) == to_diagram(board));
    CHECK(to_diagram(test::start_of({4, 10}), {.last_square = test::at("a10")})
              .ends_with(" 9 - - - -\n10(-)- - -\n"));
}

TEST_CASE("a square may be typed in full-width characters") {
    CHECK(parse_square("\uff26\uff15").value() == Square{5, 4});
    CHECK(parse_square("\uff4a\uff11\uff10").value() == Square{9, 9});
    CHECK(!parse_square("f\xef\xbc"));
}
