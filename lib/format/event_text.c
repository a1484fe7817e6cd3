#include "event_text.h"

#include "decoration.h"
#include "notation/names.h"
#include "result_text.h"
#include "spelling.h"
#include "text/ascii.h"
#include "words/sentences.h"

#include <string.h>

/* Steps over a word if the text goes on with it. A move's `x` may follow it at once. */
static bool scan_prefix(struct scanner *scanner, const char *word)
{
    if (to_lower(scanner->c) != *word)
        return false;
    struct scanner ahead = *scanner;
    for (; *word; word++)
        if (!pachisi__scan_accept(&ahead, *word))
            return false;
    *scanner = ahead;
    return true;
}

/* Steps over the arm and column of a square's name, if a row follows them. */
static bool scan_arm_and_column(struct scanner *scanner, struct place *place)
{
    struct scanner ahead = *scanner;
    place->arm = seat_of_letter(ahead.c);
    pachisi__scan_next(&ahead);
    const char *column = is_letter(ahead.c) ? strchr(COLUMN_LETTERS, to_lower(ahead.c)) : NULL;
    pachisi__scan_next(&ahead);
    if (place->arm == PACHISI_SEAT_NONE || !column || !is_digit(ahead.c))
        return false;
    place->column = (enum column)(strlen(COLUMN_LETTERS) - strlen(column));
    *scanner = ahead;
    return true;
}

NEVER_INLINE int scan_named_endpoint(struct scanner *scanner, struct endpoint *endpoint)
{
    const struct scanner start = *scanner;
    if (scan_prefix(scanner, "home")) {
        endpoint->step = STEP_HOME;
        return 1;
    }
    if (scan_prefix(scanner, "centre") || scan_prefix(scanner, "center"))
        return 1;
    struct place place;
    if (!scan_arm_and_column(scanner, &place))
        return 0;
    place.row = pachisi__expect_number(scanner, EXPECT_NUMBER);
    if (place.row < 1 || place.row > 8)
        return pachisi__fail_at(&start, PACHISI_ERROR_SYNTAX, SAID(SAY_NO_SUCH_SQUARE));

    /* Each seat's route is South's, turned. */
    endpoint->named = true;
    for (int step = 1; step < STEP_HOME; step++) {
        struct place south = pachisi__place_of(PACHISI_SEAT_SOUTH, step);
        uint8_t *steps = endpoint->steps[(place.arm + SEATS - south.arm) % SEATS];
        if (south.column == place.column && south.row == place.row)
            steps[steps[0] != 0] = (uint8_t)step;
    }
    return 1;
}

int pachisi__scan_endpoint(struct scanner *scanner, int centre, struct endpoint *endpoint)
{
    *endpoint = (struct endpoint){.step = centre};
    if (!is_digit(scanner->c))
        return scan_named_endpoint(scanner, endpoint);
    endpoint->step = pachisi__expect_number(scanner, EXPECT_NUMBER);
    return endpoint->step < 0 ? endpoint->step : 1;
}

/* Reads the rest of a throw: the other faces, if it is written as those of dice. */
static int scan_faces(struct scanner *scanner, struct item *out)
{
    struct faces *faces = &out->faces;
    faces->numbers[faces->count++] = out->value = out->from.step;
    while (faces->count < FACES_MAX && next_sign(scanner) == '+' &&
           pachisi__scan_sign(scanner, '+')) {
        int face = pachisi__expect_number(scanner, EXPECT_FACE);
        if (face < 0)
            return face;
        faces->numbers[faces->count++] = face;
    }
    return PACHISI_OK;
}

/* Steps over what stands between the ends of a move: `-`, `x`, an arrow or `to`. */
static bool scan_move_sign(struct scanner *scanner, unsigned *claims)
{
    int sign = to_lower(next_sign(scanner));
    if (sign != '-' && sign != 'x' && sign != '>' && sign != 't' && sign != '=')
        return false;
    struct scanner ahead = *scanner;
    pachisi__scan_spaces(&ahead);
    pachisi__scan_next(&ahead);
    *claims = sign == 'x' ? MOVE_CAPTURES : 0;
    if ((sign == 't' || sign == '=') && !pachisi__scan_accept(&ahead, sign == 't' ? 'o' : '>'))
        return false;
    if (sign == '-' && !is_digit(ahead.c)) {
        pachisi__scan_accept(&ahead, '-');
        pachisi__scan_accept(&ahead, '>');
    }
    pachisi__scan_spaces(&ahead);
    *scanner = ahead;
    return true;
}

/* Steps over `(2)`, and returns MOVE_PAIR or 0. After a space it is a turn's number if a seat
 * follows it on its line. */
static unsigned scan_pair_mark(struct scanner *scanner)
{
    if (next_sign(scanner) != '(')
        return 0;
    struct scanner ahead = *scanner;
    pachisi__scan_spaces(&ahead);
    if (!scan_prefix(&ahead, "(2)"))
        return 0;
    struct scanner next = ahead;
    pachisi__scan_spaces(&next);
    if (scanner->c == ' ' &&
        pachisi__seat_named(pachisi__scan_letters(&next).chars) != PACHISI_SEAT_NONE)
        return 0;
    *scanner = ahead;
    return MOVE_PAIR;
}

/* Reads a leg after its sign. Returns 1, 0 if no end is there, or a status. */
static int scan_leg(struct scanner *scanner, struct leg *leg)
{
    int found = pachisi__scan_endpoint(scanner, STEP_HOME, &leg->to);
    if (found <= 0)
        return found;
    leg->value = ANY_VALUE;
    leg->claims |= scan_pair_mark(scanner);
    if (next_sign(scanner) != '/' || !pachisi__scan_sign(scanner, '/'))
        return 1;
    leg->value = pachisi__expect_number(scanner, EXPECT_VALUE_USED);
    leg->claims |= scan_pair_mark(scanner);
    return leg->value < 0 ? leg->value : 1;
}

/* Reads what follows a number or a square's name: the rest of a move, or nothing after a throw. */
static int scan_throw_or_move(struct scanner *scanner, struct item *out)
{
    if (!scan_move_sign(scanner, &out->legs[0].claims)) {
        if (!is_digit(out->event_start.c))
            return pachisi__fail_expecting(scanner, EXPECT_MOVE_SIGN);
        out->kind = ACT_THROW;
        return scan_faces(scanner, out);
    }

    out->kind = ACT_MOVE;
    int found = scan_leg(scanner, &out->legs[0]);
    if (found == 0)
        return pachisi__fail_expecting(scanner, EXPECT_MOVE_END);
    for (out->leg_count = 1; found > 0 && out->leg_count < HAND_MAX; out->leg_count++) {
        struct scanner ahead = *scanner;
        struct leg *leg = &out->legs[out->leg_count];
        if (!scan_move_sign(&ahead, &leg->claims) || (found = scan_leg(&ahead, leg)) == 0)
            break;
        *scanner = ahead;
    }
    return found < 0 ? found : PACHISI_OK;
}

static int fail_of_word(const struct scanner *at, const char *word)
{
    if (!at->error)
        return PACHISI_ERROR_SYNTAX;
    if (at->c == '[')
        return pachisi__fail_at(at, PACHISI_ERROR_SYNTAX, SAID(SAY_LATE_TAG));
    struct guess guess = {.word = word};
    pachisi__guess(&guess, "pass");
    pachisi__guess(&guess, "resign");
    pachisi__guess_seat(&guess);
    int status = pachisi__fail_expecting(at, EXPECT_EVENT);
    pachisi__error_suggest(at->error, guess.best);
    return status;
}

/* Steps over marks such as `!?`. A `?` that stands apart may be for a throw that nobody remembers,
 * and a full stop after a throw would make it a turn's number, so those are left to be refused. */
static void scan_marks(struct scanner *scanner, struct item *out)
{
    if (next_sign(scanner) == '!')
        pachisi__scan_spaces(scanner);
    out->marked = scanner->c == '!' || scanner->c == '?';
    if (out->marked) {
        const struct scanner first = *scanner;
        while (scanner->c == '!' || scanner->c == '?')
            pachisi__scan_next(scanner);
        out->marks = pachisi__scan_between(&first, scanner);
    }
    if (scanner->c == '.' && out->kind != ACT_THROW) {
        struct scanner ahead = *scanner;
        pachisi__scan_next(&ahead);
        *scanner = at_break(&ahead) ? ahead : *scanner;
    }
}

static int scan_act(struct scanner *scanner, struct item *out)
{
    out->event_start = *scanner;
    int status = pachisi__scan_endpoint(scanner, STEP_WAITING, &out->from);
    if (status > 0) {
        status = scan_throw_or_move(scanner, out);
    } else if (status == 0) {
        struct word word = pachisi__scan_letters(scanner);
        out->kind = strcmp(word.chars, "pass") == 0 ? ACT_PASS : ACT_RESIGN;
        if (out->kind == ACT_RESIGN && strcmp(word.chars, "resign") != 0)
            return fail_of_word(&out->event_start, word.chars);
    }
    if (status < 0)
        return status;
    scan_marks(scanner, out);
    if (at_break(scanner))
        return PACHISI_OK;
    struct scanner ahead = *scanner;
    pachisi__scan_decoration(&ahead);
    return ahead.at > scanner->at ? PACHISI_OK : pachisi__fail_expecting(scanner, EXPECT_SPACE);
}

/* Steps over a turn's number: `12.`, `12)`, `(12)` or `12:`. One that ends a line which it does not
 * begin is more likely a throw with a full stop, and is left to be refused. */
static bool scan_turn_number(struct scanner *scanner, bool begins_line, int *number)
{
    bool bracketed = scanner->c == '(';
    int past_digits = byte_ahead(scanner, 1 + is_digit(byte_ahead(scanner, 1)));
    if (!bracketed && (!is_digit(scanner->c) || past_digits == ' ' || past_digits == '-'))
        return false;
    struct scanner ahead = *scanner;
    if (bracketed)
        pachisi__scan_next(&ahead);
    if (!is_digit(ahead.c))
        return false;
    *number = pachisi__scan_digits(&ahead);
    if (ahead.c != ')' && (bracketed || (ahead.c != '.' && ahead.c != ':')))
        return false;
    bool closed = ahead.c == ')';
    pachisi__scan_next(&ahead);
    if (is_digit(ahead.c) && !closed)
        return false;
    if (!closed)
        pachisi__scan_accept(&ahead, ')');
    struct scanner after = ahead;
    pachisi__scan_spaces(&after);
    if (!begins_line && at_break(&after))
        return false;
    *scanner = ahead;
    return true;
}

/* Steps over a seat and its colon. Returns it, or PACHISI_SEAT_NONE. */
static int scan_claim(struct scanner *scanner)
{
    int seat = seat_of_letter(scanner->c);
    if (seat == PACHISI_SEAT_NONE)
        return seat;
    struct scanner ahead = *scanner;
    pachisi__scan_next(&ahead);
    if (is_letter(ahead.c) &&
        !same_word(pachisi__scan_letters(&ahead).chars, pachisi_seat_name(seat) + 1))
        return PACHISI_SEAT_NONE;
    *scanner = ahead;
    while (ahead.c == '*' || ahead.c == '_')
        pachisi__scan_next(&ahead);
    if (next_sign(&ahead) == ':' && pachisi__scan_sign(&ahead, ':'))
        *scanner = ahead;
    return seat;
}

/* Whether a seat that was named on this line has no event after it. */
static bool stands_alone(struct scanner after, int line)
{
    int number = 0;
    return after.c == CHAR_END || scan_claim(&after) != PACHISI_SEAT_NONE ||
           (after.line != line &&
            (scan_turn_number(&after, true, &number) || pachisi__scan_closing_result(&after) >= 0));
}

int pachisi__scan_item(struct scanner *scanner, struct item *out)
{
    /* The scanner stands at the start of the events, or just after an item. */
    int line_of_last = scanner->column > 1 ? scanner->line : 0;
    pachisi__scan_decoration(scanner);
    if (scanner->c == CHAR_END)
        return 0;

    out->type = ITEM_ACT;
    out->begins_line = scanner->line != line_of_last;
    out->kind = ACT_CLAIM;
    out->faces.count = 0;
    out->marked = false;
    out->start = out->event_start = *scanner;
    if (scan_turn_number(scanner, out->begins_line, &out->value)) {
        struct scanner ahead = *scanner;
        pachisi__scan_decoration(&ahead);
        out->type = ITEM_TURN_NUMBER;
        out->seat = ahead.line == scanner->line ? scan_claim(&ahead) : PACHISI_SEAT_NONE;
        return 1;
    }

    out->value = ANY_VALUE;
    out->seat = scan_claim(scanner);
    if (out->seat != PACHISI_SEAT_NONE && is_digit(next_sign(scanner))) {
        pachisi__scan_spaces(scanner);
    } else if (out->seat != PACHISI_SEAT_NONE) {
        struct scanner ahead = *scanner;
        pachisi__scan_decoration(&ahead);
        if (stands_alone(ahead, scanner->line))
            return 1;
        *scanner = ahead;
    }
    int status = scan_act(scanner, out);
    if (status == PACHISI_OK)
        return 1;

    struct scanner end = out->start;
    out->value = pachisi__scan_closing_result(&end);
    if (out->value < 0)
        return status;
    pachisi__error_clear(end.error);
    out->type = ITEM_RESULT;
    out->kind = ACT_CLAIM;
    out->seat = PACHISI_SEAT_NONE;
    *scanner = end;
    return 1;
}

pachisi_move pachisi__move_as_written(const struct item *item, int mover)
{
    if (item->kind != ACT_MOVE)
        return item->kind == ACT_PASS ? MOVE_PASS : MOVE_NONE;
    const struct leg *leg = item->legs;
    struct steps from = steps_of(&item->from, mover), to = steps_of(&leg->to, mover);
    unsigned start = (unsigned)from.steps[0], end = (unsigned)to.steps[0];
    unsigned lap = end < start ? MOVE_LAPS : 0;
    unsigned value = leg->value == ANY_VALUE ? distance_of(start, end, lap) : (unsigned)leg->value;
    bool is_plain = item->leg_count == 1 && from.count == 1 && to.count == 1 && start < STEPS &&
                    end < STEPS && value <= VALUE_MAX;
    return is_plain ? move_new(start, end, value, lap | leg->claims) : MOVE_NONE;
}

static void judge_leg(const struct rules *rules, const struct position *position, struct act *act,
                      const struct leg *leg, struct judgement *judgement)
{
    act->to = steps_of(&leg->to, position->mover);
    act->value = leg->value;
    act->claims = leg->claims;
    pachisi__judge_chain(rules, position, act, judgement);
}

/* Each later leg of a chain starts where the one before has landed, in the same seat's turn. */
static void judge_later_legs(const struct rules *rules, const struct position *start,
                             const struct item *item, struct judgement *judgement)
{
    struct chain *lead = &judgement->lead;
    for (int at = 1; at < item->leg_count && !judgement->verdict.reason; at++) {
        pachisi_move last = judgement->verdict.fits[0];
        lead->moves[lead->length++] = last;
        struct position position = *start;
        pachisi__play_chain(rules, &position, lead);
        struct act act = {
            .kind = ACT_MOVE, .seat = start->state.seat, .from = {1, {(int)move_to(last)}}};
        judge_leg(rules, &position, &act, &item->legs[at], judgement);
    }
}

void pachisi__judge_item(const struct rules *rules, const struct position *position,
                         const struct item *item, struct judgement *judgement)
{
    struct act act = {.kind = item->kind, .seat = item->seat, .value = item->value};
    start_judgement(judgement);
    if (act.kind == ACT_MOVE) {
        act.from = steps_of(&item->from, position->mover);
        judge_leg(rules, position, &act, &item->legs[0], judgement);
        judge_later_legs(rules, position, item, judgement);
        return;
    }
    if (act.kind == ACT_THROW)
        act.faces = item->faces;
    judgement->verdict = pachisi__judge(rules, position, &act);
}

int pachisi__report_item(const struct rules *rules, const struct position *position,
                         const struct item *item, const struct judgement *judgement)
{
    int status = pachisi__report(item->start.error, rules, position, judgement);
    bool of_seat = pachisi__blames_seat(judgement->verdict.reason);
    return status < 0 ? pachisi__scan_blame(of_seat ? &item->start : &item->event_start, status)
                      : status;
}
