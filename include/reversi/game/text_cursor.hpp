#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "../core/expected.hpp"

namespace reversi::inline v1::detail {

// The <cctype> functions depend on the host's locale.
constexpr bool is_digit(char c) noexcept {
    return c >= '0' && c <= '9';
}

constexpr char to_lower(char c) noexcept {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr bool is_letter(char c) noexcept {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

constexpr bool is_space(char c) noexcept {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// A number with one more digit. It saturates far above any size or move number.
constexpr int with_digit(int number, char digit) noexcept {
    return number < 100'000 ? 10 * number + (digit - '0') : number;
}

/// Whether a byte continues a UTF-8 character.
constexpr bool is_continuation(char c) noexcept {
    return (static_cast<unsigned char>(c) & 0xc0) == 0x80;
}

/// Where `text` ends, if it begins at `where`, after the byte `previous`.
constexpr TextPosition position_after(TextPosition where, std::string_view text,
                                      char previous = '\0') noexcept {
    for (const char c : text) {
        if (static_cast<signed char>(c) > '\r')
            ++where.column;
        else if (c == '\r' || (c == '\n' && previous != '\r'))
            where = {where.line + 1, 1};
        else
            where.column += c != '\n' && !is_continuation(c) ? 1U : 0U;
        previous = c;
    }
    return where;
}

/// The scanner of all text: a place in UTF-8, which can make errors that say where they are. Copy
/// it to look ahead. Words are given in lower case, and match in any.
class TextCursor {
public:
    /// `origin` is where `text` begins in a longer text.
    constexpr explicit TextCursor(std::string_view text, TextPosition origin = {1, 1}) noexcept
        : text_(text), origin_(origin) {
        if (text_.starts_with("\xef\xbb\xbf"))
            text_.remove_prefix(3);
    }

    [[nodiscard]] constexpr bool at_end() const noexcept { return offset_ >= text_.size(); }
    [[nodiscard]] constexpr std::string_view rest() const noexcept {
        return {text_.data() + offset_, text_.size() - offset_};
    }

    /// The byte `ahead` places on, or zero past the end.
    [[nodiscard]] constexpr char peek(std::size_t ahead = 0) const noexcept {
        return offset_ + ahead < text_.size() ? text_[offset_ + ahead] : '\0';
    }

    /// As `peek`, but a full-width character, as Japanese is typed, comes as its ASCII twin. Moves
    /// `ahead` past it.
    constexpr char peek_narrow(std::size_t& ahead) const noexcept {
        if (peek(ahead) != '\xef' || (peek(ahead + 1) != '\xbc' && peek(ahead + 1) != '\xbd') ||
            !is_continuation(peek(ahead + 2)))
            return peek(ahead++);
        ahead += 3;
        // U+FF01 stands for "!", and so on in ASCII's order.
        return static_cast<char>(' ' + ((peek(ahead - 2) & 1) << 6 | (peek(ahead - 1) & 0x3f)));
    }

    /// Precondition: there are `count` bytes left.
    constexpr void advance(std::size_t count = 1) noexcept { offset_ += count; }

    /// A cursor at the same place whose text ends after `count` more bytes, if not before.
    [[nodiscard]] constexpr TextCursor first(std::size_t count) const noexcept {
        TextCursor part = *this;
        if (count < text_.size() - offset_)
            part.text_ = text_.substr(0, offset_ + count);
        return part;
    }

    /// A cursor at the same place whose text ends at `later`, a copy that has gone ahead.
    [[nodiscard]] constexpr TextCursor until(const TextCursor& later) const noexcept {
        return first(rest().size() - later.rest().size());
    }

    /// The text from `earlier`, a copy that has stayed behind, to here.
    [[nodiscard]] constexpr std::string_view since(const TextCursor& earlier) const noexcept {
        return {text_.data() + earlier.offset_, offset_ - earlier.offset_};
    }

    /// Whether `word` comes next. Inlined, it comes to a comparison or two.
    [[nodiscard]] REVERSI_INLINE constexpr bool at(std::string_view word) const noexcept {
        for (std::size_t i = 0; i < word.size(); ++i) {
            if (to_lower(peek(i)) != word[i])
                return false;
        }
        return true;
    }

    /// Steps over `word` if it comes next.
    REVERSI_INLINE constexpr bool skip(std::string_view word) noexcept {
        if (!at(word))
            return false;
        advance(word.size());
        return true;
    }

    /// Steps over the first of `words` that comes next.
    template <class... Words>
    REVERSI_INLINE constexpr bool skip_any(const Words&... words) noexcept {
        return (skip(words) || ...);
    }

    /// Steps over `word` if it comes next, and over any white space before and after.
    constexpr bool skip_spaced(std::string_view word) noexcept {
        skip_space();
        if (!skip(word))
            return false;
        skip_space();
        return true;
    }

    /// Steps over the bytes that pass `test`, and gives them.
    template <class Test>
    constexpr std::string_view take_while(Test test) noexcept {
        const std::size_t start = offset_;
        while (!at_end() && test(text_[offset_]))
            advance();
        return {text_.data() + start, offset_ - start};
    }

    /// Steps over the bytes that are in `set`, and gives them.
    constexpr std::string_view take_among(std::string_view set) noexcept {
        return take_while([set](char c) { return set.find(c) != std::string_view::npos; });
    }

    /// Steps over `count` bytes, or all that are left, and gives a cursor on them alone.
    constexpr TextCursor take(std::size_t count) noexcept {
        const TextCursor part = first(count);
        offset_ = part.text_.size();
        return part;
    }

    /// Steps over white space, with the no-break and zero-width kinds that pasted text brings.
    constexpr void skip_space() noexcept {
        for (;;) {
            if (is_space(peek()))
                advance();
            else if (static_cast<unsigned char>(peek()) < 0x80 ||
                     !skip_any("\xc2\xa0", "\xe2\x80\x8b", "\xe2\x80\xaf", "\xe3\x80\x80",
                               "\xef\xbb\xbf"))
                return;
        }
    }

    /// A cursor past any white space that comes next.
    [[nodiscard]] constexpr TextCursor after_space() const noexcept {
        TextCursor after = *this;
        after.skip_space();
        return after;
    }

    /// Reads digits, as `with_digit` adds them up.
    constexpr int read_number() noexcept {
        int value = 0;
        for (; is_digit(peek()); advance())
            value = with_digit(value, peek());
        return value;
    }

    /// Worked out on demand, so that reading good text pays nothing for it.
    [[nodiscard]] constexpr TextPosition position() const noexcept {
        return position_after(origin_, text_.substr(0, offset_));
    }

    [[nodiscard]] Error error(ErrorCode code, std::string_view cause) const {
        return {code, cause, position()};
    }

    /// The same error, at this place.
    [[nodiscard]] Error error(const Error& unplaced) const {
        return error(unplaced.code(), unplaced.cause());
    }

    /// The same outcome, with any error at this place.
    Expected<void> placed(const Expected<void>& outcome) const {
        return outcome ? Expected<void>{} : error(outcome.error());
    }

    /// "expected ..., found ...", quoting only what is safe to print.
    [[nodiscard]] Error expected(std::string_view wanted,
                                 ErrorCode code = ErrorCode::bad_text) const {
        std::string cause = "expected ";
        cause.append(wanted).append(", found ");
        std::size_t length = 0;
        while (length < 12 && peek(length) > ' ' && peek(length) < '\x7f')
            ++length;
        if (length > 0)
            cause.append("\"").append(rest().substr(0, length)).append("\"");
        else if (at_end())
            cause.append("the end of the text");
        else
            cause.append(is_space(peek()) ? "white space" : "a character that is not plain ASCII");
        return error(code, cause);
    }

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    TextPosition origin_;
};

} // namespace reversi::inline v1::detail
