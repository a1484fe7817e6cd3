#include "judge.h"

#include "common/input.h"
#include "common/json.h"
#include "common/language.h"

#include <stdlib.h>
#include <string.h>

static const struct verdict {
    int status;
    const char *with;
    const char *also_with; /* If the game's own verdict is this one too. */
} verdicts[] = {
    {PACHISI_OK, TRANSLATED("legal with: {rules}"), TRANSLATED("leads elsewhere with: {rules}")},
    {PACHISI_ERROR_AMBIGUOUS, TRANSLATED("ambiguous with: {rules}"),
     TRANSLATED("ambiguous with: {rules}")},
    {PACHISI_ERROR_ILLEGAL, TRANSLATED("illegal with: {rules}"),
     TRANSLATED("illegal by another rule with: {rules}")},
};

/* Any other status says that the event could not be read. */
static bool is_verdict(int status)
{
    return status == PACHISI_OK || status == PACHISI_ERROR_AMBIGUOUS ||
           status == PACHISI_ERROR_ILLEGAL;
}

/* Programs read it, so it is the same in every language. */
static const char *verdict_name(int status)
{
    return status == PACHISI_OK ? "legal" : pachisi_status_name(status);
}

static struct moves fitting_moves(const pachisi_error *error)
{
    struct moves moves = new_moves(pachisi_error_moves(error, NULL, 0));
    pachisi_error_moves(error, moves.items, moves.count);
    return moves;
}

static char *alternatives(const pachisi_game *game, const char *event, int verdict)
{
    int length = pachisi_game_alternatives(game, event, strlen(event), verdict, NULL, 0);
    char *text = need(length < 0 ? NULL : malloc((size_t)length + 1));
    pachisi_game_alternatives(game, event, strlen(event), verdict, text, (size_t)length + 1);
    return text;
}

/* The note that says so comes first. */
bool is_run(const pachisi_error *error)
{
    return strcmp(pachisi_error_code(pachisi_error_note(error, 0)), "event-of-run") == 0;
}

void print_verdict(struct buffer *out, const pachisi_error *error)
{
    int status = pachisi_error_status(error);
    struct moves moves = fitting_moves(error);
    char *chains = fact_text(error, "chains");
    buffer_print(out, "%s%s", verdict_name(status), status == PACHISI_OK ? "" : ":");
    for (int at = 0; !*chains && at < moves.count; at++)
        buffer_print(out, " %s", move_text(moves.items[at]).text);
    if (status != PACHISI_OK && (*chains || moves.count == 0))
        buffer_print(out, " %s", *chains ? chains : pachisi_error_message(error));
    buffer_print(out, "\n");
    if (is_run(error))
        buffer_print(out, "%s\n", pachisi_error_message(pachisi_error_note(error, 0)));
    free(chains);
    free(moves.items);
}

void print_grounds(struct buffer *out, const pachisi_error *error)
{
    for (int at = is_run(error); pachisi_error_note(error, at); at++)
        buffer_print(out, "%s\n", pachisi_error_message(pachisi_error_note(error, at)));
}

/* What an alternative supposes of a past that nobody stated; empty if nothing. */
static char *supposition(const pachisi_game *game, const char *event, const char *alternative)
{
    struct buffer text = {0};
    pachisi_error *error = new_error();
    pachisi_game_judge_with(game, alternative, event, strlen(event), error);
    const pachisi_error *note;
    for (int at = 0; (note = pachisi_error_note(error, at)); at++)
        if (strncmp(pachisi_error_code(note), "if-", 3) == 0)
            buffer_print(&text, " %s", pachisi_error_message(note));
    pachisi_error_free(error);
    return buffer_take(&text);
}

/* One line for the alternatives that suppose the same. The list is cut into its words. */
static void print_suppositions(struct buffer *out, const pachisi_game *game, const char *event,
                               char *list)
{
    struct group {
        char *supposed;
        struct buffer names;
    } *groups = need(calloc(strlen(list) + 1, sizeof *groups));
    for (char *word = strtok(list, " "); word; word = strtok(NULL, " ")) {
        char *supposed = supposition(game, event, word);
        struct group *group = groups;
        while (group->supposed && strcmp(group->supposed, supposed) != 0)
            group++;
        free(group->supposed);
        group->supposed = supposed;
        buffer_print(&group->names, " %s", word);
    }
    for (struct group *group = groups; group->supposed; group++) {
        if (*group->supposed)
            buffer_print(out, " %s:%s\n", group->names.text, group->supposed);
        free(group->supposed);
        free(group->names.text);
    }
    free(groups);
}

void print_alternatives(struct buffer *out, const pachisi_game *game, const char *event,
                        int verdict)
{
    for (const struct verdict *other = verdicts; other < verdicts + COUNT(verdicts); other++) {
        char *rules = alternatives(game, event, other->status);
        if (*rules) {
            buffer_say(out, other->status == verdict ? other->also_with : other->with, rules);
            buffer_print(out, "\n");
            print_suppositions(out, game, event, rules);
        }
        free(rules);
    }
}

static void json_alternatives(const pachisi_game *game, const char *event)
{
    json_object("alternatives");
    for (int at = 0; at < COUNT(verdicts); at++) {
        char *rules = alternatives(game, event, verdicts[at].status);
        json_array(verdict_name(verdicts[at].status));
        for (char *word = strtok(rules, " "); word; word = strtok(NULL, " "))
            json_string(NULL, word);
        json_end();
        free(rules);
    }
    json_end();
}

static void json_verdict(const struct call *call, const char *event)
{
    int rule = pachisi_error_rule(call->error);
    struct moves moves = fitting_moves(call->error);
    json_object(NULL);
    json_string("verdict", verdict_name(pachisi_error_status(call->error)));
    json_error_members(call->error);
    json_string("short", pachisi_error_message(pachisi_error_short(call->error)));
    json_string("title", translated(pachisi_rule_title(rule)));
    json_string("text", translated(pachisi_rule_text(rule)));
    json_move_texts(moves);
    json_alternatives(call->game, event);
    json_notes("grounds", call->error);
    json_end();
    free(moves.items);
}

static void json_no_verdict(const pachisi_error *error)
{
    json_object(NULL);
    json_string("verdict", NULL);
    json_error_members(error);
    json_place_members(error);
    json_end();
}

static int run_judge(struct call *call)
{
    char *event = join(call->arguments + 1, call->argument_count - 1);
    int verdict = pachisi_game_judge(call->game, event, strlen(event), call->error);
    if (!is_verdict(verdict)) {
        report_in_argument("event", event, call->error);
        if (call->flags[FLAG_JSON])
            json_no_verdict(call->error);
    } else if (call->flags[FLAG_JSON]) {
        json_verdict(call, event);
    } else {
        const char *text = translated(pachisi_rule_text(pachisi_error_rule(call->error)));
        struct buffer buffer = {0};
        print_verdict(&buffer, call->error);
        buffer_flush(&buffer, stdout);
        if (text)
            print_wrapped(text, 0, 0);
        print_grounds(&buffer, call->error);
        print_alternatives(&buffer, call->game, event, verdict);
        buffer_flush(&buffer, stdout);
    }
    free(event);
    return exit_status(verdict);
}

const struct command judge_command = {
    .name = "judge",
    .run = run_judge,
    .arguments = "GAME EVENT...",
    .least = 2,
    .most = ANY_NUMBER,
    .opens_game = true,
    .summary = "Settle a dispute, and cite the rule.",
    .text =
        "Says whether an event is allowed now: a throw, a move, or one piece's chain of moves, "
        "named by its ends. Of several events, it judges the first that is not allowed, or else "
        "the last. The first line is `legal`; or `illegal:` with the rule and the cause; or "
        "`ambiguous:` with the moves or chains that fit. Then come the text of a rule that is "
        "broken; the grounds, each with its rule; and the options and presets under which the "
        "verdict, or what follows from it, would differ.",
    .options =
        {
            {FLAG_GAME, NULL},
            {FLAG_AT, NULL},
            {FLAG_RULES, NULL},
            {FLAG_LANGUAGE, NULL},
            {FLAG_JSON, NULL},
        },
    .examples =
        {
            "pachisi judge '0,0,0,23/0,0,0,8/0,0,0,0/0,0,0,0 S 2' 23-25",
            "pachisi judge '0,0,0,23/0,0,0,8/0,0,0,0/0,0,0,0 S 2' 23-25 --rules castle=share",
            "pachisi judge '0,0,0,24/0,0,0,10/0,0,0,0/0,0,0,0 S 3' 24-27 --language hi",
            "pachisi judge '0,0,0,24/0,0,0,0/0,0,0,0/0,0,0,0 S 1,2,5' 24-32 --rules dice=3x1256",
            "pachisi judge '0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S -' 25 25 25 --rules collect=yes",
        },
    .json_fault = json_no_verdict,
};
