#include <doctest/doctest.h>
#include <reversi/book.hpp>

#include <cstddef>
#include <string>
#include <string_view>

#include "support/books.hpp"
#include "support/positions.hpp"

using namespace reversi;

namespace {

void check_refused(std::string_view file, ErrorCode code, std::string_view cause) {
    const Expected<Book> book = Book::load(file);
    REQUIRE(!book);
    CHECK(book.error().code() == code);
    CHECK_MESSAGE(book.error().cause().find(cause) != std::string_view::npos, book.error().cause());
}

std::string body_of(const Book& book) {
    return std::string{book.bytes().substr(detail::book_header_size)};
}

} // namespace

TEST_CASE("a book's bytes load as the same book") {
    const Book book = test::quick_book(50);
    const Book again = Book::load(std::string{book.bytes()}).value();
    CHECK(again.bytes() == book.bytes());
    CHECK(again.position_count() == 50);
    CHECK(test::walk(again) == test::walk(book));
}

TEST_CASE("a book that version 1.1.0 stored opens, whole") {
    // NOLINTNEXTLINE(*-avoid-c-arrays)
    const char stored[] =
        "\x52\x56\x53\x42\x01\x00\x30\x00\x00\x00\xf6\x0b\x55\xbe\x4a\x33\xc6\xf5\x06\x04"
        "\x00\x06\x00\x00\x00\x00\x00\x06\x90\x00\x00\x16\x88\x6c\x81\xfb\x16\xc8\x6f\x01"
        "\x07\x04\xee\x11\x58\x40\x60\xbe\x05\xea\x5b\xc0\x01\x81\x79\x04\x36\x04\x1e\x05"
        "\x0e\x04\x0e\x04\x22\x01";
    const Book book = Book::load({stored, sizeof stored - 1}).value();
    CHECK(book.board_size() == Size{6, 4});
    CHECK(book.position_count() == 6);
    CHECK(test::walk(book, test::start_of({6, 4})).size() == 6);
    std::string text;
    for (const RatedMove& rated : book.moves(test::start_of({6, 4})))
        text += to_string(rated.move) + to_string(rated.score) + " ";
    CHECK(text == "c1+9.90 d4+9.90 b2-6.50 e3-6.50 ");
}

TEST_CASE("a damaged book is refused with the cause") {
    const std::string file{test::quick_book(30).bytes()};
    check_refused("", ErrorCode::damaged, "not a book");
    check_refused("f5d6c3\n", ErrorCode::damaged, "not a book");
    check_refused("XADEKOOB\4\4", ErrorCode::unsupported, "a book of Edax");
    check_refused(file + "\n", ErrorCode::damaged, "extra bytes");
    for (std::size_t length = 4; length < file.size(); ++length)
        check_refused(file.substr(0, length), ErrorCode::damaged, "cut short");

    std::string later = file;
    later[4] = 3;
    check_refused(later, ErrorCode::unsupported, "version 3");

    for (std::size_t bit = 0; bit < 8 * file.size(); ++bit) {
        std::string changed = file;
        changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ (1 << bit % 8));
        if (bit / 8 >= 10)
            check_refused(changed, ErrorCode::damaged, "checksum");
        else
            CHECK(!Book::load(changed));
    }
}

TEST_CASE("only a variant's book has version 2, and its rules must make sense") {
    const Book plain = test::quick_book(5);
    const Book octagon = test::quick_book(5, starting_board(Variant::octagon()).value());
    CHECK(plain.bytes()[4] == 1);
    CHECK(octagon.bytes()[4] == 2);
    std::string body = body_of(octagon);
    CHECK(Book::load(detail::sealed_book(body, false)).value().variant() == Variant::octagon());
    body[15] = static_cast<char>(body[15] | 2); // A disc on a1, after 7 bytes and 65 bits.
    check_refused(detail::sealed_book(body, false), ErrorCode::damaged, "no sense");
    body[0] = 17;
    check_refused(detail::sealed_book(body, false), ErrorCode::damaged, "no sense");
}

TEST_CASE("nonsense under a good checksum is refused") {
    const std::string body = body_of(test::quick_book(30));
    const auto with = [&](std::size_t place, int value) {
        std::string changed = body;
        changed[place] = static_cast<char>(value);
        return detail::sealed_book(changed);
    };
    REQUIRE(Book::load(detail::sealed_book(body)));
    check_refused(with(0, 7), ErrorCode::damaged, "no sense");   // The width.
    check_refused(with(2, 3), ErrorCode::damaged, "no sense");   // The scoring.
    check_refused(with(3, 29), ErrorCode::damaged, "no sense");  // Too few positions,
    check_refused(with(5, 100), ErrorCode::damaged, "no sense"); // too many,
    check_refused(with(6, 1), ErrorCode::too_large, "at most");  // and more than any book has.
    check_refused(with(7, 3), ErrorCode::damaged, "no sense");   // A square.
    check_refused(detail::sealed_book(body + '\0'), ErrorCode::damaged, "no sense");
    check_refused(detail::sealed_book(""), ErrorCode::damaged, "no sense");
}
