/* How this library answers a conformance case. doc/conformance.md gives the format. */

#ifndef PACHISI_TESTS_ANSWER_H
#define PACHISI_TESTS_ANSWER_H

#include <pachisi.h>
#include <stdbool.h>

enum { LINE_ROOM = 1024 };

struct answer {
    char chars[LINE_ROOM];
};

/* Cuts a line at its tabs and its end, in place. False unless it has `count` columns. */
bool split_columns(char *line, char **columns, int count);

/* The game of a case's start, or NULL. */
pachisi_game *start_game(const char *start, pachisi_error *error);

/* A verdict as the data writes it. */
struct answer verdict_of(const pachisi_error *error);

/* Anything unforeseen, such as an event that is refused, is answered with `error:` and why. */
struct answer answer_case(const char *start, const char *events, const char *question);

#endif
