/* Saved bytes that are cut short, lengthened or changed are refused. */

#include "samples.h"
#include "suites.h"

#include <stdlib.h>
#include <string.h>

static unsigned char *saved_sample(int sample, size_t *length)
{
    pachisi_game *game = sample_game(sample);
    unsigned char *bytes = bytes_of(game, length);
    pachisi_game_free(game);
    game = pachisi_game_from_bytes(bytes, *length, NULL);
    ck_assert_ptr_nonnull(game);
    pachisi_game_free(game);
    return bytes;
}

/* By the reader of any input too, which takes bytes with a damaged start for text. */
static void check_refused(const unsigned char *bytes, size_t length, const char *damage, size_t at)
{
    pachisi_error *error = pachisi_error_new();
    pachisi_game *game = pachisi_game_from_bytes(bytes, length, error);
    int status = pachisi_error_status(error);
    if (game || (status != PACHISI_ERROR_SYNTAX && status != PACHISI_ERROR_VERSION))
        ck_abort_msg("%s %zu gives status %d", damage, at, status);
    if (pachisi_game_read(bytes, length, NULL, PACHISI_READ_PARTIAL, error))
        ck_abort_msg("%s %zu is read", damage, at);
    pachisi_error_free(error);
}

START_TEST(every_truncation_is_refused)
{
    size_t length;
    unsigned char *bytes = saved_sample(_i, &length);
    unsigned char *copy = malloc(length);
    /* Each ends where its memory does, so that a sanitizer sees a read past it. */
    for (size_t kept = 0; kept < length; kept++)
        check_refused(memcpy(copy + length - kept, bytes, kept), kept, "a cut at byte", kept);
    free(copy);
    free(bytes);
}
END_TEST

START_TEST(every_flipped_bit_is_refused)
{
    size_t length;
    unsigned char *bytes = saved_sample(_i, &length);
    for (size_t bit = 0; bit < 8 * length; bit++) {
        bytes[bit / 8] ^= 1U << bit % 8;
        check_refused(bytes, length, "flipped bit", bit);
        bytes[bit / 8] ^= 1U << bit % 8;
    }
    free(bytes);
}
END_TEST

START_TEST(every_added_byte_is_refused)
{
    size_t length;
    unsigned char *bytes = saved_sample(_i, &length);
    unsigned char *longer = memcpy(malloc(length + 1), bytes, length);
    for (size_t byte = 0; byte < 256; byte++) {
        longer[length] = (unsigned char)byte;
        check_refused(longer, length + 1, "added byte", byte);
    }
    free(longer);
    free(bytes);
}
END_TEST

Suite *damage_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("damage", &suite);
    tcase_add_loop_test(tests, every_truncation_is_refused, 0, SAMPLE_COUNT);
    tcase_add_loop_test(tests, every_flipped_bit_is_refused, 0, SAMPLE_COUNT);
    tcase_add_loop_test(tests, every_added_byte_is_refused, 0, SAMPLE_COUNT);
    return suite;
}
