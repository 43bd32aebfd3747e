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

inline Expected<std::vector<DynamicBoard>> boards_of(const Variant& variant,
                                                     const std::int8_t* cells, std::size_t count) {
    const Expected<DynamicBoard> blank = blank_board(variant);
    if (!blank)
        return blank.error();
    std::vector<DynamicBoard> boards(count, *blank);
    for (std::size_t i = 0; i < count; ++i) {
        const auto wrong = [i](const char* what) {
            return Error{ErrorCode::out_of_range, "position " + std::to_string(i) + what};
        };
        for (int index = 0; index < variant.size.area(); ++index, ++cells) {
            if (*cells == REVERSI_NOBODY)
                continue;
            const Square square = variant.size.square(index);
            if (!color_of(*cells))
                return wrong(" has a cell that is not 0, 1 or 2");
            if (!variant.has(square))
                return wrong(" has a disc on a blocked square");
            boards[i].set(square, color_of(*cells));
        }
    }
    return boards;
}

inline reversi_status solve_cells(reversi_engine* engine, const Variant& variant,
                                  const std::int8_t* cells, std::size_t count,
                                  std::int16_t* margins, std::int16_t* actions, std::size_t* done,
                                  reversi_error* error) noexcept {
    const auto work = [&]() -> Expected<std::size_t> {
        const auto boards = boards_of(variant, cells, count);
        if (!boards)
            return boards.error();
        const std::vector<Solution> solutions = solve_many(*boards, engine->bulk);
        for (const auto& [margin, move] : solutions) {
            *margins++ = static_cast<std::int16_t>(margin);
            *actions++ = static_cast<std::int16_t>(move ? to_action(*move, variant.size) : -1);
        }
        return solutions.size();
    };
    return in_bulk(engine, count, {cells, margins, actions}, done, error, work);
}

inline reversi_status analyze_cells(reversi_engine* engine, const Variant& variant,
                                    const std::int8_t* cells, std::size_t count, int depth,
                                    float* scores, std::size_t* done,
                                    reversi_error* error) noexcept {
    const auto work = [&]() -> Expected<std::size_t> {
        const auto boards = boards_of(variant, cells, count);
        if (!boards)
            return boards.error();
        const std::vector<float> rated = analyze_many(*boards, depth, engine->bulk).value();
        std::copy(rated.begin(), rated.end(), scores);
        return rated.size() / action_count(variant.size);
    };
    return in_bulk(engine, count, {cells, scores}, done, error, work);
}

} // namespace reversi::inline v1::detail::c

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

reversi_status reversi_engine_solve_many(reversi_engine* engine, int size, const int8_t* cells,
                                         size_t count, int16_t* margins, int16_t* actions,
                                         size_t* done, reversi_error* error) {
    return reversi::detail::c::solve_cells(engine, {.size = {size, size}}, cells, count, margins,
                                           actions, done, error);
}

reversi_status reversi_engine_analyze_many(reversi_engine* engine, int size, const int8_t* cells,
                                           size_t count, int depth, float* scores, size_t* done,
                                           reversi_error* error) {
    return reversi::detail::c::analyze_cells(engine, {.size = {size, size}}, cells, count, depth,
                                             scores, done, error);
}

reversi_status reversi_engine_solve_many_for(reversi_engine* engine, const reversi_game* game,
                                             const int8_t* cells, size_t count, int16_t* margins,
                                             int16_t* actions, size_t* done, reversi_error* error) {
    using namespace reversi::detail::c;
    if (game == nullptr)
        return refuse(error, "the game is NULL");
    return solve_cells(engine, game->game.board().variant(), cells, count, margins, actions, done,
                       error);
}

reversi_status reversi_engine_analyze_many_for(reversi_engine* engine, const reversi_game* game,
                                               const int8_t* cells, size_t count, int depth,
                                               float* scores, size_t* done, reversi_error* error) {
    using namespace reversi::detail::c;
    if (game == nullptr)
        return refuse(error, "the game is NULL");
    return analyze_cells(engine, game->game.board().variant(), cells, count, depth, scores, done,
                         error);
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
