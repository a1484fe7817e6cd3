/* Saving a record so that no file is left half written, and none is replaced unasked. */

#ifndef CLI_SAVE_H
#define CLI_SAVE_H

#include <stdbool.h>

/* The file that a game is kept in. Starts as all zeros, which is no file. */
struct save {
    char *path;
    char *record; /* What the file held when last seen; it is ours only while it still does. */
};

/* Whether a save to `path` would lose nothing: there is no such file, or it is empty or ours. */
bool save_is_harmless(const struct save *save, const char *path);

/* Takes `path` as the game's file if it holds exactly `record`. */
void save_adopt(struct save *save, const char *path, const char *record);

/* These return false, with errno, if the record could not be saved. */

/* Writes to `path`, whatever it holds, which becomes the game's file. */
bool save_as(struct save *save, const char *path, const char *record);

/* Writes to the game's file; if it has none that is still its own, to a new game-N.pachisi. */
bool save_again(struct save *save, const char *record);

void save_free(struct save *save);

#endif
