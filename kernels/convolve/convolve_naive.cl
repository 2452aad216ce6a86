// Convolution with every pixel read from global memory. Masks arrive flipped, column by column.
#include "weigh.h"

kernel void convolve_naive(global const packed *restrict src, global out_pixel *restrict dst, int2 size,
                           constant float *mask, int2 span, float gain) {
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= size.x || y >= size.y) return;
    int2 corner = (int2)(x, y) - (span - 1) / 2;
    value sum = 0;
    for (int i = 0; i < span.x; i++) {
        for (int j = 0; j < span.y; j++) sum += mask[i * span.y + j] * to_term(fetch_packed(src, corner.x + i, corner.y + j, size));
    }
    dst[y * size.x + x] = finish(sum, gain);
}
