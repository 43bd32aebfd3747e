/* A program written against release 1.0.0. It sees only that release's header, calls every function
 * in it, and is linked to the current library. */
#include <stdio.h>
#include <string.h>

#include "1.0.0/reversi.h"

#define CHECK(condition) check(condition, #condition, __LINE__)

static int failures = 0;

static void check(int holds, const char* condition, int line) {
    if (!holds) {
        printf("line %d: failed: %s\n", line, condition);
        ++failures;
    }
}

enum { c3 = 18, f4 = 29, e5 = 36, f5 = 37, d6 = 43 };

/* Black loses this by 4 with b2, and by 8 with h4. Every other move is worse. */
static const char endgame[] = "-OOOOO----OOXXXOX-OXXXOOOOOOOOO-OOXOOOOO-XXXXXOX--XOXX---XXXXXX- X";
enum { b2 = 9, h4 = 31 };

static reversi_status load(reversi_game* game, const char* text, reversi_error* error) {
    return reversi_game_load(game, text, strlen(text), 0, error);
}

static void check_version(void) {
    int major = 0;
    CHECK(sscanf(reversi_version(), "%d.", &major) == 1 && major >= 1);
}

static void check_rules(reversi_game* game) {
    int list[REVERSI_MAX_SQUARES] = {0};
    reversi_error error = {0};

    CHECK(reversi_game_size(game) == 8);
    CHECK(reversi_game_turn(game) == REVERSI_BLACK);
    CHECK(reversi_game_legal_moves(game, list, REVERSI_MAX_SQUARES) == 4);
    CHECK(list[0] == 19 && list[1] == 26 && list[2] == f5 && list[3] == 44);
    CHECK(reversi_game_flips(game, f5, list, REVERSI_MAX_SQUARES) == 1 && list[0] == e5);
    CHECK(reversi_game_at(game, e5) == REVERSI_WHITE);

    CHECK(reversi_game_play(game, f5, &error) == REVERSI_OK);
    CHECK(reversi_game_at(game, e5) == REVERSI_BLACK);
    CHECK(reversi_game_count(game, REVERSI_BLACK) == 4);
    CHECK(reversi_game_count(game, REVERSI_WHITE) == 1);
    CHECK(reversi_game_count(game, REVERSI_NOBODY) == 59);
    CHECK(reversi_game_play(game, 0, &error) == REVERSI_ERROR_ILLEGAL_MOVE);
    CHECK(error.status == REVERSI_ERROR_ILLEGAL_MOVE && error.message[0] != '\0');

    CHECK(reversi_game_play(game, d6, NULL) == REVERSI_OK);
    CHECK(reversi_game_history(game, list, 2) == 2 && list[0] == f5 && list[1] == d6);
    CHECK(reversi_game_undo(game, REVERSI_BLACK) == 1);
    CHECK(reversi_game_undo(game, REVERSI_NOBODY) == 0);

    CHECK(load(game, "d3c3b3b2f5a3a1c1", NULL) == REVERSI_OK);
    CHECK(reversi_game_history(game, list, 9) == 9 && list[8] == REVERSI_PASS);
    CHECK(load(game, "e6f4e3f6g5d6e7f5c5", NULL) == REVERSI_OK);
    CHECK(reversi_game_turn(game) == REVERSI_NOBODY);
    CHECK(reversi_game_margin(game, REVERSI_SCORING_DISCS) == 13);
    CHECK(reversi_game_margin(game, REVERSI_SCORING_TOURNAMENT) == 64);
}

static void check_creation(void) {
    reversi_game* game = NULL;
    CHECK(reversi_game_create(7, REVERSI_START_FIXED, &game, NULL) == REVERSI_ERROR_SIZE);
    CHECK(reversi_game_create(8, REVERSI_START_FIXED, NULL, NULL) == REVERSI_ERROR_ARGUMENT);
    CHECK(reversi_game_create(16, REVERSI_START_OPEN, &game, NULL) == REVERSI_OK);
    CHECK(reversi_game_count(game, REVERSI_NOBODY) == REVERSI_MAX_SQUARES);
    reversi_game_destroy(game);
}

/* Saves f5d6c3 in a format, whose text must contain `mark`, and loads it again. */
static void check_format(reversi_game* game, int format, const char* mark) {
    char text[2000] = "";
    size_t length = 0;
    CHECK(load(game, "f5d6c3", NULL) == REVERSI_OK);
    CHECK(reversi_game_save(game, format, NULL, 0, &length, NULL) == REVERSI_ERROR_BUFFER);
    CHECK(reversi_game_save(game, format, text, sizeof text, NULL, NULL) == REVERSI_OK);
    CHECK(strlen(text) == length && strstr(text, mark) != NULL);
    CHECK(reversi_game_undo(game, REVERSI_NOBODY) == 1);
    CHECK(load(game, text, NULL) == REVERSI_OK);
    CHECK(reversi_game_at(game, c3) == REVERSI_BLACK && reversi_game_turn(game) == REVERSI_WHITE);
}

static void check_records(reversi_game* game) {
    reversi_error error = {0};
    check_format(game, REVERSI_FORMAT_SAVED, "reversi/");
    check_format(game, REVERSI_FORMAT_TRANSCRIPT, "f5d6c3\n");
    check_format(game, REVERSI_FORMAT_BOARD, "--X--------XX------OXX-----O");
    check_format(game, REVERSI_FORMAT_GGF, "GM[Othello]");
    check_format(game, REVERSI_FORMAT_PGN, "1. ");
    check_format(game, REVERSI_FORMAT_SGF, "GM[2]");

    CHECK(load(game, "f5a1", &error) == REVERSI_ERROR_ILLEGAL_MOVE);
    CHECK(error.line == 1 && error.column == 3);
    CHECK(load(game, "f5d6?x", NULL) == REVERSI_ERROR_RECORD);
    CHECK(load(game, "reversi/999 8x8;", NULL) == REVERSI_ERROR_UNSUPPORTED);
    CHECK(reversi_game_load(game, "b1", 2, 4, NULL) == REVERSI_OK && reversi_game_size(game) == 4);
}

/* The library must keep to this release's size of a result, however the struct has grown. So the
 * last of `results` stays as it was. */
static void check_results(reversi_engine* engine, reversi_game* game) {
    reversi_result results[3];
    reversi_result untouched;
    int count = 0;
    memset(results, 0x5a, sizeof results);
    memset(&untouched, 0x5a, sizeof untouched);
    results[0].struct_size = sizeof results[0];

    CHECK(load(game, endgame, NULL) == REVERSI_OK);
    CHECK(reversi_engine_search(engine, game, NULL, results, NULL) == REVERSI_OK);
    CHECK(results[0].move == b2 && results[0].score == -400);
    CHECK(results[0].kind == REVERSI_SCORE_EXACT && results[0].stopped == 0);
    CHECK(results[0].nodes > 0);
    CHECK(memcmp(&results[1], &untouched, sizeof untouched) == 0);

    CHECK(reversi_engine_analyze(engine, game, NULL, results, 2, &count, NULL) == REVERSI_OK);
    CHECK(count == 2 && results[0].move == b2 && results[0].score == -400);
    CHECK(results[1].move == h4 && results[1].score == -800);
    CHECK(memcmp(&results[2], &untouched, sizeof untouched) == 0);

    CHECK(load(game, "e6f4e3f6g5d6e7f5c5", NULL) == REVERSI_OK);
    CHECK(reversi_engine_search(engine, game, NULL, results, NULL) == REVERSI_OK);
    CHECK(results[0].move == REVERSI_NO_MOVE && results[0].score == 6400);
}

/* Searches after f5, where the answer must be one of white's three moves. */
static reversi_result reply(reversi_engine* engine, reversi_game* game, reversi_limits limits) {
    reversi_result result = {.struct_size = sizeof result};
    limits.struct_size = sizeof limits;
    CHECK(load(game, "f5", NULL) == REVERSI_OK);
    CHECK(reversi_engine_search(engine, game, &limits, &result, NULL) == REVERSI_OK);
    CHECK(result.move == f4 || result.move == d6 || result.move == 45);
    return result;
}

static void check_limits(reversi_engine* engine, reversi_game* game) {
    const reversi_result result = reply(engine, game, (reversi_limits){.depth = 3});
    CHECK(result.depth == 3 && result.kind == REVERSI_SCORE_ESTIMATE);
    CHECK(reply(engine, game, (reversi_limits){.depth = 12, .nodes = 100}).depth < 12);
    CHECK(reply(engine, game, (reversi_limits){.depth = 14, .microseconds = 1}).depth < 14);

    reversi_engine_stop(engine);
    CHECK(reply(engine, game, (reversi_limits){.depth = 8}).stopped == 1);
    reversi_engine_resume(engine);
    CHECK(reply(engine, game, (reversi_limits){.depth = 2}).stopped == 0);
}

static void check_engine(reversi_game* game) {
    /* The options are followed by rubbish, which the library must not take for newer members. */
    struct {
        reversi_engine_options options;
        unsigned char after[64];
    } given = {.options = {.struct_size = sizeof given.options,
                           .level = REVERSI_LEVEL_FULL,
                           .scoring = REVERSI_SCORING_TOURNAMENT,
                           .threads = 1,
                           .seed = 7,
                           .memory = 1 << 20}};
    reversi_engine* engine = NULL;
    memset(given.after, 0x5a, sizeof given.after);
    CHECK(reversi_engine_create(&given.options, &engine, NULL) == REVERSI_OK);

    check_results(engine, game);
    check_limits(engine, game);
    for (int level = REVERSI_LEVEL_EASY; level <= REVERSI_LEVEL_EXPERT; ++level) {
        CHECK(reversi_engine_set_level(engine, level, NULL) == REVERSI_OK);
        CHECK(reply(engine, game, (reversi_limits){.depth = 1}).depth == 1);
    }
    CHECK(reversi_engine_set_level(engine, -1, NULL) == REVERSI_ERROR_ARGUMENT);
    reversi_engine_destroy(engine);
}

int main(void) {
    reversi_game* game = NULL;
    CHECK(reversi_game_create(8, REVERSI_START_FIXED, &game, NULL) == REVERSI_OK);
    check_version();
    check_creation();
    check_rules(game);
    check_records(game);
    check_engine(game);
    reversi_game_destroy(game);
    return failures == 0 ? 0 : 1;
}
