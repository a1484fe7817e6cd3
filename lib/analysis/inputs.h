/* A position as the network sees it: facts, each of which selects one row of weights. The library
 * and the trainer both read positions through this. After any change here, train again. */

#ifndef PACHISI_ANALYSIS_INPUTS_H
#define PACHISI_ANALYSIS_INPUTS_H

#include "rules/position.h"
#include "throw_stats.h"

/* How many values each kind of fact has. */
enum {
    LEVELS = 8,
    RULE_FLAGS = 28,
    ZONES = 23,
    TURN_LEVELS = 32,
    RISK_LEVELS = 20,
    DISTANCES = STEP_RING_LAST,
    GAP_LEVELS = 26, /* each distance that dice can cover, and then roughly */
};

/* The first row of each kind of fact. */
enum {
    /* Of the rules. */
    ROW_STRIDE = 0,
    ROW_AGAIN = ROW_STRIDE + LEVELS,
    ROW_ENTRY = ROW_AGAIN + LEVELS,
    ROW_CASTLES = ROW_ENTRY + LEVELS,
    ROW_RULE_FLAG = ROW_CASTLES + LEVELS,
    RULE_ROWS = ROW_RULE_FLAG + RULE_FLAGS,
    /* Of a seat. */
    ROW_ORDER = RULE_ROWS,
    ROW_FREE_ENTRY = ROW_ORDER + SEATS,
    ROW_MUST_CAPTURE,
    ROW_WAITS_FOR_PARTNER,
    ROW_PARTNER_WAITS,
    ROW_SIDES_BEHIND,
    ROW_OWED = ROW_SIDES_BEHIND + SEATS,
    ROW_HAND = ROW_OWED + 2,
    ROW_DICE_HAND = ROW_HAND + LEVELS,
    ROW_HELD = ROW_DICE_HAND + GAP_LEVELS,
    ROW_ZONE = ROW_HELD + 3,
    /* Of a stack: a seat's pieces on one step. */
    ROW_STEP = ROW_ZONE + SEATS * ZONES,
    ROW_DICE_STEP = ROW_STEP + STEPS,
    ROW_HEIGHT = ROW_DICE_STEP + STEPS,
    ROW_FUSED_HEIGHT = ROW_HEIGHT + PIECES,
    ROW_TURNS = ROW_FUSED_HEIGHT + PIECES,
    ROW_TO_CASTLE = ROW_TURNS + TURN_LEVELS,
    ROW_RISK = ROW_TO_CASTLE + ARM_SQUARES + 1,
    ROW_IN_REACH = ROW_RISK + 2 * RISK_LEVELS,
    ROW_CAN_FUSE,
    ROW_TO_FRIEND,
    ROW_BLOCKADE = ROW_TO_FRIEND + GAP_LEVELS,
    ROW_TO_BLOCKADE = ROW_BLOCKADE + LEVELS,
    ROW_WAITING_ENEMY = ROW_TO_BLOCKADE + GAP_LEVELS,
    ROW_ENEMY = ROW_WAITING_ENEMY + RING_SQUARES,
    ROW_LAPPING_ENEMY = ROW_ENEMY + 2 * DISTANCES,
    ROW_DICE_ENEMY = ROW_LAPPING_ENEMY + 2 * RING_SQUARES,
    ROW_SMALLER_ENEMY = ROW_DICE_ENEMY + 2 * GAP_LEVELS,
    ROWS = ROW_SMALLER_ENEMY + GAP_LEVELS,
};

enum { ROW_LIST_MAX = 4 + RULE_FLAGS };

struct row_list {
    int count;
    uint16_t rows[ROW_LIST_MAX];
};

/* What holds for every position under one rule set. */
struct rule_inputs {
    const struct rules *rules;
    struct throw_stats stats;
    uint8_t to_castle[STEPS]; /* 0 on a castle, and ARM_SQUARES if none lies near ahead */
    struct row_list facts;
};

/* An outcome is a win for a side, numbered as the first of its seats, or the draw. */
enum { OUTCOME_DRAW = SEATS, OUTCOMES };

struct inputs {
    /* In the order of play, from the seat to act. One that is not in play has no stacks. */
    struct seat_inputs {
        int outcome; /* the win of its side */
        int stack_count;
        struct row_list facts;
        struct stack_inputs {
            int height;
            struct row_list facts;
        } stacks[PIECES];
    } seats[SEATS];
    unsigned possible; /* the set of outcomes that play can still reach */
};

static inline int outcome_of_seat(const struct rules *rules, unsigned seat)
{
    return (int)first_seat(rules->allies[seat]);
}

/* The outcome of a game that is over. */
static inline int outcome_of_game(const struct position *position)
{
    return position->winners ? (int)first_seat(position->winners) : OUTCOME_DRAW;
}

/* The sum of a seat's steps. */
static inline unsigned ground_of(const struct state *state, size_t seat)
{
    unsigned ground = 0;
    for (size_t rank = 0; rank < PIECES; rank++)
        ground += state->steps[seat][rank];
    return ground;
}

/* The set of seats in play whose sides have less ground than a seat's. Sides that are level are put
 * in order by `lot`, unless that is 0. */
unsigned pachisi__seats_behind(const struct rules *rules, const struct state *state, unsigned seat,
                               uint64_t lot);

/* Rule 15: the set of outcomes that play can still reach. */
unsigned pachisi__possible_outcomes(const struct rules *rules, const struct state *state);

/* The result keeps the pointer to the rules. */
void pachisi__rule_inputs_make(struct rule_inputs *rule_inputs, const struct rules *rules);

/* The position must be past its opening, and not over. */
void pachisi__inputs_read(struct inputs *inputs, const struct rule_inputs *rule_inputs,
                          const struct position *position);

#endif
