/* An allocator that counts, and fails when told to. The library is built on it as an embedder
 * would build it, through PACHISI_MALLOC and PACHISI_FREE. */

#ifndef PACHISI_TESTS_ALLOCATOR_H
#define PACHISI_TESTS_ALLOCATOR_H

#include <stddef.h>

struct allocator {
    size_t calls;   /* how many allocations have been asked for */
    size_t failing; /* the one that fails, counted from 1; 0 for none */
    size_t held;    /* bytes not yet freed */
    size_t peak;    /* the most that have been held */
    size_t cap;     /* the most that may be held; 0 for any */
};

extern struct allocator allocator;

void *counted_malloc(size_t size);
void counted_free(void *pointer);

#endif
