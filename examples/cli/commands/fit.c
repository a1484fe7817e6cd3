#include "fit.h"

#include "common/input.h"
#include "common/json.h"
#include "common/language.h"

#include <stdlib.h>
#include <string.h>

/* Enough for nearly any answer, so that the search is seldom made twice. */
enum { FIRST_ROOM = 1 << 16 };

/* The rule sets that fit a file's game, with spaces between; or NULL, and the error says why. */
static char *find_fits(const struct buffer *file, int index, pachisi_error *error)
{
    for (int room = FIRST_ROOM;;) {
        char *fits = need(malloc((size_t)room));
        int length = pachisi_fit_rules(file->text, file->length, index, fits, (size_t)room, error);
        if (length >= 0 && length < room)
            return fits;
        free(fits);
        if (length < 0)
            return NULL;
        room = length + 1;
    }
}

static void json_rules(const char *key, const char *rules)
{
    size_t length = strcspn(rules, ",");
    json_object(key);
    json_string("rules", rules);
    json_string("preset", phrase("%.*s", (int)length, rules).text);
    json_array("changes");
    while (rules[length] == ',') {
        rules += length + 1;
        length = strcspn(rules, ",");
        json_string(NULL, phrase("%.*s", (int)length, rules).text);
    }
    json_end();
    json_end();
}

static void json_fits(char *fits)
{
    json_object(NULL);
    json_array("fits");
    for (char *rules = strtok(fits, " "); rules; rules = strtok(NULL, " "))
        json_rules(NULL, rules);
    json_end();
    json_end();
}

static void print_fits(char *fits)
{
    static const char *const leads[] = {
        TRANSLATED("All of the game is legal under:"),
        TRANSLATED("No preset fits. With one change, all of the game is legal under:"),
        TRANSLATED("No preset fits. With two changes, all of the game is legal under:"),
    };
    char *rules = strtok(fits, " ");
    const char *change = strchr(rules, ',');
    puts(translated(leads[!change ? 0 : strchr(change + 1, ',') ? 2 : 1]));
    for (; rules; rules = strtok(NULL, " "))
        printf("  %s\n", rules);
}

static void report_nearest(const struct call *call)
{
    int last = 0;
    while (pachisi_error_note(call->error, last + 1))
        last++;
    char *nearest = fact_text(pachisi_error_note(call->error, last), "rules");
    if (call->flags[FLAG_JSON]) {
        json_object(NULL);
        json_array("fits");
        json_end();
        json_rules("nearest", nearest);
        json_fault(call->error);
        json_end();
    } else {
        puts(translated("No preset fits, even with two changes. The game goes furthest under:"));
        printf("  %s\n", nearest);
    }
    free(nearest);
}

static int report_fits(const struct call *call, const struct games *games)
{
    char *fits = find_fits(games->copy, (int)(games->number - 1), call->error);
    if (fits)
        (call->flags[FLAG_JSON] ? json_fits : print_fits)(fits);
    free(fits);
    if (pachisi_error_status(call->error) != PACHISI_ERROR_ILLEGAL)
        return games_report(games, call->error);
    report_nearest(call);
    return games_report_fault(games, call->error);
}

int run_fit(struct call *call)
{
    if (call->argument_count > 0 || call->flags[FLAG_RULES])
        return complain("--fit finds the rules, so it takes no topic and no --rules");
    struct games games;
    if (games_open(&games, call, call->flags[FLAG_FIT]) != STATUS_FINE)
        return STATUS_TROUBLE;

    struct buffer file = {0};
    bool is_alone;
    games.copy = &file;
    int status = games_choose(&games, call, &is_alone);
    if (status == STATUS_FINE)
        status = games.is_blank ? games_report(&games, call->error) : report_fits(call, &games);
    games_close(&games);
    free(file.text);
    return status;
}
