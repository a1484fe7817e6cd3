/* What people paste is read as the game that it holds, or refused with its real cause. */

#include "api.h"

#include <stdlib.h>
#include <string.h>

#define DISPUTE "0,0,0,23/0,0,0,8/0,0,0,0/0,0,0,0 S 2"
#define AT_DISPUTE VERSION "[Position \"" DISPUTE "\"]\n" OPEN
#define DISPUTED(prose) AT_DISPUTE "\n# " prose "\n"
#define TITLE(title)                                                                               \
    {                                                                                              \
        title "\n" FIRST "S 3", VERSION FIRST OPEN "\n# " title "\nS 3\n"                          \
    }
#define PLAYED VERSION FIRST OPEN "\nS 10 0-10 3 10-13\nE 10 0-10\n"
#define THROWN VERSION OPEN "\nS 3\nE 10\nN 4\n"
#define RESIGNED VERSION "[Result \"EW\"]\n\nS resign\n"

static pachisi_game *read_text(const char *text, pachisi_error *error)
{
    return pachisi_game_read(text, strlen(text), NULL, 0, error);
}

static const struct reading readings[] = {
    {"```text\n" FIRST "S 10 0-10 3 10-13\n---\nE 10 0-10\n```", PLAYED},
    {"> > " FIRST ">\n> S 10 0-10 3 10-13\n>E 10 0-10", PLAYED},
    {"**[First \"S\"]**\n- **S:** 10, 0 → 10, 3, 10->13;\n• __E__: `10` 0 to 10.", PLAYED},
    {FIRST "1) S १० ०➡️१०! 3 10=>13?!\n(2) E ۱۰ ۰-۱\u200F۰ ‼ *",
     VERSION FIRST OPEN "\nS 10 0-10 # !\nS 3 10-13 # ?!\nE 10 0-10 # ‼\n"},
    {"1. 3 2. 10 3. 4\n4.", THROWN},
    {"12: S 3\n13.\nE 10\n99. 4", THROWN},
    {"3, 10, 4", THROWN},
    {"S resign\nEW", RESIGNED},
    {"S resign\nEast and West win!\n```", RESIGNED},
    {"S resign Result: E+W", RESIGNED},
    {"[Rules \"players=2-solo\"] S resign N",
     VERSION "[Rules \"players=2-solo\"]\n[Result \"N\"]\n\nS resign\n"},
    {FIRST ",,\nS,10,0-10,3,10-13\n;;\nE;10;0-10", PLAYED},
    {"S resign\nEW\nSent from my phone\n\n12-11-26",
     VERSION "[Result \"EW\"]\n\nS resign # Sent from my phone\n# 12-11-26\n"},
    {"S resign\n\n12-11-26", VERSION "[Result \"EW\"]\n\nS resign # 12-11-26\n"},
    {"S 3 *\nMore on Sunday", VERSION OPEN "\nS 3 # More on Sunday\n"},
    {"S 3\n-- \nAsha, 555-1234", VERSION OPEN "\nS 3 # --\n# Asha, 555-1234\n"},
    {"Our dispute\n\n" DISPUTE, DISPUTED("Our dispute")},
    {"Ours\n--\n" DISPUTE, DISPUTED("Ours\n# --")},
    {"Was 23-25 legal?\n" DISPUTE, DISPUTED("Was 23-25 legal?")},
    {"Puzzle 3 of 2026\n[Position \"" DISPUTE "\"]", DISPUTED("Puzzle 3 of 2026")},
    {"Puzzle 3: must I pass?\n[Position \"" DISPUTE "\"]", DISPUTED("Puzzle 3: must I pass?")},
    {"[19:01, 1/2/2026] Asha: " DISPUTE, DISPUTED("[19:01, 1/2/2026] Asha:")},
    {"Game 3 " DISPUTE ".", DISPUTED("Game 3")},
    {"1/2/26, 19:01 - Asha: **" DISPUTE "**", DISPUTED("1/2/26, 19:01 - Asha: **")},
    {"# a\n" DISPUTE " {b} owed=0 # c\n--\nd", DISPUTED("a\n# b\n# c\n# --\n# d")},
    {"Ours\nEl7,0,0,0/0,0,0,8/0,0,0,0/0,0,0,0 S 2",
     VERSION "[Position \"23,0,0,0/0,0,0,8/0,0,0,0/0,0,0,0 S 2\"]\n" OPEN "\n# Ours\n"},
    {"```\n- " DISPUTE "\n```\n", AT_DISPUTE},
    TITLE("Asha's 10"),
    TITLE("Diwali 2025-26, 19:00"),
    TITLE("North v South, game 2"),
    TITLE("North 2, South 1 in the series"),
    TITLE("North wins"),
    TITLE("First: South Asian cup"),
    TITLE("Players: Asha, Ravi"),
    TITLE("Winner: Asha"),
    TITLE("Options: tea or coffee"),
    TITLE("[Club night] Autumn final"),
    TITLE("Table 4, 12/11/26"),
    TITLE("12-11-26"),
    TITLE("1."),
    TITLE("Result: 2-1"),
    TITLE("खेल २"),
    {"2026\n[Result \"*\"] 3", VERSION OPEN "\n# 2026\nS 3\n"},
    {"Rules: lap=no\n[Rules \"lap=no\"]",
     VERSION "[Rules \"lap=no\"]\n" OPEN "\n# Rules: lap=no\n"},
    {"[Players \"Asha\"][South \"Mitra\"][Preset \"standard\"][Start \"10:00\"]", VERSION
     "[Players \"Asha\"]\n[South \"Mitra\"]\n[Preset \"standard\"]\n[Start \"10:00\"]\n" OPEN},
};

START_TEST(what_is_pasted_is_read_without_a_warning)
{
    pachisi_error *error = pachisi_error_new();
    pachisi_game *game = read_text(readings[_i].text, error);
    ck_assert_msg(game, "%s: %s", readings[_i].text, pachisi_error_message(error));
    ck_assert_ptr_null(pachisi_error_note(error, 0));
    expect_record(game, readings[_i].canonical);
    pachisi_error_free(error);
}
END_TEST

static const struct {
    const char *text;
    int line;
    const char *code;
    const char *suggestion;
} slips[] = {
    {"1) S 3\n2) E 10\n" FIRST, 1, "turn-in-title", ""},
    {"South 3\n" FIRST "S 3", 1, "turn-in-title", ""},
    {"3 10\n" OPEN "4 2", 1, "turn-in-title", ""},
    {OPEN "Asha: S 3\n" FIRST "S 3", 2, "turn-in-title", ""},
    {"S 3\n--\nE 4", 3, "turn-in-prose", ""},
    {"S resign\nAgain\nS 3", 3, "turn-in-prose", ""},
    {"Ours\nAsha: S 3\n" FIRST, 2, "only-title", ""},
    {"Ours\nAsha: 3\n" FIRST, 2, "only-title", ""},
    {"Asha: S resign\n" FIRST, 1, "only-title", ""},
    {"Asha: 3\n" FIRST "1.\n*", 1, "only-title", ""},
    {"Result: *\nTurn 1: S 4", 2, "turn-in-prose", ""},
    {"[Position \"" DISPUTE "\"]\n23~25\n" VERSION, 2, "turn-in-title", ""},
    {"| S | 3 |\n" FIRST, 1, "only-title", ""},
    {"South threw a 3\n" FIRST, 1, "only-title", ""},
    {"then 10 0-10 and so on\n" FIRST, 1, "only-title", ""},
    {"Asha: 23-25\n[Position \"" DISPUTE "\"]", 1, "only-title", ""},
    {"Turn 1: pass\n[Position \"" DISPUTE "\"]", 1, "only-title", ""},
    {"156\n[Position \"" DISPUTE "\"]", 1, "turn-in-title", ""},
    {"S 3\n\nSent from my phone", 3, "unexpected", ""},
    {"0,23/0,8/0,0/0,0 S -", 1, "not-four-steps", ""},
    {"Ours: 10,23/5,8/0,0/0,0 S -", 1, "not-four-steps", ""},
    {"captured=S\n" DISPUTE, 1, "field-in-title", ""},
    {"Owed: 1\n" DISPUTE, 1, "field-in-title", ""},
    {"S resign\nRules: mitra", 2, "rules-in-title", ""},
    {"[Variant mitra]\n" FIRST, 1, "rules-in-title", ""},
    {"[Ruleset \"lap=no\"][Rules \"pass=no\"]", 1, "misspelt-tag", "Rules"},
    {VERSION "[Note \"lap=no\"]", 2, "misspelt-tag", "Rules"},
    {OPEN "[Rule \"chaupar\"]", 2, "misspelt-tag", "Rules"},
    {"[FEN \"" DISPUTE "\"]", 1, "misspelt-tag", "Position"},
    {"[Players \"२\"]", 1, "option-as-tag", ""},
    {DISPUTE "\n[Rules \"castle=share\"]", 1, "position-in-record", ""},
    {"[Rules \"castle=share\"]\n" DISPUTE, 2, "position-in-record", ""},
    {FIRST "10,20,30,40/0,0,0,0/0,0,0,0/0,0,0,0 S 2", 2, "position-in-record", ""},
    {"Rules: mitra\n" FIRST, 1, "rules-in-title", ""},
    {"**Rules**: Grandmother's\n" FIRST, 1, "rules-in-title", ""},
    {"Ours\nwith mitra rules\n" DISPUTE, 2, "rules-in-title", ""},
    {"_Mitra_\n" FIRST, 1, "rules-in-title", ""},
    {"as usual, lap=no\n" FIRST, 1, "rules-in-title", ""},
    {"Castle: share\n" DISPUTE, 1, "rules-in-title", ""},
    {"Standard\n[Rules \"lap=no\"]", 1, "rules-in-title", ""},
    {"Game 1 [Rules \"mitra\"]\n" FIRST, 1, "tag-in-title", ""},
    {"Seed: 42\n" FIRST, 1, "tag-in-title", ""},
    {"First = East\n" OPEN, 1, "tag-in-title", ""},
    {VERSION OPEN VERSION OPEN "\nS 3", 3, "second-game", ""},
    {"[Event \"a\"]\n[Rules \"mitra\"]\n\n[Event \"a\"]\nS 3", 4, "second-game", ""},
    {"3. 10. 4. 2", 1, "number-or-throw", ""},
    {"S 3\nE 10\n4.", 3, "number-or-throw", ""},
    {"(1) 5\n(2) 3. 25", 2, "number-or-throw", ""},
    {"(3) (10) (4) 2", 1, "number-or-throw", ""},
    {"1 S 3\n2 E 10", 1, "number-or-throw", ""},
    {"1/2/26, 19:01 - Asha: S 3\n" FIRST, 1, "time-stamp", ""},
    {"[19:01, 1/2/2026] Asha: S 3", 1, "time-stamp", ""},
    {FIRST "S 3\n7:01 PM 0-3", 3, "time-stamp", ""},
    {"0 0 0 23/0 0 0 8/0 0 0 0/0 0 0 0 S 2", 1, "spaces-for-commas", ""},
    {"-" DISPUTE, 1, "unexpected", ""},
    {FIRST "S 10 0-10 3 10 13", 2, "missing-sign", "10-13"},
    {FIRST "S 3 0, 4", 2, "missing-sign", "0-4"},
    {"[Rules \"chaupar\"] S 1 5 6", 1, "missing-sign", "1+5+6"},
    {FIRST "S 10 0-10 3 10 ~ 13", 2, "unexpected", ""},
    {FIRST "S 10 0-10 3 10 nach 13", 2, "unexpected", ""},
    {"S resign\n0-1", 2, "unexpected", ""},
    {"S resign we", 1, "unexpected", ""},
    {"2\nResult: *\n\n4\n\n3", 4, "unexpected", ""},
    {"S 3\n*\nE 4", 3, "unexpected", ""},
    {"2*3", 1, "unexpected", ""},
    {"2 * 3", 1, "unexpected", ""},
    {"3 ? 4", 1, "unexpected", ""},
    {"S 3\n; 4", 2, "unexpected", ""},
    {"~~S 3~~", 1, "unexpected", ""},
    {"S 3 {good\n\nE 4 }", 1, "open-brace", ""},
    {"S 3 {good\nE 4 {bad}", 1, "open-brace", ""},
};

START_TEST(a_slip_is_a_fault_of_syntax_that_names_its_cause)
{
    pachisi_error *error = pachisi_error_new();
    ck_assert_msg(!read_text(slips[_i].text, NULL), "%s is read", slips[_i].text);
    ck_assert_ptr_null(read_text(slips[_i].text, error));
    ck_assert_str_eq(pachisi_error_code(error), slips[_i].code);
    ck_assert_int_eq(pachisi_error_status(error), PACHISI_ERROR_SYNTAX);
    ck_assert_int_eq(pachisi_error_line(error), slips[_i].line);
    ck_assert_str_eq(pachisi_error_suggestion(error), slips[_i].suggestion);
    pachisi_error_free(error);
}
END_TEST

START_TEST(a_closing_result_is_checked)
{
    static const char *const texts[] = {"S resign SN", "S resign draw", "S 3 East wins"};
    pachisi_error *error = pachisi_error_new();
    ck_assert_ptr_null(read_text(texts[_i], error));
    ck_assert_int_eq(pachisi_error_reason(error), PACHISI_REASON_WRONG_RESULT);
    pachisi_error_free(error);
}
END_TEST

static const struct {
    const char *text;
    int line;
    const char *code;
} warnings[] = {
    {"[Preset \"Grandmother's\"]", 1, "idle-tag"},
    {"[last_square \"exactly\"]", 1, "idle-tag"},
    /* In a record that the library wrote, such tags are the user's. */
    {VERSION OPEN "[Variant \"mitra\"]", 3, "idle-tag"},
    {VERSION OPEN "[Castle \"share\"]", 3, "idle-tag"},
    {VERSION OPEN "[Rule \"chaupar\"]", 3, "idle-tag"},
    {VERSION OPEN "[Positon \"" DISPUTE " {ours}\"]", 3, "idle-tag"},
    {"Chaupar night\n" FIRST, 1, "idle-rules"},
    {"\n## Rules: mitra\nS 3", 2, "idle-rules"},
    {"S 3\nE 4 # caf\xE9", 2, "comment-encoding"},
};

START_TEST(what_may_have_been_meant_otherwise_opens_with_a_warning)
{
    pachisi_error *error = pachisi_error_new();
    pachisi_game *game = read_text(warnings[_i].text, error);
    ck_assert_msg(game, "%s: %s", warnings[_i].text, pachisi_error_message(error));
    const pachisi_error *note = pachisi_error_note(error, 0);
    ck_assert_str_eq(pachisi_error_code(note), warnings[_i].code);
    ck_assert_int_eq(pachisi_error_line(note), warnings[_i].line);
    ck_assert_ptr_null(pachisi_error_note(error, 1));

    size_t length = 0;
    unsigned char *bytes = bytes_of(game, &length);
    pachisi_game *again = pachisi_game_from_bytes(bytes, length, error);
    ck_assert_ptr_nonnull(again);
    ck_assert_int_eq(pachisi_error_note(error, 0) != NULL,
                     strcmp(warnings[_i].code, "idle-tag") == 0);
    pachisi_game_free(again);
    free(bytes);
    pachisi_game_free(game);
    pachisi_error_free(error);
}
END_TEST

START_TEST(a_warning_follows_the_fault_that_it_may_explain)
{
    pachisi_error *error = pachisi_error_new();
    ck_assert_ptr_null(read_text("[Variant \"ours\"] S 12", error));
    ck_assert_int_eq(pachisi_error_rule(error), 3);
    ck_assert_str_eq(pachisi_error_message(pachisi_error_note(error, 0)),
                     "the tag `Variant` has no effect on the game, whose rules are `standard`");
    pachisi_error_free(error);
}
END_TEST

Suite *pasted_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("pasted", &suite);
    tcase_add_loop_test(tests, what_is_pasted_is_read_without_a_warning, 0, COUNT_OF(readings));
    tcase_add_loop_test(tests, a_slip_is_a_fault_of_syntax_that_names_its_cause, 0,
                        COUNT_OF(slips));
    tcase_add_loop_test(tests, a_closing_result_is_checked, 0, 3);
    tcase_add_loop_test(tests, what_may_have_been_meant_otherwise_opens_with_a_warning, 0,
                        COUNT_OF(warnings));
    tcase_add_test(tests, a_warning_follows_the_fault_that_it_may_explain);
    return suite;
}
