// Searches that go on between frames, and handles on several threads.

#include <pthread.h>
#include <sched.h>

#include "check.h"

static void a_started_search_gives_its_result_once(GomokuEngine *engine) {
    GomokuGame *game = game_of(OPEN_THREE);
    GomokuSearchResult *result = NULL;
    FAILS(IDLE, gomoku_engine_poll(engine, &result));
    OK(gomoku_engine_start(engine, game, LIMITS(.nodes = 2000)));
    FAILS(BUSY, gomoku_engine_start(engine, game, LIMITS(.nodes = 2000)));
    gomoku_game_free(game);
    GOOD(gomoku_engine_is_searching(engine));
    while (gomoku_engine_poll(engine, &result) == GOMOKU_OK && !result) sched_yield();
    GOOD(gomoku_search_result_evaluation(result).kind == GOMOKU_EVALUATION_WIN);
    GOOD(!gomoku_engine_is_searching(engine));
    FAILS(IDLE, gomoku_engine_poll(engine, &result));
    gomoku_search_result_free(result);
}

static void a_cancelled_search_gives_a_legal_move(GomokuEngine *engine, const GomokuGame *game) {
    GomokuSearchResult *result = NULL;
    OK(gomoku_engine_start(engine, game, LIMITS(.nodes = 0)));
    OK(gomoku_engine_poll(engine, &result));
    GOOD(result == NULL);
    FAILS(BUSY, gomoku_engine_set_memory(engine, 8 << 20));
    OK(gomoku_engine_cancel(engine, &result));
    GOOD(gomoku_game_is_legal(game, gomoku_search_result_best_move(result)));
    gomoku_search_result_free(result);
    OK(gomoku_engine_cancel(engine, &result));
    GOOD(result == NULL);
    OK(gomoku_engine_start(engine, game, LIMITS(.nodes = 0)));
    OK(gomoku_engine_cancel(engine, NULL));
    FAILS(NULL_POINTER, gomoku_engine_cancel(NULL, NULL));
    BAD(!gomoku_engine_is_searching(NULL));
}

static void a_sliced_search_moves_only_when_advanced(GomokuEngine *engine, const GomokuGame *game) {
    GomokuSearchResult *result = NULL, *so_far = NULL;
    int slices = 0;
    FAILS(IDLE, gomoku_engine_advance(engine, 500, &result));
    FAILS(NULL_POINTER, gomoku_engine_start_sliced(engine, NULL, NULL));
    OK(gomoku_engine_start_sliced(engine, game, LIMITS(.nodes = 5000)));
    for (; !result; slices++) {
        gomoku_search_result_free(so_far);
        OK(gomoku_engine_progress(engine, &so_far));
        OK(gomoku_engine_advance(engine, 500, &result));
    }
    GOOD(slices > 2 && gomoku_search_result_depth(so_far) >= 1);
    GOOD(gomoku_game_is_legal(game, gomoku_search_result_best_move(result)));
    FAILS(NULL_POINTER, gomoku_engine_progress(engine, NULL));
    gomoku_search_result_free(so_far);
    gomoku_search_result_free(result);
}

static void an_engine_can_be_freed_in_mid_search(const GomokuGame *game) {
    for (uint32_t threads = 0; threads <= 2; threads++) {
        GomokuEngine *engine = engine_at(GOMOKU_LEVEL_FULL_STRENGTH);
        GomokuSearchResult *result = NULL;
        if (threads == 0) {
            OK(gomoku_engine_start_sliced(engine, game, LIMITS(.nodes = 0)));
            OK(gomoku_engine_advance(engine, 300, &result));
        } else {
            OK(gomoku_engine_set_threads(engine, threads));
            OK(gomoku_engine_start(engine, game, LIMITS(.nodes = 0)));
            while (gomoku_engine_progress(engine, &result) == GOMOKU_OK && !result) sched_yield();
        }
        GOOD(gomoku_engine_is_searching(engine));
        gomoku_engine_free(engine);
        gomoku_search_result_free(result);
    }
}

static void *play_a_few_moves(void *game) {
    GomokuEngine *engine = engine_at(GOMOKU_LEVEL_FULL_STRENGTH);
    GOOD(same(gomoku_last_error(), ""));
    for (int move = 0; move < 4; move++) {
        GomokuSearchResult *result = NULL;
        OK(gomoku_engine_search(engine, game, LIMITS(.nodes = 1000), &result));
        OK(gomoku_game_play(game, gomoku_search_result_best_move(result)));
        gomoku_search_result_free(result);
    }
    FAILS(TAKEN, gomoku_game_play(game, at("h8")));
    gomoku_engine_free(engine);
    return NULL;
}

static void threads_share_neither_handles_nor_errors(void) {
    GomokuGame *games[3];
    pthread_t threads[3];
    FAILS(NULL_POINTER, gomoku_game_undo(NULL));
    for (int i = 0; i < 3; i++) {
        games[i] = game_of("h8");
        GOOD(pthread_create(&threads[i], NULL, play_a_few_moves, games[i]) == 0);
    }
    for (int i = 0; i < 3; i++) GOOD(pthread_join(threads[i], NULL) == 0);
    GOOD(gomoku_game_equals(games[0], games[1]) && gomoku_game_equals(games[0], games[2]));
    GOOD(detail_has("null"));
    for (int i = 0; i < 3; i++) gomoku_game_free(games[i]);
}

void test_game_loop(void) {
    GomokuEngine *engine = engine_at(GOMOKU_LEVEL_FULL_STRENGTH);
    GomokuGame *game = game_of("h8i9");
    a_started_search_gives_its_result_once(engine);
    a_sliced_search_moves_only_when_advanced(engine, game);
    a_cancelled_search_gives_a_legal_move(engine, game);
    an_engine_can_be_freed_in_mid_search(game);
    threads_share_neither_handles_nor_errors();
    gomoku_game_free(game);
    gomoku_engine_free(engine);
}
