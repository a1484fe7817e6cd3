/* What other house rules would make of the same events. */

#include "format/option_text.h"
#include "format/rules_text.h"
#include "grounds.h"
#include "past.h"
#include "words/english/grounds.h"
#include "words/flaws.h"

/* What a run of events comes to under some rules. */
struct answer {
    int status;
    int rule;
    struct position start, end;
};

/* Events, and their answer under the game's own rules. */
struct question {
    const pachisi_game *game;
    struct past past;
    struct scanner text;
    int count;
    struct answer own;
    int wanted; /* the verdict that is sought under others */
};

/* Where nothing is known, a seat is first taken to have neither entered nor captured, as a
 * position's text has it. */
enum { SUPPOSE_ENTERED = 1, SUPPOSE_CAPTURED = 2, SUPPOSITIONS = 4 };

static struct answer answer_from(const struct question *question, const struct rules *rules,
                                 const struct position *start)
{
    struct judged_run run;
    int status = pachisi__judge_run(rules, start, question->text, question->count, &run);
    int rule = pachisi__rule_of(&run.before.state, run.judgement.verdict.reason);
    return (struct answer){status, rule, *start, run.after};
}

static int ask(struct question *question, const pachisi_game *game, const char *text, size_t length,
               pachisi_error *error)
{
    question->game = game;
    question->count = pachisi__read_run(&question->text, text, length, error);
    if (question->count < 0)
        return question->count;
    question->own = answer_from(question, &game->rules, &game->position);
    question->text.error = NULL;
    question->past = pachisi__past_of(game);
    return question->own.status == PACHISI_ERROR_SYNTAX ? PACHISI_ERROR_SYNTAX : PACHISI_OK;
}

static struct flaw suppose(const struct question *question, const struct rules *rules,
                           unsigned supposition, struct position *start)
{
    return pachisi__position_under(question->game, &question->past, rules,
                                   supposition & SUPPOSE_ENTERED, supposition & SUPPOSE_CAPTURED,
                                   start);
}

/* Whether two positions look the same at the table. */
static bool look_alike(const struct position *a, const struct position *b)
{
    const struct state *one = &a->state, *other = &b->state;
    return memcmp(one->steps, other->steps, sizeof one->steps) == 0 &&
           memcmp(one->hand, other->hand, sizeof one->hand) == 0 && one->owed == other->owed &&
           one->seat == other->seat && one->opening == other->opening && a->phase == b->phase &&
           a->winners == b->winners;
}

static bool differ(const struct answer *a, const struct answer *b)
{
    if (a->status != b->status || a->rule != b->rule)
        return true;
    return a->status == PACHISI_OK && look_alike(&a->start, &b->start) &&
           !look_alike(&a->end, &b->end);
}

/* Fills in an answer for each supposition. Returns the flaw if the position cannot stand. */
static struct flaw answer_under(const struct question *question, const struct rules *rules,
                                struct answer answers[SUPPOSITIONS])
{
    struct position start;
    for (unsigned supposition = 0; supposition < SUPPOSITIONS; supposition++) {
        struct flaw flaw = suppose(question, rules, supposition, &start);
        if (flaw.kind)
            return flaw;
        unsigned same = 0;
        while (same < supposition &&
               memcmp(&start.state, &answers[same].start.state, sizeof start.state) != 0)
            same++;
        answers[supposition] =
            same < supposition ? answers[same] : answer_from(question, rules, &start);
    }
    return (struct flaw){.kind = FLAW_NONE};
}

/* The first supposition under which the answer is not the game's own, or else the first. */
static unsigned telling_supposition(const struct question *question, const struct answer *answers)
{
    for (unsigned supposition = 0; supposition < SUPPOSITIONS; supposition++)
        if (differ(&answers[supposition], &question->own))
            return supposition;
    return 0;
}

static bool is_sought(const struct question *question, const struct options *options)
{
    const struct rules *own = &question->game->rules;
    struct rules rules;
    struct answer answers[SUPPOSITIONS];
    if (memcmp(options, &own->options, sizeof *options) == 0 ||
        pachisi__rules_make(&rules, options) || answer_under(question, &rules, answers).kind)
        return false;
    /* Other seating would make empty seats look as if they had resigned, and end the game. */
    if (rules.seats != own->seats && answers[0].start.phase == PACHISI_PHASE_OVER)
        return false;
    const struct answer *answer = &answers[telling_supposition(question, answers)];
    return answer->status == question->wanted && differ(answer, &question->own);
}

/* Each is written with a space before it. */
static void write_alternatives(struct writer *writer, const struct question *question)
{
    for (int option = 0; option < OPTIONS; option++) {
        /* The tables of throws that are worth naming come with the presets. */
        int count = option == OPTION_THROWS ? 0 : pachisi_option_value_count(option);
        for (int value = 0; value < count; value++) {
            struct options options = question->game->rules.options;
            pachisi__option_put(&options, option, value);
            if (is_sought(question, &options))
                pachisi__print(writer, " %s=%s", pachisi_option_name(option),
                               pachisi_option_value_name(option, value));
        }
    }
    for (int preset = 0; preset < pachisi_preset_count(); preset++) {
        struct options options = pachisi__preset_options(preset);
        if (is_sought(question, &options))
            pachisi__print(writer, " %s", pachisi_preset_name(preset));
    }
}

/* More than the names of all values and presets. */
enum { ALTERNATIVES_ROOM = 2048 };

int pachisi_game_alternatives(const pachisi_game *game, const char *text, size_t length,
                              int verdict, char *out, size_t capacity)
{
    if (!game || (verdict != PACHISI_OK && verdict != PACHISI_ERROR_ILLEGAL &&
                  verdict != PACHISI_ERROR_AMBIGUOUS))
        return PACHISI_ERROR_ARGUMENT;
    struct question question = {.wanted = verdict};
    int status = ask(&question, game, text, length, NULL);
    if (status < 0)
        return status;
    char list[ALTERNATIVES_ROOM] = "";
    write_alternatives(&(struct writer){list, sizeof list - 1, 0}, &question);
    return pachisi__emit_string(list + (list[0] == ' '), out, capacity);
}

static void note_supposition(pachisi_error *error, enum option option, const char *saying, int seat)
{
    pachisi_error *note = pachisi__error_add_note(
        error, SAID(saying, FACT_RULE(pachisi_option_rule((int)option)), FACT_SEAT("seat", seat)));
    if (note) {
        note->option = option;
        note->seat = seat;
    }
}

int pachisi_game_judge_with(const pachisi_game *game, const char *changes, const char *text,
                            size_t length, pachisi_error *error)
{
    if (!game)
        return pachisi__fail_of_no_game(error);
    struct rules other;
    struct question question = {0};
    struct scanner scanner;
    int status = pachisi__scan_string(&scanner, changes, error);
    if (status == PACHISI_OK)
        status = pachisi__read_rules(scanner, game->rules.options, &other);
    /* A line and column would be taken for a place in the events. */
    pachisi__scan_blame(&(struct scanner){.error = error}, status);
    if (status == PACHISI_OK)
        status = ask(&question, game, text, length, error);
    if (status < 0)
        return status;
    struct answer answers[SUPPOSITIONS];
    struct flaw flaw = answer_under(&question, &other, answers);
    if (flaw.kind)
        return pachisi__fail_of_flaw(error, &other, flaw);

    unsigned supposed = telling_supposition(&question, answers);
    struct judged_run run;
    question.text.error = error;
    status =
        pachisi__judge_run(&other, &answers[supposed].start, question.text, question.count, &run);
    if (status == PACHISI_ERROR_SYNTAX)
        return status;
    pachisi__report_run(&other, &run);
    if (differ(&answers[supposed], &answers[supposed ^ SUPPOSE_ENTERED]))
        note_supposition(error, OPTION_FREE_ENTRY,
                         supposed & SUPPOSE_ENTERED ? SAY_IF_ENTERED : SAY_IF_NOT_ENTERED,
                         run.before.mover);
    if (differ(&answers[supposed], &answers[supposed ^ SUPPOSE_CAPTURED]))
        note_supposition(error, OPTION_MUST_CAPTURE,
                         supposed & SUPPOSE_CAPTURED ? SAY_IF_CAPTURED : SAY_IF_NOT_CAPTURED,
                         run.before.mover);
    return status;
}
