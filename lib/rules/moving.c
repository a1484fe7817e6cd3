#include "moving.h"

ALWAYS_INLINE int list_hand(const struct rules *rules, const struct position *position, bool blocks,
                            pachisi_move *restrict out)
{
    const struct state *state = &position->state;
    pachisi_move *end = out;
    for (size_t slot = 0; slot < state->held; slot++)
        if (slot == 0 || state->hand[slot] != state->hand[slot - 1])
            end = list_value(rules, position, state->hand[slot], blocks, end);
    return list_pass(rules, out, end);
}

int pachisi__list_moves(const struct rules *rules, const struct position *position,
                        pachisi_move *out)
{
    return rules->blocks ? list_hand(rules, position, true, out)
                         : list_hand(rules, position, false, out);
}

bool pachisi__must_pass(const struct rules *rules, const struct position *position)
{
    const struct state *state = &position->state;
    for (size_t slot = 0; slot < state->held; slot++) {
        for (size_t rank = 0; rank < PIECES; rank++) {
            unsigned from = state->steps[position->mover][rank];
            if (move_of_piece(rules, position, from, state->hand[slot], 0, rules->blocks) ||
                move_of_piece(rules, position, from, state->hand[slot], MOVE_LAPS, rules->blocks))
                return false;
        }
    }
    return true;
}

bool pachisi__is_legal(const struct rules *rules, const struct position *position,
                       pachisi_move move)
{
    if (position->phase != PACHISI_PHASE_MOVE)
        return false;
    if (move == MOVE_PASS)
        return rules->options.pass != PASS_NO || pachisi__must_pass(rules, position);
    unsigned from = move_from(move);
    unsigned value = move_value(move);
    return slot_of(&position->state, value) < HAND_MAX &&
           rank_on(&position->state, position->mover, from) < PIECES &&
           move_of_piece(rules, position, from, value, move & MOVE_LAPS, rules->blocks) == move;
}
