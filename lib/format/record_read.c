#include "record.h"

#include "decoration.h"
#include "event_text.h"
#include "game/game.h"
#include "game/memory.h"
#include "lines.h"
#include "position_text.h"
#include "prose.h"
#include "replay.h"
#include "result_text.h"
#include "rule_hints.h"
#include "rules_text.h"
#include "slips.h"
#include "spelling.h"

#include <string.h>

/* The tags, read before any but the version is understood, since they may come in any order. */
struct header {
    struct scanner own[OWN_TAGS]; /* each value's text, or without data */
    unsigned own_tags;            /* a bit for each */
    struct tags tags;
    int user_tags;       /* those that repeat another included */
    int lines[TAGS_MAX]; /* of the user's tags */
};

/* Reads a value that is a number of up to 64 bits. Returns a status. */
static int read_number(struct scanner scanner, const char *what, uint64_t *out)
{
    pachisi__scan_spaces(&scanner);
    const struct scanner start = scanner;
    if (!is_digit(scanner.c))
        return pachisi__fail_expecting(&scanner, what);
    for (*out = 0; is_digit(scanner.c); pachisi__scan_next(&scanner)) {
        unsigned digit = (unsigned)(scanner.c - '0');
        if (*out > (UINT64_MAX - digit) / 10)
            return pachisi__fail_at(&start, PACHISI_ERROR_SYNTAX,
                                    SAID(SAY_NUMBER_TOO_LARGE, FACT_PHRASE("expected", what)));
        *out = *out * 10 + digit;
    }
    return pachisi__expect_end(&scanner, what);
}

static int check_version(struct scanner value)
{
    uint64_t version = 0;
    int status = read_number(value, EXPECT_VERSION, &version);
    if (version > RECORD_VERSION)
        return pachisi__fail_of_version(&value, RECORD_VERSION);
    if (status == PACHISI_OK && version == 0)
        return pachisi__fail_expecting(&value, EXPECT_VERSION);
    return status;
}

static bool same_text(const struct scanner *a, const struct scanner *b)
{
    return a->end - a->at == b->end - b->at &&
           memcmp(a->data + a->at, b->data + b->at, a->end - a->at) == 0;
}

static int fail_of_two_values(const struct scanner *at, const char *name)
{
    return pachisi__fail_at(at, PACHISI_ERROR_SYNTAX,
                            SAID(SAY_GIVEN_TWICE, FACT_TEXT("name", name)));
}

static int take_tag(struct header *header, const struct written_tag *tag, const struct scanner *at)
{
    enum own_tag own = pachisi__own_tag_named(tag->name);
    if (own != OWN_TAGS) {
        if (header->own[own].data && !same_text(&header->own[own], &tag->inside))
            return fail_of_two_values(at, tag->name);
        header->own[own] = tag->inside;
        header->own_tags |= 1U << own;
        return own == TAG_PACHISI ? check_version(tag->inside) : PACHISI_OK;
    }

    if (++header->user_tags > TAGS_MAX)
        return pachisi__fail_at(at, PACHISI_ERROR_LIMIT, SAID(SAY_TOO_MANY_TAGS));
    const char *old = pachisi__tags_find(&header->tags, tag->name);
    if (old && strcmp(pachisi__tags_value(old), tag->value) != 0)
        return fail_of_two_values(at, tag->name);
    if (!old)
        header->lines[pachisi__tags_count(&header->tags)] = at->line;
    int status = pachisi__set_user_tag(&header->tags, tag->name, tag->value, at->error);
    if (status == PACHISI_ERROR_ARGUMENT)
        status = pachisi__error_restate(at->error, PACHISI_ERROR_SYNTAX);
    return status < 0 ? pachisi__scan_blame(at, status) : status;
}

static int scan_header(const struct parts *parts, struct header *header)
{
    int status = PACHISI_OK;
    for (struct scanner text = parts->head; status == PACHISI_OK && text.c != CHAR_END;) {
        pachisi__scan_decoration(&text);
        const struct scanner start = text;
        struct written_tag tag;
        if (text.c == '\0')
            return pachisi__fail_expecting(&text, EXPECT_GAME);
        if (!pachisi__starts_tag(text)) {
            pachisi__scan_line(&text);
        } else if ((status = pachisi__scan_tag(&text, &tag)) == PACHISI_OK) {
            status = take_tag(header, &tag, &start);
        }
    }
    if (status == PACHISI_OK && parts->loose_tag.line)
        return pachisi__fail_at(&parts->loose_tag, PACHISI_ERROR_SYNTAX, SAID(SAY_JOINED_TAGS));

    /* No turn starts with a bracket, so this is a tag without its quotes. */
    struct scanner first = parts->body;
    pachisi__scan_decoration(&first);
    struct written_tag tag;
    return status == PACHISI_OK && first.c == '[' ? pachisi__scan_tag(&first, &tag) : status;
}

int pachisi__find_own_tags(const struct parts *parts, struct scanner own[OWN_TAGS])
{
    struct header header = {0};
    int status = scan_header(parts, &header);
    release(header.tags.text);
    memcpy(own, header.own, sizeof header.own);
    return status;
}

static int take_first(struct scanner value, pachisi_game *game)
{
    pachisi__scan_spaces(&value);
    const struct scanner start = value;
    int seat = pachisi__scan_seat(&value);
    int status = seat < 0 ? seat : pachisi__expect_end(&value, EXPECT_END);
    if (status < 0 || pachisi_game_skip_opening(game, seat) == PACHISI_OK)
        return status;
    return pachisi__fail_at(
        &start, PACHISI_ERROR_IMPOSSIBLE,
        SAID(game->position.state.opening ? SAY_FIRST_NOT_IN_PLAY : SAY_FIRST_AFTER_OPENING,
             FACT_SEAT("seat", seat)));
}

int pachisi__start_from_tags(const struct scanner own[OWN_TAGS], struct request request,
                             pachisi_game **out, pachisi_error *error)
{
    struct rules tagged;
    struct rules rules;
    struct position position;
    uint64_t seed = 0;
    int status = PACHISI_OK;
    if (own[TAG_RULES].data && !request.other_rules) {
        status = pachisi__read_rules(own[TAG_RULES], pachisi__options_standard(), &tagged);
        if (status == PACHISI_OK)
            status = pachisi__rules_agree(&own[TAG_RULES], request.rules, &tagged);
        request.rules = &tagged;
    }
    if (status < 0)
        return status;
    if (own[TAG_POSITION].data)
        status = pachisi__read_position(own[TAG_POSITION], request, &rules, &position);
    else if (request.rules)
        rules = *request.rules;
    else
        pachisi__rules_from(NULL, &rules, NULL);
    if (status == PACHISI_OK)
        status = pachisi__start_game(&rules, own[TAG_POSITION].data ? &position : NULL, out, error);
    if (status == PACHISI_OK && own[TAG_FIRST].data)
        status = take_first(own[TAG_FIRST], *out);
    if (status == PACHISI_OK && own[TAG_SEED].data)
        status = read_number(own[TAG_SEED], EXPECT_SEED, &seed);
    return status == PACHISI_OK && own[TAG_SEED].data ? pachisi_game_set_seed(*out, seed) : status;
}

/* A turn's number is no turn, and only prose may follow a result. */
static bool lacks_turns(struct scanner body)
{
    struct item item;
    int found;
    body.error = NULL;
    while ((found = pachisi__scan_item(&body, &item)) > 0 && item.type == ITEM_TURN_NUMBER)
        continue;
    return found == 0 || (found > 0 && item.type == ITEM_RESULT);
}

/* Makes the game that the tags describe, or on failure none. */
static int start_record(const struct parts *parts, struct header *header, struct request request,
                        struct prose *prose, pachisi_game **out)
{
    pachisi_error *error = parts->body.error;
    pachisi_game *game = NULL;
    int status = scan_header(parts, header);
    if (status == PACHISI_OK)
        status = pachisi__start_from_tags(header->own, request, &game, error);
    if (status < 0 || !game) {
        release(header->tags.text);
        pachisi_game_free(game);
        return status;
    }
    game->tags = header->tags;
    *prose = (struct prose){.rules = request.other_rules ? NULL : &game->rules,
                            .start = parts->body.line,
                            .has_tags = true,
                            .lacks_seats = !parts->seated,
                            .lacks_turns = lacks_turns(parts->body),
                            .has_position = header->own[TAG_POSITION].data != NULL};
    status = pachisi__take_prose(prose, parts->head);
    if (status == PACHISI_OK && prose->rules && !is_saved(header->own_tags))
        status = pachisi__check_tags(game, header->lines, true, error);
    if (status == PACHISI_OK)
        status = pachisi__check_auditable(game, request, error);
    if (status == PACHISI_OK)
        *out = game;
    else
        pachisi_game_free(game);
    return status;
}

int pachisi__read_record(const struct parts *parts, struct request request, pachisi_game **out)
{
    struct header header = {0};
    struct prose prose = {0};
    struct scanner turns = parts->body;
    pachisi_error *error = turns.error;
    int status = start_record(parts, &header, request, &prose, out);
    if (status == PACHISI_ERROR_SYNTAX && error)
        pachisi__name_real_cause(pachisi__scan_between(&parts->head, &parts->signature),
                                 error->line, status);
    if (status == PACHISI_OK && !header.own_tags && !header.user_tags)
        pachisi__note_headings(&prose, turns);
    if (status == PACHISI_OK)
        status = pachisi__replay(*out, &turns, request.audit, &prose.comments);
    if (status == PACHISI_OK)
        status = pachisi__check_result_tag(header.own[TAG_RESULT], &(*out)->position);
    prose.amid = *out && (*out)->position.phase != PACHISI_PHASE_OVER;
    if (status == PACHISI_OK)
        status = pachisi__take_prose(&prose, turns);
    status = pachisi__finish_prose(&prose, parts, out, status);
    if (*out && prose.rules && error)
        pachisi__check_tags(*out, header.lines, false, error);
    return status;
}
