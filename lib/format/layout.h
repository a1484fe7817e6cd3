/* Where a game's tags, turns and signature stand, and where the next game begins. The readers of
 * one game and of many both ask this, line by line. doc/formats.md has its rules. */

#ifndef PACHISI_FORMAT_LAYOUT_H
#define PACHISI_FORMAT_LAYOUT_H

#include "text/scanner.h"

/* A place in a file. Its line is 0 if there is no such place. */
struct file_place {
    uint64_t at;
    int line, column;
};

enum { TAG_NAMES_KEPT = 32 };

/* Tags that stand apart start a game only once what follows has shown that. */
struct next_game {
    struct file_place place;
    bool awaits_turns; /* which would be enough to show it */
    unsigned own_tags;
    int names_above;
};

/* Of one game. Start it as {0}. */
struct layout {
    bool in_brace;
    int blanks;  /* blank lines since the last tag or turn */
    int turns;   /* lines of them since the last tag */
    int spacing; /* the fewest blank lines between two of those, or else of the tags */
    bool played; /* there were turns at all */
    bool seated; /* they name seats */

    unsigned own_tags; /* a bit for each */
    int name_count;
    uint64_t names[TAG_NAMES_KEPT]; /* hashes of the first tags' */

    struct file_place tags_end, signature;
    struct file_place loose_tag; /* set off below the tags of a saved game */
    struct file_place title;     /* what would be the next game's, if tags followed */
    bool title_parses;

    struct next_game next;
};

/* Takes in a tag, a comment or the text up to one, from a line that has no line end and lies
 * `offset` into its file. Returns where the next game begins, once that is known; the layout is
 * then spent. */
struct file_place pachisi__layout_take(struct layout *layout, struct scanner *line,
                                       uint64_t offset);

/* Steps over whole lines that would change nothing: plain ones, among turns that follow closely. */
void pachisi__layout_skip(const struct layout *layout, struct scanner *text);

/* The first game of a whole text. */
struct parts {
    struct scanner head; /* the title and the tags; empty if there is no tag */
    struct scanner body; /* from there to any signature */
    struct scanner signature;
    struct scanner loose_tag, second_game; /* each on line 0 if there is none */
    bool seated;
};

struct parts pachisi__parts_of(struct scanner text);

#endif
