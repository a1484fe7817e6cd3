#include "command.h"
#include "json.h"
#include "tournament.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEFAULT_GAMES = 1000 };

/* One name will do if both partners have it. */
static struct phrase side_bots(const struct lineup *lineup, int seats)
{
    int last_seat = seats & (seats - 1);
    struct phrase first = lineup_text(lineup, seats ^ last_seat);
    return strcmp(first.text, lineup_text(lineup, last_seat).text) == 0
               ? first
               : lineup_text(lineup, seats);
}

static void print_results(const struct tournament *tournament, const struct tally *tally)
{
    char *rules = game_text(tournament->start, pachisi_game_to_rules);
    printf("rules  %s\n", rules);
    free(rules);
    printf("games  %" PRIu64 ", numbers %" PRIu64 " to %" PRIu64 " of seed %" PRIu64 "%s\n\n",
           tournament->games, tournament->first, tournament->first + (tournament->games - 1),
           tournament->seed, tournament->swap ? ", sides swapped" : "");

    uint64_t finished = tournament->games - tally->unfinished;
    double per_game = finished > 0 ? 1 / (double)finished : 0;
    printf("%-5s  %-13s  %10s  %-23s  %s\n", "side", "bots", "wins", "  rate (95% interval)",
           "captures a game");
    for (int team = 0; team < tournament->lineup.side_count; team++) {
        int seats = seats_of_side(tournament->start, team);
        struct phrase side = tournament->swap ? phrase("each") : seat_letters(seats);
        printf("%-5s  %-13s  %10" PRIu64 "  %-23s  %15.2f\n", side.text,
               side_bots(&tournament->lineup, seats).text, tally->wins[team],
               rate_phrase(tally->wins[team], tournament->games).text,
               (double)tally->captures[team] * per_game);
    }

    printf("\ndraws  %" PRIu64 "\n", tally->draws);
    printf("length %.1f events a game, from %d to %d\n", (double)tally->events * per_game,
           tally->shortest, tally->longest);
    if (tally->unfinished > 0)
        printf("unfinished at the limit of events: %" PRIu64 "\n", tally->unfinished);
}

static void json_results(const struct tournament *tournament, const struct tally *tally)
{
    json_object(NULL);
    json_game_text("rules", tournament->start, pachisi_game_to_rules);
    json_uint64("seed", tournament->seed);
    json_uint64("first", tournament->first);
    json_uint64("games", tournament->games);
    json_bool("swap", tournament->swap);
    json_array("sides");
    for (int team = 0; team < tournament->lineup.side_count; team++) {
        int seats = seats_of_side(tournament->start, team);
        json_object(NULL);
        json_string("seats", seat_letters(seats).text);
        json_string("bots", side_bots(&tournament->lineup, seats).text);
        json_interval_members(tally->wins[team], tournament->games);
        json_uint64("captures", tally->captures[team]);
        json_end();
    }
    json_end();
    json_uint64("draws", tally->draws);
    json_uint64("unfinished", tally->unfinished);
    json_uint64("events", tally->events);
    json_int("shortest", tally->shortest);
    json_int("longest", tally->longest);
    json_end();
}

static int run_simulate(struct call *call)
{
    struct tournament tournament = {
        .start = call->game,
        .seed = call->numbers[FLAG_SEED],
        .first = call->numbers[FLAG_FIRST],
        .games = number_or(call, FLAG_GAMES, DEFAULT_GAMES),
        .swap = call->flags[FLAG_SWAP],
    };
    if (tournament.games - 1 > UINT64_MAX - tournament.first)
        return complain("--first and --games run past the last game, number %" PRIu64, UINT64_MAX);
    const char *bots = call->flags[FLAG_BOTS] ? call->flags[FLAG_BOTS] : "greedy";
    if (parse_lineup(&tournament.lineup, call->game, "--bots", bots, false) != STATUS_FINE)
        return STATUS_TROUBLE;

    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    int threads = (int)number_or(call, FLAG_THREADS, processors > 0 ? processors : 1);
    struct tally tally = play_tournament(&tournament, threads);
    if (call->flags[FLAG_JSON])
        json_results(&tournament, &tally);
    else
        print_results(&tournament, &tally);
    return STATUS_FINE;
}

const struct command simulate_command = {
    .name = "simulate",
    .run = run_simulate,
    .arguments = "",
    .summary = "Have bots play many games, and print the results.",
    .text =
        "Prints each side's wins with a 95% interval, its captures, and the length of the "
        "games. Game N depends on the seed and N alone, so the results are the same on any "
        "number of threads, and `--first` and `--games` cut a run into shards whose totals add up.",
    .options =
        {
            {FLAG_BOTS, "`random`, `greedy` or `strong`, with commas between: one for all, one for "
                        "each side or one for each seat. `greedy` if not given."},
            {FLAG_GAMES, "How many games; 1000 if not given."},
            {FLAG_FIRST, "The number of the first game; 0 if not given."},
            {FLAG_SEED, "The seed of the run; 0 if not given."},
            {FLAG_SWAP, "Swap sides in odd-numbered games; with more sides than two, take each in "
                        "turn. The results follow the bots."},
            {FLAG_THREADS, "How many threads; one for each processor if not given."},
            {FLAG_RULES, "The rules; standard if not given."},
            {FLAG_JSON, NULL},
        },
    .examples =
        {
            "pachisi simulate --bots strong,greedy --swap --games 100",
            "pachisi simulate --rules mitra --seed 7 --first 500 --games 500 --json",
        },
};
