/* Opening a GAME, and saying what is wrong with it. */

#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "command.h"

/* The games that an argument stands for, read one at a time. */
struct games {
    const char *name;     /* As complaints give it. */
    const char *position; /* The argument, if it is a position's text and no file. */
    FILE *stream;
    pachisi_reader *reader;
    uint64_t number;     /* Of the game that was read last, from 1. */
    struct buffer *copy; /* Unless NULL, gets all that is read. */
    bool may_be_endless, ended, is_blank;
    bool broken; /* It could not be read to its end, and that has been complained of. */
};

/* Complains if it cannot; otherwise the games are to be closed. */
int games_open(struct games *games, const struct call *call, const char *argument);

/* Replaces the call's game with the next, and its error with that game's fault or warnings. A
 * faulty game is NULL, or for a command with --at, goes as far as its fault. Returns false if there
 * is none. */
bool games_next(struct games *games, struct call *call);

/* The same for game `number`, which lies ahead. Complains if there is none. */
bool games_skip_to(struct games *games, struct call *call, uint64_t number);

/* Says the fault or the warnings of the game that was read last, and returns the exit status. */
int games_report(const struct games *games, const pachisi_error *error);

/* The same for the fault alone. */
int games_report_fault(const struct games *games, const pachisi_error *error);

void games_close(struct games *games);

/* Reads the game that --game chooses, or the only one, as games_next() does. Complains if there is
 * no such game, but not if it is faulty. `is_alone` is true if the file surely holds no other. */
int games_choose(struct games *games, struct call *call, bool *is_alone);

/* Replaces the call's game with the one that an argument stands for, or complains. */
int open_game(struct call *call, const char *argument);

/* Whether the GAME's file holds just what would be written for the game. */
bool is_canonical(const struct call *call);

/* Whether `path` is the GAME's own file, and writing the game there would drop nothing that counts:
 * no other game, no later event, and nothing that the reader warned of. */
bool may_rewrite(const struct call *call, const char *path);

/* Whether a file holds more than one game. */
bool is_collection(const char *path);

/* The exit status that goes with one of the library's. */
int exit_status(int status);

/* Complains of a fault in the text of an argument, points at it, and returns the exit status. */
int report_in_argument(const char *name, const char *text, const pachisi_error *error);

/* Says what a reader had to warn of. */
void report_warnings(const char *name, const pachisi_error *error);

/* Returns STATUS_FINE if a move is due; otherwise complains, citing the rule. */
int require_move_due(const struct call *call);

#endif
