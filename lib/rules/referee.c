/* The checks run in the order in which a verdict cites the rules: see reasons.c. */

#include "referee.h"

static struct verdict verdict_on(int seat, int reason)
{
    return (struct verdict){.reason = reason, .seat = seat, .step = OFF_ROUTE, .value = ANY_VALUE};
}

static struct verdict refusal(struct verdict verdict, int reason, int step)
{
    verdict.reason = reason;
    verdict.step = step;
    return verdict;
}

/* Rules 18, 19 and 5: whether this seat may do this kind of thing now. */
static int reason_of_turn(const struct position *position, int seat, enum act_kind kind)
{
    if (position->phase == PACHISI_PHASE_OVER)
        return PACHISI_REASON_GAME_OVER;
    if (kind == ACT_RESIGN && place_of(&position->state, seat))
        return PACHISI_REASON_HAS_PLACE;
    if (kind == ACT_RESIGN)
        return has_seat(position->state.in_play, seat) ? PACHISI_REASON_NONE
                                                       : PACHISI_REASON_NOT_IN_PLAY;
    if (seat != position->state.seat)
        return PACHISI_REASON_WRONG_SEAT;
    if (kind == ACT_CLAIM || (kind == ACT_THROW) == (position->phase == PACHISI_PHASE_THROW))
        return PACHISI_REASON_NONE;
    return kind == ACT_THROW ? PACHISI_REASON_MOVE_DUE : PACHISI_REASON_THROW_DUE;
}

/* Rules 6 and 11: the seat needs a piece or a pair there that can move, and the value to hand. */
struct verdict pachisi__judge_start(const struct rules *rules, const struct position *position,
                                    int from, int value, unsigned pair)
{
    const struct state *state = &position->state;
    struct verdict verdict = verdict_on(position->mover, PACHISI_REASON_NONE);
    verdict.from = from;
    verdict.value = value;
    verdict.pair = pair;
    if (rank_on(state, position->mover, (unsigned)from) == PIECES)
        return refusal(verdict, PACHISI_REASON_NO_PIECE, from);
    if (from == STEP_HOME)
        return refusal(verdict, PACHISI_REASON_PIECE_HOME, from);
    if (value != ANY_VALUE &&
        !has_value(playable(rules, state, 0) | playable(rules, state, pair), value))
        return refusal(verdict, PACHISI_REASON_NOT_IN_HAND, from);
    if (pair && !(playable(rules, state, pair) && pachisi__has_pair(rules, position, from)))
        return refusal(verdict, PACHISI_REASON_NO_PAIR, from);
    return verdict;
}

/* Rules 7, 15, 14 and 6: no value takes the piece there. */
static int reason_of_distance(int from, int to)
{
    if (from == STEP_WAITING)
        return PACHISI_REASON_NO_ENTRY;
    if (from == STEP_LAST_SQUARE && to == STEP_HOME)
        return PACHISI_REASON_LAST_SQUARE;
    return to >= STEP_HOME ? PACHISI_REASON_NOT_EXACT : PACHISI_REASON_WRONG_DISTANCE;
}

/* Lists the moves by which the values tried would take a piece there, were nothing in the way. */
static void find_fits(const struct rules *rules, const struct position *position, unsigned how,
                      struct verdict *verdict)
{
    unsigned from = (unsigned)verdict->from;
    for (uint64_t left = values_tried(rules, position, verdict); left; left &= left - 1) {
        unsigned to = landing_by(rules, position, from, lowest_bit(left), how);
        if (to != NOWHERE && (int)to == verdict->to)
            verdict->fits[verdict->fit_count++] = move_new(from, to, lowest_bit(left), how);
    }
}

/* The verdict on a move between two steps. A legal one lists every value that fits. */
static struct verdict judge_way(const struct rules *rules, const struct position *position,
                                int from, int to, int value, unsigned claims)
{
    struct verdict verdict = pachisi__judge_start(rules, position, from, value, claims & MOVE_PAIR);
    verdict.to = to;
    if (verdict.reason)
        return verdict;

    unsigned how = verdict.pair | (to < from ? MOVE_LAPS : 0);
    find_fits(rules, position, how, &verdict);
    if (verdict.fit_count == 0)
        return refusal(verdict, reason_of_distance(from, to), to);

    verdict.value = (int)move_value(verdict.fits[0]);
    struct way way = try_way(rules, position, from, to, how, rules->traits);
    if (way.reason) {
        verdict.pieces = way.met;
        return refusal(verdict, way.reason, (int)way.step);
    }
    if ((claims & MOVE_CAPTURES) && !way.met)
        return refusal(verdict, PACHISI_REASON_NO_CAPTURE, to);

    for (int fit = 0; way.met && fit < verdict.fit_count; fit++)
        verdict.fits[fit] |= MOVE_CAPTURES;
    return verdict;
}

/* Of several legal moves that fit, the one whose value is the distance wins, if there is one. */
static struct verdict choose_fit(struct verdict verdict)
{
    pachisi_move chosen = verdict.fits[0];
    int exact = 0;
    for (int fit = 0; fit < verdict.fit_count; fit++) {
        if (move_value(verdict.fits[fit]) == move_distance(verdict.fits[fit])) {
            chosen = verdict.fits[fit];
            exact++;
        }
    }
    if (verdict.fit_count > 1 && exact != 1) {
        verdict.reason = PACHISI_REASON_AMBIGUOUS;
        verdict.value = ANY_VALUE;
        return verdict;
    }
    verdict.fits[0] = chosen;
    verdict.fit_count = 1;
    verdict.what = (event)chosen;
    return verdict;
}

/* Tries each reading of the move's two ends. If none is legal, the one that came nearest is cited.
 */
static struct verdict judge_move(const struct rules *rules, const struct position *position,
                                 const struct act *act)
{
    struct verdict legal = verdict_on(position->mover, PACHISI_REASON_NONE);
    struct verdict nearest = legal;
    for (int start = 0; start < act->from.count; start++) {
        for (int end = 0; end < act->to.count; end++) {
            struct verdict verdict = judge_way(rules, position, act->from.steps[start],
                                               act->to.steps[end], act->value, act->claims);
            if (pachisi__rank_of(verdict.reason) > pachisi__rank_of(nearest.reason) ||
                (verdict.reason == nearest.reason && nearest.to < nearest.from))
                nearest = verdict;
            for (int fit = 0; !verdict.reason && fit < verdict.fit_count; fit++)
                legal.fits[legal.fit_count++] = verdict.fits[fit];
        }
    }
    return legal.fit_count > 0 ? choose_fit(legal) : nearest;
}

/* Rule 3: dice are written with a face for each, and cowries as one number. */
static int value_written(const struct rules *rules, const struct faces *faces)
{
    if (!(rules->traits & TRAIT_DICE))
        return faces->count == 1 ? faces->numbers[0] : ANY_VALUE;
    if (faces->count != (int)dice_count(rules))
        return ANY_VALUE;
    int value = 0;
    for (int die = 0; die < faces->count; die++) {
        if (faces->numbers[die] > 9)
            return ANY_VALUE;
        value = 10 * value + faces->numbers[die];
    }
    return value;
}

int pachisi__row_written(const struct rules *rules, const struct faces *faces)
{
    return pachisi__row_of(rules, value_written(rules, faces));
}

static struct verdict judge_throw(const struct rules *rules, struct verdict verdict,
                                  const struct act *act)
{
    verdict.faces = act->faces;
    verdict.value = act->faces.count > 0 ? value_written(rules, &act->faces) : act->value;
    int row = pachisi__row_of(rules, verdict.value);
    if (row < 0)
        verdict.reason = PACHISI_REASON_NO_SUCH_THROW;
    else
        verdict.what = event_of_throw((unsigned)row);
    return verdict;
}

struct verdict pachisi__judge(const struct rules *rules, const struct position *position,
                              const struct act *act)
{
    bool over = position->phase == PACHISI_PHASE_OVER;
    int seat = act->seat == PACHISI_SEAT_NONE && !over ? position->state.seat : act->seat;
    struct verdict verdict = verdict_on(seat, reason_of_turn(position, seat, act->kind));
    if (verdict.reason)
        return verdict;

    if (act->kind == ACT_MOVE)
        return judge_move(rules, position, act);
    if (act->kind == ACT_THROW)
        return judge_throw(rules, verdict, act);
    if (act->kind == ACT_PASS) {
        verdict.what = verdict.fits[verdict.fit_count++] = MOVE_PASS;
        if (!pachisi__is_legal(rules, position, MOVE_PASS))
            verdict.reason = PACHISI_REASON_MUST_MOVE;
    } else {
        verdict.what = event_of_resigning((unsigned)seat);
    }
    return verdict;
}

/* A piece has up to two ways with a value. If neither is open, the lap is cited only where the
 * rules allow laps and the value is too large for the other way. */
static struct verdict judge_value(const struct rules *rules, const struct position *position,
                                  int from, int value, unsigned pair)
{
    int to = (int)landing(rules, position, from, value);
    int beyond = from == STEP_LAST_SQUARE ? STEP_HOME : from + value;
    struct verdict straight = judge_way(rules, position, from, to ? to : beyond, value, pair);
    int lap_to = (int)lap_landing(from, value);
    if (lap_to == NOWHERE || !may_lap(rules))
        return straight;
    struct verdict lap = judge_way(rules, position, from, lap_to, value, pair);
    return !lap.reason || to == NOWHERE ? lap : straight;
}

struct verdict pachisi__judge_piece(const struct rules *rules, const struct position *position,
                                    int seat, int from, int value)
{
    /* Rule 17: the pieces that move in this turn may be the partner's, and no others do. */
    if (position->phase != PACHISI_PHASE_OVER && seat != position->mover)
        return verdict_on(seat, PACHISI_REASON_WRONG_SEAT);
    struct verdict verdict =
        verdict_on(seat, reason_of_turn(position, position->state.seat, ACT_MOVE));
    if (!verdict.reason)
        verdict = pachisi__judge_start(rules, position, from, ANY_VALUE, 0);
    if (verdict.reason)
        return verdict;

    /* The refusal that is given is that of one piece with the lowest value, if any was tried. */
    verdict.value = value;
    struct verdict cited = refusal(verdict, PACHISI_REASON_NOT_IN_HAND, from);
    unsigned last = pachisi__has_pair(rules, position, from) ? MOVE_PAIR : 0;
    for (; verdict.pair <= last; verdict.pair += MOVE_PAIR) {
        for (uint64_t left = values_tried(rules, position, &verdict); left; left &= left - 1) {
            struct verdict tried =
                judge_value(rules, position, from, lowest_bit(left), verdict.pair);
            if (!tried.reason)
                return tried;
            if (cited.reason == PACHISI_REASON_NOT_IN_HAND)
                cited = tried;
        }
    }
    return cited;
}
