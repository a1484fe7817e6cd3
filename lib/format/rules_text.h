/* A rule set as text. */

#ifndef PACHISI_FORMAT_RULES_TEXT_H
#define PACHISI_FORMAT_RULES_TEXT_H

#include "faults.h"

/* More than the text of a rule set with every option changed. */
enum { RULES_TEXT_MAX = 640 };

/* Reads a rule set, and stops where no comma follows an item. Returns a status. */
int pachisi__scan_rules(struct scanner *scanner, struct rules *out);

/* Reads a text that is a rule set and nothing else. Unless it starts with a preset, what it leaves
 * out is as in `base`. Returns a status. */
int pachisi__read_rules(struct scanner scanner, struct options base, struct rules *out);

/* The same for a caller's string, over the standard rules, which NULL is too. */
int pachisi__rules_from(const char *text, struct rules *out, pachisi_error *error);

struct options pachisi__preset_options(int preset);

/* Fails at this place unless rules that were `named` there are those that were `given` before, if
 * any were. Returns a status. */
int pachisi__rules_agree(const struct scanner *at, const struct rules *given,
                         const struct rules *named);

bool pachisi__rules_are_standard(const struct rules *rules);

/* Writes the options that differ from those of `base`. */
void pachisi__put_changes(struct writer *writer, const struct options *options,
                          const struct options *base);

void pachisi__put_rules(struct writer *writer, const struct rules *rules);

#endif
