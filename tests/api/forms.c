/* The forms in which people, Windows and phones save text: each must read as the plain one does. */

#include "api.h"

#include <string.h>

#define BOM 0xFEFF

enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG };

/* A form writes each `plain` character as `first`, then as `second` unless that is 0. */
static const struct form {
    const char *name;
    enum encoding encoding;
    int mark;
    char plain;
    int first, second;
} forms[] = {
    {"as it is", UTF8, 0, 0, 0, 0},
    {"Notepad", UTF8, BOM, '\n', '\r', '\n'},
    {"Notepad's Unicode", UTF16_LITTLE, BOM, '\n', '\r', '\n'},
    {"big-endian", UTF16_BIG, BOM, '\n', '\r', '\n'},
    {"CR", UTF8, 0, '\n', '\r', 0},
    {"line separators", UTF8, 0, '\n', 0x2028, 0},
    {"trailing spaces", UTF8, 0, '\n', ' ', '\n'},
    {"tabs", UTF8, 0, ' ', '\t', 0},
    {"double spaces", UTF8, 0, ' ', ' ', ' '},
    {"no-break spaces", UTF16_LITTLE, BOM, ' ', 0xA0, 0},
    {"narrow spaces", UTF8, 0, ' ', 0x202F, 0},
    {"spaces after commas", UTF8, 0, ',', ',', ' '},
    {"full-width commas", UTF8, 0, ',', 0xFF0C, 0},
    {"en dashes", UTF8, 0, '-', 0x2013, 0},
    {"minus signs", UTF16_BIG, BOM, '-', 0x2212, 0},
    {"times", UTF8, 0, 'x', 0xD7, 0},
    {"curly quotes", UTF8, 0, '"', 0x201D, 0},
    {"guillemets", UTF8, 0, '"', 0xBB, 0},
};

struct saved {
    char bytes[1024];
    size_t length;
};

static void put(struct saved *saved, enum encoding encoding, int code)
{
    char *at = saved->bytes + saved->length;
    if (encoding != UTF8) {
        at[encoding == UTF16_BIG] = (char)(code & 0xFF);
        at[encoding != UTF16_BIG] = (char)(code >> 8);
        saved->length += 2;
        return;
    }
    int more = (code >= 0x80) + (code >= 0x800);
    at[0] = (char)((more == 0 ? 0 : more == 1 ? 0xC0 : 0xE0) | code >> (6 * more));
    for (int next = 1; next <= more; next++)
        at[next] = (char)(0x80 | ((code >> (6 * (more - next))) & 0x3F));
    saved->length += (size_t)more + 1;
}

static struct saved save(const char *text, const struct form *form)
{
    struct saved saved = {"", 0};
    if (form->mark)
        put(&saved, form->encoding, form->mark);
    for (; *text; text++) {
        put(&saved, form->encoding, *text == form->plain ? form->first : *text);
        if (*text == form->plain && form->second)
            put(&saved, form->encoding, form->second);
    }
    return saved;
}

static const char record[] = "[Pachisi \"1\"]\n[Rules \"players=2,free-entry=always\"]\n"
                             "[Event \"Diwali\"]\n[Result \"*\"]\n\n"
                             "S 10\nE 4\nS 25 0-25 2 25-27\nE 10 0x10 3 0-3\n";

static const char position[] = "0,0,0,9/-/0,0,0,0/- S - free=- rules=players=2-solo,lap=no\n";

START_TEST(a_record_reads_the_same)
{
    struct saved saved = save(record, &forms[_i]);
    expect_record(game_of_record(saved.bytes, saved.length), record);
}
END_TEST

START_TEST(a_position_reads_the_same)
{
    struct saved saved = save(position, &forms[_i]);
    pachisi_game *game = pachisi_game_read(saved.bytes, saved.length, NULL, 0, NULL);
    ck_assert_msg(game, "%s", forms[_i].name);
    ck_assert_int_eq(strncmp(position_of(game).chars, position, sizeof position - 2), 0);
    pachisi_game_free(game);
}
END_TEST

START_TEST(a_fault_is_found_on_the_same_line)
{
    struct saved saved = save("[First \"S\"]\n\n3\n0-4\n", &forms[_i]);
    pachisi_error *error = pachisi_error_new();
    ck_assert_ptr_null(pachisi_game_from_record(saved.bytes, saved.length, error));
    expect_refusal(error,
                   &(struct refusal){forms[_i].name, PACHISI_ERROR_ILLEGAL, 4, 1, "rule 7", NULL});
}
END_TEST

#define BYTES(text) text, sizeof(text) - 1

static const struct {
    const char *bytes;
    size_t length;
    int column;
    const char *cause;
} unreadable[] = {
    {BYTES("S\0 \0"
           "3\0"),
     2, "without a byte-order mark"},
    {BYTES("# a\0\n[First \"S\"]"), 4, "a NUL"},
    {BYTES("[Site \"Caf\xE9\"]"), 11, "not UTF-8; save the text as UTF-8"},
    {BYTES("3 \xC0\xB3"), 3, "not UTF-8"},
    {BYTES("3 \xED\xA0\x80"), 3, "not UTF-8"},
    {BYTES("3 \xF4\x90\x80\x80"), 3, "not UTF-8"},
    {BYTES("3 \xE2\x80"), 3, "not UTF-8"},
    {BYTES("3 \xF0\x9F\x8E\xB2"), 3, "U+1F3B2"},
    {BYTES("\xFF\xFE"
           "3\0 \0"
           "4"),
     3, "not UTF-16"},
    {BYTES("\xFF\xFE"
           "\x3C\xD8"
           "3\0"),
     1, "not UTF-16"},
    {BYTES("\xFF\xFE"
           "\x3C\xD8\xB2\xDF"),
     1, "U+1F3B2"},
};

START_TEST(what_is_not_text_is_refused)
{
    pachisi_error *error = pachisi_error_new();
    ck_assert_ptr_null(
        pachisi_game_from_record(unreadable[_i].bytes, unreadable[_i].length, error));
    expect_refusal(error, &(struct refusal){unreadable[_i].cause, PACHISI_ERROR_SYNTAX, 1,
                                            unreadable[_i].column, unreadable[_i].cause, NULL});
}
END_TEST

Suite *forms_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("forms", &suite);
    tcase_add_loop_test(tests, a_record_reads_the_same, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, a_position_reads_the_same, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, a_fault_is_found_on_the_same_line, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, what_is_not_text_is_refused, 0, COUNT_OF(unreadable));
    return suite;
}
