#include "api.h"

#include <stdlib.h>
#include <string.h>

Suite *(*const suites[])(void) = {
    bytes_suite,         catalogue_suite, events_suite,    forms_suite,   handle_suite,
    opening_files_suite, picture_suite,   positions_suite, records_suite, rule_sets_suite,
    seeds_suite,         tags_suite,      verdicts_suite,  NULL,
};

void expect_refusal(pachisi_error *error, const struct refusal *refusal)
{
    const char *suggestion = refusal->suggestion ? refusal->suggestion : "";
    ck_assert_msg(pachisi_error_status(error) == refusal->status &&
                      pachisi_error_line(error) == refusal->line &&
                      pachisi_error_column(error) == refusal->column &&
                      strstr(pachisi_error_message(error), refusal->cause) &&
                      strcmp(pachisi_error_suggestion(error), suggestion) == 0,
                  "%.200s gave %s at %d:%d: %s", refusal->text,
                  pachisi_status_name(pachisi_error_status(error)), pachisi_error_line(error),
                  pachisi_error_column(error), pachisi_error_message(error));
    pachisi_error_free(error);
}

pachisi_game *game_of_record(const char *text, size_t length)
{
    pachisi_error *error = pachisi_error_new();
    pachisi_game *game = pachisi_game_from_record(text, length, error);
    ck_assert_msg(game, "%.200s: %d:%d: %s", text, pachisi_error_line(error),
                  pachisi_error_column(error), pachisi_error_message(error));
    pachisi_error_free(error);
    return game;
}

void expect_record(pachisi_game *game, const char *expected)
{
    char *record = record_of(game);
    ck_assert_str_eq(record, expected);
    free(record);
    pachisi_game_free(game);
}
