// What release 1.1.0 added to the C interface: strength, openings and the coach. As in
// api_test.cpp, a change that makes one of these lines fail also breaks programs that are already
// compiled.
#include <doctest/doctest.h>
#include <reversi/c/reversi.h>

#include <cstddef>
#include <cstdint>
#include <type_traits>

static_assert(REVERSI_ERROR_RANGE == 9);

static_assert(REVERSI_GRADE_BEST == 0);
static_assert(REVERSI_GRADE_GOOD == 1);
static_assert(REVERSI_GRADE_INACCURACY == 2);
static_assert(REVERSI_GRADE_MISTAKE == 3);
static_assert(REVERSI_GRADE_BLUNDER == 4);

static_assert(REVERSI_REASON_GAVE_UP_CORNER == 0);
static_assert(REVERSI_REASON_MISSED_CORNER == 1);
static_assert(REVERSI_REASON_BESIDE_EMPTY_CORNER == 2);
static_assert(REVERSI_REASON_LEFT_EDGE_GAP == 3);
static_assert(REVERSI_REASON_TOOK_MANY_DISCS == 4);
static_assert(REVERSI_REASON_OPENED_FRONTIER == 5);
static_assert(REVERSI_REASON_LOST_MOBILITY == 6);
static_assert(REVERSI_REASON_MISSED_FORCING_PASS == 7);
static_assert(REVERSI_REASON_GAVE_AWAY_LAST_MOVE == 8);

#define REVERSI_PIN(Struct, Type, name, offset)                                                    \
    static_assert(std::is_same_v<decltype(Struct::name), Type> &&                                  \
                  offsetof(Struct, name) == (offset))

REVERSI_PIN(reversi_result, int64_t, from_book, 32);

REVERSI_PIN(reversi_reason, int32_t, kind, 0);
REVERSI_PIN(reversi_reason, int32_t, square, 4);
REVERSI_PIN(reversi_reason, int32_t, count, 8);
REVERSI_PIN(reversi_reason, int32_t, best_count, 12);
REVERSI_PIN(reversi_reason, char[128], text, 16);
static_assert(sizeof(reversi_reason) == 144);

REVERSI_PIN(reversi_review, uint32_t, struct_size, 0);
REVERSI_PIN(reversi_review, int32_t, ply, 4);
REVERSI_PIN(reversi_review, int32_t, color, 8);
REVERSI_PIN(reversi_review, int32_t, grade, 12);
REVERSI_PIN(reversi_review, int32_t, move, 16);
REVERSI_PIN(reversi_review, int32_t, kind, 20);
REVERSI_PIN(reversi_review, int32_t, score, 24);
REVERSI_PIN(reversi_review, int32_t, best_move, 28);
REVERSI_PIN(reversi_review, int32_t, best_kind, 32);
REVERSI_PIN(reversi_review, int32_t, best_score, 36);
REVERSI_PIN(reversi_review, int32_t, black_lead, 40);
REVERSI_PIN(reversi_review, int32_t, is_forced, 44);
REVERSI_PIN(reversi_review, int32_t, changed_result, 48);
REVERSI_PIN(reversi_review, int32_t, accuracy, 52);
REVERSI_PIN(reversi_review, int32_t, reason_count, 56);
REVERSI_PIN(reversi_review, reversi_reason[12], reasons, 60);
static_assert(sizeof(reversi_review) >= 1788);

namespace c_test {
namespace {

/// Compiles only for a function of that very type, and links only if the library exports it.
template <class Signature>
bool links(Signature* function) {
    Signature* volatile const kept = function;
    return kept != nullptr;
}

/// A function of an engine and some more arguments, which reports its errors.
template <class... Arguments>
using OfEngine = reversi_status(reversi_engine*, Arguments..., reversi_error*);

} // namespace

TEST_CASE("C: the functions of strength, openings and the coach are exported") {
    using Game = const reversi_game*;
    using Limits = const reversi_limits*;
    CHECK(links<const char*(Game)>(reversi_game_opening));
    CHECK(links<OfEngine<int>>(reversi_engine_set_strength));
    CHECK(links<OfEngine<const void*, size_t>>(reversi_engine_set_book));
    CHECK(links<OfEngine<>>(reversi_engine_set_built_in_book));
    CHECK(links<OfEngine<Game, reversi_result*, int, int*>>(reversi_engine_book_moves));
    CHECK(links<OfEngine<Game, Limits, int, int, uint64_t, int*, int, int*>>(
        reversi_engine_balanced_starts));
    CHECK(links<OfEngine<Game, Limits, reversi_review*, int, int*>>(reversi_engine_review));
    CHECK(links<OfEngine<reversi_game*, int, uint64_t, reversi_result*>>(reversi_engine_puzzle));
}

} // namespace c_test
