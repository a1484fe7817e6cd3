/* The referee: which rule an act breaks, if any. */

#ifndef PACHISI_RULES_REFEREE_H
#define PACHISI_RULES_REFEREE_H

#include "moving.h"
#include "reasons.h"

enum act_kind {
    ACT_THROW,
    ACT_MOVE,
    ACT_PASS,
    ACT_RESIGN,
    ACT_CLAIM, /* only that it is this seat's turn */
};

enum { ANY_VALUE = -1, OFF_ROUTE = -1 };

/* An end of a move. A square's name may stand for two steps (7 and 77), or for OFF_ROUTE. */
struct steps {
    int count;
    int steps[2];
};

enum { FACES_MAX = 8 };

/* A throw as it was written: one number, or several with `+` between. */
struct faces {
    int count; /* 0 if it was not written, but given by its value */
    int numbers[FACES_MAX];
};

struct act {
    enum act_kind kind;
    int seat; /* or PACHISI_SEAT_NONE, for whoever is to act */
    int value;
    struct steps from, to;
    unsigned claims; /* MOVE_CAPTURES and MOVE_PAIR, if the move says so */
    struct faces faces;
};

/* Every value of a hand, from each of two steps. */
enum { FITS_MAX = 2 * (COWRIES_MAX + 2) };

struct verdict {
    int reason;
    int seat;           /* who acts; of a move that is judged on its merits, whose piece it is */
    int from, to;       /* the move that was judged */
    unsigned pair;      /* MOVE_PAIR if that was a pair's, or 0 */
    int step;           /* where the fault lies, which need not be on the board */
    int value;          /* or ANY_VALUE */
    unsigned pieces;    /* those in the way */
    struct faces faces; /* of a throw */
    event what;         /* if it is legal */
    int fit_count;      /* the legal moves that fit: one, unless it is ambiguous */
    pachisi_move fits[FITS_MAX];
};

/* A bit for each value of the hand with which a verdict's move may be meant. */
static inline uint64_t values_tried(const struct rules *rules, const struct position *position,
                                    const struct verdict *verdict)
{
    uint64_t values = playable(rules, &position->state, verdict->pair);
    if (verdict->value == ANY_VALUE)
        return values;
    return has_value(values, verdict->value) ? UINT64_C(1) << verdict->value : 0;
}

struct verdict pachisi__judge(const struct rules *rules, const struct position *position,
                              const struct act *act);

/* Rule 3: the row of a throw as it was written, or -1. */
int pachisi__row_written(const struct rules *rules, const struct faces *faces);

/* The part of a verdict which asks whether the mover has a piece or pair there, and the value. */
struct verdict pachisi__judge_start(const struct rules *rules, const struct position *position,
                                    int from, int value, unsigned pair);

/* Whether a seat's piece on this step has a move with a value, or with any; and if not, why. */
struct verdict pachisi__judge_piece(const struct rules *rules, const struct position *position,
                                    int seat, int from, int value);

#endif
