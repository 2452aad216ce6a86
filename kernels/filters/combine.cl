// Lays a second picture over the frame. `other` has the frame's size and lanes, and runs from 0 to 1.
// MODE is an index into `Mode`. The frame keeps its own alpha, and that of `other` weakens it.
#include "pixel.h"

kernel void combine(global const pixel *restrict src, global const value *restrict other, global pixel *restrict dst,
                    int count, float amount) {
    int i = get_global_id(0);
    if (i >= count) return;
    value below = to_value(src[i]) * (1 / WHITE), above = other[i];
    value blended = MODE == 0   ? above
                    : MODE == 1 ? below + above
                    : MODE == 2 ? below * above
                    : MODE == 3 ? below + above - below * above
                    : MODE == 4 ? fabs(below - above)
                    : MODE == 5 ? fmax(below, above)
                                : fmin(below, above);
#if LANES == 4
    amount *= above.w;
    blended.w = below.w;
#endif
    dst[i] = to_pixel(WHITE * (below + amount * (blended - below)));
}
