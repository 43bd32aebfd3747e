// Every line of JSON that the tool writes, each without its line end. The manual lists the keys.
#pragma once

#include <array>
#include <string>

#include <reversi/coach.hpp>
#include <reversi/match.hpp>

#include "tool/analysis/review.hpp"
#include "tool/match/referee.hpp"

namespace reversi::tool {

std::string search_json(const DynamicBoard& board, const SearchResult& result, Isa isa,
                        bool with_moves);

/// `check` is empty if there was nothing to check.
std::string solve_json(std::uint64_t position, const DynamicBoard& board,
                       const SearchResult& result, std::string_view check, bool with_moves);

/// `number` counts the game's moves from 1, without the passes.
std::string review_json(std::uint64_t record, int number, const MoveReview& review,
                        std::optional<std::string_view> opening);
std::string game_review_json(std::uint64_t number, const Record& record,
                             const std::vector<MoveReview>& reviews,
                             std::optional<std::string_view> opening);

/// `result` has the book's choice, if any, and all of its moves.
std::string probe_json(const SearchResult& result, std::optional<std::string_view> opening,
                       std::size_t positions);

std::string learn_json(const std::string& path, const LearnedEvaluator& weights, Duration time,
                       bool is_continued, bool is_stopped);

std::string puzzle_json(const Puzzle<DynamicBoard>& puzzle);
std::string record_json(std::uint64_t number, const Record& record);

/// `position` is the place in a file, or 0 if there is no file.
std::string perft_json(std::uint64_t position, int depth, std::uint64_t leaves, Duration time,
                       Isa isa);
std::string perft_json(std::uint64_t position, Move move, std::uint64_t leaves);

std::string bench_json(std::string_view board, std::string_view work, std::uint64_t nodes,
                       Duration time);

std::string game_json(int number, const GameScore& score, const DynamicGame& opening,
                      const Record& record);
std::string summary_json(const Tally& tally, const std::optional<Sprt>& sprt,
                         const std::array<Seat, 2>& seats);

} // namespace reversi::tool
