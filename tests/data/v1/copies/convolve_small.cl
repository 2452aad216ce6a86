// @replaces convolve convolve_small.cl
// Convolution with a mask so small that the cache serves as well as a tile would, and no barrier is needed.
// A work-item makes ROWS pixels of a column, and every pixel that it reads serves all of them.
// Weighted sums of pixels, in float, rounded once.
#include "border.h"

// With TINY_BYTES a byte's bits are read as a subnormal float, which needs no conversion and which NVIDIA's GPUs
// multiply at full speed. The host scales the weights up to match.
INLINE value to_term(packed p) {
#if TINY_BYTES && LANES == 4
    return as_float4((uint4)(p & 255, p >> 8 & 255, p >> 16 & 255, p >> 24));
#elif TINY_BYTES
    return as_float((uint)p);
#else
    return to_value(unpacked(p));
#endif
}

// `gain` takes a sum to the range from 0 to 1, where saturating is free on a GPU.
INLINE out_pixel finish(value sum, float gain) {
#if OUT_IS_FLOAT || OUT_SAMPLE_BYTES == 4
    return to_pixel(sum * gain * OUT_WHITE);
#else
    out_value biased = mad(clamp(sum * gain, 0.0f, 1.0f), (out_value)OUT_WHITE, (out_value)INTEGER_BIAS);
    return keep_opaque(PER_OUT_LANE(JOIN(convert_, OUT_SAMPLE))(PER_OUT_LANE(as_uint)(biased)));
#endif
}

// Adds term number `i` of a line to each of the `count` sums whose `taps` reach it. Once the loops round it are
// unrolled, every index is a constant and the sums stay in registers.
#define SPREAD(sums, count, term, i, weights, taps)                          \
    UNROLL for (int out = 0; out < (count); out++) {                         \
        if ((i) >= out && (i) - out < (taps)) sums[out] += (weights)[(i) - out] * (term); \
    }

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
