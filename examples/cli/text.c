#include "text.h"

#include "command.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void *need(void *memory)
{
    if (!memory)
        exit(complain("out of memory"));
    return memory;
}

FILE *buffer_open(struct buffer *buffer)
{
    buffer->stream = need(open_memstream(&buffer->text, &buffer->length));
    return buffer->stream;
}

char *buffer_close(struct buffer *buffer)
{
    bool failed = ferror(buffer->stream);
    return need(fclose(buffer->stream) != 0 || failed ? NULL : buffer->text);
}

char *join(char *const *words, int count)
{
    struct buffer buffer;
    FILE *out = buffer_open(&buffer);
    for (int at = 0; at < count; at++)
        fprintf(out, "%s%s", at > 0 ? " " : "", words[at]);
    return buffer_close(&buffer);
}

struct phrase phrase(const char *format, ...)
{
    struct phrase result;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    return result;
}

void print_wrapped(const char *text, int column, int indent)
{
    bool fresh = true;
    while (*(text += strspn(text, " "))) {
        int length = (int)strcspn(text, " \n");
        if (length == 0 || (!fresh && column + 1 + length > LINE_WIDTH)) {
            putchar('\n');
            column = 0;
            fresh = true;
        }
        if (length > 0) {
            int gap = fresh ? (column < indent ? indent - column : 0) : 1;
            column += printf("%*s%.*s", gap, "", length, text);
            fresh = false;
        }
        text += length > 0 ? length : 1;
    }
    putchar('\n');
}

bool read_number(const char *text, uint64_t *out)
{
    uint64_t number = 0;
    do {
        unsigned digit = (unsigned)(*text - '0');
        if (digit > 9 || number > (UINT64_MAX - digit) / 10)
            return false;
        number = number * 10 + digit;
    } while (*++text);
    *out = number;
    return true;
}

/* The fewest insertions, deletions, changes and swaps; anything over `most` is `most + 1`. */
static int edits(const char *a, const char *b, int most)
{
    while (*a && tolower((unsigned char)*a) == *b) {
        a++;
        b++;
    }
    if (!*a && !*b)
        return 0;
    if (most == 0)
        return 1;
    const int rests[] = {
        *a ? edits(a + 1, b, most - 1) : most,
        *b ? edits(a, b + 1, most - 1) : most,
        *a && *b ? edits(a + 1, b + 1, most - 1) : most,
        *a && *b && a[0] == b[1] && a[1] == b[0] ? edits(a + 2, b + 2, most - 1) : most,
    };
    int least = most;
    for (int at = 0; at < COUNT(rests); at++)
        least = rests[at] < least ? rests[at] : least;
    return least + 1;
}

void guess_consider(struct guess *guess, const char *name)
{
    size_t length = strlen(guess->word);
    int most = length > 4 ? 2 : 1;
    bool is_start = length >= 3 && strncasecmp(guess->word, name, length) == 0;
    int distance = is_start ? 1 : edits(guess->word, name, most);
    if (distance <= most && (!guess->nearest || distance < guess->distance)) {
        guess->nearest = name;
        guess->distance = distance;
    }
}

struct phrase guess_phrase(const struct guess *guess)
{
    return guess->nearest ? phrase("; did you mean `%s`?", guess->nearest) : (struct phrase){""};
}
