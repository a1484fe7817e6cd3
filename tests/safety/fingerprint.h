/* Hashes that tell whether two games, or two outputs, are the same. Free of Check, so that threads,
 * fuzzers and other platforms can use them. */

#ifndef PACHISI_TESTS_FINGERPRINT_H
#define PACHISI_TESTS_FINGERPRINT_H

#include <pachisi.h>

uint64_t hash_bytes(uint64_t hash, const void *data, size_t length);
uint64_t hash_number(uint64_t hash, uint64_t number);

/* The position, the index of each piece, and the legal moves. */
uint64_t position_fingerprint(const pachisi_game *game);

/* All that a caller can learn of a game, its undone events included. */
uint64_t fingerprint(const pachisi_game *game);

#endif
