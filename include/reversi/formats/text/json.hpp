// JSON, parsed into a flat list of values that point into the text.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../tags.hpp"
#include "decimal.hpp"
#include "words.hpp"

namespace reversi::inline v1::detail::formats {

inline constexpr std::size_t max_json_nesting = 64;

inline Error json_too_deep(const TextCursor& where) {
    return past_limit(where, "levels of nesting in JSON", max_json_nesting);
}

inline Error json_expected(const TextCursor& where, std::string_view wanted) {
    return where.at_end() ? where.error(ErrorCode::bad_text, "the JSON is cut short")
                          : where.expected(wanted);
}

/// The bracket that closes what `opening` opens; zero if it opens nothing.
constexpr char json_closing(char opening) noexcept {
    return opening == '{' ? '}' : opening == '[' ? ']' : '\0';
}

/// Steps over a string, a number, or a word such as null.
REVERSI_INLINE Expected<void> skip_json_scalar(TextCursor& cursor) {
    const std::string_view text = cursor.rest();
    std::size_t length = 0;
    if (text.starts_with('"')) {
        for (++length; length < text.size() && text[length] != '"';)
            length += text[length] == '\\' ? 2U : 1U;
        if (length++ >= text.size()) {
            const TextCursor start = cursor;
            cursor.advance(text.size());
            return start.error(ErrorCode::bad_text, "the JSON is cut short within this string");
        }
    } else if (is_digit(cursor.peek()) || cursor.peek() == '-') {
        for (char c = '0'; is_digit(c) || c == '.' || c == '+' || c == '-' || to_lower(c) == 'e';)
            c = cursor.peek(++length);
    } else if (!cursor.skip("true") && !cursor.skip("false") && !cursor.skip("null")) {
        return json_expected(cursor, "a JSON value");
    }
    cursor.advance(length);
    return {};
}

/// Steps to the next value of an object or a list, and sets the `name` of a member. If `closing`
/// comes instead, steps over it and gives false.
REVERSI_INLINE Expected<bool> next_json_item(TextCursor& cursor, char closing, bool is_first,
                                             std::string_view& name) {
    cursor.skip_space();
    if (cursor.peek() == closing) {
        cursor.advance();
        return false;
    }
    if (!is_first && !cursor.skip(","))
        return json_expected(cursor, std::string{"a comma or "}.append(1, closing));
    cursor.skip_space();
    if (closing == '}') {
        const TextCursor start = cursor;
        if (cursor.peek() != '"')
            return json_expected(cursor, "a name in quotes");
        if (const Expected<void> skipped = skip_json_scalar(cursor); !skipped)
            return skipped.error();
        name = start.until(cursor).rest();
        name = name.substr(1, name.size() - 2);
        cursor.skip_space();
        if (!cursor.skip(":"))
            return json_expected(cursor, "a colon");
        cursor.skip_space();
    }
    return true;
}

/// A value in a `JsonTree`, where all that it holds follows it.
struct JsonValue {
    /// Empty unless it is a member of an object.
    std::string_view name;
    /// Begins at the value. For a scalar, it ends with it too.
    TextCursor text;
    /// How many values it is, with all that it holds.
    std::size_t extent = 1;

    [[nodiscard]] bool is_object() const noexcept { return text.peek() == '{'; }
    [[nodiscard]] bool is_list() const noexcept { return text.peek() == '['; }
    [[nodiscard]] bool is_string() const noexcept { return text.peek() == '"'; }

    /// A string without its quotes, or any other value as it stands.
    [[nodiscard]] TextCursor content() const noexcept {
        if (!is_string())
            return text;
        TextCursor inner = text.first(text.rest().size() - 1);
        inner.advance();
        return inner;
    }

    // Its items are `for (item = first(); item != end(); item = item->end())`.
    [[nodiscard]] const JsonValue* first() const noexcept { return this + 1; }
    [[nodiscard]] const JsonValue* end() const noexcept { return this + extent; }

    /// Null if it has no such member.
    [[nodiscard]] const JsonValue* member(std::string_view wanted) const noexcept {
        for (const JsonValue* item = first(); item != end(); item = item->end()) {
            if (item->name == wanted)
                return item;
        }
        return nullptr;
    }
};

class JsonTree {
public:
    /// Steps over one value. After an error, the tree has what came before the fault.
    Expected<void> parse(TextCursor& cursor) {
        values_.clear();
        return parse_value(cursor, {}, 0);
    }

    /// Null if no value was begun. Valid until the next `parse`.
    [[nodiscard]] const JsonValue* root() const noexcept {
        return values_.empty() ? nullptr : values_.data();
    }

private:
    Expected<void> parse_value(TextCursor& cursor, std::string_view name, std::size_t depth) {
        if (values_.size() == max_record_values)
            return past_limit(cursor, "values", max_record_values);
        const TextCursor start = cursor;
        const char closing = json_closing(cursor.peek());
        if (closing == '\0') {
            Expected<void> skipped = skip_json_scalar(cursor);
            if (skipped)
                values_.push_back({name, start.until(cursor)});
            return skipped;
        }
        if (depth == max_json_nesting)
            return json_too_deep(cursor);
        const std::size_t index = values_.size();
        values_.push_back({name, start});
        cursor.advance();
        for (bool is_first = true;; is_first = false) {
            std::string_view item_name;
            const Expected<bool> more = next_json_item(cursor, closing, is_first, item_name);
            if (!more || !*more)
                return more ? Expected<void>{} : more.error();
            Expected<void> parsed = parse_value(cursor, item_name, depth + 1);
            values_[index].extent = values_.size() - index;
            if (!parsed)
                return parsed;
        }
    }

    std::vector<JsonValue> values_;
};

/// The text of a string; empty for any other value, and for none.
inline std::string json_text(const JsonValue* value) {
    if (value == nullptr || !value->is_string())
        return {};
    std::string text;
    Utf16Decoder decoder;
    for (TextCursor cursor = value->content(); !cursor.at_end(); cursor.advance()) {
        if (!cursor.skip("\\")) {
            text.push_back(cursor.peek());
        } else if (cursor.peek() != 'u') {
            const std::size_t control = std::string_view{"btnfr"}.find(cursor.peek());
            text.push_back(control == not_found ? cursor.peek() : "\b\t\n\f\r"[control]);
        } else {
            constexpr std::string_view hex = "0123456789abcdef";
            char32_t unit = 0;
            for (int i = 0; i < 4 && is_among(to_lower(cursor.peek(1)), hex); ++i) {
                cursor.advance();
                unit = 16 * unit + static_cast<char32_t>(hex.find(to_lower(cursor.peek())));
            }
            decoder.append(text, unit);
        }
    }
    return clean_text(text);
}

/// The value of a number that `is_in_range`, in quotes or not.
inline std::optional<double> json_number(const JsonValue* value) noexcept {
    if (value == nullptr)
        return std::nullopt;
    TextCursor text = value->content();
    const std::optional<double> number = read_decimal(text);
    return text.at_end() ? number : std::nullopt;
}

} // namespace reversi::inline v1::detail::formats
