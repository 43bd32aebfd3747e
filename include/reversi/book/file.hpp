// The book file. Numbers are little-endian, and bits fill each byte from the low end.
//
//   4 bytes   "RVSB"
//   2         the format's version: 1 for the plain game, and 2 for any other variant
//   4         the length of the body
//   8         a checksum of the body
//
// The body:
//
//   1, 1      the board's width and height
//   1         the scoring: 0 for either, 1 for discs, 2 for tournament
//   4         the number of positions
//   the rest  in version 2 the rules, and then trees, until they have held that many
//
// The rules are a bit that says whether the fewest discs win, and then a bit a square, row by row,
// that says whether it is blocked.
//
// A tree is its root and then that position's entry. A root has two bits a square, row by row: 0
// for empty or blocked, 1 for a disc of the side to move, and 2 for the other's.
//
// An entry is the depth of the position's search, and then for each legal move, row by row, a bit
// that says whether it is rated. A rated move goes on with its value in tenths of a disc, and a bit
// that says whether the entry of the position after it comes next. Depths and values are in the
// weights file's exponential Golomb code. No square is spelled out, so a position takes six bytes
// or so, and no file can hold an illegal move.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../board/scoring.hpp"
#include "../board/starting_board.hpp"
#include "../eval/patterns/weights_file.hpp"
#include "key.hpp"

namespace reversi::inline v1::detail {

inline constexpr std::string_view book_magic = "RVSB";
/// "EDAX" and "BOOK", each as a little-endian number.
inline constexpr std::string_view edax_book_magic = "XADEKOOB";
inline constexpr Word plain_book_version = 1;
inline constexpr Word variant_book_version = 2;
inline constexpr std::size_t book_header_size = 18;
inline constexpr std::size_t most_book_positions = 10'000'000;
/// The largest value of a move, in tenths of a disc.
inline constexpr int most_book_tenths = 2000;

/// What a book says of itself.
struct BookLabel {
    Variant variant = {};
    /// None if no search of the book's came to the end of the game, so that it suits either.
    std::optional<Scoring> scoring = std::nullopt;
    std::size_t positions = 0;
};

/// A rated move, for the side that plays it.
struct BookMove {
    Square square;
    int tenths = 0;
};

inline Error too_many_book_positions() {
    return {ErrorCode::too_large, "a book holds at most 10,000,000 positions"};
}

/// The file around a body.
inline std::string sealed_book(std::string_view body, bool is_plain = true) {
    BitWriter file;
    file.bytes = book_magic;
    file.write(is_plain ? plain_book_version : variant_book_version, 16);
    file.write(body.size(), 32);
    file.write(weights_checksum(body), 64);
    return std::move(file.bytes.append(body));
}

/// Reads one file.
class BookReader {
public:
    explicit BookReader(std::string_view file) noexcept : file_(file), bits_(file) {}

    /// Calls `visit(board, depth, moves)` for each position. Some calls may come before a failure.
    template <class Visit>
    Expected<BookLabel> read(Visit visit) {
        if (const Expected<void> header = read_header(); !header)
            return header.error();
        BookLabel label{.variant = {.size = {number(8), number(8)}}};
        const int scoring = number(8);
        if (scoring != 0)
            label.scoring = scoring == 1 ? Scoring::discs : Scoring::tournament;
        label.positions = left_ = static_cast<std::size_t>(bits_.read(32));
        if (left_ > most_book_positions)
            return too_many_book_positions();

        if (!is_plain_ && label.variant.size.is_supported())
            read_rules(label.variant);
        const Expected<DynamicBoard> blank = blank_board(label.variant);
        bool is_sound = blank && scoring <= 2 && label.variant.is_plain() == is_plain_;
        while (is_sound && left_ > 0)
            is_sound = read_tree(*blank, visit);
        if (!is_sound || !bits_.is_used_up())
            return Error{ErrorCode::damaged, "the book is damaged: its positions make no sense"};
        return label;
    }

private:
    int number(int bits) noexcept { return static_cast<int>(bits_.read(bits)); }

    Expected<void> read_header() {
        if (file_.starts_with(edax_book_magic))
            return Error{ErrorCode::unsupported,
                         "this is a book of Edax, and only reversi's own books can be read"};
        if (!file_.starts_with(book_magic))
            return Error{ErrorCode::damaged, "this is not a book"};
        if (file_.size() < book_header_size)
            return Error{ErrorCode::damaged, "the book is cut short"};
        bits_.read(32);
        const Word format = bits_.read(16);
        is_plain_ = format == plain_book_version;
        if (!is_plain_ && format != variant_book_version)
            return Error{ErrorCode::unsupported,
                         "version " + std::to_string(format) + " of the book file is not known"};
        const std::string_view body = file_.substr(book_header_size);
        if (const Word length = bits_.read(32); length != body.size())
            return Error{ErrorCode::damaged, length > body.size()
                                                 ? "the book is cut short"
                                                 : "the book has extra bytes after its end"};
        const Word low = bits_.read(32);
        if ((bits_.read(32) << 32 | low) != weights_checksum(body))
            return Error{ErrorCode::damaged, "the book is damaged: its checksum is wrong"};
        return {};
    }

    void read_rules(Variant& variant) {
        variant.goal = number(1) == 1 ? Goal::fewest : Goal::most;
        for (int index = 0; index < variant.size.area(); ++index) {
            if (number(1) == 1)
                variant.blocked.insert(variant.size.square(index));
        }
    }

    template <class Visit>
    bool read_tree(DynamicBoard root, Visit& visit) {
        const Size size = root.size();
        for (int index = 0; index < size.area(); ++index) {
            const int cell = number(2);
            if (cell == 3 || (cell != 0 && root.is_blocked(size.square(index))))
                return false;
            if (cell != 0)
                root.set(size.square(index), cell == 1 ? root.turn() : opponent(root.turn()));
        }
        return read_entry(root, visit);
    }

    template <class Visit>
    bool read_entry(const DynamicBoard& board, Visit& visit) {
        if (left_ == 0)
            return false;
        --left_;
        const auto depth = static_cast<int>(bits_.read_code());
        std::vector<BookMove> moves;
        for (const Square square : board.legal_moves()) {
            if (number(1) == 0)
                continue;
            const int tenths = bits_.read_signed();
            if (std::abs(tenths) > most_book_tenths)
                return false;
            moves.push_back({square, tenths});
            const bool follows = number(1) == 1;
            if (follows && !read_entry(after_move_and_pass(board, square), visit))
                return false;
        }
        if (moves.empty() || depth > empty_count(board))
            return false;
        visit(board, depth, moves);
        return true;
    }

    std::string_view file_;
    BitReader bits_;
    bool is_plain_ = true;
    /// The positions that are still to come.
    std::size_t left_ = 0;
};

} // namespace reversi::inline v1::detail
