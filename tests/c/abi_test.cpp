// The constants, layouts and signatures that compiled programs and other languages' bindings rely
// on.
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
static_assert(REVERSI_ERROR_RANGE == 9);

static_assert(REVERSI_MAX_SQUARES == 256);

static_assert(REVERSI_PASS == -1);
static_assert(REVERSI_NO_MOVE == -2);

static_assert(REVERSI_NOBODY == 0);
static_assert(REVERSI_BLACK == 1);
static_assert(REVERSI_WHITE == 2);

static_assert(REVERSI_START_FIXED == 0);
static_assert(REVERSI_START_OPEN == 1);

static_assert(REVERSI_GOAL_MOST == 0);
static_assert(REVERSI_GOAL_FEWEST == 1);

static_assert(REVERSI_SHAPE_RECTANGLE == 0);
static_assert(REVERSI_SHAPE_OCTAGON == 1);
static_assert(REVERSI_SHAPE_CROSS == 2);

static_assert(REVERSI_LAST_DISC == -1);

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
static_assert(REVERSI_REASON_ALLOWED_WIPEOUT == 9);
static_assert(REVERSI_REASON_LOST_KEY_SQUARE == 10);
static_assert(REVERSI_REASON_LOST_CORNER_LATER == 11);
static_assert(REVERSI_REASON_MISSED_CORNER_LATER == 12);
static_assert(REVERSI_REASON_RAN_OUT_OF_MOVES == 13);
static_assert(REVERSI_REASON_LOST_EDGE == 14);
static_assert(REVERSI_REASON_RAN_SHORT_OF_MOVES == 15);
static_assert(REVERSI_REASON_FREED_OPPONENT == 16);
static_assert(REVERSI_REASON_GAVE_QUIET_MOVE == 17);
static_assert(REVERSI_REASON_BUILT_WALL == 18);
static_assert(REVERSI_REASON_TOOK_CORNER == 19);
static_assert(REVERSI_REASON_SPARED_CORNER == 20);
static_assert(REVERSI_REASON_KEPT_EDGE_DISCS == 21);
static_assert(REVERSI_REASON_TOOK_LAST_DISC == 22);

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
REVERSI_CHECK_MEMBER(reversi_engine_options, int32_t, greed, 40);
REVERSI_CHECK_MEMBER(reversi_engine_options, int32_t, edges, 44);
REVERSI_CHECK_MEMBER(reversi_engine_options, int64_t, carelessness, 48);

REVERSI_CHECK_MEMBER(reversi_variant, uint32_t, struct_size, 0);
REVERSI_CHECK_MEMBER(reversi_variant, int32_t, width, 4);
REVERSI_CHECK_MEMBER(reversi_variant, int32_t, height, 8);
REVERSI_CHECK_MEMBER(reversi_variant, int32_t, shape, 12);
REVERSI_CHECK_MEMBER(reversi_variant, int32_t, goal, 16);
REVERSI_CHECK_MEMBER(reversi_variant, int32_t, start, 20);
REVERSI_CHECK_MEMBER(reversi_variant, int32_t, handicap, 24);
REVERSI_CHECK_MEMBER(reversi_variant, uint8_t[256], blocked, 28);

REVERSI_CHECK_MEMBER(reversi_learn_options, uint32_t, struct_size, 0);
REVERSI_CHECK_MEMBER(reversi_learn_options, int32_t, games, 4);
REVERSI_CHECK_MEMBER(reversi_learn_options, uint64_t, seed, 8);

REVERSI_CHECK_MEMBER(reversi_limits, uint32_t, struct_size, 0);
REVERSI_CHECK_MEMBER(reversi_limits, int32_t, depth, 4);
REVERSI_CHECK_MEMBER(reversi_limits, int64_t, nodes, 8);
REVERSI_CHECK_MEMBER(reversi_limits, int64_t, microseconds, 16);
REVERSI_CHECK_MEMBER(reversi_limits, int64_t, solve_from, 24);

REVERSI_CHECK_MEMBER(reversi_result, uint32_t, struct_size, 0);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, move, 4);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, kind, 8);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, score, 12);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, depth, 16);
REVERSI_CHECK_MEMBER(reversi_result, int32_t, stopped, 20);
REVERSI_CHECK_MEMBER(reversi_result, uint64_t, nodes, 24);
REVERSI_CHECK_MEMBER(reversi_result, int64_t, from_book, 32);

REVERSI_CHECK_MEMBER(reversi_reason, int32_t, kind, 0);
REVERSI_CHECK_MEMBER(reversi_reason, int32_t, square, 4);
REVERSI_CHECK_MEMBER(reversi_reason, int32_t, count, 8);
REVERSI_CHECK_MEMBER(reversi_reason, int32_t, best_count, 12);
REVERSI_CHECK_MEMBER(reversi_reason, char[128], text, 16);
static_assert(sizeof(reversi_reason) == 144);

REVERSI_CHECK_MEMBER(reversi_review, uint32_t, struct_size, 0);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, ply, 4);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, color, 8);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, grade, 12);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, move, 16);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, kind, 20);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, score, 24);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, best_move, 28);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, best_kind, 32);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, best_score, 36);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, black_lead, 40);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, is_forced, 44);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, changed_result, 48);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, accuracy, 52);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, reason_count, 56);
REVERSI_CHECK_MEMBER(reversi_review, reversi_reason[12], reasons, 60);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, reply, 1788);
REVERSI_CHECK_MEMBER(reversi_review, int32_t, black_chance, 1792);
REVERSI_CHECK_MEMBER(reversi_review, int32_t[24], line, 1796);
REVERSI_CHECK_MEMBER(reversi_review, int32_t[24], best_line, 1892);

namespace {

using Game = const reversi_game*;
using Limits = const reversi_limits*;

/// A function that reports its errors.
template <class... Arguments>
using Fallible = reversi_status(Arguments..., reversi_error*);

template <class... Arguments>
using OfEngine = Fallible<reversi_engine*, Arguments...>;

} // namespace

#define REVERSI_CHECK_FUNCTION(name, ...) static_assert(std::is_same_v<decltype(name), __VA_ARGS__>)

REVERSI_CHECK_FUNCTION(reversi_version, const char*());

REVERSI_CHECK_FUNCTION(reversi_game_create, Fallible<int, int, reversi_game**>);
REVERSI_CHECK_FUNCTION(reversi_game_destroy, void(reversi_game*));
REVERSI_CHECK_FUNCTION(reversi_game_size, int(Game));
REVERSI_CHECK_FUNCTION(reversi_game_turn, int(Game));
REVERSI_CHECK_FUNCTION(reversi_game_at, int(Game, int));
REVERSI_CHECK_FUNCTION(reversi_game_count, int(Game, int));
REVERSI_CHECK_FUNCTION(reversi_game_margin, int(Game, int));
REVERSI_CHECK_FUNCTION(reversi_game_legal_moves, int(Game, int*, int));
REVERSI_CHECK_FUNCTION(reversi_game_flips, int(Game, int, int*, int));
REVERSI_CHECK_FUNCTION(reversi_game_history, int(Game, int*, int));
REVERSI_CHECK_FUNCTION(reversi_game_opening, const char*(Game));
REVERSI_CHECK_FUNCTION(reversi_game_play, Fallible<reversi_game*, int>);
REVERSI_CHECK_FUNCTION(reversi_game_undo, int(reversi_game*, int));
REVERSI_CHECK_FUNCTION(reversi_game_load, Fallible<reversi_game*, const char*, size_t, int>);
REVERSI_CHECK_FUNCTION(reversi_game_save, Fallible<Game, int, char*, size_t, size_t*>);
REVERSI_CHECK_FUNCTION(reversi_win_chance, double(Game, int, int));

REVERSI_CHECK_FUNCTION(reversi_engine_create,
                       Fallible<const reversi_engine_options*, reversi_engine**>);
REVERSI_CHECK_FUNCTION(reversi_engine_destroy, void(reversi_engine*));
REVERSI_CHECK_FUNCTION(reversi_engine_set_level, OfEngine<int>);
REVERSI_CHECK_FUNCTION(reversi_engine_set_strength, OfEngine<int>);
REVERSI_CHECK_FUNCTION(reversi_engine_prepare, OfEngine<int>);
REVERSI_CHECK_FUNCTION(reversi_release_weights, void());
REVERSI_CHECK_FUNCTION(reversi_engine_search, OfEngine<Game, Limits, reversi_result*>);
REVERSI_CHECK_FUNCTION(reversi_engine_analyze, OfEngine<Game, Limits, reversi_result*, int, int*>);
REVERSI_CHECK_FUNCTION(reversi_engine_stop, void(reversi_engine*));
REVERSI_CHECK_FUNCTION(reversi_engine_resume, void(reversi_engine*));
REVERSI_CHECK_FUNCTION(reversi_engine_set_book, OfEngine<const void*, size_t>);
REVERSI_CHECK_FUNCTION(reversi_engine_set_built_in_book, OfEngine<>);
REVERSI_CHECK_FUNCTION(reversi_engine_book_moves, OfEngine<Game, reversi_result*, int, int*>);
REVERSI_CHECK_FUNCTION(reversi_engine_balanced_starts,
                       OfEngine<Game, Limits, int, int, uint64_t, int*, int, int*>);
REVERSI_CHECK_FUNCTION(reversi_engine_review, OfEngine<Game, Limits, reversi_review*, int, int*>);
REVERSI_CHECK_FUNCTION(reversi_engine_puzzle,
                       OfEngine<reversi_game*, int, uint64_t, reversi_result*>);

REVERSI_CHECK_FUNCTION(reversi_game_create_variant,
                       Fallible<const reversi_variant*, reversi_game**>);
REVERSI_CHECK_FUNCTION(reversi_game_load_variant,
                       Fallible<reversi_game*, const char*, size_t, const reversi_variant*>);
REVERSI_CHECK_FUNCTION(reversi_game_width, int(Game));
REVERSI_CHECK_FUNCTION(reversi_game_height, int(Game));
REVERSI_CHECK_FUNCTION(reversi_game_goal, int(Game));
REVERSI_CHECK_FUNCTION(reversi_game_is_blocked, int(Game, int));
REVERSI_CHECK_FUNCTION(reversi_game_redo, int(reversi_game*));
REVERSI_CHECK_FUNCTION(reversi_game_undone_moves, int(Game, int*, int));
REVERSI_CHECK_FUNCTION(reversi_game_flipped, Fallible<Game, int, int*, int*, int, int*>);

REVERSI_CHECK_FUNCTION(reversi_engine_prepare_for, OfEngine<Game>);
REVERSI_CHECK_FUNCTION(reversi_engine_begin, OfEngine<Game, Limits, int>);
REVERSI_CHECK_FUNCTION(reversi_engine_think, OfEngine<int64_t, reversi_result*, int, int*>);
REVERSI_CHECK_FUNCTION(reversi_engine_solve_many,
                       OfEngine<int, const int8_t*, size_t, int16_t*, int16_t*, size_t*>);
REVERSI_CHECK_FUNCTION(reversi_engine_solve_many_for,
                       OfEngine<Game, const int8_t*, size_t, int16_t*, int16_t*, size_t*>);
REVERSI_CHECK_FUNCTION(reversi_engine_analyze_many,
                       OfEngine<int, const int8_t*, size_t, int, float*, size_t*>);
REVERSI_CHECK_FUNCTION(reversi_engine_analyze_many_for,
                       OfEngine<Game, const int8_t*, size_t, int, float*, size_t*>);
REVERSI_CHECK_FUNCTION(reversi_engine_random_games,
                       OfEngine<Game, size_t, uint64_t, int16_t*, int16_t*, size_t*>);
REVERSI_CHECK_FUNCTION(reversi_engine_set_weights, OfEngine<Game, const void*, size_t>);

REVERSI_CHECK_FUNCTION(
    reversi_learner_create,
    Fallible<Game, const reversi_learn_options*, const void*, size_t, reversi_learner**>);
REVERSI_CHECK_FUNCTION(reversi_learner_destroy, void(reversi_learner*));
REVERSI_CHECK_FUNCTION(reversi_learner_work, Fallible<reversi_learner*, int64_t, int*>);
REVERSI_CHECK_FUNCTION(reversi_learner_progress, double(const reversi_learner*));
REVERSI_CHECK_FUNCTION(reversi_learner_cut_short, void(reversi_learner*));
REVERSI_CHECK_FUNCTION(reversi_learner_save,
                       Fallible<const reversi_learner*, void*, size_t, size_t*>);
