/* What a line parses as, wherever it stands. */

#ifndef PACHISI_FORMAT_LINES_H
#define PACHISI_FORMAT_LINES_H

#include "text/scanner.h"

/* The last four are events, in order of how surely they are meant as such. */
enum line_kind {
    LINE_PROSE,
    LINE_SIGNATURE, /* `--` */
    LINE_TAG,
    LINE_POSITION,
    LINE_RESULT, /* `East wins` */
    LINE_MOVES,  /* `10-13`, but also the score `1-0` and the date `12-11-26` */
    LINE_BARE,   /* `10 0-10`, but also the number `2` */
    LINE_SEATED, /* `South: 10`, but also the score `North 2, South 1` */
    LINE_TURN,   /* starts as `S 3` does, whatever follows */
};

static inline bool is_seatless(enum line_kind kind)
{
    return kind == LINE_MOVES || kind == LINE_BARE;
}

/* Steps to the end of the line, and returns a scanner for what was passed, without an error. */
struct scanner pachisi__take_line(struct scanner *scanner);

/* Takes one line, from past its decoration. */
enum line_kind pachisi__line_kind(struct scanner line);

/* Whether a tag starts here, even a malformed one: `[`, unless that closes without a quote. */
bool pachisi__starts_tag(struct scanner scanner);

/* Moves to where a position starts on this line, even one that is misspelt; it may go on below.
 * Returns false, and stays, if none does. */
bool pachisi__find_position(struct scanner *scanner);

/* Whether a line of prose could be turns in disguise: it has the like of `S 3`, or too many
 * numbers, as which a last `pass` counts. A game without turns allows none; but a position is of
 * use without them, as "Puzzle 3". */
bool pachisi__may_be_turns(struct scanner line, int numbers_allowed);

#endif
