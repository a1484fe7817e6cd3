#include "turn.h"

#include "opening.h"

#include <string.h>

static void take_from_hand(struct state *state, unsigned value)
{
    unsigned carried = 0;
    for (size_t slot = --state->held; carried != value; slot--) {
        unsigned next = state->hand[slot];
        state->hand[slot] = (uint8_t)carried;
        carried = next;
    }
}

static void empty_hand(struct state *state)
{
    memset(state->hand, 0, sizeof state->hand);
    state->held = 0;
}

static void end_turn(struct position *position)
{
    empty_hand(&position->state);
    start_turn(position, position->next_seats[position->state.seat]);
}

/* Rule 8: under triple=void, the third throw in a row that would earn another. */
static bool is_void(const struct state *state, unsigned flags)
{
    return (flags & PACHISI_THROW_AGAIN) && state->streak == STREAK_MAX;
}

void pachisi__turn_throw(const struct rules *rules, struct position *position, unsigned mouths)
{
    struct state *state = &position->state;
    unsigned value = rules->options.throws.values[mouths];
    unsigned flags = rules->options.throws.flags[mouths];
    if (state->opening) {
        pachisi__opening_throw(position, value);
        return;
    }
    if (is_void(state, flags)) {
        end_turn(position);
        return;
    }

    /* Rule 5. */
    state->owed--;
    add_to_hand(state, value);
    if (flags & PACHISI_THROW_STEP)
        add_to_hand(state, 1);

    /* Rule 8. */
    bool again = flags & PACHISI_THROW_AGAIN;
    if (again && state->held < HAND_MAX)
        state->owed++;
    if (rules->options.triple == TRIPLE_VOID)
        state->streak = again ? state->streak + 1 : 0;
    position->phase = phase_of_turn(rules, state);
}

/* Rule 13. */
static void pass(const struct rules *rules, struct position *position)
{
    if (position->state.owed > 0)
        forfeit_by_passing(rules, &position->state, pachisi__must_pass(rules, position));
    empty_hand(&position->state);
    go_on_empty_handed(position);
}

/* Rule 9. */
static void capture(const struct rules *rules, struct position *position, unsigned step)
{
    struct state *state = &position->state;
    unsigned enemies = enemies_on(rules, position, step);
    for (unsigned seat = 0; seat < SEATS; seat++) {
        if (!(enemies & pieces_of(seat)))
            continue;
        /* A piece sent back moves down the ranks, past none that is yet to be looked at. */
        for (size_t rank = 0; rank < PIECES; rank++)
            if (enemies & piece_bit(seat, state->indexes[seat][rank]))
                put_piece(position, seat, rank, STEP_WAITING);
    }

    if (rules->options.capture_bonus == CAPTURE_BONUS_YES && state->owed == 0)
        state->owed = 1;
    if (rules->options.capture_bonus == CAPTURE_BONUS_ADDS && state->owed < OWED_MAX)
        state->owed++;

    /* Rule 16. */
    if (rules->options.must_capture == MUST_CAPTURE_YES)
        state->captured |= 1U << position->mover;
}

void pachisi__turn_play(const struct rules *rules, struct position *position, pachisi_move move)
{
    struct state *state = &position->state;
    if (move == MOVE_PASS) {
        pass(rules, position);
        return;
    }

    take_from_hand(state, move_value(move));
    if (move & MOVE_CAPTURES)
        capture(rules, position, move_to(move));
    advance(position, position->mover, move);

    /* Rules 17 and 18: only a seat's last piece home, or a stranded one, can end anything. */
    if (is_finished(state, position->mover) ||
        (move_to(move) == STEP_LAST_SQUARE && rules->strands)) {
        pachisi__position_settle(rules, position);
        if (position->phase == PACHISI_PHASE_OVER)
            return;
        if (is_finished(state, state->seat) && rules->options.finished == FINISHED_SKIP) {
            end_turn(position);
            return;
        }
    }

    if (state->held == 0)
        go_on_empty_handed(position);
    else
        position->phase = phase_of_turn(rules, state);
}

/* Rule 19. */
void pachisi__turn_resign(const struct rules *rules, struct position *position, unsigned seat)
{
    struct state *state = &position->state;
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

    pachisi__position_derive(rules, position);
    if (position->phase == PACHISI_PHASE_OVER)
        return;
    if (state->opening)
        pachisi__opening_start(rules, position);
    else if (state->seat == seat)
        end_turn(position);
}

pachisi_move pachisi__event_move(const struct rules *rules, const struct position *position,
                                 event what)
{
    if (what == MOVE_PASS)
        return MOVE_PASS;
    /* It was legal, so nothing blocks it. */
    return move_of_piece(rules, position, move_from(what), move_value(what), what & MOVE_LAPS,
                         false);
}

static unsigned mouths_of_event(const struct rules *rules, event what)
{
    return (unsigned)pachisi__mouths_of(&rules->options.throws, (int)event_number(what));
}

void pachisi__turn_event(const struct rules *rules, struct position *position, event what)
{
    if (event_kind(what) == PACHISI_EVENT_THROW)
        pachisi__turn_throw(rules, position, mouths_of_event(rules, what));
    else if (event_kind(what) == PACHISI_EVENT_MOVE)
        pachisi__turn_play(rules, position, pachisi__event_move(rules, position, what));
    else
        pachisi__turn_resign(rules, position, event_number(what));
}

static unsigned effects_of_throw(const struct rules *rules, const struct state *before,
                                 const struct state *after, event what)
{
    if (before->opening) {
        bool tie = after->opening && !has_several(pachisi__opening_waiting(before));
        return PACHISI_EFFECT_OPENING | (tie ? PACHISI_EFFECT_TIE : 0);
    }
    unsigned flags = rules->options.throws.flags[mouths_of_event(rules, what)];
    return is_void(before, flags) ? PACHISI_EFFECT_VOID : 0;
}

struct outcome pachisi__event_outcome(const struct rules *rules, const struct position *before,
                                      event what)
{
    const struct state *state = &before->state;
    struct outcome outcome = {.seat = state->seat, .mover = before->mover, .piece = PIECES};
    struct position after = *before;
    pachisi__turn_event(rules, &after, what);

    if (event_kind(what) == PACHISI_EVENT_RESIGN) {
        outcome.seat = event_number(what);
    } else if (event_kind(what) == PACHISI_EVENT_THROW) {
        outcome.effects = effects_of_throw(rules, state, &after.state, what);
    } else if (what == MOVE_PASS) {
        outcome.effects = pachisi__must_pass(rules, before) ? PACHISI_EFFECT_FORCED : 0;
    } else {
        pachisi_move move = pachisi__event_move(rules, before, what);
        size_t rank = rank_on(state, before->mover, move_from(move));
        outcome.piece = state->indexes[before->mover][rank];
        if (move & MOVE_CAPTURES) {
            outcome.captures = enemies_on(rules, before, move_to(move));
            outcome.effects = PACHISI_EFFECT_CAPTURE;
        }
    }

    /* Another side is always in play, so a turn that ends goes to another seat. */
    if (after.phase == PACHISI_PHASE_OVER)
        outcome.effects |= PACHISI_EFFECT_TURN_ENDS | PACHISI_EFFECT_GAME_ENDS;
    else if (state->opening || after.state.seat != state->seat)
        outcome.effects |= PACHISI_EFFECT_TURN_ENDS;
    else if (after.state.owed > 0 && outcome.seat == state->seat)
        outcome.effects |= PACHISI_EFFECT_AGAIN;
    return outcome;
}
