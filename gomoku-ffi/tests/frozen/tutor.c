// A program of the first release, built with that release's header and run on today's library.
// It never changes. It finds where a game was lost, and plays on from there with the better move.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gomoku.h"

#define EXPECT(fact) expect(fact, #fact)
#define TRY(call) EXPECT((call) == GOMOKU_OK)

static void expect(bool holds, const char *fact) {
    if (holds) return;
    fprintf(stderr, "failed: %s (%s)\n", fact, gomoku_last_error());
    exit(1);
}

static const GomokuLimits limits = {.struct_size = sizeof limits, .nodes = 20000};

// Takes the game back to before the move that lost.
static GomokuPoint find_better_move(GomokuEngine *engine, GomokuGame *game) {
    GomokuReview *review = NULL;
    GomokuReviewedMove moves[9];
    size_t count = 0;
    TRY(gomoku_engine_review(engine, game, &limits, NULL, NULL, &review));
    TRY(gomoku_review_moves(review, moves, 9, &count));
    const size_t number = gomoku_review_losing_move(review);
    gomoku_review_free(review);
    EXPECT(count == 9 && number > 0 && moves[8].black_win_chance == 1);
    const GomokuReviewedMove lost = moves[number - 1];
    EXPECT(lost.mark == GOMOKU_MARK_LOSING_MOVE && lost.played.color == GOMOKU_COLOR_WHITE);
    while (gomoku_game_move_count(game) >= lost.number) TRY(gomoku_game_undo(game));
    return lost.better;
}

static void explain_the_end(GomokuEngine *engine, GomokuGame *game) {
    GomokuThreat threat;
    GomokuHint hint;
    size_t count = 0;
    TRY(gomoku_game_undo(game));
    TRY(gomoku_game_threats(game, GOMOKU_COLOR_BLACK, &threat, 1, &count));
    EXPECT(threat.kind == GOMOKU_THREAT_FOUR && threat.stone_count == 4);
    TRY(gomoku_engine_hint(engine, game, &limits, &hint));
    EXPECT(hint.reason == GOMOKU_REASON_WINS_NOW && hint.point.x == threat.points[0].x);
    TRY(gomoku_game_play(game, hint.point));
}

static void play_out(GomokuEngine *engine, GomokuGame *game) {
    while (!gomoku_game_is_over(game)) {
        GomokuSearchResult *found = NULL;
        TRY(gomoku_engine_start_sliced(engine, game, NULL));
        while (!found) TRY(gomoku_engine_advance(engine, 100, &found));
        const GomokuEvaluation evaluation = gomoku_search_result_evaluation(found);
        EXPECT(evaluation.win_chance >= 0 && evaluation.win_chance <= 1);
        TRY(gomoku_game_play(game, gomoku_search_result_best_move(found)));
        gomoku_search_result_free(found);
    }
}

int main(void) {
    const char *moves = "h8 h9 i8 i10 j8 a1 k8 g8 l8";
    const GomokuReadOptions reading = {.struct_size = sizeof reading,
                                       .size = 13,
                                       .override_rule = 1,
                                       .rule = GOMOKU_RULE_STANDARD};
    const GomokuEngineOptions options = {
        .struct_size = sizeof options, .memory = 1 << 20, .seed = 7, .level = 3, .threads = 2};
    GomokuRecord *record = NULL;
    GomokuGame *game = NULL;
    GomokuEngine *engine = NULL;
    char text[4096];
    EXPECT(gomoku_abi_version() == GOMOKU_ABI_VERSION);
    TRY(gomoku_record_read(moves, strlen(moves), &reading, &record));
    TRY(gomoku_record_game(record, &game));
    TRY(gomoku_engine_new_with_options(&options, &engine));
    EXPECT(gomoku_engine_seed(engine) == 7 && gomoku_engine_level(engine) == 3);
    EXPECT(gomoku_game_play(game, (GomokuPoint){0, 1}) == GOMOKU_ERROR_GAME_OVER);

    explain_the_end(engine, game);
    TRY(gomoku_game_play(game, find_better_move(engine, game)));
    play_out(engine, game);

    TRY(gomoku_record_set_game(record, game));
    TRY(gomoku_record_write(record, GOMOKU_FORMAT_SGF, text, sizeof text, NULL));
    EXPECT(strstr(text, "SZ[13]") && gomoku_game_rule(game) == GOMOKU_RULE_STANDARD);
    gomoku_engine_free(engine);
    gomoku_game_free(game);
    gomoku_record_free(record);
    return 0;
}
