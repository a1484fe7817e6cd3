/* The house rules under which a whole record is legal. */

#include "format/open.h"
#include "format/option_text.h"
#include "format/record.h"
#include "format/result_text.h"
#include "format/rules_text.h"
#include "game/game.h"
#include "game/memory.h"
#include "notation/catalogue.h"
#include "text/buffer.h"
#include "trials.h"
#include "words/english/arguments.h"

enum { CHANGES_MAX = 2 };

struct search {
    struct scanner own[OWN_TAGS], turns;
    struct trial *waiting, **last_waiting; /* to be tried together */
    struct trial *fits, **last_fit;
    struct trial nearest; /* the first under which the record goes furthest */
    int status;
};

/* `changed` has a bit for each option. A change that decides nothing was tried as one fewer. */
static void add_trial(struct search *search, int preset, const struct options *options,
                      unsigned changed)
{
    struct rules rules;
    if (search->status < 0 || pachisi__rules_make(&rules, options))
        return;
    for (; changed; changed &= changed - 1)
        if (!pachisi__option_matters(&rules, (enum option)lowest_bit(changed)))
            return;
    pachisi_game *game = NULL;
    struct request request = {.rules = &rules, .other_rules = true};
    int status = pachisi__start_from_tags(search->own, request, &game, NULL);
    struct trial *trial = status == PACHISI_OK ? allocate(sizeof *trial) : NULL;
    if (trial) {
        *trial = (struct trial){.preset = preset, .rules = rules, .position = game->position};
        *search->last_waiting = trial;
        search->last_waiting = &trial->next;
    } else if (status == PACHISI_OK || status == PACHISI_ERROR_MEMORY) {
        search->status = PACHISI_ERROR_MEMORY;
    }
    pachisi_game_free(game);
}

/* Adds each way to make `left` more changes, to options from `first` on. */
static void add_trials(struct search *search, int preset, const struct options *options,
                       unsigned changed, enum option first, int left)
{
    if (left == 0)
        add_trial(search, preset, options, changed);
    for (enum option option = first; left > 0 && option < OPTIONS; option++) {
        for (int value = 0; value < pachisi_option_value_count((int)option); value++) {
            struct options other = *options;
            pachisi__option_put(&other, option, value);
            if (!pachisi__option_agrees(options, &other, option))
                add_trials(search, preset, &other, changed | 1U << option, option + 1, left - 1);
        }
    }
}

/* Changes to different presets can come to the same rules. The first way there is kept. */
static bool is_new_fit(const struct search *search, const struct trial *trial)
{
    if (!trial->whole || pachisi__check_result_tag(search->own[TAG_RESULT], &trial->position) < 0)
        return false;
    const struct options *options = &trial->rules.options;
    const struct trial *fit = search->fits;
    while (fit && memcmp(&fit->rules.options, options, sizeof *options) != 0)
        fit = fit->next;
    return !fit;
}

static void try_preset(struct search *search, int preset, int changes)
{
    struct options options = pachisi__preset_options(preset);
    search->last_waiting = &search->waiting;
    add_trials(search, preset, &options, 0, 0, changes);
    pachisi__play_trials(search->waiting, search->turns);
    for (struct trial *trial; (trial = search->waiting) != NULL;) {
        search->waiting = trial->next;
        trial->next = NULL;
        if (trial->reach > search->nearest.reach)
            search->nearest = *trial;
        if (is_new_fit(search, trial)) {
            *search->last_fit = trial;
            search->last_fit = &trial->next;
        } else {
            release(trial);
        }
    }
}

static void write_trials(struct writer *writer, const void *first)
{
    for (const struct trial *trial = first; trial; trial = trial->next) {
        struct options own = pachisi__preset_options(trial->preset);
        bool changed = memcmp(&own, &trial->rules.options, sizeof own) != 0;
        pachisi__print(writer, "%s%s%s", trial == first ? "" : " ",
                       pachisi_preset_name(trial->preset), changed ? "," : "");
        pachisi__put_changes(writer, &trial->rules.options, &own);
    }
}

/* Reads the record in full under one trial's rules, for its fault or its warnings. */
static int read_under(const struct trial *trial, struct scanner text)
{
    pachisi_game *game = NULL;
    struct request request = {.rules = &trial->rules, .other_rules = true};
    pachisi__error_clear(text.error);
    int status = pachisi__open_game(pachisi__read_any, text, request, &game);
    if (game && pachisi_game_event_count(game) == 0)
        status = pachisi__error_set(text.error, PACHISI_ERROR_SYNTAX, SAID(SAY_NOTHING_TO_FIT));
    pachisi_game_free(game);
    if (status == PACHISI_ERROR_ILLEGAL) {
        char rules[RULES_TEXT_MAX] = "";
        write_trials(&(struct writer){rules, sizeof rules - 1, 0}, trial);
        pachisi__error_add_note(text.error, SAID(SAY_NEAREST_RULES, FACT_TEXT("rules", rules)));
    }
    return status;
}

static int fit_record(struct scanner text, char *out, size_t capacity)
{
    struct scanner quiet = text;
    quiet.error = NULL;
    struct parts parts = pachisi__parts_of(quiet);
    struct search search = {.turns = parts.body, .last_fit = &search.fits};
    search.status = pachisi__find_own_tags(&parts, search.own);
    pachisi__rules_from(NULL, &search.nearest.rules, NULL);
    for (int changes = 0; changes <= CHANGES_MAX && !search.fits; changes++)
        for (int preset = 0; preset < pachisi_preset_count() && !search.status; preset++)
            try_preset(&search, preset, changes);

    int status = search.status == PACHISI_ERROR_MEMORY
                     ? pachisi__fail_of_room(text.error, search.status)
                     : read_under(search.fits ? search.fits : &search.nearest, text);
    if (status == PACHISI_OK)
        status = pachisi__emit_text(write_trials, search.fits, out, capacity);
    for (struct trial *fit; (fit = search.fits) != NULL; release(fit))
        search.fits = fit->next;
    return status;
}

/* Bytes have a meaning only under their own rules, so their game is made into a record. */
static int fit_game(const pachisi_game *game, char *out, size_t capacity, pachisi_error *error)
{
    size_t length = (size_t)pachisi_game_to_record(game, NULL, 0);
    char *record = allocate(length + 1);
    if (!record)
        return pachisi__fail_of_room(error, PACHISI_ERROR_MEMORY);
    pachisi_game_to_record(game, record, length + 1);
    struct scanner text = pachisi__scanner_of_string(record);
    text.error = error;
    int status = fit_record(text, out, capacity);
    release(record);
    return status;
}

int pachisi_fit_rules(const void *data, size_t length, int index, char *out, size_t capacity,
                      pachisi_error *error)
{
    if (!data || !is_buffer(out, capacity))
        return pachisi__error_set(error, PACHISI_ERROR_ARGUMENT,
                                  SAID(data ? SAY_NULL_OUTPUT : SAY_NULL_INPUT));
    pachisi_reader *reader = pachisi_reader_new(NULL, 0, error);
    if (!reader || pachisi_reader_feed(reader, data, length) < 0) {
        pachisi_reader_free(reader);
        return pachisi__fail_of_room(error, PACHISI_ERROR_MEMORY);
    }
    pachisi_reader_feed(reader, NULL, 0);

    pachisi_game *game = NULL;
    int status = 0;
    for (int passed = 0; passed <= index; passed++) {
        pachisi_game_free(game);
        game = NULL;
        status = pachisi_reader_next(reader, &game, error);
        if (status == 0 || status == PACHISI_ERROR_MEMORY)
            break;
    }
    struct scanner text = pachisi__last_record(reader);
    if (status == 0)
        status =
            pachisi__error_set(error, index == 0 ? PACHISI_ERROR_SYNTAX : PACHISI_ERROR_ARGUMENT,
                               SAID(SAY_NO_SUCH_GAME, FACT_NUMBER("index", index)));
    else if (text.data && status != PACHISI_ERROR_MEMORY)
        status = fit_record(text, out, capacity);
    else if (game)
        status = fit_game(game, out, capacity, error);
    pachisi_game_free(game);
    pachisi_reader_free(reader);
    return status;
}
