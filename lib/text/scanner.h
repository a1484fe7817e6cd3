/* Reads characters as people's programs save them. Every reader of text is built on this, so each
 * takes the same encodings, line ends, spaces and punctuation. A scanner is a plain value: a copy
 * marks a place, to look ahead from or to blame. */

#ifndef PACHISI_TEXT_SCANNER_H
#define PACHISI_TEXT_SCANNER_H

#include "pachisi.h"

#include <stdbool.h>
#include <string.h>

/* In place of a character: the text has ended, or its bytes are no character. */
enum { CHAR_END = -1, CHAR_BAD = -2 };

enum { DIGITS_MAX = 1000000000 };

/* The most bytes that a character takes, or CR LF. */
enum { CHARACTER_SIZE = 4 };

enum encoding { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

struct scanner {
    const uint8_t *data;
    size_t at, end;
    enum encoding encoding;
    int width; /* of the current character, in bytes */
    int raw;   /* the current character as it stands */
    int c;     /* the same as ASCII where it stands for that, with every line end as '\n' */
    int line, column;
    int comments;         /* how many it has passed */
    pachisi_error *error; /* carried for the reader, and never used here */
};

struct scanner pachisi__scanner(const void *data, size_t length, enum encoding encoding);

/* On UTF-8 that ends at a NUL; and on a file, which a byte-order mark may show to be UTF-16. */
struct scanner pachisi__scanner_of_string(const char *text);
struct scanner pachisi__scanner_of_file(const void *data, size_t length);

/* A scanner for the text from one place up to a later one. */
struct scanner pachisi__scan_between(const struct scanner *from, const struct scanner *to);

/* Moves to a place that a scanner of the same text has been at. */
void pachisi__scan_jump(struct scanner *scanner, size_t at, int line, int column);

void pachisi__scan_next(struct scanner *scanner);

/* Steps over the character if it is `c`. */
bool pachisi__scan_accept(struct scanner *scanner, int c);

/* Steps over `c` and the spaces round it, if it is what comes next on this line. */
bool pachisi__scan_sign(struct scanner *scanner, int c);

/* The same with any blanks round it, so perhaps on another line. */
bool pachisi__scan_sign_across(struct scanner *scanner, int c);

/* Skips spaces within the line. */
void pachisi__scan_spaces(struct scanner *scanner);

/* The first character from here that is no space. */
int pachisi__peek_past_spaces(const struct scanner *scanner);

/* Skips to the end of the line. */
void pachisi__scan_line(struct scanner *scanner);

/* Steps over a character, and any after it that are surely no `#`, `[`, `{` or line end. */
void pachisi__scan_past_text(struct scanner *scanner);

/* Steps over a comment, if one starts here: `#` and the rest of the line, or `{...}`. */
bool pachisi__scan_comment(struct scanner *scanner, struct scanner *inside);

/* Skips spaces, line ends and comments. */
void pachisi__scan_blanks(struct scanner *scanner);

/* Reads any digits, and returns their number: 0 for none, and at most DIGITS_MAX. */
int pachisi__scan_digits(struct scanner *scanner);

/* Reads the hexadecimal digits of an escape. Returns the character, or 0 if they are none. */
int pachisi__scan_code(struct scanner *scanner, int digits);

bool pachisi__is_utf8(const char *text);

/* A word in lower case. One too long for this is cut short, and so matches nothing. */
struct word {
    char chars[32];
};

/* Reads letters; or, for a name, also digits, '-' and '_', which is read as '-'. */
struct word pachisi__scan_letters(struct scanner *scanner);
struct word pachisi__scan_name(struct scanner *scanner);

static inline bool is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(int c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* Roughly, a letter of any script. */
static inline bool is_alphabetic(int c)
{
    return is_letter(c) || (c >= 0xC0 && c < 0x2000) || (c >= 0x3040 && c < 0xD800);
}

static inline bool is_one_of(int c, const char *set)
{
    return c > 0 && c <= '~' && strchr(set, c);
}

static inline bool is_name_char(int c)
{
    return is_letter(c) || is_digit(c) || c == '-' || c == '_';
}

/* For a quick look ahead in ASCII: the byte so far on, or 0 if this character is not one byte. */
static inline int byte_ahead(const struct scanner *scanner, size_t count)
{
    bool plain = scanner->width == 1 && scanner->at + count < scanner->end;
    return plain ? scanner->data[scanner->at + count] : 0;
}

/* The same as pachisi__peek_past_spaces(), but quick for at most one plain space. */
static inline int next_sign(const struct scanner *scanner)
{
    if (scanner->c != ' ')
        return scanner->c;
    int next = byte_ahead(scanner, 1);
    return next > ' ' && next <= '~' ? next : pachisi__peek_past_spaces(scanner);
}

static inline bool at_line_end(const struct scanner *scanner)
{
    return scanner->c == '\n' || scanner->c == CHAR_END;
}

/* Whether what came before is set off from what follows. */
static inline bool at_break(const struct scanner *scanner)
{
    return at_line_end(scanner) || scanner->c == ' ' || scanner->c == '#' || scanner->c == '{';
}

/* Whether the character would break a line, or speak to a terminal. */
static inline bool is_control(const struct scanner *scanner)
{
    return scanner->raw < ' ' || (scanner->raw > '~' && scanner->raw < 0xA0) || scanner->c == '\n';
}

/* In UTF-8: whether the character is CR LF, which is scanned as one. */
static inline bool is_crlf(const struct scanner *scanner)
{
    return scanner->raw == '\r' && scanner->width == 2;
}

#endif
