// A checkpoint of `SelfPlay` in Python's plain types, as pickles hold it. This form must not
// change.
#pragma once

#include <nanobind/stl/tuple.h>
#include <reversi/learning.hpp>

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include "values.hpp"

namespace bindings {

/// A board string, the visits and the margin.
using StoredRow = std::tuple<std::string, std::vector<std::uint32_t>, int>;
/// A board string, the rows and the seed.
using StoredGame = std::tuple<std::string, std::vector<StoredRow>, std::uint64_t>;
/// The games under way, the waiting rows and the number of finished games.
using StoredPlay = std::tuple<std::vector<StoredGame>, std::vector<StoredRow>, std::uint64_t>;

template <class B>
StoredPlay stored(const SelfPlayCheckpoint<B>& checkpoint) {
    const auto row_of = [](const TrainingRow<B>& row) {
        return StoredRow{to_string(row.board), row.visits, row.margin};
    };
    const auto game_of = [&](const PausedGame<B>& game) {
        return StoredGame{to_string(game.board), each(game.rows, row_of), game.seed};
    };
    return {each(checkpoint.games, game_of), each(checkpoint.rows, row_of),
            checkpoint.finished_games};
}

template <class B>
SelfPlayCheckpoint<B> restored(const StoredPlay& play, const B& start) {
    const auto require = [](bool is_sound) {
        if (!is_sound)
            fail({ErrorCode::damaged, "the stored games do not fit their options"});
    };
    const auto board_of = [&](const std::string& text) {
        const B board = value_of(parse_board<B>(text));
        require(variant_of(board) == variant_of(start) && !is_over(board));
        return board;
    };
    const auto row_of = [&](const StoredRow& row) {
        const auto& [board, visits, lead] = row;
        require(visits.size() == action_count(start.size()));
        return TrainingRow<B>{board_of(board), visits, std::clamp(lead, -1, 1), lead};
    };
    const auto game_of = [&](const StoredGame& game) {
        const auto& [board, rows, seed] = game;
        return PausedGame<B>{board_of(board), each(rows, row_of), seed};
    };
    return {each(std::get<0>(play), game_of), each(std::get<1>(play), row_of), std::get<2>(play)};
}

} // namespace bindings
