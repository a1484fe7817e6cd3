/* Rule 18: each seat's place. */

#include "suites.h"

/* A digit for each seat, or `-` where the rules have none. */
static const struct standing_case {
    int rule;
    const char *position, *places;
} standings[] = {
    {18, "84,84,84,84/0,0,0,3/0,0,0,3/0,0,0,3 E -", "0000"},
    {18, "0,0,0,3/84,84,84,84/0,0,0,3/84,84,84,84 - -", "2121"},
    {18, "-/0,0,0,3/-/0,0,0,3 - -", "2121"},
    {18, "0,0,0,83/0,0,0,83/0,0,0,0/0,0,0,0 - - rules=last-square=exact", "1111"},
    {18, "0,0,0,3/84,84,84,84/-/0,0,0,3 - - rules=players=4-solo", "2142"},
    {18, "-/0,0,0,3/-/- - - rules=players=3-solo", "212-"},
    {18, "0,0,0,3/84,84,84,84/0,0,0,3/84,84,84,84 S - placed=WE rules=players=4-solo,places=all",
     "0201"},
    {18, "0,0,0,3/-/0,0,0,3/84,84,84,84 S - rules=players=4-solo,places=all", "0001"},
    {18,
     "84,84,84,84/84,84,84,84/0,0,0,3/84,84,84,84 - - placed=WSE rules=players=4-solo,places=all",
     "2341"},
    {18, "-/84,84,84,84/0,0,0,3/- - - rules=players=4-solo,places=all", "3123"},
    {18, "0,0,0,83/84,84,84,84/0,0,0,83/- - - rules=players=4-solo,last-square=exact,places=all",
     "2124"},
};

START_TEST(each_seat_has_its_place)
{
    pachisi_game *game = game_at(standings[_i].position);
    char places[5] = "";
    for (int seat = 0; seat < 4; seat++) {
        int place = pachisi_game_place(game, seat);
        places[seat] = (char)(place < 0 ? '-' : '0' + place);
    }
    EXPECT_TEXT(game, "places", places, standings[_i].places);
    pachisi_game_free(game);
}
END_TEST

static const struct playing_on_case {
    int rule, plays_on;
    const char *rules;
} playings_on[] = {
    {18, 1, "players=3-solo,places=all"},
    {18, 0, "players=3-solo"},
    {18, 0, "players=2-solo,places=all"},
    {18, 0, "places=all"},
};

START_TEST(only_three_sides_or_more_play_for_places)
{
    pachisi_game *game = new_game(playings_on[_i].rules);
    EXPECT_INT(game, "plays on", pachisi_game_plays_for_places(game), playings_on[_i].plays_on);
    pachisi_game_free(game);
}
END_TEST

void add_standing_tests(TCase *tests, int rule)
{
    ADD_ROWS(tests, only_three_sides_or_more_play_for_places, playings_on, rule);
    ADD_ROWS(tests, each_seat_has_its_place, standings, rule);
}
