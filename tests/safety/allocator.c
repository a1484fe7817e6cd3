#include "allocator.h"

#include <stdlib.h>
#include <string.h>

struct allocator allocator;

union header {
    size_t size;
    max_align_t alignment;
};

void *counted_malloc(size_t size)
{
    if (++allocator.calls == allocator.failing)
        return NULL;
    if (allocator.cap > 0 && allocator.held + size > allocator.cap)
        return NULL;
    union header *header = malloc(sizeof *header + size);
    if (!header)
        abort();
    header->size = size;
    allocator.held += size;
    if (allocator.peak < allocator.held)
        allocator.peak = allocator.held;
    /* An embedder's memory need not come zeroed. */
    return memset(header + 1, 0xDB, size);
}

void counted_free(void *pointer)
{
    /* The library promises never to free NULL. */
    if (!pointer)
        abort();
    union header *header = (union header *)pointer - 1;
    allocator.held -= header->size;
    free(header);
}
