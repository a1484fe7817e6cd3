#include "turn.h"

cause_set pachisi__end_turn(struct position *position)
{
    empty_hand(&position->state, position->state.held);
    start_turn(position, position->next_seats[position->state.seat]);
    return CAUSED(TURN_ENDS);
}

bool pachisi__ends_streak(const struct rules *rules, struct state *state, struct throw_row thrown)
{
    uint8_t value = earns_another(thrown) && remembers_streak_value(rules) ? thrown.total : 0;
    if (!earns_another(thrown) || value != state->streak_value)
        state->streak = 0;
    state->streak += earns_another(thrown);
    state->streak_value = value;
    return state->streak > STREAK_MAX;
}

NEVER_INLINE cause_set make_any_throw(const struct rules *rules, struct position *position,
                                      unsigned row)
{
    return make_throw(rules, position, row, rules->traits);
}

/* A throw of cowries without a mark needs no trait, unless it joins a hand or ends a streak. */
cause_set pachisi__turn_throw(const struct rules *rules, struct position *position, unsigned row)
{
    if ((rules->traits & TRAIT_DICE) || rules->options.throws.flags[row] || position->state.held ||
        position->state.streak)
        return make_any_throw(rules, position, row);
    return make_throw(rules, position, row, NO_TRAITS);
}

/* Rule 9. */
static cause_set reward_capture(const struct rules *rules, struct state *state, pachisi_move move)
{
    if (!earns_throw(rules, move))
        return CAUSED(CAPTURE_EARNS_NOTHING);
    if (state->owed == OWED_MAX ||
        (state->owed > 0 && rules->options.capture_bonus != CAPTURE_BONUS_ADDS))
        return CAUSED(CAPTURE_ADDS_NO_THROW);
    state->owed++;
    return CAUSED(CAPTURE_EARNS_THROW);
}

cause_set pachisi__capture(const struct rules *rules, struct position *position, pachisi_move move)
{
    struct state *state = &position->state;
    for (unsigned left = enemies_on(rules, position, move_to(move)); left; left &= left - 1) {
        size_t seat = lowest_bit(left) / PIECES;
        put_piece(position, seat, rank_of_piece(state, seat, lowest_bit(left) % PIECES),
                  STEP_WAITING, 1);
    }

    /* Rule 16. */
    cause_set causes = reward_capture(rules, state, move);
    if (!must_capture_first(rules, state, position->mover))
        return causes;
    state->captured |= 1U << position->mover;
    return causes | CAUSED(FIRST_CAPTURE);
}

/* Rule 14. */
static cause_set reward_arrival(const struct rules *rules, struct state *state, pachisi_move move)
{
    if (!earns_throw(rules, move))
        return 0;
    if (state->owed > 0)
        return CAUSED(HOME_ADDS_NO_THROW);
    state->owed++;
    return CAUSED(HOME_EARNS_THROW);
}

cause_set pachisi__arrive(const struct rules *rules, struct position *position, pachisi_move move)
{
    struct state *state = &position->state;
    bool finishes = is_finished(state, position->mover);
    if (finishes && pachisi__plays_for_places(rules)) {
        give_place(state, position->mover, count_of_set(pachisi__seats_home(rules, state)));
        cause_set ending = pachisi__position_settle(rules, position);
        return CAUSED(TAKES_PLACE) | (ending ? ending : pachisi__end_turn(position));
    }
    cause_set ending = pachisi__position_settle(rules, position);
    if (ending)
        return ending;
    if (!pachisi__takes_turns(rules, state, state->seat))
        return CAUSED(FINISHES) | pachisi__end_turn(position);
    cause_set causes = reward_arrival(rules, state, move);
    if (finishes)
        causes |= CAUSED(FINISHES_AND_PLAYS_ON);
    return causes | go_on(rules, position, state->held, rules->traits);
}

NEVER_INLINE cause_set make_any_move(const struct rules *rules, struct position *position,
                                     pachisi_move move)
{
    if (move != MOVE_PASS)
        return make_move(rules, position, move, rules->traits);
    ASSERT(pachisi__is_legal(rules, position, move));
    /* Whether it is forced matters only to an owed throw, and is slow to find. */
    bool forced = position->state.owed > 0 && pachisi__must_pass(rules, position);
    return make_pass(rules, position, forced, rules->traits);
}

/* A move with the hand's only value needs no trait, unless it may take a stack along. */
cause_set pachisi__turn_play(const struct rules *rules, struct position *position,
                             pachisi_move move)
{
    if (move == MOVE_PASS || position->state.held > 1 || (rules->traits & TRAIT_STACKS))
        return make_any_move(rules, position, move);
    return make_move(rules, position, move, NO_TRAITS);
}

/* Rule 19. */
static cause_set make_resignation(const struct rules *rules, struct position *position,
                                  unsigned seat)
{
    struct state *state = &position->state;
    ASSERT(position->phase != PACHISI_PHASE_OVER && has_seat(state->in_play, seat) &&
           !place_of(state, seat));
    state->in_play &= ~rules->allies[seat];
    state->free &= state->in_play;
    state->captured &= state->in_play;
    for (unsigned gone = 0; gone < SEATS; gone++) {
        if (has_seat(state->in_play, gone))
            continue;
        for (size_t piece = 0; piece < PIECES; piece++) {
            state->steps[gone][piece] = STEP_WAITING;
            state->indexes[gone][piece] = (uint8_t)piece;
        }
    }

    cause_set ending = pachisi__position_derive(rules, position);
    if (ending)
        return ending;
    if (state->opening) {
        pachisi__opening_start(rules, position);
        return CAUSED(OPENING_RESTARTS);
    }
    return state->seat == seat ? pachisi__end_turn(position)
                               : go_on(rules, position, state->held, rules->traits);
}

pachisi_move pachisi__event_move(const struct rules *rules, const struct position *position,
                                 event what)
{
    if (what == MOVE_PASS)
        return MOVE_PASS;
    return pachisi__move_of_piece(rules, position, move_from(what), move_value(what),
                                  move_how(what));
}

cause_set pachisi__turn_event(const struct rules *rules, struct position *position, event what)
{
    if (event_kind(what) == PACHISI_EVENT_THROW)
        return pachisi__turn_throw(rules, position, event_number(what));
    if (event_kind(what) == PACHISI_EVENT_MOVE)
        return pachisi__turn_play(rules, position, pachisi__event_move(rules, position, what));
    return make_resignation(rules, position, event_number(what));
}
