// A separable filter for CPUs, 16 samples at a time: the tile's columns in place, and then its rows.
// `taps` are flipped. With UNIFORM they are all equal and the samples are bytes, so running sums are exact.
#include "weigh_vectors.h"

#define TAPS WINDOW_WIDTH
#define VECTOR_PIXELS (16 / LANES)

INLINE void filter_column(local float *column, int rows, constant float *taps) {
#if UNIFORM
    float16 sum = 0;
    for (int j = 0; j < TAPS - 1; j++) sum += terms_at(column + j * TILE_PITCH);
    for (int j = 0; j < rows; j++) {
        float16 leaving = terms_at(column + j * TILE_PITCH);
        sum += terms_at(column + (j + TAPS - 1) * TILE_PITCH);
        *(local float16 *)(column + j * TILE_PITCH) = sum;
        sum -= leaving;
    }
#else
    for (int top = 0; top < rows; top += SUMS, column += SUMS * TILE_PITCH) {
        float16 sums[SUMS];
        UNROLL for (int j = 0; j < SUMS; j++) sums[j] = 0;
        UNROLL for (int j = 0; j < SUMS + TAPS - 1; j++) {
            float16 term = terms_at(column + j * TILE_PITCH);
            SPREAD(sums, SUMS, term, j, taps, TAPS)
        }
        UNROLL for (int j = 0; j < SUMS; j++) *(local float16 *)(column + j * TILE_PITCH) = sums[j];
    }
#endif
}

GROUP(1, 1)
kernel void separable_vectors(global const pixel *restrict src, global out_pixel *restrict dst, int2 size,
                              constant float *taps, float gain) {
    DECLARE_TILE(tile);
    strip part = strip_of_item(size);
    load_strip(tile, src, size, part, rounded_rows(part), 16);
    for (int at = 0; at < part.width + TILE_PITCH - STRIP; at += 16) filter_column(tile + at, rounded_rows(part), taps);

    for (int top = 0; top < part.height; top += SUMS) {
        float16 sums[SUMS];
        for (int at = 0; at < part.width; at += 16) {
            local const float *line = tile + top * TILE_PITCH + at;
            if (UNIFORM && TAPS > 2 * VECTOR_PIXELS && at > 0) {
                _Pragma("unroll 1") for (int i = -VECTOR_PIXELS; i < 0; i++) {
                    UNROLL for (int j = 0; j < SUMS; j++) {
                        local const float *leaving = line + j * TILE_PITCH + i * LANES;
                        sums[j] += terms_at(leaving + TAPS * LANES) - terms_at(leaving);
                    }
                }
            } else {
                UNROLL for (int j = 0; j < SUMS; j++) sums[j] = 0;
                _Pragma("unroll 1") for (int i = 0; i < TAPS; i++) {
                    float weight = UNIFORM ? 1 : taps[i];
                    UNROLL for (int j = 0; j < SUMS; j++) sums[j] += weight * terms_at(line + j * TILE_PITCH + i * LANES);
                }
            }
            store_sums(dst, size, part, top, at, sums, gain);
        }
    }
}
