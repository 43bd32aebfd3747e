// The values of options. Each `parse_` function throws `BadUsage`, saying what it wanted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include <reversi/engine.hpp>
#include <reversi/match.hpp>

#include "tool/support/text.hpp"

namespace reversi::tool {

/// Every `count`th record of a file, beginning with number `index`, from 1.
struct Shard {
    std::uint64_t index = 1;
    std::uint64_t count = 1;
};

/// A plain decimal number such as "-2.5", of at most 12 digits before the point.
std::optional<double> to_decimal(std::string_view text);

/// Saturates at a year either way, so that sums of a game's times cannot overflow.
Duration from_seconds(double seconds);

int parse_int(std::string_view text, int least, int most);
std::uint64_t parse_seed(std::string_view text);

/// "5000", "10k" or "2.5M".
std::int64_t parse_count(std::string_view text);

/// "50ms", "2s" or "1.5m".
Duration parse_duration(std::string_view text);

/// "5m", or with an increment "1m+500ms".
Clock parse_clock(std::string_view text);

/// "64KB", "256MB" or "1GB", in powers of 1024.
std::size_t parse_memory(std::string_view text);

/// "8" or "6x4".
Size parse_size(std::string_view text);

/// Discs such as "0.5", as hundredths.
int parse_variety(std::string_view text);
int parse_margin(std::string_view text);

/// A number of positions, such as "50k".
std::int64_t parse_book_size(std::string_view text);

/// A number of games to learn from, such as "50k".
int parse_game_count(std::string_view text);

/// Two differences in Elo, the lower first: "0,10".
Sprt parse_sprt(std::string_view text);

/// "1/4".
Shard parse_shard(std::string_view text);

/// The place of `text` among `names`, such as "fixed|open", in either letter case.
std::size_t parse_name(std::string_view text, std::string_view names);

/// `names` follows the order of the enumeration.
template <class Enum>
Enum parse_choice(std::string_view text, std::string_view names) {
    return static_cast<Enum>(parse_name(text, names));
}

} // namespace reversi::tool
