/* Strings: building, wrapping and reading them. */

#ifndef CLI_TEXT_H
#define CLI_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __GNUC__
#define LIKE_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define LIKE_PRINTF(format_at)
#endif

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

enum { LINE_WIDTH = 79 };

/* Short text that is returned by value, so that nobody has to free it. */
struct phrase {
    char text[LINE_WIDTH + 1];
};

/* Returns `memory`, or ends the program if it is NULL. Every `char *` result here is to be freed.
 */
void *need(void *memory);

/* A stream that collects what is printed, until buffer_close() hands it over. */
struct buffer {
    FILE *stream;
    char *text;
    size_t length;
};

FILE *buffer_open(struct buffer *buffer);
char *buffer_close(struct buffer *buffer);

char *join(char *const *words, int count);
struct phrase phrase(const char *format, ...) LIKE_PRINTF(1);

/* Prints from `column` on, with a newline at the end; later lines start at `indent`. */
void print_wrapped(const char *text, int column, int indent);

/* Reads plain digits and nothing else, up to 2^64 - 1. */
bool read_number(const char *text, uint64_t *out);

/* Finds what a misspelt word meant, among the names that it is shown. */
struct guess {
    const char *word;
    const char *nearest;
    int distance;
};

void guess_consider(struct guess *guess, const char *name);

/* "; did you mean `moves`?", or nothing if no name came near. */
struct phrase guess_phrase(const struct guess *guess);

#endif
