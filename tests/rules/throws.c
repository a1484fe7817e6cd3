/* Rule 3: the table of throws, its odds, and seeded throws. */

#include "suites.h"

#include <stdio.h>

enum { A = PACHISI_THROW_AGAIN, E = PACHISI_THROW_ENTER, S = PACHISI_THROW_STEP };

static const struct table {
    const char *rules;
    int cowries;
    int values[8];
    int flags[8];
} tables[] = {
    {"standard", 6, {25, 10, 2, 3, 4, 5, 6}, {A | E, A | E, 0, 0, 0, 0, A | E}},
    {"herklots-7", 7, {6, 10, 2, 3, 4, 25, 30, 12}, {A, A, 0, 0, 0, A | S, A | S, A}},
    {"throws=60aes/7es/2/3/9s/8e", 5, {60, 7, 2, 3, 9, 8}, {A | E | S, E | S, 0, 0, S, E}},
};

START_TEST(mouths_give_values_and_flags)
{
    const struct table *table = &tables[_i];
    pachisi_game *game = new_game(table->rules);
    ck_assert_int_eq(pachisi_game_cowries(game), table->cowries);
    for (int mouths = 0; mouths <= table->cowries; mouths++) {
        ck_assert_int_eq(pachisi_game_throw_value(game, mouths), table->values[mouths]);
        ck_assert_int_eq(pachisi_game_throw_flags(game, mouths), table->flags[mouths]);
    }
    ck_assert_int_eq(pachisi_game_throw_value(game, table->cowries + 1), PACHISI_ERROR_ARGUMENT);
    pachisi_game_free(game);
}
END_TEST

/* The chance of a mouth up in its lowest terms. */
static void reduce(uint64_t *up, uint64_t *all)
{
    for (uint64_t prime = 2; prime <= 5; prime += 3) {
        while (*up % prime == 0 && *all % prime == 0) {
            *up /= prime;
            *all /= prime;
        }
    }
}

/* Against the sum over every way in which the shells can lie. */
static void expect_odds(const pachisi_game *game, int percent)
{
    uint64_t up = (uint64_t)percent, all = 100;
    reduce(&up, &all);
    int cowries = pachisi_game_cowries(game);
    uint64_t odds[8] = {0}, total = 0;
    for (int shells = 0; shells < 1 << cowries; shells++) {
        uint64_t weight = 1;
        int mouths = 0;
        for (int shell = 0; shell < cowries; shell++) {
            mouths += shells >> shell & 1;
            weight *= shells >> shell & 1 ? up : all - up;
        }
        odds[mouths] += weight;
        total += weight;
    }

    for (int mouths = 0; mouths <= cowries; mouths++) {
        uint64_t numerator = 0, denominator = 0;
        pachisi_game_throw_odds(game, mouths, &numerator, &denominator);
        EXPECT_INT(game, "odds", numerator, odds[mouths]);
        EXPECT_INT(game, "odds", denominator, total);
    }
}

START_TEST(odds_are_exact_for_every_chance_of_a_mouth)
{
    for (int percent = 25; percent <= 75; percent++) {
        char rules[64];
        snprintf(rules, sizeof rules, "%s,mouth-up=%d", tables[_i].rules, percent);
        pachisi_game *game = new_game(rules);
        expect_odds(game, percent);
        pachisi_game_free(game);
    }
}
END_TEST

/* The shells were worked out apart from the library, by the function in doc/formats.md. */
START_TEST(a_seed_gives_its_shells_and_their_value)
{
    static const int shells[] = {0x29, 0x17, 0x15, 0x0e, 0x27, 0x03,
                                 0x09, 0x12, 0x0d, 0x37, 0x14, 0x14};
    pachisi_game *game = new_game("standard");
    pachisi_game_set_seed(game, 42);
    uint64_t random = 0;
    for (int index = 0; index < COUNT_OF(shells); index++) {
        while (pachisi_game_phase(game) == PACHISI_PHASE_MOVE)
            play_randomly(game, &random, 1);
        int mouths = __builtin_popcount((unsigned)shells[index]);
        ck_assert_int_eq(pachisi_game_roll(game), tables[0].values[mouths]);
        ck_assert_int_eq(pachisi_game_event_shells(game, pachisi_game_event_count(game) - 1),
                         shells[index]);
    }
    pachisi_game_free(game);
}
END_TEST

void add_throw_tests(TCase *tests, int rule)
{
    if (rule != 3)
        return;
    tcase_add_loop_test(tests, mouths_give_values_and_flags, 0, COUNT_OF(tables));
    tcase_add_test(tests, a_seed_gives_its_shells_and_their_value);
    tcase_add_loop_test(tests, odds_are_exact_for_every_chance_of_a_mouth, 0, COUNT_OF(tables));
}
