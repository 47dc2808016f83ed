// The first release's header, without its comments. It never changes.

#ifndef GOMOKU_H
#define GOMOKU_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#define GOMOKU_ABI_VERSION 1
#define GOMOKU_MIN_SIZE 5
#define GOMOKU_MAX_SIZE 22
#define GOMOKU_MAX_POINTS 484
#define GOMOKU_LEVEL_FULL_STRENGTH 0
#define GOMOKU_LEVEL_DEFAULT 3
#define GOMOKU_LEVEL_MAX 10
#define GOMOKU_PLANES 3
typedef struct GomokuEngine GomokuEngine;
typedef struct GomokuGame GomokuGame;
typedef struct GomokuRecord GomokuRecord;
typedef struct GomokuReview GomokuReview;
typedef struct GomokuSearchResult GomokuSearchResult;
typedef struct GomokuSelfPlay GomokuSelfPlay;
typedef struct GomokuSolution GomokuSolution;
typedef struct GomokuStopHandle GomokuStopHandle;
typedef struct GomokuVectorEnv GomokuVectorEnv;
typedef int32_t GomokuStatus;
typedef struct GomokuPoint {
    int32_t x;
    int32_t y;
} GomokuPoint;
typedef int32_t GomokuRule;
typedef int32_t GomokuFoul;
typedef int32_t GomokuSymmetry;
typedef int32_t GomokuColor;
typedef struct GomokuMove {
    GomokuColor color;
    struct GomokuPoint point;
} GomokuMove;
typedef struct GomokuForbiddenPoint {
    struct GomokuPoint point;
    GomokuFoul foul;
} GomokuForbiddenPoint;
typedef int32_t GomokuMode;
typedef int32_t GomokuStatedResult;
typedef struct GomokuReadOptions {
    size_t struct_size;
    int32_t size;
    int32_t override_rule;
    GomokuRule rule;
    uint32_t reserved;
} GomokuReadOptions;
typedef bool (*GomokuRecordCallback)(GomokuStatus status,
                                     const struct GomokuRecord *record,
                                     void *user_data);
typedef int32_t GomokuFormat;
typedef int32_t GomokuLoss;
typedef struct GomokuEngineOptions {
    size_t struct_size;
    size_t memory;
    uint64_t seed;
    int32_t level;
    uint32_t threads;
} GomokuEngineOptions;
typedef struct GomokuLimits {
    size_t struct_size;
    const struct GomokuStopHandle *stop;
    uint64_t nodes;
    uint32_t depth;
    uint32_t ms;
    uint32_t match_ms;
    uint32_t reserved;
} GomokuLimits;
typedef void (*GomokuProgressCallback)(const struct GomokuSearchResult *progress, void *user_data);
typedef int32_t GomokuEvaluationKind;
typedef struct GomokuEvaluation {
    GomokuEvaluationKind kind;
    int32_t value;
    double win_chance;
} GomokuEvaluation;
typedef int32_t GomokuSwap2Kind;
typedef struct GomokuSwap2Choice {
    GomokuSwap2Kind kind;
    uint32_t count;
    struct GomokuPoint points[3];
} GomokuSwap2Choice;
typedef int32_t GomokuThreatKind;
typedef struct GomokuThreat {
    GomokuThreatKind kind;
    uint32_t stone_count;
    uint32_t point_count;
    struct GomokuPoint stones[22];
    struct GomokuPoint points[22];
} GomokuThreat;
typedef int32_t GomokuReason;
typedef struct GomokuHint {
    struct GomokuPoint point;
    GomokuReason reason;
    uint16_t moves;
} GomokuHint;
typedef int32_t GomokuAttack;
typedef int32_t GomokuVerdict;
typedef void (*GomokuCountCallback)(size_t done, size_t total, void *user_data);
typedef int32_t GomokuMark;
typedef struct GomokuReviewedMove {
    size_t number;
    double black_win_chance;
    struct GomokuMove played;
    GomokuMark mark;
    struct GomokuPoint better;
    bool missed_win;
} GomokuReviewedMove;
typedef struct GomokuSample {
    size_t game;
    size_t moves_before;
    struct GomokuEvaluation evaluation;
    GomokuColor to_move;
    struct GomokuPoint point;
    int32_t outcome;
} GomokuSample;
#define GOMOKU_OK 0
#define GOMOKU_ERROR_NULL_POINTER 1
#define GOMOKU_ERROR_INVALID_ARGUMENT 2
#define GOMOKU_ERROR_INVALID_UTF8 3
#define GOMOKU_ERROR_BUFFER_TOO_SMALL 4
#define GOMOKU_ERROR_MEMORY 5
#define GOMOKU_ERROR_INTERNAL 6
#define GOMOKU_ERROR_BOARD_SIZE 100
#define GOMOKU_ERROR_OFF_BOARD 101
#define GOMOKU_ERROR_TAKEN 102
#define GOMOKU_ERROR_FORBIDDEN 103
#define GOMOKU_ERROR_GAME_OVER 104
#define GOMOKU_ERROR_PASS_NOT_ALLOWED 105
#define GOMOKU_ERROR_NOTHING_TO_UNDO 106
#define GOMOKU_ERROR_IMPOSSIBLE_POSITION 107
#define GOMOKU_ERROR_RECORD 200
#define GOMOKU_ERROR_BUSY 300
#define GOMOKU_ERROR_IDLE 301
#define GOMOKU_ERROR_MUST_PASS 302
#define GOMOKU_ERROR_NO_LIMIT 303
#define GOMOKU_ERROR_THREAD 304
#define GOMOKU_ERROR_PROOF 305
#define GOMOKU_COLOR_NONE 0
#define GOMOKU_COLOR_BLACK 1
#define GOMOKU_COLOR_WHITE 2
#define GOMOKU_RULE_FREESTYLE 0
#define GOMOKU_RULE_STANDARD 1
#define GOMOKU_RULE_RENJU 2
#define GOMOKU_RULE_CARO 3
#define GOMOKU_RULE_CARO_OVERLINE 4
#define GOMOKU_FOUL_NONE 0
#define GOMOKU_FOUL_OVERLINE 1
#define GOMOKU_FOUL_DOUBLE_FOUR 2
#define GOMOKU_FOUL_DOUBLE_THREE 3
#define GOMOKU_SYMMETRY_IDENTITY 0
#define GOMOKU_SYMMETRY_ROTATE_90 1
#define GOMOKU_SYMMETRY_ROTATE_180 2
#define GOMOKU_SYMMETRY_ROTATE_270 3
#define GOMOKU_SYMMETRY_FLIP_X 4
#define GOMOKU_SYMMETRY_FLIP_Y 5
#define GOMOKU_SYMMETRY_TRANSPOSE 6
#define GOMOKU_SYMMETRY_ANTI_TRANSPOSE 7
#define GOMOKU_MODE_COMPUTER 0
#define GOMOKU_MODE_TWO_PLAYERS 1
#define GOMOKU_STATED_NONE 0
#define GOMOKU_STATED_DRAW 1
#define GOMOKU_STATED_BLACK 2
#define GOMOKU_STATED_WHITE 3
#define GOMOKU_STATED_BLACK_BY_RESIGNATION 4
#define GOMOKU_STATED_WHITE_BY_RESIGNATION 5
#define GOMOKU_STATED_BLACK_ON_TIME 6
#define GOMOKU_STATED_WHITE_ON_TIME 7
#define GOMOKU_STATED_BLACK_BY_FORFEIT 8
#define GOMOKU_STATED_WHITE_BY_FORFEIT 9
#define GOMOKU_FORMAT_POS 0
#define GOMOKU_FORMAT_PSQ 1
#define GOMOKU_FORMAT_SGF 2
#define GOMOKU_FORMAT_JSON 3
#define GOMOKU_LOSS_SIZE 0
#define GOMOKU_LOSS_RULE 1
#define GOMOKU_LOSS_SETUP 2
#define GOMOKU_LOSS_PASSES 3
#define GOMOKU_LOSS_NAMES 4
#define GOMOKU_LOSS_RESULT 5
#define GOMOKU_LOSS_COMMENTS 6
#define GOMOKU_LOSS_VARIATIONS 7
#define GOMOKU_LOSS_TIMES 8
#define GOMOKU_LOSS_DETAILS 9
#define GOMOKU_EVALUATION_ESTIMATE 0
#define GOMOKU_EVALUATION_WIN 1
#define GOMOKU_EVALUATION_LOSS 2
#define GOMOKU_SWAP2_OPEN 0
#define GOMOKU_SWAP2_TAKE_BLACK 1
#define GOMOKU_SWAP2_PLAY_WHITE 2
#define GOMOKU_SWAP2_ADD_TWO 3
#define GOMOKU_THREAT_OPEN_FOUR 0
#define GOMOKU_THREAT_FOUR 1
#define GOMOKU_THREAT_OPEN_THREE 2
#define GOMOKU_REASON_WINS_NOW 0
#define GOMOKU_REASON_BLOCKS_FOUR 1
#define GOMOKU_REASON_STOPS_OPEN_THREE 2
#define GOMOKU_REASON_MAKES_DOUBLE_THREAT 3
#define GOMOKU_REASON_STARTS_FORCED_WIN 4
#define GOMOKU_REASON_BUILDS 5
#define GOMOKU_ATTACK_FOURS 0
#define GOMOKU_ATTACK_THREATS 1
#define GOMOKU_VERDICT_UNKNOWN 0
#define GOMOKU_VERDICT_WIN 1
#define GOMOKU_VERDICT_NONE 2
#define GOMOKU_MARK_NONE 0
#define GOMOKU_MARK_LOSING_MOVE 1
#define GOMOKU_MARK_MISSED_WIN 2
#define GOMOKU_MARK_MISTAKE 3
#ifdef __cplusplus
extern "C" {
#endif // __cplusplus
uint32_t gomoku_abi_version(void);
const char *gomoku_version(void);
const char *gomoku_status_message(GomokuStatus status);
const char *gomoku_last_error(void);
GomokuStatus gomoku_point_parse(const char *name, struct GomokuPoint *point);
GomokuStatus gomoku_point_name(struct GomokuPoint point,
                               char *text,
                               size_t capacity,
                               size_t *length);
GomokuStatus gomoku_rule_parse(const char *name, GomokuRule *rule);
const char *gomoku_rule_name(GomokuRule rule);
bool gomoku_rule_allows_pass(GomokuRule rule);
const char *gomoku_foul_name(GomokuFoul foul);
GomokuStatus gomoku_symmetry_apply(GomokuSymmetry symmetry,
                                   struct GomokuPoint point,
                                   int32_t size,
                                   struct GomokuPoint *moved);
GomokuSymmetry gomoku_symmetry_inverse(GomokuSymmetry symmetry);
GomokuStatus gomoku_game_new(int32_t size, GomokuRule rule, struct GomokuGame **game);
GomokuStatus gomoku_game_from_board(const uint8_t *cells,
                                    int32_t size,
                                    GomokuRule rule,
                                    GomokuColor to_move,
                                    struct GomokuGame **game);
GomokuStatus gomoku_game_from_moves(const char *moves,
                                    int32_t size,
                                    GomokuRule rule,
                                    struct GomokuGame **game);
GomokuStatus gomoku_game_clone(const struct GomokuGame *game, struct GomokuGame **copy);
GomokuStatus gomoku_game_transformed(const struct GomokuGame *game,
                                     GomokuSymmetry symmetry,
                                     struct GomokuGame **copy);
void gomoku_game_free(struct GomokuGame *game);
GomokuStatus gomoku_game_play(struct GomokuGame *game, struct GomokuPoint point);
GomokuStatus gomoku_game_play_allowing_foul(struct GomokuGame *game, struct GomokuPoint point);
GomokuStatus gomoku_game_pass(struct GomokuGame *game);
GomokuStatus gomoku_game_undo(struct GomokuGame *game);
GomokuStatus gomoku_game_check_move(const struct GomokuGame *game, struct GomokuPoint point);
bool gomoku_game_is_legal(const struct GomokuGame *game, struct GomokuPoint point);
int32_t gomoku_game_size(const struct GomokuGame *game);
GomokuRule gomoku_game_rule(const struct GomokuGame *game);
GomokuColor gomoku_game_to_move(const struct GomokuGame *game);
GomokuColor gomoku_game_first_to_move(const struct GomokuGame *game);
GomokuColor gomoku_game_stone_at(const struct GomokuGame *game, struct GomokuPoint point);
GomokuStatus gomoku_game_board(const struct GomokuGame *game,
                               uint8_t *cells,
                               size_t capacity,
                               size_t *count);
GomokuStatus gomoku_game_setup(const struct GomokuGame *game,
                               uint8_t *cells,
                               size_t capacity,
                               size_t *count);
size_t gomoku_game_move_count(const struct GomokuGame *game);
GomokuStatus gomoku_game_history(const struct GomokuGame *game,
                                 struct GomokuMove *moves,
                                 size_t capacity,
                                 size_t *count);
struct GomokuMove gomoku_game_last_move(const struct GomokuGame *game);
GomokuStatus gomoku_game_legal_moves(const struct GomokuGame *game,
                                     struct GomokuPoint *points,
                                     size_t capacity,
                                     size_t *count);
GomokuStatus gomoku_game_forbidden_points(const struct GomokuGame *game,
                                          struct GomokuForbiddenPoint *points,
                                          size_t capacity,
                                          size_t *count);
bool gomoku_game_must_pass(const struct GomokuGame *game);
bool gomoku_game_is_over(const struct GomokuGame *game);
GomokuColor gomoku_game_winner(const struct GomokuGame *game);
GomokuStatus gomoku_game_winning_stones(const struct GomokuGame *game,
                                        struct GomokuPoint *points,
                                        size_t capacity,
                                        size_t *count);
GomokuFoul gomoku_game_foul(const struct GomokuGame *game);
GomokuStatus gomoku_game_score(const struct GomokuGame *game,
                               GomokuMode mode,
                               GomokuColor person,
                               int32_t *score);
uint64_t gomoku_game_position_hash(const struct GomokuGame *game);
bool gomoku_game_equals(const struct GomokuGame *game, const struct GomokuGame *other);
GomokuStatus gomoku_game_move_list(const struct GomokuGame *game,
                                   char *text,
                                   size_t capacity,
                                   size_t *length);
GomokuStatus gomoku_game_diagram(const struct GomokuGame *game,
                                 char *text,
                                 size_t capacity,
                                 size_t *length);
GomokuStatus gomoku_record_new(const struct GomokuGame *game, struct GomokuRecord **record);
GomokuStatus gomoku_record_clone(const struct GomokuRecord *record, struct GomokuRecord **copy);
void gomoku_record_free(struct GomokuRecord *record);
GomokuStatus gomoku_record_game(const struct GomokuRecord *record, struct GomokuGame **game);
GomokuStatus gomoku_record_set_game(struct GomokuRecord *record, const struct GomokuGame *game);
GomokuStatus gomoku_record_name(const struct GomokuRecord *record,
                                GomokuColor side,
                                char *text,
                                size_t capacity,
                                size_t *length);
GomokuStatus gomoku_record_set_name(struct GomokuRecord *record,
                                    GomokuColor side,
                                    const char *name);
GomokuStatedResult gomoku_record_stated_result(const struct GomokuRecord *record);
GomokuStatus gomoku_record_set_stated_result(struct GomokuRecord *record,
                                             GomokuStatedResult result);
GomokuStatus gomoku_record_comment(const struct GomokuRecord *record,
                                   size_t move_number,
                                   char *text,
                                   size_t capacity,
                                   size_t *length);
GomokuStatus gomoku_record_set_comment(struct GomokuRecord *record,
                                       size_t move_number,
                                       const char *comment);
GomokuStatus gomoku_record_read(const void *bytes,
                                size_t length,
                                const struct GomokuReadOptions *options,
                                struct GomokuRecord **record);
GomokuStatus gomoku_record_read_all(const void *bytes,
                                    size_t length,
                                    const struct GomokuReadOptions *options,
                                    struct GomokuRecord **records,
                                    size_t capacity,
                                    size_t *count);
GomokuStatus gomoku_record_read_each(const void *bytes,
                                     size_t length,
                                     const struct GomokuReadOptions *options,
                                     GomokuRecordCallback callback,
                                     void *user_data);
GomokuStatus gomoku_record_write(const struct GomokuRecord *record,
                                 GomokuFormat format,
                                 char *text,
                                 size_t capacity,
                                 size_t *length);
GomokuStatus gomoku_record_write_all(const struct GomokuRecord *const *records,
                                     size_t count,
                                     GomokuFormat format,
                                     char *text,
                                     size_t capacity,
                                     size_t *length);
GomokuStatus gomoku_record_losses(const struct GomokuRecord *record,
                                  GomokuFormat format,
                                  GomokuLoss *losses,
                                  size_t capacity,
                                  size_t *count);
GomokuStatus gomoku_format_from_extension(const char *extension, GomokuFormat *format);
GomokuStatus gomoku_stop_handle_new(struct GomokuStopHandle **stop);
void gomoku_stop_handle_free(struct GomokuStopHandle *stop);
GomokuStatus gomoku_stop_handle_stop(const struct GomokuStopHandle *stop);
bool gomoku_stop_handle_is_stopped(const struct GomokuStopHandle *stop);
GomokuStatus gomoku_engine_new(struct GomokuEngine **engine);
GomokuStatus gomoku_engine_new_with_options(const struct GomokuEngineOptions *options,
                                            struct GomokuEngine **engine);
void gomoku_engine_free(struct GomokuEngine *engine);
int32_t gomoku_engine_level(const struct GomokuEngine *engine);
uint64_t gomoku_engine_seed(const struct GomokuEngine *engine);
size_t gomoku_engine_memory(const struct GomokuEngine *engine);
uint32_t gomoku_engine_threads(const struct GomokuEngine *engine);
GomokuStatus gomoku_engine_set_level(struct GomokuEngine *engine, int32_t level);
GomokuStatus gomoku_engine_set_seed(struct GomokuEngine *engine, uint64_t seed);
GomokuStatus gomoku_engine_set_memory(struct GomokuEngine *engine, size_t bytes);
GomokuStatus gomoku_engine_set_threads(struct GomokuEngine *engine, uint32_t threads);
GomokuStatus gomoku_engine_clear(struct GomokuEngine *engine);
GomokuStatus gomoku_engine_best_move(struct GomokuEngine *engine,
                                     const struct GomokuGame *game,
                                     uint32_t ms,
                                     struct GomokuPoint *point);
GomokuStatus gomoku_engine_best_move_for_board(struct GomokuEngine *engine,
                                               const uint8_t *cells,
                                               int32_t size,
                                               GomokuRule rule,
                                               GomokuColor to_move,
                                               uint32_t ms,
                                               struct GomokuPoint *point);
GomokuStatus gomoku_engine_search(struct GomokuEngine *engine,
                                  const struct GomokuGame *game,
                                  const struct GomokuLimits *limits,
                                  struct GomokuSearchResult **result);
GomokuStatus gomoku_engine_search_with_progress(struct GomokuEngine *engine,
                                                const struct GomokuGame *game,
                                                const struct GomokuLimits *limits,
                                                GomokuProgressCallback callback,
                                                void *user_data,
                                                struct GomokuSearchResult **result);
GomokuStatus gomoku_engine_analyze(struct GomokuEngine *engine,
                                   const struct GomokuGame *game,
                                   size_t count,
                                   const struct GomokuLimits *limits,
                                   GomokuProgressCallback callback,
                                   void *user_data,
                                   struct GomokuSearchResult **result);
GomokuStatus gomoku_engine_analyze_moves(struct GomokuEngine *engine,
                                         const struct GomokuGame *game,
                                         const struct GomokuPoint *points,
                                         size_t count,
                                         const struct GomokuLimits *limits,
                                         GomokuProgressCallback callback,
                                         void *user_data,
                                         struct GomokuSearchResult **result);
GomokuStatus gomoku_engine_start(struct GomokuEngine *engine,
                                 const struct GomokuGame *game,
                                 const struct GomokuLimits *limits);
GomokuStatus gomoku_engine_start_sliced(struct GomokuEngine *engine,
                                        const struct GomokuGame *game,
                                        const struct GomokuLimits *limits);
GomokuStatus gomoku_engine_poll(struct GomokuEngine *engine, struct GomokuSearchResult **result);
GomokuStatus gomoku_engine_advance(struct GomokuEngine *engine,
                                   uint64_t nodes,
                                   struct GomokuSearchResult **result);
GomokuStatus gomoku_engine_progress(struct GomokuEngine *engine,
                                    struct GomokuSearchResult **result);
GomokuStatus gomoku_engine_cancel(struct GomokuEngine *engine, struct GomokuSearchResult **result);
bool gomoku_engine_is_searching(const struct GomokuEngine *engine);
void gomoku_search_result_free(struct GomokuSearchResult *result);
struct GomokuPoint gomoku_search_result_best_move(const struct GomokuSearchResult *result);
struct GomokuEvaluation gomoku_search_result_evaluation(const struct GomokuSearchResult *result);
uint32_t gomoku_search_result_depth(const struct GomokuSearchResult *result);
uint64_t gomoku_search_result_nodes(const struct GomokuSearchResult *result);
double gomoku_search_result_elapsed_ms(const struct GomokuSearchResult *result);
size_t gomoku_search_result_line_count(const struct GomokuSearchResult *result);
GomokuStatus gomoku_search_result_line(const struct GomokuSearchResult *result,
                                       size_t index,
                                       struct GomokuPoint *points,
                                       size_t capacity,
                                       size_t *count);
GomokuStatus gomoku_search_result_line_evaluation(const struct GomokuSearchResult *result,
                                                  size_t index,
                                                  struct GomokuEvaluation *evaluation);
GomokuStatus gomoku_engine_swap2(struct GomokuEngine *engine,
                                 const struct GomokuGame *game,
                                 const struct GomokuLimits *limits,
                                 struct GomokuSwap2Choice *choice);
GomokuStatus gomoku_engine_balanced_opening(struct GomokuEngine *engine,
                                            int32_t size,
                                            GomokuRule rule,
                                            size_t stones,
                                            const struct GomokuLimits *limits,
                                            struct GomokuGame **game);
const char *gomoku_threat_kind_name(GomokuThreatKind kind);
GomokuStatus gomoku_game_threats(const struct GomokuGame *game,
                                 GomokuColor side,
                                 struct GomokuThreat *threats,
                                 size_t capacity,
                                 size_t *count);
GomokuStatus gomoku_game_must_block(const struct GomokuGame *game,
                                    struct GomokuPoint *points,
                                    size_t capacity,
                                    size_t *count);
GomokuStatus gomoku_game_svg(const struct GomokuGame *game,
                             bool move_numbers,
                             char *text,
                             size_t capacity,
                             size_t *length);
GomokuStatus gomoku_engine_hint(struct GomokuEngine *engine,
                                const struct GomokuGame *game,
                                const struct GomokuLimits *limits,
                                struct GomokuHint *hint);
GomokuStatus gomoku_hint_text(struct GomokuHint hint, char *text, size_t capacity, size_t *length);
GomokuStatus gomoku_engine_solve(struct GomokuEngine *engine,
                                 const struct GomokuGame *game,
                                 GomokuAttack attack,
                                 const struct GomokuLimits *limits,
                                 struct GomokuSolution **solution);
GomokuStatus gomoku_engine_prove(struct GomokuEngine *engine,
                                 const struct GomokuGame *game,
                                 GomokuAttack attack,
                                 const struct GomokuLimits *limits,
                                 struct GomokuSolution **solution);
void gomoku_solution_free(struct GomokuSolution *solution);
GomokuVerdict gomoku_solution_verdict(const struct GomokuSolution *solution);
GomokuStatus gomoku_solution_line(const struct GomokuSolution *solution,
                                  struct GomokuPoint *points,
                                  size_t capacity,
                                  size_t *count);
uint64_t gomoku_solution_nodes(const struct GomokuSolution *solution);
double gomoku_solution_elapsed_ms(const struct GomokuSolution *solution);
size_t gomoku_solution_proof_len(const struct GomokuSolution *solution);
struct GomokuPoint gomoku_solution_proof_next_move(const struct GomokuSolution *solution,
                                                   const struct GomokuGame *game);
GomokuStatus gomoku_solution_proof_check(const struct GomokuSolution *solution,
                                         const struct GomokuGame *game);
GomokuStatus gomoku_engine_review(struct GomokuEngine *engine,
                                  const struct GomokuGame *game,
                                  const struct GomokuLimits *limits,
                                  GomokuCountCallback callback,
                                  void *user_data,
                                  struct GomokuReview **review);
void gomoku_review_free(struct GomokuReview *review);
GomokuStatus gomoku_review_moves(const struct GomokuReview *review,
                                 struct GomokuReviewedMove *moves,
                                 size_t capacity,
                                 size_t *count);
size_t gomoku_review_losing_move(const struct GomokuReview *review);
GomokuStatus gomoku_review_better_line(const struct GomokuReview *review,
                                       size_t index,
                                       struct GomokuPoint *points,
                                       size_t capacity,
                                       size_t *count);
GomokuStatus gomoku_mark_text(GomokuMark mark, char *text, size_t capacity, size_t *length);
GomokuStatus gomoku_game_from_array(const int8_t *values,
                                    int32_t size,
                                    GomokuRule rule,
                                    GomokuColor to_move,
                                    struct GomokuGame **game);
GomokuStatus gomoku_game_write_array(const struct GomokuGame *game,
                                     int8_t *values,
                                     size_t capacity);
GomokuStatus gomoku_game_write_planes(const struct GomokuGame *game,
                                      float *planes,
                                      size_t capacity);
GomokuStatus gomoku_game_write_planes_for(const struct GomokuGame *game,
                                          GomokuColor observer,
                                          float *planes,
                                          size_t capacity);
GomokuStatus gomoku_game_write_legal_mask(const struct GomokuGame *game,
                                          uint8_t *mask,
                                          size_t capacity);
GomokuStatus gomoku_symmetry_transform_array(GomokuSymmetry symmetry,
                                             int32_t size,
                                             const float *source,
                                             float *target,
                                             size_t count);
GomokuStatus gomoku_vector_env_new(size_t count,
                                   const struct GomokuGame *start,
                                   uint64_t seed,
                                   struct GomokuVectorEnv **env);
void gomoku_vector_env_free(struct GomokuVectorEnv *env);
size_t gomoku_vector_env_count(const struct GomokuVectorEnv *env);
GomokuStatus gomoku_vector_env_game(const struct GomokuVectorEnv *env,
                                    size_t index,
                                    struct GomokuGame **game);
GomokuStatus gomoku_vector_env_finished_game(const struct GomokuVectorEnv *env,
                                             size_t index,
                                             struct GomokuGame **game);
GomokuStatus gomoku_vector_env_reset(struct GomokuVectorEnv *env);
GomokuStatus gomoku_vector_env_set_seed(struct GomokuVectorEnv *env, uint64_t seed);
GomokuStatus gomoku_vector_env_step(struct GomokuVectorEnv *env,
                                    const int32_t *actions,
                                    size_t count);
GomokuStatus gomoku_vector_env_write_random_actions(struct GomokuVectorEnv *env,
                                                    int32_t *actions,
                                                    size_t capacity);
GomokuStatus gomoku_vector_env_write_planes(const struct GomokuVectorEnv *env,
                                            float *planes,
                                            size_t capacity);
GomokuStatus gomoku_vector_env_write_final_planes(const struct GomokuVectorEnv *env,
                                                  float *planes,
                                                  size_t capacity);
GomokuStatus gomoku_vector_env_write_legal_masks(const struct GomokuVectorEnv *env,
                                                 uint8_t *masks,
                                                 size_t capacity);
GomokuStatus gomoku_vector_env_write_rewards(const struct GomokuVectorEnv *env,
                                             float *rewards,
                                             size_t capacity);
GomokuStatus gomoku_vector_env_write_dones(const struct GomokuVectorEnv *env,
                                           uint8_t *dones,
                                           size_t capacity);
GomokuStatus gomoku_batch_analyze_many(const struct GomokuEngineOptions *options,
                                       const struct GomokuGame *const *games,
                                       size_t count,
                                       const struct GomokuLimits *limits,
                                       GomokuCountCallback callback,
                                       void *user_data,
                                       struct GomokuSearchResult **results);
GomokuStatus gomoku_batch_self_play(const struct GomokuEngineOptions *options,
                                    const struct GomokuGame *start,
                                    size_t count,
                                    size_t random_moves,
                                    const struct GomokuLimits *limits,
                                    GomokuCountCallback callback,
                                    void *user_data,
                                    struct GomokuSelfPlay **played);
void gomoku_self_play_free(struct GomokuSelfPlay *played);
size_t gomoku_self_play_game_count(const struct GomokuSelfPlay *played);
GomokuStatus gomoku_self_play_game(const struct GomokuSelfPlay *played,
                                   size_t index,
                                   struct GomokuGame **game);
GomokuStatus gomoku_self_play_samples(const struct GomokuSelfPlay *played,
                                      struct GomokuSample *samples,
                                      size_t capacity,
                                      size_t *count);
GomokuStatus gomoku_self_play_write_boards(const struct GomokuSelfPlay *played,
                                           int8_t *boards,
                                           size_t capacity);
GomokuStatus gomoku_self_play_write_planes(const struct GomokuSelfPlay *played,
                                           float *planes,
                                           size_t capacity);
GomokuStatus gomoku_self_play_write_legal_masks(const struct GomokuSelfPlay *played,
                                                uint8_t *masks,
                                                size_t capacity);
#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus
#endif  /* GOMOKU_H */
