/* The targets that make a game from their input. */

#include "checksum.h"
#include "fingerprint.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

void fuzz_rules(const uint8_t *data, size_t size)
{
    pachisi_error *error = pachisi_error_new();
    char *rules = terminated(data, size);
    check_read(pachisi_game_new(rules, error), error);

    static const char position[] = "0,8,25,83/0,0,8,12/1,77,84,84/0,0,0,0 S 2";
    pachisi_game *standard = pachisi_game_from_position(position, sizeof position - 1, NULL);
    check_read(pachisi_game_with_rules(standard, rules, error), error);
    pachisi_game_free(standard);
    free(rules);
    pachisi_error_free(error);
}

/* Whatever one reader accepts, the reader of any input reads alike. */
static void check_read_alike(const pachisi_game *game, const uint8_t *data, size_t size)
{
    pachisi_game *any = pachisi_game_read(data, size, NULL, 0, NULL);
    REQUIRE(any && fingerprint(any) == fingerprint(game));
    pachisi_game_free(any);
}

void fuzz_position(const uint8_t *data, size_t size)
{
    pachisi_error *error = pachisi_error_new();
    pachisi_game *game = pachisi_game_from_position((const char *)data, size, error);
    REQUIRE(!game == (pachisi_error_status(error) < 0));
    if (game) {
        check_read_alike(game, data, size);
        const char *preset = pachisi_preset_name((int)size % pachisi_preset_count());
        check_read(pachisi_game_with_rules(game, preset, error), error);
    }
    check_read(game, error);
    pachisi_error_free(error);
}

void fuzz_record(const uint8_t *data, size_t size)
{
    pachisi_error *error = pachisi_error_new();
    pachisi_game *game = pachisi_game_from_record((const char *)data, size, error);
    REQUIRE(!game == (pachisi_error_status(error) < 0));
    /* A title may be anything, even the start of saved bytes, "\x89PCH", whole or damaged. */
    if (pachisi_game_event_count(game) > 0 && data[0] != 0x89 &&
        (size < 4 || memcmp(data + 1, "PCH", 3) != 0))
        check_read_alike(game, data, size);
    check_read(game, error);

    /* The size picks the arguments, so that a record is an input as it stands. */
    const char *rules = size / 4 % 4 == 0 ? "collect=yes" : NULL;
    check_read(pachisi_game_read(data, size, rules, (int)(size % 4), error), error);
    pachisi_error_free(error);
}

void fuzz_bytes(const uint8_t *data, size_t size)
{
    pachisi_error *error = pachisi_error_new();
    check_read(pachisi_game_from_bytes(data, size, error), error);

    uint8_t *mended = memcpy(malloc(size), data, size);
    mend_checksum(mended, size);
    pachisi_game *game = pachisi_game_from_bytes(mended, size, error);
    REQUIRE(!game == (pachisi_error_status(error) < 0));
    if (game) {
        check_read_alike(game, mended, size);
    } else {
        int status = pachisi_error_status(error);
        REQUIRE(status == PACHISI_ERROR_SYNTAX || status == PACHISI_ERROR_LIMIT ||
                status == PACHISI_ERROR_VERSION);
    }
    check_read(game, error);

    game = pachisi_game_read(mended, size, NULL, PACHISI_READ_AUDIT | PACHISI_READ_PARTIAL, error);
    check_error(error, pachisi_error_status(error));
    pachisi_game_free(game);
    free(mended);
    pachisi_error_free(error);
}
