/* Seeded games under random rules, and ways to tell whether two are alike. */

#ifndef PACHISI_TESTS_GAMES_H
#define PACHISI_TESTS_GAMES_H

#include "expect.h"

/* A game without events: new, or with its pieces scattered so that they often meet. */
pachisi_game *random_start(uint64_t *random);

/* Makes one random throw or move or, rarely, resigns. The game must not be over. */
void random_event(pachisi_game *game, uint64_t *random);

typedef void property(const pachisi_game *game, uint64_t *random);

/* Plays `games` random games, each for up to `events` events, and holds a property of each position
 * on the way. `batch` seeds it all, so a loop test's index repeats a failure. */
void hold_in_positions(property *holds, int batch, int games, int events);

/* The same, but only of each game's last position. */
void hold_in_games(property *holds, int batch, int games, int events);

/* Adds a property's test once for each batch. */
#define ADD_BATCHES(tests, test) tcase_add_loop_test(tests, test, 0, 4)

struct moves {
    int count;
    pachisi_move list[MOVES_ROOM];
};

struct moves legal_moves(const pachisi_game *game);
bool is_listed(const struct moves *moves, pachisi_move move);

/* All that can be seen of a position. */
struct snapshot {
    struct text position;
    struct moves moves;
    int steps[16];
    int phase, mover;
    uint64_t key;
};

struct snapshot snapshot_of(const pachisi_game *game);
void expect_snapshot(const pachisi_game *game, const char *about, const struct snapshot *expected);

/* The position and the saved bytes, which hold the start, every event, the seed and the tags. */
void expect_same_game(const pachisi_game *game, const char *about, const pachisi_game *expected);

#endif
