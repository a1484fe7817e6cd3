/* The result that a record states, in a tag or after its last event. */

#ifndef PACHISI_FORMAT_RESULT_TEXT_H
#define PACHISI_FORMAT_RESULT_TEXT_H

#include "faults.h"

/* A result is a set of winning seats, or one of these. */
enum { RESULT_DRAW = 0, RESULT_OPEN = 1 << SEATS };

/* Steps over a result that ends its line, such as `*`, `SN`, `East wins` or `Result: draw`, and
 * returns it; or stays, and returns -1. */
int pachisi__scan_closing_result(struct scanner *scanner);

/* Fails at this place unless the play has that result, or it is RESULT_OPEN. Returns a status. */
int pachisi__check_result(const struct scanner *at, int result, const struct position *position);

/* The same for a tag's value, unless that has no data. */
int pachisi__check_result_tag(struct scanner value, const struct position *position);

#endif
