/* The figures of doc/bots.md: `measure strength|calibration|capture [GAMES [SEED]]`. */

#include <pachisi_analysis.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

struct run {
    const char *preset;
    int games;
    uint64_t seed;
};

static int checked(int status)
{
    if (status >= 0)
        return status;
    fprintf(stderr, "measure: %s\n", pachisi_status_name(status));
    exit(EXIT_FAILURE);
}

static double microseconds_since(clock_t start)
{
    return (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC;
}

static pachisi_game *played(struct run run, const char *bots, int number)
{
    pachisi_game *game = pachisi_game_new(run.preset, NULL);
    checked(pachisi_bot_play_out(game, bots, run.seed, (uint64_t)number));
    return game;
}

/* Times the choice of strong at each of a side's moves, forced ones apart. Returns their count. */
static int time_choices(pachisi_game *game, int side, double *total)
{
    int count = 0;
    while (pachisi_game_undo(game) == PACHISI_OK) {
        if (pachisi_game_moves(game, NULL, 0) < 2 ||
            pachisi_game_side(game, pachisi_game_seat(game)) != side)
            continue;
        pachisi_move move;
        clock_t start = clock();
        checked(pachisi_bot_choose(game, "strong", 0, &move));
        *total += microseconds_since(start);
        count++;
    }
    return count;
}

/* Each run of throws is played once with strong on each side, and greedy on the others. */
static void measure_strength(struct run run)
{
    enum { TIMED_GAMES = 100 };
    pachisi_game *start = pachisi_game_new(run.preset, NULL);
    int sides = checked(pachisi_game_side(start, PACHISI_SEAT_WEST)) + 1;
    pachisi_game_free(start);

    int wins = 0;
    int choices = 0;
    double time = 0;
    for (int number = 0; number < run.games; number++) {
        int side = number % sides;
        char bots[32] = "";
        for (int other = 0, length = 0; other < sides; other++)
            length += snprintf(bots + length, sizeof bots - (size_t)length, "%s%s",
                               other > 0 ? "," : "", other == side ? "strong" : "greedy");
        pachisi_game *game = played(run, bots, number / sides);
        wins += (pachisi_game_winners(game) >> side) & 1;
        if (number < TIMED_GAMES)
            choices += time_choices(game, side, &time);
        pachisi_game_free(game);
    }
    double low;
    double high;
    checked(pachisi_analysis_interval((uint64_t)wins, (uint64_t)run.games, &low, &high));
    printf("%-14s %d games: strong wins %.1f%% (%.1f to %.1f), %.0f microseconds a choice\n",
           run.preset, run.games, 100.0 * wins / run.games, 100 * low, 100 * high, time / choices);
}

enum { BINS = 10, EVENTS_BETWEEN_LOOKS = 25 };

struct bin {
    double count, predicted, observed, squared_error;
};

static void tally_predictions(pachisi_game *game, struct bin bins[BINS])
{
    int winners = pachisi_game_winners(game);
    for (int count = pachisi_game_event_count(game) - 1; count >= 0; count--) {
        if (count % EVENTS_BETWEEN_LOOKS != 0)
            continue;
        double chances[4];
        checked(pachisi_game_seek(game, count));
        checked(pachisi_analysis_chances(game, chances, 4));
        for (int seat = 0; seat < 4; seat++) {
            struct bin *bin = &bins[chances[seat] < 1 ? (int)(chances[seat] * BINS) : BINS - 1];
            double won = (winners >> seat) & 1;
            bin->count++;
            bin->predicted += chances[seat];
            bin->observed += won;
            bin->squared_error += (chances[seat] - won) * (chances[seat] - won);
        }
    }
}

static void measure_calibration(struct run run)
{
    struct bin bins[BINS] = {{0}};
    double events = 0;
    int longest = 0;
    for (int number = 0; number < run.games; number++) {
        pachisi_game *game = played(run, "strong", number);
        int count = pachisi_game_event_count(game);
        events += count;
        longest = count > longest ? count : longest;
        tally_predictions(game, bins);
        pachisi_game_free(game);
    }

    printf("%-14s %d games of %.0f events, at most %d\n  predicted/observed %%:", run.preset,
           run.games, events / run.games, longest);
    double count = 0;
    double error = 0;
    double squared_error = 0;
    for (const struct bin *bin = bins; bin < bins + BINS; bin++) {
        if (bin->count > 0)
            printf(" %.1f/%.1f", 100 * bin->predicted / bin->count,
                   100 * bin->observed / bin->count);
        double off = bin->predicted - bin->observed;
        count += bin->count;
        error += off < 0 ? -off : off;
        squared_error += bin->squared_error;
    }
    printf("\n  calibration error %.1f points, Brier score %.3f\n", 100 * error / count,
           squared_error / count);
}

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* One piece that the next seat has some chance to capture, from each game between greedy bots. */
static void measure_capture(struct run run)
{
    double *places = calloc(2 * (size_t)run.games, sizeof *places);
    checked(places ? PACHISI_OK : PACHISI_ERROR_MEMORY);
    double *times = places + run.games;
    for (int number = 0, found = 0; found < run.games; number++) {
        pachisi_game *game = played(run, "greedy", number);
        checked(pachisi_game_seek(game, pachisi_game_event_count(game) * (1 + number % 7) / 8));
        int seat = pachisi_game_seat(game);
        double chance = 0;
        clock_t start = clock();
        places[found] = checked(
            pachisi_analysis_capture_chance(game, seat, number % 4, (seat + 1) % 4, &chance));
        times[found] = microseconds_since(start) / 1000;
        found += chance > 0;
        pachisi_game_free(game);
    }
    qsort(places, (size_t)run.games, sizeof *places, ascending);
    qsort(times, (size_t)run.games, sizeof *times, ascending);
    printf("%-14s %d pieces: places proved %.0f at the median, %.0f at worst; "
           "milliseconds %.1f and %.1f\n",
           run.preset, run.games, places[run.games / 2], places[0], times[run.games / 2],
           times[run.games - 1]);
    free(places);
}

static const struct {
    const char *name;
    void (*measure)(struct run run);
    int standard_games, other_games;
} measurements[] = {
    {"strength", measure_strength, 10000, 2000},
    {"calibration", measure_calibration, 2000, 500},
    {"capture", measure_capture, 200, 50},
};

int main(int argc, char **argv)
{
    int games = argc > 2 ? (int)strtol(argv[2], NULL, 10) : 0;
    uint64_t seed = argc > 3 ? strtoull(argv[3], NULL, 10) : 2026;
    for (size_t at = 0; at < sizeof measurements / sizeof measurements[0]; at++) {
        if (argc < 2 || argc > 4 || strcmp(argv[1], measurements[at].name) != 0 ||
            (argc > 2 && games < 1))
            continue;
        for (int preset = 0; preset < pachisi_preset_count(); preset++) {
            int usual =
                preset == 0 ? measurements[at].standard_games : measurements[at].other_games;
            measurements[at].measure(
                (struct run){pachisi_preset_name(preset), games ? games : usual, seed});
            fflush(stdout);
        }
        return EXIT_SUCCESS;
    }
    fputs("usage: measure strength|calibration|capture [GAMES [SEED]]\n", stderr);
    return EXIT_FAILURE;
}
