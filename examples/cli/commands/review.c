#include "common/input.h"
#include "common/json.h"
#include "common/language.h"
#include "common/save.h"

#include <pachisi_analysis.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { FIGURES = PACHISI_REVIEW_MISTAKES + 1 };

struct entry {
    double figures[FIGURES];
    pachisi_move better;
};

static struct entry entry_of_event(const pachisi_review *review, int index)
{
    struct entry entry = {0};
    pachisi_review_event(review, index, &entry.better, entry.figures, FIGURES);
    return entry;
}

static struct values list_turning_points(const pachisi_review *review)
{
    struct values points = new_values(pachisi_review_turning_points(review, NULL, 0));
    pachisi_review_turning_points(review, points.items, points.count);
    return points;
}

/* In points, and without a "-0.0". */
static double luck_of(const double *figures)
{
    double points = 100 * figures[PACHISI_REVIEW_LUCK];
    return points > -0.05 && points < 0 ? 0 : points;
}

/* Events are shown from 1, so that `--at N` is the position after event N. */
static void print_event(const pachisi_game *game, const pachisi_review *review, int index)
{
    struct entry entry = entry_of_event(review, index);
    printf("%5d  %-5s  %-8s  %5.1f%%", index + 1,
           pachisi_seat_name(pachisi_game_event_seat(game, index)), event_text(game, index).text,
           100 * entry.figures[PACHISI_REVIEW_AFTER]);
    if (entry.figures[PACHISI_REVIEW_THROWS] > 0)
        printf("  %+6.1f", luck_of(entry.figures));
    if (entry.figures[PACHISI_REVIEW_CHOICES] > 0)
        printf("  %6s  %5.1f", "", 100 * entry.figures[PACHISI_REVIEW_LOSS]);
    if (entry.better)
        printf("  %s%s", move_text(entry.better).text,
               entry.figures[PACHISI_REVIEW_MISTAKES] > 0 ? "  (a mistake)" : "");
    putchar('\n');
}

static void print_review(const pachisi_game *game, const pachisi_review *review)
{
    puts("event  seat   did       chance    luck   lost  better");
    for (int index = 0; index < pachisi_game_event_count(game); index++)
        print_event(game, review, index);

    struct values points = list_turning_points(review);
    puts(points.count > 0 ? "\nturning points" : "\nno turning points");
    for (int at = 0; at < points.count; at++)
        print_event(game, review, points.items[at]);
    free(points.items);

    puts("\nseat   throws    luck  choices  mistakes    lost");
    for (int seat = 0; seat < SEATS; seat++) {
        double totals[FIGURES];
        if (pachisi_review_seat(review, seat, totals, FIGURES) >= 0)
            printf("%-5s  %6.0f  %+6.1f  %7.0f  %8.0f  %6.1f\n", pachisi_seat_name(seat),
                   totals[PACHISI_REVIEW_THROWS], luck_of(totals), totals[PACHISI_REVIEW_CHOICES],
                   totals[PACHISI_REVIEW_MISTAKES], 100 * totals[PACHISI_REVIEW_LOSS]);
    }
    printf("\nLuck and losses are in points of the side's chance to %s%s.\n",
           pachisi_game_plays_for_places(game) ? "be next home.\n" : "win. ",
           state_phrase(game).text);
}

static void json_figure_members(int seat, const double *figures)
{
    json_seat("seat", seat);
    json_real("before", figures[PACHISI_REVIEW_BEFORE]);
    json_real("after", figures[PACHISI_REVIEW_AFTER]);
    json_real("luck", figures[PACHISI_REVIEW_LUCK]);
    json_real("loss", figures[PACHISI_REVIEW_LOSS]);
    json_int("throws", (int)figures[PACHISI_REVIEW_THROWS]);
    json_int("choices", (int)figures[PACHISI_REVIEW_CHOICES]);
    json_int("mistakes", (int)figures[PACHISI_REVIEW_MISTAKES]);
}

static void json_review(const pachisi_game *game, const pachisi_review *review)
{
    json_object(NULL);
    json_state_members(game);
    json_array("events");
    for (int index = 0; index < pachisi_game_event_count(game); index++) {
        struct entry entry = entry_of_event(review, index);
        json_object(NULL);
        json_int("number", index + 1);
        json_string("event", event_text(game, index).text);
        json_figure_members(pachisi_game_event_seat(game, index), entry.figures);
        json_string("better", entry.better ? move_text(entry.better).text : NULL);
        json_end();
    }
    json_end();

    struct values points = list_turning_points(review);
    json_array("turning_points");
    for (int at = 0; at < points.count; at++)
        json_int(NULL, points.items[at] + 1);
    json_end();
    free(points.items);

    json_array("seats");
    for (int seat = 0; seat < SEATS; seat++) {
        double totals[FIGURES];
        if (pachisi_review_seat(review, seat, totals, FIGURES) < 0)
            continue;
        json_object(NULL);
        json_figure_members(seat, totals);
        json_end();
    }
    json_end();
    json_end();
}

static int save_annotated(const struct call *call, const pachisi_game *annotated)
{
    const char *path = call->flags[FLAG_SAVE];
    struct save save = {0};
    if (may_rewrite(call, path))
        save_adopt(&save, path, &call->source);
    int status = STATUS_FINE;
    if (!save_as(&save, path, annotated, false))
        status = complain("--save: %s: %s", path,
                          errno == EEXIST ? "it holds more than this game; choose another name"
                                          : strerror(errno));
    save_free(&save);
    return status;
}

static int annotate(const struct call *call, const pachisi_review *review)
{
    pachisi_game *annotated = pachisi_review_to_game(review, chosen_language(), call->error);
    if (!annotated)
        return complain("%s", pachisi_error_message(call->error));
    int status = call->flags[FLAG_SAVE] ? save_annotated(call, annotated) : STATUS_FINE;
    if (status == STATUS_FINE && call->flags[FLAG_ANNOTATE] && call->flags[FLAG_JSON]) {
        json_object(NULL);
        json_game_text("record", annotated, pachisi_game_to_record);
        json_end();
    } else if (status == STATUS_FINE && call->flags[FLAG_ANNOTATE]) {
        write_game(stdout, annotated, pachisi_game_to_record);
    }
    pachisi_game_free(annotated);
    return status;
}

static int run_review(struct call *call)
{
    bool commenting = call->flags[FLAG_ANNOTATE] || call->flags[FLAG_SAVE];
    if (call->flags[FLAG_LANGUAGE] && !commenting)
        return complain("--language is for the comments of --annotate and --save");
    pachisi_review *review = need(pachisi_review_new(call->game));
    int status = commenting ? annotate(call, review) : STATUS_FINE;
    if (status == STATUS_FINE && !call->flags[FLAG_ANNOTATE])
        (call->flags[FLAG_JSON] ? json_review : print_review)(call->game, review);
    pachisi_review_free(review);
    return status;
}

const struct command review_command = {
    .name = "review",
    .run = run_review,
    .arguments = "GAME",
    .least = 1,
    .most = 1,
    .opens_game = true,
    .summary = "Say what was luck in a game, and what was a mistake.",
    .text =
        "Prints each event with the chance to win that its side then had: for a throw its luck, "
        "and for a choice the chance that it lost and the better move. Then come the turning "
        "points, and each seat's totals.",
    .options =
        {
            {FLAG_ANNOTATE, "Print instead the record, with a comment on each mistake, turning "
                            "point and great stroke of luck."},
            {FLAG_SAVE, "Write that record to this file, which is new or is GAME's own."},
            {FLAG_LANGUAGE, "Write the comments in this language."},
            {FLAG_GAME, NULL},
            {FLAG_AT, NULL},
            {FLAG_RULES, NULL},
            {FLAG_JSON, NULL},
        },
    .examples =
        {
            "pachisi review game.pachisi",
            "pachisi review game.pachisi --save game.pachisi",
        },
};
