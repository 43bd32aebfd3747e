// Decimal numbers as text. The standard conversions depend on the host's locale, or are missing
// from some standard libraries.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>

#include "strings.hpp"

namespace reversi::inline v1::detail::formats {

/// Whether a score, a time or a margin can be read and written. A NaN cannot.
constexpr bool is_in_range(double value) noexcept {
    return value >= -1e9 && value <= 1e9;
}

/// Reads a number such as -2.5 or 1.0E-4 if one in range comes next, and otherwise stays put. A
/// comma between digits is a decimal point, as programs write it in French or German.
constexpr std::optional<double> read_decimal(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    const bool negative = ahead.skip_any("-", "\xe2\x88\x92");
    if (!negative)
        ahead.skip("+");
    if (!is_digit(ahead.peek(ahead.peek() == '.' ? 1 : 0)))
        return std::nullopt;

    // Fifteen digits and their power of ten are both exact, so one division rounds correctly.
    double digits = 0;
    int exponent = 0;
    for (bool fraction = false;; ahead.advance()) {
        if (!fraction &&
            (ahead.peek() == '.' || (ahead.peek() == ',' && is_digit(ahead.peek(1))))) {
            fraction = true;
        } else if (!is_digit(ahead.peek())) {
            break;
        } else if (digits < 1e14) {
            digits = 10 * digits + (ahead.peek() - '0');
            exponent -= fraction ? 1 : 0;
        } else if (!fraction) {
            return std::nullopt;
        }
    }
    if (TextCursor power = ahead; power.skip("e")) {
        const bool down = power.skip("-");
        if ((down || power.skip("+")) && is_digit(power.peek())) {
            exponent += (down ? -1 : 1) * power.read_number();
            ahead = power;
        }
    }
    double scale = 1;
    for (int i = 0; i < 40 && i < (exponent < 0 ? -exponent : exponent); ++i)
        scale *= 10;
    const double value = exponent < 0 ? digits / scale : digits * scale;
    if (!is_in_range(value))
        return std::nullopt;
    cursor = ahead;
    return negative ? 0 - value : value;
}

/// Reads seconds, minutes:seconds or hours:minutes:seconds, and otherwise stays put.
constexpr std::optional<double> read_seconds(TextCursor& cursor) noexcept {
    TextCursor ahead = cursor;
    double total = 0;
    do {
        const std::optional<double> part = read_decimal(ahead);
        if (!part || !is_in_range(60 * total + *part))
            return std::nullopt;
        total = 60 * total + *part;
    } while (ahead.skip(":"));
    cursor = ahead;
    return total;
}

/// With from `min_decimals` to six decimals, and no exponent. Precondition: `is_in_range(value)`.
inline std::string decimal_text(double value, std::size_t min_decimals = 0) {
    const std::uint64_t millionths = (static_cast<std::uint64_t>(std::abs(value) * 2e6) + 1) / 2;
    std::string decimals = std::to_string(1'000'000 + millionths % 1'000'000).substr(1);
    while (decimals.size() > min_decimals && decimals.back() == '0')
        decimals.pop_back();
    return formatted("{}{}{}{}", value < 0 && millionths != 0 ? "-" : "", millionths / 1'000'000,
                     decimals.empty() ? "" : ".", decimals);
}

/// As `decimal_text`, with a plus sign where there is no minus.
inline std::string signed_text(double value, std::size_t min_decimals = 0) {
    const std::string text = decimal_text(value, min_decimals);
    return text.front() == '-' ? text : formatted("+{}", text);
}

} // namespace reversi::inline v1::detail::formats
