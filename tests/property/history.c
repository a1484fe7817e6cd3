/* Undo, redo and seek restore all. */

#include "properties.h"

enum { EVENTS = 400 };

/* Plays on, noting the position after each count of events. */
static void play_on(pachisi_game *game, uint64_t *random, struct snapshot *trail)
{
    int count = pachisi_game_event_count(game);
    trail[count] = snapshot_of(game);
    while (count < EVENTS && pachisi_game_phase(game) != PACHISI_PHASE_OVER) {
        random_event(game, random);
        trail[++count] = snapshot_of(game);
    }
}

static void expect_at(const pachisi_game *game, const char *about, const struct snapshot *trail,
                      int at, int count)
{
    expect_snapshot(game, about, &trail[at]);
    EXPECT_INT(game, about, pachisi_game_event_count(game), at);
    EXPECT_INT(game, about, pachisi_game_undone_count(game), count - at);
}

static void travel(pachisi_game *game, uint64_t *random, const struct snapshot *trail, int count)
{
    for (int at = count - 1; at >= 0; at--) {
        EXPECT_INT(game, "undo", pachisi_game_undo(game), PACHISI_OK);
        expect_at(game, "undo", trail, at, count);
    }
    for (int at = 1; at <= count; at++) {
        EXPECT_INT(game, "redo", pachisi_game_redo(game), PACHISI_OK);
        expect_at(game, "redo", trail, at, count);
    }
    for (int jumps = 0; jumps < 20; jumps++) {
        int at = random_below(random, count + 1);
        EXPECT_INT(game, "seek", pachisi_game_seek(game, at), PACHISI_OK);
        expect_at(game, "seek", trail, at, count);
    }
}

START_TEST(undo_redo_and_seek_restore_each_position)
{
    static struct snapshot trail[EVENTS + 1];
    uint64_t random = (uint64_t)_i;
    for (int games = 0; games < 15; games++) {
        pachisi_game *game = random_start(&random);
        /* The second line of play branches off where the last jump ended. */
        for (int line = 0; line < 2; line++) {
            play_on(game, &random, trail);
            travel(game, &random, trail, pachisi_game_event_count(game));
        }
        pachisi_game_free(game);
    }
}
END_TEST

/* The seeded throws that follow show that the count of throws is restored too. */
static void undoing_leaves_no_trace(const pachisi_game *game, uint64_t *random)
{
    pachisi_game *straight = pachisi_game_clone(game);
    pachisi_game *detour = pachisi_game_clone(game);
    play_randomly(detour, random, 1 + random_below(random, 80));
    while (pachisi_game_event_count(detour) > pachisi_game_event_count(game))
        EXPECT_INT(detour, "undo", pachisi_game_undo(detour), PACHISI_OK);
    expect_same_game(detour, "undone", game);

    uint64_t same_chance = *random;
    play_randomly(straight, random, 40);
    play_randomly(detour, &same_chance, 40);
    expect_same_game(detour, "played on", straight);
    pachisi_game_free(straight);
    pachisi_game_free(detour);
}

START_TEST(a_game_goes_on_as_if_undone_events_had_never_been)
{
    hold_in_games(undoing_leaves_no_trace, _i, 100, 200);
}
END_TEST

Suite *history_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("history", &suite);
    ADD_BATCHES(tests, undo_redo_and_seek_restore_each_position);
    ADD_BATCHES(tests, a_game_goes_on_as_if_undone_events_had_never_been);
    return suite;
}
