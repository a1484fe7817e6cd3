#include "run.h"

#include "format/decoration.h"
#include "format/slips.h"
#include "rules/turn.h"

/* A turn's number is passed over where it cannot be a throw with a full stop: at the start, or
 * before a seat. Returns 1, 0 at the end of the text, or a status. */
static int scan_event(struct scanner *scanner, bool is_first, struct item *out)
{
    int found = pachisi__scan_item(scanner, out);
    if (found > 0 && out->type == ITEM_TURN_NUMBER && (is_first || out->seat != PACHISI_SEAT_NONE))
        found = pachisi__scan_item(scanner, out);
    if (found > 0 && out->type != ITEM_ACT)
        return pachisi__fail_expecting(&out->start, EXPECT_EVENT);
    if (found == 0 ? is_first : found > 0 && out->kind == ACT_CLAIM)
        return pachisi__fail_expecting(scanner, EXPECT_EVENT);
    return found;
}

int pachisi__read_run(struct scanner *scanner, const char *text, size_t length,
                      pachisi_error *error)
{
    int found = pachisi__scan_start(scanner, text, length, error);
    if (found < 0)
        return found;
    struct scanner ahead = *scanner;
    struct item item;
    int count = 0;
    while ((found = scan_event(&ahead, count == 0, &item)) > 0)
        count++;
    return found < 0 ? found : count;
}

int pachisi__read_event(struct item *item, const char *text, size_t length, pachisi_error *error)
{
    struct scanner scanner;
    int status = pachisi__scan_start(&scanner, text, length, error);
    if (status == PACHISI_OK)
        status = scan_event(&scanner, true, item);
    if (status < 0)
        return status;
    pachisi__scan_decoration(&scanner);
    return pachisi__expect_end(&scanner, EXPECT_ONE_EVENT);
}

int pachisi__judge_run(const struct rules *rules, const struct position *start,
                       struct scanner scanner, int count, struct judged_run *run)
{
    const struct verdict *verdict = &run->judgement.verdict;
    run->count = count;
    run->number = 0;
    run->after = *start;
    do {
        scan_event(&scanner, run->number == 0, &run->item);
        if (run->number++ > 0 && omits_pass(rules, &run->after, &run->item))
            pachisi__turn_play(rules, &run->after, MOVE_PASS);
        run->before = run->after;
        pachisi__judge_item(rules, &run->before, &run->item, &run->judgement);
        if (verdict->reason)
            break;
        pachisi__play_chain(rules, &run->after, &run->judgement.lead);
        pachisi__turn_event(rules, &run->after, verdict->what);
    } while (run->number < count);

    int slip = run->number < count ? pachisi__check_slip(rules, &run->before, &run->item, scanner)
                                   : PACHISI_OK;
    return slip < 0 ? slip : status_of(verdict->reason);
}
