// Positions as arrays, and many games at once.

#include "check.h"

enum { AREA = 225, H8 = 112, L8 = 116, OBSERVATION = GOMOKU_PLANES * AREA };

static float planes[2 * OBSERVATION];
static uint8_t masks[2 * AREA];

static void a_position_becomes_arrays(void) {
    GomokuGame *game = game_of("h8b1c1"), *rebuilt = NULL;
    int8_t values[AREA];
    OK(gomoku_game_write_array(game, values, AREA));
    GOOD(values[H8] == 1 && values[1] == -1 && values[0] == 0);
    OK(gomoku_game_from_array(values, 15, GOMOKU_RULE_FREESTYLE, GOMOKU_COLOR_NONE, &rebuilt));
    GOOD(gomoku_game_position_hash(rebuilt) == gomoku_game_position_hash(game));
    values[0] = 2;
    FAILS(INVALID_ARGUMENT, gomoku_game_from_array(values, 15, 0, GOMOKU_COLOR_BLACK, &rebuilt));

    OK(gomoku_game_write_legal_mask(game, masks, AREA));
    GOOD(masks[0] == 1 && masks[H8] == 0);
    OK(gomoku_game_write_planes_for(game, GOMOKU_COLOR_BLACK, planes, OBSERVATION));
    GOOD(planes[H8] == 1 && planes[2 * AREA] == 1);
    OK(gomoku_game_write_planes(game, planes, COUNT(planes)));
    GOOD(planes[1] == 1 && planes[AREA + H8] == 1 && planes[2 * AREA] == 0);
    OK(gomoku_symmetry_transform_array(GOMOKU_SYMMETRY_FLIP_X, 15, planes, planes, OBSERVATION));
    GOOD(planes[1] == 0 && planes[13] == 1);

    FAILS(INVALID_ARGUMENT, gomoku_symmetry_transform_array(0, 15, planes, planes, AREA + 1));
    FAILS(BUFFER_TOO_SMALL, gomoku_game_write_array(game, values, AREA - 1));
    FAILS(BUFFER_TOO_SMALL, gomoku_game_write_planes(game, planes, AREA));
    FAILS(INVALID_ARGUMENT, gomoku_game_write_planes_for(game, 3, planes, OBSERVATION));
    FAILS(NULL_POINTER, gomoku_game_write_legal_mask(game, NULL, AREA));
    gomoku_game_free(rebuilt);
    gomoku_game_free(game);
}

static void a_step_ends_one_game_and_starts_it_again(GomokuVectorEnv *env) {
    GomokuGame *game = NULL;
    float rewards[2];
    uint8_t dones[2];
    FAILS(TAKEN, gomoku_vector_env_step(env, ((int32_t[]){1, H8}), 2));
    GOOD(detail_has("game 1"));
    FAILS(OFF_BOARD, gomoku_vector_env_step(env, ((int32_t[]){-1, 1}), 2));
    FAILS(INVALID_ARGUMENT, gomoku_vector_env_step(env, ((int32_t[]){1}), 1));
    OK(gomoku_vector_env_step(env, ((int32_t[]){1, L8}), 2));
    OK(gomoku_vector_env_write_rewards(env, rewards, 2));
    OK(gomoku_vector_env_write_dones(env, dones, 2));
    GOOD(rewards[0] == 0 && rewards[1] == 1 && !dones[0] && dones[1]);
    OK(gomoku_vector_env_write_legal_masks(env, masks, COUNT(masks)));
    GOOD(!masks[1] && masks[AREA + L8]);
    OK(gomoku_vector_env_write_planes(env, planes, COUNT(planes)));
    GOOD(planes[OBSERVATION + AREA + L8] == 0);
    OK(gomoku_vector_env_write_final_planes(env, planes, COUNT(planes)));
    GOOD(planes[OBSERVATION + AREA + L8] == 1);

    OK(gomoku_vector_env_finished_game(env, 1, &game));
    GOOD(gomoku_game_is_over(game));
    FAILS(GAME_OVER, gomoku_vector_env_new(2, game, 0, &env));
    gomoku_game_free(game);
    OK(gomoku_vector_env_finished_game(env, 0, &game));
    GOOD(game == NULL);
    OK(gomoku_vector_env_reset(env));
    OK(gomoku_vector_env_game(env, 0, &game));
    GOOD(gomoku_game_move_count(game) == 8);
    FAILS(INVALID_ARGUMENT, gomoku_vector_env_game(env, 2, &game));
    FAILS(INVALID_ARGUMENT, gomoku_vector_env_finished_game(env, 2, &game));
    FAILS(BUFFER_TOO_SMALL, gomoku_vector_env_write_rewards(env, rewards, 1));
    FAILS(BUFFER_TOO_SMALL, gomoku_vector_env_write_dones(env, dones, 1));
    FAILS(BUFFER_TOO_SMALL, gomoku_vector_env_write_legal_masks(env, masks, AREA));
    FAILS(BUFFER_TOO_SMALL, gomoku_vector_env_write_planes(env, planes, OBSERVATION));
    FAILS(NULL_POINTER, gomoku_vector_env_write_final_planes(env, NULL, 0));
    gomoku_game_free(game);
}

static void a_seed_repeats_the_random_actions(GomokuVectorEnv *env) {
    int32_t first[2], again[2];
    OK(gomoku_vector_env_write_random_actions(env, first, 2));
    OK(gomoku_vector_env_set_seed(env, 7));
    OK(gomoku_vector_env_write_random_actions(env, again, 2));
    GOOD(memcmp(first, again, sizeof first) == 0);
    FAILS(BUFFER_TOO_SMALL, gomoku_vector_env_write_random_actions(env, first, 1));
    FAILS(NULL_POINTER, gomoku_vector_env_set_seed(NULL, 7));
    FAILS(NULL_POINTER, gomoku_vector_env_reset(NULL));
    BAD(gomoku_vector_env_count(NULL) == 0);
}

void test_training(void) {
    GomokuGame *start = game_of(OPEN_FOUR);
    GomokuVectorEnv *env = NULL;
    a_position_becomes_arrays();
    FAILS(INVALID_ARGUMENT, gomoku_vector_env_new(SIZE_MAX, start, 7, &env));
    OK(gomoku_vector_env_new(2, start, 7, &env));
    GOOD(gomoku_vector_env_count(env) == 2);
    a_seed_repeats_the_random_actions(env);
    a_step_ends_one_game_and_starts_it_again(env);
    FREE(gomoku_vector_env_free, env);
    gomoku_game_free(start);
}
