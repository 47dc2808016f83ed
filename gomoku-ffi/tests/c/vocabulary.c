// Versions, statuses, names and symmetries.

#include "check.h"

static void status_numbers_never_change(void) {
    static const GomokuStatus numbers[][2] = {
        {GOMOKU_OK, 0},
        {GOMOKU_ERROR_NULL_POINTER, 1},
        {GOMOKU_ERROR_INVALID_ARGUMENT, 2},
        {GOMOKU_ERROR_INVALID_UTF8, 3},
        {GOMOKU_ERROR_BUFFER_TOO_SMALL, 4},
        {GOMOKU_ERROR_MEMORY, 5},
        {GOMOKU_ERROR_INTERNAL, 6},
        {GOMOKU_ERROR_BOARD_SIZE, 100},
        {GOMOKU_ERROR_OFF_BOARD, 101},
        {GOMOKU_ERROR_TAKEN, 102},
        {GOMOKU_ERROR_FORBIDDEN, 103},
        {GOMOKU_ERROR_GAME_OVER, 104},
        {GOMOKU_ERROR_PASS_NOT_ALLOWED, 105},
        {GOMOKU_ERROR_NOTHING_TO_UNDO, 106},
        {GOMOKU_ERROR_IMPOSSIBLE_POSITION, 107},
        {GOMOKU_ERROR_RECORD, 200},
        {GOMOKU_ERROR_BUSY, 300},
        {GOMOKU_ERROR_IDLE, 301},
        {GOMOKU_ERROR_MUST_PASS, 302},
        {GOMOKU_ERROR_NO_LIMIT, 303},
        {GOMOKU_ERROR_THREAD, 304},
        {GOMOKU_ERROR_PROOF, 305},
    };
    for (size_t i = 0; i < COUNT(numbers); i++) {
        GOOD(numbers[i][0] == numbers[i][1]);
        GOOD(!same(gomoku_status_message(numbers[i][0]), "unknown status"));
    }
    BAD(same(gomoku_status_message(-1), "unknown status"));
    GOOD(gomoku_abi_version() == GOMOKU_ABI_VERSION);
    GOOD(strchr(gomoku_version(), '.') != NULL);
}

static void points_have_names(void) {
    GomokuPoint point = {7, 8};
    char name[4] = "";
    FAILS(INVALID_ARGUMENT, gomoku_point_parse("8h", &point));
    FAILS(INVALID_UTF8, gomoku_point_parse("h\xff", &point));
    FAILS(NULL_POINTER, gomoku_point_parse(NULL, &point));
    FAILS(NULL_POINTER, gomoku_point_parse("h8", NULL));
    GOOD(same(gomoku_last_error(), "`point` is null"));
    OK(gomoku_point_name(point, name, sizeof name, NULL));
    GOOD(same(name, "h9"));
    FAILS(OFF_BOARD, gomoku_point_name((GomokuPoint){22, 0}, name, sizeof name, NULL));
}

static void text_is_written_whole_or_not_at_all(void) {
    char name[4] = "???";
    size_t length = 0;
    OK(gomoku_point_name(at("v22"), NULL, 0, &length));
    GOOD(length == 3);
    FAILS(BUFFER_TOO_SMALL, gomoku_point_name(at("h8"), name, 2, &length));
    GOOD(same(name, "???") && length == 2);
    FAILS(NULL_POINTER, gomoku_point_name(at("h8"), NULL, 4, &length));
    FAILS(NULL_POINTER, gomoku_point_name(at("h8"), NULL, 0, NULL));
    OK(gomoku_point_name(at("v22"), name, 4, &length));
    GOOD(same(name, "v22") && length == 3);
}

static void rules_and_fouls_have_names(void) {
    GomokuRule read = -1;
    for (GomokuRule rule = 0; rule <= GOMOKU_RULE_CARO_OVERLINE; rule++) {
        OK(gomoku_rule_parse(gomoku_rule_name(rule), &read));
        GOOD(read == rule && gomoku_rule_allows_pass(rule) == (rule == GOMOKU_RULE_RENJU));
    }
    GOOD(same(gomoku_rule_name(GOMOKU_RULE_STANDARD), "standard"));
    GOOD(same(gomoku_rule_name(GOMOKU_RULE_CARO), "caro"));
    FAILS(INVALID_ARGUMENT, gomoku_rule_parse("chess", &read));
    BAD(same(gomoku_rule_name(5), "") && !gomoku_rule_allows_pass(-1));
    GOOD(same(gomoku_foul_name(GOMOKU_FOUL_DOUBLE_FOUR), "double four"));
    BAD(same(gomoku_foul_name(INT32_MIN), ""));
}

static void symmetries_move_points(void) {
    static const char *const images[] = {"b1", "o2", "n15", "a14", "n1", "b15", "a2", "o14"};
    GomokuPoint moved;
    for (GomokuSymmetry symmetry = 0; symmetry <= GOMOKU_SYMMETRY_ANTI_TRANSPOSE; symmetry++) {
        OK(gomoku_symmetry_apply(symmetry, at("b1"), 15, &moved));
        GOOD(is_at(moved, images[symmetry]));
        OK(gomoku_symmetry_apply(gomoku_symmetry_inverse(symmetry), moved, 15, &moved));
        GOOD(is_at(moved, "b1"));
    }
    FAILS(INVALID_ARGUMENT, gomoku_symmetry_apply(8, at("b1"), 15, &moved));
    FAILS(OFF_BOARD, gomoku_symmetry_apply(0, at("p1"), 15, &moved));
    FAILS(BOARD_SIZE, gomoku_symmetry_apply(0, at("b1"), 0, &moved));
    BAD(gomoku_symmetry_inverse(8) == -1);
}

void test_vocabulary(void) {
    status_numbers_never_change();
    points_have_names();
    text_is_written_whole_or_not_at_all();
    rules_and_fouls_have_names();
    symmetries_move_points();
}
