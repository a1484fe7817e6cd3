#include "common/command.h"
#include "common/json.h"
#include "system/terminal.h"

#include <stdlib.h>
#include <string.h>

/* A game_writer, for JSON. */
static int to_hexadecimal(const pachisi_game *game, char *out, size_t capacity)
{
    struct buffer bytes = {0};
    buffer_game_text(&bytes, game, game_to_bytes);
    for (size_t at = 0; capacity > 2 * bytes.length && at < bytes.length; at++)
        snprintf(out + 2 * at, 3, "%02x", (unsigned char)bytes.text[at]);
    free(bytes.text);
    return (int)(2 * bytes.length);
}

static const struct form {
    const char *name;
    game_writer *write, *write_for_json;
    const char *ending;
} forms[] = {
    {"position", pachisi_game_to_position, pachisi_game_to_position, "\n"},
    {"record", pachisi_game_to_record, pachisi_game_to_record, ""},
    {"bytes", game_to_bytes, to_hexadecimal, ""},
};

static int count_comments(const pachisi_game *game)
{
    int count = 0;
    for (int index = PACHISI_COMMENT_START; index < pachisi_game_event_count(game); index++)
        count += pachisi_game_comment(game, index, NULL, 0) > 0;
    return count;
}

/* A game without events is a position, and its comments can go under it as a record has them. */
static void print_comments(const pachisi_game *game)
{
    char *record = game_text(game, pachisi_game_to_record);
    for (char *line = strtok(record, "\n"); line; line = strtok(NULL, "\n"))
        if (*line == '#')
            puts(line);
    free(record);
}

static int convert(const struct call *call, const struct form *form)
{
    bool is_position = form->write == pachisi_game_to_position;
    bool keeps_comments = pachisi_game_event_count(call->game) == 0 && !call->flags[FLAG_JSON];
    int dropped = is_position && !keeps_comments ? count_comments(call->game) : 0;
    if (dropped > 0)
        warn("--to position drops %d comment%s; a record or bytes would hold them all", dropped,
             dropped == 1 ? "" : "s");
    if (call->flags[FLAG_JSON]) {
        json_object(NULL);
        json_game_text(form->name, call->game, form->write_for_json);
        json_end();
        return STATUS_FINE;
    }
    if (form->write == game_to_bytes && is_terminal(stdout))
        return complain("bytes are not written to a terminal: add `> FILE`, or --json");
    write_game(stdout, call->game, form->write);
    fputs(form->ending, stdout);
    if (is_position && keeps_comments)
        print_comments(call->game);
    return STATUS_FINE;
}

static int run_convert(struct call *call)
{
    struct guess guess = {.word = call->flags[FLAG_TO] ? call->flags[FLAG_TO] : ""};
    for (int at = 0; at < COUNT(forms); at++) {
        if (strcmp(guess.word, forms[at].name) == 0)
            return convert(call, &forms[at]);
        guess_consider(&guess, forms[at].name);
    }
    return complain("convert needs --to position, --to record or --to bytes%s",
                    guess_phrase(&guess).text);
}

const struct command convert_command = {
    .name = "convert",
    .run = run_convert,
    .arguments = "GAME --to FORM",
    .least = 1,
    .most = 1,
    .opens_game = true,
    .summary = "Write a game as a position, a record or bytes.",
    .text = "Prints the game in the canonical way. A record or bytes hold all of it, with its "
            "title and marks as comments. A position holds no history, seed or tags, and has "
            "comments only "
            "if the game has no events. Bytes are not written to a terminal.",
    .options =
        {
            {FLAG_TO, "`position`, `record` or `bytes`."},
            {FLAG_GAME, NULL},
            {FLAG_AT, NULL},
            {FLAG_RULES, NULL},
            {FLAG_JSON, NULL},
        },
    .examples =
        {
            "pachisi convert game.pachisi --to bytes > game.bin",
            "pachisi convert game.bin --to record",
        },
};
