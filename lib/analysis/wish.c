/* Waiting is often right, so sides that only weighed their chances could wait for each other for
 * ever. Impatience is what makes every game end. */

#include "wish.h"

#include "inputs.h"
#include "rules/moving.h"

/* In events: several times the length of a long game. */
enum { PATIENCE = 10000 };

/* Rules 10 and 11: whether the seat has a piece that no enemy can pass. A blockade that is kept up
 * by waiting leaves all others nothing to do but wait too. */
static bool holds_blockade(const struct rules *rules, const struct position *position)
{
    unsigned seat = position->mover;
    for (size_t rank = 0; rules->blocks && rank < PIECES; rank++) {
        unsigned step = position->state.steps[seat][rank];
        unsigned square = square_of(seat, step);
        if (square < RING_SQUARES && enemies_stop(rules, position->occupants[square], step, false))
            return true;
    }
    return false;
}

struct wish pachisi__wish_of(const struct rules *rules, const struct position *position,
                             uint32_t events)
{
    int win = outcome_of_seat(rules, position->state.seat);
    bool can_win = has_seat(pachisi__possible_outcomes(rules, &position->state), win);
    return (struct wish){
        .aim = can_win ? win : OUTCOME_DRAW,
        .impatient = events >= PATIENCE || holds_blockade(rules, position),
        .strands = rules->strands,
    };
}

unsigned pachisi__wish_standing(struct wish wish, pachisi_move move)
{
    /* Rule 15: no hurry is worth a stranded piece. */
    if (!wish.impatient || move == MOVE_PASS || (wish.strands && move_to(move) == STEP_LAST_SQUARE))
        return 0;
    /* Rule 16 can leave a seat nothing but laps and the pass, and only laps lead anywhere. */
    return (move & MOVE_LAPS) && !(move & MOVE_CAPTURES) ? 1 : 2;
}
