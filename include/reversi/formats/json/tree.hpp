// JSON, parsed into a flat list of values that point into the text.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../tags.hpp"
#include "../text/decimal.hpp"
#include "../text/encoding.hpp"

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

/// The length of the string, the number, or the word such as null that begins `text`; zero if
/// there is none, or the string is not closed.
REVERSI_INLINE std::size_t json_scalar_length(std::string_view text) noexcept {
    if (text.empty())
        return 0;
    std::size_t length = 1;
    if (text[0] == '"') {
        for (; length < text.size() && text[length] != '"'; ++length) {
            if (text[length] == '\\')
                ++length;
        }
        return length < text.size() ? length + 1 : 0;
    }
    if (is_digit(text[0]) || text[0] == '-') {
        for (; length < text.size(); ++length) {
            const char c = text[length];
            if (!is_digit(c) && c != '.' && c != '+' && c != '-' && to_lower(c) != 'e')
                break;
        }
        return length;
    }
    TextCursor word{text};
    const bool is_word = is_letter(text[0]) && word.skip_any("true", "false", "null");
    return is_word ? text.size() - word.rest().size() : 0;
}

/// Why no scalar comes next. A string that is not closed takes all the rest of the text.
inline Error json_bad_scalar(TextCursor& cursor) {
    if (cursor.peek() != '"')
        return json_expected(cursor, "a JSON value");
    return cursor.take(not_found).error(ErrorCode::bad_text,
                                        "the JSON is cut short within this string");
}

/// Most JSON has no white space, and then this makes no call.
REVERSI_INLINE void skip_json_space(TextCursor& cursor) noexcept {
    if (static_cast<signed char>(cursor.peek()) <= ' ')
        cursor.skip_space();
}

/// Steps over `mark` and the white space after it, if it comes next.
REVERSI_INLINE bool skip_json_mark(TextCursor& cursor, char mark) noexcept {
    if (cursor.peek() != mark)
        return false;
    cursor.advance();
    skip_json_space(cursor);
    return true;
}

/// Steps to the next value of an object or a list, and sets the `name` of a member. If `closing`
/// comes instead, steps over it and gives false.
REVERSI_INLINE Expected<bool> next_json_item(TextCursor& cursor, char closing, bool is_first,
                                             std::string_view& name) {
    skip_json_space(cursor);
    if (cursor.peek() == closing) {
        cursor.advance();
        return false;
    }
    if (!is_first && !skip_json_mark(cursor, ','))
        return json_expected(cursor, closing == '}' ? "a comma or }" : "a comma or ]");
    if (closing == '}') {
        if (cursor.peek() != '"')
            return json_expected(cursor, "a name in quotes");
        const std::string_view text = cursor.rest();
        const std::size_t length = json_scalar_length(text);
        if (length == 0)
            return json_bad_scalar(cursor);
        name = {text.data() + 1, length - 2};
        cursor.advance(length);
        skip_json_space(cursor);
        if (!skip_json_mark(cursor, ':'))
            return json_expected(cursor, "a colon");
    }
    return true;
}

/// A value in a `JsonTree`, where all that it holds follows it. One with no text is missing.
struct JsonValue {
    /// Empty unless it is a member of an object.
    std::string_view name;
    /// Begins at the value. For a scalar, it ends with it too.
    std::string_view text;
    /// Where the tree begins, for errors to count from.
    const TextCursor* origin = nullptr;
    /// How many values it is, with all that it holds.
    std::size_t extent = 1;

    explicit operator bool() const noexcept { return !text.empty(); }
    [[nodiscard]] bool is_object() const noexcept { return text.starts_with('{'); }
    [[nodiscard]] bool is_list() const noexcept { return text.starts_with('['); }
    [[nodiscard]] bool is_string() const noexcept { return text.starts_with('"'); }

    /// A string without its quotes, or any other value as it stands.
    [[nodiscard]] std::string_view content() const noexcept {
        return is_string() ? std::string_view{text.data() + 1, text.size() - 2} : text;
    }

    /// A cursor on `part` of its text, which knows its line and column.
    [[nodiscard]] TextCursor cursor_on(std::string_view part) const noexcept {
        TextCursor cursor = *origin;
        cursor.advance(static_cast<std::size_t>(part.data() - cursor.rest().data()));
        return cursor.first(part.size());
    }

    [[nodiscard]] TextCursor place() const noexcept { return cursor_on(text); }
    [[nodiscard]] TextCursor inside() const noexcept { return cursor_on(content()); }

    // Its items are `for (item = first(); item != end(); item = item->end())`.
    [[nodiscard]] const JsonValue* first() const noexcept { return this + 1; }
    [[nodiscard]] const JsonValue* end() const noexcept { return this + extent; }

    /// The first member of that name, which may be missing.
    const JsonValue& operator[](std::string_view wanted) const noexcept;
};

inline constexpr JsonValue missing_json{};

inline const JsonValue& JsonValue::operator[](std::string_view wanted) const noexcept {
    for (const JsonValue* item = first(); item != end(); item = item->end()) {
        if (item->name == wanted)
            return *item;
    }
    return missing_json;
}

class JsonTree {
public:
    /// Steps over one value. After an error, the tree has what came before the fault.
    Expected<void> parse(TextCursor& cursor) {
        values_.clear();
        origin_ = cursor;
        return parse_value(cursor, {}, 0);
    }

    /// Missing if no value was begun. Valid until the next `parse`, or a move of the tree.
    [[nodiscard]] const JsonValue& root() const noexcept {
        return values_.empty() ? missing_json : values_.front();
    }

private:
    REVERSI_INLINE Expected<void> parse_value(TextCursor& cursor, std::string_view name,
                                              std::size_t depth) {
        if (values_.size() == max_record_values)
            return past_limit(cursor, "values", max_record_values);
        const std::string_view text = cursor.rest();
        if (const char closing = json_closing(cursor.peek()); closing != '\0') {
            if (depth == max_json_nesting)
                return json_too_deep(cursor);
            add(name, text);
            cursor.advance();
            return parse_items(cursor, closing, depth + 1);
        }
        const std::size_t length = json_scalar_length(text);
        if (length == 0)
            return json_bad_scalar(cursor);
        add(name, text.substr(0, length));
        cursor.advance(length);
        return {};
    }

    /// Reads what the last value holds.
    Expected<void> parse_items(TextCursor& cursor, char closing, std::size_t depth) {
        const std::size_t index = values_.size() - 1;
        for (bool is_first = true;; is_first = false) {
            std::string_view name;
            const Expected<bool> more = next_json_item(cursor, closing, is_first, name);
            if (!more || !*more)
                return more ? Expected<void>{} : more.error();
            const Expected<void> parsed = parse_value(cursor, name, depth);
            values_[index].extent = values_.size() - index;
            REVERSI_TRY(parsed);
        }
    }

    /// Fills the value in place, which is much quicker than copying one.
    REVERSI_INLINE void add(std::string_view name, std::string_view text) {
        JsonValue& value = values_.emplace_back();
        value.name = name;
        value.text = text;
        value.origin = &origin_;
    }

    TextCursor origin_{""};
    std::vector<JsonValue> values_;
};

/// The text of a string; empty for any other value.
inline std::string json_text(const JsonValue& value) {
    if (!value.is_string())
        return {};
    std::string text;
    Utf16Decoder decoder;
    for (TextCursor cursor = value.inside(); !cursor.at_end(); cursor.advance()) {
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
REVERSI_INLINE std::optional<double> json_number(const JsonValue& value) noexcept {
    if (!value)
        return std::nullopt;
    // Nearly all are small and whole.
    const std::string_view digits = value.content();
    int whole = 0;
    std::size_t count = 0;
    for (; count < digits.size() && count < 9 && is_digit(digits[count]); ++count)
        whole = 10 * whole + (digits[count] - '0');
    if (count > 0 && count == digits.size())
        return whole;
    TextCursor text = value.inside();
    const std::optional<double> number = read_decimal(text);
    return text.at_end() ? number : std::nullopt;
}

} // namespace reversi::inline v1::detail::formats
