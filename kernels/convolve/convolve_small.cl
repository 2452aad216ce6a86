// Convolution with a mask so small that the cache serves as well as a tile would, and no barrier is needed.
// A work-item computes ROWS pixels of a column, and reuses each pixel that it loads for all of them.
#include "weigh.h"

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void convolve_small(global const packed *restrict src, global out_pixel *restrict dst, int2 size,
                           constant float *mask, int2 span, float gain) {
    int x = get_global_id(0), top = get_global_id(1) * ROWS;
    if (x >= size.x || top >= size.y) return;
    value sums[ROWS];
    UNROLL for (int j = 0; j < ROWS; j++) sums[j] = 0;
    UNROLL for (int j = 0; j < ROWS + MASK_HEIGHT - 1; j++) {
        UNROLL for (int i = 0; i < MASK_WIDTH; i++) {
            value term = to_term(fetch_packed(src, x + i - (MASK_WIDTH - 1) / 2, top + j - (MASK_HEIGHT - 1) / 2, size));
            SPREAD(sums, ROWS, term, j, mask + i * MASK_HEIGHT, MASK_HEIGHT)
        }
    }
    UNROLL for (int j = 0; j < ROWS; j++) {
        if (top + j < size.y) dst[(top + j) * size.x + x] = finish(sums[j], gain);
    }
}
