/* SplitMix64, behind seeded throws, position keys and the bots' own chance. */

#ifndef PACHISI_RULES_MIX_H
#define PACHISI_RULES_MIX_H

#include <stdint.h>

/* What a stream of numbers adds to its counter for each. */
#define MIX_STRIDE UINT64_C(0x9E3779B97F4A7C15)

/* Scrambles a number, one to one. */
static inline uint64_t mix(uint64_t z)
{
    z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
    return z ^ (z >> 31);
}

#endif
