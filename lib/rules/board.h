/* Rule 2: the board, as tables. */

#ifndef PACHISI_RULES_BOARD_H
#define PACHISI_RULES_BOARD_H

#include "compiler.h"
#include "pachisi.h"

#include <stdbool.h>

enum { SEATS = 4, PIECES = 4 };

enum {
    STEP_WAITING = PACHISI_STEP_WAITING,
    STEP_RING_FIRST = 8,
    STEP_RING_LAST = 76,
    STEP_LAST_SQUARE = 83,
    STEP_HOME = PACHISI_STEP_HOME,
    STEPS = STEP_HOME + 1,
};

/* A square is where pieces can meet: each square of the ring, and for each seat one more that
 * stands for all its steps off the ring, where no enemy comes. */
enum { RING_SQUARES = 68, SQUARES = RING_SQUARES + SEATS };

/* The squares of a seat's route, by step. */
static inline const uint8_t *route_of(unsigned seat)
{
#define SQUARE(seat, step)                                                                         \
    ((step) < STEP_RING_FIRST || (step) > STEP_RING_LAST                                           \
         ? RING_SQUARES + (seat)                                                                   \
         : ((step)-STEP_RING_FIRST + 17 * (seat)) % RING_SQUARES)
#define FOUR(seat, step)                                                                           \
    SQUARE(seat, step), SQUARE(seat, (step) + 1), SQUARE(seat, (step) + 2), SQUARE(seat, (step) + 3)
#define SIXTEEN(seat, step)                                                                        \
    FOUR(seat, step), FOUR(seat, (step) + 4), FOUR(seat, (step) + 8), FOUR(seat, (step) + 12)
#define ROUTE(seat)                                                                                \
    SIXTEEN(seat, 0), SIXTEEN(seat, 16), SIXTEEN(seat, 32), SIXTEEN(seat, 48), SIXTEEN(seat, 64),  \
        FOUR(seat, 80), SQUARE(seat, STEP_HOME)
    /* Rows of 128, so that finding one is a shift. */
    static const uint8_t routes[SEATS][128] = {{ROUTE(0)}, {ROUTE(1)}, {ROUTE(2)}, {ROUTE(3)}};
#undef ROUTE
#undef SIXTEEN
#undef FOUR
#undef SQUARE
    return routes[seat];
}

static inline bool is_castle(unsigned step)
{
    static const bool castles[STEPS] = {
        [8] = true,  [12] = true, [21] = true, [25] = true, [29] = true, [38] = true, [42] = true,
        [46] = true, [55] = true, [59] = true, [63] = true, [72] = true, [76] = true,
    };
    return castles[step];
}

static inline bool is_seat(int seat)
{
    return seat >= 0 && seat < SEATS;
}

static inline bool is_step(int step)
{
    return step >= 0 && step < STEPS;
}

static inline bool has_seat(unsigned seats, unsigned seat)
{
    return (seats >> seat) & 1;
}

/* Whether a set, of seats or of pieces, has two or more. */
static inline bool has_several(unsigned set)
{
    return set & (set - 1);
}

/* The lowest seat of a set that is not empty. */
static inline unsigned first_seat(unsigned seats)
{
    unsigned seat = 0;
    while (!has_seat(seats, seat))
        seat++;
    return seat;
}

/* Left, middle and right, as the arm's own player sees them. */
enum column { COLUMN_LEFT, COLUMN_MIDDLE, COLUMN_RIGHT };

/* A square as its name gives it: the same for every seat. Rows count 1 to 8 from the centre. */
struct place {
    int arm;
    enum column column;
    int row;
};

/* The place of a step from 1 to 83. */
struct place pachisi__place_of(int seat, int step);

#endif
