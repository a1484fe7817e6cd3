/* The terminal, the keyboard and the signals that end a game. */

#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdbool.h>
#include <stddef.h>

#define CURSOR_HOME "\033[H"
#define CLEAR_TO_END_OF_LINE "\033[K"
#define CLEAR_TO_END_OF_SCREEN "\033[J"

/* Whether a file descriptor is a terminal that can be redrawn. */
bool is_screen(int descriptor);
bool wants_colour(void);

/* From now on Ctrl-C, a hang-up or a request to terminate ends only the two waits below. */
void catch_interruptions(void);

/* Returns false if interrupted. */
bool pause_for(int milliseconds);

/* Returns false at the end of input, or if interrupted. A line that does not fit becomes "?". */
bool read_line(char *line, size_t size);

#endif
