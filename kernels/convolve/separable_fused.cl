// Both passes of a separable filter in one launch. The intermediate result stays in local memory.
//
// First each of the ITEMS work-items filters ROWS pixels of one column, straight from the frame. Then each filters
// RUN pixels of one row of that. `taps` holds the flipped taps twice: scaled for `to_term`, and unscaled.
// With UNIFORM all taps are equal and the samples are bytes, so a running sum is exact.
// With SHARPENS the result is the input plus a multiple of its difference from the blur, which follows the taps.
#include "weigh.h"

#define RUN 8
#define RUNS ((ITEMS - TAPS + 1) / RUN)
// One element of padding after each run avoids bank conflicts between neighbouring work-items.
#define PADDED(column) ((column) + (column) / RUN)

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

// Stores sixteen bytes at a time if the rows are aligned.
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
    local value tile[ROWS][PADDED(ITEMS)];
    uint item = get_local_id(0);
    int left = get_group_id(0) * (RUNS * RUN), top = get_group_id(1) * ROWS;

    int x = left + item - (TAPS - 1) / 2, first = top - (TAPS - 1) / 2;
    if (item < RUNS * RUN + TAPS - 1 && x < size.x + TAPS / 2) {
        value sums[ROWS];
#define FROM_FRAME(i) to_term(fetch_packed(src, x, first + (i), size))
        FILTER_LINE(sums, ROWS, FROM_FRAME, taps)
        UNROLL for (int i = 0; i < ROWS; i++) tile[i][PADDED(item)] = UNIFORM ? sums[i] * taps[0] : sums[i];
    } else {
        UNROLL for (int i = 0; i < ROWS; i++) tile[i][PADDED(item)] = 0;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint task = item; task < RUNS * ROWS; task += ITEMS) {
        int row = task / RUNS, run = task % RUNS;
        if (top + row >= size.y || left + run * RUN >= size.x) continue;
        local value *line = tile[row] + run * PADDED(RUN);
        value sums[RUN];
#define FROM_TILE(i) line[PADDED(i)]
        FILTER_LINE(sums, RUN, FROM_TILE, taps + TAPS)
#if SHARPENS
        float amount = taps[UNIFORM ? 1 : 2 * TAPS];
        UNROLL for (int i = 0; i < RUN; i++) {
            value original = to_value(unpacked(src[(top + row) * size.x + min(left + run * RUN + i, size.x - 1)])) * (1 / WHITE);
            sums[i] = original + amount * (original - sums[i] * gain);
        }
#endif
        out_pixel pixels[RUN];
        UNROLL for (int i = 0; i < RUN; i++) pixels[i] = finish(sums[i], SHARPENS ? 1 : gain);
        store_run(dst + (top + row) * size.x, left + run * RUN, size.x, pixels);
    }
}
