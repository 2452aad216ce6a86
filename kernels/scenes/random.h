// A hash of 32 bits, for noise that is the same on every device.
#include "common.h"

INLINE uint scramble(uint bits) {
    bits = (bits ^ bits >> 16) * 0x7feb352du;
    bits = (bits ^ bits >> 15) * 0x846ca68bu;
    return bits ^ bits >> 16;
}
