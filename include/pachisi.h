/* SPDX-License-Identifier: MIT */

/**
 * @file
 * The rules of Pachisi and Chaupar: games, verdicts, notation and the board.
 *
 * These conventions hold for every function, here and in pachisi_analysis.h.
 *
 * **Failure.** An `int` result is negative on failure, one of the `PACHISI_ERROR_` statuses, and
 * the game and every output are then as they were. A NULL handle, a NULL pointer that is needed,
 * and a seat, piece, step or index out of range give #PACHISI_ERROR_ARGUMENT; a function that
 * returns a pointer gives NULL for them. Each function names its other failures.
 *
 * **Errors.** A last parameter `error` may be NULL. If it is not, the call overwrites it: with the
 * cause on failure, and with #PACHISI_OK on success.
 *
 * **Output** goes to the caller's buffer, `out` with room for `capacity` items. The result is the
 * full count, or the length of text without its NUL; `NULL, 0` asks for it. A list is filled as far
 * as it fits. Text (with its NUL) or bytes that do not fit are not written, and text becomes empty.
 *
 * **Input.** Text with a `length` needs no NUL, and may be UTF-8, or UTF-16 with a byte-order
 * mark. Text without one is UTF-8 and ends at a NUL. Input over 16 MiB gives #PACHISI_ERROR_LIMIT.
 * Input is never NULL, even if it is empty. All text that the library writes is UTF-8.
 *
 * **Ownership.** The library keeps no pointer of the caller's. A returned handle is the caller's to
 * free, in any order. A returned `const char *` lasts as long as the library is loaded, unless the
 * function says otherwise.
 *
 * **Threads.** There is no global state. Different handles may be used from different threads, and
 * calls that take a `const` handle may run at the same time.
 *
 * **Growth.** A later release may add statuses, reasons, codes, facts and flags to results, and
 * options, values, presets, bots and languages to the ends of their lists. A flag that this release
 * does not know is a bad argument. A name that was added says since which release.
 *
 * **Sets** are bits of an `int`. In a set of seats, a seat is `1 << seat`. In a set of pieces, a
 * piece is `1 << (4 * seat + piece)`.
 */

#ifndef PACHISI_H
#define PACHISI_H

#include <stddef.h>
#include <stdint.h>

#ifndef PACHISI_API
#if defined(_WIN32) && defined(PACHISI_BUILD_SHARED)
#define PACHISI_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define PACHISI_API __attribute__((visibility("default")))
#else
/** Marks what is exported. Define it as nothing to build the sources into a module privately. */
#define PACHISI_API
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** A game: its rules, position, history, seed, tags and comments. */
typedef struct pachisi_game pachisi_game;

/** Why a call failed, or the referee's verdict on an act. One can serve any number of calls, and is
 * large enough to be worth keeping. */
typedef struct pachisi_error pachisi_error;

/** Finds one game after another in a file that is given to it in parts. @since 1.1.0 */
typedef struct pachisi_reader pachisi_reader;

/** A move: from, to, value, and whether it captures or is a pair's; never 0. A move's number never
 * changes. */
typedef uint32_t pachisi_move;

#define PACHISI_PASS 127      /**< The move that is the pass. @since 1.2.0 */
#define PACHISI_MOVES_MAX 256 /**< Room enough for any list of moves. @since 1.2.0 */

/** @defgroup version Version
 * @{ */

#define PACHISI_VERSION_MAJOR 1      /**< Changes only if the API or ABI were to break. */
#define PACHISI_VERSION_MINOR 2      /**< Changes when something is added. */
#define PACHISI_VERSION_PATCH 0      /**< Changes when something is corrected. */
#define PACHISI_VERSION "1.2.0"      /**< The version of this header, as text. */
#define PACHISI_VERSION_NUMBER 10200 /**< The same as major * 10000 + minor * 100 + patch. */

/** The version of the library in use, such as "1.2.0". */
PACHISI_API const char *pachisi_version(void);

/** The version of the library in use, to compare with #PACHISI_VERSION_NUMBER. */
PACHISI_API int pachisi_version_number(void);

/** @} */

/** @defgroup errors Errors
 * @{ */

#define PACHISI_OK 0                  /**< Success; of an act, that it is legal. */
#define PACHISI_ERROR_ARGUMENT (-1)   /**< A bad argument, or a call that has nothing to act on. */
#define PACHISI_ERROR_MEMORY (-2)     /**< No memory. */
#define PACHISI_ERROR_SYNTAX (-3)     /**< Text that cannot be read, or damaged bytes. */
#define PACHISI_ERROR_IMPOSSIBLE (-4) /**< An impossible position or a contradictory rule set. */
#define PACHISI_ERROR_ILLEGAL (-5)    /**< An act that the rules forbid. */
#define PACHISI_ERROR_AMBIGUOUS (-6)  /**< Text that fits several legal acts. */
#define PACHISI_ERROR_LIMIT (-7)      /**< Past a limit: 1,000,000 events, 16 MiB, 256 tags. */
#define PACHISI_ERROR_VERSION (-8)    /**< A record or bytes in a newer format. */

/** A status's stable name, such as "illegal"; NULL if it is not a status. */
PACHISI_API const char *pachisi_status_name(int status);

/** A new error that holds #PACHISI_OK; NULL if there is no memory. */
PACHISI_API pachisi_error *pachisi_error_new(void);

/** Frees an error. NULL does nothing. */
PACHISI_API void pachisi_error_free(pachisi_error *error);

/** The status of the last call that was given this error. */
PACHISI_API int pachisi_error_status(const pachisi_error *error);

/**
 * The cause, as one line in the error's language, without its line and column; "" on success,
 * unless the call's job is to say something. For an illegal act, in English, it starts
 * `rule 10 (Castles): `. The wording may change between releases. The text belongs to the error and
 * lasts until that is next used or freed. For a NULL error it says so, and is not NULL.
 */
PACHISI_API const char *pachisi_error_message(const pachisi_error *error);

/** What a misspelt word probably meant, or "". Owned as the message is; "" for a NULL error. */
PACHISI_API const char *pachisi_error_suggestion(const pachisi_error *error);

/** The line of the text at fault, from 1; 0 if the fault is not in a text. */
PACHISI_API int pachisi_error_line(const pachisi_error *error);

/** The column of the text at fault, in characters from 1; 0 if the fault is not in a text. */
PACHISI_API int pachisi_error_column(const pachisi_error *error);

/** The number of the rule that was broken, from 1; 0 if none. */
PACHISI_API int pachisi_error_rule(const pachisi_error *error);

/** Why an act was refused: one of the `PACHISI_REASON_` codes. */
PACHISI_API int pachisi_error_reason(const pachisi_error *error);

/** The seat that the fault concerns: the one that acts, or whose piece it is; or
 * #PACHISI_SEAT_NONE. */
PACHISI_API int pachisi_error_seat(const pachisi_error *error);

/** The step at fault, on the route of pachisi_error_seat(); or #PACHISI_STEP_NONE. */
PACHISI_API int pachisi_error_step(const pachisi_error *error);

/** The value at fault, thrown or played; 0 if none. */
PACHISI_API int pachisi_error_value(const pachisi_error *error);

/** The set of pieces that stand in the way; 0 if none. */
PACHISI_API int pachisi_error_pieces(const pachisi_error *error);

/** The name of the option that decided the matter, such as "castle"; "" if none or a NULL error. */
PACHISI_API const char *pachisi_error_option(const pachisi_error *error);

/** Lists the legal moves that an ambiguous move fits, or with which its chains start; or, for
 * #PACHISI_REASON_SEVERAL_MOVES, the moves to play in turn. */
PACHISI_API int pachisi_error_moves(const pachisi_error *error, pachisi_move *out, size_t capacity);

/**
 * The stable name of what the message says, such as "castle-held" or "unknown-option"; "" if it
 * says nothing, or for a NULL error. doc/codes.md lists the codes, and the facts of each.
 * @since 1.1.0
 */
PACHISI_API const char *pachisi_error_code(const pachisi_error *error);

/**
 * What a call has to say beside its status, counted from 0; NULL after the last. The referee's
 * notes are the grounds of a verdict, legal or not. A reader's notes are warnings about input that
 * it accepted. A note is read as an error is, and has the status #PACHISI_OK. It belongs to
 * `error`, and lasts until that is next used or freed.
 * @since 1.1.0
 */
PACHISI_API const pachisi_error *pachisi_error_note(const pachisi_error *error, int index);

/**
 * The short form of a verdict, for players: one sentence without a rule's number or a square's
 * name. Of a legal act, it is what pachisi_game_tell_event() would say. It is read and owned as a
 * note is, and has the error's status. Anything else is its own short form; a note has none.
 * @since 1.2.0
 */
PACHISI_API const pachisi_error *pachisi_error_short(const pachisi_error *error);

/**
 * Calls a seat by a name, such as "Red", in the error's messages, now and for every later call. The
 * name is never translated, and facts still hold the seat. NULL or "" restores the seat's own. Text
 * that is not UTF-8, or has a control character, is a bad argument; more than 127 bytes give
 * #PACHISI_ERROR_LIMIT. The error's messages last only until this call.
 * @since 1.2.0
 */
PACHISI_API int pachisi_error_set_seat_name(pachisi_error *error, int seat, const char *name);

#define PACHISI_FACT_NUMBER 0  /**< One number, such as a step. @since 1.1.0 */
#define PACHISI_FACT_FLAG 1    /**< One number: 1 for yes, 0 for no. @since 1.1.0 */
#define PACHISI_FACT_SEAT 2    /**< One number: a seat. @since 1.1.0 */
#define PACHISI_FACT_SEATS 3   /**< One number: a set of seats. @since 1.1.0 */
#define PACHISI_FACT_PIECES 4  /**< One number: a set of pieces. @since 1.1.0 */
#define PACHISI_FACT_NUMBERS 5 /**< A list of numbers, such as values. @since 1.1.0 */
#define PACHISI_FACT_MOVES 6   /**< A list of moves, by their numbers. @since 1.1.0 */
#define PACHISI_FACT_OPTIONS 7 /**< A list of options, by their numbers. @since 1.1.0 */
#define PACHISI_FACT_TEXT 8    /**< No number: text, the same in every language. @since 1.1.0 */

/**
 * The name of a fact, such as "distance", counted from 0; NULL after the last. The code and the
 * facts hold all that the message says.
 * @since 1.1.0
 */
PACHISI_API const char *pachisi_error_fact_name(const pachisi_error *error, int index);

/**
 * What kind of fact this is: one of the `PACHISI_FACT_` values. Here and below, a fact that the
 * error lacks is a bad argument.
 * @since 1.1.0
 */
PACHISI_API int pachisi_error_fact_kind(const pachisi_error *error, const char *name);

/** Lists the numbers of a fact. One that is text is a bad argument. @since 1.1.0 */
PACHISI_API int pachisi_error_fact(const pachisi_error *error, const char *name, int *out,
                                   size_t capacity);

/** Writes a fact that is text. Any other is a bad argument. @since 1.1.0 */
PACHISI_API int pachisi_error_fact_text(const pachisi_error *error, const char *name, char *out,
                                        size_t capacity);

/** @} */

/** @defgroup games Making and freeing games
 * Each function that returns a game returns NULL on failure, which may be #PACHISI_ERROR_MEMORY.
 * One that reads may succeed and yet warn: show the user each pachisi_error_note().
 * @{ */

/**
 * A new game, at the start of its opening, without a seed. `rules` is an optional preset and then
 * options, such as "mitra,players=2"; NULL or "" is standard. Fails with #PACHISI_ERROR_SYNTAX, or
 * #PACHISI_ERROR_IMPOSSIBLE if the options contradict each other.
 */
PACHISI_API pachisi_game *pachisi_game_new(const char *rules, pachisi_error *error);

/**
 * A game that starts from a position's text. A seat's pieces get their indexes in the order
 * written. A title and comments become its first comment. Fails with #PACHISI_ERROR_SYNTAX,
 * #PACHISI_ERROR_IMPOSSIBLE or #PACHISI_ERROR_LIMIT.
 */
PACHISI_API pachisi_game *pachisi_game_from_position(const char *text, size_t length,
                                                     pachisi_error *error);

/**
 * The game of a record, with every event replayed through the rules. Fails as a position does, or
 * with #PACHISI_ERROR_ILLEGAL, #PACHISI_ERROR_AMBIGUOUS, #PACHISI_ERROR_LIMIT or
 * #PACHISI_ERROR_VERSION.
 */
PACHISI_API pachisi_game *pachisi_game_from_record(const char *text, size_t length,
                                                   pachisi_error *error);

/**
 * The game that pachisi_game_to_bytes() saved. Fails with #PACHISI_ERROR_SYNTAX if the bytes are
 * damaged or cut short, #PACHISI_ERROR_LIMIT or #PACHISI_ERROR_VERSION.
 */
PACHISI_API pachisi_game *pachisi_game_from_bytes(const void *data, size_t length,
                                                  pachisi_error *error);

/** Hold each throw against the game's seed. One that differs is illegal; no seed is a bad argument.
 */
#define PACHISI_READ_AUDIT 1
/**
 * If a record's fault lies in its events or its result, or after them, return the game as far as
 * the fault. The error then holds the fault although a game is returned.
 */
#define PACHISI_READ_PARTIAL 2
/**
 * Replay a record's events under `rules`, whatever rules it names. With bytes, whose events have a
 * meaning only under their own rules, or without `rules`, it is a bad argument.
 * @since 1.1.0
 */
#define PACHISI_READ_OTHER_RULES 4

/**
 * The game in a position, a record or bytes, whichever `data` holds: what a front end calls to open
 * a file. `rules`, unless NULL, is the rule set for text that names none; input that names a
 * different one fails with #PACHISI_ERROR_IMPOSSIBLE. `flags` is a sum of `PACHISI_READ_` flags.
 * Blank input fails with #PACHISI_ERROR_SYNTAX. Otherwise it fails as the three readers above do.
 */
PACHISI_API pachisi_game *pachisi_game_read(const void *data, size_t length, const char *rules,
                                            int flags, pachisi_error *error);

/**
 * A game that starts from the same position under other rules, without history, seed or tags. It is
 * the position's text read with `rules` in place of its own, less the fields that those have no use
 * for; pieces keep their indexes. Fails as pachisi_game_new() does, or with
 * #PACHISI_ERROR_IMPOSSIBLE if the position cannot stand under them.
 */
PACHISI_API pachisi_game *pachisi_game_with_rules(const pachisi_game *game, const char *rules,
                                                  pachisi_error *error);

/** A copy of everything: rules, position, history (undone events too), seed, tags, comments and
 * room. */
PACHISI_API pachisi_game *pachisi_game_clone(const pachisi_game *game);

/**
 * For search: makes `to` a game that starts from the rules and position of `from`, which may be the
 * same game. Clears its history, seed, tags and comments, keeps its reserved room, and never
 * allocates.
 */
PACHISI_API int pachisi_game_copy_position(pachisi_game *to, const pachisi_game *from);

/**
 * Reserves room for a history of `events` events in all, within which play never allocates. Fails
 * with #PACHISI_ERROR_MEMORY, or #PACHISI_ERROR_LIMIT for more than 1,000,000.
 */
PACHISI_API int pachisi_game_reserve(pachisi_game *game, int events);

/** Frees a game. NULL does nothing. */
PACHISI_API void pachisi_game_free(pachisi_game *game);

/** @} */

/** @defgroup collections Files of many games
 * A file may hold records, or bytes, end to end. Feed a reader any part of it, take games until
 * pachisi_reader_next() gives 0, and repeat; at the end of the file, feed it nothing and take the
 * rest. It keeps only what it has been fed and has not yet given, so memory does not grow with the
 * file. The limit of 16 MiB is for each game, and lines are counted from the start of the file.
 * @{ */

/**
 * A new reader; NULL on failure. `rules` and `flags` apply to each game, and fail, as in
 * pachisi_game_read().
 * @since 1.1.0
 */
PACHISI_API pachisi_reader *pachisi_reader_new(const char *rules, int flags, pachisi_error *error);

/**
 * Gives a reader the next part of the file, cut anywhere. A `length` of 0 says that the file has
 * ended, after which more is a bad argument. Fails with #PACHISI_ERROR_MEMORY.
 * @since 1.1.0
 */
PACHISI_API int pachisi_reader_feed(pachisi_reader *reader, const void *data, size_t length);

/**
 * Stores the next game, which is the caller's to free, and returns 1. Returns 0 if it needs more of
 * the file or, once that has ended, if there are no more games. A faulty game fails as in
 * pachisi_game_read(), and the next call goes on after it; but after #PACHISI_ERROR_MEMORY it tries
 * the same game again. With #PACHISI_READ_PARTIAL, the result is 1 whenever a game is stored, and
 * the error holds any fault.
 * @since 1.1.0
 */
PACHISI_API int pachisi_reader_next(pachisi_reader *reader, pachisi_game **out,
                                    pachisi_error *error);

/** Frees a reader. NULL does nothing. @since 1.1.0 */
PACHISI_API void pachisi_reader_free(pachisi_reader *reader);

/** @} */

/** @defgroup state The position
 * @{ */

#define PACHISI_SEAT_SOUTH 0 /**< The seat at the bottom of the board. */
#define PACHISI_SEAT_EAST 1  /**< The seat on the right. */
#define PACHISI_SEAT_NORTH 2 /**< The seat at the top. */
#define PACHISI_SEAT_WEST 3  /**< The seat on the left. */
#define PACHISI_SEAT_NONE 4  /**< No seat; as an argument of the referee, whoever is to act. */

#define PACHISI_STEP_WAITING 0 /**< The centre, before entering. */
#define PACHISI_STEP_HOME 84   /**< The centre, at the end of the route. */
#define PACHISI_STEP_NONE 85   /**< No step. */

#define PACHISI_PHASE_THROW 0 /**< A throw is due. */
#define PACHISI_PHASE_MOVE 1  /**< A move is due. */
#define PACHISI_PHASE_OVER 2  /**< The game is over. */

/** A seat's English name, such as "South". Its first letter is the seat's letter in notation. */
PACHISI_API const char *pachisi_seat_name(int seat);

/** What is due: one of the `PACHISI_PHASE_` values. */
PACHISI_API int pachisi_game_phase(const pachisi_game *game);

/** The seat whose turn it is. Fails with #PACHISI_ERROR_ILLEGAL once the game is over. */
PACHISI_API int pachisi_game_seat(const pachisi_game *game);

/**
 * The seat whose pieces are moved in this turn: the seat itself or, under rule 17, its partner.
 * Fails with #PACHISI_ERROR_ILLEGAL once the game is over.
 */
PACHISI_API int pachisi_game_mover(const pachisi_game *game);

/**
 * The step of a seat's piece, 0 to 3. A piece keeps its index for the whole game. A seat that is
 * not in play has no pieces, and is a bad argument.
 */
PACHISI_API int pachisi_game_step(const pachisi_game *game, int seat, int piece);

/** The set of seats in play: those that the rules seat, less those that have resigned. */
PACHISI_API int pachisi_game_seats(const pachisi_game *game);

/** The set of seats that have won; 0 while the game goes on, and in a draw. */
PACHISI_API int pachisi_game_winners(const pachisi_game *game);

/**
 * A seat's place, which is 1 more than the number of sides ahead of it; 0 while that is open. Under
 * `places=all` a seat has its place as soon as it is home. Once the game is over all have one:
 * those home in order, then those on the board together, then those that resigned together (rule
 * 18). It fails as pachisi_game_side().
 * @since 1.2.0
 */
PACHISI_API int pachisi_game_place(const pachisi_game *game, int seat);

/** 1 if the other seats play on for their places once one is home (rule 18); else 0. @since 1.2.0
 */
PACHISI_API int pachisi_game_plays_for_places(const pachisi_game *game);

/**
 * The side that has a seat, counted from 0 in seat order. A seat that the rules leave empty is a
 * bad argument; one that has resigned is not.
 */
PACHISI_API int pachisi_game_side(const pachisi_game *game, int seat);

/** The player who has a seat, counted and failing as pachisi_game_side(). */
PACHISI_API int pachisi_game_player(const pachisi_game *game, int seat);

/** Lists the values in the hand, ascending. */
PACHISI_API int pachisi_game_hand(const pachisi_game *game, int *out, size_t capacity);

/** How many throws are owed. */
PACHISI_API int pachisi_game_owed(const pachisi_game *game);

/** How many throws in a row have earned another (rule 8), under `triple=same` with one value;
 * always 0 under `triple=off`. */
PACHISI_API int pachisi_game_streak(const pachisi_game *game);

/** The set of seats that may now enter a piece with any value (rule 7). */
PACHISI_API int pachisi_game_free_entry(const pachisi_game *game);

/** The set of seats that have captured (rule 16); always 0 under `must-capture=no`. */
PACHISI_API int pachisi_game_captured(const pachisi_game *game);

/** The set of pieces that are stranded (rule 15), whose side can no longer come home. @since 1.1.0
 */
PACHISI_API int pachisi_game_stranded(const pachisi_game *game);

/** The set of seats in this round of the opening; 0 once the opening is over. */
PACHISI_API int pachisi_game_opening(const pachisi_game *game);

/** What a seat has thrown in this round of the opening, with dice the total; 0 if nothing. */
PACHISI_API int pachisi_game_opening_throw(const pachisi_game *game, int seat);

/**
 * Stores a 64-bit hash of the rules and position, for a search's tables. Games with the same
 * position text have the same key. Keys may change between releases: do not store them.
 */
PACHISI_API int pachisi_game_key(const pachisi_game *game, uint64_t *out);

/** @} */

/** @defgroup play Playing
 * An act adds an event to the history and forgets the undone ones. It fails with
 * #PACHISI_ERROR_ILLEGAL if the rules forbid it (the @ref referee "referee" says why), with
 * #PACHISI_ERROR_MEMORY, or with #PACHISI_ERROR_LIMIT after 1,000,000 events.
 * @{ */

/**
 * Gives the first turn to a seat in play without an opening. Fails with #PACHISI_ERROR_ILLEGAL
 * unless the game is in its opening and has no events. It is no event itself: it changes where the
 * game starts, and cannot be undone.
 */
PACHISI_API int pachisi_game_skip_opening(pachisi_game *game, int seat);

/** Makes the next seeded throw and returns its value. A game without a seed is a bad argument. */
PACHISI_API int pachisi_game_roll(pachisi_game *game);

/** Makes a throw whose value was decided elsewhere: by real shells, or by a server. */
PACHISI_API int pachisi_game_throw(pachisi_game *game, int value);

/**
 * Lists the legal moves, ordered by value, then from, then to: those of single pieces, then those
 * of pairs, and the pass last. When a move is due there is at least one; otherwise there are none.
 * Never allocates.
 */
PACHISI_API int pachisi_game_moves(const pachisi_game *game, pachisi_move *out, size_t capacity);

/** Plays a move. Any number that pachisi_game_moves() does not list is illegal. */
PACHISI_API int pachisi_game_play(pachisi_game *game, pachisi_move move);

/** Resigns for a seat and its side, in or out of turn (rule 19). */
PACHISI_API int pachisi_game_resign(pachisi_game *game, int seat);

/**
 * Makes the events in a text, written as in a record: "10 0-10 3 10-13" or "W resign". A chain
 * is made as its moves. Either all are made or none. Comments and marks such as `!?` are kept as
 * comments, and take memory beyond any that is reserved. Also fails with #PACHISI_ERROR_SYNTAX,
 * #PACHISI_ERROR_AMBIGUOUS or, for comments over a limit, #PACHISI_ERROR_LIMIT.
 */
PACHISI_API int pachisi_game_apply(pachisi_game *game, const char *text, size_t length,
                                   pachisi_error *error);

/** @} */

/** @defgroup moves A move, before it is played
 * The functions without a game fail with #PACHISI_ERROR_ARGUMENT for a number that is a move under
 * no rules. Those with a game fail with #PACHISI_ERROR_ILLEGAL for a move that is not legal now.
 * @{ */

#define PACHISI_MOVE_PASS 1    /**< It is the pass. */
#define PACHISI_MOVE_ENTRY 2   /**< It enters a waiting piece. */
#define PACHISI_MOVE_CAPTURE 4 /**< It captures. */
#define PACHISI_MOVE_LAP 8     /**< It goes round again. */
#define PACHISI_MOVE_HOME 16   /**< It brings a piece home. */
#define PACHISI_MOVE_PAIR 32   /**< Two pieces move together on a doublet. @since 1.2.0 */

#define PACHISI_EFFECT_CAPTURE 1     /**< It captures. */
#define PACHISI_EFFECT_FORCED 2      /**< It is a pass with no other legal move. */
#define PACHISI_EFFECT_VOID 4        /**< It is a throw that is void (rule 8). */
#define PACHISI_EFFECT_OPENING 8     /**< It is a throw of the opening. */
#define PACHISI_EFFECT_TIE 16        /**< It ends a round of the opening in a tie. */
#define PACHISI_EFFECT_AGAIN 32      /**< After it, the seat is still owed a throw in this turn. */
#define PACHISI_EFFECT_TURN_ENDS 64  /**< It ends the turn. An opening throw is a turn. */
#define PACHISI_EFFECT_GAME_ENDS 128 /**< It ends the game. */

/** The step that a move leaves; 0 for the pass. */
PACHISI_API int pachisi_move_from(pachisi_move move);

/** The step that a move lands on; 0 for the pass. */
PACHISI_API int pachisi_move_to(pachisi_move move);

/** The value that a move is made with: one of the hand, a total of dice, or the distance of a
 * pair's move; 0 for the pass. */
PACHISI_API int pachisi_move_value(pachisi_move move);

/** What kind of move it is: a sum of `PACHISI_MOVE_` flags. */
PACHISI_API int pachisi_move_flags(pachisi_move move);

/** Lists every step on a move's way, from the first after its start to its last; none for the pass.
 */
PACHISI_API int pachisi_move_path(pachisi_move move, int *out, size_t capacity);

/**
 * The index of the piece of pachisi_game_mover() that a move would move: of several on one step,
 * the lowest. The pass moves none, and is a bad argument.
 */
PACHISI_API int pachisi_game_move_piece(const pachisi_game *game, pachisi_move move);

/**
 * The set of pieces that a move would move: one, a pair, a whole stack under `pairs=fuse`, or none
 * for the pass.
 * @since 1.1.0
 */
PACHISI_API int pachisi_game_move_pieces(const pachisi_game *game, pachisi_move move);

/**
 * Lists, ascending, what a move would take from the hand: its value, the faces of a total or of a
 * doublet, or for the pass all of it.
 * @since 1.2.0
 */
PACHISI_API int pachisi_game_move_spends(const pachisi_game *game, pachisi_move move, int *out,
                                         size_t capacity);

/** The set of pieces that a move would capture. */
PACHISI_API int pachisi_game_move_captures(const pachisi_game *game, pachisi_move move);

/** What a move would do: a sum of `PACHISI_EFFECT_` flags. */
PACHISI_API int pachisi_game_move_effects(const pachisi_game *game, pachisi_move move);

/** @} */

/** @defgroup referee The referee
 * A verdict is #PACHISI_OK, #PACHISI_ERROR_ILLEGAL or #PACHISI_ERROR_AMBIGUOUS, with its grounds in
 * `error`. It changes nothing. `seat` is the seat that would act, or #PACHISI_SEAT_NONE for whoever
 * is to act. Steps and values may be any number from 0 to 9999, since a dispute may be about one
 * that does not exist.
 *
 * A *chain* is one piece taking several values in turn (rule 5), named by its ends: with 1, 2 and 5
 * in hand, 24-32 is the three moves 24-25, 25-27 and 27-32. A call that gives one move cannot
 * succeed with a legal chain. It gives #PACHISI_ERROR_AMBIGUOUS with #PACHISI_REASON_SEVERAL_MOVES,
 * and pachisi_error_moves() has the moves. Looking for chains takes about 40 KiB of stack.
 * @{ */

#define PACHISI_REASON_NONE 0            /**< No act was refused. */
#define PACHISI_REASON_GAME_OVER 1       /**< Rule 18: the game is over. */
#define PACHISI_REASON_NOT_IN_PLAY 2     /**< Rule 19: the resigning seat is not in play. */
#define PACHISI_REASON_WRONG_SEAT 3      /**< Rule 5 or 4: it is another seat's turn. */
#define PACHISI_REASON_THROW_DUE 4       /**< Rule 5 or 4: a throw is due, not a move. */
#define PACHISI_REASON_MOVE_DUE 5        /**< Rule 5: a move is due, not a throw. */
#define PACHISI_REASON_NO_SUCH_THROW 6   /**< Rule 3: the value is not in the table. */
#define PACHISI_REASON_MUST_MOVE 7       /**< Rule 13: the seat may not pass. */
#define PACHISI_REASON_NO_PIECE 8        /**< Rule 6: the seat has no piece on the step. */
#define PACHISI_REASON_PIECE_HOME 9      /**< Rule 6: the piece is home. */
#define PACHISI_REASON_NOT_IN_HAND 10    /**< Rule 6: the value is not in the hand. */
#define PACHISI_REASON_NO_ENTRY 11       /**< Rule 7: no value enters a piece there. */
#define PACHISI_REASON_LAST_SQUARE 12    /**< Rule 15: no value takes the piece from 83 home. */
#define PACHISI_REASON_NOT_EXACT 13      /**< Rule 14: no value lands exactly on 84. */
#define PACHISI_REASON_WRONG_DISTANCE 14 /**< Rule 6: no value takes the piece there. */
#define PACHISI_REASON_NO_LAP 15         /**< Rule 12: a piece may not go round again. */
#define PACHISI_REASON_MUST_CAPTURE 16   /**< Rule 16: the seat has yet to capture. */
#define PACHISI_REASON_BARRED 17         /**< Rule 15: no piece may land on 83. */
#define PACHISI_REASON_CASTLE_HELD 18    /**< Rule 10: it lands on an enemy's castle. */
#define PACHISI_REASON_CASTLE_BLOCKS 19  /**< Rule 10: it passes an enemy's castle. */
#define PACHISI_REASON_PAIR_HELD 20      /**< Rule 11: it lands on an enemy pair. */
#define PACHISI_REASON_PAIR_BLOCKS 21    /**< Rule 11: it passes an enemy pair. */
#define PACHISI_REASON_NO_CAPTURE 22     /**< Rule 9: written as a capture, it captures nothing. */
#define PACHISI_REASON_AMBIGUOUS 23      /**< No rule: several legal acts fit. */
#define PACHISI_REASON_WRONG_RESULT 24   /**< Rule 18: a record's result is not that of its play. */
#define PACHISI_REASON_NOT_SEEDED 25     /**< Rule 3: an audited throw is not the seed's. */
#define PACHISI_REASON_LARGER_STACK 26   /**< Rule 11: it lands on a larger stack. @since 1.1.0 */
#define PACHISI_REASON_HOME_ORDER 27     /**< Rule 20: the partner is not home yet. @since 1.1.0 */
#define PACHISI_REASON_NO_PAIR 28        /**< Rule 11: no pair can move there. @since 1.2.0 */
#define PACHISI_REASON_HAS_PLACE 29      /**< Rule 19: the seat has its place. @since 1.2.0 */
#define PACHISI_REASON_SEVERAL_MOVES 30  /**< No rule: it is legal, as a chain. @since 1.2.0 */

/** A reason's stable name, such as "castle-held"; NULL if it is not a reason. */
PACHISI_API const char *pachisi_reason_name(int reason);

/** The rule that a reason cites outside the opening; 0 if none. @since 1.2.0 */
PACHISI_API int pachisi_reason_rule(int reason);

/**
 * The verdict on events written as in a record, with or without their seats: "25", "S 23-25",
 * "pass", "W resign", a chain, or a run such as "25 0-25 25". Of a run, it is that on the first
 * event that is not allowed, or else on the last. Fails with #PACHISI_ERROR_SYNTAX for anything
 * else.
 */
PACHISI_API int pachisi_game_judge(const pachisi_game *game, const char *text, size_t length,
                                   pachisi_error *error);

/** The verdict on a throw. */
PACHISI_API int pachisi_game_judge_throw(const pachisi_game *game, int seat, int value,
                                         pachisi_error *error);

/**
 * The verdict on moving a piece from one step to another. `value` is the value to use, or 0 for
 * whichever fits. `flags` may have #PACHISI_MOVE_CAPTURE, to claim that it captures, and
 * #PACHISI_MOVE_PAIR. A legal move is stored in `out`, unless that is NULL.
 */
PACHISI_API int pachisi_game_judge_move(const pachisi_game *game, int seat, int from, int to,
                                        int value, int flags, pachisi_move *out,
                                        pachisi_error *error);

/**
 * The verdict on taking a piece from one step to another, by a move or a chain: what a front end
 * calls for a drag. If that is legal, lists the moves to play in turn, of which there are at most
 * 16. `flags` is as in pachisi_game_judge_move().
 * @since 1.2.0
 */
PACHISI_API int pachisi_game_judge_chain(const pachisi_game *game, int seat, int from, int to,
                                         int flags, pachisi_move *out, size_t capacity,
                                         pachisi_error *error);

/**
 * Lists, ascending, the steps to which a move or a chain can take the mover's piece from a step, or
 * with #PACHISI_MOVE_PAIR in `flags` its pair; none unless a move is due.
 * @since 1.2.0
 */
PACHISI_API int pachisi_game_destinations(const pachisi_game *game, int from, int flags, int *out,
                                          size_t capacity);

/** The verdict on passing. */
PACHISI_API int pachisi_game_judge_pass(const pachisi_game *game, int seat, pachisi_error *error);

/** The verdict on resigning. */
PACHISI_API int pachisi_game_judge_resign(const pachisi_game *game, int seat, pachisi_error *error);

/**
 * Why can this piece not move? #PACHISI_OK if it can, or if one on the same step can. Here `seat`
 * is the piece's owner, as in pachisi_game_step(). `value` is the value to try, or 0 for all in the
 * hand; if none moves the piece, the grounds are those of the lowest.
 */
PACHISI_API int pachisi_game_judge_piece(const pachisi_game *game, int seat, int piece, int value,
                                         pachisi_error *error);

/**
 * Writes the house rules under which pachisi_game_judge_with() gives `verdict` on `text`, and
 * that differs from the game's own: first single options in place of the game's, then whole
 * presets, with spaces between, such as "castle=share". An illegal act's verdict differs if it
 * cites another rule, and a legal act's if it leads somewhere else. Rules under which the position
 * cannot stand are left out. Text that pachisi_game_judge() cannot read gives the same status here,
 * and a `verdict` that is none of the three is a bad argument.
 */
PACHISI_API int pachisi_game_alternatives(const pachisi_game *game, const char *text, size_t length,
                                          int verdict, char *out, size_t capacity);

/**
 * As pachisi_game_judge(), with other house rules, such as pachisi_game_alternatives() lists:
 * options in place of the game's own, or a whole rule set that starts with a preset. What those
 * rules need to know of the past is taken from the history. Where the answer hangs on a past that
 * nobody stated, it is the one that differs from the game's own, and a last note says on what: its
 * code starts with "if-". Also fails as pachisi_game_with_rules() does.
 * @since 1.2.0
 */
PACHISI_API int pachisi_game_judge_with(const pachisi_game *game, const char *changes,
                                        const char *text, size_t length, pachisi_error *error);

/**
 * Which rules was a game played by? Writes those under which all of it is legal, whatever rules it
 * names, with spaces between: the presets that fit, or else each preset with one listed value
 * changed, or else two, such as "mitra,castle=share". `data` is a file of records or bytes, and
 * `index` counts its games from 0. If no rules fit, it fails as pachisi_game_read() does under
 * those that go furthest; after #PACHISI_ERROR_ILLEGAL, the last note has them as its fact `rules`.
 * A game without events fails with #PACHISI_ERROR_SYNTAX. It tries thousands of rule sets, so give
 * it room enough the first time.
 * @since 1.2.0
 */
PACHISI_API int pachisi_fit_rules(const void *data, size_t length, int index, char *out,
                                  size_t capacity, pachisi_error *error);

/** @} */

/** @defgroup throws Throws and the seed
 * The table of throws has a `row` for each throw that can be made. With cowries, it is the count of
 * mouths up. With dice, the rows ascend by value, and the value of a throw, wherever the API passes
 * one, has its faces as decimal digits, ascending: `1+5+6` is 156. As an argument, its digits may
 * come in any order. Each face goes into the hand as a value of its own.
 *
 * A seeded throw is a pure function of the seed and the number of throws before it, given in
 * doc/formats.md. It is not cryptographic: whoever knows the seed, or has seen enough throws, can
 * tell the next. Where that matters, throw with pachisi_game_throw() from a source of your own.
 * @{ */

#define PACHISI_THROW_AGAIN 1 /**< Flag `a`: it earns another throw (rule 8). */
#define PACHISI_THROW_ENTER 2 /**< Flag `e`: it may enter a piece (rule 7). */
#define PACHISI_THROW_STEP 4  /**< Flag `s`: a separate step of 1 comes with it (rule 5). */

/** How many cowries are thrown; 0 in a game of dice. */
PACHISI_API int pachisi_game_cowries(const pachisi_game *game);

/** How many dice are thrown; 0 in a game of cowries. @since 1.1.0 */
PACHISI_API int pachisi_game_dice(const pachisi_game *game);

/** Lists the faces that each die has, ascending; none in a game of cowries. @since 1.1.0 */
PACHISI_API int pachisi_game_dice_faces(const pachisi_game *game, int *out, size_t capacity);

/** How many rows the table of throws has. @since 1.1.0 */
PACHISI_API int pachisi_game_throw_count(const pachisi_game *game);

/** The value of a throw. */
PACHISI_API int pachisi_game_throw_value(const pachisi_game *game, int row);

/** The flags of a throw: a sum of `PACHISI_THROW_` flags. Dice have none, but for
 * #PACHISI_THROW_AGAIN under `doublet-bonus=yes`. */
PACHISI_API int pachisi_game_throw_flags(const pachisi_game *game, int row);

/**
 * Stores the exact chance of a throw, as a fraction. All throws of a game share the denominator,
 * and it is below 2 to the power 53.
 */
PACHISI_API int pachisi_game_throw_odds(const pachisi_game *game, int row, uint64_t *numerator,
                                        uint64_t *denominator);

/** Sets the seed. Records and bytes hold it. */
PACHISI_API int pachisi_game_set_seed(pachisi_game *game, uint64_t seed);

/** Returns 1 and stores the seed (unless `out` is NULL) if the game has one; else returns 0. */
PACHISI_API int pachisi_game_seed(const pachisi_game *game, uint64_t *out);

/** Removes the seed, so that the game can be sent to those who must not learn the next throw. */
PACHISI_API int pachisi_game_remove_seed(pachisi_game *game);

/** @} */

/** @defgroup history History
 * Events are counted from 0. An `index` must be below pachisi_game_event_count(). No call here
 * allocates, and one about a single event takes a short, constant time.
 * @{ */

#define PACHISI_EVENT_THROW 0  /**< A throw. */
#define PACHISI_EVENT_MOVE 1   /**< A move, or a pass. */
#define PACHISI_EVENT_RESIGN 2 /**< A resignation. */

/** How many events led to the position. */
PACHISI_API int pachisi_game_event_count(const pachisi_game *game);

/** How many events have been undone and can be redone. */
PACHISI_API int pachisi_game_undone_count(const pachisi_game *game);

/** Lists, for each of the four seats, how many pieces have been captured in its turns so far. */
PACHISI_API int pachisi_game_capture_counts(const pachisi_game *game, int *out, size_t capacity);

/** Takes back one event. A game with none is a bad argument. */
PACHISI_API int pachisi_game_undo(pachisi_game *game);

/** Makes the last undone event again. A game with none is a bad argument. */
PACHISI_API int pachisi_game_redo(pachisi_game *game);

/** Undoes or redoes until the game has `count` events. More than it can redo is a bad argument. */
PACHISI_API int pachisi_game_seek(pachisi_game *game, int count);

/** What an event was: one of the `PACHISI_EVENT_` values. */
PACHISI_API int pachisi_game_event_kind(const pachisi_game *game, int index);

/** The seat that acted. */
PACHISI_API int pachisi_game_event_seat(const pachisi_game *game, int index);

/** The value thrown or played; 0 for a pass or a resignation. */
PACHISI_API int pachisi_game_event_value(const pachisi_game *game, int index);

/** Stores the move played. An event of another kind is a bad argument. */
PACHISI_API int pachisi_game_event_move(const pachisi_game *game, int index, pachisi_move *out);

/** The seat whose pieces were being moved in that turn, as pachisi_game_mover() gave it. */
PACHISI_API int pachisi_game_event_mover(const pachisi_game *game, int index);

/** The index of the mover's piece that an event moved. One that moved none is a bad argument. */
PACHISI_API int pachisi_game_event_piece(const pachisi_game *game, int index);

/** The set of the mover's pieces that an event moved, which may be empty. @since 1.1.0 */
PACHISI_API int pachisi_game_event_pieces(const pachisi_game *game, int index);

/** The set of pieces that an event captured. */
PACHISI_API int pachisi_game_event_captures(const pachisi_game *game, int index);

/** What an event did: a sum of `PACHISI_EFFECT_` flags. */
PACHISI_API int pachisi_game_event_effects(const pachisi_game *game, int index);

/**
 * How the shells lay in a seeded throw: bit `1 << shell` is set for each that lay mouth up. With
 * dice, `(result >> 2 * die) & 3` is the place of each die's face in pachisi_game_dice_faces(). An
 * event that is not a throw, or a game without a seed, is a bad argument. Fails with
 * #PACHISI_ERROR_ILLEGAL if the throw is not the one that the seed gives.
 */
PACHISI_API int pachisi_game_event_shells(const pachisi_game *game, int index);

/**
 * Tells an event in one short sentence: "South captured East's piece on step 27, and gets another
 * throw for it." That is the message of `error`, which has #PACHISI_OK, a code and facts.
 * @since 1.2.0
 */
PACHISI_API int pachisi_game_tell_event(const pachisi_game *game, int index, pachisi_error *error);

/** Writes an event as a record does, without its seat: "25", "10x13", "pass" or "resign". */
PACHISI_API int pachisi_game_event_to_text(const pachisi_game *game, int index, char *out,
                                           size_t capacity);

/** @} */

/** @defgroup comments Comments
 * An event may have a comment: any UTF-8 text of up to 65,535 bytes. It is undone, redone and
 * forgotten with its event. Records and bytes hold comments. A reader makes them of titles, marks
 * and other prose too, and fails with #PACHISI_ERROR_LIMIT rather than lose any. `index` is that of
 * an event, or #PACHISI_COMMENT_START.
 * @{ */

/** In place of an event: the comment that comes before the first. @since 1.1.0 */
#define PACHISI_COMMENT_START (-1)

/** Writes a comment; "" if there is none. @since 1.1.0 */
PACHISI_API int pachisi_game_comment(const pachisi_game *game, int index, char *out,
                                     size_t capacity);

/**
 * Sets a comment. NULL or "" removes it. Text that is not UTF-8 is a bad argument. Also fails with
 * #PACHISI_ERROR_MEMORY, or with #PACHISI_ERROR_LIMIT for a longer text, or for more comments than
 * a record can hold.
 * @since 1.1.0
 */
PACHISI_API int pachisi_game_set_comment(pachisi_game *game, int index, const char *text,
                                         pachisi_error *error);

/** @} */

/** @defgroup tags Tags
 * The user's own tags, such as `Event`, in their order. A name is a letter, then letters, digits,
 * `_` or `-`, at most 64 in all, and matches in any letter case. A value is at most 4096 bytes of
 * UTF-8. A game has at most 256.
 * @{ */

/**
 * Sets a tag, in its old place or else last. A NULL value removes it, if it is there. The record's
 * own tags (`Pachisi`, `Rules`, `Position`, `First`, `Seed`, `Result`), a malformed name and a
 * value that is not UTF-8 are bad arguments. Also fails with #PACHISI_ERROR_LIMIT (a longer value,
 * or one tag too many) or #PACHISI_ERROR_MEMORY. A tag never sets a rule, whatever its name; a
 * reader warns of one that looks as if it did.
 */
PACHISI_API int pachisi_game_set_tag(pachisi_game *game, const char *name, const char *value,
                                     pachisi_error *error);

/** Writes the value of the tag with this name. A tag that the game lacks is a bad argument. */
PACHISI_API int pachisi_game_tag(const pachisi_game *game, const char *name, char *out,
                                 size_t capacity);

/** How many tags the game has. */
PACHISI_API int pachisi_game_tag_count(const pachisi_game *game);

/** Writes the name of a tag, counted from 0. */
PACHISI_API int pachisi_game_tag_name(const pachisi_game *game, int index, char *out,
                                      size_t capacity);

/** @} */

/** @defgroup notation Notation
 * The formats are in doc/formats.md. Records and bytes leave out undone events.
 * @{ */

/**
 * Reads a move's text and stores the one legal move that it names. Fails with
 * #PACHISI_ERROR_SYNTAX, #PACHISI_ERROR_AMBIGUOUS, or #PACHISI_ERROR_ILLEGAL, which cites the rule.
 * `out` may be NULL.
 */
PACHISI_API int pachisi_game_parse_move(const pachisi_game *game, const char *text, size_t length,
                                        pachisi_move *out, pachisi_error *error);

/** Writes a move's text, such as "10x13". A number that is no move is a bad argument. */
PACHISI_API int pachisi_move_to_text(pachisi_move move, char *out, size_t capacity);

/** Writes the canonical text of the game's rule set: the options that differ, or "standard". */
PACHISI_API int pachisi_game_to_rules(const pachisi_game *game, char *out, size_t capacity);

/** Writes the position, as one line without a newline. */
PACHISI_API int pachisi_game_to_position(const pachisi_game *game, char *out, size_t capacity);

/**
 * Writes the position with each seat's steps in the order of its pieces' indexes, so that a game
 * made from it has the same indexes.
 * @since 1.1.0
 */
PACHISI_API int pachisi_game_to_snapshot(const pachisi_game *game, char *out, size_t capacity);

/** Writes the result as a record does: the winning seats, such as "SN"; "draw"; or "*". */
PACHISI_API int pachisi_game_to_result(const pachisi_game *game, char *out, size_t capacity);

/** Writes the whole game as a record. */
PACHISI_API int pachisi_game_to_record(const pachisi_game *game, char *out, size_t capacity);

/**
 * Writes the whole game as compact bytes with a checksum, the same on every platform. Those of a
 * game with comments are in version 2, which releases before 1.2.0 cannot read.
 */
PACHISI_API int pachisi_game_to_bytes(const pachisi_game *game, void *out, size_t capacity);

/** @} */

/** @defgroup board The board
 * The board lies on a grid of 19 by 19 cells, x to the right and y down. The centre covers the nine
 * cells round 9,9, which is the cell of steps 0 and 84.
 * @{ */

/** The column of the cell of a seat's step. */
PACHISI_API int pachisi_board_x(int seat, int step);

/** The row of the cell of a seat's step. */
PACHISI_API int pachisi_board_y(int seat, int step);

/**
 * Stores the cell of a seat's step on a board that is turned so that the arm of `viewer` is at the
 * bottom. For South, it is the cell of pachisi_board_x() and pachisi_board_y().
 * @since 1.1.0
 */
PACHISI_API int pachisi_board_cell(int viewer, int seat, int step, int *x, int *y);

/**
 * Lists, ascending, the steps of a seat that lie under a cell of that board: two in its own middle
 * column, 0 and 84 anywhere in the centre, and none off its route or off the grid.
 * @since 1.1.0
 */
PACHISI_API int pachisi_board_steps(int viewer, int seat, int x, int y, int *out, size_t capacity);

/** 1 if a step is a castle of the standard board; else 0. See pachisi_game_is_castle(). */
PACHISI_API int pachisi_board_is_castle(int step);

/** 1 if a step is a castle in this game, which is the same for every seat; else 0. @since 1.1.0 */
PACHISI_API int pachisi_game_is_castle(const pachisi_game *game, int step);

/** Writes the name of the square of a seat's step, such as "Em8"; "centre" for steps 0 and 84. */
PACHISI_API int pachisi_board_name(int seat, int step, char *out, size_t capacity);

/** Write each square's name on it. */
#define PACHISI_SVG_LABELS 1
/** Add this times a seat to have that seat's arm at the bottom. @since 1.1.0 */
#define PACHISI_SVG_VIEWER 2

/**
 * Writes a picture of the position as an SVG document. `flags` is a sum of `PACHISI_SVG_` flags.
 * It holds no text of the user's, and no script or id, so any number can be put into a page. Its
 * look may change.
 */
PACHISI_API int pachisi_game_to_svg(const pachisi_game *game, int flags, char *out,
                                    size_t capacity);

/** @} */

/** @defgroup rulebook Rules, options and presets
 * Lists from which to build a rulebook or a settings dialog. Rules are numbered from 1; options,
 * their values and presets are counted from 0. Texts are English paragraphs without markup, but for
 * `backquotes` round an option. Their wording may change.
 * @{ */

/** How many rules there are. */
PACHISI_API int pachisi_rule_count(void);

/** A rule's title, such as "Castles". */
PACHISI_API const char *pachisi_rule_title(int rule);

/** A rule's text. */
PACHISI_API const char *pachisi_rule_text(int rule);

/** What was decided where the source of a rule is silent, and why; "" if nothing was. */
PACHISI_API const char *pachisi_rule_ruling(int rule);

/**
 * An act may break several rules, and a verdict cites the first line of a list that applies. This
 * is the kind of act that a line is about, counted from 0; NULL after the last.
 * @since 1.2.0
 */
PACHISI_API const char *pachisi_order_text(int line);

/** Lists the reasons of a line of that list. @since 1.2.0 */
PACHISI_API int pachisi_order_reasons(int line, int *out, size_t capacity);

/**
 * The plain name of an option, a listed value or a preset, for people: of "castle", "castle=share"
 * or "chaupar". NULL for anything else.
 * @since 1.2.0
 */
PACHISI_API const char *pachisi_title(const char *name);

/**
 * Describes a game's rules as their nearest preset and what differs: "Chaupar, with two players
 * alone". That is the message of `error`, which has #PACHISI_OK. Its facts "preset" and "changes"
 * have the same as notation.
 * @since 1.2.0
 */
PACHISI_API int pachisi_game_describe_rules(const pachisi_game *game, pachisi_error *error);

/** How many options there are. */
PACHISI_API int pachisi_option_count(void);

/** An option's name, such as "castle". */
PACHISI_API const char *pachisi_option_name(int option);

/** What an option decides. */
PACHISI_API const char *pachisi_option_text(int option);

/** The number of the rule that an option belongs to. */
PACHISI_API int pachisi_option_rule(int option);

/** 1 if an option also takes values that are not listed, as `throws` and `mouth-up` do; else 0. */
PACHISI_API int pachisi_option_is_open(int option);

/** How many values are listed for an option. The first is the standard one. */
PACHISI_API int pachisi_option_value_count(int option);

/** A value of an option, such as "share". */
PACHISI_API const char *pachisi_option_value_name(int option, int value);

/** What a value of an option means. */
PACHISI_API const char *pachisi_option_value_text(int option, int value);

/** Writes the game's value for the option with this name. An unknown name is a bad argument. */
PACHISI_API int pachisi_game_option(const pachisi_game *game, const char *name, char *out,
                                    size_t capacity);

/**
 * 0 if the game's other options leave the option with this name nothing to decide, as dice leave
 * `triple`; else 1. An unknown name is a bad argument.
 * @since 1.2.0
 */
PACHISI_API int pachisi_game_option_matters(const pachisi_game *game, const char *name);

/** How many presets there are. The first is "standard". */
PACHISI_API int pachisi_preset_count(void);

/** A preset's name, such as "mitra". */
PACHISI_API const char *pachisi_preset_name(int preset);

/** How a preset plays, in a sentence or two. @since 1.1.0 */
PACHISI_API const char *pachisi_preset_text(int preset);

/** The options that a preset sets, as canonical text. It inherits the rest from "standard". */
PACHISI_API const char *pachisi_preset_rules(int preset);

/** Where a preset comes from, and how that source was read. */
PACHISI_API const char *pachisi_preset_source(int preset);

/**
 * 1 if a preset only inherits an option from "standard", so that its source should not be cited for
 * it; else 0.
 * @since 1.2.0
 */
PACHISI_API int pachisi_preset_inherits(int preset, int option);

/** @} */

/** @defgroup languages Languages
 * A language is named by its tag, such as "hi", in any letter case. A tag with more parts, such as
 * "hi-IN" or "hi_IN.UTF-8", falls back to its first. One that this build lacks is a bad argument.
 * What a language leaves untranslated stays English. Notation and the names of options, values,
 * presets, codes and facts are the same in all.
 * @{ */

/** The tag of a language, counted from 0; NULL after the last. The first is "en". @since 1.1.0 */
PACHISI_API const char *pachisi_language_name(int index);

/**
 * The translation of an English text that the library gave: a seat's name, or a title or text of a
 * rule, an option, a value or a preset. It is `text` itself if there is none.
 * @since 1.1.0
 */
PACHISI_API const char *pachisi_translate(const char *language, const char *text);

/**
 * Chooses the language of an error's message and notes, now and for every later call. A new error's
 * is English. Its messages last only until this call.
 * @since 1.1.0
 */
PACHISI_API int pachisi_error_set_language(pachisi_error *error, const char *language);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
