// Self-play and the analysis of many positions.

#include "check.h"

enum { SIZE = 7, AREA = SIZE * SIZE, GAMES = 3, MOST_SAMPLES = GAMES * AREA };

static const GomokuEngineOptions options = {.struct_size = sizeof options, .threads = 2};

static void self_play_gives_samples(void) {
    static GomokuSample samples[MOST_SAMPLES];
    static int8_t boards[MOST_SAMPLES * AREA];
    static uint8_t masks[MOST_SAMPLES * AREA];
    static float planes[MOST_SAMPLES * GOMOKU_PLANES * AREA];
    const GomokuLimits *limits = LIMITS(.nodes = 100);
    GomokuGame *start = NULL, *last = NULL;
    GomokuSelfPlay *played = NULL;
    size_t done = 0, count = 0;
    OK(gomoku_game_from_moves("d4", SIZE, GOMOKU_RULE_FREESTYLE, &start));
    FAILS(INVALID_ARGUMENT,
          gomoku_batch_self_play(&options, start, 0, 0, limits, NULL, NULL, &played));
    OK(gomoku_batch_self_play(&options, start, GAMES, 2, limits, note_done, &done, &played));
    GOOD(done == GAMES && gomoku_self_play_game_count(played) == GAMES);

    OK(gomoku_self_play_samples(played, samples, COUNT(samples), &count));
    GOOD(samples[0].moves_before == 3 && samples[0].to_move == GOMOKU_COLOR_WHITE);
    OK(gomoku_self_play_game(played, samples[count - 1].game, &last));
    GOOD(gomoku_game_is_over(last));
    GOOD(samples[count - 1].outcome == (gomoku_game_winner(last) != GOMOKU_COLOR_NONE));
    OK(gomoku_self_play_write_boards(played, boards, COUNT(boards)));
    OK(gomoku_self_play_write_planes(played, planes, COUNT(planes)));
    OK(gomoku_self_play_write_legal_masks(played, masks, COUNT(masks)));
    GOOD(boards[AREA / 2] == 1 && planes[AREA + AREA / 2] == 1 && masks[AREA / 2] == 0);

    FAILS(INVALID_ARGUMENT, gomoku_self_play_game(played, GAMES, &last));
    FAILS(BUFFER_TOO_SMALL, gomoku_self_play_samples(played, samples, 1, &count));
    FAILS(BUFFER_TOO_SMALL, gomoku_self_play_write_boards(played, boards, AREA));
    FAILS(BUFFER_TOO_SMALL, gomoku_self_play_write_planes(played, planes, AREA));
    FAILS(NULL_POINTER, gomoku_self_play_write_legal_masks(played, NULL, COUNT(masks)));
    BAD(gomoku_self_play_game_count(NULL) == 0);
    FREE(gomoku_self_play_free, played);
    gomoku_game_free(last);
    gomoku_game_free(start);
}

static void each_position_gets_its_own_result(void) {
    GomokuGame *left = game_of("h8g8i8a1j8a3k8"), *right = game_of("h8l8i8a1j8a3k8");
    const GomokuGame *games[] = {left, right, NULL};
    const GomokuLimits *limits = LIMITS(.nodes = 100);
    GomokuSearchResult *results[3];
    FAILS(NULL_POINTER, gomoku_batch_analyze_many(&options, games, 3, limits, NULL, NULL, results));
    FAILS(NO_LIMIT, gomoku_batch_analyze_many(&options, games, 2, NULL, NULL, NULL, results));
    OK(gomoku_batch_analyze_many(&options, games, 2, limits, NULL, NULL, results));
    GOOD(is_at(gomoku_search_result_best_move(results[0]), "l8"));
    GOOD(is_at(gomoku_search_result_best_move(results[1]), "g8"));
    gomoku_search_result_free(results[0]);
    gomoku_search_result_free(results[1]);
    gomoku_game_free(left);
    gomoku_game_free(right);
}

void test_batch(void) {
    self_play_gives_samples();
    each_position_gets_its_own_result();
}
