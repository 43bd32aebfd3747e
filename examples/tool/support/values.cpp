#include "tool/support/values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

#include <reversi/learn.hpp>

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
    // NOLINTNEXTLINE(*-stringview-data-usage): it is given the end.
    const std::from_chars_result read = std::from_chars(text.data(), end, value);
    return read.ec == std::errc{} && read.ptr == end ? std::optional{value} : std::nullopt;
}

struct Unit {
    /// Its spellings, with bars between them.
    std::string_view names;
    double factor = 1;
};

/// A number that is not negative, times the unit that follows it.
std::optional<double> to_quantity(std::string_view text, std::initializer_list<Unit> units) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
    const std::optional<double> number = to_decimal(digits);
    const std::string name = lower_case(trim(text.substr(digits.size())));
    for (const Unit& unit : units) {
        for (const std::string_view spelling : split(unit.names, '|')) {
            if (number && spelling == name)
                return *number * unit.factor;
        }
    }
    return std::nullopt;
}

int parse_discs(std::string_view text, int most) {
    const std::optional<double> discs = to_decimal(text);
    if (!discs || *discs < 0 || *discs > most)
        refuse_value(text, "a number of discs from 0 to " + std::to_string(most) + ", such as 0.5");
    return static_cast<int>(std::lround(*discs * 100));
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
        refuse_value(text, "a whole number from " + std::to_string(least) + " to " +
                               std::to_string(most));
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
    const auto seconds =
        to_quantity(text, {{"us", 1e-6}, {"ms", 1e-3}, {"s", 1}, {"m|min", 60}, {"h", 3600}});
    if (!seconds)
        refuse_value(text, "a time with its unit, such as 50ms, 2s or 5m");
    return from_seconds(*seconds);
}

Clock parse_clock(std::string_view text) {
    const std::size_t plus = text.find('+');
    Clock clock{.remaining = parse_duration(text.substr(0, plus))};
    if (plus != std::string_view::npos)
        clock.increment = parse_duration(text.substr(plus + 1));
    return clock;
}

std::size_t parse_memory(std::string_view text) {
    constexpr double gb = 1 << 30;
    const auto bytes =
        to_quantity(text, {{"k|kb|kib", 1 << 10}, {"m|mb|mib", 1 << 20}, {"g|gb|gib", gb}});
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
        refuse_value(text, "a size from 4 to 16, such as 8 or 6x4");
    return size;
}

int parse_variety(std::string_view text) {
    return parse_discs(text, 10);
}

int parse_margin(std::string_view text) {
    return parse_discs(text, 256);
}

std::int64_t parse_book_size(std::string_view text) {
    const std::int64_t count = parse_count(text);
    if (count < 1 || count > 10'000'000)
        refuse_value(text, "from 1 to 10M positions");
    return count;
}

int parse_game_count(std::string_view text) {
    const std::int64_t count = parse_count(text);
    if (count < 1 || count > LearnOptions::max_games)
        refuse_value(text, "from 1 to 100M games");
    return static_cast<int>(count);
}

Sprt parse_sprt(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ',');
    const std::optional<double> low = to_decimal(trim(parts.front()));
    const std::optional<double> high = to_decimal(trim(parts.back()));
    if (parts.size() != 2 || !low || !high || *low >= *high || *low < -1000 || *high > 1000)
        refuse_value(text, "two Elo differences from -1000 to 1000, the lower first, such as 0,10");
    return {*low, *high};
}

Shard parse_shard(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    if (parts.size() != 2)
        refuse_value(text, "K/N, such as 1/4");
    const int count = parse_int(parts[1], 1, std::numeric_limits<int>::max());
    return {static_cast<std::uint64_t>(parse_int(parts[0], 1, count)),
            static_cast<std::uint64_t>(count)};
}

std::size_t parse_name(std::string_view text, std::string_view names) {
    const std::vector<std::string_view> all = split(names, '|');
    std::string wanted;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i] == lower_case(text))
            return i;
        wanted.append(i == 0 ? "" : i + 1 == all.size() ? " or " : ", ").append(all[i]);
    }
    refuse_value(text, wanted);
}

} // namespace reversi::tool
