/* An event as people write it, before it is held against a position. */

#ifndef PACHISI_FORMAT_EVENT_TEXT_H
#define PACHISI_FORMAT_EVENT_TEXT_H

#include "faults.h"
#include "rules/chain.h"

/* An end of a move: a step, or a square's name, whose step depends on whose piece it is. */
struct endpoint {
    bool named;
    int step;
    uint8_t steps[SEATS][2]; /* if it is named: each seat's there, or 0 */
};

/* What follows the start of a move. A chain that is written out has several. */
struct leg {
    struct endpoint to;
    int value;       /* or ANY_VALUE */
    unsigned claims; /* as in an act */
};

/* What the turns of a record are made of. A number's or a result's is its `value`. */
enum item_type { ITEM_ACT, ITEM_TURN_NUMBER, ITEM_RESULT };

struct item {
    enum item_type type;
    bool begins_line;
    enum act_kind kind; /* ACT_CLAIM for a seat with no event after it */
    int seat;           /* or PACHISI_SEAT_NONE; of a number, that which follows on its line */
    int value;
    struct faces faces;
    struct endpoint from;
    int leg_count;
    struct leg legs[HAND_MAX];
    bool marked;
    struct scanner marks;       /* such as `!?`, if it is marked */
    struct scanner start;       /* of the seat, or of the event if there is none */
    struct scanner event_start; /* of the event */
};

/* Reads the next item: an event with any seat before it, a seat alone, a turn's number, or a
 * result that ends its line. Returns 1, 0 at the end of the text, or a status. */
int pachisi__scan_item(struct scanner *scanner, struct item *out);

/* Reads a step, `home`, or a square's name, where the centre is step `centre`. Returns 1, 0 if
 * there is none here, or a status. */
int pachisi__scan_endpoint(struct scanner *scanner, int centre, struct endpoint *endpoint);

/* The steps of a seat that it may stand for. */
static inline struct steps steps_of(const struct endpoint *endpoint, int seat)
{
    if (!endpoint->named)
        return (struct steps){1, {endpoint->step}};
    const uint8_t *steps = endpoint->steps[seat];
    return (struct steps){steps[1] ? 2 : 1, {steps[0] ? steps[0] : OFF_ROUTE, steps[1]}};
}

/* The move that an item is if that is legal: the one with its value, or else by its distance.
 * MOVE_NONE if it is no move, or may be several. */
pachisi_move pachisi__move_as_written(const struct item *item, int mover);

/* Whether a forced pass has been left out before an item. Only a throw can follow one. */
static inline bool omits_pass(const struct rules *rules, const struct position *position,
                              const struct item *item)
{
    if (position->phase != PACHISI_PHASE_MOVE)
        return false;
    bool moves_on =
        item->kind == ACT_THROW || (item->kind == ACT_CLAIM && item->seat != position->state.seat);
    return moves_on && pachisi__must_pass(rules, position);
}

void pachisi__judge_item(const struct rules *rules, const struct position *position,
                         const struct item *item, struct judgement *judgement);

/* As pachisi__report(), and blames the place in the text. */
int pachisi__report_item(const struct rules *rules, const struct position *position,
                         const struct item *item, const struct judgement *judgement);

#endif
