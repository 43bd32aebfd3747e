#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../board/board_cast.hpp"
#include "../game/move_text.hpp"
#include "contents.hpp"

namespace reversi::inline v1 {

/// An opening book: positions of one size, each with its best moves rated. A position is found
/// however it is turned or mirrored, and by whatever moves it was reached.
///
/// A book never changes. Its copies are cheap, share the positions, and may be on any threads.
class Book {
public:
    /// No book. It has no positions, and fits every game.
    constexpr Book() noexcept = default;

    /// Reads the bytes of a book file, or says what is wrong with them.
    static Expected<Book> load(std::string_view file) {
        auto contents = std::make_shared<detail::BookContents>();
        if (const Expected<void> outcome = contents->read(file); !outcome)
            return outcome.error();
        Book book;
        book.contents_ = std::move(contents);
        return book;
    }

    /// The file, for `load` to read; nothing for `Book{}`. Valid while any copy of the book lives.
    [[nodiscard]] std::string_view bytes() const noexcept {
        return contents_ != nullptr ? contents_->file : std::string_view{};
    }

    [[nodiscard]] std::size_t position_count() const noexcept { return label().positions; }

    /// The size of its positions; 8x8 for `Book{}`.
    [[nodiscard]] Size board_size() const noexcept { return label().size; }

    /// The scoring that its values hold for. None if they hold for either, as they do unless one of
    /// the book's searches came to the end of the game.
    [[nodiscard]] std::optional<Scoring> scoring() const noexcept { return label().scoring; }

    /// Succeeds if the book can serve such games, or says why it cannot.
    Expected<void> fits(Size size, Scoring wanted) const {
        if (contents_ != nullptr && board_size() != size)
            return Error{ErrorCode::bad_size,
                         "the book is for " + to_string(board_size()) + ", not " + to_string(size)};
        if (!suits(wanted))
            return Error{ErrorCode::unsupported,
                         wanted == Scoring::discs
                             ? "the book is for tournament scoring, not for discs"
                             : "the book is for scoring by discs, not for tournament scoring"};
        return {};
    }

    /// The moves that the book rates, best first, each with its line through the book. None if the
    /// position is not in it, as one with no legal move never is.
    template <BoardLike B>
    [[nodiscard]] std::vector<RatedMove> moves(const B& board) const {
        if (!covers(board.size()))
            return {};
        return contents_->moves(*board_cast<DynamicBoard>(board));
    }

    /// One of those moves, at most `variety` hundredths of a disc worse than the best. The better a
    /// move, the more seeds choose it.
    template <BoardLike B>
    [[nodiscard]] std::optional<SearchResult> choose(const B& board, int variety = 0,
                                                     std::uint64_t seed = 0) const {
        if (!covers(board.size()))
            return std::nullopt;
        return contents_->choose(*board_cast<DynamicBoard>(board), variety, seed);
    }

private:
    template <class B>
    friend class Engine;

    [[nodiscard]] bool covers(Size size) const noexcept {
        return contents_ != nullptr && contents_->label.size == size;
    }

    [[nodiscard]] bool suits(Scoring wanted) const noexcept {
        return scoring().value_or(wanted) == wanted;
    }

    [[nodiscard]] detail::BookLabel label() const noexcept {
        return contents_ != nullptr ? contents_->label : detail::BookLabel{};
    }

    std::shared_ptr<const detail::BookContents> contents_;
};

} // namespace reversi::inline v1
