/* Copies, the seed, and the history. */

#include "api.h"

#include <stdlib.h>

static pachisi_game *game_under_way(void)
{
    uint64_t random = 3;
    pachisi_game *game = new_game("lap=no");
    pachisi_game_skip_opening(game, PACHISI_SEAT_EAST);
    pachisi_game_set_seed(game, UINT64_MAX);
    pachisi_game_set_tag(game, "Site", "Agra", NULL);
    play_randomly(game, &random, 101);
    return game;
}

START_TEST(a_clone_has_everything_and_shares_nothing)
{
    pachisi_game *game = game_under_way();
    char *record = record_of(game);
    pachisi_game_seek(game, 40);
    pachisi_game *clone = pachisi_game_clone(game);
    pachisi_game_free(game);
    ck_assert_int_eq(pachisi_game_undone_count(clone), 61);
    ck_assert_int_eq(pachisi_game_seek(clone, 101), PACHISI_OK);
    expect_record(clone, record);
    free(record);
}
END_TEST

START_TEST(a_copied_position_has_nothing_else)
{
    pachisi_game *from = game_at("0,9,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S 3 rules=pass=no");
    pachisi_game *to = game_under_way();
    ck_assert_int_eq(pachisi_game_phase(to), PACHISI_PHASE_MOVE);
    ck_assert_int_eq(pachisi_game_copy_position(to, from), PACHISI_OK);
    ck_assert_int_eq(pachisi_game_copy_position(to, to), PACHISI_OK);
    struct text moves = moves_of(to);
    ck_assert_str_eq(moves.chars, "9-12");
    ck_assert_int_eq(pachisi_game_undo(to), PACHISI_ERROR_ARGUMENT);
    apply(to, "9-12");
    ck_assert_int_eq(pachisi_game_roll(to), PACHISI_ERROR_ARGUMENT);
    expect_record(
        to, "[Pachisi \"1\"]\n[Position \"0,9,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S 3 rules=pass=no\"]\n"
            "[Result \"*\"]\n\nS 9-12\n");
    pachisi_game_free(from);
}
END_TEST

START_TEST(the_moves_of_a_throw_do_not_outlast_it)
{
    pachisi_game *game = game_at("0,0,0,9/0,0,0,20/0,0,0,0/0,0,0,0 S - rules=players=4-solo");
    pachisi_move move;
    pachisi_game_throw(game, 3);
    pachisi_game_moves(game, &move, 1);
    ck_assert_int_eq(_i ? pachisi_game_resign(game, PACHISI_SEAT_SOUTH) : pachisi_game_undo(game),
                     PACHISI_OK);
    ck_assert_int_eq(pachisi_game_moves(game, NULL, 0), 0);
    ck_assert_int_eq(pachisi_game_play(game, move), PACHISI_ERROR_ILLEGAL);
    pachisi_game_free(game);
}
END_TEST

START_TEST(undo_cannot_buy_a_new_throw)
{
    pachisi_game *game = game_under_way();
    for (int index = 100; index >= 0; index--) {
        int kind = pachisi_game_event_kind(game, index);
        int value = pachisi_game_event_value(game, index);
        pachisi_game_seek(game, index);
        if (kind == PACHISI_EVENT_THROW)
            ck_assert_int_eq(pachisi_game_roll(game), value);
    }
    ck_assert_int_eq(pachisi_game_undone_count(game), 0);
    pachisi_game_free(game);
}
END_TEST

START_TEST(the_seed_can_be_read_and_removed)
{
    pachisi_game *game = new_game(NULL);
    uint64_t seed = 5;
    ck_assert_int_eq(pachisi_game_seed(game, &seed), 0);
    ck_assert_uint_eq(seed, 5);
    pachisi_game_set_seed(game, 0);
    ck_assert_int_eq(pachisi_game_seed(game, &seed), 1);
    ck_assert_uint_eq(seed, 0);
    pachisi_game_remove_seed(game);
    ck_assert_int_eq(pachisi_game_roll(game), PACHISI_ERROR_ARGUMENT);
    expect_record(game, "[Pachisi \"1\"]\n[Result \"*\"]\n");
}
END_TEST

START_TEST(captures_are_counted_by_piece_for_the_seat_that_played)
{
    pachisi_game *game =
        game_at("84,84,84,84/0,0,10,10/0,0,0,58/0,0,0,0 S 3 rules=finished=partner");
    int counts[4];
    apply(game, "58x61");
    ck_assert_int_eq(pachisi_game_capture_counts(game, counts, 4), 4);
    ck_assert_mem_eq(counts, ((int[]){2, 0, 0, 0}), sizeof counts);
    ck_assert_int_eq(pachisi_game_event_mover(game, 0), PACHISI_SEAT_NORTH);
    ck_assert_int_eq(pachisi_game_event_piece(game, 0), 3);
    pachisi_game_undo(game);
    pachisi_game_capture_counts(game, counts, 4);
    ck_assert_int_eq(counts[0], 0);
    pachisi_game_free(game);
}
END_TEST

START_TEST(an_event_is_written_as_in_a_record)
{
    static const char *const texts[] = {"25", "83-84/25", "4", "pass", "resign"};
    pachisi_game *game = game_at("0,0,82,83/0,0,0,0/0,0,0,0/0,0,0,0 S -");
    apply(game, "25 83-84 4 pass W resign");
    for (int index = 0; index < COUNT_OF(texts); index++) {
        char text[16];
        pachisi_game_event_to_text(game, index, text, sizeof text);
        ck_assert_str_eq(text, texts[index]);
    }
    pachisi_game_free(game);
}
END_TEST

Suite *handle_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("handle", &suite);
    tcase_add_test(tests, a_clone_has_everything_and_shares_nothing);
    tcase_add_test(tests, a_copied_position_has_nothing_else);
    tcase_add_loop_test(tests, the_moves_of_a_throw_do_not_outlast_it, 0, 2);
    tcase_add_test(tests, undo_cannot_buy_a_new_throw);
    tcase_add_test(tests, the_seed_can_be_read_and_removed);
    tcase_add_test(tests, captures_are_counted_by_piece_for_the_seat_that_played);
    tcase_add_test(tests, an_event_is_written_as_in_a_record);
    return suite;
}
