#include "replay.h"

#include "decoration.h"
#include "game/game.h"
#include "lines.h"
#include "notation/names.h"
#include "result_text.h"
#include "slips.h"
#include "words/sentences.h"

int pachisi__audit(const pachisi_game *game, int row, pachisi_error *error)
{
    int value = throw_at(&game->rules, (size_t)row).value;
    size_t seeded = pachisi__game_next_row(game);
    if ((size_t)row == seeded)
        return PACHISI_OK;
    const struct state *state = &game->position.state;
    struct word thrown = {""};
    struct word due = {""};
    pachisi__put_throw(&(struct writer){thrown.chars, sizeof thrown.chars - 1, 0}, &game->rules,
                       (size_t)row);
    pachisi__put_throw(&(struct writer){due.chars, sizeof due.chars - 1, 0}, &game->rules, seeded);
    pachisi__error_refuse(
        error, state, PACHISI_REASON_NOT_SEEDED,
        SAID(SAY_NOT_SEEDED, FACT_SEAT("seat", state->seat), FACT_TEXT("thrown", thrown.chars),
             FACT_NUMBER("number", game->history.throws + 1), FACT_TEXT("seeded", due.chars)));
    if (error) {
        error->seat = state->seat;
        error->value = value;
    }
    return PACHISI_ERROR_ILLEGAL;
}

static int make(struct replay *replay, event what, const struct scanner *at)
{
    if (replay->comments && replay->comments->open)
        pachisi__comments_attach(replay->comments, (int)replay->count - 1);
    int status = replay->count++ < EVENTS_MAX ? PACHISI_OK : PACHISI_ERROR_LIMIT;
    if (status == PACHISI_OK && replay->game)
        status = pachisi__game_record(replay->game, what);
    else if (status == PACHISI_OK)
        pachisi__turn_event(replay->rules, replay->position, what);
    return status < 0 ? pachisi__scan_blame(at, pachisi__fail_of_room(at->error, status)) : status;
}

/* In `S 3 0-3 resign` the turn has passed to East, though the line is South's. */
static bool hides_who_resigns(const struct replay *replay, const struct item *item)
{
    return item->kind == ACT_RESIGN && item->seat == PACHISI_SEAT_NONE &&
           replay->last_claim != PACHISI_SEAT_NONE &&
           replay->last_claim != replay->position->state.seat;
}

/* In `3. 10. 4. 2` the numbers are throws. One is surely a turn's if a seat follows it, if it
 * counts on from the last and is not next to that, or if it could not be thrown here. */
static int take_turn_number(struct replay *replay, const struct item *item)
{
    const struct position *position = replay->position;
    bool counts_on = replay->last_number > 0 && item->value == replay->last_number + 1 &&
                     (item->begins_line || replay->count > replay->numbered);
    replay->last_number = item->value;
    replay->numbered = replay->count;
    if (item->seat != PACHISI_SEAT_NONE || counts_on || dice_count(replay->rules) > 0 ||
        pachisi__row_of(replay->rules, item->value) < 0 || position->phase == PACHISI_PHASE_OVER ||
        (position->phase == PACHISI_PHASE_MOVE && !pachisi__must_pass(replay->rules, position)))
        return PACHISI_OK;
    return pachisi__fail_at(&item->start, PACHISI_ERROR_SYNTAX,
                            SAID(SAY_NUMBER_OR_THROW, FACT_NUMBER("number", item->value)));
}

static int judge_and_make(struct replay *replay, const struct item *item,
                          const struct scanner *after)
{
    pachisi_error *error = item->start.error;
    struct judgement judgement;
    const struct verdict *verdict = &judgement.verdict;
    pachisi__judge_item(replay->rules, replay->position, item, &judgement);
    if (verdict->reason) {
        int status = pachisi__check_slip(replay->rules, replay->position, item, *after);
        return status < 0 ? status
                          : pachisi__report_item(replay->rules, replay->position, item, &judgement);
    }

    if (hides_who_resigns(replay, item)) {
        pachisi__error_refuse(error, &replay->position->state, PACHISI_REASON_AMBIGUOUS,
                              SAID(SAY_WHO_RESIGNS, FACT_SEAT("named", replay->last_claim),
                                   FACT_SEAT("seat", verdict->seat)));
        return pachisi__scan_blame(&item->start, PACHISI_ERROR_AMBIGUOUS);
    }
    if (replay->audit && item->kind == ACT_THROW &&
        pachisi__audit(replay->game, (int)event_number(verdict->what), error) < 0)
        return pachisi__scan_blame(&item->event_start, PACHISI_ERROR_ILLEGAL);

    int status = PACHISI_OK;
    for (int at = 0; at < judgement.lead.length && status == PACHISI_OK; at++)
        status = make(replay, (event)judgement.lead.moves[at], &item->start);
    return status < 0 || item->kind == ACT_CLAIM ? status
                                                 : make(replay, verdict->what, &item->start);
}

int pachisi__take_item(struct replay *replay, const struct item *item, const struct scanner *after)
{
    if (replay->closed)
        return pachisi__fail_expecting(&item->start, EXPECT_END);
    if (item->type == ITEM_TURN_NUMBER)
        return take_turn_number(replay, item);
    /* Once the game is over, a last seat can only be the winner. */
    if (item->type == ITEM_RESULT ||
        (item->kind == ACT_CLAIM && replay->position->phase == PACHISI_PHASE_OVER &&
         pachisi__ends_line(*after))) {
        replay->closed = true;
        return pachisi__check_result(&item->start,
                                     item->type == ITEM_RESULT ? item->value : 1 << item->seat,
                                     replay->position);
    }
    int status = omits_pass(replay->rules, replay->position, item)
                     ? make(replay, MOVE_PASS, &item->start)
                     : PACHISI_OK;
    if (status < 0)
        return status;
    if (item->seat != PACHISI_SEAT_NONE)
        replay->last_claim = item->seat;
    pachisi_move plain =
        plainly_legal(replay, item, pachisi__move_as_written(item, replay->position->mover));
    return plain && !replay->audit ? make(replay, (event)plain, &item->start)
                                   : judge_and_make(replay, item, after);
}

bool pachisi__prose_follows(const struct replay *replay, const struct scanner *after)
{
    bool over = replay->position->phase == PACHISI_PHASE_OVER;
    if (!(over || replay->closed) || !replay->in_record)
        return false;
    struct scanner scanner = *after;
    pachisi__scan_decoration(&scanner);
    int lines_down = scanner.line - after->line;
    if (lines_down == 0)
        return false;
    enum line_kind kind = pachisi__line_kind(pachisi__take_line(&scanner));
    /* A number could be the next throw of a game that is only broken off. */
    return kind == LINE_PROSE || (over && is_seatless(kind) && lines_down > 1);
}

static int play_text(struct replay *replay, struct scanner *scanner)
{
    const struct scanner text = *scanner;
    int status = PACHISI_OK;
    while (status == PACHISI_OK && !pachisi__prose_follows(replay, scanner)) {
        struct item item;
        struct scanner from = *scanner;
        int found = pachisi__scan_item(scanner, &item);
        if (from.comments != scanner->comments && replay->comments)
            pachisi__comments_collect(replay->comments, &from, scanner);
        if (found <= 0) {
            status = found;
            break;
        }
        status = pachisi__take_item(replay, &item, scanner);
        if (status == PACHISI_OK && item.marked && replay->comments)
            pachisi__comments_add(replay->comments, item.marks);
    }
    if (status == PACHISI_ERROR_SYNTAX || status == PACHISI_ERROR_ILLEGAL)
        return pachisi__name_real_cause(text, scanner->line, status);
    return status;
}

static struct replay replay_on(pachisi_game *game, bool audit)
{
    return (struct replay){.rules = &game->rules,
                           .position = &game->position,
                           .game = game,
                           .audit = audit,
                           .count = history_count(&game->history),
                           .last_claim = PACHISI_SEAT_NONE};
}

int pachisi__replay(pachisi_game *game, struct scanner *scanner, bool audit,
                    struct comment_buffer *comments)
{
    struct replay replay = replay_on(game, audit);
    replay.comments = comments;
    replay.in_record = true;
    return play_text(&replay, scanner);
}

int pachisi_game_apply(pachisi_game *game, const char *text, size_t length, pachisi_error *error)
{
    if (!game)
        return pachisi__fail_of_no_game(error);
    struct scanner scanner;
    int status = pachisi__scan_start(&scanner, text, length, error);
    if (status < 0)
        return status;

    /* Rehearse on a copy of the position and reserve the room, so that nothing can then fail. */
    struct history *history = &game->history;
    struct comment_buffer comments = {.weight = history->comments ? history->comments->weight : 0};
    struct scanner ahead = scanner;
    struct item first;
    ahead.error = NULL;
    while (pachisi__scan_item(&ahead, &first) > 0 && first.kind == ACT_CLAIM)
        continue;
    if (ahead.comments > 0)
        pachisi__comments_resume(&comments, history->comments, (int)history_count(history) - 1);
    ahead = scanner;
    struct position copy = game->position;
    struct replay rehearsal = replay_on(game, false);
    rehearsal.position = &copy;
    rehearsal.game = NULL;
    rehearsal.comments = &comments;
    status = play_text(&rehearsal, &ahead);
    if (status == PACHISI_OK)
        status = pachisi__comments_close(&comments, history, rehearsal.count, error);
    if (status == PACHISI_OK) {
        struct replay replay = replay_on(game, false);
        status = pachisi__history_reserve(history, rehearsal.count);
        status = status < 0 ? pachisi__fail_of_room(error, status) : play_text(&replay, &scanner);
    }
    if (status == PACHISI_OK)
        pachisi__warn_of_comments(&comments);
    pachisi__comments_hand_over(&comments, status < 0 ? NULL : history);
    return status;
}
