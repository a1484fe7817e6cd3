#include "files.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>

char *read_source(const char *path, size_t *length)
{
    char whole_path[4096];
    snprintf(whole_path, sizeof whole_path, "%s/%s", SOURCE_ROOT, path);
    FILE *file = fopen(whole_path, "rb");
    ck_assert_msg(file, "cannot open %s", whole_path);
    ck_assert_int_eq(fseek(file, 0, SEEK_END), 0);
    size_t size = (size_t)ftell(file);
    rewind(file);
    char *text = calloc(size + 1, 1);
    ck_assert_uint_eq(fread(text, 1, size, file), size);
    fclose(file);
    if (length)
        *length = size;
    return text;
}
