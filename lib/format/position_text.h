/* A position as text. */

#ifndef PACHISI_FORMAT_POSITION_TEXT_H
#define PACHISI_FORMAT_POSITION_TEXT_H

#include "rules/setup.h"
#include "scanner.h"

/* Reads a text that is a position and nothing else. `given`, unless NULL, are the rules if it names
 * none. Returns a status. */
int pachisi__read_position(struct scanner scanner, const struct rules *given, struct rules *rules,
                           struct position *position);

enum step_order { STEPS_ASCENDING, STEPS_BY_INDEX };

void pachisi__put_position(struct writer *writer, const struct rules *rules,
                           const struct position *position, enum step_order order);

/* The name of an optional part, as its field is written. */
const char *pachisi__field_name(enum part part);

/* Makes the error say why a position is impossible. Returns PACHISI_ERROR_IMPOSSIBLE. */
int pachisi__fail_of_flaw(pachisi_error *error, const struct rules *rules, struct flaw flaw);

#endif
