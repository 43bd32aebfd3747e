// The two tables of `analyze`: a row a move, and a row a game. Each text ends with a line end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tool/analysis/review.hpp"

namespace reversi::tool {

std::string moves_heading();

/// The move's row, and under it one for each reason.
std::string move_rows(int number, const MoveReview& review);

std::string games_heading();
std::string game_row(std::uint64_t number, const Record& record,
                     const std::vector<MoveReview>& reviews,
                     std::optional<std::string_view> opening);

} // namespace reversi::tool
