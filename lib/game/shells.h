/* Seeded throws. The function is given in doc/formats.md, and never changes. */

#ifndef PACHISI_GAME_SHELLS_H
#define PACHISI_GAME_SHELLS_H

#include "rules/mix.h"
#include "rules/options.h"

/* The random number of the throw that has `before` throws before it. `key` is mix(seed). */
static inline uint64_t draw(uint64_t key, uint32_t before)
{
    return mix(key + (before + 1U) * MIX_STRIDE);
}

static inline unsigned all_shells(const struct options *options)
{
    return (1U << options->throws.cowries) - 1;
}

/* How the shells lie for a random number: a bit for each that is mouth up. */
static inline unsigned shells_of(const struct options *options, uint64_t number)
{
    if (options->mouth_up == MOUTH_UP_FAIR)
        return number & all_shells(options);
    unsigned shells = 0;
    for (unsigned shell = 0; shell < options->throws.cowries; shell++, number /= 100)
        shells |= (unsigned)(number % 100 < options->mouth_up) << shell;
    return shells;
}

static inline unsigned count_mouths(size_t shells)
{
#define TWO(n) (n), (n) + 1, (n) + 1, (n) + 2
#define FOUR(n) TWO(n), TWO((n) + 1), TWO((n) + 1), TWO((n) + 2)
#define SIX(n) FOUR(n), FOUR((n) + 1), FOUR((n) + 1), FOUR((n) + 2)
    static const uint8_t counts[1 << COWRIES_MAX] = {SIX(0), SIX(1)};
#undef SIX
#undef FOUR
#undef TWO
    return counts[shells];
}

#endif
