// The C interface as released. This file may grow, but a change that makes one of its lines fail
// also breaks programs that are already compiled.
#include <doctest/doctest.h>
#include <reversi/c/reversi.h>

#include <cstddef>
#include <cstdint>
#include <type_traits>

static_assert(std::is_same_v<reversi_status, int32_t>);

static_assert(REVERSI_OK == 0);
static_assert(REVERSI_ERROR_ARGUMENT == 1);
static_assert(REVERSI_ERROR_ILLEGAL_MOVE == 2);
static_assert(REVERSI_ERROR_SIZE == 3);
static_assert(REVERSI_ERROR_RECORD == 4);
static_assert(REVERSI_ERROR_UNSUPPORTED == 5);
static_assert(REVERSI_ERROR_BUFFER == 6);
static_assert(REVERSI_ERROR_MEMORY == 7);
static_assert(REVERSI_ERROR_INTERNAL == 8);

static_assert(REVERSI_MAX_SQUARES == 256);

static_assert(REVERSI_PASS == -1);
static_assert(REVERSI_NO_MOVE == -2);

static_assert(REVERSI_NOBODY == 0);
static_assert(REVERSI_BLACK == 1);
static_assert(REVERSI_WHITE == 2);

static_assert(REVERSI_START_FIXED == 0);
static_assert(REVERSI_START_OPEN == 1);

static_assert(REVERSI_SCORING_DISCS == 0);
static_assert(REVERSI_SCORING_TOURNAMENT == 1);

static_assert(REVERSI_FORMAT_SAVED == 0);
static_assert(REVERSI_FORMAT_TRANSCRIPT == 1);
static_assert(REVERSI_FORMAT_BOARD == 2);
static_assert(REVERSI_FORMAT_GGF == 3);
static_assert(REVERSI_FORMAT_PGN == 4);
static_assert(REVERSI_FORMAT_SGF == 5);

static_assert(REVERSI_LEVEL_FULL == 0);
static_assert(REVERSI_LEVEL_EASY == 1);
static_assert(REVERSI_LEVEL_MEDIUM == 2);
static_assert(REVERSI_LEVEL_HARD == 3);
static_assert(REVERSI_LEVEL_EXPERT == 4);

static_assert(REVERSI_SCORE_ESTIMATE == 0);
static_assert(REVERSI_SCORE_EXACT == 1);
static_assert(REVERSI_SCORE_WIN == 2);
static_assert(REVERSI_SCORE_LOSS == 3);

#define REVERSI_CHECK_MEMBER(Struct, Type, name, offset)                                           \
    static_assert(std::is_same_v<decltype(Struct::name), Type> &&                                  \
                  offsetof(Struct, name) == (offset))

REVERSI_CHECK_MEMBER(reversi_error, int32_t, status, 0);
REVERSI_CHECK_MEMBER(reversi_error, int32_t, line, 4);
REVERSI_CHECK_MEMBER(reversi_error, int32_t, column, 8);
REVERSI_CHECK_MEMBER(reversi_error, char[500], message, 12);
static_assert(sizeof(reversi_error) == 512);

REVERSI_CHECK_MEMBER(reversi_engine_options, uint32_t, struct_size, 0);
REVERSI_CHECK_MEMBER(reversi_engine_options, int32_t, level, 4);
REVERSI_CHECK_MEMBER(reversi_engine_options, int32_t, scoring, 8);
REVERSI_CHECK_MEMBER(reversi_engine_options, int32_t, threads, 12);
REVERSI_CHECK_MEMBER(reversi_engine_options, uint64_t, seed, 16);
REVERSI_CHECK_MEMBER(reversi_engine_options, uint64_t, memory, 24);
REVERSI_CHECK_MEMBER(reversi_engine_options, int64_t, variety, 32);
static_assert(sizeof(reversi_engine_options) >= 40);

REVERSI_CHECK_MEMBER(reversi_limits, uint32_t, struct_size, 0);
REVERSI_CHECK_MEMBER(reversi_limits, int32_t, depth, 4);
REVERSI_CHECK_MEMBER(reversi_limits, int64_t, nodes, 8);
REVERSI_CHECK_MEMBER(reversi_limits, int64_t, microseconds, 16);
static_assert(sizeof(reversi_limits) >= 24);

REVERSI_CHECK_MEMBER(reversi_result, uint32_t, struct_size, 0);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, move, 4);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, kind, 8);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, score, 12);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, depth, 16);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, stopped, 20);
REVERSI_CHECK_MEMBER(reversi_result, uint64_t, nodes, 24);
static_assert(sizeof(reversi_result) >= 32);

namespace {

/// Compiles only for a function of that very type, and links only if the library exports it.
template <class Signature>
bool is_exported(Signature* function) {
    // Volatile, so that the optimizer keeps the reference.
    Signature* volatile const address = function;
    return address != nullptr;
}

} // namespace

TEST_CASE("C: every function is exported, with its signature") {
    CHECK(is_exported<const char*()>(reversi_version));
    CHECK(
        is_exported<reversi_status(int, int, reversi_game**, reversi_error*)>(reversi_game_create));
    CHECK(is_exported<void(reversi_game*)>(reversi_game_destroy));
    CHECK(is_exported<int(const reversi_game*)>(reversi_game_size));
    CHECK(is_exported<int(const reversi_game*)>(reversi_game_turn));
    CHECK(is_exported<int(const reversi_game*, int)>(reversi_game_at));
    CHECK(is_exported<int(const reversi_game*, int)>(reversi_game_count));
    CHECK(is_exported<int(const reversi_game*, int)>(reversi_game_margin));
    CHECK(is_exported<int(const reversi_game*, int*, int)>(reversi_game_legal_moves));
    CHECK(is_exported<int(const reversi_game*, int, int*, int)>(reversi_game_flips));
    CHECK(is_exported<int(const reversi_game*, int*, int)>(reversi_game_history));
    CHECK(is_exported<reversi_status(reversi_game*, int, reversi_error*)>(reversi_game_play));
    CHECK(is_exported<int(reversi_game*, int)>(reversi_game_undo));
    CHECK(is_exported<reversi_status(reversi_game*, const char*, size_t, int, reversi_error*)>(
        reversi_game_load));
    CHECK(is_exported<reversi_status(const reversi_game*, int, char*, size_t, size_t*,
                                     reversi_error*)>(reversi_game_save));
    CHECK(is_exported<reversi_status(const reversi_engine_options*, reversi_engine**,
                                     reversi_error*)>(reversi_engine_create));
    CHECK(is_exported<void(reversi_engine*)>(reversi_engine_destroy));
    CHECK(is_exported<reversi_status(reversi_engine*, int, reversi_error*)>(
        reversi_engine_set_level));
    CHECK(is_exported<reversi_status(reversi_engine*, const reversi_game*, const reversi_limits*,
                                     reversi_result*, reversi_error*)>(reversi_engine_search));
    CHECK(is_exported<reversi_status(reversi_engine*, const reversi_game*, const reversi_limits*,
                                     reversi_result*, int, int*, reversi_error*)>(
        reversi_engine_analyze));
    CHECK(is_exported<void(reversi_engine*)>(reversi_engine_stop));
    CHECK(is_exported<void(reversi_engine*)>(reversi_engine_resume));
}
