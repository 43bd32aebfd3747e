// The C interface's work in bulk. Part of reversi.h.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <vector>

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "../learning.hpp"
#include "searching.hpp"

namespace reversi::inline v1::detail::c {

/// Checks what every call in bulk is given. `work` gives how many results it wrote.
template <class Work>
reversi_status in_bulk(reversi_engine* engine, std::size_t count,
                       std::initializer_list<const void*> arrays, std::size_t* done,
                       reversi_error* error, Work work) noexcept {
    if (done == nullptr)
        return refuse(error, "the place for the count is NULL");
    *done = 0;
    if (count > 0 && std::count(arrays.begin(), arrays.end(), nullptr) > 0)
        return refuse(error, "an array is NULL");
    return with_engine(engine, error, [&]() -> reversi_status {
        const Expected<std::size_t> written = work();
        if (!written)
            return fail(error, written.error());
        *done = *written;
        return REVERSI_OK;
    });
}

inline Expected<std::vector<DynamicBoard>> boards_of(int size, const std::int8_t* cells,
                                                     std::size_t count) {
    const Expected<DynamicBoard> blank = DynamicBoard::create({size, size}, Start::open);
    if (!blank)
        return blank.error();
    std::vector<DynamicBoard> boards(count, *blank);
    for (std::size_t i = 0; i < count; ++i) {
        for (int index = 0; index < size * size; ++index, ++cells) {
            if (*cells != color_constant(color_of(*cells)))
                return Error{ErrorCode::out_of_range,
                             "position " + std::to_string(i) + " has a cell that is not 0, 1 or 2"};
            boards[i].set(blank->size().square(index), color_of(*cells));
        }
    }
    return boards;
}

} // namespace reversi::inline v1::detail::c

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

reversi_status reversi_engine_solve_many(reversi_engine* engine, int size, const int8_t* cells,
                                         size_t count, int16_t* margins, int16_t* actions,
                                         size_t* done, reversi_error* error) {
    using namespace reversi::detail::c;
    return in_bulk(
        engine, count, {cells, margins, actions}, done, error, [&]() -> reversi::Expected<size_t> {
            const auto boards = boards_of(size, cells, count);
            if (!boards)
                return boards.error();
            const std::vector<reversi::Solution> solutions = solve_many(*boards, engine->bulk);
            for (const auto& [margin, move] : solutions) {
                *margins++ = static_cast<int16_t>(margin);
                *actions++ = static_cast<int16_t>(move ? to_action(*move, {size, size}) : -1);
            }
            return solutions.size();
        });
}

reversi_status reversi_engine_analyze_many(reversi_engine* engine, int size, const int8_t* cells,
                                           size_t count, int depth, float* scores, size_t* done,
                                           reversi_error* error) {
    using namespace reversi::detail::c;
    return in_bulk(engine, count, {cells, scores}, done, error, [&]() -> reversi::Expected<size_t> {
        const auto boards = boards_of(size, cells, count);
        if (!boards)
            return boards.error();
        const std::vector<float> rated = analyze_many(*boards, depth, engine->bulk).value();
        std::copy(rated.begin(), rated.end(), scores);
        return rated.size() / reversi::action_count({size, size});
    });
}

reversi_status reversi_engine_random_games(reversi_engine* engine, const reversi_game* game,
                                           size_t count, uint64_t seed, int16_t* actions,
                                           int16_t* margins, size_t* done, reversi_error* error) {
    using namespace reversi::detail::c;
    if (game == nullptr)
        return refuse(error, "the game is NULL");
    return in_bulk(engine, count, {actions, margins}, done, error, [&] {
        const reversi::BulkOptions& bulk = engine->bulk;
        return on_fastest_type(game->game.board(), [&](const auto& start) {
            return random_games(start, {actions, count * most_plies(start)}, {margins, count},
                                {seed, bulk.scoring, bulk.threads, bulk.stop});
        });
    });
}

// NOLINTEND(misc-definitions-in-headers)
#endif
