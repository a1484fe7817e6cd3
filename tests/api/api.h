/* The suites for text, bytes and the handle, and what they share. */

#ifndef PACHISI_TESTS_API_H
#define PACHISI_TESTS_API_H

#include "support.h"

#define NEW_PIECES "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"

/* A text that a reader must refuse: where, with what in the message, and suggesting what. */
struct refusal {
    const char *text;
    int status;
    int line, column;
    const char *cause;
    const char *suggestion; /* NULL for none */
};

/* Checks an error against a refusal, and frees it. */
void expect_refusal(pachisi_error *error, const struct refusal *refusal);

/* A text, and the canonical text that it must be read as. */
struct reading {
    const char *text;
    const char *canonical;
};

/* Fails the test if the record is refused. */
pachisi_game *game_of_record(const char *text, size_t length);

/* Checks a game's record, and frees the game. */
void expect_record(pachisi_game *game, const char *expected);

Suite *bytes_suite(void);
Suite *catalogue_suite(void);
Suite *events_suite(void);
Suite *forms_suite(void);
Suite *handle_suite(void);
Suite *opening_files_suite(void);
Suite *picture_suite(void);
Suite *positions_suite(void);
Suite *records_suite(void);
Suite *rule_sets_suite(void);
Suite *seeds_suite(void);
Suite *tags_suite(void);
Suite *verdicts_suite(void);

#endif
