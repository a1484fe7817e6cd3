/* A game as a record. */

#ifndef PACHISI_FORMAT_RECORD_H
#define PACHISI_FORMAT_RECORD_H

#include "layout.h"
#include "replay.h"
#include "request.h"

enum { RECORD_VERSION = 1 };

/* Reads as a game_reader does, from a text that has been laid out. */
int pachisi__read_record(const struct parts *parts, struct request request, pachisi_game **out);

/* A record's play under rules other than its own. */
struct trial {
    struct trial *next;
    int preset; /* from which those are made */
    struct rules rules;
    struct position position;
    struct replay replay; /* which stays {0} if the record cannot start so */
};

/* Plays a record in each of a list of trials. The text must have no error. Returns a status, which
 * is that of the tags alone. */
int pachisi__try_record(const struct parts *parts, struct trial *first);

#endif
