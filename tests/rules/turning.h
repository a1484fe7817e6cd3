/* Turning the board: after one quarter, East has what South had. */

#ifndef PACHISI_TESTS_TURNING_H
#define PACHISI_TESTS_TURNING_H

#include "support.h"

/* How many quarters make the least turn that leaves a start's rules as they are: 1, 2 or 4. An
 * opening goes in seat order, and so cannot be turned. */
int least_turn(const char *start);

/* Turns a position, events or a result. Capitals must be seats, or arms in a square's name. */
struct text turned(const char *text, int quarters);

/* PACHISI_SEAT_NONE stays as it is. */
int turned_seat(int seat, int quarters);

int turned_pieces(int pieces, int quarters);

/* The game after some events, which may be "", from a start as the conformance data writes it. */
pachisi_game *turned_game(const char *start, const char *events, int quarters);

#endif
