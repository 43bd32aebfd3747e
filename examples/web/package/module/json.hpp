// Writing JSON, which JavaScript reads with no knowledge of how C++ lays out its values.
#pragma once

#include <array>
#include <cstdio>
#include <initializer_list>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace wasm {

/// One value, as text. By default it is null.
class Json {
public:
    Json() = default;
    Json(bool value) : text_(value ? "true" : "false") {}

    /// Precondition: it is finite.
    template <class Number>
    requires std::is_arithmetic_v<Number> Json(Number value)
        : text_(printed("%.17g", static_cast<double>(value))) {}

    Json(const char* value) : Json(std::string{value}) {}

    Json(const std::string& value) : text_("\"") {
        for (const char letter : value) {
            if (letter == '"' || letter == '\\' || static_cast<unsigned char>(letter) < ' ')
                text_ += printed("\\u%04x", static_cast<unsigned>(letter));
            else
                text_ += letter;
        }
        text_ += '"';
    }

    template <class T>
    Json(const std::optional<T>& value) : Json(value ? Json(*value) : Json()) {}

    static Json object(std::initializer_list<std::pair<const char*, Json>> members) {
        std::string text;
        for (const auto& [name, value] : members)
            text += Json(name).text_ + ':' + value.text_ + ',';
        return enclosed('{', text, '}');
    }

    /// What `describe` makes of each item.
    template <class Items, class Describe>
    static Json array(const Items& items, Describe describe) {
        std::string text;
        for (const auto& item : items)
            text += Json(describe(item)).text_ + ',';
        return enclosed('[', text, ']');
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    template <class Number>
    static std::string printed(const char* format, Number value) {
        std::array<char, 32> letters{};
        std::snprintf(letters.data(), letters.size(), format, value);
        return letters.data();
    }

    /// Each item ends in a comma, of which the last is dropped.
    static Json enclosed(char opening, const std::string& items, char closing) {
        Json whole;
        whole.text_ = opening + items.substr(0, items.rfind(',')) + closing;
        return whole;
    }

    std::string text_ = "null";
};

} // namespace wasm
