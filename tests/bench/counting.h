/* Included ahead of every source of the memory benchmark, the library's too. */

#ifndef PACHISI_TESTS_COUNTING_H
#define PACHISI_TESTS_COUNTING_H

#include <stddef.h>

void *counting_malloc(size_t size);
void counting_free(void *pointer);

#define PACHISI_MALLOC(size) counting_malloc(size)
#define PACHISI_FREE(pointer) counting_free(pointer)

#endif
