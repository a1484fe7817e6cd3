#include "position_text.h"

#include "decoration.h"
#include "event_text.h"
#include "notation/catalogue.h"
#include "notation/names.h"
#include "rules_text.h"
#include "spelling.h"
#include "text/ascii.h"
#include "words/english/positions.h"
#include "words/english/rule_sets.h"

#include <string.h>

/* A position as far as it has been read, and where each part stands, to blame a flaw on. */
struct position_reading {
    struct setup setup;
    struct scanner places[PARTS];
    struct scanner seat_places[SEATS];
    bool pasted, other_rules, names_rules;
    struct rules rules;
};

/* Reads a step of a seat's, or the name of a square that is just one. Returns it, or a status. */
static int scan_step(struct scanner *scanner, int seat)
{
    const struct scanner start = *scanner;
    struct endpoint endpoint;
    int found = pachisi__scan_endpoint(scanner, PACHISI_STEP_NONE, &endpoint);
    if (found <= 0)
        return found < 0 ? found : pachisi__fail_expecting(scanner, EXPECT_STEP);
    struct steps steps = steps_of(&endpoint, seat);
    if (!is_digit(start.c) && !endpoint.named && endpoint.step == PACHISI_STEP_NONE)
        steps = (struct steps){2, {STEP_WAITING, STEP_HOME}};
    if (steps.steps[0] == OFF_ROUTE)
        return pachisi__fail_at(&start, PACHISI_ERROR_IMPOSSIBLE,
                                SAID(SAY_SQUARE_OFF_ROUTE, FACT_SEAT("seat", seat)));
    if (steps.count == 1)
        return steps.steps[0];
    return pachisi__fail_at(&start, PACHISI_ERROR_SYNTAX,
                            SAID(SAY_WHICH_STEP, FACT_SEAT("seat", seat),
                                 FACT_NUMBER("out", steps.steps[0]),
                                 FACT_NUMBER("back", steps.steps[1])));
}

/* Reads `-`, or with commas between a seat's steps or, for PACHISI_SEAT_NONE, a hand's values.
 * Keeps the first `room`, and returns the whole count. */
static int scan_numbers(struct scanner *scanner, int seat, int *out, int room)
{
    if (pachisi__scan_accept(scanner, '-'))
        return 0;
    int count = 0;
    do {
        int number =
            is_seat(seat) ? scan_step(scanner, seat) : pachisi__expect_number(scanner, EXPECT_HAND);
        if (number < 0)
            return number;
        if (count < room)
            out[count] = number;
        count++;
    } while (pachisi__scan_sign_across(scanner, ','));
    return count;
}

static int scan_pieces(struct scanner *scanner, struct position_reading *reading)
{
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat > 0 && !pachisi__scan_sign_across(scanner, '/')) {
            pachisi__scan_spaces(scanner);
            return pachisi__fail_expecting(scanner, EXPECT_NEXT_SEAT);
        }
        reading->seat_places[seat] = *scanner;
        int count = scan_numbers(scanner, seat, reading->setup.steps[seat], PIECES);
        if (count < 0)
            return count;
        if (count != 0 && count != PIECES) {
            pachisi__scan_spaces(scanner);
            bool spaced = count < PIECES && is_digit(scanner->c);
            return pachisi__fail_at(&reading->seat_places[seat], PACHISI_ERROR_SYNTAX,
                                    SAID(spaced ? SAY_SPACES_FOR_COMMAS : SAY_NOT_FOUR_STEPS,
                                         FACT_SEAT("seat", seat), FACT_NUMBER("count", count)));
        }
        reading->setup.in_play |= (unsigned)(count > 0) << seat;
    }
    return PACHISI_OK;
}

static int scan_turn(struct scanner *scanner, struct position_reading *reading)
{
    struct setup *setup = &reading->setup;
    pachisi__scan_blanks(scanner);
    reading->places[PART_SEAT] = *scanner;
    setup->seat =
        pachisi__scan_accept(scanner, '-') ? PACHISI_SEAT_NONE : pachisi__scan_seat(scanner);
    if (setup->seat < 0)
        return setup->seat;
    pachisi__scan_sign(scanner, ':');

    pachisi__scan_blanks(scanner);
    reading->places[PART_HAND] = *scanner;
    setup->held = scan_numbers(scanner, PACHISI_SEAT_NONE, setup->hand, HAND_MAX);
    return setup->held;
}

static int scan_opening(struct scanner *scanner, struct setup *setup)
{
    setup->opening = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        if (seat > 0 && !pachisi__scan_sign_across(scanner, ','))
            return pachisi__fail_expecting(scanner, EXPECT_OPENING_THROWS);
        setup->opening_throws[seat] = 0;
        if (pachisi__scan_accept(scanner, '-'))
            continue;
        setup->opening |= 1U << seat;
        setup->opening_throws[seat] = pachisi__expect_number(scanner, EXPECT_OPENING_THROWS);
        if (setup->opening_throws[seat] < 0)
            return setup->opening_throws[seat];
    }
    return PACHISI_OK;
}

static int scan_streak(struct scanner *scanner, struct setup *setup)
{
    setup->streak = pachisi__expect_number(scanner, EXPECT_NUMBER);
    setup->streak_value = 0;
    if (setup->streak < 0 || !pachisi__scan_sign(scanner, 'x'))
        return setup->streak;
    return setup->streak_value = pachisi__expect_number(scanner, EXPECT_THROW_VALUE);
}

/* Seats in order: as letters, `NS`, or with commas between. */
static int scan_places(struct scanner *scanner, struct setup *setup)
{
    memset(setup->places, 0, sizeof setup->places);
    if (pachisi__scan_accept(scanner, '-'))
        return PACHISI_OK;
    int place = 0;
    do {
        struct scanner start = *scanner;
        int seat = pachisi__seat_named(pachisi__scan_letters(scanner).chars);
        if (seat == PACHISI_SEAT_NONE) {
            *scanner = start;
            seat = seat_of_letter(start.c);
            pachisi__scan_next(scanner);
        }
        if (seat == PACHISI_SEAT_NONE || setup->places[seat])
            return pachisi__fail_expecting(&start, EXPECT_PLACED);
        setup->places[seat] = ++place;
    } while (is_letter(scanner->c) || pachisi__scan_sign(scanner, ','));
    return PACHISI_OK;
}

static int scan_field_value(struct scanner *scanner, enum part part, struct setup *setup)
{
    if (part == PART_OPENING)
        return scan_opening(scanner, setup);
    if (part == PART_OWED)
        return setup->owed = pachisi__expect_number(scanner, EXPECT_NUMBER);
    if (part == PART_STREAK)
        return scan_streak(scanner, setup);
    if (part == PART_PLACED)
        return scan_places(scanner, setup);
    int seats = pachisi__scan_accept(scanner, '-') ? 0 : pachisi__scan_seats(scanner);
    *(part == PART_FREE ? &setup->free : &setup->captured) = (unsigned)seats;
    return seats;
}

static int scan_rules_field(struct scanner *scanner, struct position_reading *reading)
{
    struct scanner start = *scanner;
    struct rules named;
    int status = pachisi__scan_rules(scanner, &named);
    if (reading->other_rules)
        return status;
    if (status == PACHISI_OK)
        status =
            pachisi__rules_agree(&start, reading->names_rules ? &reading->rules : NULL, &named);
    if (status == PACHISI_OK) {
        reading->rules = named;
        reading->names_rules = true;
    }
    return status;
}

static int fail_of_field(const struct scanner *at, const char *name)
{
    if (pachisi__option_named(name) != OPTION_NONE || pachisi__preset_named(name) >= 0)
        return pachisi__fail_at(at, PACHISI_ERROR_SYNTAX,
                                SAID(SAY_OUTSIDE_RULES_FIELD, FACT_TEXT("name", name)));
    struct guess guess = {.word = name};
    pachisi__guess(&guess, "rules");
    for (enum part part = PART_OPENING; part < PARTS; part++)
        pachisi__guess(&guess, pachisi__field_name(part));
    int status = pachisi__fail_expecting(at, EXPECT_FIELD);
    pachisi__error_suggest(at->error, guess.best);
    return status;
}

static int scan_field(struct scanner *scanner, struct position_reading *reading)
{
    struct scanner start = *scanner;
    struct word name = pachisi__scan_name(scanner);
    enum part part = PART_OPENING;
    while (part < PARTS && !same_word(name.chars, pachisi__field_name(part)))
        part++;
    if (part == PARTS && !same_word(name.chars, "rules"))
        return fail_of_field(&start, name.chars);
    if (!pachisi__scan_sign(scanner, '='))
        return pachisi__fail_expecting(scanner, EXPECT_FIELD_VALUE);
    if (part == PARTS)
        return scan_rules_field(scanner, reading);

    struct setup before = reading->setup;
    int status = scan_field_value(scanner, part, &reading->setup);
    if (status >= 0 && is_given(&before, part) &&
        memcmp(&before, &reading->setup, sizeof before) != 0)
        return pachisi__fail_at(&start, PACHISI_ERROR_IMPOSSIBLE,
                                SAID(SAY_GIVEN_TWICE, FACT_TEXT("name", name.chars)));
    reading->setup.given |= 1U << part;
    reading->places[part] = start;
    return status;
}

static bool ends_pasted_position(struct scanner scanner)
{
    while (is_one_of(scanner.c, ".?!\")"))
        pachisi__scan_next(&scanner);
    return pachisi__only_decoration(scanner);
}

static int scan_setup(struct scanner *scanner, struct position_reading *reading)
{
    pachisi__scan_blanks(scanner);
    for (enum part part = 0; part < PARTS; part++)
        reading->places[part] = *scanner;
    int status = scan_pieces(scanner, reading);
    if (status >= 0)
        status = scan_turn(scanner, reading);
    while (status >= 0) {
        if (reading->pasted && ends_pasted_position(*scanner))
            return PACHISI_OK;
        if (!at_break(scanner))
            return pachisi__fail_expecting(scanner, EXPECT_SPACE);
        pachisi__scan_blanks(scanner);
        if (scanner->c == CHAR_END)
            return PACHISI_OK;
        status = scan_field(scanner, reading);
    }
    return status;
}

static int read_whole_position(struct scanner scanner, struct request request, bool pasted,
                               struct rules *rules, struct position *position)
{
    struct position_reading reading = {
        .pasted = pasted, .other_rules = request.other_rules, .names_rules = request.rules != NULL};
    if (request.rules)
        reading.rules = *request.rules;
    else
        pachisi__rules_from(NULL, &reading.rules, NULL);
    int status = scan_setup(&scanner, &reading);
    if (status < 0)
        return status;

    *rules = reading.rules;
    struct flaw flaw = request.other_rules ? pachisi__setup_adapt(rules, reading.setup, position)
                                           : pachisi__setup_check(rules, &reading.setup, position);
    if (!flaw.kind)
        return PACHISI_OK;
    bool of_a_seat = flaw.part == PART_PIECES && flaw.seat != PACHISI_SEAT_NONE;
    return pachisi__scan_blame(of_a_seat ? &reading.seat_places[flaw.seat]
                                         : &reading.places[flaw.part],
                               pachisi__fail_of_flaw(scanner.error, rules, flaw));
}

int pachisi__read_position(struct scanner scanner, struct request request, struct rules *rules,
                           struct position *position)
{
    return read_whole_position(scanner, request, false, rules, position);
}

int pachisi__read_pasted_position(struct scanner scanner, struct request request,
                                  struct rules *rules, struct position *position)
{
    return read_whole_position(scanner, request, true, rules, position);
}
