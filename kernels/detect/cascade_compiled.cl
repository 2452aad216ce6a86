// One work-group for each tile of windows, for upright Haar stumps. The tile's sums are in local memory.
//
// The first EARLY stages are compiled in, so they load nothing but sums. Their survivors are listed by the bank of
// local memory that holds their corner, and each of 32 neighbouring work-items takes one bank's, so no reads conflict.
// The later stages come from a table, and divide each survivor's features among several work-items.
#include "cascade.h"

#define WINDOWS (32 * TILE_HEIGHT)
#define MAX_PARTS 32

// Where windows are two apart, a row's even columns come before its odd ones, so neighbours use neighbouring banks.
#define PLACE(x, y, step) ((y) * PITCH + (step == 2 ? (x) % 2 * (PITCH / 2) + (x) / 2 : (x)))
#define CORNER_OF(window, step) ((window) / 32 * (step) * PITCH + (window) % 32)

INLINE void load_patch(local uint *patch, global const uint *restrict sums, int origin, int2 atlas, int step) {
    int width = 31 * step + WINDOW_WIDTH + 1, area = width * ((TILE_HEIGHT - 1) * step + WINDOW_HEIGHT + 1);
    _Pragma("unroll 8") for (uint i = get_local_id(0); i < area; i += ITEMS) {
        uint x = i % width, y = i / width;
        patch[PLACE(x, y, step)] = sums[min((uint)(origin + y * atlas.x + x), (uint)(atlas.x * atlas.y - 1))];
    }
}

// The host defines EARLY_STAGES in these terms. A stump votes for the difference between its leaves, or not at all.
#define AT(x, y) corner[PLACE(x, y, step)]
#define BOX(weight, x, y, w, h) as_float(weight) * (float)(AT(x, y) - AT(x + w, y) - AT(x, y + h) + AT(x + w, y + h))
#define STUMP(feature, threshold, vote) if (!((feature) * norm < as_float(threshold))) sum += vote;
#define STAGE(index, stumps) case index: stumps break;

INLINE long early_votes(int stage, local const uint *corner, int step, float norm) {
    long sum = 0;
    switch (stage) { EARLY_STAGES }
    return sum;
}

// A stump is one entry in each of three arrays, so that neighbouring work-items read neighbouring words:
// the offsets of two boxes' corners; the weights and the threshold; and the third box's corners with the vote.
INLINE long late_votes(const Stage *stage, int first, int stride, global const uint4 *restrict stumps, local const uint *corner, float norm) {
    long sum = 0;
    _Pragma("unroll 2") for (int i = stage->first + first; i < stage->first + stage->count; i += stride) {
        uint4 boxes = stumps[i], rest = stumps[2 * STUMPS + i];
        float4 weights = as_float4(stumps[STUMPS + i]);
#define PACKED_BOX(offsets) (float)(corner[offsets.x & 0xffff] - corner[offsets.x >> 16] - corner[offsets.y & 0xffff] + corner[offsets.y >> 16])
        float feature = weights.x * PACKED_BOX(boxes.xy) + weights.y * PACKED_BOX(boxes.zw);
        if (weights.z != 0) feature += weights.z * PACKED_BOX(rest.xy);
        if (!(feature * norm < weights.w)) sum += as_long(rest.zw);
    }
    return sum;
}

kernel GROUP(ITEMS, 1) void judge_compiled(CLASSIFY_ARGUMENTS) {
    local uint patch[PITCH * (2 * TILE_HEIGHT - 1 + WINDOW_HEIGHT)];
    local float norms[WINDOWS];
    local ushort lists[2][WINDOWS];
    local long partials[ITEMS];
    // Three sets of counters rotate: one is read, one is incremented, and one is cleared for the next stage.
    local int counts[3][32];

    int4 tile = tiles[get_group_id(0)];
    Level level = levels[tile.x];
    int item = get_local_id(0), bank = item % 32, origin = window_origin(&level, tile.yz, atlas.x);
    if (level.step == 2) load_patch(patch, sums, origin, atlas, 2);
    else load_patch(patch, sums, origin, atlas, 1);
    if (item < 32) counts[0][item] = counts[1][item] = counts[2][item] = 0;

#define IN_LEVEL(window) (tile.yz + (int2)((window) % 32, (window) / 32))
#define OUTCOME(window) outcomes[window_index(&level, IN_LEVEL(window))]
    for (uint window = item; window < WINDOWS; window += ITEMS) {
        float norm = 0;
        if (in_grid(&level, IN_LEVEL(window))) {
            norm = normaliser(sums, squares, &level, window_origin(&level, IN_LEVEL(window), atlas.x), atlas.x);
            if (norm == 0) OUTCOME(window) = FLAT;
        }
        norms[window] = norm;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

// Before a later stage all survivors go into one list, which the first bank's counter counts.
#define RECORD(window, sum, index)                                                                           \
    if (sum < stages[index].threshold) {                                                                     \
        OUTCOME(window) = index + 1;                                                                         \
    } else if (index + 1 == stage_count) {                                                                   \
        OUTCOME(window) = stage_count + 1;                                                                   \
    } else if (index + 1 < EARLY) {                                                                          \
        uint list = CORNER_OF(window, level.step) % 32;                                                      \
        lists[(index + 1) % 2][32 * atomic_inc(&counts[(index + 1) % 3][list]) + list] = window;              \
    } else {                                                                                                 \
        lists[(index + 1) % 2][atomic_inc(&counts[(index + 1) % 3][0])] = window;                            \
    }

    _Pragma("unroll 1") for (int index = 0; index < EARLY; index++) {
        int count = index == 0 ? TILE_HEIGHT : counts[index % 3][bank];
        if (item < 32) counts[(index + 2) % 3][item] = 0;
        _Pragma("unroll 1") for (int slot = item / 32; slot < count; slot += ITEMS / 32) {
            uint window = index == 0 ? 32 * slot + bank : lists[index % 2][32 * slot + bank];
            float norm = norms[window];
            if (norm == 0) continue;
            long sum = level.step == 2 ? early_votes(index, patch + CORNER_OF(window, 2), 2, norm)
                                       : early_votes(index, patch + CORNER_OF(window, 1), 1, norm);
            RECORD(window, sum, index)
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    global const uint4 *stumps = (global const uint4 *)nodes + (level.step - 1) * 3 * STUMPS;
    for (int index = EARLY; index < stage_count && counts[index % 3][0] > 0; index++) {
        Stage stage = stages[index];
        local const ushort *alive = lists[index % 2];
        uint count = counts[index % 3][0], part_count = clamp(ITEMS / count, 1u, (uint)MAX_PARTS);
        if (item == 0) counts[(index + 2) % 3][0] = 0;
        for (uint task = item; task < count * part_count; task += ITEMS) {
            uint window = alive[task % count];
            long sum = late_votes(&stage, task / count, part_count, stumps, patch + CORNER_OF(window, level.step), norms[window]);
            if (part_count > 1) partials[task] = sum;
            else RECORD(window, sum, index)
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (part_count > 1 && item < count) {
            long sum = 0;
            for (int part = 0; part < part_count; part++) sum += partials[part * count + item];
            RECORD((uint)alive[item], sum, index)
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
