#include "common/input.h"
#include "common/json.h"

#include <pachisi_analysis.h>

#include <stdlib.h>

struct advice {
    struct moves moves;
    double *chances;
    /* It need not have the highest chance, since the bot will not wait for ever. */
    pachisi_move strong_move;
    int rollouts;
    int *wins;
};

static void print_advice(const pachisi_game *game, const struct advice *advice)
{
    for (int at = 0; at < advice->moves.count; at++) {
        pachisi_move move = advice->moves.items[at];
        struct phrase remark = choice_remark(game, move);
        printf("%-8s %5.1f%%", move_text(move).text, 100 * advice->chances[at]);
        if (advice->rollouts > 0)
            printf("  played out: %s", rate_phrase(advice->wins[at], advice->rollouts).text);
        printf("%s%s%s\n", *remark.text ? "  " : "", remark.text,
               at > 0 && move == advice->strong_move ? "  (the strong bot plays this)" : "");
    }
}

static void json_advice(const pachisi_game *game, const struct advice *advice)
{
    json_object(NULL);
    json_state_members(game);
    json_array("moves");
    for (int at = 0; at < advice->moves.count; at++) {
        json_object(NULL);
        json_move_members(advice->moves.items[at]);
        json_real("chance", advice->chances[at]);
        if (advice->rollouts > 0) {
            json_object("rollouts");
            json_uint64("games", advice->rollouts);
            json_interval_members(advice->wins[at], advice->rollouts);
            json_end();
        }
        json_end();
    }
    json_end();
    json_string("strong", move_text(advice->strong_move).text);
    json_end();
}

static int roll_out(const struct call *call, struct advice *advice)
{
    for (int at = 0; advice->rollouts > 0 && at < advice->moves.count; at++) {
        int wins = pachisi_analysis_rollout(call->game, advice->moves.items[at], "strong",
                                            advice->rollouts, call->numbers[FLAG_SEED]);
        if (wins == PACHISI_ERROR_LIMIT)
            return complain("a game played out from here passed the limit of events");
        need_memory(wins);
        advice->wins[at] = wins;
    }
    return STATUS_FINE;
}

static int run_hint(struct call *call)
{
    int status = require_move_due(call);
    if (status != STATUS_FINE)
        return status;

    struct advice advice = {.moves = list_moves(call->game),
                            .rollouts = (int)call->numbers[FLAG_ROLLOUTS]};
    advice.chances = need(calloc(advice.moves.count, sizeof *advice.chances));
    advice.wins = need(calloc(advice.moves.count, sizeof *advice.wins));
    need_memory(
        pachisi_analysis_rank(call->game, advice.moves.items, advice.chances, advice.moves.count));
    need_memory(pachisi_analysis_hint(call->game, &advice.strong_move, NULL, 1));
    status = roll_out(call, &advice);
    if (status == STATUS_FINE && call->flags[FLAG_JSON])
        json_advice(call->game, &advice);
    else if (status == STATUS_FINE)
        print_advice(call->game, &advice);
    free(advice.moves.items);
    free(advice.chances);
    free(advice.wins);
    return status;
}

const struct command hint_command = {
    .name = "hint",
    .run = run_hint,
    .arguments = "GAME",
    .least = 1,
    .most = 1,
    .opens_game = true,
    .summary = "Rank the moves by their winning chances.",
    .text = "Prints the legal moves, best first, each with the estimated chance that the side "
            "which plays it goes on to win, or once a seat has its place, to take the next. The "
            "strong bot's move is marked if it is not the first. A move must be due.",
    .options =
        {
            {FLAG_ROLLOUTS, "Also have the strong bot play N games out after each move, and print "
                            "the share won with its 95% interval."},
            {FLAG_SEED, "The seed of those games; 0 if not given."},
            {FLAG_GAME, NULL},
            {FLAG_AT, NULL},
            {FLAG_RULES, NULL},
            {FLAG_JSON, NULL},
        },
    .examples =
        {
            "pachisi hint '0,10,24,59/0,0,0,10/0,0,0,0/0,0,12,40 S 3'",
            "pachisi hint '0,10,24,59/0,0,0,10/0,0,0,0/0,0,12,40 S 3' --rollouts 50",
        },
};
