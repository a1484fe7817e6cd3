/* Pieces keep their indexes, and of those on one step the lowest moves. */

#include "suites.h"
#include "turning.h"

static const struct index_case {
    int rule;
    const char *name, *start, *events;
    int seat;
    int steps[4];
} cases[] = {
    {6,
     "indexes are in the order written",
     "40,10,30,20/0,0,0,0/0,0,0,0/0,0,0,0 S 4",
     "",
     0,
     {40, 10, 30, 20}},
    {6,
     "a piece that overtakes keeps its index",
     "10,11,12,13/0,0,0,0/0,0,0,0/0,0,0,0 S 4",
     "10-14",
     0,
     {14, 11, 12, 13}},
    {6,
     "of a stack the lowest moves",
     "30,10,5,10/0,0,0,0/0,0,0,0/0,0,0,0 S 4",
     "10-14",
     0,
     {30, 14, 5, 10}},
    {6,
     "a higher index joins a stack and stays",
     "16,10,30,40/0,0,0,0/0,0,0,0/0,0,0,0 S 6",
     "10-16 2 16-18",
     0,
     {18, 16, 30, 40}},
    {6,
     "a lower index joins a stack and moves on",
     "10,16,16,16/0,0,0,0/0,0,0,0/0,0,0,0 S 6",
     "10-16 2 16-18",
     0,
     {18, 16, 16, 16}},
    {6,
     "a middle index joins a stack",
     "16,10,16,40/0,0,0,0/0,0,0,0/0,0,0,0 S 6",
     "10-16 6 16-22 2 16-18",
     0,
     {22, 18, 16, 40}},
    {7,
     "in a new game the pieces enter in order",
     "new standard",
     "5 2 3 4 6 0-6 10 0-10 25 0-25",
     0,
     {6, 10, 25, 0}},
    {9,
     "a captured piece keeps its index",
     "0,0,0,18/5,80,71,0/0,0,0,0/0,0,0,0 S 2",
     "18x20",
     1,
     {5, 80, 0, 0}},
    {9,
     "it enters before a higher index",
     "0,0,0,18/5,71,0,0/0,0,0,0/0,0,0,0 S 2 rules=capture-bonus=no",
     "18x20 6 0-6",
     1,
     {5, 6, 0, 0}},
    {9,
     "and after a lower one",
     "0,0,0,18/0,5,71,0/0,0,0,0/0,0,0,0 S 2 rules=capture-bonus=no",
     "18x20 6 0-6 10 0-10",
     1,
     {6, 5, 10, 0}},
    {12,
     "a piece that laps keeps its index",
     "30,74,20,40/0,0,0,0/0,0,0,0/0,0,0,0 S 4",
     "74-10",
     0,
     {30, 10, 20, 40}},
    {12,
     "a lower index laps on to a stack",
     "74,12,12,12/0,0,0,0/0,0,0,0/0,0,0,0 S 6",
     "74-12 2 12-14",
     0,
     {14, 12, 12, 12}},
    {12,
     "a higher index laps on to a stack",
     "12,74,40,50/0,0,0,0/0,0,0,0/0,0,0,0 S 6",
     "74-12 2 12-14",
     0,
     {14, 12, 40, 50}},
    {17,
     "a partner's pieces keep theirs",
     "84,84,84,84/0,0,0,0/30,10,10,5/0,0,0,0 S 4 rules=finished=partner",
     "10-14",
     2,
     {30, 14, 10, 5}},
    {18,
     "they outlast the game",
     "80,84,84,84/40,10,30,20/84,84,84,84/0,0,0,0 S 4",
     "80-84",
     1,
     {40, 10, 30, 20}},
    {19,
     "and another seat's leaving",
     "40,10,30,20/1,2,3,4/0,0,0,0/0,0,0,0 S 4 rules=players=4-solo",
     "E resign",
     0,
     {40, 10, 30, 20}},
};

START_TEST(pieces_keep_their_indexes)
{
    const struct index_case *row = &cases[_i];
    for (int quarters = 0; quarters < 4; quarters += least_turn(row->start)) {
        pachisi_game *game = turned_game(row->start, row->events, quarters);
        int seat = turned_seat(row->seat, quarters);
        for (int piece = 0; piece < 4; piece++)
            EXPECT_INT(game, row->name, pachisi_game_step(game, seat, piece), row->steps[piece]);
        pachisi_game_free(game);
    }
}
END_TEST

void add_index_tests(TCase *tests, int rule)
{
    ADD_ROWS(tests, pieces_keep_their_indexes, cases, rule);
}
