#include "tool/support/values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

[[noreturn]] void refuse_value(std::string_view text, const std::string& wanted) {
    throw BadUsage{"expected " + wanted + ", not " + in_quotes(text)};
}

template <class Integer>
std::optional<Integer> to_integer(std::string_view text) {
    Integer value = 0;
    const char* const end = text.data() + text.size();
    const std::from_chars_result read = std::from_chars(text.data(), end, value);
    return read.ec == std::errc{} && read.ptr == end ? std::optional{value} : std::nullopt;
}

struct Unit {
    std::string_view name;
    double factor = 1;
};

/// A number that is not negative, times the unit that follows it.
std::optional<double> to_quantity(std::string_view text, std::initializer_list<Unit> units) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    const std::optional<double> number = to_decimal(digits);
    const std::string name = lower_case(trimmed(text.substr(digits.size())));
    for (const Unit& unit : units) {
        if (number && unit.name == name)
            return *number * unit.factor;
    }
    return std::nullopt;
}

} // namespace

std::optional<double> to_decimal(std::string_view text) {
    const std::string_view digits =
        text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789.") != std::string_view::npos)
        return std::nullopt;
    const std::string copy{text};
    char* end = nullptr;
    const double value = std::strtod(copy.c_str(), &end);
    return *end == '\0' && std::abs(value) < 1e12 ? std::optional{value} : std::nullopt;
}

Duration from_seconds(double seconds) {
    constexpr double year = 365.0 * 24 * 3600;
    return Duration{std::llround(std::clamp(seconds, -year, year) * 1e9)};
}

int parse_int(std::string_view text, int least, int most) {
    const std::optional<int> value = to_integer<int>(text);
    if (!value || *value < least || *value > most)
        refuse_value(text, "a whole number from " + with_decimals(least, 0) + " to " +
                               with_decimals(most, 0));
    return *value;
}

std::uint64_t parse_seed(std::string_view text) {
    const std::optional<std::uint64_t> value = to_integer<std::uint64_t>(text);
    if (!value)
        refuse_value(text, "a whole number that is not negative");
    return *value;
}

std::int64_t parse_count(std::string_view text) {
    const auto count = to_quantity(text, {{"", 1}, {"k", 1e3}, {"m", 1e6}, {"g", 1e9}});
    if (!count || *count > 1e18 || std::abs(*count - std::round(*count)) > 1e-3)
        refuse_value(text, "a count such as 5000, 10k or 2M");
    return std::llround(*count);
}

Duration parse_duration(std::string_view text) {
    const auto seconds = to_quantity(
        text, {{"us", 1e-6}, {"ms", 1e-3}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}});
    if (!seconds)
        refuse_value(text, "a time with its unit, such as 50ms, 2s or 5m");
    return from_seconds(*seconds);
}

std::size_t parse_memory(std::string_view text) {
    constexpr double kb = 1024;
    constexpr double mb = kb * kb;
    constexpr double gb = kb * mb;
    const auto bytes = to_quantity(text, {{"k", kb},
                                          {"kb", kb},
                                          {"kib", kb}, //
                                          {"m", mb},
                                          {"mb", mb},
                                          {"mib", mb}, //
                                          {"g", gb},
                                          {"gb", gb},
                                          {"gib", gb}});
    if (!bytes)
        refuse_value(text, "a size with its unit, such as 256MB or 1GB");
    if (*bytes > std::min(1024 * gb, static_cast<double>(std::numeric_limits<std::size_t>::max())))
        refuse_value(text, "a size that a machine could have");
    return static_cast<std::size_t>(*bytes);
}

Size parse_size(std::string_view text) {
    const std::string lower = lower_case(text);
    const std::vector<std::string_view> sides = split(lower, 'x');
    const Size size{to_integer<int>(sides.front()).value_or(0),
                    to_integer<int>(sides.back()).value_or(0)};
    if (sides.size() > 2 || !size.is_supported())
        refuse_value(text, "an even size from 4 to 16, such as 8 or 6x4");
    return size;
}

std::size_t parse_name(std::string_view text, std::initializer_list<std::string_view> names) {
    const std::string lower = lower_case(text);
    std::string wanted;
    std::size_t index = 0;
    for (const std::string_view name : names) {
        if (name == lower)
            return index;
        ++index;
        wanted.append(index == 1 ? "" : index == names.size() ? " or " : ", ").append(name);
    }
    refuse_value(text, wanted);
}

} // namespace reversi::tool
