// The engine plays both sides from h8.

#include <gomoku.h>
#include <stdio.h>

int main(void) {
    GomokuGame *game = NULL;
    GomokuEngine *engine = NULL;
    GomokuPoint move = {7, 7};
    GomokuStatus status = gomoku_game_new(15, GOMOKU_RULE_FREESTYLE, &game);
    if (status == GOMOKU_OK) status = gomoku_engine_new(&engine);
    while (status == GOMOKU_OK) {
        status = gomoku_game_play(game, move);
        if (status != GOMOKU_OK || gomoku_game_is_over(game)) break;
        status = gomoku_engine_best_move(engine, game, 20 /* ms */, &move);
    }
    if (status == GOMOKU_OK) printf("winner: %d\n", (int)gomoku_game_winner(game));
    else fprintf(stderr, "%s\n", gomoku_status_message(status));
    gomoku_engine_free(engine);
    gomoku_game_free(game);
    return status != GOMOKU_OK;
}
