#include "terminal.h"

#include "text.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

static const int interruptions[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t interrupted;
static sigset_t mask_while_waiting;

bool is_screen(int descriptor)
{
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

bool wants_colour(void)
{
    const char *refusal = getenv("NO_COLOR");
    return is_screen(STDOUT_FILENO) && !(refusal && *refusal);
}

static void note_interruption(int number)
{
    (void)number;
    interrupted = 1;
}

/* The signals are held back except during a wait, so none can slip in just before one, or cut a
 * save short. A closed pipe or a full quota becomes a failed write. */
void catch_interruptions(void)
{
    sigset_t held;
    sigemptyset(&held);
    for (int at = 0; at < COUNT(interruptions); at++)
        sigaddset(&held, interruptions[at]);
    sigprocmask(SIG_BLOCK, &held, &mask_while_waiting);
    struct sigaction action = {.sa_handler = note_interruption};
    for (int at = 0; at < COUNT(interruptions); at++)
        sigaction(interruptions[at], &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool pause_for(int milliseconds)
{
    struct timespec time = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    pselect(0, NULL, NULL, NULL, &time, &mask_while_waiting);
    return !interrupted;
}

static bool read_byte(char *byte)
{
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    /* pselect() does not let a signal in while input is ready, and input may never run dry. */
    return pause_for(0) &&
           pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, &mask_while_waiting) > 0 &&
           read(STDIN_FILENO, byte, 1) == 1;
}

bool read_line(char *line, size_t size)
{
    size_t length = 0;
    char byte = '\0';
    while (read_byte(&byte) && byte != '\n')
        if (length < size)
            line[length++] = byte;
    if (length == size)
        snprintf(line, size, "?");
    else
        line[length] = '\0';
    return !interrupted && (byte == '\n' || length > 0);
}
