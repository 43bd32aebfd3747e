/* The C interface. Any C99 or C++ file may include this header. Exactly one C++20 file defines
 * REVERSI_C_IMPLEMENTATION first, or else the program links the shared library reversi::c.
 *
 * - A square is the number row x size + column, so a1 is 0.
 * - A function that can fail returns REVERSI_OK or the cause, and fills in `error` unless that is
 *   NULL. A call that fails changes no game. No exception leaves any function.
 * - A function that cannot fail takes a NULL game for a board with no squares.
 * - A list is written to the caller's array, as far as `capacity` goes, and its whole length is
 *   returned. REVERSI_MAX_SQUARES holds any list of squares, and twice that any history.
 * - The caller sets a struct's `struct_size` to its sizeof, and zeroes the members that it does not
 *   use. Later releases add members at the end, and serve callers built with any size.
 * - Later releases may add values to every enumeration.
 * - A handle serves one call at a time, apart from reversi_engine_stop and reversi_engine_resume.
 *   Calls that take a const game may share it. */
#ifndef REVERSI_C_REVERSI_H
#define REVERSI_C_REVERSI_H

#include <stddef.h> /* NOLINT(modernize-deprecated-headers) */
#include <stdint.h> /* NOLINT(modernize-deprecated-headers) */

/* How the functions are exported. A host may define its own. */
#ifndef REVERSI_C_API
#if defined(_WIN32) && defined(REVERSI_C_IMPLEMENTATION)
#define REVERSI_C_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define REVERSI_C_API __attribute__((visibility("default")))
#else
#define REVERSI_C_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The library's version, such as "1.1.0". */
REVERSI_C_API const char* reversi_version(void);

/* Errors */

typedef int32_t reversi_status;
enum {
    REVERSI_OK = 0,
    REVERSI_ERROR_ARGUMENT = 1,     /* A NULL, an unknown constant or a bad struct_size. */
    REVERSI_ERROR_ILLEGAL_MOVE = 2, /* Also in a record, and any move in a finished game. */
    REVERSI_ERROR_SIZE = 3,         /* Not square, even and from 4 to 16, or not for the format. */
    REVERSI_ERROR_RECORD = 4,       /* Malformed, ambiguous, damaged or too large. */
    REVERSI_ERROR_UNSUPPORTED = 5,  /* Recognized, but not handled by this release or format. */
    REVERSI_ERROR_BUFFER = 6,       /* The text does not fit. */
    REVERSI_ERROR_MEMORY = 7,
    REVERSI_ERROR_INTERNAL = 8
};

/* Written only by a call that fails. This struct never grows. */
typedef struct reversi_error {
    reversi_status status;
    int32_t line; /* The place in a text, from 1; 0 if the error is not about text. */
    int32_t column;
    char message[500]; /* For a person: UTF-8, ended by a NUL. */
} reversi_error;

/* Games */

enum { REVERSI_MAX_SQUARES = 256 };
enum { REVERSI_PASS = -1, REVERSI_NO_MOVE = -2 };
enum { REVERSI_NOBODY = 0, REVERSI_BLACK = 1, REVERSI_WHITE = 2 };
enum { REVERSI_START_FIXED = 0, REVERSI_START_OPEN = 1 };
/* Whether the squares left empty go to nobody or to the winner. */
enum { REVERSI_SCORING_DISCS = 0, REVERSI_SCORING_TOURNAMENT = 1 };
enum {
    REVERSI_FORMAT_SAVED = 0,      /* The library's own line: size, start position and moves. */
    REVERSI_FORMAT_TRANSCRIPT = 1, /* "f5d6c3" */
    REVERSI_FORMAT_BOARD = 2,      /* The current position alone, as a board string. */
    REVERSI_FORMAT_GGF = 3,
    REVERSI_FORMAT_PGN = 4,
    REVERSI_FORMAT_SGF = 5
};

/* A board with its history. It makes every forced pass itself, so the side to move has a move. */
typedef struct reversi_game reversi_game;

/* `size` is 6, 8, 10 or any other even number from 4 to 16. On failure `*game` is NULL. */
REVERSI_C_API reversi_status reversi_game_create(int size, int start, reversi_game** game,
                                                 reversi_error* error);
REVERSI_C_API void reversi_game_destroy(reversi_game* game);

REVERSI_C_API int reversi_game_size(const reversi_game* game);
/* The side to move, or REVERSI_NOBODY when the game is over. */
REVERSI_C_API int reversi_game_turn(const reversi_game* game);
/* The disc on a square; REVERSI_NOBODY if it is empty or off the board. */
REVERSI_C_API int reversi_game_at(const reversi_game* game, int square);
/* A color's discs, or for REVERSI_NOBODY the empty squares. */
REVERSI_C_API int reversi_game_count(const reversi_game* game, int color);
/* Black's lead, scored as if the game ended here. Negative if white leads. */
REVERSI_C_API int reversi_game_margin(const reversi_game* game, int scoring);

/* The squares that the side to move may play, in ascending order. */
REVERSI_C_API int reversi_game_legal_moves(const reversi_game* game, int* squares, int capacity);
/* The discs that a move would flip, in ascending order; none if it is illegal. */
REVERSI_C_API int reversi_game_flips(const reversi_game* game, int square, int* squares,
                                     int capacity);
/* The moves so far, with REVERSI_PASS for each pass. The colors alternate. */
REVERSI_C_API int reversi_game_history(const reversi_game* game, int* moves, int capacity);

/* Plays for the side to move. If the other side must then pass, the turn stays where it was. */
REVERSI_C_API reversi_status reversi_game_play(reversi_game* game, int square,
                                               reversi_error* error);
/* Takes back the last disc that `color` put down, and all that followed; for REVERSI_NOBODY, the
 * last disc of either color. Returns 1, or 0 with nothing changed if there is no such disc. */
REVERSI_C_API int reversi_game_undo(reversi_game* game, int color);

/* Replaces the game with the one record in `length` bytes of `text`, whose format is worked out.
 * `size` is for a transcript or a board string that does not state its own. With 0, such a
 * transcript is 8x8, and a board is as large as its cells make it. */
REVERSI_C_API reversi_status reversi_game_load(reversi_game* game, const char* text, size_t length,
                                               int size, reversi_error* error);
/* Writes the game, a newline and a NUL. Unless `length` is NULL, it gets the length without the
 * NUL, also on REVERSI_ERROR_BUFFER; so a call with no buffer and no capacity measures the text. */
REVERSI_C_API reversi_status reversi_game_save(const reversi_game* game, int format, char* buffer,
                                               size_t capacity, size_t* length,
                                               reversi_error* error);

/* The engine */

enum {
    REVERSI_LEVEL_FULL = 0, /* As strong as the limits allow; with no limit, an expert's work. */
    REVERSI_LEVEL_EASY = 1,
    REVERSI_LEVEL_MEDIUM = 2,
    REVERSI_LEVEL_HARD = 3,
    REVERSI_LEVEL_EXPERT = 4
};

typedef struct reversi_engine_options {
    uint32_t struct_size;
    int32_t level;
    int32_t scoring;
    int32_t threads; /* 0 for one. */
    uint64_t seed;
    uint64_t memory; /* In bytes; 0 for 16 MB. */
    int64_t variety; /* Hundredths of a disc, up to 1000, that it may give up to vary its play. */
} reversi_engine_options;

/* A search returns at the first limit that it reaches. A limit of 0 is not set, and a negative one
 * asks for the least work that gives a move. */
typedef struct reversi_limits {
    uint32_t struct_size;
    int32_t depth;
    int64_t nodes;
    int64_t microseconds;
} reversi_limits;

enum {
    REVERSI_SCORE_ESTIMATE = 0, /* `score` is a guess at the final margin. */
    REVERSI_SCORE_EXACT = 1,    /* `score` is the margin under perfect play; 0 is a draw. */
    REVERSI_SCORE_WIN = 2,      /* Proven, by an unknown margin; `score` is 0. */
    REVERSI_SCORE_LOSS = 3
};

typedef struct reversi_result {
    uint32_t struct_size;
    int32_t move;  /* A legal square, or REVERSI_NO_MOVE if the game is over. */
    int32_t kind;  /* What `score` is. */
    int32_t score; /* In hundredths of a disc, for the side to move; for black once it is over. */
    /* The rest describe the whole call. */
    int32_t depth;
    int32_t stopped; /* 1 if reversi_engine_stop cut it short. */
    uint64_t nodes;
} reversi_result;

/* The computer opponent, for games of any size. */
typedef struct reversi_engine reversi_engine;

/* `options` may be NULL. On failure `*engine` is NULL. */
REVERSI_C_API reversi_status reversi_engine_create(const reversi_engine_options* options,
                                                   reversi_engine** engine, reversi_error* error);
REVERSI_C_API void reversi_engine_destroy(reversi_engine* engine);
REVERSI_C_API reversi_status reversi_engine_set_level(reversi_engine* engine, int level,
                                                      reversi_error* error);
/* Makes the tables and weights ready for games of this size; a new engine is ready for 8. Otherwise
 * the first search on a new size does that in its own time: about 0.1 s for each gigabyte. */
REVERSI_C_API reversi_status reversi_engine_prepare(reversi_engine* engine, int size,
                                                    reversi_error* error);

/* Chooses a move, and does not play it. A forced move comes at once, unless a depth is asked for.
 * `limits` may be NULL. */
REVERSI_C_API reversi_status reversi_engine_search(reversi_engine* engine, const reversi_game* game,
                                                   const reversi_limits* limits,
                                                   reversi_result* result, reversi_error* error);
/* Hints: rates the best `capacity` moves, best first, and sets `*count` to how many it wrote.
 * Only the first of `results` needs its struct_size set. */
REVERSI_C_API reversi_status reversi_engine_analyze(reversi_engine* engine,
                                                    const reversi_game* game,
                                                    const reversi_limits* limits,
                                                    reversi_result* results, int capacity,
                                                    int* count, reversi_error* error);

/* From any thread: makes the running search return at once with its best move. So does every later
 * one until reversi_engine_resume, so a stop that comes just before its search is not lost. */
REVERSI_C_API void reversi_engine_stop(reversi_engine* engine);
REVERSI_C_API void reversi_engine_resume(reversi_engine* engine);

#ifdef __cplusplus
}
#endif

#endif

#if defined(REVERSI_C_IMPLEMENTATION) && !defined(REVERSI_C_IMPLEMENTED)
#define REVERSI_C_IMPLEMENTED
#ifndef __cplusplus
#error "Define REVERSI_C_IMPLEMENTATION in a C++20 file, not in a C file"
#endif
#include "engine_functions.hpp"
#include "game_functions.hpp"
#include "record_functions.hpp"
#endif
