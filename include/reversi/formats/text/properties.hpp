// The syntax that GGF and SGF share: "(;", properties such as NAME[value], and ")". SGF adds
// escapes, more nodes and variations.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../tags.hpp"
#include "line_kind.hpp"

namespace reversi::inline v1::detail::formats {

/// One value of a property on the main line. With no name, it is a whole side variation.
struct Property {
    std::string name;
    TextCursor value;
    /// From 0. For a variation, the node that it is an alternative to.
    std::size_t node = 0;
};

/// Steps over "(;" if it comes next.
constexpr bool skip_opening(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    if (!ahead.skip("("))
        return false;
    ahead.skip_space();
    if (!ahead.skip(";"))
        return false;
    ahead.skip_space();
    cursor = ahead;
    return true;
}

/// Whether what comes next can only be the beginning of a game, and not a variation or a comment.
constexpr bool at_game_start(TextCursor cursor) noexcept {
    if (!skip_opening(cursor) || !(cursor.skip("gm[") || cursor.skip("ff[") || cursor.skip("ca[")))
        return false;
    while (is_letter(cursor.peek()) || is_digit(cursor.peek()) || cursor.peek() == '-')
        cursor.advance();
    return cursor.peek() == ']';
}

/// Finds the likely beginning of a game, after a malformed one. A variation begins with a move.
constexpr void skip_to_next_game(TextCursor& cursor) noexcept {
    for (; !cursor.at_end(); cursor.advance()) {
        TextCursor ahead = cursor;
        if (skip_opening(ahead) && is_letter(ahead.peek()) && is_letter(ahead.peek(1)) &&
            ahead.peek(2) == '[')
            return;
    }
}

/// Reads one game's properties. It does not recurse, whatever the nesting.
class PropertyReader {
public:
    PropertyReader(TextCursor& cursor, Format format) noexcept
        : cursor_(cursor), variation_(cursor), is_sgf_(format == Format::sgf) {}

    /// Precondition: "(;" comes next. The cursor ends past the game, even a malformed one.
    Expected<std::vector<Property>> read() {
        do {
            if (const Expected<void> done = step(); !done) {
                skip_to_next_game(cursor_);
                return done.error();
            }
        } while (depth_ > 0);
        return std::move(properties_);
    }

private:
    Expected<void> step() {
        cursor_.skip_space();
        if (cursor_.at_end() || (depth_ > 0 && at_game_start(cursor_)))
            return cut_short();
        if (cursor_.peek() == '(' && (is_sgf_ || depth_ == 0))
            return open();
        if (cursor_.skip(")"))
            return close();
        if (!cursor_.skip(";"))
            return read_property();
        nodes_ += on_main_line_ ? 1 : 0;
        return {};
    }

    [[nodiscard]] Error cut_short() const {
        return cursor_.error(ErrorCode::bad_text, is_sgf_
                                                      ? "the game is cut short: \")\" is missing"
                                                      : "the game is cut short: \";)\" is missing");
    }

    Expected<void> open() {
        if (depth_ > max_record_nesting)
            return past_limit(cursor_, "nested variations", max_record_nesting);
        if (on_main_line_)
            branches_.push_back(nodes_);
        else if (depth_ == branches_.size() - 1)
            variation_ = cursor_;
        ++depth_;
        cursor_.advance();
        return {};
    }

    /// The main line ends at the first ")". From then on, the last of `branches_` is the branch
    /// that any variation is an alternative to.
    Expected<void> close() {
        --depth_;
        if (std::exchange(on_main_line_, false) || depth_ >= branches_.size())
            return {};
        if (depth_ < branches_.size() - 1) {
            branches_.pop_back();
            return {};
        }
        return add({{}, variation_.until(cursor_), branches_.back()});
    }

    Expected<void> read_property() {
        const TextCursor start = cursor_;
        std::size_t length = 0;
        while (is_letter(cursor_.peek(length)) || (length > 0 && is_digit(cursor_.peek(length))))
            ++length;
        cursor_.advance(length);
        cursor_.skip_space();
        if (length > 0 && cursor_.at_end())
            return cut_short();
        if (length == 0 || length > max_tag_name || cursor_.peek() != '[' || nodes_ == 0)
            return start.expected("a tag such as B[f5]");
        const std::string name = name_of(start.rest().substr(0, length));
        for (; cursor_.skip("["); cursor_.skip_space()) {
            const TextCursor value = cursor_;
            for (; cursor_.peek() != ']'; cursor_.advance()) {
                if (is_sgf_ && cursor_.peek() == '\\' && cursor_.rest().size() > 1)
                    cursor_.advance();
                else if (cursor_.at_end() || (cursor_.peek() == '(' && at_game_start(cursor_)))
                    return start.error(ErrorCode::bad_text,
                                       "the game is cut short: this tag's \"]\" is missing");
            }
            const TextCursor whole = value.until(cursor_);
            cursor_.advance();
            if (!on_main_line_)
                continue;
            if (Expected<void> added = add({name, whole, nodes_ - 1}); !added)
                return added;
        }
        return {};
    }

    /// In old SGF, "AddBlack" is AB.
    [[nodiscard]] std::string name_of(std::string_view word) const {
        std::string capitals;
        for (const char c : word) {
            if (c == to_upper(c))
                capitals.push_back(c);
        }
        return is_sgf_ && !capitals.empty() && is_letter(capitals[0]) ? capitals
                                                                      : in_capitals(word);
    }

    Expected<void> add(Property property) {
        if (properties_.size() == max_record_values)
            return past_limit(cursor_, "values", max_record_values);
        properties_.push_back(std::move(property));
        return {};
    }

    TextCursor& cursor_;
    TextCursor variation_;
    std::vector<Property> properties_;
    /// The first node of each branch that the main line has entered.
    std::vector<std::size_t> branches_;
    std::size_t nodes_ = 0;
    std::size_t depth_ = 0;
    bool is_sgf_;
    bool on_main_line_ = true;
};

/// Steps over what stands before a game on its line, such as an archive's count, or over a line
/// with no game. Fails if that is a piece of a game.
inline Expected<void> skip_between_games(TextCursor& cursor) {
    const TextCursor start = cursor;
    bool has_tag = false;
    for (; !cursor.at_end() && !is_line_end(cursor.peek()); cursor.advance()) {
        if (TextCursor ahead = cursor; skip_opening(ahead))
            break;
        has_tag = has_tag || (is_letter(cursor.peek()) && cursor.peek(1) == '[');
    }
    TextCursor text = start.until(cursor);
    text.skip_space();
    if (is_line_end(cursor.peek()))
        cursor.advance();
    if (has_tag)
        skip_to_next_game(cursor);
    if (has_tag || trim(text.rest()) == "(" || !is_filler(classify(text)))
        return text.expected("\"(;\" to begin a game");
    return {};
}

/// For a property that we do not know, which must be a move with its name mistyped.
inline Error misnamed_move(const Property& property) {
    return property.value.error(
        ErrorCode::bad_text,
        std::string{"expected B or W for a move, found "}.append(property.name));
}

inline void append_property(std::string& text, std::string_view name, std::string_view value) {
    text.append(name).append("[").append(value).append("]");
}

} // namespace reversi::inline v1::detail::formats
