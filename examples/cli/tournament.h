/* Many games between bots, on any number of threads. */

#ifndef CLI_TOURNAMENT_H
#define CLI_TOURNAMENT_H

#include "lineup.h"

struct tournament {
    const pachisi_game *start;
    struct lineup lineup;
    uint64_t seed, first, games;
    bool swap; /* In game N, every bot sits N seats on, modulo the number of sides. */
};

/* Whole numbers only, so that the order of adding cannot matter. A team is the bots that the
 * lineup gives to one side, wherever they sit. */
struct tally {
    uint64_t wins[SEATS], captures[SEATS]; /* By team. */
    uint64_t draws;
    uint64_t unfinished; /* Games that passed the limit of events; they count nowhere else. */
    uint64_t events;
    int shortest, longest;
};

/* Shows its progress if standard error is a terminal. */
struct tally play_tournament(const struct tournament *tournament, int threads);

#endif
