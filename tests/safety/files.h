#ifndef PACHISI_TESTS_FILES_H
#define PACHISI_TESTS_FILES_H

#include <stddef.h>

/* A file of the source tree, with a NUL after it. The caller frees it. `length` may be NULL. */
char *read_source(const char *path, size_t *length);

#endif
