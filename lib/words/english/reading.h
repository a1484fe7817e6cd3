/* What the readers of events, positions, records and bytes say. */

#ifndef PACHISI_WORDS_ENGLISH_READING_H
#define PACHISI_WORDS_ENGLISH_READING_H

#include "words/saying.h"

/* clang-format off */

/* Any text. */

#define SAY_NULL_INPUT SAYING("null-input", "the input is NULL")
#define SAY_INPUT_TOO_LONG SAYING("input-too-long", "the input is over the limit of 16 MiB")
#define SAY_UNKNOWN_READ_FLAG SAYING("unknown-read-flag", "a flag is not one of PACHISI_READ_")
#define SAY_NULL_READER SAYING("null-reader", "the reader, or the place for the game, is NULL")
#define SAY_OTHER_RULES_UNUSABLE SAYING("other-rules-unusable", \
    "only a record or a position can be read under other rules, and those must be given")
#define SAY_BAD_ENCODING SAYING("bad-encoding", \
    "these bytes are not {encoding}; save the text as UTF-8")
#define SAY_NUL SAYING("nul", \
    "here is a NUL, as in a binary file or UTF-16 without a byte-order mark; save the text as " \
    "UTF-8")
/* Translators: {expected} is one of the phrases whose code starts "a-", "an-" or "the-". */
#define SAY_NUMBER_TOO_LARGE SAYING("number-too-large", \
    "this number is far too large for {expected}")
/* Translators: {expected} is as above, and {found} is one of the five phrases that follow. */
#define SAY_UNEXPECTED SAYING("unexpected", "expected {expected}, but found {found}")
#define FOUND_END SAYING("found-end", "nothing more")
#define FOUND_LINE_END SAYING("found-line-end", "the end of the line")
#define FOUND_SPACE SAYING("found-space", "a space")
#define FOUND_WORD SAYING("found-word", "`{word}`")
#define FOUND_CHARACTER SAYING("found-character", "the character {word}")
#define SAY_OPEN_BRACE SAYING("open-brace", \
    "this comment has no `}}` before the next `{{`, blank line or tag")
#define SAY_TIME_STAMP SAYING("time-stamp", \
    "this line has a chat's time stamp: remove the time and the name from each line")

/* What was expected. */

#define EXPECT_GAME SAYING("a-game", "a position or a record")
#define EXPECT_END SAYING("the-end", "nothing more")
#define EXPECT_SPACE SAYING("a-space", "a space")
#define EXPECT_SEAT SAYING("a-seat", "a seat (S, E, N or W)")
#define EXPECT_STEP SAYING("a-step", "a step")
#define EXPECT_NUMBER SAYING("a-number", "a number")
#define EXPECT_EVENT SAYING("an-event", "a throw, a move, `pass` or `resign`")
#define EXPECT_ONE_EVENT SAYING("an-event-alone", "one event alone")
#define EXPECT_MOVE SAYING("a-move", "a move, such as `10-13` or `pass`")
#define EXPECT_MOVE_SIGN SAYING("a-move-sign", "`-` and the square where the move ends")
#define EXPECT_MOVE_END SAYING("a-move-end", "the step or square where the move ends")
#define EXPECT_VALUE_USED SAYING("the-value-used", "the value used")
#define EXPECT_FACE SAYING("a-face", "the face of a die")
#define EXPECT_RESULT SAYING("a-result", "the winning seats, such as `SN`; `draw`; or `*`")
#define EXPECT_NEXT_SEAT SAYING("the-next-seat", \
    "`/` and the next seat's steps (all four seats are written, `-` if absent)")
#define EXPECT_HAND SAYING("a-hand", "a value in the hand (`-` if it is empty)")
#define EXPECT_OPENING_THROWS SAYING("the-opening-throws", \
    "an opening throw, 0 or `-` for each seat, with commas between")
#define EXPECT_PLACED SAYING("the-placed-seats", "the seats in the order in which they came home, each once")
#define EXPECT_FIELD SAYING("a-field", "a field (opening, owed, streak, free, captured, placed or rules)")
#define EXPECT_FIELD_VALUE SAYING("a-field-value", "`=` and the field's value")
#define EXPECT_TAG_NAME SAYING("a-tag-name", "a tag's name")
#define EXPECT_TAG_VALUE SAYING("a-tag-value", "the tag's value, in double quotes")
#define EXPECT_CLOSING_QUOTE SAYING("a-closing-quote", "the `\"` that ends the tag's value")
#define EXPECT_CLOSING_BRACKET SAYING("a-closing-bracket", \
    "`]` (a quote within a value is written \\\")")
#define EXPECT_VERSION SAYING("a-version", "the format's version, from 1")
#define EXPECT_SEED SAYING("a-seed", "a seed, of digits alone and at most 64 bits")

/* Events. */

#define SAY_NO_SUCH_SQUARE SAYING("no-such-square", \
    "there is no such square: its row goes from 1 to 8")
#define SAY_MISSING_SIGN SAYING("missing-sign", "these numbers need a sign between them")
#define SAY_NUMBER_OR_THROW SAYING("number-or-throw", \
    "{number} may be a throw or a turn's number: write a throw bare, and a turn's number with a " \
    "full stop and then the seat")
#define SAY_WHO_RESIGNS SAYING("who-resigns", \
    "{named} or {seat} may be resigning: write the seat before `resign`")
#define SAY_NOT_SEEDED SAYING("not-seeded", \
    "{seat} throws {thrown}, but throw number {number} of the seed is {seeded}.")
#define SAY_NO_SUCH_GAME SAYING("no-such-game", "the input has no game with the index {index}")
#define SAY_NOTHING_TO_FIT SAYING("nothing-to-fit", "the game has no throws or moves to go by")
#define SAY_NEAREST_RULES SAYING("nearest-rules", \
    "no rules fit; the game goes furthest under `{rules}`")
#define SAY_NO_SEED SAYING("no-seed", "the game has no seed, so its throws cannot be audited")
#define SAY_WRONG_RESULT SAYING("wrong-result", \
    "The record says {written}, but the result of the play is {result}.")
#define SAY_EARLY_RESULT SAYING("early-result", \
    "The record says {written}, but the game is not over.")

/* Positions. */

#define SAY_NOT_FOUR_STEPS SAYING("not-four-steps", \
    "{seat} needs four steps with commas between, but has {count}")
#define SAY_SPACES_FOR_COMMAS SAYING("spaces-for-commas", \
    "the steps of {seat} have spaces between them, where a position has commas")
#define SAY_OUTSIDE_RULES_FIELD SAYING("outside-rules-field", \
    "`{name}` belongs in the field `rules=`, where a preset and options have commas between them")
#define SAY_GIVEN_TWICE SAYING("given-twice", "`{name}` is given two different values")

/* Records. */

#define SAY_NEWER_FORMAT SAYING("newer-format", \
    "this game is in a newer format than version {version}, which is what libpachisi {release} " \
    "reads")
#define SAY_SECOND_GAME SAYING("second-game", \
    "a second game follows the first, but one game alone was to be read")
#define SAY_LATE_TAG SAYING("late-tag", \
    "a tag comes after an event, but a record is one game, with all its tags first")
#define SAY_TURN_IN_TITLE SAYING("turn-in-title", \
    "this line reads as a turn, but the game starts below it, on line {start}; if it is a title, " \
    "begin it with `#`")
#define SAY_TURN_IN_PROSE SAYING("turn-in-prose", \
    "this line reads as a turn, but the game has ended above it; if it is a remark, begin it " \
    "with `#`")
#define SAY_ONLY_TITLE SAYING("only-title", \
    "this line may hold turns, and the game has no others: write them below the tags, as " \
    "`S 3 0-3`; if it is a title, begin it with `#`")
#define SAY_JOINED_TAGS SAYING("joined-tags", \
    "this tag may be another game's: put it with the tags above, or put [Pachisi \"1\"] before it")
#define SAY_FIELD_IN_TITLE SAYING("field-in-title", \
    "this line holds a field of a position, which belongs after the position's seat and hand; if " \
    "it is a title, begin it with `#`")
#define SAY_POSITION_IN_RECORD SAYING("position-in-record", \
    "this line holds a position: give it alone, with any rules as `rules=`, or in a record as " \
    "[Position \"...\"]")
#define SAY_TAG_IN_TITLE SAYING("tag-in-title", \
    "this line holds a tag, which must start its line and be written as [Name \"value\"]")
#define SAY_RULES_IN_TITLE SAYING("rules-in-title", \
    "this line names rules, which a record gives as [Rules \"...\"] and a position as `rules=`; " \
    "if it is a title, begin it with `#`")
#define SAY_FIRST_NOT_IN_PLAY SAYING("first-not-in-play", \
    "{seat} cannot go first: it is not in play")
#define SAY_FIRST_AFTER_OPENING SAYING("first-after-opening", \
    "{seat} cannot go first: the position is past its opening")

/* Tags and comments. */

#define SAY_TOO_MANY_TAGS SAYING("too-many-tags", "a game may have at most 256 tags")
#define SAY_TAG_TOO_LONG SAYING("tag-too-long", "a tag's value is over the limit of 4 KiB")
#define SAY_BAD_TAG_NAME SAYING("bad-tag-name", \
    "a tag's name is a letter, then letters, digits, `_` or `-`, at most 64 in all")
#define SAY_BAD_ESCAPE SAYING("bad-escape", \
    "this is none of the escapes \\\", \\\\, \\n, \\r, \\t and \\u0001: write \\\\ for a backslash")
#define SAY_OWN_TAG SAYING("own-tag", \
    "`{name}` is one of the record's own tags, which follow from the game")
#define SAY_MISSPELT_TAG SAYING("misspelt-tag", \
    "a tag named `{name}` would have no effect on the game")
#define SAY_OPTION_AS_TAG SAYING("option-as-tag", \
    "this tag would have no effect on the game: give the rule as [Rules \"{name}={word}\"]")
#define SAY_NOT_UTF8 SAYING("not-utf8", "the text must be UTF-8")
#define SAY_NO_SUCH_EVENT SAYING("no-such-event", "the game has no event {index}")
#define SAY_COMMENT_TOO_LONG SAYING("comment-too-long", \
    "this comment is over the limit of 65,535 bytes")
#define SAY_COMMENTS_TOO_LONG SAYING("comments-too-long", \
    "with this one, the game's comments are over their limit of 3 MiB in all")

/* Bytes. */

#define SAY_NOT_BYTES SAYING("not-bytes", \
    "the bytes are not a saved game, or are damaged: they lack its magic number")
#define SAY_DAMAGED_BYTES SAYING("damaged-bytes", \
    "the bytes are damaged or cut short: their checksum does not match")
/* Translators: {fault} is one of the six phrases that follow. */
#define SAY_MALFORMED_BYTES SAYING("malformed-bytes", "the bytes are not a valid game: {fault}")
#define LAYOUT_SHORT SAYING("layout-short", "they end too soon")
#define LAYOUT_HEAD SAYING("layout-head", \
    "their version, first seat or mark of a seed is none that the format has")
#define LAYOUT_TAG SAYING("layout-tag", "a tag is malformed or repeated")
#define LAYOUT_EVENT SAYING("layout-event", "an event is not legal")
#define LAYOUT_COMMENT SAYING("layout-comment", "a comment is missing, malformed or out of place")
#define LAYOUT_LONG SAYING("layout-long", "something follows the last event")
#define SAY_LATER_OPTION SAYING("later-option", \
    "these bytes name `{name}`, which libpachisi {release} does not know: they need a later " \
    "release")

/* Warnings, about input that is accepted. */

#define WARN_IDLE_TAG SAYING("idle-tag", \
    "the tag `{name}` has no effect on the game, whose rules are `{rules}`")
#define WARN_IDLE_RULES SAYING("idle-rules", \
    "this title or comment has no effect on the game, whose rules are `{rules}`")
#define WARN_COMMENT_ENCODING SAYING("comment-encoding", \
    "this comment is not UTF-8, and what could not be read of it is replaced")

/* clang-format on */

#endif
