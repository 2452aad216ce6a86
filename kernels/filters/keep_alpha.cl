// Gives a filter's result the alpha of its input.
#include "pixel.h"

kernel void keep_alpha(global const SAMPLE *restrict src, global SAMPLE *restrict dst, int count) {
    int i = get_global_id(0);
    if (i < count) dst[4 * (size_t)i + 3] = src[4 * (size_t)i + 3];
}
