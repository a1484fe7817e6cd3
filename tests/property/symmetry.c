/* The rules are the same from every seat. */

#include "properties.h"
#include "turning.h"

static void turned_game_plays_alike(const pachisi_game *start, uint64_t *random)
{
    struct text position = position_of(start);
    int quarters = least_turn(position.chars);
    if (quarters == 4)
        return;

    pachisi_game *game = game_at(position.chars);
    pachisi_game *twin = game_at(turned(position.chars, quarters).chars);
    for (int events = 0; events < 100 && pachisi_game_phase(game) != PACHISI_PHASE_OVER; events++) {
        struct moves moves = legal_moves(game), twin_moves = legal_moves(twin);
        EXPECT(game, memcmp(&moves, &twin_moves, sizeof moves) == 0, "turned, it has the moves %s",
               moves_of(twin).chars);

        random_event(game, random);
        char event[32];
        int seat = turned_seat(pachisi_game_event_seat(game, events), quarters);
        event[0] = pachisi_seat_name(seat)[0];
        event[1] = ' ';
        pachisi_game_event_to_text(game, events, event + 2, sizeof event - 2);
        apply(twin, event);

        struct text expected = turned(position_of(game).chars, quarters);
        EXPECT_TEXT(game, event, position_of(twin).chars, expected.chars);
        EXPECT_INT(game, event, pachisi_game_event_effects(twin, events),
                   pachisi_game_event_effects(game, events));
    }
    pachisi_game_free(game);
    pachisi_game_free(twin);
}

START_TEST(turning_the_board_turns_the_moves_and_what_they_do)
{
    hold_in_games(turned_game_plays_alike, _i, 100, 20);
}
END_TEST

Suite *symmetry_suite(void)
{
    Suite *suite;
    ADD_BATCHES(suite_with_case("symmetry", &suite),
                turning_the_board_turns_the_moves_and_what_they_do);
    return suite;
}
