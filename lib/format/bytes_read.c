#include "bytes.h"

#include "game/game.h"
#include "notation/catalogue.h"
#include "position_text.h"
#include "replay.h"
#include "rule_hints.h"
#include "rules_text.h"
#include "tag_text.h"

#include <string.h>

/* Reading past the end gives zeros and empty texts, and is remembered. */
struct cursor {
    const uint8_t *at, *end;
    bool overrun;
    bool half_read; /* the byte before `at` still has a code in its low bits */
    pachisi_error *error;
};

static uint64_t take_number(struct cursor *cursor, int size)
{
    uint64_t number = 0;
    cursor->overrun |= cursor->end - cursor->at < size;
    for (int at = 0; !cursor->overrun && at < size; at++)
        number |= (uint64_t)*cursor->at++ << (8 * at);
    return number;
}

static const char *take_text(struct cursor *cursor)
{
    const char *text = (const char *)cursor->at;
    const uint8_t *nul = memchr(cursor->at, '\0', (size_t)(cursor->end - cursor->at));
    cursor->overrun |= !nul;
    cursor->at = nul ? nul + 1 : cursor->end;
    return nul ? text : "";
}

static unsigned take_code(struct cursor *cursor)
{
    cursor->half_read = !cursor->half_read;
    return cursor->half_read ? (unsigned)take_number(cursor, 1) >> 4 : cursor->at[-1] & 0xFU;
}

/* The checksum was right, so these bytes were written wrongly rather than damaged since. */
static int fail_of_layout(const struct cursor *cursor, const char *fault)
{
    return pachisi__error_set(
        cursor->error, PACHISI_ERROR_SYNTAX,
        SAID(SAY_MALFORMED_BYTES, FACT_PHRASE("fault", cursor->overrun ? LAYOUT_SHORT : fault)));
}

/* The place of a throw or a move in its list. */
static int take_place(struct cursor *cursor, unsigned code)
{
    if (code != CODE_LONG)
        return (int)code;
    unsigned high = take_code(cursor);
    return (int)(high << 4 | take_code(cursor));
}

bool pachisi__has_checksum(const uint8_t *bytes, size_t size)
{
    struct cursor tail = {.at = bytes + size - CHECKSUM_SIZE, .end = bytes + size};
    return take_number(&tail, CHECKSUM_SIZE) == checksum_of(bytes, size - CHECKSUM_SIZE);
}

/* How long an event is does not depend on the rules, so this needs none. */
size_t pachisi__size_of_bytes(const uint8_t *bytes, size_t size)
{
    struct cursor cursor = {.at = bytes, .end = bytes + size};
    take_number(&cursor, MAGIC_SIZE);
    bool has_comments = take_number(&cursor, 1) > BYTES_WITHOUT_COMMENTS;
    take_number(&cursor, 1);
    take_text(&cursor);
    if (take_number(&cursor, 1))
        take_number(&cursor, SEED_SIZE);
    while (take_text(&cursor)[0] != '\0')
        take_text(&cursor);
    for (uint64_t count = take_number(&cursor, COUNT_SIZE); count > 0 && !cursor.overrun; count--)
        take_place(&cursor, take_code(&cursor));
    while (has_comments && take_text(&cursor)[0] != '\0')
        take_number(&cursor, COUNT_SIZE);
    take_number(&cursor, CHECKSUM_SIZE);
    return cursor.overrun ? 0 : (size_t)(cursor.at - bytes);
}

bool pachisi__looks_like_bytes(const struct scanner *input)
{
    if (input->encoding != ENCODING_UTF8)
        return false;
    if (input->end > 0 && input->data[0] == (uint8_t)BYTES_MAGIC[0])
        return true;
    /* The first byte may be the one that is damaged. */
    return input->end > MAGIC_SIZE &&
           memcmp(input->data + 1, &BYTES_MAGIC[1], MAGIC_SIZE - 1) == 0 &&
           input->data[MAGIC_SIZE] < '\t';
}

/* The magic number, the version and the checksum stand in the same places in every version. */
static int open_envelope(const struct scanner *input, struct cursor *cursor)
{
    size_t size = input->end;
    if (size == 0 || memcmp(input->data, BYTES_MAGIC, size < MAGIC_SIZE ? size : MAGIC_SIZE) != 0)
        return pachisi__error_set(input->error, PACHISI_ERROR_SYNTAX, SAID(SAY_NOT_BYTES));
    if (size <= MAGIC_SIZE + CHECKSUM_SIZE || !pachisi__has_checksum(input->data, size)) {
        size_t first = pachisi__size_of_bytes(input->data, size);
        bool several = first > 0 && size - first >= MARK_SIZE && is_mark(input->data + first) &&
                       pachisi__has_checksum(input->data, first);
        return pachisi__error_set(input->error, PACHISI_ERROR_SYNTAX,
                                  SAID(several ? SAY_SECOND_GAME : SAY_DAMAGED_BYTES));
    }
    cursor->at = input->data + MAGIC_SIZE;
    cursor->end = input->data + size - CHECKSUM_SIZE;
    int version = (int)take_number(cursor, 1);
    if (version > BYTES_VERSION)
        return pachisi__fail_of_version(&(struct scanner){.error = input->error}, BYTES_VERSION);
    return version == 0 ? fail_of_layout(cursor, LAYOUT_HEAD) : PACHISI_OK;
}

/* Whether an item of stored rules, such as `lap=no`, is well formed and yet unknown. */
static bool is_later_option(const char *item, size_t length)
{
    const char *sign = memchr(item, '=', length);
    if (!sign || !is_letter(item[0]) || sign + 1 == item + length ||
        strspn(item, "abcdefghijklmnopqrstuvwxyz0123456789-/=") < length)
        return false;
    struct rules rules;
    return pachisi__read_rules(pachisi__scanner(item, length, ENCODING_UTF8),
                               pachisi__options_standard(), &rules) == PACHISI_ERROR_SYNTAX;
}

/* The checksum was right, so rules that cannot be read are most likely a later release's. Any other
 * cause is in the error already. */
static int fail_of_start(const struct cursor *cursor, const char *text, bool is_position)
{
    const char *rules = is_position ? strstr(text, " rules=") : text;
    for (const char *item = rules && is_position ? strchr(rules, '=') + 1 : rules; item && *item;) {
        size_t length = strcspn(item, ",");
        char name[64] = "";
        if (length < sizeof name && is_later_option(item, length))
            return pachisi__error_set(cursor->error, PACHISI_ERROR_VERSION,
                                      SAID(SAY_LATER_OPTION,
                                           FACT_TEXT("name", memcpy(name, item, length)),
                                           FACT_TEXT("release", PACHISI_VERSION)));
        item += length + (item[length] == ',');
    }
    if (cursor->overrun)
        return fail_of_layout(cursor, LAYOUT_SHORT);
    return pachisi__scan_blame(&(struct scanner){.error = cursor->error},
                               pachisi__error_restate(cursor->error, PACHISI_ERROR_SYNTAX));
}

static int take_start(struct cursor *cursor, const struct rules *given, pachisi_game **out)
{
    int start = (int)take_number(cursor, 1);
    const char *stored = take_text(cursor);
    struct scanner text = pachisi__scanner_of_string(stored);
    struct rules rules;
    struct position position;
    text.error = cursor->error;
    int status = start == START_POSITION
                     ? pachisi__read_position(text, (struct request){0}, &rules, &position)
                     : pachisi__read_rules(text, pachisi__options_standard(), &rules);
    if (status < 0)
        return fail_of_start(cursor, stored, start == START_POSITION);

    struct scanner nowhere = {.error = cursor->error};
    status = pachisi__rules_agree(&nowhere, given, &rules);
    if (status == PACHISI_OK)
        status = pachisi__start_game(&rules, start == START_POSITION ? &position : NULL, out,
                                     cursor->error);
    if (status == PACHISI_OK && start >= START_FIRST &&
        pachisi_game_skip_opening(*out, start - START_FIRST) < 0)
        return fail_of_layout(cursor, LAYOUT_HEAD);
    return status;
}

static int take_stored_seed(struct cursor *cursor, pachisi_game *game)
{
    uint64_t seeded = take_number(cursor, 1);
    if (seeded > 1)
        return fail_of_layout(cursor, LAYOUT_HEAD);
    return seeded ? pachisi_game_set_seed(game, take_number(cursor, SEED_SIZE)) : PACHISI_OK;
}

static int take_tags(struct cursor *cursor, pachisi_game *game)
{
    for (const char *name = take_text(cursor); name[0] != '\0'; name = take_text(cursor)) {
        int status =
            pachisi__tags_find(&game->tags, name)
                ? PACHISI_ERROR_ARGUMENT
                : pachisi__set_user_tag(&game->tags, name, take_text(cursor), cursor->error);
        if (status < 0)
            return status == PACHISI_ERROR_ARGUMENT ? fail_of_layout(cursor, LAYOUT_TAG) : status;
    }
    return PACHISI_OK;
}

static int take_event(struct cursor *cursor, pachisi_game *game, bool audit)
{
    unsigned code = take_code(cursor);
    int place = take_place(cursor, code);
    int status;
    if (code >= CODE_RESIGN) {
        status = pachisi_game_resign(game, (int)(code - CODE_RESIGN));
    } else if (game->position.phase == PACHISI_PHASE_THROW) {
        int value = pachisi_game_throw_value(game, place);
        if (audit && value > 0 && pachisi__audit(game, place, cursor->error) < 0)
            return PACHISI_ERROR_ILLEGAL;
        status = pachisi_game_throw(game, value);
    } else {
        pachisi_move moves[MOVES_MAX];
        int count = pachisi_game_moves(game, moves, MOVES_MAX);
        status = pachisi_game_play(game, place < count ? moves[place] : MOVE_NONE);
    }
    if (status == PACHISI_ERROR_MEMORY)
        return pachisi__fail_of_room(cursor->error, status);
    return status < 0 ? fail_of_layout(cursor, LAYOUT_EVENT) : status;
}

static int take_events(struct cursor *cursor, pachisi_game *game, bool audit)
{
    uint64_t count = take_number(cursor, COUNT_SIZE);
    if (count > EVENTS_MAX)
        return pachisi__fail_of_room(cursor->error, PACHISI_ERROR_LIMIT);
    for (uint64_t index = 0; index < count && !cursor->overrun; index++) {
        int status = take_event(cursor, game, audit);
        if (status < 0)
            return status;
    }
    if (cursor->overrun || (cursor->half_read && take_code(cursor) != 0))
        return fail_of_layout(cursor, LAYOUT_LONG);
    return PACHISI_OK;
}

/* There is at least one, and they are in order, so that a game has only one form. */
static int take_comments(struct cursor *cursor, pachisi_game *game)
{
    uint64_t least = 0;
    for (const char *text = take_text(cursor); text[0] != '\0'; text = take_text(cursor)) {
        uint64_t events = take_number(cursor, COUNT_SIZE);
        int status = events < least || events > EVENTS_MAX
                         ? PACHISI_ERROR_ARGUMENT
                         : pachisi_game_set_comment(game, (int)events - 1, text, cursor->error);
        if (status < 0)
            return status == PACHISI_ERROR_ARGUMENT ? fail_of_layout(cursor, LAYOUT_COMMENT)
                                                    : status;
        least = events + 1;
    }
    return least == 0 || cursor->overrun ? fail_of_layout(cursor, LAYOUT_COMMENT) : PACHISI_OK;
}

int pachisi__read_bytes(struct scanner input, struct request request, pachisi_game **out)
{
    struct cursor cursor = {.at = input.data, .end = input.data, .error = input.error};
    pachisi_game *game = NULL;
    if (request.other_rules)
        return pachisi__error_set(input.error, PACHISI_ERROR_ARGUMENT,
                                  SAID(SAY_OTHER_RULES_UNUSABLE));
    int status = open_envelope(&input, &cursor);
    if (status == PACHISI_OK)
        status = take_start(&cursor, request.rules, &game);
    if (!game)
        return status;
    if (status == PACHISI_OK)
        status = take_stored_seed(&cursor, game);
    if (status == PACHISI_OK)
        status = take_tags(&cursor, game);
    if (status == PACHISI_OK)
        status = pachisi__check_auditable(game, request, input.error);
    if (status == PACHISI_OK)
        status = take_events(&cursor, game, request.audit);
    if (status == PACHISI_OK && input.data[MAGIC_SIZE] > BYTES_WITHOUT_COMMENTS)
        status = take_comments(&cursor, game);
    if (status == PACHISI_OK && cursor.at != cursor.end)
        status = fail_of_layout(&cursor, LAYOUT_LONG);
    if (status < 0) {
        pachisi_game_free(game);
        return status;
    }
    if (input.error)
        pachisi__check_tags(game, NULL, false, input.error);
    *out = game;
    return PACHISI_OK;
}
