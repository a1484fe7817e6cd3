/* Playing the events of a text through the rules. */

#ifndef PACHISI_FORMAT_REPLAY_H
#define PACHISI_FORMAT_REPLAY_H

#include "comment_text.h"
#include "event_text.h"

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
};

/* Most items are a legal throw, or `move`, which is the item just as it is written. Those need no
 * verdict. Returns what to make, or MOVE_NONE. */
ALWAYS_INLINE pachisi_move plainly_legal(const struct replay *replay, const struct item *item,
                                         pachisi_move move)
{
    const struct position *position = replay->position;
    if (item->seat != PACHISI_SEAT_NONE && item->seat != position->state.seat)
        return MOVE_NONE;
    if (move)
        return pachisi__is_legal(replay->rules, position, move) ? move : MOVE_NONE;
    if (item->kind != ACT_THROW || position->phase != PACHISI_PHASE_THROW)
        return MOVE_NONE;
    int row = pachisi__row_written(replay->rules, &item->faces);
    return row < 0 ? MOVE_NONE : event_of_throw((unsigned)row);
}

/* Takes the next item of a text, which goes on at `after`. Returns a status. */
int pachisi__take_item(struct replay *replay, const struct item *item, const struct scanner *after);

/* Whether the next line is no more of a game that has ended. */
bool pachisi__prose_follows(const struct replay *replay, const struct scanner *after);

/* Makes each event of a record's turns, and stops at the first fault, or before prose that follows
 * the game's end. With `audit`, the game must have a seed, and each throw is held against it.
 * Comments and marks go to `comments`, where the last event's stay open. Returns a status. */
int pachisi__replay(pachisi_game *game, struct scanner *scanner, bool audit,
                    struct comment_buffer *comments);

/* Whether a row of the table is the next seeded throw, as a status. If not, the error says so. */
int pachisi__audit(const pachisi_game *game, int row, pachisi_error *error);

#endif
