/* The C interface. Any C99 or C++ file may include this header. Exactly one C++20 file defines
 * REVERSI_C_IMPLEMENTATION first, or else the program links reversi::c or reversi::c_static.
 *
 * - A square is the number row x width + column, so a1 is 0.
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

/* The library's version, such as "1.2.0". */
REVERSI_C_API const char* reversi_version(void);

/* Errors */

/* REVERSI_OK, or the cause of a failure. */
typedef int32_t reversi_status;
/* The values of a reversi_status. */
enum {
    REVERSI_OK = 0,
    REVERSI_ERROR_ARGUMENT = 1,     /* A NULL, an unknown constant or a bad struct_size. */
    REVERSI_ERROR_ILLEGAL_MOVE = 2, /* Also in a record, on a blocked square, or after the end. */
    REVERSI_ERROR_SIZE = 3,         /* Not from 4 to 16, or not for the format, book or weights. */
    REVERSI_ERROR_RECORD = 4,       /* A malformed, ambiguous, damaged or too large text or file. */
    REVERSI_ERROR_UNSUPPORTED = 5,  /* Recognized, but not handled by this release or format. */
    REVERSI_ERROR_BUFFER = 6,       /* The text or the file does not fit. */
    REVERSI_ERROR_MEMORY = 7,       /* An allocation failed. */
    REVERSI_ERROR_INTERNAL = 8,     /* A failure that has no other cause here. */
    REVERSI_ERROR_RANGE = 9 /* A number out of range, or a request for more than there is. */
};

/* Written only by a call that fails. This struct never grows. */
typedef struct reversi_error {
    reversi_status status; /* The same as the call returned. */
    int32_t line;          /* The place in a text, from 1; 0 if the error is not about text. */
    int32_t column;        /* Likewise. */
    char message[500];     /* For a person: UTF-8, ended by a NUL. */
} reversi_error;

/* Games */

/* The squares of the largest board, 16x16. */
enum { REVERSI_MAX_SQUARES = 256 };
/* What stands in place of a square: a pass, and no move at all. */
enum { REVERSI_PASS = -1, REVERSI_NO_MOVE = -2 };
/* A player, or what a square holds. */
enum { REVERSI_NOBODY = 0, REVERSI_BLACK = 1, REVERSI_WHITE = 2 };
/* Whether the four center squares begin filled, or the first four moves fill them. */
enum { REVERSI_START_FIXED = 0, REVERSI_START_OPEN = 1 };
/* Whether the squares left empty go to nobody or to the winner. */
enum { REVERSI_SCORING_DISCS = 0, REVERSI_SCORING_TOURNAMENT = 1 };
/* What reversi_game_save can write. */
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

/* The usual game on a square board. `size` is from 4 to 16. On failure `*game` is NULL. */
REVERSI_C_API reversi_status reversi_game_create(int size, int start, reversi_game** game,
                                                 reversi_error* error);
/* Frees the game. NULL is allowed. */
REVERSI_C_API void reversi_game_destroy(reversi_game* game);

/* Whether the most discs win, or the fewest. */
enum { REVERSI_GOAL_MOST = 0, REVERSI_GOAL_FEWEST = 1 };
/* Which squares of a variant are blocked from the outset. */
enum {
    REVERSI_SHAPE_RECTANGLE = 0,
    REVERSI_SHAPE_OCTAGON = 1, /* Each corner and its two neighbors on the edges are blocked. */
    REVERSI_SHAPE_CROSS = 2    /* Each corner's 2x2 is blocked. */
};

/* The rules of a game, and its start. All zeroes are the usual game. */
typedef struct reversi_variant {
    uint32_t struct_size; /* The caller sets it to the sizeof. */
    int32_t width;        /* From 4 to 16; 0 for 8. */
    int32_t height;       /* From 4 to 16; 0 for the same as the width. */
    int32_t shape;        /* A REVERSI_SHAPE constant. */
    int32_t goal;         /* A REVERSI_GOAL constant. */
    int32_t start;        /* A REVERSI_START constant. */
    int32_t handicap; /* How many corners black holds at the start, which must be the fixed one. */
    /* Not 0 for each square that is blocked, besides those of the shape. Nobody plays on a blocked
     * square, a line ends there, and it does not count as empty. */
    uint8_t blocked[REVERSI_MAX_SQUARES];
} reversi_variant;

/* `variant` may be NULL. A shape with no room to start, or too few corners for the handicap, is
 * REVERSI_ERROR_RANGE. On failure `*game` is NULL. */
REVERSI_C_API reversi_status reversi_game_create_variant(const reversi_variant* variant,
                                                         reversi_game** game, reversi_error* error);

/* The same as the width. */
REVERSI_C_API int reversi_game_size(const reversi_game* game);
/* In columns, from 4 to 16. */
REVERSI_C_API int reversi_game_width(const reversi_game* game);
/* In rows, from 4 to 16. */
REVERSI_C_API int reversi_game_height(const reversi_game* game);
/* REVERSI_GOAL_MOST or REVERSI_GOAL_FEWEST. */
REVERSI_C_API int reversi_game_goal(const reversi_game* game);
/* 1 if the square is blocked; 0 if it is not, or is off the board. */
REVERSI_C_API int reversi_game_is_blocked(const reversi_game* game, int square);
/* The side to move, or REVERSI_NOBODY when the game is over. */
REVERSI_C_API int reversi_game_turn(const reversi_game* game);
/* The disc on a square; REVERSI_NOBODY if it is empty, blocked or off the board. */
REVERSI_C_API int reversi_game_at(const reversi_game* game, int square);
/* A color's discs, or for REVERSI_NOBODY the empty squares. */
REVERSI_C_API int reversi_game_count(const reversi_game* game, int color);
/* Black's lead, scored as if the game ended here. Negative if white leads. With
 * REVERSI_GOAL_FEWEST, the side with fewer discs leads, here and in every score. */
REVERSI_C_API int reversi_game_margin(const reversi_game* game, int scoring);

/* The squares that the side to move may play, in ascending order. */
REVERSI_C_API int reversi_game_legal_moves(const reversi_game* game, int* squares, int capacity);
/* The discs that a move would flip, in ascending order; none if it is illegal. */
REVERSI_C_API int reversi_game_flips(const reversi_game* game, int square, int* squares,
                                     int capacity);
/* The moves so far, with REVERSI_PASS for each pass. The colors alternate. */
REVERSI_C_API int reversi_game_history(const reversi_game* game, int* moves, int capacity);
/* The moves that were taken back and can be played again, in the same form. */
REVERSI_C_API int reversi_game_undone_moves(const reversi_game* game, int* moves, int capacity);

/* In place of a ply, for reversi_game_flipped. */
enum { REVERSI_LAST_DISC = -1 };
/* The discs that a move flipped, for an animation: line by line, clockwise from straight up, and
 * the nearest first. `ply` is the move's place in the history, or REVERSI_LAST_DISC for the last
 * move that is not a pass. Unless `steps` is NULL, it gets each disc's distance from the move, so
 * each line begins with a 1. Sets `*count` to how many it wrote. */
REVERSI_C_API reversi_status reversi_game_flipped(const reversi_game* game, int ply, int* squares,
                                                  int* steps, int capacity, int* count,
                                                  reversi_error* error);
/* The name of the last position of the game that has one, such as "Tiger", or NULL. Only the usual
 * game on 8x8 has names. The text lasts as long as the program. */
REVERSI_C_API const char* reversi_game_opening(const reversi_game* game);

/* Plays for the side to move. If the other side must then pass, the turn stays where it was. */
REVERSI_C_API reversi_status reversi_game_play(reversi_game* game, int square,
                                               reversi_error* error);
/* Takes back the last disc that `color` put down, and all that followed; for REVERSI_NOBODY, the
 * last disc of either color. Returns 1, or 0 with nothing changed if there is no such disc. */
REVERSI_C_API int reversi_game_undo(reversi_game* game, int color);
/* Puts down again the first disc that was taken back. Returns 1, or 0 if there is none. Playing a
 * move forgets those that were taken back. */
REVERSI_C_API int reversi_game_redo(reversi_game* game);

/* Replaces the game with the one record in `length` bytes of `text`, whose format is worked out.
 * `size` is for a transcript or a board string that does not state its own. With 0, such a
 * transcript is 8x8, and a board is as large as its cells make it. A board that is not square is
 * refused, unless `game` was made by reversi_game_create_variant. */
REVERSI_C_API reversi_status reversi_game_load(reversi_game* game, const char* text, size_t length,
                                               int size, reversi_error* error);
/* Likewise, with a variant for a transcript that does not state its own start. `variant` may be
 * NULL. Any board is accepted. */
REVERSI_C_API reversi_status reversi_game_load_variant(reversi_game* game, const char* text,
                                                       size_t length,
                                                       const reversi_variant* variant,
                                                       reversi_error* error);
/* Writes the game, a newline and a NUL. Unless `length` is NULL, it gets the length without the
 * NUL, also on REVERSI_ERROR_BUFFER; so a call with no buffer and no capacity measures the text.
 * A format that cannot hold the game's variant refuses it. */
REVERSI_C_API reversi_status reversi_game_save(const reversi_game* game, int format, char* buffer,
                                               size_t capacity, size_t* length,
                                               reversi_error* error);

/* The engine */

/* How strongly an engine plays. A level is an amount of work, so it is the same on every
 * machine. */
enum {
    REVERSI_LEVEL_FULL = 0, /* As strong as the limits allow; with no limit, an expert's work. */
    REVERSI_LEVEL_EASY = 1,
    REVERSI_LEVEL_MEDIUM = 2,
    REVERSI_LEVEL_HARD = 3,
    REVERSI_LEVEL_EXPERT = 4
};

/* For reversi_engine_create. All zeroes are full strength on one thread. */
typedef struct reversi_engine_options {
    uint32_t struct_size; /* The caller sets it to the sizeof. */
    int32_t level;        /* A REVERSI_LEVEL constant. */
    int32_t scoring;      /* A REVERSI_SCORING constant. */
    int32_t threads;      /* 0 for one. */
    uint64_t seed;        /* Each seed plays its own games. */
    uint64_t memory;      /* In bytes; 0 for 16 MB. */
    /* Hundredths of a disc, from 0 to 1000, that it may give up to vary its play. */
    int64_t variety;
    /* Its character. These tastes take the place of some of its random mistakes, so it stays at
     * about its strength. The stronger it is, the less they show. */
    int32_t greed;        /* From -100, which likes to flip few discs, to 100, which likes many. */
    int32_t edges;        /* From -100, which keeps to the middle, to 100, which loves edges. */
    int64_t carelessness; /* From 0 to 100: it plays most moves better, and sometimes blunders. */
} reversi_engine_options;

/* A search returns at the first limit that it reaches. A limit of 0 is not set, and a negative one
 * asks for the least work that gives a move. */
typedef struct reversi_limits {
    uint32_t struct_size; /* The caller sets it to the sizeof. */
    int32_t depth;        /* How many discs ahead to look. A pass costs no depth. */
    int64_t nodes;        /* How many positions to reach. */
    int64_t microseconds; /* In real time, and not the processor's. */
    /* A review solves every move from this many empty squares on, whatever the other limits: 0 for
     * 16, and negative for never. */
    int64_t solve_from;
} reversi_limits;

/* Whether a score is a guess or a proof, and of what. */
enum {
    REVERSI_SCORE_ESTIMATE = 0, /* `score` is a guess at the final margin. */
    REVERSI_SCORE_EXACT = 1,    /* `score` is the margin under perfect play; 0 is a draw. */
    REVERSI_SCORE_WIN = 2,      /* Proven; `score` is the best that is known of the margin. */
    REVERSI_SCORE_LOSS = 3
};

/* A move, how good it is, and what finding it took. */
typedef struct reversi_result {
    uint32_t struct_size; /* The caller sets it to the sizeof. */
    int32_t move;         /* A legal square, or REVERSI_NO_MOVE if the game is over. */
    int32_t kind;         /* What `score` is. */
    int32_t score;   /* In hundredths of a disc, for the side to move; for black once it is over. */
    int32_t depth;   /* In discs ahead. This and the rest describe the whole call. */
    int32_t stopped; /* 1 if reversi_engine_stop cut it short. */
    uint64_t nodes;  /* Positions reached by putting down a disc. */
    int64_t from_book; /* 1 if the move and its score are the book's. */
} reversi_result;

/* The chance from 0 to 1, a draw counting half, that a side wins from the game's position. `kind`
 * and `score` are that side's, as in a reversi_result or a reversi_review. */
REVERSI_C_API double reversi_win_chance(const reversi_game* game, int kind, int score);

/* The computer opponent, for games of any variant. */
typedef struct reversi_engine reversi_engine;

/* `options` may be NULL. On failure `*engine` is NULL. */
REVERSI_C_API reversi_status reversi_engine_create(const reversi_engine_options* options,
                                                   reversi_engine** engine, reversi_error* error);
/* Frees the engine. NULL is allowed. No call may still be using it. */
REVERSI_C_API void reversi_engine_destroy(reversi_engine* engine);
/* Takes effect from the next search. Fails unless `level` is one of the REVERSI_LEVEL constants. */
REVERSI_C_API reversi_status reversi_engine_set_level(reversi_engine* engine, int level,
                                                      reversi_error* error);
/* In place of a level: from 0, which is about a random mover, to 100, which is an expert. The last
 * of level and strength to be set wins. */
REVERSI_C_API reversi_status reversi_engine_set_strength(reversi_engine* engine, int strength,
                                                         reversi_error* error);
/* Makes the tables and all weights ready for games of this size. Otherwise searches do that in
 * their own time: about 0.1 s for each gigabyte of tables, and a few milliseconds for each phase's
 * weights. */
REVERSI_C_API reversi_status reversi_engine_prepare(reversi_engine* engine, int size,
                                                    reversi_error* error);
/* Likewise, for games of this game's variant. */
REVERSI_C_API reversi_status reversi_engine_prepare_for(reversi_engine* engine,
                                                        const reversi_game* game,
                                                        reversi_error* error);
/* Frees the built-in weights, as soon as no engine uses them. Any thread may call it at any time.
 */
REVERSI_C_API void reversi_release_weights(void);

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

/* Sets up a search for reversi_engine_think to carry out in slices, as in a frame loop. A `count`
 * of 1 chooses a move, and a higher one rates so many. The position is copied. A time limit counts
 * only the time inside these two calls. Other searches may come in between, but another begin, or
 * reversi_engine_set_weights, abandons this one. */
REVERSI_C_API reversi_status reversi_engine_begin(reversi_engine* engine, const reversi_game* game,
                                                  const reversi_limits* limits, int count,
                                                  reversi_error* error);
/* Works for about `microseconds`. `*count` is 0 until the search ends, and from then on how many
 * results were written, best first. That is at least one: REVERSI_NO_MOVE if the game is over. Only
 * the first of `results` needs its struct_size set. Fails if no search was begun. */
REVERSI_C_API reversi_status reversi_engine_think(reversi_engine* engine, int64_t microseconds,
                                                  reversi_result* results, int capacity, int* count,
                                                  reversi_error* error);

/* From any thread: makes the running search return at once with its best move. So does every later
 * one until reversi_engine_resume, so a stop that comes just before its search is not lost. */
REVERSI_C_API void reversi_engine_stop(reversi_engine* engine);
/* From any thread: lets searches run again after reversi_engine_stop. */
REVERSI_C_API void reversi_engine_resume(reversi_engine* engine);

/* Openings */

/* Gives the engine a copy of a book file, or with NULL and 0 takes its book away. The book must be
 * for the engine's scoring, and for the variant that it last prepared or searched. */
REVERSI_C_API reversi_status reversi_engine_set_book(reversi_engine* engine, const void* bytes,
                                                     size_t length, reversi_error* error);
/* Likewise, with the library's own book for 8x8. */
REVERSI_C_API reversi_status reversi_engine_set_built_in_book(reversi_engine* engine,
                                                              reversi_error* error);
/* As reversi_engine_analyze, but from the engine's book. `*count` is 0 outside the book. */
REVERSI_C_API reversi_status reversi_engine_book_moves(reversi_engine* engine,
                                                       const reversi_game* game,
                                                       reversi_result* results, int capacity,
                                                       int* count, reversi_error* error);

/* Finds `wanted` ways to play `moves` discs on from the game's position, no two of them mirror
 * images, after which neither side leads by more than `within` hundredths of a disc. A search at
 * full strength within `limits` judges that; with none it goes to depth 10. Writes the squares of
 * one start after another, so `squares` must hold wanted x moves. `*count` is `wanted`, or fewer
 * after reversi_engine_stop. */
REVERSI_C_API reversi_status reversi_engine_balanced_starts(
    reversi_engine* engine, const reversi_game* game, const reversi_limits* limits, int moves,
    int within, uint64_t seed, int* squares, int wanted, int* count, reversi_error* error);

/* The coach */

/* How a move compares with the best one, from best to worst. */
enum {
    REVERSI_GRADE_BEST = 0,
    REVERSI_GRADE_GOOD = 1,
    REVERSI_GRADE_INACCURACY = 2,
    REVERSI_GRADE_MISTAKE = 3,
    REVERSI_GRADE_BLUNDER = 4
};

/* The kinds of a reversi_reason. "It" is the move, or the player who made it. */
enum {
    REVERSI_REASON_GAVE_UP_CORNER = 0,       /* It opens the corner `square` to the opponent. */
    REVERSI_REASON_MISSED_CORNER = 1,        /* The best move was the corner `square`. */
    REVERSI_REASON_BESIDE_EMPTY_CORNER = 2,  /* It touches the corner `square`, and loses that. */
    REVERSI_REASON_LEFT_EDGE_GAP = 3,        /* The opponent wedges in at `square`. */
    REVERSI_REASON_TOOK_MANY_DISCS = 4,      /* It flipped `count` discs early in the game. */
    REVERSI_REASON_OPENED_FRONTIER = 5,      /* `count` more of its discs touch an empty square. */
    REVERSI_REASON_LOST_MOBILITY = 6,        /* The balance of legal moves fell by `count`. */
    REVERSI_REASON_MISSED_FORCING_PASS = 7,  /* `square` would have led to the opponent's pass. */
    REVERSI_REASON_GAVE_AWAY_LAST_MOVE = 8,  /* The opponent fills a region, at `square`. */
    REVERSI_REASON_ALLOWED_WIPEOUT = 9,      /* The opponent's `square` takes the last disc. */
    REVERSI_REASON_LOST_KEY_SQUARE = 10,     /* The opponent answers at the best move, `square`. */
    REVERSI_REASON_LOST_CORNER_LATER = 11,   /* It leads to the loss of the corner `square`. */
    REVERSI_REASON_MISSED_CORNER_LATER = 12, /* The best move leads to the corner `square`. */
    REVERSI_REASON_RAN_OUT_OF_MOVES = 13,    /* After the opponent's `square`, it has to pass. */
    REVERSI_REASON_LOST_EDGE = 14,           /* It loses discs on the edge through `square`. */
    REVERSI_REASON_RAN_SHORT_OF_MOVES = 15,  /* It has only `count` choices over the line. */
    REVERSI_REASON_FREED_OPPONENT = 16,      /* The opponent has `count` choices over the line. */
    REVERSI_REASON_GAVE_QUIET_MOVE = 17,     /* The reply, `square`, flips only inner discs. */
    REVERSI_REASON_BUILT_WALL = 18,          /* `count` of its discs end up by an empty square. */
    /* This one and the next three come only with REVERSI_GOAL_FEWEST. */
    REVERSI_REASON_TOOK_CORNER = 19,     /* It takes the corner `square`, at once or later. */
    REVERSI_REASON_SPARED_CORNER = 20,   /* The best move gives away the corner `square`. */
    REVERSI_REASON_KEPT_EDGE_DISCS = 21, /* It ends up with `count` stable discs on edges. */
    REVERSI_REASON_TOOK_LAST_DISC = 22   /* Its `square` takes the opponent's last disc. */
};

/* What goes wrong in a move's line, and not in the best move's. This struct never grows. */
typedef struct reversi_reason {
    int32_t kind;       /* A REVERSI_REASON constant. */
    int32_t square;     /* REVERSI_NO_MOVE for the kinds that count something. */
    int32_t count;      /* For the kinds that count something. */
    int32_t best_count; /* The same count for the best move. */
    char text[128];     /* A sentence in English, ended by a NUL. */
} reversi_reason;

/* The verdict on one move. Scores are as in reversi_result, and for the player who moved. */
typedef struct reversi_review {
    uint32_t struct_size;   /* The caller sets it to the sizeof. */
    int32_t ply;            /* The move's place in reversi_game_history. */
    int32_t color;          /* Who played the move. */
    int32_t grade;          /* A REVERSI_GRADE constant. */
    int32_t move;           /* The square that was played. */
    int32_t kind;           /* What `score` is: a REVERSI_SCORE constant. */
    int32_t score;          /* The move's, in hundredths of a disc. */
    int32_t best_move;      /* The same as `move`, if none was rated higher. */
    int32_t best_kind;      /* What `best_score` is. */
    int32_t best_score;     /* The best move's, in hundredths of a disc. */
    int32_t black_lead;     /* For a graph: black's expected margin after it, in hundredths. */
    int32_t is_forced;      /* 1 if there was no other move. */
    int32_t changed_result; /* 1 if it made a win a draw or a loss, or a draw a loss. */
    int32_t accuracy;     /* The player's so far, from 0 to 1000; -1 while every move was forced. */
    int32_t reason_count; /* How many of `reasons` are filled in. */
    reversi_reason reasons[12]; /* For a mistake or a blunder, the most telling first. */
    /* For a mistake or a blunder, the answer that punishes it, which may be REVERSI_PASS. Otherwise
     * REVERSI_NO_MOVE. */
    int32_t reply;
    int32_t black_chance; /* For a bar: black's chance to win after it, from 0 to 1000. */
    /* The expected play from the move on, as far as there is room. It has REVERSI_PASS for a pass,
     * and is filled up with REVERSI_NO_MOVE. */
    int32_t line[24];
    int32_t best_line[24]; /* As `line`, from the best move on. */
} reversi_review;

/* Reviews the game's first `capacity` moves, leaving out passes, and sets `*count` to how many it
 * wrote; after reversi_engine_stop, those that it had finished. Each is analyzed within `limits`,
 * at full strength whatever the engine's level. Only the first of `reviews` needs its struct_size
 * set. */
REVERSI_C_API reversi_status reversi_engine_review(reversi_engine* engine, const reversi_game* game,
                                                   const reversi_limits* limits,
                                                   reversi_review* reviews, int capacity,
                                                   int* count, reversi_error* error);

/* Plays on from the game's position to one with `empties` empty squares, from 2 to 20, where just
 * one move wins. The game is replaced by one that starts there, and `solution` gets that move and
 * its exact margin. After reversi_engine_stop the game may instead stay as it was, with
 * REVERSI_NO_MOVE as the move. */
REVERSI_C_API reversi_status reversi_engine_puzzle(reversi_engine* engine, reversi_game* game,
                                                   int empties, uint64_t seed,
                                                   reversi_result* solution, reversi_error* error);

/* Work in bulk
 *
 * These use the engine's scoring and threads, and its memory for each thread. A result depends
 * on its position alone. `*done` gets how many of the first results are written: all, unless
 * reversi_engine_stop came first. A position is size x size cells, each REVERSI_NOBODY, _BLACK
 * or _WHITE, and black is to move. An action is a square, or size x size for the pass. */

/* Gives each position's exact margin and a best action, which is -1 if the game is over. */
REVERSI_C_API reversi_status reversi_engine_solve_many(reversi_engine* engine, int size,
                                                       const int8_t* cells, size_t count,
                                                       int16_t* margins, int16_t* actions,
                                                       size_t* done, reversi_error* error);
/* Gives size x size + 1 scores for each position: every action's in discs, by a search to `depth`,
 * and NaN for an illegal one. */
REVERSI_C_API reversi_status reversi_engine_analyze_many(reversi_engine* engine, int size,
                                                         const int8_t* cells, size_t count,
                                                         int depth, float* scores, size_t* done,
                                                         reversi_error* error);
/* As reversi_engine_solve_many, for positions of the game's variant. Each has width x height cells,
 * with REVERSI_NOBODY on a blocked square, and the pass is width x height. */
REVERSI_C_API reversi_status reversi_engine_solve_many_for(reversi_engine* engine,
                                                           const reversi_game* game,
                                                           const int8_t* cells, size_t count,
                                                           int16_t* margins, int16_t* actions,
                                                           size_t* done, reversi_error* error);
/* As reversi_engine_analyze_many, for positions as reversi_engine_solve_many_for takes them. */
REVERSI_C_API reversi_status reversi_engine_analyze_many_for(reversi_engine* engine,
                                                             const reversi_game* game,
                                                             const int8_t* cells, size_t count,
                                                             int depth, float* scores, size_t* done,
                                                             reversi_error* error);
/* Plays random games from the game's position, and gives black's final lead in each. `actions` has,
 * for each game, twice as many places as there are empty squares: its actions, and then -1. */
REVERSI_C_API reversi_status reversi_engine_random_games(reversi_engine* engine,
                                                         const reversi_game* game, size_t count,
                                                         uint64_t seed, int16_t* actions,
                                                         int16_t* margins, size_t* done,
                                                         reversi_error* error);

/* Learning */

/* For reversi_learner_create. All zeroes are the default. */
typedef struct reversi_learn_options {
    uint32_t struct_size; /* The caller sets it to the sizeof. */
    /* Up to 100,000,000. 0 for as many as take some five seconds on 8x8, and half a minute on
     * larger boards. */
    int32_t games;
    uint64_t seed; /* The same start, games and seed give the same weights on every platform. */
} reversi_learn_options;

/* Learns weights for one variant, by playing against itself. */
typedef struct reversi_learner reversi_learner;

/* Its games start from the game's position. `options` may be NULL. `earlier` is NULL, or `length`
 * bytes of weights learned for this variant, to go on from. On failure `*learner` is NULL. */
REVERSI_C_API reversi_status reversi_learner_create(const reversi_game* game,
                                                    const reversi_learn_options* options,
                                                    const void* earlier, size_t length,
                                                    reversi_learner** learner,
                                                    reversi_error* error);
/* Frees the learner, and any weights that were not saved. NULL is allowed. */
REVERSI_C_API void reversi_learner_destroy(reversi_learner* learner);
/* Works for about `microseconds`, and sets `*done` to 1 once the weights are made, or else to 0.
 * How the work is sliced does not change them. A few steps take some tens of milliseconds, however
 * short the slice. */
REVERSI_C_API reversi_status reversi_learner_work(reversi_learner* learner, int64_t microseconds,
                                                  int* done, reversi_error* error);
/* The part that is done, from 0 to 1. */
REVERSI_C_API double reversi_learner_progress(const reversi_learner* learner);
/* Plays no more games. The next slices finish the weights as they are. */
REVERSI_C_API void reversi_learner_cut_short(reversi_learner* learner);
/* Writes the weights file; fails if the work is not done. Unless `length` is NULL, it gets the
 * file's length, also on REVERSI_ERROR_BUFFER. */
REVERSI_C_API reversi_status reversi_learner_save(const reversi_learner* learner, void* buffer,
                                                  size_t capacity, size_t* length,
                                                  reversi_error* error);

/* Gives the engine a copy of a weights file, or with NULL and 0 takes its weights away, and
 * prepares it for the game's variant. Weights for another variant are refused. They serve its
 * searches, hints and reviews of that variant; it plays any other as if it had none. */
REVERSI_C_API reversi_status reversi_engine_set_weights(reversi_engine* engine,
                                                        const reversi_game* game, const void* bytes,
                                                        size_t length, reversi_error* error);

#ifdef __cplusplus
}
#endif

#endif

#if defined(REVERSI_C_IMPLEMENTATION) && !defined(REVERSI_C_IMPLEMENTED)
#define REVERSI_C_IMPLEMENTED
#ifndef __cplusplus
#error "Define REVERSI_C_IMPLEMENTATION in a C++20 file, not in a C file"
#endif
#include "bulk_functions.hpp"
#include "coach_functions.hpp"
#include "engine_functions.hpp"
#include "game_functions.hpp"
#include "learn_functions.hpp"
#include "opening_functions.hpp"
#include "record_functions.hpp"
#include "variant_functions.hpp"
#endif
