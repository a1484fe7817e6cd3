/* Moves and pieces as numbers, worked out from the rules and not by the library. */

#ifndef PACHISI_TESTS_NUMBERS_H
#define PACHISI_TESTS_NUMBERS_H

#include <pachisi.h>
#include <stdbool.h>

struct known_move {
    pachisi_move number;
    int from, to, value, flags;
};

/* Stores a list of every move that some rule set allows, and returns its length. */
int known_moves(const struct known_move **list);

bool is_castle(int step);

/* The number of a legal move's text. */
pachisi_move move_named(const pachisi_game *game, const char *text);

/* The piece that an event moved, as a set. */
int moved_by(const pachisi_game *game, int index);

#endif
