/* Learns a stage with holes in slices, as on a loading screen, and gives an engine the weights. */
#include <stdio.h>
#include <stdlib.h>

#include <reversi/c/reversi.h>

static reversi_status learn(reversi_learner* learner, reversi_error* error) {
    reversi_status status = REVERSI_OK;
    for (int done = 0; status == REVERSI_OK && !done;) {
        status = reversi_learner_work(learner, 50000, &done, error);
        printf("\rLearning: %3.0f%%", 100 * reversi_learner_progress(learner));
        fflush(stdout);
    }
    printf("\n");
    return status;
}

static reversi_status hand_over(const reversi_learner* learner, reversi_engine* engine,
                                const reversi_game* game, reversi_error* error) {
    size_t length = 0;
    reversi_learner_save(learner, NULL, 0, &length, NULL);
    /* A game would keep these bytes in a file. */
    void* bytes = malloc(length);
    reversi_status status = reversi_learner_save(learner, bytes, length, NULL, error);
    if (status == REVERSI_OK)
        status = reversi_engine_set_weights(engine, game, bytes, length, error);
    free(bytes);
    printf("%lu bytes of weights\n", (unsigned long)length);
    return status;
}

int main(void) {
    const reversi_variant stage = {
        .struct_size = sizeof stage, .width = 7, .height = 5, .blocked = {[5] = 1, [22] = 1}};
    /* Few games, to be quick. Leave them out for good play. */
    const reversi_learn_options options = {.struct_size = sizeof options, .games = 2000};
    const reversi_limits limits = {.struct_size = sizeof limits, .depth = 6};
    reversi_result best = {.struct_size = sizeof best};
    reversi_game* game = NULL;
    reversi_learner* learner = NULL;
    reversi_engine* engine = NULL;
    reversi_error error;

    const int failed = reversi_game_create_variant(&stage, &game, &error) ||
                       reversi_learner_create(game, &options, NULL, 0, &learner, &error) ||
                       learn(learner, &error) || reversi_engine_create(NULL, &engine, &error) ||
                       hand_over(learner, engine, game, &error) ||
                       reversi_engine_search(engine, game, &limits, &best, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    else
        printf("It opens with %c%d\n", 'a' + best.move % stage.width, 1 + best.move / stage.width);

    reversi_engine_destroy(engine);
    reversi_learner_destroy(learner);
    reversi_game_destroy(game);
    return failed;
}
