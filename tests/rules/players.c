/* Rule 1: which side and which player has a seat. */

#include "suites.h"

enum { EMPTY = PACHISI_ERROR_ARGUMENT };

static const struct seating {
    const char *rules;
    int seats;
    int sides[4];
    int players[4];
} seatings[] = {
    {"players=4", 0xF, {0, 1, 0, 1}, {0, 1, 2, 3}},
    {"players=2", 0xF, {0, 1, 0, 1}, {0, 1, 0, 1}},
    {"players=4-solo", 0xF, {0, 1, 2, 3}, {0, 1, 2, 3}},
    {"players=3-solo", 0x7, {0, 1, 2, EMPTY}, {0, 1, 2, EMPTY}},
    {"players=2-solo", 0x5, {0, EMPTY, 1, EMPTY}, {0, EMPTY, 1, EMPTY}},
};

static void expect_seating(const pachisi_game *game, const struct seating *seating)
{
    for (int seat = 0; seat < 4; seat++) {
        const char *name = pachisi_seat_name(seat);
        EXPECT_INT(game, name, pachisi_game_side(game, seat), seating->sides[seat]);
        EXPECT_INT(game, name, pachisi_game_player(game, seat), seating->players[seat]);
    }
}

START_TEST(seats_have_sides_and_players)
{
    pachisi_game *game = new_game(seatings[_i].rules);
    ck_assert_int_eq(pachisi_game_seats(game), seatings[_i].seats);
    expect_seating(game, &seatings[_i]);
    apply(game, "S resign");
    expect_seating(game, &seatings[_i]);
    pachisi_game_free(game);
}
END_TEST

START_TEST(each_seat_in_play_has_four_waiting_pieces)
{
    pachisi_game *game = new_game(seatings[_i].rules);
    for (int seat = -1; seat <= 4; seat++) {
        for (int piece = -1; piece <= 4; piece++) {
            bool exists = seat >= 0 && (seatings[_i].seats >> seat & 1) && piece >= 0 && piece < 4;
            int step = pachisi_game_step(game, seat, piece);
            EXPECT(game, step == (exists ? PACHISI_STEP_WAITING : PACHISI_ERROR_ARGUMENT),
                   "piece %d of seat %d is on %d", piece, seat, step);
        }
    }
    pachisi_game_free(game);
}
END_TEST

void add_player_tests(TCase *tests, int rule)
{
    if (rule != 1)
        return;
    tcase_add_loop_test(tests, seats_have_sides_and_players, 0, COUNT_OF(seatings));
    tcase_add_loop_test(tests, each_seat_in_play_has_four_waiting_pieces, 0, COUNT_OF(seatings));
}
