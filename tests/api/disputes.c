/* What people really ask: chains, runs of events, and what other rules would make of the past. */

#include "api.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REST "/0,0,0,0/0,0,0,0/0,0,0,0"
#define DICE "0,0,0,24" REST " S 1,2,5 rules=dice=3x1256"

static int judge(const pachisi_game *game, const char *text, pachisi_error *error)
{
    return pachisi_game_judge(game, text, strlen(text), error);
}

static struct text texts_of(const pachisi_move *moves, int count)
{
    struct text text = {""};
    for (int at = 0, length = 0; at < count; at++) {
        length += pachisi_move_to_text(moves[at], text.chars + length, 16);
        length += sprintf(text.chars + length, "%s", at + 1 < count ? " " : "");
    }
    return text;
}

static void expect_several_moves(int status, pachisi_move move, const pachisi_error *error)
{
    pachisi_move moves[16];
    ck_assert_int_eq(status, PACHISI_ERROR_AMBIGUOUS);
    ck_assert_uint_eq(move, 0);
    ck_assert_int_eq(pachisi_error_reason(error), PACHISI_REASON_SEVERAL_MOVES);
    ck_assert_int_eq(pachisi_error_rule(error), 0);
    ck_assert_str_eq(texts_of(moves, pachisi_error_moves(error, moves, 16)).chars,
                     "24-25 25-27 27-32");
}

START_TEST(a_call_for_one_move_gives_a_chain_as_data)
{
    pachisi_game *game = game_at(DICE);
    pachisi_error *error = pachisi_error_new();
    pachisi_move move = 0, moves[16];
    int status = pachisi_game_judge_move(game, PACHISI_SEAT_NONE, 24, 32, 0, 0, &move, error);
    expect_several_moves(status, move, error);
    status = pachisi_game_parse_move(game, "24-32", 5, &move, error);
    expect_several_moves(status, move, error);
    int count = pachisi_game_judge_chain(game, PACHISI_SEAT_NONE, 24, 32, 0, moves, 16, error);
    ck_assert_str_eq(texts_of(moves, count).chars, "24-25 25-27 27-32");
    pachisi_error_free(error);
    pachisi_game_free(game);
}
END_TEST

START_TEST(a_record_takes_a_chain_and_is_written_with_its_moves)
{
    static const char *const turns[] = {"24-32", "24-25-27-32", "24 -> 25 -> 32", "El8-Er2"};
    char text[128];
    snprintf(text, sizeof text, "[Position \"%s\"]\nS %s # far", DICE, turns[_i]);
    pachisi_game *game = game_of_record(text, strlen(text));
    char *record = record_of(game);
    ck_assert_ptr_nonnull(strstr(record, "S 24-25 25-27 27-32"));
    ck_assert_int_eq(pachisi_game_comment(game, 2, NULL, 0), 3);
    free(record);
    pachisi_game_free(game);
}
END_TEST

START_TEST(an_ambiguous_chain_gives_choices_that_can_be_applied)
{
    pachisi_game *game = game_at("0,0,0,18/0,0,71,72/0,0,0,0/0,0,0,0 S 2,3 "
                                 "rules=collect=yes,castle-steps=none,capture-bonus=no");
    pachisi_error *error = pachisi_error_new();
    char chains[64];
    ck_assert_int_eq(judge(game, "18-23", error), PACHISI_ERROR_AMBIGUOUS);
    pachisi_error_fact_text(error, "chains", chains, sizeof chains);
    ck_assert_str_eq(chains, "18x20-23 18x21-23");
    apply(game, "18x21-23");
    ck_assert_int_eq(pachisi_game_step(game, PACHISI_SEAT_EAST, 3), 0);
    pachisi_error_free(error);
    pachisi_game_free(game);
}
END_TEST

static const struct {
    const char *position, *events;
    int status, number, column;
} runs[] = {
    {"0,0,0,9" REST " S -", "25 25 25", PACHISI_ERROR_ILLEGAL, 2, 4},
    {"0,0,0,9" REST " S - rules=collect=yes", "25 25 25", PACHISI_OK, 3, 0},
    {"0,0,0,9" REST " S - rules=collect=yes,triple=void", "25 25 25 S 9-34", PACHISI_ERROR_ILLEGAL,
     4, 10},
    {"0,0,0,0" REST " S - free=-", "1. S 4 2. E 3", PACHISI_OK, 2, 0},
    {"0,0,0,9" REST " S 4", "9 13", PACHISI_ERROR_SYNTAX, 0, 1},
    {"0,0,0,9" REST " S 4", "9-14 what", PACHISI_ERROR_SYNTAX, 0, 6},
    {"0,0,0,9" REST " S -", "25 10. 3", PACHISI_ERROR_SYNTAX, 0, 4},
};

START_TEST(a_run_stops_at_the_first_event_that_is_not_allowed)
{
    pachisi_game *game = game_at(runs[_i].position);
    pachisi_error *error = pachisi_error_new();
    int number = 0;
    ck_assert_int_eq(judge(game, runs[_i].events, error), runs[_i].status);
    pachisi_error_fact(pachisi_error_note(error, 0), "number", &number, 1);
    ck_assert_int_eq(number, runs[_i].number);
    ck_assert_int_eq(pachisi_error_column(error), runs[_i].column);
    ck_assert_int_eq(pachisi_game_event_count(game), 0);
    pachisi_error_free(error);
    pachisi_game_free(game);
}
END_TEST

#define CAPTURED "S 10 0-10 4 pass E 25 0-25 4 pass N 4 pass W 25 0-25 2 25x27 4 pass S 4"
#define NEVER "free-entry=never"
#define ONCE "free-entry=first"

/* After `history`, `rules` is or is not an alternative with this verdict, and may hang on a past.
 */
static const struct {
    const char *start, *history, *events, *rules;
    int verdict;
    const char *note; /* NULL if it is no alternative */
} others[] = {
    {"0,0,0,24/0,0,0,10/0,0,0,0/0,0,0,0 S 3", "", "24x27", "capture-bonus=no", PACHISI_OK, ""},
    {"0,0,0,24/0,0,0,10/0,0,0,0/0,0,0,0 S 3", "", "24x27", "capture-bonus=adds", PACHISI_OK, NULL},
    {"0,0,0,9" REST " S 6", "", "9-15", "collect=yes", PACHISI_OK, NULL},

    {"0,0,0,9" REST " S -", "", "25 9-34 10 34-44 25", "triple=void", PACHISI_OK, ""},
    {"0,0,0,9" REST " S -", "25 9-34 10 34-44", "25", "triple=void", PACHISI_OK, ""},
    {"0,0,0,9" REST " S -", "25 9-34 10 34-44", "25", "triple=same", PACHISI_OK, NULL},
    {"0,0,0,9" REST " S -", "10 9-19 10 19-29", "10", "triple=same", PACHISI_OK, ""},
    {"0,0,0,9" REST " S -", "10 9-19", "10", "triple=void", PACHISI_OK, NULL},
    {"0,0,0,9" REST " S -", "10 9-19 10 pass", "10", "triple=void", PACHISI_OK, NULL},
    {"0,0,0,9" REST " S 25", "9-34 10 34-44", "6", "triple=void", PACHISI_OK, ""},
    {"0,0,0,9" REST " S - streak=2x6 rules=triple=same", "", "10", "triple=void", PACHISI_OK, ""},
    {"0,0,0,9" REST " S - streak=2 rules=triple=void", "", "10", "triple=off", PACHISI_OK, ""},

    {"0,0,0,0" REST " S 4 rules=" NEVER, "", "0-4", ONCE, PACHISI_OK, "if-not-entered"},
    {"0,0,0,0" REST " S - opening=0,0,0,0 rules=" NEVER, "25 2 3 4 4", "0-4", ONCE, PACHISI_OK, ""},
    {"0,0,0,0" REST " S - rules=" NEVER, CAPTURED, "0-4", ONCE, PACHISI_OK, NULL},
    {"0,0,0,0" REST " S - rules=" NEVER, CAPTURED, "0-4", "free-entry=empty", PACHISI_OK, ""},
    {"0,0,0,0" REST " S 4 rules=free-entry=always", "", "0-4", ONCE, PACHISI_ERROR_ILLEGAL,
     "if-entered"},

    {"0,0,0,75" REST " S 4", "", "75-79", "must-capture=yes", PACHISI_ERROR_ILLEGAL,
     "if-not-captured"},
    {"0,0,0,71/0,0,0,57/0,0,0,0/0,0,0,0 S 3", "71x74 4", "74-78", "must-capture=yes",
     PACHISI_ERROR_ILLEGAL, NULL},
};

START_TEST(an_alternative_keeps_to_what_is_known)
{
    pachisi_game *game = game_at(others[_i].start);
    const char *events = others[_i].events, *rules = others[_i].rules;
    apply(game, others[_i].history);
    char list[512] = " ", word[64];
    int length =
        pachisi_game_alternatives(game, events, strlen(events), others[_i].verdict, list + 1, 500);
    list[1 + length] = ' ';
    snprintf(word, sizeof word, " %s ", rules);
    ck_assert_msg(!strstr(list, word) == !others[_i].note, "%s: %s", rules, list);

    pachisi_error *error = pachisi_error_new();
    int verdict = pachisi_game_judge_with(game, rules, events, strlen(events), error);
    const char *last = "";
    for (int at = 0; pachisi_error_note(error, at); at++)
        last = pachisi_error_code(pachisi_error_note(error, at));
    if (others[_i].note) {
        ck_assert_int_eq(verdict, others[_i].verdict);
        ck_assert_str_eq(strncmp(last, "if-", 3) == 0 ? last : "", others[_i].note);
    }
    pachisi_error_free(error);
    pachisi_game_free(game);
}
END_TEST

START_TEST(options_change_the_games_own_rules_and_a_preset_replaces_them)
{
    pachisi_game *game = game_at("0,0,0,23/0,0,0,8/0,0,0,0/0,0,0,0 S 2 rules=castle=share");
    ck_assert_int_eq(pachisi_game_judge_with(game, "lap=no", "23-25", 5, NULL), PACHISI_OK);
    ck_assert_int_eq(pachisi_game_judge_with(game, "", "23-25", 5, NULL), PACHISI_OK);
    ck_assert_int_eq(pachisi_game_judge_with(game, "standard,lap=no", "23-25", 5, NULL),
                     PACHISI_ERROR_ILLEGAL);
    ck_assert_int_eq(pachisi_game_judge_with(game, "mitra", "23-25", 5, NULL),
                     PACHISI_ERROR_ILLEGAL);
    pachisi_game_free(game);
}
END_TEST

START_TEST(rules_under_which_a_position_cannot_stand_give_no_verdict)
{
    pachisi_game *game = game_at(DICE);
    pachisi_error *error = pachisi_error_new();
    ck_assert_int_eq(pachisi_game_judge_with(game, "standard", "24-25", 5, error),
                     PACHISI_ERROR_IMPOSSIBLE);
    ck_assert_str_eq(pachisi_error_code(error), "no-such-value");
    pachisi_error_free(error);
    pachisi_game_free(game);
}
END_TEST

static const struct {
    const char *position, *read;
} squares[] = {
    {"0,0,home,El7" REST " S -", "0,0,23,84" REST " S -"},
    {"0,0,0,0/0,0,0,sl1/0,0,0,0/0,0,0,0 S -", "0,0,0,0/0,0,0,51/0,0,0,0/0,0,0,0 S -"},
    {"0,0,0,Sm8" REST " S -", "which-step"},
    {"0,0,0,centre" REST " S -", "which-step"},
    {"0,0,0,Em3" REST " S -", "square-off-route"},
};

START_TEST(a_position_takes_the_names_of_squares)
{
    pachisi_error *error = pachisi_error_new();
    const char *text = squares[_i].position;
    pachisi_game *game = pachisi_game_from_position(text, strlen(text), error);
    ck_assert_str_eq(game ? position_of(game).chars : pachisi_error_code(error), squares[_i].read);
    pachisi_error_free(error);
    pachisi_game_free(game);
}
END_TEST

Suite *disputes_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("disputes", &suite);
    tcase_add_test(tests, a_call_for_one_move_gives_a_chain_as_data);
    tcase_add_loop_test(tests, a_record_takes_a_chain_and_is_written_with_its_moves, 0, 4);
    tcase_add_test(tests, an_ambiguous_chain_gives_choices_that_can_be_applied);
    tcase_add_loop_test(tests, a_run_stops_at_the_first_event_that_is_not_allowed, 0,
                        COUNT_OF(runs));
    tcase_add_loop_test(tests, an_alternative_keeps_to_what_is_known, 0, COUNT_OF(others));
    tcase_add_test(tests, options_change_the_games_own_rules_and_a_preset_replaces_them);
    tcase_add_test(tests, rules_under_which_a_position_cannot_stand_give_no_verdict);
    tcase_add_loop_test(tests, a_position_takes_the_names_of_squares, 0, COUNT_OF(squares));
    return suite;
}
