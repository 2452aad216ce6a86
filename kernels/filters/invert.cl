// Makes a negative. Alpha stays as it is.
#include "pixel.h"

kernel void invert(global const pixel *src, global pixel *dst, int width) {
    size_t i = get_global_id(1) * width + get_global_id(0);
#if IS_FLOAT
    pixel negative = WHITE - src[i];
#else
    pixel negative = ~src[i];
#endif
#if LANES == 4
    negative.w = src[i].w;
#endif
    dst[i] = negative;
}
