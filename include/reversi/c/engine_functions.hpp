// The C interface's engine. Part of reversi.h.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "searching.hpp"

namespace reversi::inline v1::detail::c {

inline constexpr std::string_view bad_level = "the level must be one of REVERSI_LEVEL_*";

constexpr bool is_level(int constant) noexcept {
    return constant >= REVERSI_LEVEL_FULL && constant <= REVERSI_LEVEL_EXPERT;
}

/// Precondition: `is_level(constant)`.
constexpr std::optional<Level> level_of(int constant) noexcept {
    constexpr std::optional<Level> levels[] = {std::nullopt, Level::easy, Level::medium,
                                               Level::hard, Level::expert};
    return levels[constant];
}

inline EngineOptions options_of(const reversi_engine_options& given) noexcept {
    EngineOptions options;
    options.level = level_of(given.level);
    options.scoring = scoring_of(given.scoring);
    options.seed = given.seed;
    options.threads = (std::max)(given.threads, std::int32_t{1});
    options.variety =
        static_cast<int>(std::clamp<std::int64_t>(given.variety, -1, Score::max_hundredths));
    options.character = {
        .greed = given.greed,
        .edges = given.edges,
        .carelessness = static_cast<int>(std::clamp<std::int64_t>(given.carelessness, -1, 101))};
    if (given.memory != 0) {
        constexpr std::uint64_t most = (std::numeric_limits<std::size_t>::max)();
        options.memory = static_cast<std::size_t>((std::min)(given.memory, most));
    }
    return options;
}

} // namespace reversi::inline v1::detail::c

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

reversi_status reversi_engine_create(const reversi_engine_options* options, reversi_engine** engine,
                                     reversi_error* error) {
    using namespace reversi::detail::c;
    if (engine == nullptr)
        return refuse(error, "the place for the engine is NULL");
    *engine = nullptr;
    reversi_engine_options given;
    if (const reversi_status status = read_struct(options, given, error); status != REVERSI_OK)
        return status;
    if (!is_level(given.level))
        return refuse(error, bad_level);
    if (given.scoring != REVERSI_SCORING_DISCS && given.scoring != REVERSI_SCORING_TOURNAMENT)
        return refuse(error, "the scoring must be one of REVERSI_SCORING_*");
    if (given.threads < 0)
        return refuse(error, "the number of threads must not be negative");
    return guarded(error, [&]() -> reversi_status {
        const reversi::EngineOptions wanted = options_of(given);
        if (const reversi_status status = report(error, validate(wanted)); status != REVERSI_OK)
            return status;
        *engine = new reversi_engine{wanted};
        return REVERSI_OK;
    });
}

void reversi_engine_destroy(reversi_engine* engine) {
    delete engine;
}

reversi_status reversi_engine_set_level(reversi_engine* engine, int level, reversi_error* error) {
    using namespace reversi::detail::c;
    return with_engine(engine, error, [&]() -> reversi_status {
        if (!is_level(level))
            return refuse(error, bad_level);
        engine->engine.set_level(level_of(level));
        return REVERSI_OK;
    });
}

reversi_status reversi_engine_set_strength(reversi_engine* engine, int strength,
                                           reversi_error* error) {
    using namespace reversi::detail::c;
    return with_engine(engine, error,
                       [&] { return report(error, engine->engine.set_strength(strength)); });
}

reversi_status reversi_engine_prepare(reversi_engine* engine, int size, reversi_error* error) {
    using namespace reversi::detail::c;
    return with_engine(engine, error, [&] {
        return report(error, engine->engine.prepare({size, size}));
    });
}

reversi_status reversi_engine_prepare_for(reversi_engine* engine, const reversi_game* game,
                                          reversi_error* error) {
    using namespace reversi::detail::c;
    return with_game(engine, game, error, [&] {
        return report(error, engine->engine.prepare(game->game.board().variant()));
    });
}

void reversi_release_weights(void) {
    reversi::release_weights();
}

reversi_status reversi_engine_search(reversi_engine* engine, const reversi_game* game,
                                     const reversi_limits* limits, reversi_result* result,
                                     reversi_error* error) {
    using namespace reversi::detail::c;
    const auto choose = [&](const reversi::Limits& within) -> reversi_status {
        const reversi::DynamicBoard& board = game->game.board();
        write_struct(choice_of(engine->engine.search(board, within), board), result, 0);
        return REVERSI_OK;
    };
    return with_limits(engine, game, limits, result, error, choose);
}

reversi_status reversi_engine_analyze(reversi_engine* engine, const reversi_game* game,
                                      const reversi_limits* limits, reversi_result* results,
                                      int capacity, int* count, reversi_error* error) {
    using namespace reversi::detail::c;
    if (const reversi_status status = begin_list(capacity, count, error); status != REVERSI_OK)
        return status;
    const auto rate = [&](const reversi::Limits& within) -> reversi_status {
        const reversi::DynamicBoard& board = game->game.board();
        *count = write_ratings(engine->engine.analyze(board, within, capacity), board.size(),
                               results, capacity);
        return REVERSI_OK;
    };
    return with_limits(engine, game, limits, results, error, rate);
}

reversi_status reversi_engine_begin(reversi_engine* engine, const reversi_game* game,
                                    const reversi_limits* limits, int count, reversi_error* error) {
    using namespace reversi::detail::c;
    return with_game(engine, game, error, [&]() -> reversi_status {
        if (count < 1)
            return refuse(error, "the count must be at least 1");
        reversi_limits given;
        if (const reversi_status status = read_struct(limits, given, error); status != REVERSI_OK)
            return status;
        engine->begun_at.reset(); // In case memory runs out.
        engine->engine.begin(game->game.board(), limits_of(given, engine->stop), count);
        engine->begun_at = game->game.board();
        engine->begun_count = count;
        return REVERSI_OK;
    });
}

reversi_status reversi_engine_think(reversi_engine* engine, int64_t microseconds,
                                    reversi_result* results, int capacity, int* count,
                                    reversi_error* error) {
    using namespace reversi::detail::c;
    if (const reversi_status status = begin_list(capacity, count, error); status != REVERSI_OK)
        return status;
    return with_engine(engine, error, [&]() -> reversi_status {
        if (const reversi_status status = check_results(results, error); status != REVERSI_OK)
            return status;
        if (!engine->begun_at)
            return refuse(error, "no search is begun: call reversi_engine_begin first");
        const auto found = engine->engine.think(duration_of(microseconds));
        if (found && engine->begun_count > 1 && !found->moves.empty()) {
            *count = write_ratings(*found, engine->begun_at->size(), results, capacity);
        } else if (found) {
            write_struct(choice_of(*found, *engine->begun_at), results, 0);
            *count = 1;
        }
        return REVERSI_OK;
    });
}

double reversi_win_chance(const reversi_game* game, int kind, int score) {
    return reversi::win_chance(reversi::detail::c::score_of_kind(kind, score),
                               game != nullptr ? game->game.board() : reversi::DynamicBoard{});
}

void reversi_engine_stop(reversi_engine* engine) {
    if (engine != nullptr)
        engine->stop.store(true);
}

void reversi_engine_resume(reversi_engine* engine) {
    if (engine != nullptr)
        engine->stop.store(false);
}

// NOLINTEND(misc-definitions-in-headers)
#endif
