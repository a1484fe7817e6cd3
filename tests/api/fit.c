/* The rules that fit a record are those under which the reader takes it. */

#include "api.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CASTLE "[Position \"0,0,0,23/0,0,0,8/0,0,0,0/0,0,0,0 S -\"]\n"
#define VOID FIRST "S 25 0-25 6 0-6 10\nE 4 0-4\n"
#define SLIP FIRST "S 3 0-3\nE 4 50-54\n"

enum { ROOM = 1 << 17, BATCHES = 4, RECORDS = 6 };

static char fits[ROOM];

static int fit(const char *text, int index, pachisi_error *error)
{
    return pachisi_fit_rules(text, strlen(text), index, fits, ROOM, error);
}

static const struct {
    const char *text;
    int index;
    const char *fits;
} answers[] = {
    {VOID, 0, "standard,triple=void"},
    {"Ours\n[Rules \"chaupar\"]\n" VOID "*\nThanks", 0, "standard,triple=void"},
    {SLIP "\n" VOID "\n" SLIP, 1, "standard,triple=void"},
    {FIRST "S 25 0-Em8! 6 0-Sm6 10\n2. E 4 0-4", 0, "standard,triple=void"},
    {FIRST "S 1+2+5 6-14", 0, "chaupar chausar"},
    {FIRST "S 35 0-1", 0, "seven-cowries"},
    {"[Result \"N\"]\nS resign\nSent from my phone", 0, "bargese"},
    {"[First \"W\"]\n[Result \"N\"]\nS resign\nE resign\nW resign", 0, "humphries barjis"},
};

START_TEST(the_nearest_rules_that_fit_are_listed)
{
    pachisi_error *error = pachisi_error_new();
    int length = fit(answers[_i].text, answers[_i].index, error);
    ck_assert_msg(length > 0, "%s", pachisi_error_message(error));
    ck_assert_str_eq(fits, answers[_i].fits);
    ck_assert_int_eq(length, strlen(fits));
    ck_assert_int_eq(pachisi_error_status(error), PACHISI_OK);
    pachisi_error_free(error);
}
END_TEST

START_TEST(bytes_are_fitted_by_their_events)
{
    pachisi_game *game = new_game("triple=void,lap=no");
    pachisi_game_skip_opening(game, PACHISI_SEAT_SOUTH);
    apply(game, "25 0-25 6 0-6 10 4 0-4");
    size_t length = 0;
    unsigned char *bytes = bytes_of(game, &length);
    ck_assert_int_gt(pachisi_fit_rules(bytes, length, 0, fits, ROOM, NULL), 0);
    ck_assert_str_eq(fits, "standard,triple=void");
    ck_assert_int_eq(pachisi_fit_rules(bytes, length - 1, 0, fits, ROOM, NULL),
                     PACHISI_ERROR_SYNTAX);
    free(bytes);
    pachisi_game_free(game);
}
END_TEST

static const struct {
    const char *text;
    int index, line;
    const char *code, *nearest;
} faults[] = {
    {SLIP, 0, 3, "no-piece", "standard"},
    {VOID "\n" SLIP, 1, 7, "no-piece", "standard"},
    {VOID "N 4 50-54", 0, 4, "no-piece", "standard,triple=void"},
    {FIRST "S 3 0-3\nN 4 50-54", 0, 3, "no-piece", "standard,players=2-solo"},
    {FIRST "S 3 0-3\nN 99", 0, 3, "no-such-throw", "standard,players=2-solo"},
    {"[Result \"SN\"]\n" VOID, 0, 1, "early-result", "standard,triple=void"},
    {VOID "*\nN 4", 0, 5, "unexpected", NULL},
    {VOID "N four", 0, 4, "unexpected", NULL},
    {"[Seed \"x\"]\n" VOID, 0, 1, "unexpected", NULL},
    {"[Seed \"4]\n" VOID, 0, 1, "unexpected", NULL},
    {CASTLE, 0, 0, "nothing-to-fit", NULL},
    {NEW_PIECES " S -", 0, 0, "nothing-to-fit", NULL},
    {"", 0, 0, "no-such-game", NULL},
    {VOID, 1, 0, "no-such-game", NULL},
};

START_TEST(a_fault_is_that_under_the_rules_that_go_furthest)
{
    pachisi_error *error = pachisi_error_new();
    int status = fit(faults[_i].text, faults[_i].index, error);
    ck_assert_str_eq(pachisi_error_code(error), faults[_i].code);
    ck_assert_int_eq(status, pachisi_error_status(error));
    ck_assert_int_eq(pachisi_error_line(error), faults[_i].line);
    const pachisi_error *note = pachisi_error_note(error, 0);
    char nearest[256] = "";
    pachisi_error_fact_text(note, "rules", nearest, sizeof nearest);
    ck_assert_str_eq(nearest, faults[_i].nearest ? faults[_i].nearest : "");
    pachisi_error_free(error);
}
END_TEST

static bool is_read_under(const char *record, const char *rules)
{
    pachisi_game *game =
        pachisi_game_read(record, strlen(record), rules, PACHISI_READ_OTHER_RULES, NULL);
    pachisi_game_free(game);
    return game != NULL;
}

/* A preset, with up to two random changes. */
static pachisi_game *near_a_preset(uint64_t *random, int *changes)
{
    char rules[256];
    int length = snprintf(rules, sizeof rules, "%s",
                          pachisi_preset_name(random_below(random, pachisi_preset_count())));
    *changes = random_below(random, 3);
    for (int change = 0; change < *changes; change++) {
        int option = random_below(random, pachisi_option_count());
        int value = random_below(random, pachisi_option_value_count(option));
        length += snprintf(rules + length, sizeof rules - (size_t)length, ",%s=%s",
                           pachisi_option_name(option), pachisi_option_value_name(option, value));
    }
    pachisi_game *game = pachisi_game_new(rules, NULL);
    return game ? game : near_a_preset(random, changes);
}

START_TEST(a_played_game_is_fitted_with_no_more_changes_than_it_had)
{
    uint64_t random = (uint64_t)_i;
    for (int round = 0; round < RECORDS; round++) {
        int changes = 0;
        pachisi_game *game = near_a_preset(&random, &changes);
        play_randomly(game, &random, 1 + random_below(&random, 400));
        char *record = record_of(game);
        ck_assert_msg(fit(record, 0, NULL) > 0, "nothing fits\n%s", record);
        int presets = 0;
        for (char *rules = strtok(fits, " "); rules; rules = strtok(NULL, " ")) {
            ck_assert_msg(is_read_under(record, rules), "%s does not fit\n%s", rules, record);
            int count = 0;
            for (const char *at = rules; *at; at++)
                count += *at == ',';
            ck_assert_int_le(count, changes);
            presets += count == 0;
        }
        for (int preset = 0; preset < pachisi_preset_count(); preset++)
            presets -= is_read_under(record, pachisi_preset_name(preset));
        ck_assert_int_eq(presets, 0);
        free(record);
        pachisi_game_free(game);
    }
}
END_TEST

Suite *fit_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("fit", &suite);
    tcase_add_loop_test(tests, the_nearest_rules_that_fit_are_listed, 0, COUNT_OF(answers));
    tcase_add_test(tests, bytes_are_fitted_by_their_events);
    tcase_add_loop_test(tests, a_fault_is_that_under_the_rules_that_go_furthest, 0,
                        COUNT_OF(faults));
    tcase_add_loop_test(tests, a_played_game_is_fitted_with_no_more_changes_than_it_had, 0,
                        BATCHES);
    return suite;
}
