#ifndef PACHISI_TESTS_CHECKSUM_H
#define PACHISI_TESTS_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

enum { CHECKSUM_SIZE = 4 };

/* Makes the end of saved bytes the CRC-32 of the rest, so that a reader goes on to what they say.
 */
void mend_checksum(uint8_t *bytes, size_t size);

#endif
