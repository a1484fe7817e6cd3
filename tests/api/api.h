/* The suites for text, bytes and the handle, and what they share. */

#ifndef PACHISI_TESTS_API_H
#define PACHISI_TESTS_API_H

#include "support.h"

#define NEW_PIECES "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0"
#define VERSION "[Pachisi \"1\"]\n"
#define FIRST "[First \"S\"]\n"
#define OPEN "[Result \"*\"]\n"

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

/* Text or bytes that grow. Start it as {0}, and free its data. */
struct file {
    char *data; /* with a NUL after it */
    size_t size;
};

void add_bytes(struct file *file, const void *data, size_t size);
void add_text(struct file *file, const char *text);

/* What a reader makes of a file that it is fed in parts of this size: each game's record, or `!`
 * with the line and code of its fault. The caller frees it. */
char *games_in(const void *data, size_t size, size_t part);

Suite *agreement_suite(void);
Suite *bytes_suite(void);
Suite *catalogue_suite(void);
Suite *collections_suite(void);
Suite *comments_suite(void);
Suite *decorated_suite(void);
Suite *events_suite(void);
Suite *fit_suite(void);
Suite *forms_suite(void);
Suite *handle_suite(void);
Suite *opening_files_suite(void);
Suite *pasted_suite(void);
Suite *disputes_suite(void);
Suite *picture_suite(void);
Suite *positions_suite(void);
Suite *records_suite(void);
Suite *rule_sets_suite(void);
Suite *seeds_suite(void);
Suite *tags_suite(void);
Suite *verdicts_suite(void);

#endif
