#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <reversi/reversi.hpp>

#include "tool/support/text.hpp"

namespace reversi::tool {

/// One JSON object, on one line.
class Json {
public:
    Json& text(std::string_view key, std::string_view value);
    Json& null(std::string_view key);

    template <class Integer>
    Json& integer(std::string_view key, Integer value) {
        return raw(key, std::to_string(value));
    }

    /// Null if there is none, or if it is not finite.
    Json& number(std::string_view key, std::optional<double> value);

    Json& seconds(std::string_view key, Duration time);
    Json& move(std::string_view key, std::optional<Move> value);
    Json& moves(std::string_view key, std::span<const Move> values);
    Json& object(std::string_view key, const Json& value);
    Json& objects(std::string_view key, const std::vector<Json>& values);

    /// `score` in discs, or null if it has no such value; `kind`; and `win_rate` if it is one.
    /// Each key begins with `prefix`.
    Json& score(Score value, const std::string& prefix = {});

    [[nodiscard]] std::string str() const { return "{" + members_ + "}"; }

private:
    Json& raw(std::string_view key, std::string_view value);

    std::string members_;
};

} // namespace reversi::tool
