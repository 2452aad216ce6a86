// A heat map and a histogram of how many stages each window passed, for the levels from range.x up to range.y.
#include "cascade_level.h"

// Each pixel shows the best of the windows that are centred on it. A colour's alpha is its opacity.
kernel void paint_heat(global const uchar *restrict gray, int2 size, global const ushort *restrict outcomes, global const Level *restrict levels,
                       int2 range, global const float4 *restrict colours, global uchar4 *restrict dst) {
    int2 pixel = (int2)(get_global_id(0), get_global_id(1));
    if (pixel.x >= size.x || pixel.y >= size.y) return;
    int best = FLAT;
    for (global const Level *level = levels + range.x; level < levels + range.y; level++) {
        int2 at = convert_int2(floor((convert_float2(pixel) + 0.5f - level->centre) / level->stride + 0.5f));
        if (at.x >= 0 && at.y >= 0 && at.x < level->grid.x && at.y < level->grid.y)
            best = max(best, (int)outcomes[level->first_window + at.y * level->grid.x + at.x]);
    }
    int index = pixel.y * size.x + pixel.x;
    dst[index] = (uchar4)(convert_uchar3(mix((float3)gray[index], colours[best].xyz, colours[best].w) + 0.5f), 255);
}

#define LOCAL_BINS 64

kernel void count_outcomes(global const ushort *restrict outcomes, global const Level *restrict levels, int2 range, global uint *counts, int bins) {
    local uint local_counts[LOCAL_BINS];
    for (int bin = get_local_id(0); bin < LOCAL_BINS; bin += get_local_size(0)) local_counts[bin] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    global const Level *last = levels + range.y - 1;
    int end = last->first_window + last->grid.x * last->grid.y;
    for (int window = levels[range.x].first_window + get_global_id(0); window < end; window += get_global_size(0)) {
        if (outcomes[window] < LOCAL_BINS) atomic_inc(&local_counts[outcomes[window]]);
        else atomic_inc(&counts[outcomes[window]]);
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = get_local_id(0); bin < min(bins, LOCAL_BINS); bin += get_local_size(0)) atomic_add(&counts[bin], local_counts[bin]);
}
