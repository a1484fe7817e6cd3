#include "checksum.h"

void mend_checksum(uint8_t *bytes, size_t size)
{
    if (size < CHECKSUM_SIZE)
        return;
    uint32_t crc = UINT32_MAX;
    for (size_t at = 0; at < size - CHECKSUM_SIZE; at++) {
        crc ^= bytes[at];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1) * UINT32_C(0xEDB88320);
    }
    for (size_t at = 0; at < CHECKSUM_SIZE; at++)
        bytes[size - CHECKSUM_SIZE + at] = (uint8_t)(~crc >> 8 * at);
}
