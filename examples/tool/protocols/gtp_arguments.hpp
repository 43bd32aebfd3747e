#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include <reversi/rules.hpp>

#include "tool/support/failure.hpp"
#include "tool/support/values.hpp"

namespace reversi::tool {

/// The arguments of a GTP command. What is missing, malformed or left over is a syntax error.
class GtpArguments {
public:
    explicit GtpArguments(std::string_view text) : rest_(text) {}

    std::string word() { return lower_case(require(take_word(rest_))); }
    std::string_view rest() { return require(std::exchange(rest_, {})); }
    DynamicBoard board() { return or_fail(parse_board<DynamicBoard>(rest())); }

    Color color() {
        const std::string name = word();
        if (name != "b" && name != "black" && name != "w" && name != "white")
            refuse();
        return name[0] == 'b' ? Color::black : Color::white;
    }

    Move move() {
        const Expected<Move> move = parse_move(word());
        if (!move)
            refuse();
        return *move;
    }

    double number(double least = 0) {
        const std::optional<double> value = to_decimal(word());
        if (!value || *value < least)
            refuse();
        return *value;
    }

    int count() {
        const double value = std::min(number(), 1e9);
        if (value != static_cast<int>(value))
            refuse();
        return static_cast<int>(value);
    }

    void end() const {
        if (!rest_.empty())
            refuse();
    }

private:
    [[noreturn]] static void refuse() { throw Failure{"syntax error"}; }

    static std::string_view require(std::string_view text) {
        if (text.empty())
            refuse();
        return text;
    }

    std::string_view rest_;
};

} // namespace reversi::tool
