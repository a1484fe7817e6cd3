/* What is written is read back as it was. */

#include "numbers.h"
#include "properties.h"

#include <stdlib.h>

static void position_is_read_back(const pachisi_game *game, uint64_t *random)
{
    (void)random;
    struct snapshot written = snapshot_of(game);
    pachisi_game *read =
        pachisi_game_from_position(written.position.chars, strlen(written.position.chars), NULL);
    EXPECT(game, read, "%s", "its own text is refused");

    /* A position's text sorts the steps, and so loses the pieces' indexes. */
    memcpy(written.steps, snapshot_of(read).steps, sizeof written.steps);
    expect_snapshot(read, "position", &written);
    pachisi_game_free(read);

    for (int index = 0; index < written.moves.count; index++) {
        char text[16];
        pachisi_move_to_text(written.moves.list[index], text, sizeof text);
        EXPECT_INT(game, text, move_named(game, text), written.moves.list[index]);
    }
}

START_TEST(positions_and_moves_round_trip)
{
    hold_in_positions(position_is_read_back, _i, 150, 200);
}
END_TEST

static void expect_read_back(pachisi_game *read, const char *about, const pachisi_game *game)
{
    EXPECT(game, read, "this is refused: %s", about);
    expect_same_game(read, about, game);
    char *record = record_of(read);
    char *expected = record_of(game);
    bool same = strcmp(record, expected) == 0;
    free(record);
    free(expected);
    EXPECT(game, same, "the record differs after %s", about);
    pachisi_game_free(read);
}

static void game_is_read_back(const pachisi_game *game, uint64_t *random)
{
    (void)random;
    char *record = record_of(game);
    expect_read_back(pachisi_game_from_record(record, strlen(record), NULL), "its record", game);
    free(record);

    size_t length;
    unsigned char *bytes = bytes_of(game, &length);
    expect_read_back(pachisi_game_from_bytes(bytes, length, NULL), "its bytes", game);
    free(bytes);
}

START_TEST(records_and_bytes_round_trip)
{
    hold_in_games(game_is_read_back, _i, 100, 600);
}
END_TEST

START_TEST(rule_sets_round_trip)
{
    uint64_t random = (uint64_t)_i;
    for (int sets = 0; sets < 200; sets++) {
        pachisi_game *game = new_game(random_rules(&random).chars);
        struct text rules;
        pachisi_game_to_rules(game, rules.chars, sizeof rules.chars);
        expect_read_back(new_game(rules.chars), rules.chars, game);
        pachisi_game_free(game);
    }
}
END_TEST

struct keyed {
    uint64_t key;
    struct text position;
};

static struct keyed seen[4096];
static int seen_count;

static void note_key(const pachisi_game *game, uint64_t *random)
{
    (void)random;
    if (seen_count == COUNT_OF(seen))
        return;
    seen[seen_count].position = position_of(game);
    pachisi_game_key(game, &seen[seen_count++].key);
}

static int by_key(const void *first, const void *second)
{
    uint64_t a = ((const struct keyed *)first)->key, b = ((const struct keyed *)second)->key;
    return (a > b) - (a < b);
}

START_TEST(different_positions_have_different_keys)
{
    seen_count = 0;
    hold_in_positions(note_key, _i, 200, 40);
    qsort(seen, (size_t)seen_count, sizeof seen[0], by_key);
    for (int index = 1; index < seen_count; index++)
        if (seen[index].key == seen[index - 1].key)
            ck_assert_str_eq(seen[index].position.chars, seen[index - 1].position.chars);
}
END_TEST

Suite *round_trip_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("round-trips", &suite);
    ADD_BATCHES(tests, positions_and_moves_round_trip);
    ADD_BATCHES(tests, records_and_bytes_round_trip);
    ADD_BATCHES(tests, rule_sets_round_trip);
    ADD_BATCHES(tests, different_positions_have_different_keys);
    return suite;
}
