/* The chance of a capture, by playing out every way in which one turn can go.
 *
 * A turn has no last throw, and laps let it come back to where it was. So each position gets a
 * lower and an upper bound, and the search narrows them, always where they matter most, until those
 * of the first position meet. A move is dropped once its upper bound is below another's lower. */

#include "chance.h"
#include "game/game.h"
#include "game/memory.h"
#include "pachisi_analysis.h"
#include "rules/mix.h"

#include <string.h>

enum { BITS = 62 };
#define ONE (UINT64_C(1) << BITS)

/* The bounds must come this near, which is less than one in 10^9. */
#define TOLERANCE (ONE >> 30)

enum { DEPTH_MAX = 256, TABLE_FIRST = 1 << 8, TABLE_MAX = 1 << 20, VISITS_MAX = 1 << 21 };

struct bounds {
    uint64_t low, high;
};

struct entry {
    uint64_t key; /* 0 if the entry is free */
    struct bounds bounds;
};

/* A position on the line being searched. These are too many for a small stack. */
struct frame {
    struct position position;
    pachisi_move moves[MOVES_MAX];
    struct bounds bounds[MOVES_MAX];
};

struct hunt {
    const struct rules *rules;
    unsigned seat;   /* whose turn is played */
    unsigned quarry; /* a set of one piece */
    unsigned square; /* where that stands */
    uint64_t throws[COWRIES_MAX + 1];
    struct entry *table;
    size_t room, used;
    uint32_t visits;
    int status;
    struct frame frames[DEPTH_MAX];
};

/* The product of two chances, rounded down. */
static uint64_t times(uint64_t a, uint64_t b)
{
    const uint64_t half = (UINT64_C(1) << BITS / 2) - 1;
    uint64_t middle = (a >> BITS / 2) * (b & half) + (a & half) * (b >> BITS / 2) +
                      ((a & half) * (b & half) >> BITS / 2);
    return (a >> BITS / 2) * (b >> BITS / 2) + (middle >> BITS / 2);
}

static uint64_t gap(struct bounds bounds)
{
    return bounds.high - bounds.low;
}

static uint64_t word_at(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static uint64_t key_of(const struct state *state)
{
    uint64_t key = state->owed | state->streak << 8 | state->free << 16 | state->captured << 24;
    for (size_t at = 0; at < sizeof state->steps; at += sizeof key)
        key = mix(key) ^ word_at((const uint8_t *)state->steps + at);
    for (size_t at = 0; at < state->held; at += sizeof key)
        key = mix(key) ^ word_at(state->hand + at);
    return mix(key) | 1;
}

/* The entry with a key, or the free one where it belongs. */
static struct entry *find(const struct hunt *hunt, uint64_t key)
{
    size_t at = (size_t)(key >> 32) & (hunt->room - 1);
    while (hunt->table[at].key && hunt->table[at].key != key)
        at = (at + 1) & (hunt->room - 1);
    return &hunt->table[at];
}

static int resize_table(struct hunt *hunt, size_t room)
{
    if (room > TABLE_MAX)
        return PACHISI_ERROR_LIMIT;
    struct entry *old = hunt->table;
    size_t old_room = hunt->room;
    struct entry *table = allocate(room * sizeof *table);
    if (!table)
        return PACHISI_ERROR_MEMORY;
    hunt->table = memset(table, 0, room * sizeof *table);
    hunt->room = room;
    for (size_t at = 0; at < old_room; at++)
        if (old[at].key)
            *find(hunt, old[at].key) = old[at];
    release(old);
    return PACHISI_OK;
}

static void remember(struct hunt *hunt, const struct state *state, struct bounds bounds)
{
    if (hunt->status == PACHISI_OK && 2 * hunt->used >= hunt->room)
        hunt->status = resize_table(hunt, 2 * hunt->room);
    if (hunt->status < 0)
        return;
    uint64_t key = key_of(state);
    struct entry *entry = find(hunt, key);
    hunt->used += !entry->key;
    *entry = (struct entry){key, bounds};
}

static struct bounds narrow(struct hunt *hunt, struct frame *frame, uint64_t tolerance);

/* Makes a frame's throw or move of that index, and narrows what follows. A tolerance of ONE gives
 * what is known already. */
static struct bounds follow(struct hunt *hunt, struct frame *frame, int index, uint64_t tolerance)
{
    struct position *after = &frame[1].position;
    *after = frame->position;
    if (after->phase == PACHISI_PHASE_THROW)
        pachisi__turn_throw(hunt->rules, after, (unsigned)index);
    else
        pachisi__turn_play(hunt->rules, after, frame->moves[index]);
    return narrow(hunt, frame + 1, tolerance);
}

/* Each throw that is still in doubt gets a share of the tolerance that the others have left. */
static struct bounds narrow_throws(struct hunt *hunt, struct frame *frame, uint64_t tolerance)
{
    int count = hunt->rules->options.throws.cowries + 1;
    uint64_t doubt = 0;
    for (int mouths = 0; mouths < count; mouths++) {
        frame->bounds[mouths] = follow(hunt, frame, mouths, ONE);
        doubt += gap(frame->bounds[mouths]) ? hunt->throws[mouths] : 0;
    }

    struct bounds sum = {0, 0};
    for (int mouths = 0; mouths < count; mouths++) {
        struct bounds bounds = frame->bounds[mouths];
        if (gap(bounds) > 0) {
            uint64_t left = tolerance - gap(sum);
            uint64_t share = left >= doubt ? ONE : fraction(left, doubt, BITS);
            bounds = gap(bounds) > share ? follow(hunt, frame, mouths, share) : bounds;
            doubt -= hunt->throws[mouths];
        }
        uint64_t low = times(hunt->throws[mouths], bounds.low);
        sum.low += low;
        sum.high += low + times(hunt->throws[mouths], gap(bounds));
    }
    return sum;
}

static struct bounds narrow_moves(struct hunt *hunt, struct frame *frame, uint64_t tolerance)
{
    int count = pachisi__list_moves(hunt->rules, &frame->position, frame->moves);
    for (int at = 0; at < count; at++)
        frame->bounds[at] = follow(hunt, frame, at, ONE);

    for (;;) {
        struct bounds best = {0, 0};
        int hopeful = 0;
        for (int at = 0; at < count; at++) {
            best.low = frame->bounds[at].low > best.low ? frame->bounds[at].low : best.low;
            hopeful = frame->bounds[at].high > frame->bounds[hopeful].high ? at : hopeful;
        }
        best.high = frame->bounds[hopeful].high;
        if (gap(best) <= tolerance || hunt->status < 0)
            return best;
        uint64_t step = gap(frame->bounds[hopeful]) / 16;
        frame->bounds[hopeful] = follow(hunt, frame, hopeful, step > tolerance ? step : tolerance);
    }
}

/* Bounds on the chance from a frame's position that are within a tolerance, unless the hunt fails.
 */
static struct bounds narrow(struct hunt *hunt, struct frame *frame, uint64_t tolerance)
{
    const struct position *position = &frame->position;
    if (!(position->occupants[hunt->square] & hunt->quarry))
        return (struct bounds){ONE, ONE};
    if (position->phase == PACHISI_PHASE_OVER || position->state.seat != hunt->seat)
        return (struct bounds){0, 0};

    const struct entry *entry = find(hunt, key_of(&position->state));
    struct bounds bounds = entry->key ? entry->bounds : (struct bounds){0, ONE};
    bool throws = position->phase == PACHISI_PHASE_THROW;
    /* A hand of one value is always looked at, since it most often ends the turn. */
    bool is_cheap = !throws && !entry->key && position->state.held == 1;
    if (hunt->status < 0 || (gap(bounds) <= tolerance && !is_cheap))
        return bounds;
    if (frame == &hunt->frames[DEPTH_MAX - 1] || ++hunt->visits > VISITS_MAX) {
        hunt->status = PACHISI_ERROR_LIMIT;
        return bounds;
    }
    bounds = throws ? narrow_throws(hunt, frame, tolerance) : narrow_moves(hunt, frame, tolerance);
    remember(hunt, &position->state, bounds);
    return bounds;
}

/* Whether a seat has a turn to come in which it might land on a step of another's route. */
static bool is_exposed(const pachisi_game *game, int seat, unsigned step, int by)
{
    const struct position *position = &game->position;
    unsigned square = square_of(seat, step);
    if (position->phase == PACHISI_PHASE_OVER || has_seat(game->rules.allies[seat], by) ||
        square >= RING_SQUARES || is_castle(step) ||
        enemies_stop(&game->rules, position->occupants[square], step, true))
        return false;
    return !is_finished(&position->state, by) || game->rules.options.finished == FINISHED_PARTNER;
}

static void start_hunt(struct hunt *hunt, const pachisi_game *game, int seat, int piece, int by)
{
    memset(hunt, 0, offsetof(struct hunt, frames));
    hunt->rules = &game->rules;
    hunt->seat = (unsigned)by;
    hunt->quarry = piece_bit(seat, piece);
    hunt->square = square_of(seat, pachisi_game_step(game, seat, piece));
    throw_chances(&game->rules.options, BITS, hunt->throws);
    hunt->status = resize_table(hunt, TABLE_FIRST);

    struct position *start = &hunt->frames[0].position;
    *start = game->position;
    if (start->state.seat != by) {
        memset(start->state.hand, 0, sizeof start->state.hand);
        start->state.held = 0;
        start_turn(start, (size_t)by);
    }
}

int pachisi_analysis_capture_chance(const pachisi_game *game, int seat, int piece, int by,
                                    double *out)
{
    int step = pachisi_game_step(game, seat, piece);
    if (step < 0 || pachisi_game_step(game, by, 0) < 0 || !out)
        return PACHISI_ERROR_ARGUMENT;
    if (!is_exposed(game, seat, (unsigned)step, by)) {
        *out = 0;
        return PACHISI_OK;
    }

    struct hunt *hunt = allocate(sizeof *hunt);
    if (!hunt)
        return PACHISI_ERROR_MEMORY;
    start_hunt(hunt, game, seat, piece, by);
    uint64_t chance = hunt->status < 0 ? 0 : narrow(hunt, hunt->frames, TOLERANCE).low;
    int status = hunt->status;
    release(hunt->table);
    release(hunt);
    if (status == PACHISI_OK)
        *out = (double)chance / (double)ONE;
    return status;
}
