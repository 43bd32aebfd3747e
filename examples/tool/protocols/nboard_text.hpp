// The notation of the NBoard protocol, for both of its sides.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <reversi/engine.hpp>
#include <reversi/formats.hpp>

#include "tool/support/text.hpp"

namespace reversi::tool {

/// "F5" or "PA".
std::string nboard_move(Move move);

/// Reads "F5", "F5/1.5/0.2", or the same with spaces. A score or time that is no number is left
/// out.
Expected<RecordedMove> parse_nboard_move(std::string_view text);

/// Minutes and whole seconds: "5:00".
std::string ggf_time(Duration time);

/// What a color has left, by the record's time control and the times of its moves. None if the
/// game has no clock.
std::optional<Clock> clock_of(const Record& record, Color color);

} // namespace reversi::tool
