/* Pieces keep their indexes, and of those on one step the lowest moves. */

#include "suites.h"
#include "turning.h"

#include <stdio.h>

enum { SOUTH, EAST, NORTH };

static const struct index_case {
    int rule, seat;
    const char *name, *start, *events;
    const char *steps; /* of the seat, by index */
} cases[] = {
    {6, SOUTH, "indexes are in the order written", "40,10,30,20/0,0,0,0/0,0,0,0/0,0,0,0 S 4", "",
     "40,10,30,20"},
    {6, SOUTH, "a piece that overtakes keeps its index", "10,11,12,13/0,0,0,0/0,0,0,0/0,0,0,0 S 4",
     "10-14", "14,11,12,13"},
    {6, SOUTH, "of a stack the lowest moves", "30,10,5,10/0,0,0,0/0,0,0,0/0,0,0,0 S 4", "10-14",
     "30,14,5,10"},
    {6, SOUTH, "a higher index joins a stack and stays", "16,10,30,40/0,0,0,0/0,0,0,0/0,0,0,0 S 6",
     "10-16 2 16-18", "18,16,30,40"},
    {6, SOUTH, "a lower index joins a stack and moves on",
     "10,16,16,16/0,0,0,0/0,0,0,0/0,0,0,0 S 6", "10-16 2 16-18", "18,16,16,16"},
    {6, SOUTH, "a middle index joins a stack", "16,10,16,40/0,0,0,0/0,0,0,0/0,0,0,0 S 6",
     "10-16 6 16-22 2 16-18", "22,18,16,40"},
    {7, SOUTH, "in a new game the pieces enter in order", "new standard",
     "5 2 3 4 6 0-6 10 0-10 25 0-25", "6,10,25,0"},
    {9, EAST, "a captured piece keeps its index", "0,0,0,18/5,80,71,0/0,0,0,0/0,0,0,0 S 2", "18x20",
     "5,80,0,0"},
    {9, EAST, "it enters before a higher index",
     "0,0,0,18/5,71,0,0/0,0,0,0/0,0,0,0 S 2 rules=capture-bonus=no", "18x20 6 0-6", "5,6,0,0"},
    {9, EAST, "and after a lower one",
     "0,0,0,18/0,5,71,0/0,0,0,0/0,0,0,0 S 2 rules=capture-bonus=no", "18x20 6 0-6 10 0-10",
     "6,5,10,0"},
    {12, SOUTH, "a piece that laps keeps its index", "30,74,20,40/0,0,0,0/0,0,0,0/0,0,0,0 S 4",
     "74-10", "30,10,20,40"},
    {12, SOUTH, "a lower index laps on to a stack", "74,12,12,12/0,0,0,0/0,0,0,0/0,0,0,0 S 6",
     "74-12 2 12-14", "14,12,12,12"},
    {12, SOUTH, "a higher index laps on to a stack", "12,74,40,50/0,0,0,0/0,0,0,0/0,0,0,0 S 6",
     "74-12 2 12-14", "14,12,40,50"},
    {17, NORTH, "a partner's pieces keep theirs",
     "84,84,84,84/0,0,0,0/30,10,10,5/0,0,0,0 S 4 rules=finished=partner", "10-14", "30,14,10,5"},
    {18, EAST, "they outlast the game", "80,84,84,84/40,10,30,20/84,84,84,84/0,0,0,0 S 4", "80-84",
     "40,10,30,20"},
    {19, SOUTH, "and another seat's leaving",
     "40,10,30,20/1,2,3,4/0,0,0,0/0,0,0,0 S 4 rules=players=4-solo", "E resign", "40,10,30,20"},
};

START_TEST(pieces_keep_their_indexes)
{
    const struct index_case *row = &cases[_i];
    for (int quarters = 0; quarters < 4; quarters += least_turn(row->start)) {
        pachisi_game *game = turned_game(row->start, row->events, quarters);
        int seat = turned_seat(row->seat, quarters);
        char steps[64];
        snprintf(steps, sizeof steps, "%d,%d,%d,%d", pachisi_game_step(game, seat, 0),
                 pachisi_game_step(game, seat, 1), pachisi_game_step(game, seat, 2),
                 pachisi_game_step(game, seat, 3));
        EXPECT_TEXT(game, row->name, steps, row->steps);
        pachisi_game_free(game);
    }
}
END_TEST

void add_index_tests(TCase *tests, int rule)
{
    ADD_ROWS(tests, pieces_keep_their_indexes, cases, rule);
}
