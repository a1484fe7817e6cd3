/* How to call every exported function, and what each argument may be. */

#include "trial.h"

#include <stdlib.h>
#include <string.h>

enum { BAD = PACHISI_ERROR_ARGUMENT, ILLEGAL = PACHISI_ERROR_ILLEGAL };

#define NEEDED(pointer) (gives_null(trial, #pointer, BAD) ? NULL : (pointer))
#define OPTIONAL(pointer) (gives_null(trial, #pointer, PACHISI_OK) ? NULL : (pointer))
#define GAME NEEDED(trial->game)
#define CHANGED NEEDED(trial->changed)
#define FAULT NEEDED(trial->fault)
#define READER NEEDED(trial->reader)
#define REVIEW NEEDED(trial->review)
#define OWN_FAULT NEEDED(trial->own_fault)
#define ERROR (trial->has_error = true, trial->error)

#define RANGE(low, high) give_number(trial, low, low, high, BAD)
#define INDEX(count) give_number(trial, (count)-1, 0, (count)-1, BAD)
#define SEAT RANGE(0, 3)
#define PIECE RANGE(0, 3)
#define STEP give_number(trial, 25, 0, 84, BAD)
#define THROW INDEX(pachisi_game_throw_count(trial->game))
#define EVENT INDEX(pachisi_game_event_count(trial->game))
#define COMMENT RANGE(PACHISI_COMMENT_START, pachisi_game_event_count(trial->game) - 1)
#define RULE RANGE(1, pachisi_rule_count())
#define OPTION INDEX(pachisi_option_count())
#define PRESET INDEX(pachisi_preset_count())
#define ACTOR give_number(trial, PACHISI_SEAT_NONE, 0, PACHISI_SEAT_NONE, BAD)
#define DISPUTED(usual) give_number(trial, usual, 0, 9999, BAD)

#define FIRST_MOVE first_move(trial->game)
#define MOVE give_move(trial, FIRST_MOVE, BAD)
#define LEGAL_MOVE give_move(trial, FIRST_MOVE, ILLEGAL)
#define NAME(usual) (gives_null(trial, "a name", BAD) ? NULL : give_name(trial, usual, BAD))
#define RULES(usual) OPTIONAL(give_name(trial, usual, PACHISI_ERROR_SYNTAX))
#define CHANGES(usual)                                                                             \
    (gives_null(trial, "changes", BAD) ? NULL : give_name(trial, usual, PACHISI_ERROR_SYNTAX))
#define LANGUAGE OPTIONAL(give_name(trial, "hi", BAD))
#define INPUT(text) give_input(trial, text, sizeof(text) - 1), sizeof(text) - 1 - trial->cut

#define STORE(type) give_output(trial, OUTPUT_VALUE, sizeof(type), BAD)
#define MAY_STORE(type) give_output(trial, OUTPUT_VALUE, sizeof(type), PACHISI_OK)
#define MAY_LIST(type) give_output(trial, OUTPUT_LIST, sizeof(type), PACHISI_OK)
#define ITEMS(type) give_output(trial, OUTPUT_LIST, sizeof(type), BAD)
#define LIST(type) ITEMS(type), trial->capacity
#define TEXT give_output(trial, OUTPUT_TEXT, 1, BAD), trial->capacity
#define BYTES give_output(trial, OUTPUT_BYTES, 1, BAD), trial->capacity

#define POSITION "0,0,1,30/0,0,0,0/0,0,0,0/0,0,0,4 E 2,25 free=N rules=collect=yes"
#define RECORD                                                                                     \
    "[Pachisi \"1\"]\n[Rules \"players=2\"]\n[Seed \"42\"]\n[Event \"Caf\xC3\xA9 \\\"A\\\"\"]\n"   \
    "[Result \"*\"]\n\nS 3\nE 10\nE 10 0-10 3 10\xE2\x80\x93"                                      \
    "13\nN 4 0-4\nW 2 pass # why?\n"
#define UTF16_RECORD                                                                               \
    "\xFF\xFE"                                                                                     \
    "2\0 \0#\0\x3D\xD8\x1A\xDC\n\0"                                                                \
    "3\0"

static pachisi_move first_move(const pachisi_game *game)
{
    pachisi_move move = 0;
    pachisi_game_moves(game, &move, 1);
    return move;
}

static int first_action(const pachisi_game *game)
{
    int action = pachisi_agent_action(game, first_move(game));
    return action < 0 ? 0 : action;
}

static pachisi_game *reload(struct trial *trial)
{
    size_t length = (size_t)pachisi_game_to_bytes(trial->game, NULL, 0);
    void *bytes = malloc(length);
    pachisi_game_to_bytes(trial->game, bytes, length);
    const void *input = give_input(trial, bytes, length);
    free(bytes);
    return pachisi_game_from_bytes(input, length - trial->cut, ERROR);
}

static int count_names(const char *(*name_of)(int))
{
    int count = 0;
    while (name_of(count))
        count++;
    return count;
}

/* Each of these makes a handle for a call. */

static void make_reader(struct trial *trial)
{
    trial->reader = pachisi_reader_new(NULL, 0, NULL);
    pachisi_reader_feed(trial->reader, RECORD RECORD, 2 * strlen(RECORD));
}

/* A review takes long, so it is of two events near the end: a lucky throw, and a mistake. */
static void make_review(struct trial *trial)
{
    static const char record[] =
        "[Position \"80,84,84,84/82,84,84,84/84,84,84,84/84,84,84,84 S -\"] 4 pass";
    trial->reviewed = pachisi_game_from_record(record, strlen(record), NULL);
    trial->review = pachisi_review_new(trial->reviewed);
}

/* Its facts are a list of options, a word and the choices. */
static void make_misspelling(struct trial *trial)
{
    trial->own_fault = pachisi_error_new();
    pachisi_game_free(pachisi_game_new("pairs=strong", trial->own_fault));
}

static void make_warning(struct trial *trial)
{
    static const char record[] = "[Variant \"ours\"]";
    trial->own_fault = pachisi_error_new();
    pachisi_game_free(pachisi_game_from_record(record, strlen(record), trial->own_fault));
}

/* An error's texts are never NULL, even for a NULL error. */
static int is_text(const char *text)
{
    if (!text)
        abort();
    return (int)strlen(text);
}

static void got_number(struct trial *trial, int result)
{
    trial->result = result;
}

static void got_pointer(struct trial *trial, const void *pointer)
{
    if (pointer)
        trial->result = PACHISI_OK;
    else if (trial->has_error && trial->error)
        trial->result = pachisi_error_status(trial->error);
    else
        trial->result = trial->refusal < 0 ? trial->refusal : PACHISI_ERROR_MEMORY;
}

static void got_text(struct trial *trial, const char *text)
{
    got_pointer(trial, trial->text = text);
}

static void got_game(struct trial *trial, pachisi_game *game)
{
    got_pointer(trial, trial->made = game);
}

static void got_error(struct trial *trial, pachisi_error *error)
{
    got_pointer(trial, error);
    pachisi_error_free(error);
}

static void got_reader(struct trial *trial, pachisi_reader *reader)
{
    got_pointer(trial, trial->reader = reader);
}

static void got_review(struct trial *trial, pachisi_review *review)
{
    got_pointer(trial, review);
    pachisi_review_free(review);
}

// clang-format off
#define GOT(result) _Generic((result), int: got_number, const char *: got_text, \
                             pachisi_game *: got_game, pachisi_error *: got_error, \
                             const pachisi_error *: got_pointer, pachisi_reader *: got_reader, \
                             pachisi_review *: got_review)(trial, result)
// clang-format on

#define ROW_AFTER(preparation, text, statement)                                                    \
    if (call-- == 0) {                                                                             \
        if (trial) {                                                                               \
            (preparation);                                                                         \
            if (trial->on_ready)                                                                   \
                trial->on_ready();                                                                 \
            (statement);                                                                           \
        }                                                                                          \
        return text;                                                                               \
    }
#define ROW(text, statement) ROW_AFTER((void)0, text, statement)
#define CALL(expression) ROW(#expression, GOT(expression))
#define CALL_AFTER(make, expression) ROW_AFTER(make(trial), #expression, GOT(expression))
#define CALL_VOID(expression) ROW(#expression, expression)
#define CALL_ERROR_TEXT(function)                                                                  \
    ROW(#function "()", GOT(is_text(function(OPTIONAL(trial->fault)))))

/* Returns the text of a call, or NULL past the last, and makes it if there is a trial. */
static const char *row(struct trial *trial, int call)
{
    CALL(pachisi_version())
    CALL(pachisi_version_number())

    CALL(pachisi_status_name(RANGE(PACHISI_ERROR_VERSION, PACHISI_OK)))
    CALL(pachisi_error_new())
    CALL_VOID(pachisi_error_free(NULL))
    CALL(pachisi_error_status(FAULT))
    CALL_ERROR_TEXT(pachisi_error_message)
    CALL_ERROR_TEXT(pachisi_error_suggestion)
    CALL_ERROR_TEXT(pachisi_error_option)
    CALL(pachisi_error_line(FAULT))
    CALL(pachisi_error_column(FAULT))
    CALL(pachisi_error_rule(FAULT))
    CALL(pachisi_error_reason(FAULT))
    CALL(pachisi_error_seat(FAULT))
    CALL(pachisi_error_step(FAULT))
    CALL(pachisi_error_value(FAULT))
    CALL(pachisi_error_pieces(FAULT))
    CALL(pachisi_error_moves(FAULT, LIST(pachisi_move)))
    CALL_ERROR_TEXT(pachisi_error_code)
    CALL_AFTER(make_warning, pachisi_error_note(OWN_FAULT, INDEX(1)))
    CALL_AFTER(make_misspelling, pachisi_error_fact_name(OWN_FAULT, INDEX(3)))
    CALL_AFTER(make_misspelling, pachisi_error_fact_kind(OWN_FAULT, NAME("word")))
    CALL_AFTER(make_misspelling, pachisi_error_fact(OWN_FAULT, NAME("options"), LIST(int)))
    CALL_AFTER(make_misspelling, pachisi_error_fact_text(OWN_FAULT, NAME("word"), TEXT))
    CALL_AFTER(make_misspelling, pachisi_error_set_language(OWN_FAULT, NAME("hi")))
    CALL(pachisi_error_short(FAULT))
    CALL_AFTER(make_misspelling, pachisi_error_set_seat_name(OWN_FAULT, SEAT, OPTIONAL("Red")))
    CALL(pachisi_language_name(INDEX(count_names(pachisi_language_name))))
    CALL(pachisi_translate(NAME("hi"), NEEDED("South")))

    CALL(pachisi_game_new(RULES("mitra,players=2"), ERROR))
    CALL(pachisi_game_from_position(INPUT(POSITION), ERROR))
    CALL(pachisi_game_from_record(INPUT(RECORD), ERROR))
    CALL(pachisi_game_from_record(INPUT(UTF16_RECORD), ERROR))
    ROW("pachisi_game_from_bytes()", GOT(reload(trial)))
    CALL(pachisi_game_read(INPUT(RECORD), RULES("players=2"), give_number(trial, 0, 0, 7, BAD),
                           ERROR))
    CALL(pachisi_game_read(INPUT(POSITION), NULL, 0, ERROR))
    CALL(pachisi_game_with_rules(GAME, RULES("castle=share"), ERROR))
    CALL(pachisi_game_clone(GAME))
    CALL(pachisi_game_copy_position(CHANGED, GAME))
    CALL(pachisi_game_reserve(CHANGED, 1000))
    CALL_VOID(pachisi_game_free(NULL))
    CALL(pachisi_reader_new(RULES("players=2"), RANGE(0, 7), ERROR))
    CALL_AFTER(make_reader, pachisi_reader_feed(READER, INPUT(RECORD RECORD RECORD)))
    CALL_AFTER(make_reader, pachisi_reader_next(READER, NEEDED(&trial->made), ERROR))
    CALL_VOID(pachisi_reader_free(NULL))

    CALL(pachisi_seat_name(SEAT))
    CALL(pachisi_game_phase(GAME))
    CALL(pachisi_game_seat(GAME))
    CALL(pachisi_game_mover(GAME))
    CALL(pachisi_game_step(GAME, SEAT, PIECE))
    CALL(pachisi_game_seats(GAME))
    CALL(pachisi_game_winners(GAME))
    CALL(pachisi_game_place(GAME, SEAT))
    CALL(pachisi_game_plays_for_places(GAME))
    CALL(pachisi_game_side(GAME, SEAT))
    CALL(pachisi_game_player(GAME, SEAT))
    CALL(pachisi_game_hand(GAME, LIST(int)))
    CALL(pachisi_game_owed(GAME))
    CALL(pachisi_game_streak(GAME))
    CALL(pachisi_game_free_entry(GAME))
    CALL(pachisi_game_captured(GAME))
    CALL(pachisi_game_stranded(GAME))
    CALL(pachisi_game_opening(GAME))
    CALL(pachisi_game_opening_throw(GAME, SEAT))
    CALL(pachisi_game_key(GAME, STORE(uint64_t)))

    CALL(pachisi_game_skip_opening(CHANGED, SEAT))
    CALL(pachisi_game_roll(CHANGED))
    CALL(pachisi_game_throw(CHANGED, give_number(trial, 2, 2, 60, ILLEGAL)))
    CALL(pachisi_game_moves(GAME, LIST(pachisi_move)))
    CALL(pachisi_game_play(CHANGED, LEGAL_MOVE))
    CALL(pachisi_game_resign(CHANGED, SEAT))
    CALL(pachisi_game_apply(CHANGED, INPUT("2 pass 3 pass W resign"), ERROR))

    CALL(pachisi_move_from(MOVE))
    CALL(pachisi_move_to(MOVE))
    CALL(pachisi_move_value(MOVE))
    CALL(pachisi_move_flags(MOVE))
    CALL(pachisi_move_path(MOVE, LIST(int)))
    CALL(pachisi_game_move_piece(GAME, LEGAL_MOVE))
    CALL(pachisi_game_move_pieces(GAME, LEGAL_MOVE))
    CALL(pachisi_game_move_spends(GAME, LEGAL_MOVE, LIST(int)))
    CALL(pachisi_game_move_captures(GAME, LEGAL_MOVE))
    CALL(pachisi_game_move_effects(GAME, LEGAL_MOVE))

    CALL(pachisi_reason_name(INDEX(count_names(pachisi_reason_name))))
    CALL(pachisi_reason_rule(INDEX(count_names(pachisi_reason_name))))
    CALL(pachisi_game_judge(GAME, INPUT("South: 23-26/3"), ERROR))
    CALL(pachisi_game_judge_throw(GAME, ACTOR, DISPUTED(2), ERROR))
    CALL(pachisi_game_judge_move(
        GAME, ACTOR, DISPUTED(23), DISPUTED(26), DISPUTED(3),
        give_number(trial, 0, 0, PACHISI_MOVE_CAPTURE | PACHISI_MOVE_PAIR, BAD),
        MAY_STORE(pachisi_move), ERROR))
    CALL(pachisi_game_judge_chain(GAME, ACTOR, DISPUTED(10), DISPUTED(15), 0, LIST(pachisi_move),
                                  ERROR))
    CALL(pachisi_game_destinations(GAME, give_number(trial, 10, 0, 84, BAD),
                                   give_number(trial, 0, 0, PACHISI_MOVE_PAIR, BAD), LIST(int)))
    CALL(pachisi_game_judge_with(GAME, CHANGES("collect=yes,castle=share"), INPUT("23-25"), ERROR))
    CALL(pachisi_fit_rules(INPUT(RECORD), INDEX(1), TEXT, ERROR))
    CALL(pachisi_game_judge_pass(GAME, ACTOR, ERROR))
    CALL(pachisi_game_judge_resign(GAME, ACTOR, ERROR))
    CALL(pachisi_game_judge_piece(GAME, SEAT, INDEX(4), DISPUTED(0), ERROR))
    CALL(pachisi_game_alternatives(GAME, INPUT("23-25"), PACHISI_OK, TEXT))

    CALL(pachisi_game_cowries(GAME))
    CALL(pachisi_game_dice(GAME))
    CALL(pachisi_game_dice_faces(GAME, LIST(int)))
    CALL(pachisi_game_throw_count(GAME))
    CALL(pachisi_game_throw_value(GAME, THROW))
    CALL(pachisi_game_throw_flags(GAME, THROW))
    CALL(pachisi_game_throw_odds(GAME, THROW, STORE(uint64_t), STORE(uint64_t)))
    CALL(pachisi_game_set_seed(CHANGED, UINT64_MAX))
    CALL(pachisi_game_seed(GAME, MAY_STORE(uint64_t)))
    CALL(pachisi_game_remove_seed(CHANGED))

    CALL(pachisi_game_event_count(GAME))
    CALL(pachisi_game_undone_count(GAME))
    CALL(pachisi_game_undo(CHANGED))
    CALL(pachisi_game_redo(CHANGED))
    CALL(pachisi_game_seek(CHANGED, RANGE(0, pachisi_game_event_count(trial->game) +
                                                 pachisi_game_undone_count(trial->game))))
    CALL(pachisi_game_capture_counts(GAME, LIST(int)))
    CALL(pachisi_game_event_kind(GAME, EVENT))
    CALL(pachisi_game_event_seat(GAME, EVENT))
    CALL(pachisi_game_event_value(GAME, EVENT))
    CALL(pachisi_game_event_move(GAME, EVENT, STORE(pachisi_move)))
    CALL(pachisi_game_event_mover(GAME, EVENT))
    CALL(pachisi_game_event_piece(GAME, EVENT))
    CALL(pachisi_game_event_pieces(GAME, EVENT))
    CALL(pachisi_game_event_captures(GAME, EVENT))
    CALL(pachisi_game_event_effects(GAME, EVENT))
    CALL(pachisi_game_event_shells(GAME, EVENT))
    CALL(pachisi_game_tell_event(GAME, EVENT, ERROR))
    CALL(pachisi_game_event_to_text(GAME, EVENT, TEXT))
    CALL(pachisi_game_comment(GAME, COMMENT, TEXT))
    CALL(pachisi_game_set_comment(CHANGED, COMMENT, OPTIONAL("Longer than it was"), ERROR))

    CALL(pachisi_game_set_tag(CHANGED, NAME("Event"), OPTIONAL("Longer than it was"), ERROR))
    CALL(pachisi_game_tag(GAME, NAME("Event"), TEXT))
    CALL(pachisi_game_tag_count(GAME))
    CALL(pachisi_game_tag_name(GAME, INDEX(pachisi_game_tag_count(trial->game)), TEXT))

    CALL(pachisi_game_parse_move(GAME, INPUT("23-26/3"), MAY_STORE(pachisi_move), ERROR))
    CALL(pachisi_move_to_text(MOVE, TEXT))
    CALL(pachisi_game_to_rules(GAME, TEXT))
    CALL(pachisi_game_to_position(GAME, TEXT))
    CALL(pachisi_game_to_snapshot(GAME, TEXT))
    CALL(pachisi_game_to_result(GAME, TEXT))
    CALL(pachisi_game_to_record(GAME, TEXT))
    CALL(pachisi_game_to_bytes(GAME, BYTES))

    CALL(pachisi_board_x(SEAT, STEP))
    CALL(pachisi_board_y(SEAT, STEP))
    CALL(pachisi_board_is_castle(STEP))
    CALL(pachisi_game_is_castle(GAME, STEP))
    CALL(pachisi_board_cell(SEAT, SEAT, STEP, STORE(int), STORE(int)))
    CALL(pachisi_board_steps(SEAT, SEAT, 9, 10, LIST(int)))
    CALL(pachisi_board_name(SEAT, STEP, TEXT))
    CALL(pachisi_game_to_svg(GAME, RANGE(0, PACHISI_SVG_LABELS + 3 * PACHISI_SVG_VIEWER), TEXT))

    CALL(pachisi_rule_count())
    CALL(pachisi_rule_title(RULE))
    CALL(pachisi_rule_text(RULE))
    CALL(pachisi_rule_ruling(RULE))
    CALL(pachisi_order_text(INDEX(count_names(pachisi_order_text))))
    CALL(pachisi_order_reasons(INDEX(count_names(pachisi_order_text)), LIST(int)))
    CALL(pachisi_title(NAME("castle=share")))
    CALL(pachisi_game_describe_rules(GAME, ERROR))
    CALL(pachisi_option_count())
    CALL(pachisi_option_name(OPTION))
    CALL(pachisi_option_text(OPTION))
    CALL(pachisi_option_rule(OPTION))
    CALL(pachisi_option_is_open(OPTION))
    CALL(pachisi_option_value_count(OPTION))
    CALL(pachisi_option_value_name(OPTION, 0))
    CALL(pachisi_option_value_name(0, INDEX(pachisi_option_value_count(0))))
    CALL(pachisi_option_value_text(OPTION, 0))
    CALL(pachisi_option_value_text(0, INDEX(pachisi_option_value_count(0))))
    CALL(pachisi_game_option(GAME, NAME("throws"), TEXT))
    CALL(pachisi_game_option_matters(GAME, NAME("triple")))
    CALL(pachisi_preset_count())
    CALL(pachisi_preset_name(PRESET))
    CALL(pachisi_preset_text(PRESET))
    CALL(pachisi_preset_rules(PRESET))
    CALL(pachisi_preset_source(PRESET))
    CALL(pachisi_preset_inherits(PRESET, OPTION))

    CALL(pachisi_bot_count())
    CALL(pachisi_bot_name(INDEX(pachisi_bot_count())))
    CALL(pachisi_bot_choose(GAME, NAME("strong"), 1, STORE(pachisi_move)))
    CALL(pachisi_bot_play_out(CHANGED, NAME("greedy"), 1, 2))
    CALL(pachisi_analysis_chances(GAME, LIST(double)))
    CALL(pachisi_analysis_rank(GAME, ITEMS(pachisi_move), MAY_LIST(double), trial->capacity))
    CALL(pachisi_analysis_hint(GAME, ITEMS(pachisi_move), MAY_LIST(double), trial->capacity))
    CALL(pachisi_analysis_rollout(GAME, LEGAL_MOVE, NAME("greedy"), 1, 1))
    CALL(pachisi_analysis_interval(1, 2, STORE(double), STORE(double)))
    CALL(pachisi_analysis_capture_chance(GAME, SEAT, INDEX(4), INDEX(4), STORE(double)))
    CALL(pachisi_analysis_perft(GAME, 2, STORE(uint64_t)))
    CALL(pachisi_agent_mask(GAME, LIST(uint8_t)))
    CALL(pachisi_agent_move(GAME,
                            give_number(trial, first_action(trial->game), 0,
                                        pachisi_agent_mask(trial->game, NULL, 0) - 1, BAD),
                            STORE(pachisi_move)))
    CALL(pachisi_agent_action(GAME, LEGAL_MOVE))
    CALL(pachisi_agent_observation(GAME, SEAT, LIST(float)))
    CALL_AFTER(make_review, pachisi_review_new(NEEDED(trial->reviewed)))
    CALL_AFTER(make_review, pachisi_review_event(REVIEW, INDEX(2), NULL, LIST(double)))
    CALL_AFTER(make_review, pachisi_review_seat(REVIEW, SEAT, LIST(double)))
    CALL_AFTER(make_review, pachisi_review_turning_points(REVIEW, LIST(int)))
    CALL_AFTER(make_review, pachisi_review_event_to_text(REVIEW, INDEX(2), LANGUAGE, TEXT))
    CALL_AFTER(make_review, pachisi_review_to_game(REVIEW, LANGUAGE, ERROR))
    CALL_VOID(pachisi_review_free(NULL))
    return NULL;
}

const char *call_text(int call)
{
    return row(NULL, call);
}

int call_count(void)
{
    int count = 0;
    while (call_text(count))
        count++;
    return count;
}

bool call_uses_game(int call)
{
    static const char *const signs[] = {"GAME", "CHANGED", "MOVE", "from_bytes"};
    for (size_t at = 0; at < sizeof signs / sizeof *signs; at++)
        if (strstr(call_text(call), signs[at]))
            return true;
    return false;
}

void trial_run(struct trial *trial, int call)
{
    row(trial, call);
}
