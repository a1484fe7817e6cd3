/* Opening whatever holds a game, for the readers of one and of many. */

#ifndef PACHISI_FORMAT_OPEN_H
#define PACHISI_FORMAT_OPEN_H

#include "request.h"

/* Makes a request of the API's arguments. It points to `room` if rules are given. Returns a status.
 */
int pachisi__make_request(const char *rules, int flags, struct rules *room, struct request *out,
                          pachisi_error *error);

/* Reads a position, a record or bytes. */
game_reader pachisi__read_any;

/* Reads a game, and leaves in `*out` what the API gives of it, or NULL. Returns a status. */
int pachisi__open_game(game_reader *read, struct scanner input, struct request request,
                       pachisi_game **out);

/* The text of the game that a reader has just given or refused. It has no data if that was bytes,
 * or over the limit. */
struct scanner pachisi__last_record(const pachisi_reader *reader);

#endif
