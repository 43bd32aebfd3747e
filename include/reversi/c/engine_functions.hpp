// The C interface's engine. Part of reversi.h.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "../engine.hpp"

struct reversi_engine {
    explicit reversi_engine(const reversi::EngineOptions& options) : engine(options) {}

    reversi::Engine<reversi::DynamicBoard> engine;
    std::atomic<bool> stop{false};
};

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
        static_cast<int>((std::min)(given.variety, std::int64_t{Score::max_hundredths}));
    if (given.memory != 0) {
        constexpr std::uint64_t most = (std::numeric_limits<std::size_t>::max)();
        options.memory = static_cast<std::size_t>((std::min)(given.memory, most));
    }
    return options;
}

inline Limits limits_of(const reversi_limits& given, const std::atomic<bool>& stop) {
    Limits limits{.stop = [&stop] { return stop.load(std::memory_order_relaxed); }};
    if (given.depth != 0)
        limits.depth = given.depth;
    if (given.nodes != 0)
        limits.nodes = given.nodes;
    if (given.microseconds != 0) {
        // Thirty years, which leaves room in a count of nanoseconds.
        constexpr std::int64_t longest = 1'000'000'000'000'000;
        limits.time =
            std::chrono::microseconds{std::clamp(given.microseconds, std::int64_t{0}, longest)};
    }
    return limits;
}

inline reversi_result result_of(const SearchResult& search, int move, Score score) noexcept {
    int kind = REVERSI_SCORE_ESTIMATE;
    if (score.exact_margin())
        kind = REVERSI_SCORE_EXACT;
    else if (score.is_proven())
        kind = score.is_win() ? REVERSI_SCORE_WIN : REVERSI_SCORE_LOSS;
    return {.struct_size = sizeof(reversi_result),
            .move = move,
            .kind = kind,
            .score = score.in_hundredths().value_or(0),
            .depth = search.depth,
            .stopped = search.reason == StopReason::stopped ? 1 : 0,
            .nodes = search.nodes};
}

/// Checks what every search is given, and calls `work` with the board and the limits.
template <class Work>
reversi_status with_limits(reversi_engine* engine, const reversi_game* game,
                           const reversi_limits* limits, const reversi_result* results,
                           reversi_error* error, Work work) noexcept {
    if (engine == nullptr || game == nullptr)
        return refuse(error, engine == nullptr ? "the engine is NULL" : "the game is NULL");
    if (results == nullptr)
        return refuse(error, "the place for the result is NULL");
    if (const reversi_status status = check_struct_size(*results, error); status != REVERSI_OK)
        return status;
    reversi_limits given;
    if (const reversi_status status = read_struct(limits, given, error); status != REVERSI_OK)
        return status;
    return guarded(error, [&]() -> reversi_status {
        work(game->game.board(), limits_of(given, engine->stop));
        return REVERSI_OK;
    });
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
    if (given.threads < 0 || given.variety < 0)
        return refuse(error, "threads and variety must not be negative");
    return guarded(error, [&]() -> reversi_status {
        *engine = new reversi_engine{options_of(given)};
        return REVERSI_OK;
    });
}

void reversi_engine_destroy(reversi_engine* engine) {
    delete engine;
}

reversi_status reversi_engine_set_level(reversi_engine* engine, int level, reversi_error* error) {
    using namespace reversi::detail::c;
    if (engine == nullptr)
        return refuse(error, "the engine is NULL");
    if (!is_level(level))
        return refuse(error, bad_level);
    return guarded(error, [&]() -> reversi_status {
        engine->engine.set_level(level_of(level));
        return REVERSI_OK;
    });
}

reversi_status reversi_engine_prepare(reversi_engine* engine, int size, reversi_error* error) {
    using namespace reversi::detail::c;
    if (engine == nullptr)
        return refuse(error, "the engine is NULL");
    return guarded(error, [&]() -> reversi_status {
        const reversi::Expected<void> prepared = engine->engine.prepare({size, size});
        return prepared ? REVERSI_OK : fail(error, prepared.error());
    });
}

reversi_status reversi_engine_search(reversi_engine* engine, const reversi_game* game,
                                     const reversi_limits* limits, reversi_result* result,
                                     reversi_error* error) {
    using namespace reversi::detail::c;
    const auto choose = [&](const reversi::DynamicBoard& board, const reversi::Limits& within) {
        const reversi::SearchResult found = engine->engine.search(board, within);
        const int move = found.move ? number_of(*found.move, board.size()) : int{REVERSI_NO_MOVE};
        // A C caller cannot tell whose turn it would be in a finished game.
        const bool is_reversed = !found.move && board.turn() == reversi::Color::white;
        write_struct(result_of(found, move, is_reversed ? -found.score : found.score), result, 0);
    };
    return with_limits(engine, game, limits, result, error, choose);
}

reversi_status reversi_engine_analyze(reversi_engine* engine, const reversi_game* game,
                                      const reversi_limits* limits, reversi_result* results,
                                      int capacity, int* count, reversi_error* error) {
    using namespace reversi::detail::c;
    if (count == nullptr)
        return refuse(error, "the place for the count is NULL");
    *count = 0;
    if (capacity < 1)
        return refuse(error, "the capacity must be at least 1");
    const auto rate = [&](const reversi::DynamicBoard& board, const reversi::Limits& within) {
        const reversi::SearchResult found = engine->engine.analyze(board, within, capacity);
        const std::size_t rated =
            (std::min)(found.moves.size(), static_cast<std::size_t>(capacity));
        for (std::size_t i = 0; i < rated; ++i) {
            const int move = number_of(found.moves[i].move, board.size());
            write_struct(result_of(found, move, found.moves[i].score), results, i);
        }
        *count = static_cast<int>(rated);
    };
    return with_limits(engine, game, limits, results, error, rate);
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
