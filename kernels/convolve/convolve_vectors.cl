// Convolution for CPUs, 16 samples at a time. Each vector that is loaded serves all the rows whose masks cover it.
#include "weigh_vectors.h"

GROUP(1, 1)
kernel void convolve_vectors(global const pixel *restrict src, global out_pixel *restrict dst, int2 size,
                             constant float *mask, int2 span, float gain) {
    DECLARE_TILE(tile);
    strip part = strip_of_item(size);
    load_strip(tile, src, size, part, rounded_rows(part), 16);
    for (int top = 0; top < part.height; top += SUMS) {
        for (int at = 0; at < part.width; at += 16) {
            float16 sums[SUMS];
            UNROLL for (int j = 0; j < SUMS; j++) sums[j] = 0;
            _Pragma("unroll 1") for (int i = 0; i < WINDOW_WIDTH; i++) {
                local const float *column = tile + top * TILE_PITCH + at + i * LANES;
                UNROLL for (int j = 0; j < SUMS + WINDOW_HEIGHT - 1; j++) {
                    float16 term = terms_at(column + j * TILE_PITCH);
                    SPREAD(sums, SUMS, term, j, mask + i * WINDOW_HEIGHT, WINDOW_HEIGHT)
                }
            }
            store_sums(dst, size, part, top, at, sums, gain);
        }
    }
}
