/* Files of many games: each is found, however the file is cut, and a faulty one hides no other. */

#include "api.h"

#include <stdlib.h>
#include <string.h>

#define EMPTY VERSION "[Rules \"lap=no\"]\n" OPEN
#define ONE VERSION OPEN "\nS 3\n"
#define NAMED(name) VERSION "[Event \"" name "\"]\n" OPEN
#define TITLED(title) VERSION OPEN "\n# " title "\nS 3\n"
#define AT_NEW "[Position \"" NEW_PIECES " S -\"]\n"

enum { MIB = 1024 * 1024 };

static void expect_games(const void *data, size_t size, size_t part, const char *expected)
{
    char *games = games_in(data, size, part);
    ck_assert_msg(strcmp(games, expected) == 0, "in parts of %zu, got\n%.1500s", part, games);
    free(games);
}

static const struct reading files[] = {
    {"", ""},
    {"\n# nothing\n", ""},
    {EMPTY ONE EMPTY EMPTY "\n" ONE ONE, EMPTY ONE EMPTY EMPTY ONE ONE},
    {EMPTY "\n# a\n" ONE "# b\n\n# c\n" ONE,
     EMPTY "\n# a\n" VERSION OPEN "\nS 3 # b\n" VERSION OPEN "\n# c\nS 3\n"},
    {VERSION OPEN "\nS 3" ONE "*\n" ONE, ONE ONE ONE},
    {"Game 1\n[Event \"a\"]\nS 3\n\nGame 2\n[Event \"b\"]\nS 4\n\nEast vs West\n\n" FIRST "S 5",
     NAMED("a") "\n# Game 1\nS 3\n" NAMED("b") "\n# Game 2\nS 4\n" VERSION FIRST OPEN
                                               "\n# East vs West\nS 5\n"},
    {ONE "\n12-11-26\n" ONE "\n2\n\n" ONE, ONE TITLED("12-11-26") TITLED("2")},
    {ONE "\nEast wins\n" ONE, "!6 early-result\n" ONE},
    {ONE "{a\nb}\n\n{c\nS 4}\n" ONE, VERSION OPEN "\nS 3 # a\n# b\n" TITLED("c\n# S 4")},
    {ONE "\n--\nAsha\n\nNext\n" ONE, VERSION OPEN "\nS 3 # --\n# Asha\n" TITLED("Next")},
    {VERSION "3\n\n4\n\n" ONE, VERSION OPEN "\nS 3\nE 4\n" ONE},
    {VERSION "3\n\n4\n" ONE, ONE TITLED("4")},
    {ONE "Green resigns\n\n" ONE, "!5 unexpected\n" ONE},
    {ONE "\nE 4 oops\n\n" ONE, "!6 unexpected\n" ONE},
    {ONE "\nE 4\n\nNroth 2\n\n" ONE, "!8 unexpected\n" ONE},
    {VERSION "\n" OPEN "\nS 3\n\nNroth 2\n\n" ONE, "!7 unexpected\n" ONE},
    {ONE "\nE 4\n\n\nGame 2\n\n" ONE, ONE "E 4\n" TITLED("Game 2")},
    {VERSION "\nAsha: S 3\n\n" ONE, "!3 unexpected\n" ONE},
    {"Puzzle 1\n" AT_NEW "\nPuzzle 2\n" AT_NEW,
     VERSION AT_NEW OPEN "\n# Puzzle 1\n" VERSION AT_NEW OPEN "\n# Puzzle 2\n"},
    {ONE "\n[Rules \"lap=no\"]\nAt the club\n" FIRST "S 3",
     ONE VERSION "[Rules \"lap=no\"]\n" FIRST OPEN "\n# At the club\nS 3\n"},
    {EMPTY "\n" FIRST "S 3", "!5 joined-tags\n"},
    {"[Event \"a\"]\n\n" OPEN "\n3\n\n" OPEN "\n[Event \"b\"]\n\n4",
     NAMED("a") "\nS 3\n" NAMED("b") "\nS 4\n"},
    {"[Rules \"lap=no\"]\n\n" ONE, EMPTY "\nS 3\n"},
    {"S 3\n" ONE, ONE ONE},
    {"Ours\n" NEW_PIECES " S -\n" ONE, VERSION AT_NEW OPEN "\n# Ours\n" ONE},
    {ONE "E 7\n" ONE "Est 4\n" ONE "S gives up\n" ONE,
     "!5 no-such-throw\n!10 unexpected\n!15 unexpected\n" ONE},
    {ONE VERSION "[Resu" ONE "[Pachisi \"2\"]\nnew things\n" ONE,
     ONE "!6 unexpected\n" ONE "!10 newer-format\n" ONE},
    /* Tags below the turns are no game of their own, which would leave the turns without them. */
    {"S 3\n[Rules \"lap=no\"]\n", "!1 turn-in-title\n"},
    {"S 3\n\n" EMPTY, "!1 turn-in-title\n"},
    {ONE "[Rules \"lap=no\"]\n\n" ONE, "!5 late-tag\n" ONE},
    {ONE "\n[Rules \"lap=no\"]\n\n" ONE, "!6 late-tag\n" ONE},
    {ONE "\n[Rules \"lap=no\"]\n*", "!6 late-tag\n"},
    {ONE "[Rules \"lap=no\"]\nE 4", "!5 late-tag\n"},
    /* No turn starts with a move, so a score or a date does not make them a game. */
    {"3\n" VERSION "[Rules \"lap=no\"]\n1-0", "!1 turn-in-title\n"},
    {OPEN "3\n" VERSION "[Rules \"lap=no\"]\n12-11-26", "!3 late-tag\n"},
    {"Position: " NEW_PIECES " S -\n\n[Seed \"1\"]\n\n" OPEN "\nS 4", "!1 position-in-record\n"},
    {ONE "\nRules: mitra\n" ONE, ONE "!6 rules-in-title\n"},
};

/* The text as Notepad's UTF-16, in either order of bytes. It must be ASCII. */
static struct file as_utf16(const char *text, bool big)
{
    struct file file = {0};
    add_text(&file, big ? "\xFE\xFF" : "\xFF\xFE");
    for (; *text; text++) {
        if (*text == '\n')
            add_bytes(&file, big ? "\0\r" : "\r", 2);
        add_bytes(&file, big ? (char[]){0, *text} : (char[]){*text, 0}, 2);
    }
    return file;
}

START_TEST(records_are_found_however_the_file_is_cut)
{
    const struct reading *file = &files[_i];
    struct file wide = as_utf16(file->text, _i % 2);
    for (size_t part = 1; part < 1000; part += 1 + part / 4) {
        expect_games(file->text, strlen(file->text), part, file->canonical);
        expect_games(wide.data, wide.size, part, file->canonical);
    }
    free(wide.data);
}
END_TEST

/* Three games as bytes. The second has the mark that starts a game in a tag, and the third a
 * comment. */
struct three {
    struct file file;
    size_t ends[3];
    char *records[3];
};

static struct three three_games(void)
{
    struct three three = {0};
    uint64_t random = 5;
    for (int at = 0; at < 3; at++) {
        pachisi_game *game = new_game(at == 1 ? "dice=3x1256" : NULL);
        pachisi_game_set_seed(game, 9);
        pachisi_game_set_tag(game, "Site", at == 1 ? "ÉPCH\x01ÉPCH\x01" : "Agra", NULL);
        play_randomly(game, &random, 25);
        pachisi_game_set_comment(game, 3, at == 2 ? "well played" : NULL, NULL);
        size_t length = 0;
        unsigned char *bytes = bytes_of(game, &length);
        add_bytes(&three.file, bytes, length);
        three.ends[at] = three.file.size;
        three.records[at] = record_of(game);
        free(bytes);
        pachisi_game_free(game);
    }
    return three;
}

/* The file must give all the games but one, and at least one fault in place of that. */
static void expect_all_but(const struct three *three, struct file file, int lost, size_t part)
{
    char *games = games_in(file.data, file.size, part);
    const char *at = games;
    for (int game = 0; game < 3; game++) {
        const char *expected = game == lost ? "!0 " : three->records[game];
        ck_assert_msg(strncmp(at, expected, strlen(expected)) == 0, "game %d: %s", game, at);
        at += game == lost ? 0 : strlen(expected);
        while (game == lost && *at == '!')
            at = strchr(at, '\n') + 1;
    }
    ck_assert_str_eq(at, "");
    free(games);
}

START_TEST(damage_to_bytes_costs_only_the_game_that_it_is_in)
{
    struct three three = three_games();
    struct file file = three.file;
    for (size_t part = 1; part < file.size; part *= 2)
        expect_all_but(&three, file, -1, part);
    for (size_t at = 0; at < file.size; at++) {
        int game = (at >= three.ends[0]) + (at >= three.ends[1]);
        file.data[at] ^= 0x55;
        expect_all_but(&three, file, game, 1 + at % 50);
        file.data[at] ^= 0x55;

        struct file cut = {0};
        add_bytes(&cut, file.data, at + 1);
        add_bytes(&cut, file.data + three.ends[game], file.size - three.ends[game]);
        expect_all_but(&three, cut, at + 1 == three.ends[game] ? -1 : game, 1 + at % 50);
        free(cut.data);
    }
    pachisi_error *error = pachisi_error_new();
    ck_assert_ptr_null(pachisi_game_from_bytes(file.data, file.size, error));
    ck_assert_str_eq(pachisi_error_code(error), "second-game");
    pachisi_error_free(error);
    for (int at = 0; at < 3; at++)
        free(three.records[at]);
    free(file.data);
}
END_TEST

START_TEST(bytes_may_hold_the_start_mark_any_number_of_times)
{
    struct file marks = {0};
    for (int count = 0; count < 600; count++)
        add_text(&marks, "ÉPCH\x01");
    pachisi_game *game = game_of_record(ONE, strlen(ONE));
    pachisi_game_set_tag(game, "Site", marks.data, NULL);
    pachisi_game_set_comment(game, 0, _i ? marks.data : NULL, NULL);
    size_t length = 0;
    unsigned char *bytes = bytes_of(game, &length);
    char *record = record_of(game);
    struct file file = {0};
    struct file expected = {0};
    for (int count = 0; count < 3; count++) {
        add_bytes(&file, bytes, length);
        add_text(&expected, record);
        expect_games(file.data, file.size, count == 1 ? 7 : file.size, expected.data);
    }
    free(expected.data);
    free(file.data);
    free(record);
    free(bytes);
    free(marks.data);
    pachisi_game_free(game);
}
END_TEST

/* In one line of text, in many, and in bytes. */
START_TEST(a_game_over_the_limit_is_passed_over)
{
    pachisi_game *game = game_of_record(ONE, strlen(ONE));
    size_t size = strlen(ONE);
    void *one = _i == 2 ? (void *)bytes_of(game, &size) : (void *)record_of(game);
    size_t filler = (size_t)17 * MIB;
    char *file = malloc(3 * size + filler);
    ck_assert_ptr_nonnull(file);
    memcpy(file, one, size);
    memcpy(file + size, one, size);
    memset(file + 2 * size - 1, '#', filler);
    for (size_t at = 0; _i == 1 && at < filler; at += 1024)
        file[2 * size + at] = '\n';
    file[2 * size + filler - 1] = '\n';
    memcpy(file + 2 * size + filler, one, size);
    expect_games(file, 3 * size + filler, _i == 1 ? 3 * size + filler : 65536,
                 _i == 2 ? ONE "!0 input-too-long\n" ONE : ONE "!5 input-too-long\n" ONE);
    free(file);
    free(one);
    pachisi_game_free(game);
}
END_TEST

START_TEST(rules_and_flags_hold_for_each_game)
{
    static const char file[] = ONE "E 7\n[Pachisi \"1\"]\n[Variant \"ours\"]\nS 4";
    pachisi_error *error = pachisi_error_new();
    pachisi_reader *reader = pachisi_reader_new("lap=no", PACHISI_READ_PARTIAL, error);
    pachisi_game *game = NULL;
    pachisi_reader_feed(reader, file, sizeof file - 1);
    ck_assert_int_eq(pachisi_reader_next(reader, &game, error), 1);
    ck_assert_int_eq(pachisi_error_rule(error), 3);
    expect_record(game, EMPTY "\nS 3\n");

    ck_assert_int_eq(pachisi_reader_next(reader, &game, error), 0);
    ck_assert_int_eq(pachisi_reader_feed(reader, NULL, 0), PACHISI_OK);
    ck_assert_int_eq(pachisi_reader_feed(reader, "E 3", 3), PACHISI_ERROR_ARGUMENT);
    ck_assert_int_eq(pachisi_reader_next(reader, &game, error), 1);
    ck_assert_int_eq(pachisi_error_line(pachisi_error_note(error, 0)), 7);
    pachisi_game_free(game);
    ck_assert_int_eq(pachisi_reader_next(reader, &game, error), 0);
    ck_assert_int_eq(pachisi_reader_next(reader, NULL, error), PACHISI_ERROR_ARGUMENT);
    pachisi_reader_free(reader);

    ck_assert_ptr_null(pachisi_reader_new("mirta", 0, error));
    ck_assert_str_eq(pachisi_error_suggestion(error), "mitra");
    ck_assert_ptr_null(pachisi_reader_new(NULL, 8, error));
    pachisi_error_free(error);
}
END_TEST

Suite *collections_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("collections", &suite);
    tcase_add_loop_test(tests, records_are_found_however_the_file_is_cut, 0, COUNT_OF(files));
    tcase_add_test(tests, damage_to_bytes_costs_only_the_game_that_it_is_in);
    tcase_add_loop_test(tests, bytes_may_hold_the_start_mark_any_number_of_times, 0, 2);
    tcase_add_loop_test(tests, a_game_over_the_limit_is_passed_over, 0, 3);
    tcase_add_test(tests, rules_and_flags_hold_for_each_game);
    return suite;
}
