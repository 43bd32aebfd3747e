// What the C functions that take an engine share: its handle, limits, results, and their checks.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "../engine.hpp"
#include "boundary.hpp"

struct reversi_engine {
    explicit reversi_engine(const reversi::EngineOptions& options)
        : engine(options),
          first_options(options), bulk{options.scoring, options.threads, options.memory,
                                       [this] { return stop.load(std::memory_order_relaxed); }} {}

    reversi::Engine<reversi::DynamicBoard> engine;
    /// The engine and `book` know what has changed since.
    reversi::EngineOptions first_options;
    reversi::BulkOptions bulk;
    reversi::Book book;
    std::atomic<bool> stop{false};
    /// The position of the search that goes by slices, and how many moves it is for.
    std::optional<reversi::DynamicBoard> begun_at;
    int begun_count = 0;
};

namespace reversi::inline v1::detail::c {

constexpr std::chrono::nanoseconds duration_of(std::int64_t microseconds) noexcept {
    // Thirty years, which leaves room in a count of nanoseconds.
    constexpr std::int64_t longest = 1'000'000'000'000'000;
    return std::chrono::microseconds{std::clamp(microseconds, std::int64_t{0}, longest)};
}

inline Limits limits_of(const reversi_limits& given, const std::atomic<bool>& stop) {
    Limits limits{.stop = [&stop] { return stop.load(std::memory_order_relaxed); }};
    if (given.depth != 0)
        limits.depth = given.depth;
    if (given.nodes != 0)
        limits.nodes = given.nodes;
    if (given.microseconds != 0)
        limits.time = duration_of(given.microseconds);
    return limits;
}

constexpr int kind_of(Score score) noexcept {
    if (score.exact_margin())
        return REVERSI_SCORE_EXACT;
    if (score.is_proven())
        return score.is_win() ? REVERSI_SCORE_WIN : REVERSI_SCORE_LOSS;
    return REVERSI_SCORE_ESTIMATE;
}

constexpr Score score_of_kind(int kind, int hundredths) noexcept {
    return kind == REVERSI_SCORE_EXACT  ? Score::exact(hundredths / 100)
           : kind == REVERSI_SCORE_WIN  ? Score::win(hundredths / 100)
           : kind == REVERSI_SCORE_LOSS ? Score::loss(-(hundredths / 100))
                                        : Score::hundredths(hundredths);
}

inline reversi_result result_of(const SearchResult& search, int move, Score score) noexcept {
    return {.struct_size = sizeof(reversi_result),
            .move = move,
            .kind = kind_of(score),
            .score = score.expected_hundredths(),
            .depth = search.depth,
            .stopped = search.reason == StopReason::stopped ? 1 : 0,
            .nodes = search.nodes,
            .from_book = search.from_book ? 1 : 0};
}

/// The move that a search of `board` chose.
inline reversi_result choice_of(const SearchResult& search, const DynamicBoard& board) noexcept {
    if (search.move)
        return result_of(search, number_of(*search.move, board.size()), search.score);
    // A C caller cannot tell whose turn it would be in a finished game.
    return result_of(search, REVERSI_NO_MOVE,
                     board.turn() == Color::white ? -search.score : search.score);
}

/// Writes as many of a search's rated moves as fit, and returns how many that is.
inline int write_ratings(const SearchResult& search, Size size, reversi_result* results,
                         int capacity) noexcept {
    const std::size_t count = (std::min)(search.moves.size(), static_cast<std::size_t>(capacity));
    for (std::size_t i = 0; i < count; ++i) {
        const RatedMove& rated = search.moves[i];
        write_struct(result_of(search, number_of(rated.move, size), rated.score), results, i);
    }
    return static_cast<int>(count);
}

template <class Work>
reversi_status with_engine(reversi_engine* engine, reversi_error* error, Work work) noexcept {
    return engine == nullptr ? refuse(error, "the engine is NULL") : guarded(error, work);
}

template <class Work>
reversi_status with_game(reversi_engine* engine, const reversi_game* game, reversi_error* error,
                         Work work) noexcept {
    return with_engine(engine, error, [&]() -> reversi_status {
        return game == nullptr ? refuse(error, "the game is NULL") : work();
    });
}

template <class Result>
reversi_status check_results(const Result* results, reversi_error* error) noexcept {
    if (results == nullptr)
        return refuse(error, "the place for the result is NULL");
    if constexpr (std::is_class_v<Result>)
        return check_struct_size(*results, error);
    else
        return REVERSI_OK;
}

/// Checks what every search is given, and calls `work` with the limits.
template <class Result, class Work>
reversi_status with_limits(reversi_engine* engine, const reversi_game* game,
                           const reversi_limits* limits, const Result* results,
                           reversi_error* error, Work work) noexcept {
    return with_game(engine, game, error, [&]() -> reversi_status {
        if (const reversi_status status = check_results(results, error); status != REVERSI_OK)
            return status;
        reversi_limits given;
        if (const reversi_status status = read_struct(limits, given, error); status != REVERSI_OK)
            return status;
        return work(limits_of(given, engine->stop));
    });
}

} // namespace reversi::inline v1::detail::c
