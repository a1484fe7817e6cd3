#include "search.h"

#include "rules/opening.h"
#include "rules/turn.h"

/* So many of the best moves at first sight get a second look, if they are close. */
enum { CANDIDATES = 3 };

/* Waiting is often right, so two sides could wait for each other for ever. After this many events,
 * far more than a game usually has, passes and idle laps rank below all other moves. */
enum { PATIENCE = 20000 };

struct blend {
    uint64_t sums[OUTCOMES];
    uint64_t weight;
};

static void blend_in(struct blend *blend, struct forecast forecast, uint64_t weight)
{
    for (size_t outcome = 0; outcome < OUTCOMES; outcome++)
        blend->sums[outcome] += weight * forecast.chances[outcome];
    blend->weight += weight;
}

static struct forecast blended(const struct blend *blend)
{
    struct forecast forecast;
    for (size_t outcome = 0; outcome < OUTCOMES; outcome++)
        forecast.chances[outcome] = (uint32_t)(blend->sums[outcome] / blend->weight);
    return forecast;
}

static struct position after_move(const struct setting *setting, const struct position *position,
                                  pachisi_move move)
{
    struct position after = *position;
    pachisi__turn_play(setting->rules, &after, move);
    return after;
}

/* The forecast after the move that is best at first sight, if a move is due. */
static struct forecast after_best_move(const struct setting *setting,
                                       const struct position *position)
{
    if (position->phase != PACHISI_PHASE_MOVE)
        return pachisi__network_forecast(setting, position);

    pachisi_move moves[MOVES_MAX];
    int count = pachisi__list_moves(setting->rules, position, moves);
    int aim = pachisi__aim(setting->rules, &position->state);
    struct forecast best = {{0}};
    for (int at = 0; at < count; at++) {
        struct position after = after_move(setting, position, moves[at]);
        struct forecast forecast = pachisi__network_forecast(setting, &after);
        if (at == 0 || forecast.chances[aim] > best.chances[aim])
            best = forecast;
    }
    return best;
}

/* The forecast one move on, over every throw that may come before that move. */
static struct forecast look_ahead(const struct setting *setting, const struct position *position)
{
    if (position->phase != PACHISI_PHASE_THROW)
        return after_best_move(setting, position);

    struct blend blend = {0};
    for (unsigned mouths = 0; mouths <= setting->rules->options.throws.cowries; mouths++) {
        struct position after = *position;
        pachisi__turn_throw(setting->rules, &after, mouths);
        blend_in(&blend, after_best_move(setting, &after), setting->prospects.throws[mouths]);
    }
    return blended(&blend);
}

/* What the seat to act wants of a move. */
struct wish {
    int aim;
    bool impatient;
};

/* Rule 16 can leave a seat nothing but laps and the pass, and only laps lead anywhere. */
static uint64_t merit(struct wish wish, const struct ranked *ranked)
{
    bool idles = (ranked->move & MOVE_LAPS) && !(ranked->move & MOVE_CAPTURES);
    uint64_t haste = !wish.impatient || ranked->move == MOVE_PASS ? 0 : idles ? 1 : 2;
    return haste << 32 | ranked->forecast.chances[wish.aim];
}

/* Equals stay in the order of the API, so the pass is the last of them. */
static void sort(struct ranked *list, int count, struct wish wish)
{
    for (int sorted = 1; sorted < count; sorted++) {
        struct ranked next = list[sorted];
        int at = sorted;
        for (; at > 0 && merit(wish, &list[at - 1]) < merit(wish, &next); at--)
            list[at] = list[at - 1];
        list[at] = next;
    }
}

/* Whether a second look might reverse two merits. The margin shrinks with the doubt that is left.
 */
static bool is_close(uint64_t best, uint64_t other)
{
    uint64_t chance = (uint32_t)best;
    return best - other <= chance * (CERTAIN - chance) / CERTAIN / 32;
}

void pachisi__search_rank(struct ranking *ranking, const struct setting *setting,
                          const struct position *position, uint32_t events)
{
    struct wish wish = {pachisi__aim(setting->rules, &position->state), events >= PATIENCE};
    struct ranked *list = ranking->list;
    pachisi_move moves[MOVES_MAX];
    ranking->count = pachisi__list_moves(setting->rules, position, moves);
    for (int at = 0; at < ranking->count; at++) {
        struct position after = after_move(setting, position, moves[at]);
        list[at] = (struct ranked){moves[at], pachisi__network_forecast(setting, &after)};
    }
    sort(list, ranking->count, wish);

    int close = 1;
    while (close < ranking->count && close < CANDIDATES &&
           is_close(merit(wish, &list[0]), merit(wish, &list[close])))
        close++;
    if (close == 1)
        return;
    for (int at = 0; at < close; at++) {
        struct position after = after_move(setting, position, list[at].move);
        list[at].forecast = look_ahead(setting, &after);
    }
    sort(list, close, wish);

    /* A move that got no second look is not to overtake one that did. */
    for (int at = close; at < ranking->count; at++)
        if (merit(wish, &list[at]) > merit(wish, &list[at - 1]))
            list[at].forecast = list[at - 1].forecast;
}

/* Rule 4: the first turn is worth little, so each seat that may yet get it counts alike. */
static struct forecast after_opening(const struct setting *setting, const struct position *position)
{
    const struct state *state = &position->state;
    unsigned highest = 0;
    for (unsigned seat = 0; seat < SEATS; seat++)
        if (state->opening_throws[seat] > highest)
            highest = state->opening_throws[seat];

    struct blend blend = {0};
    for (unsigned seat = 0; seat < SEATS; seat++) {
        unsigned thrown = state->opening_throws[seat];
        if (!has_seat(state->opening, seat) || (thrown > 0 && thrown < highest))
            continue;
        struct position first = *position;
        pachisi__opening_end(&first, seat);
        blend_in(&blend, look_ahead(setting, &first), 1);
    }
    return blended(&blend);
}

struct forecast pachisi__search_forecast(const struct setting *setting,
                                         const struct position *position, uint32_t events)
{
    if (position->state.opening)
        return after_opening(setting, position);
    if (position->phase != PACHISI_PHASE_MOVE)
        return look_ahead(setting, position);
    struct ranking ranking;
    pachisi__search_rank(&ranking, setting, position, events);
    return ranking.list[0].forecast;
}
