/* A game as a record. */

#ifndef PACHISI_FORMAT_RECORD_H
#define PACHISI_FORMAT_RECORD_H

#include "layout.h"
#include "request.h"
#include "tag_text.h"

enum { RECORD_VERSION = 1 };

/* Reads as a game_reader does, from a text that has been laid out. */
int pachisi__read_record(const struct parts *parts, struct request request, pachisi_game **out);

/* Finds the text of each own tag, which has no data if there is none. Returns a status. */
int pachisi__find_own_tags(const struct parts *parts, struct scanner own[OWN_TAGS]);

/* Makes the game that those describe. Returns a status, and may leave a game even on failure. */
int pachisi__start_from_tags(const struct scanner own[OWN_TAGS], struct request request,
                             pachisi_game **out, pachisi_error *error);

#endif
