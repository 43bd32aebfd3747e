#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../board/board_cast.hpp"
#include "../game/variant_fit.hpp"
#include "contents.hpp"

namespace reversi::inline v1 {

/// An opening book: positions of one variant, each with its best moves rated. A position is found
/// in every mirror image that keeps the rules, and by whatever moves it was reached.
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

    /// Mirror images count as one.
    [[nodiscard]] std::size_t position_count() const noexcept { return label().positions; }

    /// The size of its positions; 8x8 for `Book{}`.
    [[nodiscard]] Size board_size() const noexcept { return label().variant.size; }

    /// The rules of its positions; the plain game on 8x8 for `Book{}`.
    [[nodiscard]] Variant variant() const noexcept { return label().variant; }

    /// The scoring that its values hold for. None if they hold for either, as they do unless one of
    /// the book's searches came to the end of the game.
    [[nodiscard]] std::optional<Scoring> scoring() const noexcept { return label().scoring; }

    /// Succeeds if the book can serve such games, or says why it cannot.
    Expected<void> fits(const std::same_as<Variant> auto& rules, Scoring wanted) const {
        if (contents_ != nullptr && !covers(rules))
            return detail::require_variant("the book is for", variant(), rules);
        if (!suits(wanted))
            return Error{ErrorCode::unsupported,
                         wanted == Scoring::discs
                             ? "the book is for tournament scoring, not for discs"
                             : "the book is for scoring by discs, not for tournament scoring"};
        return {};
    }

    /// The same for a size with no blocked squares, on which the most discs win.
    Expected<void> fits(Size size, Scoring wanted) const { return fits(Variant{size}, wanted); }

    /// The moves that the book rates, best first, each with its line through the book. None if the
    /// position is not in it, as one with no legal move or of another variant never is.
    template <BoardLike B>
    [[nodiscard]] std::vector<RatedMove> moves(const B& board) const {
        if (!covers(variant_of(board)))
            return {};
        return contents_->moves(*board_cast<DynamicBoard>(board));
    }

    /// One of those moves, at most `variety` hundredths of a disc worse than the best. The better a
    /// move, the more seeds choose it.
    template <BoardLike B>
    [[nodiscard]] std::optional<SearchResult> choose(const B& board, int variety = 0,
                                                     std::uint64_t seed = 0) const {
        if (!covers(variant_of(board)))
            return std::nullopt;
        return contents_->choose(*board_cast<DynamicBoard>(board), variety, seed);
    }

private:
    template <class B>
    friend class Engine;

    [[nodiscard]] bool covers(const Variant& rules) const noexcept {
        return contents_ != nullptr && contents_->label.variant == rules;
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
