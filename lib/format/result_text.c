#include "result_text.h"

#include "decoration.h"
#include "notation/names.h"
#include "spelling.h"
#include "words/sentences.h"

/* Returns the result, or a negative number. Leaves the error alone. */
static int scan_result(struct scanner *scanner)
{
    if (pachisi__scan_accept(scanner, '*'))
        return RESULT_OPEN;
    if (pachisi__scan_word_of(scanner, "draw"))
        return RESULT_DRAW;
    pachisi_error *error = scanner->error;
    scanner->error = NULL;
    int seats = pachisi__scan_seats(scanner);
    struct scanner ahead = *scanner;
    pachisi__scan_spaces(&ahead);
    if (seats > 0 && pachisi__scan_word_of(&ahead, "and")) {
        pachisi__scan_spaces(&ahead);
        int partner = pachisi__scan_seat(&ahead);
        seats = partner < 0 ? partner : seats | 1 << partner;
        *scanner = ahead;
    }
    scanner->error = error;
    return seats;
}

int pachisi__check_result_tag(struct scanner value, const struct position *position)
{
    if (!value.data)
        return PACHISI_OK;
    pachisi__scan_spaces(&value);
    struct scanner ahead = value;
    int result = scan_result(&ahead);
    if (result < 0)
        return pachisi__fail_expecting(&value, EXPECT_RESULT);
    int status = pachisi__expect_end(&ahead, EXPECT_END);
    return status < 0 ? status : pachisi__check_result(&value, result, position);
}

int pachisi__scan_closing_result(struct scanner *scanner)
{
    struct scanner ahead = *scanner;
    bool labelled = pachisi__scan_word_of(&ahead, "result");
    if (labelled && !pachisi__scan_sign(&ahead, ':'))
        pachisi__scan_spaces(&ahead);
    bool is_we = ahead.raw == 'w';
    int result = scan_result(&ahead);
    if (result < 0)
        return -1;
    struct scanner verb = ahead;
    pachisi__scan_spaces(&verb);
    if (pachisi__scan_word_of(&verb, "win wins won")) {
        ahead = verb;
        labelled = true;
    }
    while (ahead.c == '.' || ahead.c == '!')
        pachisi__scan_next(&ahead);

    /* Other letters that could be seats are more likely a word, such as "we" or "new". */
    bool is_side = result == (1 << PACHISI_SEAT_SOUTH | 1 << PACHISI_SEAT_NORTH) ||
                   (result == (1 << PACHISI_SEAT_EAST | 1 << PACHISI_SEAT_WEST) && !is_we);
    if (!(labelled || is_side || result == RESULT_DRAW || result == RESULT_OPEN) ||
        !pachisi__ends_line(ahead))
        return -1;
    *scanner = ahead;
    return result;
}

int pachisi__check_result(const struct scanner *at, int result, const struct position *position)
{
    bool over = position->phase == PACHISI_PHASE_OVER;
    if (result == RESULT_OPEN || (over && result == position->winners))
        return PACHISI_OK;

    struct word written = {""};
    struct word played = {""};
    struct writer writer = {written.chars, sizeof written.chars - 1, 0};
    if (result == RESULT_DRAW)
        pachisi__put(&writer, "draw");
    else
        pachisi__put_seats(&writer, (unsigned)result);
    pachisi__put_result(&(struct writer){played.chars, sizeof played.chars - 1, 0}, position);
    return pachisi__scan_blame(
        at, pachisi__error_refuse(at->error, &position->state, PACHISI_REASON_WRONG_RESULT,
                                  SAID(over ? SAY_WRONG_RESULT : SAY_EARLY_RESULT,
                                       FACT_TEXT("written", written.chars),
                                       FACT_TEXT("result", played.chars))));
}
