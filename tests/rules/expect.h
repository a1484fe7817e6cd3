/* Assertions that name the game, and cost nothing when they hold: each of Check's own makes a
 * system call. */

#ifndef PACHISI_TESTS_EXPECT_H
#define PACHISI_TESTS_EXPECT_H

#include "support.h"

#include <string.h>

#define EXPECT(game, condition, format, ...)                                                       \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg("%s: " format, position_of(game).chars, __VA_ARGS__);                     \
    } while (0)

/* `about` is a text that says which case it is. */
#define EXPECT_INT(game, about, actual, expected)                                                  \
    do {                                                                                           \
        long long is = (actual), wanted = (expected);                                              \
        EXPECT(game, is == wanted, "%s: %s is %lld, not %lld", about, #actual, is, wanted);        \
    } while (0)

#define EXPECT_TEXT(game, about, actual, expected)                                                 \
    EXPECT(game, strcmp(actual, expected) == 0, "%s: %s is \"%s\", not \"%s\"", about, #actual,    \
           actual, expected)

#endif
