/* Over the conformance cases and random disputes: the same data always give the same sentence, and
 * the codes and their facts are those that the manual lists. */

#include "words.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 17, CODES_MAX = 256, GAMES = 150, DISPUTES_IN_A_GAME = 40 };

static struct {
    /* An open table of hashes, for sentences by language and data. */
    struct {
        uint64_t data, sentence;
    } said[SLOTS];
    int distinct, repeats;
    struct {
        char code[40], facts[200];
        bool seen;
    } listed[CODES_MAX];
    int codes;
} survey;

static uint64_t hash_of(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = (hash + (unsigned char)*text + 1) * 0x9E3779B97F4A7C15 ^ hash >> 29;
    return hash | 1;
}

static struct text project_path(const char *path)
{
    struct text text = {""};
    append(&text, "%s/%s", getenv("PROJECT_DIR") ? getenv("PROJECT_DIR") : ".", path);
    return text;
}

/* Adds the names between backquotes to a text, each after a space. */
static void take_names(char *cell, struct text *names)
{
    for (char *open; (open = strchr(cell, '`')); cell = strchr(open + 1, '`') + 1)
        append(names, " %.*s", (int)strcspn(open + 1, "`"), open + 1);
}

/* Reads the rows "| codes | facts |". In the facts, "the move" stands for those of a refused one.
 */
static void read_manual(void)
{
    FILE *page = fopen(project_path("doc/codes.md").chars, "r");
    ck_assert_ptr_nonnull(page);
    char line[1024];
    bool within = false, of_codes = false;
    while (fgets(line, sizeof line, page)) {
        if (line[0] == '#')
            within = strcmp(line, "## Refusals\n") == 0 || strcmp(line, "## Grounds\n") == 0 ||
                     strcmp(line, "## Short forms\n") == 0;
        if (strncmp(line, "| fact |", 8) == 0 || strncmp(line, "| codes |", 9) == 0)
            of_codes = line[2] == 'c';
        if (!within || !of_codes || strncmp(line, "| `", 3) != 0)
            continue;
        char *second = strchr(line + 1, '|');
        *second++ = '\0';
        struct text codes = {""};
        struct text facts = {""};
        if (strstr(second, "the move"))
            append(&facts, " seat from to values distance backwards lap");
        if (strstr(second, "the event"))
            append(&facts, " turn then who place");
        take_names(line, &codes);
        take_names(second, &facts);
        for (char *code = strtok(codes.chars, " "); code; code = strtok(NULL, " ")) {
            ck_assert_int_lt(survey.codes, CODES_MAX);
            snprintf(survey.listed[survey.codes].code, 40, "%s", code);
            snprintf(survey.listed[survey.codes++].facts, 200, "%.199s", facts.chars);
        }
    }
    fclose(page);
}

static void expect_listed(const pachisi_error *error)
{
    struct text facts = {""};
    const char *name;
    for (int index = 0; (name = pachisi_error_fact_name(error, index)); index++)
        if (strcmp(name, "rule") != 0)
            append(&facts, " %s", name);
    for (int row = 0; row < survey.codes; row++) {
        if (strcmp(survey.listed[row].code, pachisi_error_code(error)) == 0 &&
            strcmp(survey.listed[row].facts, facts.chars) == 0) {
            survey.listed[row].seen = true;
            return;
        }
    }
    ck_abort_msg("doc/codes.md does not list %s", data_of(error).chars);
}

static void expect_same_sentence(const pachisi_error *error, const char *data, int language)
{
    const char *message = pachisi_error_message(error);
    uint64_t key = hash_of((uint64_t)language, data);
    uint64_t sentence = hash_of(0, message);
    size_t slot = (key >> 20) % SLOTS;
    while (survey.said[slot].data && survey.said[slot].data != key)
        slot = (slot + 1) % SLOTS;
    if (survey.said[slot].data && survey.said[slot].sentence != sentence)
        ck_abort_msg("%s had another sentence than: %s", data, message);
    if (!*message || strpbrk(message, "{}") || strstr(message, "  ") || strstr(message, " ."))
        ck_abort_msg("%s has an empty slot: %s", data, message);
    survey.repeats += survey.said[slot].data != 0;
    survey.distinct += survey.said[slot].data == 0;
    survey.said[slot].data = key;
    survey.said[slot].sentence = sentence;
    if (survey.distinct > SLOTS / 4 * 3)
        ck_abort_msg("the table of sentences is full");
}

static void survey_one(const pachisi_error *error, int language)
{
    expect_same_sentence(error, data_of(error).chars, language);
    if (language == 0)
        expect_listed(error);
}

static void survey_verdict(pachisi_error *error)
{
    int status = pachisi_error_status(error);
    if (status == PACHISI_OK && !pachisi_error_note(error, 0))
        ck_abort_msg("a legal act has no grounds");
    if (status != PACHISI_OK && !pachisi_error_reason(error))
        return;
    for (int language = 0; pachisi_language_name(language); language++) {
        pachisi_error_set_language(error, pachisi_language_name(language));
        if (status != PACHISI_OK)
            survey_one(error, language);
        else
            survey_one(pachisi_error_short(error), language);
        for (int index = 0; pachisi_error_note(error, index); index++)
            survey_one(pachisi_error_note(error, index), language);
    }
}

static void survey_event(const pachisi_game *game, const char *event, pachisi_error *error)
{
    pachisi_game_judge(game, event, strlen(event), error);
    survey_verdict(error);
}

/* Judges each of a case's events as it is made, and then the one that the case asks about. */
static void survey_case(char *line, pachisi_error *error)
{
    strtok(line, "\t");
    const char *start = strtok(NULL, "\t");
    const char *events = strtok(NULL, "\t");
    const char *question = strtok(NULL, "\t");
    pachisi_game *game = strncmp(start, "new", 3) == 0
                             ? pachisi_game_new(start + 3, NULL)
                             : pachisi_game_from_position(start, strlen(start), NULL);
    if (!game)
        return;
    if (strcmp(events, "-") != 0)
        apply(game, events);
    if (strncmp(question, "judge ", 6) == 0)
        survey_event(game, question + 6, error);
    for (int index = pachisi_game_event_count(game) - 1; index >= 0; index--) {
        struct text event = {""};
        append(&event, "%c ", "SENW"[pachisi_game_event_seat(game, index)]);
        pachisi_game_event_to_text(game, index, event.chars + 2, sizeof event.chars - 2);
        pachisi_game_undo(game);
        survey_event(game, event.chars, error);
    }
    pachisi_game_free(game);
}

static void survey_conformance(pachisi_error *error)
{
    glob_t files;
    ck_assert_int_eq(glob(project_path("tests/conformance/*.tsv").chars, 0, NULL, &files), 0);
    for (size_t index = 0; index < files.gl_pathc; index++) {
        FILE *file = fopen(files.gl_pathv[index], "r");
        char line[4096];
        while (fgets(line, sizeof line, file))
            if (line[0] != '#' && line[0] != '\n')
                survey_case(line, error);
        fclose(file);
    }
    globfree(&files);
}

static void survey_dispute(const pachisi_game *game, uint64_t *random, pachisi_error *error)
{
    pachisi_move moves[MOVES_ROOM];
    int count = pachisi_game_moves(game, moves, MOVES_ROOM);
    char event[32];
    if (count > 0) {
        pachisi_move_to_text(moves[random_below(random, count)], event, sizeof event);
        survey_event(game, event, error);
    }
    int seat = random_below(random, 4) ? pachisi_game_mover(game) : random_below(random, 4);
    int piece = random_below(random, 4);
    int from = pachisi_game_step(game, seat, piece);
    if (from < 0)
        return;
    pachisi_game_judge_piece(game, seat, piece, 0, error);
    survey_verdict(error);
    int to = random_below(random, 2) ? from + random_below(random, 7) : random_below(random, 87);
    pachisi_game_judge_move(game, PACHISI_SEAT_NONE, from, to, 0, 0, NULL, error);
    survey_verdict(error);
    pachisi_game_judge_throw(game, PACHISI_SEAT_NONE, random_below(random, 12), error);
    survey_verdict(error);
}

static void survey_random_disputes(pachisi_error *error)
{
    uint64_t random = 13;
    for (int index = 0; index < GAMES; index++) {
        const char *preset = pachisi_preset_name(index / 2 % pachisi_preset_count());
        pachisi_game *game = new_game(index % 2 ? random_rules(&random).chars : preset);
        for (int dispute = 0; dispute < DISPUTES_IN_A_GAME; dispute++) {
            play_randomly(game, &random, 1 + random_below(&random, 40));
            survey_dispute(game, &random, error);
        }
        pachisi_game_free(game);
    }
}

static void survey_suppositions(pachisi_error *error)
{
    static const char *const questions[][3] = {
        {ONLY_SOUTH("0,0,0,0") " S - rules=free-entry=never", "standard", "4 0-4"},
        {ONLY_SOUTH("0,0,0,0") " S 4 rules=free-entry=always", "standard", "0-4"},
        {ONLY_SOUTH("0,0,0,75") " S 4", "must-capture=yes", "75-79"},
        {"0,0,0,76/0,0,0,63/0,0,0,0/0,0,0,0 S 4", "must-capture=yes,pass=no", "pass"},
    };
    for (int at = 0; at < COUNT_OF(questions); at++) {
        pachisi_game *game = game_at(questions[at][0]);
        const char *events = questions[at][2];
        pachisi_game_judge_with(game, questions[at][1], events, strlen(events), error);
        survey_verdict(error);
        pachisi_game_free(game);
    }
}

START_TEST(the_same_data_give_the_same_sentence_and_the_manual_lists_them)
{
    pachisi_error *error = pachisi_error_new();
    read_manual();
    survey_conformance(error);
    survey_random_disputes(error);
    pachisi_game *game = game_at(BEFORE_CASTLE " S -");
    survey_event(game, "1+5", error);
    apply(game, "3");
    survey_event(game, "El7-Em5", error);
    pachisi_game_free(game);
    game = game_at(ONLY_SOUTH("84,84,84,84") " S 3 rules=finished=partner");
    pachisi_game_judge_piece(game, PACHISI_SEAT_SOUTH, 0, 0, error);
    survey_verdict(error);
    survey_suppositions(error);
    pachisi_game_free(game);
    pachisi_error_free(error);

    ck_assert_int_gt(survey.distinct, 10000);
    ck_assert_int_gt(survey.repeats, 10000);
    for (int row = 0; row < survey.codes; row++)
        ck_assert_msg(survey.listed[row].seen, "no verdict has %s", survey.listed[row].code);
}
END_TEST

Suite *codes_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("codes", &suite);
    tcase_add_test(tests, the_same_data_give_the_same_sentence_and_the_manual_lists_them);
    return suite;
}
