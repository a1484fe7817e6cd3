/* What an event did, as the history tells it. The properties hold previews to the same. */

#include "numbers.h"
#include "suites.h"
#include "turning.h"

enum {
    CAPTURE = PACHISI_EFFECT_CAPTURE,
    FORCED = PACHISI_EFFECT_FORCED,
    VOID = PACHISI_EFFECT_VOID,
    OPENING = PACHISI_EFFECT_OPENING,
    TIE = PACHISI_EFFECT_TIE,
    AGAIN = PACHISI_EFFECT_AGAIN,
    TURN_ENDS = PACHISI_EFFECT_TURN_ENDS,
    GAME_ENDS = PACHISI_EFFECT_GAME_ENDS,
};

/* Each is about the last of its events, which is South's. */
static const struct effect_case {
    int rule, effects;
    const char *name, *start, *events;
    int moved, captures;
} cases[] = {
    {4, OPENING | TURN_ENDS, "an opening throw is a turn", "new standard", "25", 0, 0},
    {4, OPENING | TURN_ENDS, "a new round is no new tie", "new standard", "3 3 2 2 4", 0, 0},
    {5, 0, "a plain throw leaves a move due", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S -", "3", 0, 0},
    {5, TURN_ENDS, "the last move ends the turn", "0,0,30,0/0,0,0,0/0,0,0,0/0,0,0,0 S 3", "30-33",
     PIECE(SOUTH, 2), 0},
    {5, 0, "one that leaves a value does not",
     "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S 3,10 rules=collect=yes", "0-3", PIECE(SOUTH, 0), 0},
    {6, TURN_ENDS, "of a stack the lowest moves", "40,30,5,30/0,0,0,0/0,0,0,0/0,0,0,0 S 3", "30-33",
     PIECE(SOUTH, 1), 0},
    {8, AGAIN, "a grace earns a throw", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S -", "6", 0, 0},
    {8, AGAIN, "which is still owed after its move", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S 6", "0-6",
     PIECE(SOUTH, 0), 0},
    {8, AGAIN, "the second grace stands",
     "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S - streak=1 rules=triple=void", "6", 0, 0},
    {8, VOID | TURN_ENDS, "the third is void",
     "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S - streak=2 rules=triple=void", "6", 0, 0},
    {8, 0, "a plain third throw is not",
     "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S - streak=2 rules=triple=void", "5", 0, 0},
    {9, CAPTURE | AGAIN, "a capture earns a throw", "0,0,0,18/5,71,0,0/0,0,0,0/0,0,0,0 S 2",
     "18x20", PIECE(SOUTH, 3), PIECE(EAST, 1)},
    {9, CAPTURE | TURN_ENDS, "or ends the turn",
     "18,0,0,0/71,5,71,0/0,0,0,0/0,0,0,37 S 2 rules=capture-bonus=no", "18x20", PIECE(SOUTH, 0),
     PIECE(EAST, 0) | PIECE(EAST, 2) | PIECE(WEST, 3)},
    {10, TURN_ENDS, "sharing a castle is no capture",
     "0,0,0,23/0,0,0,8/0,0,0,0/0,0,0,0 S 2 rules=castle=share", "23-25", PIECE(SOUTH, 3), 0},
    {12, CAPTURE | AGAIN, "a lap moves its piece", "0,74,0,0/0,0,0,61/0,0,0,0/0,0,0,0 S 4", "74x10",
     PIECE(SOUTH, 1), PIECE(EAST, 3)},
    {13, TURN_ENDS, "a chosen pass", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S 6", "pass", 0, 0},
    {13, AGAIN, "a chosen pass that keeps its throw",
     "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S 6 rules=pass=keeps-throw", "pass", 0, 0},
    {13, FORCED | TURN_ENDS, "a forced pass", "80,84,84,84/0,0,0,0/0,0,0,0/0,0,0,0 S 5", "pass", 0,
     0},
    {13, FORCED | AGAIN, "a forced pass that keeps its throw",
     "80,84,84,84/0,0,0,0/0,0,0,0/0,0,0,0 S 6", "pass", 0, 0},
    {17, TURN_ENDS, "finishing ends the turn", "84,84,78,84/0,0,0,0/0,0,0,0/0,0,0,0 S 6", "78-84",
     PIECE(SOUTH, 2), 0},
    {17, CAPTURE | AGAIN, "the piece moved is the partner's",
     "84,84,84,84/0,0,0,0/0,18,0,0/0,0,71,0 S 2 rules=finished=partner", "18x20", PIECE(NORTH, 1),
     PIECE(WEST, 2)},
    {18, TURN_ENDS | GAME_ENDS, "a win ends the game",
     "78,84,84,84/0,0,0,0/84,84,84,84/0,0,0,0 S 6", "78-84", PIECE(SOUTH, 0), 0},
    {18, TURN_ENDS | GAME_ENDS, "so does a draw",
     "0,0,0,77/0,0,0,83/0,0,0,0/0,0,0,0 S 6 rules=last-square=exact", "77-83", PIECE(SOUTH, 3), 0},
    {19, TURN_ENDS | GAME_ENDS, "resigning ends the game", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 E -",
     "S resign", 0, 0},
    {19, TURN_ENDS, "or the seat's own turn",
     "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 S 6 rules=players=4-solo", "S resign", 0, 0},
    {19, 0, "but not another's", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 E 6 rules=players=4-solo",
     "S resign", 0, 0},
};

START_TEST(an_event_says_what_it_did)
{
    const struct effect_case *row = &cases[_i];
    for (int quarters = 0; quarters < 4; quarters += least_turn(row->start)) {
        pachisi_game *game = turned_game(row->start, row->events, quarters);
        int last = pachisi_game_event_count(game) - 1;
        EXPECT_INT(game, row->name, pachisi_game_event_seat(game, last), quarters);
        EXPECT_INT(game, row->name, pachisi_game_event_effects(game, last), row->effects);
        EXPECT_INT(game, row->name, moved_by(game, last), turned_pieces(row->moved, quarters));
        EXPECT_INT(game, row->name, pachisi_game_event_captures(game, last),
                   turned_pieces(row->captures, quarters));
        pachisi_game_free(game);
    }
}
END_TEST

/* West wins the last round with its own throw, and so acts twice running. */
START_TEST(only_the_throw_that_ends_a_tied_round_is_a_tie)
{
    pachisi_game *game = turned_game("new standard", "2 6 6 6  3 4 4  2 3", 0);
    for (int index = 0; index < pachisi_game_event_count(game); index++)
        ck_assert_int_eq(pachisi_game_event_effects(game, index),
                         OPENING | TURN_ENDS | (index == 3 || index == 6 ? TIE : 0));
    pachisi_game_free(game);
}
END_TEST

void add_effect_tests(TCase *tests, int rule)
{
    ADD_ROWS(tests, an_event_says_what_it_did, cases, rule);
    if (rule == 4)
        tcase_add_test(tests, only_the_throw_that_ends_a_tied_round_is_a_tie);
}
