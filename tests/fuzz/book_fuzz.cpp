// The book file: what loads must give legal moves, and survive being written again.
#include <reversi/openings.hpp>

#include <string>

#include "fuzz.hpp"

namespace {

void use_book(std::string_view file) {
    using namespace reversi;
    const Expected<Book> book = Book::load(file);
    if (!book)
        return;
    const Book again = merge_books({&*book, 1}).value();
    fuzz::require(again.position_count() == book->position_count());
    fuzz::require(
        again.fits(book->variant(), book->scoring().value_or(Scoring::discs)).has_value());

    const DynamicBoard start = starting_board(book->variant()).value_or(DynamicBoard{});
    fuzz::require(book->choose(start, 100).has_value() == !book->moves(start).empty());
    for (const RatedMove& rated : book->moves(start)) {
        DynamicBoard board = start;
        for (const Move move : rated.line)
            fuzz::require(board.play(move).has_value());
    }
}

} // namespace

REVERSI_FUZZ_TARGET(book, input) {
    use_book(input);
    // Again under a header that is right, since no mutation would get past the checksum.
    using namespace reversi::detail;
    if (input.size() >= book_header_size)
        use_book(sealed_book(input.substr(book_header_size), input[4] != 2));
}
