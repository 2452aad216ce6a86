// The range, sum and histogram of a frame's finite values. Work-items stride through the frame.
#include "pixel.h"

INLINE float4 widened(pixel p) {
#if LANES == 1
    return (float4)(p, NAN, NAN, NAN);
#else
    return to_value(p);
#endif
}

// Each work-group writes four float4: the minima, maxima, sums and counts of its finite values.
GROUP(ITEMS, 1)
kernel void summarise(global const pixel *restrict src, int count, global float4 *restrict summaries) {
    local float4 shared[4][ITEMS];
    float4 low = INFINITY, high = -INFINITY, sum = 0, finite = 0;
    for (int i = get_global_id(0); i < count; i += get_global_size(0)) {
        float4 v = widened(src[i]);
        int4 is_finite = isfinite(v);
        low = select(low, min(low, v), is_finite);
        high = select(high, max(high, v), is_finite);
        sum = select(sum, sum + v, is_finite);
        finite = select(finite, finite + 1, is_finite);
    }
    int item = get_local_id(0);
    shared[0][item] = low, shared[1][item] = high, shared[2][item] = sum, shared[3][item] = finite;
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item != 0) return;
    for (int i = 1; i < ITEMS; i++) {
        low = min(low, shared[0][i]), high = max(high, shared[1][i]), sum += shared[2][i], finite += shared[3][i];
    }
    summaries += 4 * get_group_id(0);
    summaries[0] = low, summaries[1] = high, summaries[2] = sum, summaries[3] = finite;
}

// BINS counts for each lane. Values out of range go to the first or last bin.
GROUP(ITEMS, 1)
kernel void count_levels(global const pixel *restrict src, int count, float first, float per_unit, global uint *restrict bins) {
    local uint local_bins[LANES * BINS];
    for (int i = get_local_id(0); i < LANES * BINS; i += ITEMS) local_bins[i] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = get_global_id(0); i < count; i += get_global_size(0)) {
        float4 v = widened(src[i]);
        float lanes[4] = {v.x, v.y, v.z, v.w};
        UNROLL for (int lane = 0; lane < LANES - OPAQUE; lane++) {
            if (isfinite(lanes[lane])) atomic_inc(local_bins + lane * BINS + (int)clamp((lanes[lane] - first) * per_unit, 0.0f, BINS - 1.0f));
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int i = get_local_id(0); i < LANES * BINS; i += ITEMS) {
        if (local_bins[i] != 0) atomic_add(bins + i, local_bins[i]);
    }
}
