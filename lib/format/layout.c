#include "layout.h"

#include "decoration.h"
#include "lines.h"
#include "tag_text.h"
#include "text/ascii.h"

#include <limits.h>

static const struct file_place no_place = {0};

static struct file_place place_in_file(const struct scanner *scanner, uint64_t offset)
{
    return (struct file_place){offset + scanner->at, scanner->line, scanner->column};
}

/* In text that has a blank line after every line, it takes two to set something off. */
static bool is_set_off(const struct layout *layout)
{
    return layout->blanks > layout->spacing;
}

static void note_spacing(struct layout *layout, bool is_first_pair)
{
    if (is_first_pair || layout->blanks < layout->spacing)
        layout->spacing = layout->blanks;
}

/* Notes a tag's name. Returns how many came before its first use, or INT_MAX if it is new. */
static int note_name(struct layout *layout, const char *name)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325); /* FNV-1a */
    for (; *name; name++)
        hash = (hash ^ (uint64_t)to_lower(*name)) * UINT64_C(0x100000001B3);
    for (int at = 0; at < layout->name_count; at++)
        if (layout->names[at] == hash)
            return at;
    if (layout->name_count < TAG_NAMES_KEPT)
        layout->names[layout->name_count++] = hash;
    return INT_MAX;
}

static struct file_place note_tag(struct layout *layout, const char *name, struct file_place here,
                                  struct file_place end)
{
    enum own_tag own = pachisi__own_tag_named(name);
    int names_above = layout->name_count;
    int first_use = note_name(layout, name);
    bool apart = layout->blanks > 0;
    bool is_first_head = !layout->played || names_above == 0 ||
                         (layout->next.place.line && layout->next.names_above == 0);

    /* Tags that turns would show to be a game's are not parted by what stands among them. */
    if (layout->next.place.line && layout->next.awaits_turns
            ? first_use < names_above && is_set_off(layout)
            : layout->turns > 0 || (names_above > 0 && (apart || own == TAG_PACHISI)))
        layout->next = (struct next_game){
            .place = layout->title.line ? layout->title : here,
            .awaits_turns = layout->turns > 0 && (own == TAG_PACHISI || (apart && names_above > 0)),
            .names_above = names_above};
    if (is_first_head) {
        if (is_saved(layout->own_tags) && apart && !layout->loose_tag.line)
            layout->loose_tag = here;
        layout->tags_end = end;
        layout->signature = no_place;
        layout->seated = false;
    }
    note_spacing(layout, names_above == 1 && !layout->played);
    layout->own_tags |= 1U << own;
    layout->next.own_tags |= 1U << own;
    layout->title = no_place;
    layout->title_parses = false;
    layout->blanks = layout->turns = 0;

    /* Tags that were only put below their turns may have a result or a version, but hardly both. */
    bool starts =
        first_use < layout->next.names_above || (!is_first_head && is_saved(layout->next.own_tags));
    return starts ? layout->next.place : no_place;
}

static void note_turn(struct layout *layout)
{
    note_spacing(layout, layout->turns == 1);
    layout->turns += layout->turns < 2;
    layout->played = true;
    layout->blanks = 0;
    layout->title = layout->next.place = no_place;
    layout->title_parses = false;
}

static struct file_place note_text(struct layout *layout, struct scanner text,
                                   struct file_place here)
{
    enum line_kind kind = pachisi__line_kind(text);
    bool below_turns = layout->turns > 0;
    if (kind == LINE_SIGNATURE && !layout->signature.line)
        layout->signature = here;
    if (kind == LINE_POSITION && !layout->played)
        layout->signature = no_place;
    if (layout->name_count == 0 && !below_turns && kind != LINE_TURN && kind != LINE_POSITION)
        return no_place;

    if (below_turns ? is_set_off(layout) && (kind == LINE_PROSE || is_seatless(kind))
                    : kind == LINE_PROSE) {
        layout->title_parses |= is_seatless(kind);
        if (!below_turns && pachisi__may_be_turns(text, layout->own_tags >> TAG_POSITION & 1))
            layout->title = no_place;
        else if (!layout->title.line && is_set_off(layout))
            layout->title = here;
        return no_place;
    }
    if (layout->next.place.line && layout->next.awaits_turns &&
        kind >= (layout->seated ? LINE_SEATED : LINE_BARE))
        return layout->next.place;
    layout->seated |= kind >= LINE_SEATED;
    note_turn(layout);
    return no_place;
}

/* Moves to the end of the line, to a comment, or to a record that was joined to the line. */
static void skip_text(struct scanner *line)
{
    for (;;) {
        pachisi__scan_past_text(line);
        if (line->c == CHAR_END || line->c == '#' || line->c == '{')
            return;
        struct scanner ahead = *line;
        if (pachisi__scan_accept(&ahead, '[') &&
            pachisi__own_tag_named(pachisi__scan_letters(&ahead).chars) == TAG_PACHISI &&
            pachisi__scan_sign(&ahead, '"') && is_digit(ahead.c))
            return;
    }
}

/* Goes on with a comment from the line above, as far as pachisi__scan_comment() would. Returns
 * whether that is still open. */
static bool skip_braced(struct scanner *line)
{
    if (line->column == 1 && (next_sign(line) == CHAR_END || next_sign(line) == '['))
        return false;
    for (; line->c != CHAR_END && line->c != '{'; pachisi__scan_next(line))
        if (pachisi__scan_accept(line, '}'))
            return false;
    return line->c == CHAR_END;
}

struct file_place pachisi__layout_take(struct layout *layout, struct scanner *line, uint64_t offset)
{
    layout->in_brace = layout->in_brace && skip_braced(line);
    if (layout->in_brace)
        return no_place;
    struct file_place here = place_in_file(line, offset);
    int comments = line->comments;
    pachisi__scan_decoration(line);
    if (line->c == CHAR_END || line->c == '{') {
        layout->in_brace = pachisi__scan_accept(line, '{');
        bool commented = layout->in_brace || line->comments != comments;
        if (commented && layout->turns > 0 && is_set_off(layout) && !layout->title.line)
            layout->title = here;
        bool blank = !commented && here.column == 1;
        /* Among turns without seats, numbers are a title only directly above its tags. */
        if (blank && layout->title_parses && !layout->seated)
            note_turn(layout);
        layout->blanks += blank && layout->blanks < INT_MAX;
        return no_place;
    }

    const struct scanner text = *line;
    if (pachisi__starts_tag(text)) {
        struct written_tag tag;
        if (pachisi__scan_tag(line, &tag) < 0) {
            *line = text;
            skip_text(line);
        }
        return note_tag(layout, tag.name, here, place_in_file(line, offset));
    }
    skip_text(line);
    /* Most lines of a file follow a turn, and need not be parsed to be known for one. */
    if (layout->turns == 0 || is_set_off(layout) || text.c == '-')
        return note_text(layout, pachisi__scan_between(&text, line), here);
    note_turn(layout);
    return no_place;
}

/* The text from a place on. Where there is no such place it is empty, and on line 0. */
static struct scanner text_from(struct scanner text, struct file_place place)
{
    pachisi__scan_jump(&text, place.line ? (size_t)place.at : text.end, place.line, place.column);
    return text;
}

void pachisi__layout_skip(const struct layout *layout, struct scanner *text)
{
    if (layout->turns < 2 || layout->blanks > 0 || layout->spacing > 0 || layout->in_brace)
        return;
    for (struct scanner ahead = *text; is_letter(ahead.c); *text = ahead) {
        pachisi__scan_past_text(&ahead);
        if (ahead.c != '\n' || ahead.end - ahead.at < CHARACTER_SIZE)
            return;
        pachisi__scan_next(&ahead);
    }
}

struct parts pachisi__parts_of(struct scanner text)
{
    struct layout layout = {0};
    struct file_place next = no_place;
    for (struct scanner rest = text; rest.c > 0 || rest.c == CHAR_BAD; pachisi__scan_next(&rest)) {
        pachisi__layout_skip(&layout, &rest);
        struct scanner line = pachisi__take_line(&rest);
        do
            next = pachisi__layout_take(&layout, &line, 0);
        while (line.c != CHAR_END && !next.line);
        if (next.line) {
            struct scanner second = text_from(text, next);
            struct parts parts = pachisi__parts_of(pachisi__scan_between(&text, &second));
            parts.second_game = second;
            return parts;
        }
    }
    struct scanner body = layout.tags_end.line ? text_from(text, layout.tags_end) : text;
    struct scanner signature = text_from(text, layout.signature);
    return (struct parts){.head = pachisi__scan_between(&text, &body),
                          .body = pachisi__scan_between(&body, &signature),
                          .signature = signature,
                          .loose_tag = text_from(text, layout.loose_tag),
                          .seated = layout.seated};
}
