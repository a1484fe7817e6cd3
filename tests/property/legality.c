/* Every listed move plays, everything else is refused, and a refusal changes nothing. */

#include "numbers.h"
#include "properties.h"

#include <stdio.h>

static int order_of(pachisi_move move)
{
    if (pachisi_move_flags(move) & PACHISI_MOVE_PASS)
        return 2000000;
    return (pachisi_move_flags(move) & PACHISI_MOVE_PAIR ? 1000000 : 0) +
           pachisi_move_value(move) * 10000 + pachisi_move_from(move) * 100 + pachisi_move_to(move);
}

static void moves_are_listed_in_order(const pachisi_game *game, uint64_t *random)
{
    struct moves moves = legal_moves(game);
    EXPECT_INT(game, "due", moves.count > 0, pachisi_game_phase(game) == PACHISI_PHASE_MOVE);
    for (int index = 1; index < moves.count; index++)
        EXPECT(game, order_of(moves.list[index - 1]) < order_of(moves.list[index]),
               "out of order: %s", moves_of(game).chars);

    struct moves part = {0};
    int capacity = random_below(random, 20);
    part.count = pachisi_game_moves(game, part.list, (size_t)capacity);
    memset(moves.list + capacity, 0, (size_t)(MOVES_ROOM - capacity) * sizeof moves.list[0]);
    EXPECT(game, memcmp(&part, &moves, sizeof moves) == 0, "with room for %d moves", capacity);
}

START_TEST(a_list_is_in_order_whatever_its_room)
{
    hold_in_positions(moves_are_listed_in_order, _i, 200, 200);
}
END_TEST

static void expect_played_if_listed(pachisi_game *game, const struct moves *moves,
                                    pachisi_move move)
{
    int status = pachisi_game_play(game, move);
    if (status == PACHISI_OK)
        pachisi_game_undo(game);
    EXPECT(game, status == (is_listed(moves, move) ? PACHISI_OK : PACHISI_ERROR_ILLEGAL),
           "playing %#x gives %d", move, status);
}

/* Tried are all the moves of all rule sets, each listed move with each bit flipped, and noise. */
static void only_listed_moves_play(const pachisi_game *original, uint64_t *random)
{
    pachisi_game *game = pachisi_game_clone(original);
    struct moves moves = legal_moves(game);
    const struct known_move *known;
    int count = known_moves(&known), listed = 0;
    for (int index = 0; index < count; index++) {
        expect_played_if_listed(game, &moves, known[index].number);
        listed += is_listed(&moves, known[index].number);
    }
    EXPECT_INT(game, "known moves", listed, moves.count);

    for (int index = 0; index < moves.count; index++)
        for (pachisi_move bit = 1; bit != 0; bit <<= 1)
            expect_played_if_listed(game, &moves, moves.list[index] ^ bit);
    for (int shift = 0; shift < 32; shift++)
        expect_played_if_listed(game, &moves, (pachisi_move)random_bits(random) >> shift);
    expect_played_if_listed(game, &moves, 0);
    expect_same_game(game, "after the refusals", original);
    pachisi_game_free(game);
}

START_TEST(every_listed_move_plays_and_no_other_number)
{
    hold_in_positions(only_listed_moves_play, _i, 40, 24);
}
END_TEST

static void expect_refused(const pachisi_game *game, const char *call, int status)
{
    EXPECT(game, status < 0, "%s is not refused", call);
}

#define EXPECT_REFUSED(game, call) expect_refused(game, #call, call)

static void make_refused_calls(pachisi_game *game)
{
    if (pachisi_game_phase(game) != PACHISI_PHASE_THROW) {
        EXPECT_REFUSED(game, pachisi_game_roll(game));
        EXPECT_REFUSED(game, pachisi_game_throw(game, pachisi_game_throw_value(game, 2)));
    }
    if (pachisi_game_event_count(game) > 0 || !pachisi_game_opening(game))
        EXPECT_REFUSED(game, pachisi_game_skip_opening(game, PACHISI_SEAT_NORTH));
    for (int seat = 0; seat <= PACHISI_SEAT_NONE; seat++)
        if (pachisi_game_judge_resign(game, seat, NULL) < 0 || seat == PACHISI_SEAT_NONE)
            EXPECT_REFUSED(game, pachisi_game_resign(game, seat));
    EXPECT_REFUSED(game, pachisi_game_throw(game, 1));
    EXPECT_REFUSED(game, pachisi_game_play(game, 0));
    EXPECT_REFUSED(game, pachisi_game_seek(game, 1000));
}

/* Legal events, and then one that is not: none may stand. */
static void apply_with_a_bad_end(pachisi_game *game, uint64_t *random)
{
    pachisi_game *ahead = pachisi_game_clone(game);
    play_randomly(ahead, random, random_below(random, 40));
    struct text events = {""};
    int length = 0;
    for (int at = pachisi_game_event_count(game); at < pachisi_game_event_count(ahead); at++) {
        length += pachisi_game_event_to_text(ahead, at, events.chars + length, 16);
        events.chars[length++] = ' ';
    }
    pachisi_game_free(ahead);
    length += sprintf(events.chars + length, "%s", random_below(random, 2) ? "61" : "?");
    expect_refused(game, events.chars,
                   pachisi_game_apply(game, events.chars, (size_t)length, NULL));
}

static void refusals_change_nothing(const pachisi_game *original, uint64_t *random)
{
    pachisi_game *game = pachisi_game_clone(original);
    int count = pachisi_game_event_count(game);
    pachisi_game_seek(game, random_below(random, count + 1));
    pachisi_game *before = pachisi_game_clone(game);

    make_refused_calls(game);
    apply_with_a_bad_end(game, random);
    expect_same_game(game, "after the refusals", before);
    EXPECT_INT(game, "undone events", pachisi_game_seek(game, count), PACHISI_OK);
    expect_same_game(game, "redone after the refusals", original);
    pachisi_game_free(before);
    pachisi_game_free(game);
}

START_TEST(a_refused_call_changes_nothing)
{
    hold_in_games(refusals_change_nothing, _i, 200, 150);
}
END_TEST

/* A listed move, written in full or in part, and often a little wrong. */
static struct text near_move(const pachisi_game *game, uint64_t *random)
{
    struct moves moves = legal_moves(game);
    pachisi_move move = moves.list[random_below(random, moves.count)];
    int numbers[] = {pachisi_move_from(move), pachisi_move_to(move), pachisi_move_value(move)};
    char parts[3][16];
    for (int at = 0; at < 3; at++) {
        int number = random_below(random, 6) ? numbers[at] : random_below(random, 150);
        number = number < 0 ? 0 : number;
        if (at == 2 || random_below(random, 3) ||
            pachisi_board_name(pachisi_game_mover(game), number, parts[at], sizeof parts[at]) < 0)
            sprintf(parts[at], at == 2 ? "/%d" : "%d", number);
    }
    struct text text;
    sprintf(text.chars, "%s%c%s%s%s", parts[0], random_below(random, 4) ? '-' : 'x', parts[1],
            random_below(random, 3) ? "" : parts[2], random_below(random, 6) ? "" : "(2)");
    return text;
}

static void applying_agrees_with_the_referee(const pachisi_game *original, uint64_t *random)
{
    if (pachisi_game_phase(original) != PACHISI_PHASE_MOVE)
        return;
    struct text text = near_move(original, random);
    size_t length = strlen(text.chars);
    pachisi_game *game = pachisi_game_clone(original);
    EXPECT_INT(original, text.chars, pachisi_game_apply(game, text.chars, length, NULL),
               pachisi_game_judge(original, text.chars, length, NULL));
    pachisi_move move = 0;
    if (pachisi_game_parse_move(original, text.chars, length, &move, NULL) == PACHISI_OK) {
        pachisi_game *played = pachisi_game_clone(original);
        pachisi_game_play(played, move);
        expect_same_game(game, text.chars, played);
        pachisi_game_free(played);
    }
    pachisi_game_free(game);
}

START_TEST(a_written_move_is_applied_as_the_referee_reads_it)
{
    hold_in_positions(applying_agrees_with_the_referee, _i, 100, 200);
}
END_TEST

Suite *legality_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("legality", &suite);
    ADD_BATCHES(tests, a_list_is_in_order_whatever_its_room);
    ADD_BATCHES(tests, every_listed_move_plays_and_no_other_number);
    ADD_BATCHES(tests, a_refused_call_changes_nothing);
    ADD_BATCHES(tests, a_written_move_is_applied_as_the_referee_reads_it);
    return suite;
}
