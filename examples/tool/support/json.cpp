#include "tool/support/json.hpp"

#include <array>
#include <cmath>

#include <reversi/rules.hpp>

namespace reversi::tool {

Json& Json::raw(std::string_view key, std::string_view value) {
    members_.append(members_.empty() ? "\"" : ",\"").append(key).append("\":").append(value);
    return *this;
}

Json& Json::text(std::string_view key, std::string_view value) {
    std::string escaped = "\"";
    for (const char letter : printable(value)) {
        if (letter == '"' || letter == '\\')
            escaped.push_back('\\');
        escaped.push_back(letter);
    }
    return raw(key, escaped.append("\""));
}

Json& Json::null(std::string_view key) {
    return raw(key, "null");
}

Json& Json::number(std::string_view key, std::optional<double> value) {
    if (!value || !std::isfinite(*value))
        return null(key);
    std::string digits = with_decimals(*value, 9);
    digits.resize(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.'))
        digits.pop_back();
    return raw(key, digits);
}

Json& Json::seconds(std::string_view key, Duration time) {
    return number(key, in_seconds(time));
}

Json& Json::move(std::string_view key, std::optional<Move> value) {
    return value ? text(key, to_string(*value)) : null(key);
}

Json& Json::moves(std::string_view key, std::span<const Move> values) {
    if (values.empty())
        return raw(key, "[]");
    return raw(key, std::string{"[\""} + joined(values, "\",\"") + "\"]");
}

Json& Json::object(std::string_view key, const Json& value) {
    return raw(key, value.str());
}

Json& Json::objects(std::string_view key, const std::vector<Json>& values) {
    std::string list;
    for (const Json& value : values)
        list.append(list.empty() ? "" : ",").append(value.str());
    return raw(key, "[" + list + "]");
}

Json& Json::score(Score value, const std::string& prefix) {
    constexpr std::array<std::string_view, 6> kinds{"estimate", "win_rate", "win",
                                                    "loss",     "exact",    "exact"};
    number(prefix + "score", value.in_discs());
    text(prefix + "kind", kinds[static_cast<std::size_t>(value.kind())]);
    if (value.kind() == Score::Kind::win_rate)
        number(prefix + "win_rate", value.as_win_rate());
    return *this;
}

} // namespace reversi::tool
