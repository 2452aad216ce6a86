// The median for CPUs: a selection network, as in `median_network.cl`, on vectors of neighbouring samples.
#if IS_FLOAT
// Floats become integers in the same order, so that NaN and -0 are ordered too.
#define TERM int
#define flip_negative(bits) ((bits) ^ (((bits) >> 31) & INT_MAX))
#define to_terms(floats) flip_negative(as_int16(floats))
#define from_terms(ranks) as_float16(flip_negative(ranks))
#else
#define TERM SAMPLE
#define to_terms(integers) (integers)
#define from_terms(ranks) (ranks)
#endif
#include "strip.h"

#if WIDE_BYTES
// OpenCL's vectors end at 16 elements, which fill a quarter of the widest registers. Clang has longer ones.
typedef uchar ranks __attribute__((ext_vector_type(64)));
typedef ranks medians;
#define STEP 64
#else
typedef JOIN(TERM, 16) ranks;
typedef samples medians;
#define STEP 16
#endif

#define S(a, b)                                                      \
    {                                                                \
        ranks least = window[a] < window[b] ? window[a] : window[b]; \
        window[b] = window[a] < window[b] ? window[b] : window[a];   \
        window[a] = least;                                           \
    }

GROUP(1, 1)
kernel void median_vectors(global const pixel *restrict src, global pixel *restrict dst, int2 size) {
    DECLARE_TILE(tile);
    strip part = strip_of_item(size);
    load_strip(tile, src, size, part, part.height, STEP);
    for (int row = 0; row < part.height; row++) {
        for (int at = 0; at < part.width; at += STEP) {
            ranks window[SIZE * SIZE];
            UNROLL for (int i = 0; i < SIZE * SIZE; i++) {
                window[i] = UNALIGNED(local const, ranks, tile + (row + i / SIZE) * TILE_PITCH + at + i % SIZE * LANES);
            }
            NETWORK
            STORE_IN_STRIP(medians, from_terms(window[SIZE * SIZE / 2]), dst, size, part, row, at)
        }
    }
}
