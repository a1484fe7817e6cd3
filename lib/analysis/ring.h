/* Rule 2, read backwards: from a square of the ring to a step. */

#ifndef PACHISI_ANALYSIS_RING_H
#define PACHISI_ANALYSIS_RING_H

#include "rules/board.h"

/* The step of a seat's route that is on a square of the ring. Its own tip gives 8. */
static inline unsigned step_on(unsigned seat, unsigned square)
{
    return STEP_RING_FIRST + (square + RING_SQUARES - ARM_SQUARES * seat) % RING_SQUARES;
}

#endif
