#include "command.h"
#include "json.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int write_position(const struct call *call)
{
    print_game_text(stdout, call->game, pachisi_game_to_position);
    return STATUS_FINE;
}

static int write_record(const struct call *call)
{
    char *record = game_text(call->game, pachisi_game_to_record);
    fputs(record, stdout);
    free(record);
    return STATUS_FINE;
}

static unsigned char *game_bytes(const pachisi_game *game, size_t *length)
{
    *length = (size_t)pachisi_game_to_bytes(game, NULL, 0);
    unsigned char *bytes = need(malloc(*length));
    pachisi_game_to_bytes(game, bytes, *length);
    return bytes;
}

static int write_bytes(const struct call *call)
{
    if (isatty(STDOUT_FILENO))
        return complain("bytes are not written to a terminal: add `> FILE`, or --json");
    size_t length;
    unsigned char *bytes = game_bytes(call->game, &length);
    fwrite(bytes, 1, length, stdout);
    free(bytes);
    return STATUS_FINE;
}

/* A game_writer, for JSON. */
static int to_hexadecimal(const pachisi_game *game, char *out, size_t capacity)
{
    size_t length;
    unsigned char *bytes = game_bytes(game, &length);
    for (size_t at = 0; capacity > 2 * length && at < length; at++)
        snprintf(out + 2 * at, 3, "%02x", bytes[at]);
    free(bytes);
    return (int)(2 * length);
}

static const struct form {
    const char *name;
    int (*write)(const struct call *call);
    game_writer *to_text;
} forms[] = {
    {"position", write_position, pachisi_game_to_position},
    {"record", write_record, pachisi_game_to_record},
    {"bytes", write_bytes, to_hexadecimal},
};

static int convert(const struct call *call, const struct form *form)
{
    if (!call->flags[FLAG_JSON])
        return form->write(call);
    json_object(NULL);
    json_game_text(form->name, call->game, form->to_text);
    json_end();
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
    .text = "Prints the game in the canonical way. A record and bytes hold all of it but comments; "
            "a position holds no history, seed or tags. Bytes are not written to a terminal.",
    .options =
        {
            {FLAG_TO, "`position`, `record` or `bytes`."},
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
