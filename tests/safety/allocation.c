/* Every allocation may fail, some calls never allocate, and a game stays small. */

#include "allocator.h"
#include "fingerprint.h"
#include "samples.h"
#include "suites.h"
#include "trial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SOME_ROOM = 256, WHOLE_GAME = 1000000 };

struct attempt {
    size_t allocations;
    uint64_t outcome;
};

static size_t to_fail;

static void start_counting(void)
{
    allocator.calls = 0;
    allocator.failing = to_fail;
}

/* Makes a call with one of its allocations failing, or none if that is 0. */
static struct attempt attempt_call(int call, int sample, size_t failing)
{
    pachisi_game *game = sample_game(sample);
    pachisi_error *error = pachisi_error_new();
    uint64_t before = fingerprint(game);
    struct trial trial = {
        .game = game, .changed = game, .fault = error, .error = error, .capacity = SOME_ROOM};
    struct trial given = trial;

    to_fail = failing;
    trial.on_ready = start_counting;
    trial_run(&trial, call);
    struct attempt attempt = {.allocations = allocator.calls};
    allocator.failing = 0;

    if (failing > 0) {
        ck_assert_msg(trial.result == PACHISI_ERROR_MEMORY,
                      "%s, sample %d: allocation %zu gives %d", call_text(call), sample, failing,
                      trial.result);
        ck_assert_msg(fingerprint(game) == before, "%s, sample %d: allocation %zu changes the game",
                      call_text(call), sample, failing);
        ck_assert(!trial.has_error || pachisi_error_status(error) == PACHISI_ERROR_MEMORY);
        for (int at = 0; at < trial.output_count; at++)
            ck_assert(is_untouched(&trial.outputs[at], 0));
        trial_end(&trial);
        trial = given;
        trial_run(&trial, call);
    }
    attempt.outcome = hash_number(trial_fingerprint(&trial), fingerprint(game));

    trial_end(&trial);
    pachisi_error_free(error);
    pachisi_game_free(game);
    ck_assert_msg(allocator.held == 0, "%s, sample %d: allocation %zu leaks", call_text(call),
                  sample, failing);
    return attempt;
}

START_TEST(a_call_that_runs_out_of_memory_can_be_made_again)
{
    for (int sample = 0; sample < samples_for(_i); sample++) {
        struct attempt whole = attempt_call(_i, sample, 0);
        for (size_t failing = 1; failing <= whole.allocations; failing++)
            ck_assert_msg(attempt_call(_i, sample, failing).outcome == whole.outcome,
                          "%s, sample %d: differs after allocation %zu failed", call_text(_i),
                          sample, failing);
    }
}
END_TEST

/* A game whose history and tags must each grow several times as it is read. */
static pachisi_game *long_game(void)
{
    pachisi_game *game = new_game("mitra");
    uint64_t random = 1;
    pachisi_game_set_seed(game, 1);
    play_randomly(game, &random, 600);
    for (int tag = 0; tag < 20; tag++) {
        char name[16];
        snprintf(name, sizeof name, "Tag%d", tag);
        ck_assert_int_eq(pachisi_game_set_tag(game, name, "a \"quoted\" value", NULL), PACHISI_OK);
    }
    return game;
}

static void check_reading(const pachisi_game *saved, const void *data, size_t length, int flags)
{
    pachisi_error *error = pachisi_error_new();
    size_t held = allocator.held;
    pachisi_game *game = NULL;
    for (allocator.failing = 1; !game; allocator.failing++) {
        allocator.calls = 0;
        game = pachisi_game_read(data, length, NULL, flags, error);
        bool failed = allocator.calls >= allocator.failing;
        ck_assert_int_eq(pachisi_error_status(error), failed ? PACHISI_ERROR_MEMORY : PACHISI_OK);
        ck_assert(!failed || (!game && allocator.held == held));
    }
    ck_assert_uint_gt(allocator.failing, 3);
    allocator.failing = 0;
    ck_assert(fingerprint(game) == fingerprint(saved));
    pachisi_game_free(game);
    pachisi_error_free(error);
}

START_TEST(reading_may_run_out_of_memory_at_any_point)
{
    pachisi_game *game = long_game();
    char *record = record_of(game);
    size_t length;
    unsigned char *bytes = bytes_of(game, &length);
    check_reading(game, record, strlen(record), _i);
    check_reading(game, bytes, length, _i);
    free(bytes);
    free(record);
    pachisi_game_free(game);
}
END_TEST

START_TEST(many_events_are_applied_all_or_none)
{
    char events[200 * 7 + 1] = "";
    for (size_t at = 0; at + 1 < sizeof events; at += 7)
        memcpy(events + at, "2 pass ", 8);
    pachisi_game *game = game_at("0,0,0,5/0,0,0,0/0,0,0,0/0,0,0,0 S -");
    apply(game, "3 5-8 4 0-4");
    pachisi_game_seek(game, 2);
    uint64_t before = fingerprint(game);

    size_t failing = 0;
    for (int status = PACHISI_ERROR_MEMORY; status != PACHISI_OK;) {
        ck_assert_int_eq(status, PACHISI_ERROR_MEMORY);
        ck_assert(fingerprint(game) == before);
        allocator.calls = 0;
        allocator.failing = ++failing;
        status = pachisi_game_apply(game, events, strlen(events), NULL);
        allocator.failing = 0;
    }
    ck_assert_uint_gt(failing, 1);
    ck_assert_int_eq(pachisi_game_event_count(game), 402);
    pachisi_game_free(game);
    ck_assert_uint_eq(allocator.held, 0);
}
END_TEST

START_TEST(with_room_reserved_a_whole_game_allocates_nothing)
{
    pachisi_game *start = new_game(pachisi_preset_name(_i));
    pachisi_game *game = pachisi_game_clone(start);
    pachisi_game_set_seed(game, 5);
    play_randomly(game, &(uint64_t){5}, WHOLE_GAME);
    int events = pachisi_game_event_count(game);
    pachisi_game_free(game);

    game = pachisi_game_clone(start);
    ck_assert_int_eq(pachisi_game_reserve(game, events), PACHISI_OK);
    allocator.calls = 0;
    for (int round = 0; round < 2; round++) {
        pachisi_game_set_seed(game, 5);
        play_randomly(game, &(uint64_t){5}, WHOLE_GAME);
        ck_assert_int_eq(pachisi_game_phase(game), PACHISI_PHASE_OVER);
        ck_assert_int_eq(pachisi_game_seek(game, 0), PACHISI_OK);
        ck_assert_int_eq(pachisi_game_seek(game, events), PACHISI_OK);
        char last[16];
        int length = pachisi_game_event_to_text(game, events - 1, last, sizeof last);
        ck_assert_int_eq(pachisi_game_undo(game), PACHISI_OK);
        ck_assert_int_eq(pachisi_game_apply(game, last, (size_t)length, NULL), PACHISI_OK);
        ck_assert_int_eq(pachisi_game_copy_position(game, start), PACHISI_OK);
    }
    ck_assert_uint_eq(allocator.calls, 0);
    pachisi_game_free(game);
    pachisi_game_free(start);
}
END_TEST

/* Those that return a handle, add to a game, or say that they need memory for their work. */
static bool may_allocate(const char *call)
{
    static const char names[] =
        "pachisi_error_new( pachisi_game_new( pachisi_game_from_position( "
        "pachisi_game_from_record( "
        "pachisi_game_from_bytes( pachisi_game_read( pachisi_game_with_rules( pachisi_game_clone( "
        "pachisi_game_reserve( pachisi_game_roll( pachisi_game_throw( pachisi_game_play( "
        "pachisi_game_resign( pachisi_game_apply( pachisi_game_set_tag( pachisi_bot_play_out( "
        "pachisi_analysis_capture_chance( pachisi_game_set_comment( pachisi_reader_new( "
        "pachisi_reader_feed( pachisi_reader_next( pachisi_review_new( pachisi_review_to_game( "
        "pachisi_fit_rules(";
    char name[64];
    snprintf(name, sizeof name, "%.*s(", (int)strcspn(call, "("), call);
    return strstr(names, name) != NULL;
}

START_TEST(no_other_call_allocates)
{
    for (int call = 0; call_text(call); call++)
        if (!may_allocate(call_text(call)))
            ck_assert_msg(attempt_call(call, _i, 0).allocations == 0, "%s", call_text(call));
}
END_TEST

START_TEST(a_game_takes_544_bytes_and_8_for_each_event)
{
    pachisi_game *game = new_game(pachisi_preset_name(_i));
    uint64_t random = 3;
    pachisi_game_set_seed(game, 3);
    ck_assert_uint_gt(allocator.held, 0);
    while (pachisi_game_phase(game) != PACHISI_PHASE_OVER) {
        size_t events = (size_t)pachisi_game_event_count(game);
        if (allocator.held > 544 + 8 * events)
            ck_abort_msg("%zu bytes for %zu events", allocator.held, events);
        play_randomly(game, &random, 1);
    }
    pachisi_game_free(game);
}
END_TEST

Suite *allocation_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("allocation", &suite);
    int presets = pachisi_preset_count();
    int flags = PACHISI_READ_AUDIT + PACHISI_READ_PARTIAL;
    tcase_add_loop_test(tests, a_call_that_runs_out_of_memory_can_be_made_again, 0, call_count());
    tcase_add_loop_test(tests, reading_may_run_out_of_memory_at_any_point, 0, flags + 1);
    tcase_add_test(tests, many_events_are_applied_all_or_none);
    tcase_add_loop_test(tests, with_room_reserved_a_whole_game_allocates_nothing, 0, presets);
    tcase_add_loop_test(tests, no_other_call_allocates, 0, SAMPLE_COUNT);
    tcase_add_loop_test(tests, a_game_takes_544_bytes_and_8_for_each_event, 0, presets);
    return suite;
}
