#include "ledger.h"

#include "game/memory.h"
#include "rules/mix.h"

#include <string.h>

enum { ROOM_FIRST = 256 };

/* The byte order shows only in where an entry lies, since none is ever dropped. */
static uint64_t key_of(const struct state *state, unsigned runner)
{
    uint64_t words[4];
    _Static_assert(sizeof words == sizeof state->steps + sizeof state->hand, "all is copied");
    memcpy(words, state->steps, sizeof state->steps);
    memcpy(words + 2, state->hand, sizeof state->hand);
    uint64_t key = (uint64_t)runner << 32 | (unsigned)state->captured << 24 |
                   (unsigned)state->free << 16 | (unsigned)state->streak << 8 | state->owed;
    for (int at = 0; at < (state->held > 0 ? 4 : 2); at++)
        key = mix(key) ^ words[at];
    return mix(key);
}

/* The entry with a key, or the free one where it belongs. */
static struct entry *find(const struct ledger *ledger, uint64_t key)
{
    size_t at = (size_t)key & (ledger->room - 1);
    while (ledger->entries[at].effort > 0 && ledger->entries[at].key != key)
        at = (at + 1) & (ledger->room - 1);
    return &ledger->entries[at];
}

struct entry pachisi__ledger_get(const struct ledger *ledger, const struct state *state,
                                 unsigned runner)
{
    uint64_t key = key_of(state, runner);
    const struct entry *entry = ledger->room > 0 ? find(ledger, key) : NULL;
    return entry && entry->effort > 0 ? *entry : (struct entry){key, {0, BOUND_ONE}, 0};
}

static int grow(struct ledger *ledger)
{
    struct ledger larger = {NULL, ledger->room > 0 ? 2 * ledger->room : ROOM_FIRST, ledger->used};
    larger.entries = allocate(larger.room * sizeof *larger.entries);
    if (!larger.entries)
        return PACHISI_ERROR_MEMORY;
    memset(larger.entries, 0, larger.room * sizeof *larger.entries);
    for (size_t at = 0; at < ledger->room; at++)
        if (ledger->entries[at].effort > 0)
            *find(&larger, ledger->entries[at].key) = ledger->entries[at];
    release(ledger->entries);
    *ledger = larger;
    return PACHISI_OK;
}

int pachisi__ledger_put(struct ledger *ledger, struct entry entry)
{
    if (2 * ledger->used >= ledger->room && grow(ledger) < 0)
        return PACHISI_ERROR_MEMORY;
    struct entry *place = find(ledger, entry.key);
    ledger->used += place->effort == 0;
    *place = entry;
    return PACHISI_OK;
}

void pachisi__ledger_free(struct ledger *ledger)
{
    release(ledger->entries);
}
