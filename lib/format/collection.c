/* The reader of a file of many games. It finds where each ends, and has that piece read as a file
 * of one game is. What it finds depends on the file alone, and not on how that was cut in parts. */

#include "bytes.h"
#include "decoration.h"
#include "game/memory.h"
#include "layout.h"
#include "open.h"

#include <limits.h>
#include <string.h>

/* Enough of a file to tell bytes from text. */
enum { FORM_SIZE = 32 };

/* A game's own bytes may hold the mark that starts a game, so its end is sought past that. Lest
 * damage make this quadratic, the search may waste only so many times the size of the file, and of
 * a game. */
enum { WASTE_MAX = 8 };

/* Lines are counted no further, so that those within a game cannot overflow. */
enum { LINE_MAX_COUNTED = INT_MAX - INPUT_MAX - 1 };

struct pachisi_reader {
    struct rules rules;
    struct request request;

    /* The part of the file that is kept, which lies `base` into it. */
    uint8_t *data;
    size_t size, room;
    uint64_t base;
    bool ended;

    enum { FORM_UNKNOWN, FORM_TEXT, FORM_BYTES } form;
    enum encoding encoding;
    struct file_place start, end; /* of the next game; `end` is nowhere until it is found */
    uint64_t searched;            /* for the end of a line, or for a mark */

    /* Text. */
    struct scanner last_record;
    struct layout layout;
    struct file_place cursor; /* how far the layout has come */
    bool in_line;             /* which is from `line_start` to `searched` */
    uint64_t line_start;

    /* Bytes. */
    uint64_t first_mark;
    uint64_t tried, wasted; /* the longest that did not hold this game; and all such, of any */
    bool damaged;
};

static uint64_t fed_size(const pachisi_reader *reader)
{
    return reader->base + reader->size;
}

static const uint8_t *fed_at(const pachisi_reader *reader, uint64_t at)
{
    return reader->data + (at - reader->base);
}

static struct scanner scanner_from(const pachisi_reader *reader, struct file_place from,
                                   uint64_t to)
{
    struct scanner scanner =
        pachisi__scanner(fed_at(reader, from.at), (size_t)(to - from.at), reader->encoding);
    scanner.line = from.line;
    scanner.column = from.column;
    return scanner;
}

static bool find_form(pachisi_reader *reader)
{
    if (reader->size == 0 || (reader->size < FORM_SIZE && !reader->ended))
        return false;
    struct scanner head =
        pachisi__scanner_of_file(reader->data, reader->size < FORM_SIZE ? reader->size : FORM_SIZE);
    /* The start of the first game may be what is damaged. */
    bool binary = head.encoding == ENCODING_UTF8 && memchr(head.data, '\0', head.end);
    reader->form = binary || pachisi__looks_like_bytes(&head) ? FORM_BYTES : FORM_TEXT;
    reader->encoding = head.encoding;
    reader->searched = reader->form == FORM_TEXT ? head.at : 0;
    reader->start = reader->cursor = (struct file_place){reader->searched, 1, 1};
    return true;
}

/* Text. */

/* Moves `searched` to the end of the cursor's line. Returns false if that has not come yet. */
static bool find_line_end(pachisi_reader *reader)
{
    struct scanner scanner =
        scanner_from(reader, (struct file_place){reader->searched, 1, 1}, fed_size(reader));
    for (pachisi__scan_line(&scanner); scanner.c == '\0'; pachisi__scan_line(&scanner))
        pachisi__scan_next(&scanner);
    size_t at = scanner.at;
    bool found = reader->ended || scanner.end - at >= CHARACTER_SIZE;
    /* The last character may be cut, so it is searched again, from an even place. */
    if (!found)
        at = at < CHARACTER_SIZE ? 0 : (at - CHARACTER_SIZE) / 2 * 2;
    reader->searched += at;
    return found;
}

/* What is too far back to start a game need not be kept. */
static void forget_far_place(struct file_place *place, uint64_t now)
{
    if (now - place->at > INPUT_MAX)
        place->line = 0;
}

static void leave_line(pachisi_reader *reader)
{
    uint64_t far = reader->searched + INPUT_MAX;
    struct scanner rest =
        scanner_from(reader, (struct file_place){reader->searched, reader->cursor.line, 1},
                     far < fed_size(reader) ? far : fed_size(reader));
    pachisi__scan_next(&rest);
    pachisi__layout_skip(&reader->layout, &rest);
    reader->searched += rest.at;
    reader->cursor = (struct file_place){
        reader->searched, rest.line < LINE_MAX_COUNTED ? rest.line : LINE_MAX_COUNTED, 1};
    reader->in_line = false;
}

static struct file_place find_record_end(pachisi_reader *reader)
{
    struct file_place end = {0};
    while (!end.line) {
        if (!reader->in_line && reader->cursor.at == fed_size(reader))
            return reader->ended ? reader->cursor : end;
        if (!reader->in_line && !find_line_end(reader))
            return end;
        if (!reader->in_line)
            reader->line_start = reader->cursor.at;
        reader->in_line = true;
        forget_far_place(&reader->layout.next.place, reader->searched);
        forget_far_place(&reader->layout.title, reader->searched);
        if (reader->searched - reader->cursor.at > INPUT_MAX) {
            reader->layout.turns = 1;
            reader->layout.played = true;
            leave_line(reader);
            continue;
        }
        struct scanner line = scanner_from(reader, reader->cursor, reader->searched);
        end = pachisi__layout_take(&reader->layout, &line, reader->cursor.at);
        reader->cursor.at += line.at;
        reader->cursor.column = line.column;
        if (line.c == CHAR_END && !end.line)
            leave_line(reader);
    }
    /* The next game is laid out from its start, as the reader of one game will lay it out. */
    reader->layout = (struct layout){0};
    reader->cursor = end;
    reader->in_line = end.at >= reader->line_start;
    reader->searched = reader->in_line ? reader->searched : end.at;
    return end;
}

/* Bytes. */

/* Moves `searched` to the next mark, or to the end of a file that has ended. Returns false if it
 * needs more of the file. */
static bool find_mark(pachisi_reader *reader)
{
    while (reader->searched + 1 + MARK_SIZE <= fed_size(reader))
        if (is_mark(fed_at(reader, ++reader->searched)))
            return true;
    if (reader->ended)
        reader->searched = fed_size(reader);
    return reader->ended;
}

/* A whole game ends where its layout says, and a damaged one at the next mark. */
static struct file_place find_bytes_end(pachisi_reader *reader)
{
    struct file_place end = {.line = 1};
    for (;;) {
        bool found = find_mark(reader);
        uint64_t length = reader->searched - reader->start.at;
        bool far = length > INPUT_MAX;
        bool last = far || reader->searched == fed_size(reader);
        if (!reader->damaged && (last || (found && length >= 2 * reader->tried))) {
            const uint8_t *bytes = fed_at(reader, reader->start.at);
            reader->tried = far ? INPUT_MAX : length;
            size_t size = pachisi__size_of_bytes(bytes, (size_t)reader->tried);
            end.at = reader->start.at + size;
            if (size > 0 && pachisi__has_checksum(bytes, size))
                return end;
            reader->wasted += reader->tried;
            reader->damaged =
                size > 0 || last || reader->wasted > WASTE_MAX * (reader->start.at + INPUT_MAX);
        }
        if (found && !reader->first_mark)
            reader->first_mark = reader->searched;
        end.at = reader->first_mark;
        if (reader->first_mark && reader->damaged)
            return end;
        if (!found)
            return (struct file_place){0};
    }
}

/* Both. */

/* The first place in the file that is still needed. A game that is over the limit is not. */
static uint64_t first_needed(const pachisi_reader *reader)
{
    uint64_t soonest_end = reader->searched;
    if (reader->end.line)
        soonest_end = reader->end.at;
    else if (reader->form == FORM_TEXT && reader->searched - reader->cursor.at <= INPUT_MAX)
        soonest_end = reader->layout.next.place.line ? reader->layout.next.place.at
                      : reader->layout.title.line    ? reader->layout.title.at
                                                     : reader->cursor.at;
    return soonest_end - reader->start.at > INPUT_MAX ? soonest_end : reader->start.at;
}

/* Drops what is no longer needed, and leaves at least as much room as is kept, so that no byte is
 * moved more than a few times. Returns a status. */
static int make_room_for_part(pachisi_reader *reader, size_t length)
{
    uint64_t first = first_needed(reader);
    size_t kept = (size_t)(fed_size(reader) - first);
    if (kept > SIZE_MAX / 4 || length > SIZE_MAX / 4)
        return PACHISI_ERROR_MEMORY;
    size_t room = 2 * kept + length;
    uint8_t *data = room > reader->room ? allocate(room) : reader->data;
    if (!data)
        return PACHISI_ERROR_MEMORY;
    if (kept > 0)
        memmove(data, fed_at(reader, first), kept);
    if (data != reader->data) {
        release(reader->data);
        reader->data = data;
        reader->room = room;
    }
    reader->base = first;
    reader->size = kept;
    return PACHISI_OK;
}

pachisi_reader *pachisi_reader_new(const char *rules, int flags, pachisi_error *error)
{
    pachisi_reader *reader = allocate(sizeof *reader);
    if (!reader) {
        pachisi__fail_of_room(error, PACHISI_ERROR_MEMORY);
        return NULL;
    }
    *reader = (pachisi_reader){0};
    if (pachisi__make_request(rules, flags, &reader->rules, &reader->request, error) == PACHISI_OK)
        return reader;
    release(reader);
    return NULL;
}

int pachisi_reader_feed(pachisi_reader *reader, const void *data, size_t length)
{
    if (!reader || (length > 0 && (!data || reader->ended)))
        return PACHISI_ERROR_ARGUMENT;
    if (length == 0) {
        reader->ended = true;
        return PACHISI_OK;
    }
    if (length > reader->room - reader->size && make_room_for_part(reader, length) < 0)
        return PACHISI_ERROR_MEMORY;
    memcpy(reader->data + reader->size, data, length);
    reader->size += length;
    return PACHISI_OK;
}

/* Returns a status, which for a piece that holds nothing is PACHISI_OK without a game. */
static int read_piece(pachisi_reader *reader, pachisi_game **game, pachisi_error *error)
{
    reader->last_record.data = NULL;
    if (reader->end.at - reader->start.at > INPUT_MAX) {
        struct scanner at = {.error = error};
        if (reader->form == FORM_TEXT) {
            at.line = reader->start.line;
            at.column = reader->start.column;
        }
        return pachisi__fail_at(&at, PACHISI_ERROR_LIMIT, SAID(SAY_INPUT_TOO_LONG));
    }
    struct scanner piece = scanner_from(reader, reader->start, reader->end.at);
    piece.error = error;
    if (reader->form == FORM_TEXT && pachisi__only_decoration(piece))
        return PACHISI_OK;
    if (reader->form == FORM_TEXT)
        reader->last_record = piece;
    bool only_bytes =
        reader->form == FORM_BYTES && (reader->start.at > 0 || reader->end.at < fed_size(reader));
    return pachisi__open_game(only_bytes ? pachisi__read_bytes : pachisi__read_any, piece,
                              reader->request, game);
}

int pachisi_reader_next(pachisi_reader *reader, pachisi_game **out, pachisi_error *error)
{
    if (!reader || !out)
        return pachisi__error_set(error, PACHISI_ERROR_ARGUMENT, SAID(SAY_NULL_READER));
    pachisi__error_clear(error);
    if (reader->form == FORM_UNKNOWN && !find_form(reader))
        return 0;
    while (reader->start.at < fed_size(reader)) {
        if (!reader->end.line)
            reader->end =
                reader->form == FORM_TEXT ? find_record_end(reader) : find_bytes_end(reader);
        if (!reader->end.line)
            return 0;
        pachisi_game *game = NULL;
        int status = read_piece(reader, &game, error);
        if (status == PACHISI_ERROR_MEMORY)
            return status;

        reader->start = reader->end;
        reader->end.line = 0;
        if (reader->form == FORM_BYTES) {
            reader->searched = reader->start.at;
            reader->first_mark = reader->tried = 0;
            reader->damaged = false;
        }
        if (game)
            *out = game;
        if (game || status < 0)
            return game ? 1 : status;
    }
    return 0;
}

struct scanner pachisi__last_record(const pachisi_reader *reader)
{
    return reader->last_record;
}

void pachisi_reader_free(pachisi_reader *reader)
{
    if (reader)
        release(reader->data);
    release(reader);
}
