#include "common/command.h"
#include "common/json.h"
#include "system/files.h"
#include "system/process.h"
#include "tournament.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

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

/* The 97.5th percentile of Student's t. Beyond the table, Fisher's series is right to 0.1%. */
static double student_t(uint64_t freedom)
{
    static const double few[] = {12.706, 4.303, 3.182, 2.776};
    if (freedom <= COUNT(few))
        return few[freedom - 1];
    double share = 1 / (double)freedom;
    return 1.959964 + share * (2.372271 + share * (2.822499 + share * 2.555850));
}

/* The mean length of the finished games. It takes two of them to give it an interval. */
struct length {
    double mean, low, high;
};

static struct length length_of(const struct tally *tally, uint64_t finished)
{
    double count = (double)finished, mean = finished > 0 ? (double)tally->events / count : NAN;
    if (finished < 2)
        return (struct length){mean, NAN, NAN};
    double variance = fmax(0, (double)tally->squares - mean * (double)tally->events) / (count - 1);
    double margin = student_t(finished - 1) * sqrt(variance / count);
    return (struct length){mean, fmax(0, mean - margin), mean + margin};
}

static struct phrase side_name(const struct tournament *tournament, int seats)
{
    return tournament->swap ? phrase("each") : seat_letters(seats);
}

static void print_places(const struct tournament *tournament, const struct tally *tally)
{
    int sides = tournament->lineup.side_count;
    printf("\n%-5s  %-13s", "side", "bots");
    for (int place = 1; place <= sides; place++)
        printf("  %10s", place_name(place));
    for (int team = 0; team < sides; team++) {
        int seats = seats_of_side(tournament->start, team);
        printf("\n%-5s  %-13s", side_name(tournament, seats).text,
               side_bots(&tournament->lineup, seats).text);
        for (int place = 0; place < sides; place++)
            printf("  %10" PRIu64, tally->places[team][place]);
    }
    putchar('\n');
}

static void print_results(const struct tournament *tournament, const struct tally *tally,
                          bool has_start)
{
    char *rules = game_text(tournament->start, pachisi_game_to_rules);
    printf("rules  %s\n", rules);
    pachisi_error *description = describe_rules(tournament->start);
    if (strcmp(rules, pachisi_preset_name(0)) != 0)
        print_wrapped(pachisi_error_message(description), 0, (int)strlen("rules  "));
    pachisi_error_free(description);
    free(rules);
    if (has_start) {
        printf("start  ");
        print_game_text(stdout, tournament->start, pachisi_game_to_position);
    }
    printf("games  %" PRIu64 ", numbers %" PRIu64 " to %" PRIu64 " of seed %" PRIu64 "%s\n\n",
           tournament->games, tournament->first, tournament->first + (tournament->games - 1),
           tournament->seed, tournament->swap ? ", sides swapped" : "");

    uint64_t finished = tournament->games - tally->unfinished;
    double per_game = finished > 0 ? 1 / (double)finished : 0;
    printf("%-5s  %-13s  %10s  %-23s  %s\n", "side", "bots", "wins", "  rate (95% interval)",
           "captures a game");
    for (int team = 0; team < tournament->lineup.side_count; team++) {
        int seats = seats_of_side(tournament->start, team);
        printf("%-5s  %-13s  %10" PRIu64 "  %-23s  %15.2f\n", side_name(tournament, seats).text,
               side_bots(&tournament->lineup, seats).text, tally->wins[team],
               rate_phrase(tally->wins[team], tournament->games).text,
               (double)tally->captures[team] * per_game);
    }
    if (pachisi_game_plays_for_places(tournament->start))
        print_places(tournament, tally);

    printf("\ndraws  %" PRIu64 "\n", tally->draws);
    struct length length = length_of(tally, finished);
    if (finished > 0)
        printf("length %.1f events a game%s, from %d to %d\n", length.mean,
               finished > 1 ? phrase(" (%.1f to %.1f)", length.low, length.high).text : "",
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
        json_array("places");
        for (int place = 0; place < tournament->lineup.side_count; place++)
            json_uint64(NULL, tally->places[team][place]);
        json_end();
        json_end();
    }
    json_end();
    json_uint64("draws", tally->draws);
    json_uint64("unfinished", tally->unfinished);
    json_uint64("events", tally->events);
    json_int("shortest", tally->shortest);
    json_int("longest", tally->longest);
    json_uint64("squares", tally->squares);
    struct length length = length_of(tally, tournament->games - tally->unfinished);
    json_object("length");
    json_real("mean", length.mean);
    json_real("low", length.low);
    json_real("high", length.high);
    json_end();
    json_game_text("position", tournament->start, pachisi_game_to_position);
    json_end();
}

static int choose_start(const struct call *call)
{
    pachisi_game *game = call->game;
    int seat = PACHISI_SEAT_NONE;
    if (parse_seat(call, FLAG_FIRST_SEAT, &seat) != STATUS_FINE)
        return STATUS_TROUBLE;
    if (pachisi_game_phase(game) == PACHISI_PHASE_OVER)
        return complain("the game is over; --at N starts from an earlier point of it");
    if (seat != PACHISI_SEAT_NONE && !has_seat(pachisi_game_seats(game), seat))
        return complain("--first-seat: %s is not in play", pachisi_seat_name(seat));
    if (seat != PACHISI_SEAT_NONE && pachisi_game_skip_opening(game, seat) < 0)
        return complain("--first-seat is for a game that has not begun");
    return STATUS_FINE;
}

static int open_collection(struct tournament *tournament, const struct call *call)
{
    const char *path = call->flags[FLAG_SAVE], *form = call->flags[FLAG_TO];
    bool as_bytes = form && strcmp(form, "bytes") == 0;
    if (form && (!path || (!as_bytes && strcmp(form, "record") != 0)))
        return complain("--to goes with --save, as --to record or --to bytes");
    if (!path)
        return STATUS_FINE;
    tournament->write = as_bytes ? game_to_bytes : pachisi_game_to_record;
    tournament->file = open_new_file(path);
    if (!tournament->file && errno == EEXIST)
        return complain("--save: %s exists; choose another name", path);
    return tournament->file ? STATUS_FINE : complain("--save: %s: %s", path, strerror(errno));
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
    if (parse_lineup(&tournament.lineup, call->game, "--bots", bots, false) != STATUS_FINE ||
        choose_start(call) != STATUS_FINE || open_collection(&tournament, call) != STATUS_FINE)
        return STATUS_TROUBLE;

    int threads = (int)number_or(call, FLAG_THREADS, count_processors());
    struct tally tally = play_tournament(&tournament, threads);
    if (tournament.file && fclose(tournament.file) != 0 && !tally.file_fault)
        tally.file_fault = errno;
    if (tally.file_fault)
        return complain("--save: %s: %s", call->flags[FLAG_SAVE], strerror(tally.file_fault));
    if (tournament.file && tally.unfinished > 0)
        warn("the %" PRIu64 " unfinished games are not in %s", tally.unfinished,
             call->flags[FLAG_SAVE]);
    if (call->flags[FLAG_JSON])
        json_results(&tournament, &tally);
    else
        print_results(&tournament, &tally,
                      call->argument_count > 0 || call->flags[FLAG_FIRST_SEAT]);
    return STATUS_FINE;
}

const struct command simulate_command = {
    .name = "simulate",
    .run = run_simulate,
    .arguments = "[GAME]",
    .most = 1,
    .opens_game = true,
    .summary = "Have bots play many games, and print the results.",
    .text = "Plays from the start, or on from GAME. Prints each side's wins and captures, and the "
            "length of the games, with 95% intervals; under `places=all`, also its places. Game N "
            "depends on the seed and N alone, so the results are the same on any number of "
            "threads, and `--first` and `--games` cut a "
            "run into shards whose totals add up.",
    .options =
        {
            {FLAG_BOTS,
             "`random`, `greedy`, `easy`, `medium` or `strong`, with commas between: one for all, "
             "one for each side or one for each seat. `greedy` if not given."},
            {FLAG_GAMES, "How many games; 1000 if not given."},
            {FLAG_FIRST, "The number of the first game; 0 if not given."},
            {FLAG_SEED, "The seed of the run; 0 if not given."},
            {FLAG_SWAP, "Swap sides in odd-numbered games; with more sides than two, take each in "
                        "turn. The results follow the bots."},
            {FLAG_THREADS,
             "How many threads; if not given, one for each processor that the program may use."},
            {FLAG_FIRST_SEAT, "Give this seat the first turn, without an opening."},
            {FLAG_SAVE, "Write the finished games to this new file, in order."},
            {FLAG_TO, "Write them as a `record`, which is the default, or as `bytes`."},
            {FLAG_GAME, NULL},
            {FLAG_AT, NULL},
            {FLAG_RULES, NULL},
            {FLAG_JSON, NULL},
        },
    .examples =
        {
            "pachisi simulate --bots strong,greedy --swap --games 100",
            "pachisi simulate --rules mitra --seed 7 --first 500 --games 500 --json",
            "pachisi simulate --first-seat S --games 100 --save many.pachisi",
        },
};
