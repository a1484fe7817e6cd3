/* What the search for a capture knows of the positions that it has met, in a hash table. */

#ifndef PACHISI_ANALYSIS_LEDGER_H
#define PACHISI_ANALYSIS_LEDGER_H

#include "rules/position.h"

/* Chances here are in units of 1 / BOUND_ONE. */
enum { BOUND_BITS = 62 };
#define BOUND_ONE (UINT64_C(1) << BOUND_BITS)

struct bounds {
    uint64_t low, high;
};

struct entry {
    uint64_t key;
    struct bounds bounds;
    int effort; /* the most that has been spent on it; 0 if the entry is free */
};

/* All zeros is an empty ledger. */
struct ledger {
    struct entry *entries;
    size_t room, used;
};

/* What is known of a position within one seat's turn, which may be nothing but its key. */
struct entry pachisi__ledger_get(const struct ledger *ledger, const struct state *state,
                                 unsigned runner);

/* Returns a status. */
int pachisi__ledger_put(struct ledger *ledger, struct entry entry);

void pachisi__ledger_free(struct ledger *ledger);

#endif
