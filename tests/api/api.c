#include "api.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Suite *(*const suites[])(void) = {
    bytes_suite,    catalogue_suite,     events_suite,    forms_suite,
    handle_suite,   opening_files_suite, picture_suite,   positions_suite,
    records_suite,  rule_sets_suite,     seeds_suite,     tags_suite,
    verdicts_suite, collections_suite,   comments_suite,  decorated_suite,
    pasted_suite,   disputes_suite,      agreement_suite, fit_suite,
    NULL,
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

void add_bytes(struct file *file, const void *data, size_t size)
{
    char *grown = realloc(file->data, file->size + size + 1);
    if (!grown)
        abort();
    memcpy(grown + file->size, data, size);
    file->data = grown;
    file->size += size;
    file->data[file->size] = '\0';
}

void add_text(struct file *file, const char *text)
{
    add_bytes(file, text, strlen(text));
}

static void add_games(struct file *games, pachisi_reader *reader, pachisi_error *error)
{
    pachisi_game *game = NULL;
    for (int status; (status = pachisi_reader_next(reader, &game, error)) != 0;) {
        char fault[64];
        snprintf(fault, sizeof fault, "!%d %s\n", pachisi_error_line(error),
                 pachisi_error_code(error));
        char *record = status > 0 ? record_of(game) : NULL;
        add_text(games, record ? record : fault);
        pachisi_game_free(record ? game : NULL);
        free(record);
    }
}

char *games_in(const void *data, size_t size, size_t part)
{
    struct file games = {0};
    pachisi_error *error = pachisi_error_new();
    pachisi_reader *reader = pachisi_reader_new(NULL, 0, error);
    add_text(&games, "");
    for (size_t at = 0, length = 1; length > 0; at += length) {
        length = size - at < part ? size - at : part;
        if (pachisi_reader_feed(reader, (const char *)data + at, length) < 0)
            abort();
        add_games(&games, reader, error);
    }
    pachisi_reader_free(reader);
    pachisi_error_free(error);
    return games.data;
}
