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

/* A title may be anything, even the start of saved bytes, "\x89PCH", whole or damaged. */
static bool starts_as_bytes(const uint8_t *data, size_t size)
{
    return data[0] == 0x89 || (size >= 4 && memcmp(data + 1, "PCH", 3) == 0);
}

void fuzz_position(const uint8_t *data, size_t size)
{
    pachisi_error *error = pachisi_error_new();
    pachisi_game *game = pachisi_game_from_position((const char *)data, size, error);
    REQUIRE(!game == (pachisi_error_status(error) < 0));
    if (game) {
        if (!starts_as_bytes(data, size))
            check_read_alike(game, data, size);
        const char *preset = pachisi_preset_name((int)size % pachisi_preset_count());
        check_read(pachisi_game_with_rules(game, preset, error), error);
    }
    check_read(game, error);
    pachisi_error_free(error);
}

/* Standard rules fit a record if it can be read under them. */
static void check_fit(const uint8_t *data, size_t size, pachisi_error *error)
{
    static char fits[1 << 20];
    int length = pachisi_fit_rules(data, size, 0, fits, sizeof fits, error);
    check_error(error, length < 0 ? length : PACHISI_OK);
    pachisi_game *game = pachisi_game_read(data, size, "standard", PACHISI_READ_OTHER_RULES, NULL);
    if (pachisi_game_event_count(game) > 0)
        REQUIRE(length > 0 && strcspn(fits, " ") == 8 && strncmp(fits, "standard", 8) == 0);
    pachisi_game_free(game);
}

void fuzz_record(const uint8_t *data, size_t size)
{
    pachisi_error *error = pachisi_error_new();
    pachisi_game *game = pachisi_game_from_record((const char *)data, size, error);
    REQUIRE(!game == (pachisi_error_status(error) < 0));
    if (pachisi_game_event_count(game) > 0 && !starts_as_bytes(data, size))
        check_read_alike(game, data, size);
    check_read(game, error);

    /* The size picks the arguments, so that a record is an input as it stands. */
    const char *rules = size / 4 % 4 == 0 ? "collect=yes" : NULL;
    int flags = (int)(size % 4) | (size / 4 % 8 == 0 ? PACHISI_READ_OTHER_RULES : 0);
    check_read(pachisi_game_read(data, size, rules, flags, error), error);
    if (size % 64 == 63)
        check_fit(data, size, error);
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

/* What a reader found in a file. */
struct findings {
    uint64_t hash; /* of every game and fault, in order */
    int count;
    uint64_t last; /* the last game's fingerprint, or 0 after a fault */
};

static struct findings find_games(const uint8_t *data, size_t size, size_t part)
{
    struct findings found = {0};
    pachisi_error *error = pachisi_error_new();
    pachisi_reader *reader = pachisi_reader_new(NULL, 0, error);
    for (size_t length = 1; length > 0; data += length, size -= length) {
        length = size < part ? size : part;
        REQUIRE(pachisi_reader_feed(reader, data, length) == PACHISI_OK);
        pachisi_game *game = NULL;
        for (int status; (status = pachisi_reader_next(reader, &game, error)) != 0; game = NULL) {
            check_error(error, status < 0 ? status : PACHISI_OK);
            REQUIRE((game != NULL) == (status == 1));
            const char *code = pachisi_error_code(error);
            found.last = game ? fingerprint(game) : 0;
            found.hash = hash_number(hash_bytes(found.hash, code, strlen(code)), found.last);
            found.hash = hash_number(found.hash, (uint64_t)pachisi_error_line(error));
            found.hash = hash_number(found.hash, (uint64_t)pachisi_error_column(error));
            found.count++;
            pachisi_game_free(game);
        }
    }
    pachisi_reader_free(reader);
    pachisi_error_free(error);
    return found;
}

/* Whatever comes before them, bytes at the end of a file of bytes are found. */
static void check_nothing_is_hidden(const uint8_t *data, size_t size)
{
    pachisi_game *game = pachisi_game_new("lap=no", NULL);
    size_t length = (size_t)pachisi_game_to_bytes(game, NULL, 0);
    uint8_t *file = memcpy(malloc(size + length), data, size);
    pachisi_game_to_bytes(game, file + size, length);
    REQUIRE(find_games(file, size + length, size).last == fingerprint(game));
    free(file);
    pachisi_game_free(game);
}

void fuzz_collection(const uint8_t *data, size_t size)
{
    struct findings whole = find_games(data, size, size);
    struct findings in_parts = find_games(data, size, 1 + size % 13);
    REQUIRE(whole.hash == in_parts.hash && whole.count == in_parts.count);

    pachisi_game *alone = pachisi_game_read(data, size, NULL, 0, NULL);
    REQUIRE(!alone || (whole.count == 1 && whole.last == fingerprint(alone)));
    REQUIRE(alone || whole.count != 1 || whole.last == 0);
    pachisi_game_free(alone);
    if (size > 0 && data[0] == 0x89)
        check_nothing_is_hidden(data, size);
}
