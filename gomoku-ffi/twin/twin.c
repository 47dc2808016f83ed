// Does through the C library what twin.rs does in Rust, so that the two can be compared.

#define _POSIX_C_SOURCE 199309L

#include <gomoku.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void must(GomokuStatus status) {
    if (status == GOMOKU_OK) return;
    fprintf(stderr, "%s\n", gomoku_last_error());
    exit(1);
}

static void print_moves(void) {
    for (GomokuRule rule = 0; rule <= GOMOKU_RULE_CARO_OVERLINE; rule++) {
        GomokuEngineOptions options = {
            .struct_size = sizeof options, .seed = rule + 1, .level = rule};
        GomokuLimits limits = {.struct_size = sizeof limits, .nodes = 3000};
        GomokuEngine *engine = NULL;
        GomokuGame *game = NULL;
        char moves[128];
        must(gomoku_game_from_moves("h8", 15, rule, &game));
        must(gomoku_engine_new_with_options(&options, &engine));
        while (!gomoku_game_is_over(game) && gomoku_game_move_count(game) < 30) {
            GomokuSearchResult *result = NULL;
            must(gomoku_engine_search(engine, game, &limits, &result));
            must(gomoku_game_play(game, gomoku_search_result_best_move(result)));
            gomoku_search_result_free(result);
        }
        must(gomoku_game_move_list(game, moves, sizeof moves, NULL));
        puts(moves);
        gomoku_engine_free(engine);
        gomoku_game_free(game);
    }
}

static double now_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static void print_time(void) {
    enum { SWEEPS = 200 };
    GomokuPoint points[GOMOKU_MAX_POINTS];
    GomokuGame *game = NULL;
    size_t count = 0;
    double best = 1e18;
    must(gomoku_game_from_moves("h8i9j8i8i7h9j9g9f9k10h6g5", 15, GOMOKU_RULE_FREESTYLE, &game));
    must(gomoku_game_legal_moves(game, points, GOMOKU_MAX_POINTS, &count));
    for (int round = 0; round < 300; round++) {
        const double start = now_ns();
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            for (size_t i = 0; i < count; i++) {
                must(gomoku_game_play(game, points[i]));
                must(gomoku_game_undo(game));
            }
        }
        const double took = now_ns() - start;
        if (took < best) best = took;
    }
    printf("%.2f\n", best / (SWEEPS * count));
    gomoku_game_free(game);
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "moves") == 0) print_moves();
    else if (argc == 2 && strcmp(argv[1], "time") == 0) print_time();
    else return fputs("usage: twin moves|time\n", stderr), 2;
    return 0;
}
