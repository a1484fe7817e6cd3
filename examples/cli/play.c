#include "command.h"
#include "table.h"
#include "terminal.h"

#include <pachisi_analysis.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { PACE_WITH_PEOPLE_MS = 400, PACE_OF_BOTS_MS = 50, TAG_SIZE = 4097 };

/* The tags by which a saved game remembers how it was being played. */
static const char bots_tag[] = "Bots", shells_tag[] = "Shells", real[] = "real";
static const char default_bot[] = "strong";

static uint64_t fresh_seed(void)
{
    uint64_t seed = 0;
    FILE *source = fopen("/dev/urandom", "rb");
    if (!source || fread(&seed, sizeof seed, 1, source) != 1)
        seed = (uint64_t)time(NULL) << 20 ^ (uint64_t)getpid();
    if (source)
        fclose(source);
    return seed;
}

/* The person has the first seat in play, and any other that the rules give to the same player. */
static int seat_players(struct table *table, const char *bots)
{
    const pachisi_game *game = table->game;
    char saved[TAG_SIZE];
    if (bots)
        return parse_lineup(&table->lineup, game, "--bots", bots, true);
    if (pachisi_game_tag(game, bots_tag, saved, sizeof saved) >= 0)
        return parse_lineup(&table->lineup, game, "the Bots tag", saved, true);

    int first = 0;
    while (!has_seat(pachisi_game_seats(game), first))
        first++;
    int status = parse_lineup(&table->lineup, game, "--bots", default_bot, true);
    for (int seat = 0; seat < SEATS; seat++)
        if (pachisi_game_player(game, seat) == pachisi_game_player(game, first))
            table->lineup.names[seat] = human;
    return status;
}

static bool had_real_shells(const pachisi_game *game)
{
    char value[sizeof real] = "";
    pachisi_game_tag(game, shells_tag, value, sizeof value);
    return strcmp(value, real) == 0;
}

static int choose_shells(struct table *table, const struct call *call)
{
    pachisi_game *game = table->game;
    const char *seed = call->flags[FLAG_SEED];
    if (call->flags[FLAG_REAL_SHELLS] && seed)
        return complain("--seed and --real-shells cannot both decide the throws");
    table->real_shells = call->flags[FLAG_REAL_SHELLS] || (had_real_shells(game) && !seed);
    if (table->real_shells)
        pachisi_game_remove_seed(game);
    else if (seed || !pachisi_game_seed(game, NULL))
        pachisi_game_set_seed(game, number_or(call, FLAG_SEED, fresh_seed()));
    return STATUS_FINE;
}

static int write_tags(const struct table *table)
{
    pachisi_game *game = table->game;
    struct phrase bots = lineup_text(&table->lineup, ALL_SEATS);
    int status = pachisi_game_set_tag(game, bots_tag, bots.text, table->error);
    if (status >= 0 && table->real_shells != had_real_shells(game))
        status =
            pachisi_game_set_tag(game, shells_tag, table->real_shells ? real : NULL, table->error);
    return status < 0 ? complain("%s", pachisi_error_message(table->error)) : STATUS_FINE;
}

/* A record that anyone else wrote or has annotated is read, and never written. */
static void adopt_file(struct table *table, const struct call *call)
{
    if (call->argument_count == 0 || pachisi_game_tag(table->game, bots_tag, NULL, 0) < 0)
        return;
    char *record = game_text(table->game, pachisi_game_to_record);
    save_adopt(&table->save, call->arguments[0], record);
    free(record);
}

static int start_file(struct table *table, const struct call *call)
{
    const char *path = call->flags[FLAG_SAVE];
    bool is_resumed = call->argument_count > 0 && strcmp(path, call->arguments[0]) == 0;
    if (!is_resumed && !save_is_harmless(&table->save, path))
        return complain(
            "--save: %s exists; resume it with `pachisi play FILE`, or choose another name", path);
    char *record = game_text(table->game, pachisi_game_to_record);
    int status = save_as(&table->save, path, record)
                     ? STATUS_FINE
                     : complain("--save: %s: %s", path, strerror(errno));
    free(record);
    return status;
}

bool save_table(struct table *table)
{
    char *record = game_text(table->game, pachisi_game_to_record);
    bool saved = save_again(&table->save, record);
    int cause = errno;
    free(record);
    errno = cause;
    return saved;
}

static bool has_people(const struct table *table, int seats)
{
    bool found = table->real_shells;
    for (int seat = 0; seat < SEATS; seat++)
        found |= has_seat(seats, seat) && is_human(table, seat);
    return found;
}

static bool needs_player(const struct table *table)
{
    const pachisi_game *game = table->game;
    pachisi_move first;
    if (pachisi_game_moves(game, &first, 1) == 0)
        return table->real_shells;
    return is_human(table, pachisi_game_seat(game)) &&
           !(pachisi_game_move_effects(game, first) & PACHISI_EFFECT_FORCED);
}

static int play_by_itself(struct table *table)
{
    pachisi_game *game = table->game;
    if (pachisi_game_phase(game) == PACHISI_PHASE_THROW)
        return pachisi_game_roll(game);

    /* A bot's own seed comes from the game so far, so a resumed game goes on as it would have. */
    const char *name = table->lineup.names[pachisi_game_seat(game)];
    uint64_t key;
    pachisi_move move;
    pachisi_game_key(game, &key);
    int status = pachisi_bot_choose(game, name == human ? default_bot : name,
                                    key + pachisi_game_event_count(game), &move);
    return status < 0 ? status : pachisi_game_play(game, move);
}

static int pace_of(const struct table *table, const struct call *call)
{
    bool watched = has_people(table, pachisi_game_seats(table->game));
    int usual = watched ? PACE_WITH_PEOPLE_MS : PACE_OF_BOTS_MS;
    return (int)number_or(call, FLAG_PACE, table->on_screen ? usual : 0);
}

static int play_until_stopped(struct table *table, const struct call *call)
{
    while (pachisi_game_phase(table->game) != PACHISI_PHASE_OVER) {
        if (needs_player(table)) {
            /* Even a kill that cannot be caught then loses nothing. */
            if (table->save.path)
                save_table(table);
            if (!ask_player(table))
                return STATUS_FINE;
            continue;
        }
        tell_events(table);
        if (ferror(stdout) || !pause_for(pace_of(table, call)))
            return STATUS_FINE;
        int status = play_by_itself(table);
        if (status < 0)
            return complain("the game cannot go on: %s",
                            status == PACHISI_ERROR_LIMIT ? "too many events" : "no memory");
    }
    draw_screen(table, false);
    return STATUS_FINE;
}

static void print_for_shell(const char *before, const char *path)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./+,";
    const char *quote = path[strspn(path, plain)] ? "'" : "";
    printf("%s%s%s", before, quote, *path == '-' ? "./" : "");
    for (; *path; path++)
        printf(*path == '\'' ? "'\\'%c" : "%c", *path);
    fputs(quote, stdout);
}

static int leave_table(struct table *table, const char *program, bool had_people)
{
    bool over = pachisi_game_phase(table->game) == PACHISI_PHASE_OVER;
    if (over && !had_people && !table->save.path)
        return STATUS_FINE;
    if (!save_table(table)) {
        complain("the game cannot be saved: %s. Here is its record:", strerror(errno));
        print_game_text(stderr, table->game, pachisi_game_to_record);
        return STATUS_TROUBLE;
    }
    if (!over)
        print_for_shell("Saved. To resume: ", program);
    print_for_shell(over ? "The record is saved as " : " play ", table->save.path);
    putchar('\n');
    return STATUS_FINE;
}

static int run_play(struct call *call)
{
    struct table table = {
        .game = call->game,
        .error = call->error,
        .on_screen = is_screen(STDOUT_FILENO),
        .events_told = pachisi_game_event_count(call->game),
    };
    catch_interruptions();
    adopt_file(&table, call);
    int status = seat_players(&table, call->flags[FLAG_BOTS]);
    if (status == STATUS_FINE)
        status = choose_shells(&table, call);
    if (status == STATUS_FINE)
        status = write_tags(&table);
    if (status == STATUS_FINE && call->flags[FLAG_SAVE])
        status = start_file(&table, call);
    if (status == STATUS_FINE) {
        bool had_people =
            has_people(&table, ALL_SEATS) && pachisi_game_phase(table.game) != PACHISI_PHASE_OVER;
        status = play_until_stopped(&table, call);
        if (leave_table(&table, call->program, had_people) != STATUS_FINE)
            status = STATUS_TROUBLE;
    }
    save_free(&table.save);
    return status;
}

const struct command play_command = {
    .name = "play",
    .run = run_play,
    .arguments = "[GAME]",
    .most = 1,
    .opens_game = true,
    .summary = "Play in the terminal, with people and bots in any seats.",
    .text = "Starts a game, or resumes GAME. You play South with the strong bot in the other "
            "seats, unless `--bots` says otherwise. On leaving, the game is saved: to the file "
            "that `play` saved it in before, or else as a new `game-1.pachisi`, `game-2.pachisi` "
            "and so on in the current directory.",
    .options =
        {
            {FLAG_BOTS,
             "`human`, `random`, `greedy` or `strong`, with commas between: one for all, one for "
             "each side or one for each seat. A saved game remembers them."},
            {FLAG_RULES, NULL},
            {FLAG_SEED,
             "The seed of the throws. If not given, the game's own, or else a random one."},
            {FLAG_REAL_SHELLS, "Type in every throw, the bots' too, from real shells."},
            {FLAG_SAVE, "Keep the game in this file, which must not hold anything else."},
            {FLAG_PACE, "Milliseconds between events that nobody types. On a terminal it is 400, "
                        "or 50 when only bots play; otherwise 0."},
        },
    .examples =
        {
            "pachisi play",
            "pachisi play --bots strong,greedy --seed 42 --save watched.pachisi",
            "pachisi play --bots human,greedy --rules mitra,players=2 --real-shells",
            "pachisi play game-1.pachisi",
        },
    .write_more = write_prompt_help,
};
