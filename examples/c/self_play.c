/* Plays Medium against Easy, and prints the result and the moves. */
#include <stdio.h>

#include <reversi/c/reversi.h>

static reversi_status play_out(reversi_game* game, reversi_engine* engine, reversi_error* error) {
    reversi_status status = REVERSI_OK;
    while (status == REVERSI_OK && reversi_game_turn(game) != REVERSI_NOBODY) {
        const int is_black = reversi_game_turn(game) == REVERSI_BLACK;
        const int level = is_black ? REVERSI_LEVEL_MEDIUM : REVERSI_LEVEL_EASY;
        reversi_result best = {.struct_size = sizeof best};
        status = reversi_engine_set_level(engine, level, error);
        if (status == REVERSI_OK)
            status = reversi_engine_search(engine, game, NULL, &best, error);
        if (status == REVERSI_OK)
            status = reversi_game_play(game, best.move, error);
    }
    return status;
}

int main(void) {
    const reversi_engine_options options = {.struct_size = sizeof options, .seed = 7};
    reversi_game* game = NULL;
    reversi_engine* engine = NULL;
    reversi_error error;
    char moves[256];

    const int failed =
        reversi_game_create(8, REVERSI_START_FIXED, &game, &error) ||
        reversi_engine_create(&options, &engine, &error) || play_out(game, engine, &error) ||
        reversi_game_save(game, REVERSI_FORMAT_TRANSCRIPT, moves, sizeof moves, NULL, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    else
        printf("Black %d, white %d\n%s", reversi_game_count(game, REVERSI_BLACK),
               reversi_game_count(game, REVERSI_WHITE), moves);

    reversi_engine_destroy(engine);
    reversi_game_destroy(game);
    return failed;
}
