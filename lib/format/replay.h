/* Playing the events of a text through the rules. */

#ifndef PACHISI_FORMAT_REPLAY_H
#define PACHISI_FORMAT_REPLAY_H

#include "comment_text.h"

struct replay {
    const struct rules *rules;
    struct position *position;
    pachisi_game *game; /* whose position that is; NULL in a rehearsal, which records nothing */
    struct comment_buffer *comments; /* or NULL, to pass comments over */
    bool audit;
    bool in_record;    /* where prose may follow the end */
    bool closed;       /* by a result */
    uint32_t count;    /* of events, those before the text included */
    int last_claim;    /* the seat named last, or PACHISI_SEAT_NONE */
    int last_number;   /* of a turn; 0 if none */
    uint32_t numbered; /* the count of events at that number */

    /* Of one rehearsal among many. */
    struct replay *next;
    size_t reach; /* how far it has come; only for comparing, and never 0 once it has stopped */
    bool whole;   /* it has come to the end of the events */
};

/* Makes each event of a record's turns, and stops at the first fault, or before prose that follows
 * the game's end. With `audit`, the game must have a seed, and each throw is held against it.
 * Comments and marks go to `comments`, where the last event's stay open. Returns a status. */
int pachisi__replay(pachisi_game *game, struct scanner *scanner, bool audit,
                    struct comment_buffer *comments);

/* Plays a record's turns in each of a list of rehearsals, and scans them only once. */
void pachisi__rehearse(struct replay *first, struct scanner turns);

/* Whether a row of the table is the next seeded throw, as a status. If not, the error says so. */
int pachisi__audit(const pachisi_game *game, int row, pachisi_error *error);

#endif
