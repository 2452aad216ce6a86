// @replaces separable separable_fused.cl
// Both passes of a separable filter in one launch, with nothing between them but local memory.
//
// First each of the ITEMS work-items filters ROWS pixels of one column, straight from the frame. Then each filters
// RUN pixels of one row of that. `taps` holds the flipped taps twice: scaled for `to_term`, and as they are.
// With UNIFORM they are all alike and the samples are bytes, so each sum follows exactly from the one before.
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

#define RUN 8
#define RUNS ((ITEMS - TAPS + 1) / RUN)
// A gap after each run puts the runs of neighbouring work-items in different banks.
#define SPACED(column) ((column) + (column) / RUN)

#if UNIFORM
#define FILTER_LINE(sums, count, TERM, weights)                                                   \
    UNROLL for (int i = 0; i < TAPS; i++) sums[0] = i == 0 ? TERM(i) : sums[0] + TERM(i);         \
    UNROLL for (int i = 1; i < count; i++) sums[i] = sums[i - 1] + (TERM(i + TAPS - 1) - TERM(i - 1));
#else
#define FILTER_LINE(sums, count, TERM, weights)             \
    UNROLL for (int i = 0; i < count; i++) sums[i] = 0;     \
    UNROLL for (int i = 0; i < count + TAPS - 1; i++) {     \
        value term = TERM(i);                               \
        SPREAD(sums, count, term, i, weights, TAPS)         \
    }
#endif

#define OUT_PIXEL_BYTES (OUT_LANES * OUT_SAMPLE_BYTES)

// Sixteen bytes at a time where the rows are aligned for that.
INLINE void store_run(global out_pixel *row, int x, int width, const out_pixel run[RUN]) {
#if OUT_PIXEL_BYTES == 4
    if (width % 4 == 0 && x + RUN <= width) {
        UNROLL for (int i = 0; i < RUN; i += 4) {
            *(global uint4 *)(row + x + i) = (uint4)(as_uint(run[i]), as_uint(run[i + 1]), as_uint(run[i + 2]), as_uint(run[i + 3]));
        }
        return;
    }
#endif
    UNROLL for (int i = 0; i < RUN; i++) {
        if (x + i < width) row[x + i] = run[i];
    }
}

GROUP(ITEMS, 1)
kernel void separable_fused(global const packed *restrict src, global out_pixel *restrict dst, int2 size,
                            constant float *taps, float gain) {
    local value tile[ROWS][SPACED(ITEMS)];
    uint item = get_local_id(0);
    int left = get_group_id(0) * (RUNS * RUN), top = get_group_id(1) * ROWS;

    int x = left + item - (TAPS - 1) / 2, first = top - (TAPS - 1) / 2;
    if (item < RUNS * RUN + TAPS - 1 && x < size.x + TAPS / 2) {
        value sums[ROWS];
#define FROM_FRAME(i) to_term(fetch_packed(src, x, first + (i), size))
        FILTER_LINE(sums, ROWS, FROM_FRAME, taps)
        UNROLL for (int i = 0; i < ROWS; i++) tile[i][SPACED(item)] = UNIFORM ? sums[i] * taps[0] : sums[i];
    } else {
        UNROLL for (int i = 0; i < ROWS; i++) tile[i][SPACED(item)] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint task = item; task < RUNS * ROWS; task += ITEMS) {
        int row = task / RUNS, run = task % RUNS;
        if (top + row >= size.y || left + run * RUN >= size.x) continue;
        local value *line = tile[row] + run * SPACED(RUN);
        value sums[RUN];
#define FROM_TILE(i) line[SPACED(i)]
        FILTER_LINE(sums, RUN, FROM_TILE, taps + TAPS)
        out_pixel pixels[RUN];
        UNROLL for (int i = 0; i < RUN; i++) pixels[i] = finish(sums[i], gain);
        store_run(dst + (top + row) * size.x, left + run * RUN, size.x, pixels);
    }
}
