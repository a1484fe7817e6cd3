/* Linked into a library that holds many mutants: the environment chooses one, and says when the
 * tests have hung on it. The limit is on processor time, so that a busy machine kills no mutant. */

#include <stdlib.h>
#include <sys/time.h>

long chosen_mutant = -1;

__attribute__((constructor)) static void choose_mutant(void)
{
    const char *mutant = getenv("MUTANT");
    const char *limit = getenv("MUTANT_MILLISECONDS");
    if (!mutant || !limit)
        return;
    chosen_mutant = strtol(mutant, NULL, 10);
    long milliseconds = strtol(limit, NULL, 10);
    struct itimerval timer = {.it_value = {milliseconds / 1000, milliseconds % 1000 * 1000}};
    setitimer(ITIMER_PROF, &timer, NULL);
}
