/* One record's turns, played under many rule sets side by side. */

#ifndef PACHISI_VERDICT_TRIALS_H
#define PACHISI_VERDICT_TRIALS_H

#include "format/replay.h"

/* Fill in the first four. */
struct trial {
    struct trial *next;
    int preset; /* from which the rules are made */
    struct rules rules;
    struct position position;

    size_t reach; /* how far it has come, for comparing; never 0 */
    bool whole;   /* it has come to the end of the events */
    struct replay replay;
    struct trial *next_going; /* of those that have not stopped */
};

/* Plays each of a list as far as it goes, and scans the turns only once. They must have no error.
 */
void pachisi__play_trials(struct trial *first, struct scanner turns);

#endif
