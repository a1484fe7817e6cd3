#include "trials.h"

#include "rules/turn.h"

/* What pachisi__take_item() comes to for a plain item. Returns false for any other. A long record
 * spends nearly all its time here. */
ALWAYS_INLINE bool take_plainly(struct trial *trial, const struct item *item,
                                const pachisi_move *moves)
{
    struct replay *replay = &trial->replay;
    pachisi_move what = plainly_legal(replay, item, moves[trial->position.mover]);
    if (!what || replay->closed || replay->count == EVENTS_MAX)
        return false;
    replay->count++;
    replay->last_claim = item->seat == PACHISI_SEAT_NONE ? replay->last_claim : item->seat;
    if (item->kind == ACT_THROW)
        pachisi__turn_throw(&trial->rules, &trial->position, event_number((event)what));
    else
        pachisi__turn_play(&trial->rules, &trial->position, what);
    return true;
}

/* Returns whether the trial goes on. `found` is the result of scanning from `from` to `after`. */
static bool take_found(struct trial *trial, const struct item *item, int found,
                       const struct scanner *from, const struct scanner *after)
{
    trial->whole = found == 0 || pachisi__prose_follows(&trial->replay, from);
    if (!trial->whole && found > 0 && pachisi__take_item(&trial->replay, item, after) == PACHISI_OK)
        return true;
    /* An event that is refused in its seat's turn is further than one out of turn. */
    bool in_turn = found > 0 && item->seat == trial->position.state.seat;
    trial->reach = trial->whole ? SIZE_MAX : 2 * from->at + 1 + in_turn;
    return false;
}

void pachisi__play_trials(struct trial *first, struct scanner turns)
{
    for (struct trial *trial = first; trial; trial = trial->next) {
        trial->replay = (struct replay){.rules = &trial->rules,
                                        .position = &trial->position,
                                        .in_record = true,
                                        .last_claim = PACHISI_SEAT_NONE};
        trial->next_going = trial->next;
    }
    while (first) {
        struct item item;
        const struct scanner from = turns;
        int found = pachisi__scan_item(&turns, &item);
        pachisi_move moves[SEATS];
        for (int mover = 0; found > 0 && mover < SEATS; mover++)
            moves[mover] = pachisi__move_as_written(&item, mover);
        for (struct trial **link = &first, *trial; (trial = *link) != NULL;) {
            if ((found > 0 && take_plainly(trial, &item, moves)) ||
                take_found(trial, &item, found, &from, &turns))
                link = &trial->next_going;
            else
                *link = trial->next_going;
        }
    }
}
