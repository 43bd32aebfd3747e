// The syntax that GGF and SGF share: "(;", properties such as NAME[value], and ")". SGF adds
// escapes, more nodes and variations.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../loose/line.hpp"
#include "facts.hpp"

namespace reversi::inline v1::detail::formats {

/// One value of a property on the main line. With no name, it is a whole side variation.
struct Property {
    std::string name;
    TextCursor value;
    /// From 0. For a variation, the node that it is an alternative to.
    std::size_t node = 0;

    [[nodiscard]] bool is(std::initializer_list<std::string_view> names) const {
        return std::find(names.begin(), names.end(), name) != names.end();
    }

    /// Who moves, if it is a move.
    [[nodiscard]] std::optional<Color> mover() const noexcept {
        return is({"B", "W"}) ? color_of_letter(name[0]) : std::nullopt;
    }
};

/// Steps over "(;" if it comes next.
constexpr bool skip_opening(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    if (!ahead.skip("(") || !ahead.skip_spaced(";"))
        return false;
    cursor = ahead;
    return true;
}

/// Whether what comes next can only be the beginning of a game, and not a variation or a comment.
constexpr bool at_game_start(TextCursor cursor) noexcept {
    if (!skip_opening(cursor) || !cursor.skip_any("gm[", "ff[", "ca["))
        return false;
    cursor.take_while([](char c) { return is_alphanumeric(c) || c == '-'; });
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
        return cursor_.error(
            ErrorCode::bad_text,
            formatted("the game is cut short: \"{}\" is missing", is_sgf_ ? ")" : ";)"));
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
        const std::string_view word =
            is_letter(cursor_.peek()) ? cursor_.take_while(is_alphanumeric) : "";
        cursor_.skip_space();
        if (!word.empty() && cursor_.at_end())
            return cut_short();
        if (word.empty() || word.size() > max_tag_name || cursor_.peek() != '[' || nodes_ == 0)
            return start.expected("a tag such as B[f5]");
        const std::string name = name_in(word);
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
            if (on_main_line_)
                REVERSI_TRY(add({name, whole, nodes_ - 1}));
        }
        return {};
    }

    /// In old SGF, "AddBlack" is AB.
    [[nodiscard]] std::string name_in(std::string_view word) const {
        std::string capitals;
        for (const char c : word) {
            if (c == to_upper(c))
                capitals.push_back(c);
        }
        return is_sgf_ && !capitals.empty() && is_letter(capitals[0])
                   ? capitals
                   : in_capitals(std::string{word});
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

/// Whether a game begins here. If not, steps over what stands before one on its line, such as an
/// archive's count, or over a line with no game. Fails if that is a piece of a game.
inline Expected<bool> at_bracketed_game(TextCursor& cursor) {
    if (TextCursor ahead = cursor; skip_opening(ahead))
        return true;
    const TextCursor start = cursor;
    bool has_tag = false;
    for (; !cursor.at_end() && !is_line_end(cursor.peek()); cursor.advance()) {
        if (TextCursor ahead = cursor; skip_opening(ahead))
            break;
        has_tag = has_tag || (is_letter(cursor.peek()) && cursor.peek(1) == '[');
    }
    const TextCursor text = start.until(cursor).after_space();
    if (is_line_end(cursor.peek()))
        cursor.advance();
    if (has_tag)
        skip_to_next_game(cursor);
    if (has_tag || trim(text.rest()) == "(" || !Line{text, classify(text)}.is_filler())
        return text.expected("\"(;\" to begin a game");
    return false;
}

/// For a property that we do not know, which must be a move with its name mistyped.
inline Error misnamed_move(const Property& property) {
    return property.value.error(ErrorCode::bad_text,
                                formatted("expected B or W for a move, found {}", property.name));
}

inline void append_property(std::string& text, std::string_view name, std::string_view value) {
    text.append(name).append("[").append(value).append("]");
}

} // namespace reversi::inline v1::detail::formats
