/* What a legal act does to a position. Nothing here checks that it is legal. */

#ifndef PACHISI_RULES_TURN_H
#define PACHISI_RULES_TURN_H

#include "moving.h"

/* Makes the throw with so many mouths up. */
void pachisi__turn_throw(const struct rules *rules, struct position *position, unsigned mouths);

/* Plays a move, or the pass. */
void pachisi__turn_play(const struct rules *rules, struct position *position, pachisi_move move);

void pachisi__turn_resign(const struct rules *rules, struct position *position, unsigned seat);

/* Makes an event of any kind. */
void pachisi__turn_event(const struct rules *rules, struct position *position, event what);

/* The whole move of an event that is a move or the pass. */
pachisi_move pachisi__event_move(const struct rules *rules, const struct position *position,
                                 event what);

/* What an event does. */
struct outcome {
    unsigned seat;     /* who acts */
    unsigned mover;    /* whose pieces are being moved */
    unsigned piece;    /* the index of the one that moves, or PIECES */
    unsigned captures; /* a set of pieces */
    unsigned effects;  /* PACHISI_EFFECT_ flags */
};

struct outcome pachisi__event_outcome(const struct rules *rules, const struct position *before,
                                      event what);

/* The rest is the commonest throw and move, inline for the calls that a game makes all the time.
 * The functions above use it too. */

/* Rules 5 and 8, where rules->simple_throws holds and the opening is over. */
ALWAYS_INLINE void throw_simply(const struct rules *rules, struct position *position, size_t mouths)
{
    position->state.hand[0] = rules->options.throws.values[mouths];
    position->state.held = 1;
    position->state.owed -= !(rules->options.throws.flags[mouths] & PACHISI_THROW_AGAIN);
    position->phase = PACHISI_PHASE_MOVE;
}

/* Rule 5: with the hand empty, an owed throw is due, or else the turn goes to the next seat. */
ALWAYS_INLINE void go_on_empty_handed(struct position *position)
{
    if (position->state.owed > 0)
        position->phase = PACHISI_PHASE_THROW;
    else
        start_turn(position, position->next_seats[position->state.seat]);
}

/* Whether a move only advances a piece: it captures nothing, and stops short of the steps on which
 * a seat or the game can end. */
ALWAYS_INLINE bool is_quiet(pachisi_move move)
{
    return !(move & MOVE_CAPTURES) && move < move_new(0, STEP_LAST_SQUARE, 0, 0);
}

/* Rule 13: a pass by choice may cost the owed throws. */
ALWAYS_INLINE void forfeit_by_passing(const struct rules *rules, struct state *state, bool forced)
{
    if (!forced && rules->options.pass == PASS_ENDS_TURN)
        state->owed = 0;
}

/* Rules 6 and 7. */
ALWAYS_INLINE void advance(struct position *position, size_t mover, pachisi_move move)
{
    size_t rank = 0;
    while (position->state.steps[mover][rank] != move_from(move))
        rank++;
    if (move_from(move) == STEP_WAITING)
        position->state.free &= ~(1U << mover);
    put_piece(position, mover, rank, move_to(move));
}

/* Empties a hand of one value, and goes on. */
ALWAYS_INLINE void spend_only_value(struct position *position)
{
    position->state.hand[0] = 0;
    position->state.held = 0;
    go_on_empty_handed(position);
}

/* Plays a quiet move with the hand's only value. */
ALWAYS_INLINE void play_quietly(struct position *position, pachisi_move move)
{
    size_t mover = position->mover;
    spend_only_value(position);
    advance(position, mover, move);
}

#endif
