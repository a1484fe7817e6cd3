/* Runs each target on its corpus, without libFuzzer. corpus.py says how a corpus is written. */

#include "files.h"
#include "fuzz.h"
#include "support.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Decodes a line in place, and returns its new length. */
static size_t decode(char *line)
{
    size_t length = 0;
    for (const char *at = line; *at; at++) {
        char byte = *at;
        if (byte == '%') {
            byte = (char)strtoul((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        line[length++] = byte;
    }
    return length;
}

START_TEST(the_corpus_breaks_no_promise)
{
    char path[64];
    snprintf(path, sizeof path, "tests/fuzz/corpus/%s.txt", fuzz_targets[_i].name);
    char *corpus = read_source(path, NULL);
    int count = 0;
    for (char *line = strtok(corpus, "\r\n"); line; line = strtok(NULL, "\r\n"), count++) {
        size_t size = decode(line);
        ck_assert_uint_gt(size, 0);
        /* Nothing follows the copy, so that a sanitizer sees a read past its end. */
        uint8_t *data = memcpy(malloc(size), line, size);
        fuzz_targets[_i].run(data, size);
        free(data);
    }
    ck_assert_int_gt(count, 0);
    free(corpus);
}
END_TEST

static Suite *corpus_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("corpus", &suite);
    tcase_add_loop_test(tests, the_corpus_breaks_no_promise, 0, fuzz_target_count);
    return suite;
}

Suite *(*const suites[])(void) = {corpus_suite, NULL};
