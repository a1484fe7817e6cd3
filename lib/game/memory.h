/* All of the library's memory comes through this pair of macros. An embedder replaces both when
 * building it: see doc/embedding.md. PACHISI_FREE is never given NULL. */

#ifndef PACHISI_GAME_MEMORY_H
#define PACHISI_GAME_MEMORY_H

#if defined(PACHISI_MALLOC) != defined(PACHISI_FREE)
#error "Define both PACHISI_MALLOC and PACHISI_FREE, or neither"
#endif

#ifndef PACHISI_MALLOC
#include <stdlib.h>
#define PACHISI_MALLOC(size) malloc(size)
#define PACHISI_FREE(pointer) free(pointer)
#endif

#include <stddef.h>

static inline void *allocate(size_t size)
{
    return PACHISI_MALLOC(size);
}

static inline void release(void *pointer)
{
    if (pointer)
        PACHISI_FREE(pointer);
}

#endif
