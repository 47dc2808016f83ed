// Games: making, playing, and asking how they stand.

#include "check.h"

static GomokuPoint points[GOMOKU_MAX_POINTS];
static uint8_t cells[GOMOKU_MAX_POINTS];
static char text[2048];
static size_t count;

static void a_game_that_cannot_be_made_leaves_the_output_alone(void) {
    GomokuGame *game = NULL;
    FAILS(BOARD_SIZE, gomoku_game_new(4, GOMOKU_RULE_FREESTYLE, &game));
    FAILS(BOARD_SIZE, gomoku_game_new(256 + 15, GOMOKU_RULE_FREESTYLE, &game));
    FAILS(INVALID_ARGUMENT, gomoku_game_new(15, 5, &game));
    FAILS(NULL_POINTER, gomoku_game_new(15, GOMOKU_RULE_FREESTYLE, NULL));
    FAILS(RECORD, gomoku_game_from_moves("h8h8", 15, GOMOKU_RULE_FREESTYLE, &game));
    GOOD(detail_has("move 2 (h8)"));
    FAILS(INVALID_UTF8, gomoku_game_from_moves("h8\xc3", 15, GOMOKU_RULE_FREESTYLE, &game));
    FAILS(NULL_POINTER, gomoku_game_clone(NULL, &game));
    GOOD(game == NULL);
}

static void a_refused_move_changes_nothing(void) {
    GomokuGame *game = NULL, *before = NULL;
    OK(gomoku_game_new(9, GOMOKU_RULE_STANDARD, &game));
    GOOD(gomoku_game_size(game) == 9 && gomoku_game_rule(game) == GOMOKU_RULE_STANDARD);
    FAILS(NOTHING_TO_UNDO, gomoku_game_undo(game));
    OK(gomoku_game_check_move(game, at("e5")));
    OK(gomoku_game_play(game, at("e5")));
    OK(gomoku_game_clone(game, &before));
    FAILS(TAKEN, gomoku_game_play(game, at("e5")));
    GOOD(same(gomoku_last_error(), "move 2 (e5): the point is already taken"));
    FAILS(TAKEN, gomoku_game_check_move(game, at("e5")));
    FAILS(TAKEN, gomoku_game_play_allowing_foul(game, at("e5")));
    FAILS(OFF_BOARD, gomoku_game_play(game, at("j1")));
    FAILS(OFF_BOARD, gomoku_game_play(game, ((GomokuPoint){256, 0})));
    FAILS(OFF_BOARD, gomoku_game_play(game, ((GomokuPoint){0, -1})));
    FAILS(PASS_NOT_ALLOWED, gomoku_game_pass(game));
    GOOD(gomoku_game_is_legal(game, at("a1")) && !gomoku_game_is_legal(game, at("e5")));
    GOOD(gomoku_game_equals(game, before));
    GOOD(gomoku_game_position_hash(game) == gomoku_game_position_hash(before));
    OK(gomoku_game_undo(game));
    GOOD(!gomoku_game_equals(game, before) && gomoku_game_move_count(game) == 0);
    GOOD(gomoku_game_position_hash(game) != gomoku_game_position_hash(before));
    FREE(gomoku_game_free, game);
    gomoku_game_free(before);
}

static void five_wins_and_scores(void) {
    GomokuGame *game = game_of(OPEN_FOUR);
    int32_t score = 0;
    OK(gomoku_game_score(game, GOMOKU_MODE_TWO_PLAYERS, GOMOKU_COLOR_NONE, &score));
    GOOD(score == -1 && !gomoku_game_is_over(game));
    OK(gomoku_game_play(game, at("l8")));
    GOOD(gomoku_game_is_over(game) && gomoku_game_winner(game) == GOMOKU_COLOR_BLACK);
    FAILS(GAME_OVER, gomoku_game_play(game, at("b1")));
    OK(gomoku_game_score(game, GOMOKU_MODE_COMPUTER, GOMOKU_COLOR_WHITE, &score));
    GOOD(score == 9);
    OK(gomoku_game_score(game, GOMOKU_MODE_COMPUTER, GOMOKU_COLOR_BLACK, &score));
    FAILS(INVALID_ARGUMENT, gomoku_game_score(game, 2, GOMOKU_COLOR_BLACK, &score));
    FAILS(INVALID_ARGUMENT, gomoku_game_score(game, GOMOKU_MODE_COMPUTER, 0, &score));
    GOOD(score == 964);

    points[0] = at("a1");
    FAILS(BUFFER_TOO_SMALL, gomoku_game_winning_stones(game, points, 4, &count));
    GOOD(count == 5 && is_at(points[0], "a1"));
    FAILS(NULL_POINTER, gomoku_game_winning_stones(game, points, 5, NULL));
    OK(gomoku_game_winning_stones(game, points, 5, &count));
    GOOD(is_at(points[0], "h8") && is_at(points[4], "l8"));
    gomoku_game_free(game);
}

static void renju_has_fouls_and_passes(void) {
    GomokuGame *game = NULL;
    GomokuForbiddenPoint forbidden[2];
    GomokuMove moves[9];
    OK(gomoku_game_from_moves("h8a1i8a3j9a5j10a7", 15, GOMOKU_RULE_RENJU, &game));
    OK(gomoku_game_forbidden_points(game, forbidden, 2, &count));
    GOOD(count == 1 && is_at(forbidden[0].point, "j8"));
    GOOD(forbidden[0].foul == GOMOKU_FOUL_DOUBLE_THREE && !gomoku_game_must_pass(game));
    OK(gomoku_game_legal_moves(game, points, COUNT(points), &count));
    GOOD(count == 225 - 8 - 1 && is_at(points[0], "b1"));
    FAILS(FORBIDDEN, gomoku_game_play(game, at("j8")));
    OK(gomoku_game_play_allowing_foul(game, at("j8")));
    GOOD(gomoku_game_foul(game) == GOMOKU_FOUL_DOUBLE_THREE);
    GOOD(gomoku_game_winner(game) == GOMOKU_COLOR_WHITE);
    OK(gomoku_game_undo(game));
    OK(gomoku_game_pass(game));
    OK(gomoku_game_history(game, moves, 9, &count));
    GOOD(count == 9 && moves[1].color == GOMOKU_COLOR_WHITE && is_at(moves[1].point, "a1"));
    GOOD(is_nowhere(moves[8].point) && gomoku_game_last_move(game).color == GOMOKU_COLOR_BLACK);
    gomoku_game_free(game);
}

static void a_game_starts_from_any_possible_board(void) {
    uint8_t board[25] = {[1] = GOMOKU_COLOR_BLACK, [10] = GOMOKU_COLOR_WHITE};
    GomokuGame *game = NULL, *flipped = NULL;
    OK(gomoku_game_from_board(board, 5, GOMOKU_RULE_FREESTYLE, GOMOKU_COLOR_WHITE, &game));
    GOOD(gomoku_game_stone_at(game, at("a3")) == GOMOKU_COLOR_WHITE);
    OK(gomoku_game_play(game, at("e4")));
    GOOD(gomoku_game_to_move(game) == GOMOKU_COLOR_BLACK);
    GOOD(gomoku_game_first_to_move(game) == GOMOKU_COLOR_WHITE);
    OK(gomoku_game_setup(game, cells, 25, &count));
    GOOD(count == 25 && memcmp(cells, board, 25) == 0);
    OK(gomoku_game_board(game, cells, 25, &count));
    GOOD(cells[3 * 5 + 4] == GOMOKU_COLOR_WHITE && cells[1] == GOMOKU_COLOR_BLACK);
    OK(gomoku_game_diagram(game, text, sizeof text, NULL));
    GOOD(strstr(text, " 1 . X . . .\n") != NULL);
    FAILS(INVALID_ARGUMENT, gomoku_game_transformed(game, -1, &flipped));
    OK(gomoku_game_transformed(game, GOMOKU_SYMMETRY_FLIP_X, &flipped));
    OK(gomoku_game_move_list(flipped, text, sizeof text, NULL));
    GOOD(same(text, "a4"));

    FAILS(INVALID_ARGUMENT, gomoku_game_from_board(board, 5, 0, GOMOKU_COLOR_NONE, &game));
    FAILS(NULL_POINTER, gomoku_game_from_board(NULL, 5, 0, GOMOKU_COLOR_BLACK, &game));
    memset(board, GOMOKU_COLOR_BLACK, 5);
    FAILS(IMPOSSIBLE_POSITION, gomoku_game_from_board(board, 5, 0, GOMOKU_COLOR_BLACK, &game));
    board[7] = 3;
    FAILS(INVALID_ARGUMENT, gomoku_game_from_board(board, 5, 0, GOMOKU_COLOR_WHITE, &game));
    GOOD(detail_has("c2"));
    gomoku_game_free(flipped);
    gomoku_game_free(game);
}

static void a_null_game_is_an_error_or_a_neutral_value(void) {
    const GomokuPoint point = {0, 0};
    FAILS(NULL_POINTER, gomoku_game_play(NULL, point));
    FAILS(NULL_POINTER, gomoku_game_board(NULL, cells, sizeof cells, &count));
    FAILS(NULL_POINTER, gomoku_game_setup(NULL, cells, sizeof cells, &count));
    FAILS(NULL_POINTER, gomoku_game_history(NULL, NULL, 0, &count));
    FAILS(NULL_POINTER, gomoku_game_legal_moves(NULL, NULL, 0, &count));
    FAILS(NULL_POINTER, gomoku_game_forbidden_points(NULL, NULL, 0, &count));
    FAILS(NULL_POINTER, gomoku_game_move_list(NULL, text, sizeof text, NULL));
    FAILS(NULL_POINTER, gomoku_game_diagram(NULL, text, sizeof text, NULL));
    BAD(gomoku_game_size(NULL) == 0 && gomoku_game_rule(NULL) == GOMOKU_RULE_FREESTYLE);
    BAD(gomoku_game_to_move(NULL) == 0 && gomoku_game_first_to_move(NULL) == 0);
    BAD(gomoku_game_stone_at(NULL, point) == 0 && gomoku_game_winner(NULL) == 0);
    BAD(gomoku_game_move_count(NULL) == 0 && is_nowhere(gomoku_game_last_move(NULL).point));
    BAD(!gomoku_game_is_over(NULL) && !gomoku_game_is_legal(NULL, point));
    BAD(!gomoku_game_must_pass(NULL) && !gomoku_game_equals(NULL, NULL));
    BAD(gomoku_game_foul(NULL) == GOMOKU_FOUL_NONE && gomoku_game_position_hash(NULL) == 0);
}

void test_game(void) {
    a_game_that_cannot_be_made_leaves_the_output_alone();
    a_refused_move_changes_nothing();
    five_wins_and_scores();
    renju_has_fouls_and_passes();
    a_game_starts_from_any_possible_board();
    a_null_game_is_an_error_or_a_neutral_value();
}
