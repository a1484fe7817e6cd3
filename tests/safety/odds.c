/* Seeded throws fit their exact odds, and tell nothing of the next throw or the next seed's. */

#include "suites.h"

#include <math.h>

enum { THROWS = 200000, ENTRIES_MAX = 8 };

static const struct shells {
    const char *rules;
    int cowries;
    double mouth_up;
} cases[] = {
    {"standard", 6, 0.5},
    {"seven-cowries", 7, 0.5},
    {"throws=25ae/10ae/2/3/4/5", 5, 0.5},
    {"mouth-up=40", 6, 0.4},
    {"herklots-7,mouth-up=25", 7, 0.25},
    {"seven-cowries,mouth-up=75", 7, 0.75},
};

/* The binomial distribution, worked out here so that the library is not its own judge. */
static double chance_of(const struct shells *shells, int mouths)
{
    double chance =
        pow(shells->mouth_up, mouths) * pow(1 - shells->mouth_up, shells->cowries - mouths);
    for (int taken = 0; taken < mouths; taken++)
        chance = chance * (shells->cowries - taken) / (taken + 1);
    return chance;
}

/* Pearson's test, with the rare cells pooled. Wilson and Hilferty's cube root makes the statistic
 * near normal; true odds leave 4 standard deviations, either way, about once in 16,000 tests. */
static void check_fit(const char *what, const int *seen, const double *expected, int cells)
{
    double statistic = 0;
    double rare_seen = 0;
    double rare_expected = 0;
    int freedom = -1;
    for (int cell = 0; cell < cells; cell++) {
        rare_seen += seen[cell];
        rare_expected += expected[cell];
        if (rare_expected >= 10) {
            statistic += pow(rare_seen - rare_expected, 2) / rare_expected;
            rare_seen = rare_expected = 0;
            freedom++;
        }
    }
    double variance = 2.0 / (9 * freedom);
    double deviations = (cbrt(statistic / freedom) - (1 - variance)) / sqrt(variance);
    ck_assert_msg(fabs(deviations) < 4, "%s: chi-squared is %.1f with %d degrees of freedom", what,
                  statistic, freedom);
}

/* Tests a run of throws one by one, and in pairs that do not overlap. */
static void check_run(const struct shells *shells, const unsigned char *mouths)
{
    int entries = shells->cowries + 1;
    int seen[ENTRIES_MAX] = {0};
    int pairs_seen[ENTRIES_MAX * ENTRIES_MAX] = {0};
    for (int at = 0; at < THROWS; at++) {
        seen[mouths[at]]++;
        if (at % 2 == 1)
            pairs_seen[mouths[at - 1] * entries + mouths[at]]++;
    }

    double expected[ENTRIES_MAX] = {0};
    double pairs_expected[ENTRIES_MAX * ENTRIES_MAX] = {0};
    for (int first = 0; first < entries; first++) {
        expected[first] = THROWS * chance_of(shells, first);
        for (int second = 0; second < entries; second++)
            pairs_expected[first * entries + second] =
                expected[first] / 2 * chance_of(shells, second);
    }
    check_fit(shells->rules, seen, expected, entries);
    check_fit(shells->rules, pairs_seen, pairs_expected, entries * entries);
}

/* Passes until a throw is due, so that the game never ends, and makes it. */
static unsigned char roll_mouths(pachisi_game *game)
{
    pachisi_move moves[MOVES_ROOM];
    for (int count; (count = pachisi_game_moves(game, moves, MOVES_ROOM)) > 0;)
        pachisi_game_play(game, moves[count - 1]);
    int value = pachisi_game_roll(game);
    for (int mouths = 0; mouths <= pachisi_game_cowries(game); mouths++)
        if (pachisi_game_throw_value(game, mouths) == value)
            return (unsigned char)mouths;
    ck_abort_msg("a roll gives %d", value);
    return 0;
}

static unsigned char run[THROWS];

START_TEST(the_stated_odds_are_binomial)
{
    pachisi_game *game = new_game(cases[_i].rules);
    ck_assert_int_eq(pachisi_game_cowries(game), cases[_i].cowries);
    uint64_t sum = 0;
    uint64_t total = 0;
    for (int mouths = 0; mouths <= cases[_i].cowries; mouths++) {
        uint64_t ways = 0;
        ck_assert_int_eq(pachisi_game_throw_odds(game, mouths, &ways, &total), PACHISI_OK);
        ck_assert_double_eq_tol((double)ways / (double)total, chance_of(&cases[_i], mouths), 1e-14);
        sum += ways;
    }
    ck_assert_uint_eq(sum, total);
    pachisi_game_free(game);
}
END_TEST

START_TEST(the_throws_of_one_seed_fit)
{
    pachisi_game *game = new_game(cases[_i].rules);
    pachisi_game_set_seed(game, (uint64_t)_i);
    for (int at = 0; at < THROWS; at++)
        run[at] = roll_mouths(game);
    check_run(&cases[_i], run);
    pachisi_game_free(game);
}
END_TEST

/* Throw `first` of each even seed, and throw `second` of the seed after it. */
static void check_consecutive_seeds(const struct shells *shells, int first, int second)
{
    pachisi_game *start = new_game(shells->rules);
    pachisi_game *game = pachisi_game_clone(start);
    for (int seed = 0; seed < THROWS; seed++) {
        pachisi_game_copy_position(game, start);
        pachisi_game_set_seed(game, (uint64_t)seed);
        for (int before = 0; before <= (seed % 2 == 0 ? first : second); before++)
            run[seed] = roll_mouths(game);
    }
    check_run(shells, run);
    pachisi_game_free(game);
    pachisi_game_free(start);
}

START_TEST(the_first_throws_of_consecutive_seeds_fit)
{
    check_consecutive_seeds(&cases[_i], 0, 0);
}
END_TEST

START_TEST(the_next_seed_is_not_the_same_throws_one_later)
{
    check_consecutive_seeds(&cases[_i], 1, 0);
}
END_TEST

Suite *odds_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("odds", &suite);
    tcase_add_loop_test(tests, the_stated_odds_are_binomial, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, the_throws_of_one_seed_fit, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, the_first_throws_of_consecutive_seeds_fit, 0, COUNT_OF(cases));
    tcase_add_loop_test(tests, the_next_seed_is_not_the_same_throws_one_later, 0, COUNT_OF(cases));
    return suite;
}
