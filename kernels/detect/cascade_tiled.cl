// One work-group for each tile of windows, with the tile's sums in local memory if they fit.
//
// After each stage the survivors are compacted into a list, so that work-items stay busy. While there are
// many, each has its own work-item. Once there are few, each one's features are divided among several work-items.
#include "cascade.h"

#define WINDOWS (TILE_WIDTH * TILE_HEIGHT)
#define MAX_PARTS 32

#ifdef PATCH_WIDTH
#define PATCH_AREA (PATCH_WIDTH * PATCH_HEIGHT)

// Tilted sums follow the upright ones, where the nodes' offsets expect them.
INLINE void load_patch(local uint *patch, global const uint *restrict sums, global const uint *restrict tilted, int origin, int2 atlas, int step) {
    int2 needed = (int2)(PATCH_WIDTH, PATCH_HEIGHT) - (2 - step) * (int2)(TILE_WIDTH - 1, TILE_HEIGHT - 1);
    int last = atlas.x * atlas.y - 1;
    for (int y = get_local_id(0) / 32; y < needed.y; y += ITEMS / 32)
        for (int x = get_local_id(0) % 32; x < needed.x; x += 32) {
            int from = min(origin + y * atlas.x + x, last);
            patch[y * PATCH_WIDTH + x] = sums[from];
#if TILTED
            patch[PATCH_AREA + y * PATCH_WIDTH + x] = tilted[from];
#endif
        }
}
#endif

INLINE int2 in_tile(int window) {
    return (int2)(window % TILE_WIDTH, window / TILE_WIDTH);
}

kernel GROUP(ITEMS, 1) void judge_tile(CLASSIFY_ARGUMENTS) {
    local float norms[WINDOWS];
    local ushort lists[2][WINDOWS];
    local total partials[ITEMS];
    // Three counters rotate: one is read, one is incremented, and one is cleared for the next stage.
    local int counts[3];

    int4 tile = tiles[get_group_id(0)];
    Level level = levels[tile.x];
    int item = get_local_id(0), origin = window_origin(&level, tile.yz, atlas.x);
#ifdef PATCH_WIDTH
    local uint patch[(1 + TILTED) * PATCH_AREA];
    load_patch(patch, sums, tilted, origin, atlas, level.step);
    SUMS upright = patch, *slanted = patch;
    const int pitch = PATCH_WIDTH;
#else
    global const uint *upright = sums + origin, *slanted = tilted + origin;
    const int pitch = atlas.x;
#endif
    if (item < 3) counts[item] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

#define OFFSET(window) ((in_tile(window).y * pitch + in_tile(window).x) * level.step)
#define OUTCOME(window) outcomes[window_index(&level, tile.yz + in_tile(window))]
#define VOTES(window, first, stride) \
    votes(&stage, first, stride, nodes, upright + OFFSET(window), slanted + OFFSET(window), norms[window])
#define RECORD(window, sum, index)                                                      \
    if (sum < stage.threshold) OUTCOME(window) = index + 1;                             \
    else if (index + 1 == stage_count) OUTCOME(window) = stage_count + 1;               \
    else lists[(index + 1) % 2][atomic_inc(&counts[(index + 1) % 3])] = window

    // The first stage is dense: neighbouring work-items have neighbouring windows.
    for (int window = item; window < WINDOWS; window += ITEMS) {
        int2 at = tile.yz + in_tile(window);
        if (!in_grid(&level, at)) continue;
        Stage stage = stages[0];
        norms[window] = normaliser(sums, squares, &level, window_origin(&level, at, atlas.x), atlas.x);
        if (norms[window] == 0) {
            OUTCOME(window) = FLAT;
        } else {
            total sum = VOTES(window, 0, 1);
            RECORD(window, sum, 0);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int index = 1; index < stage_count && counts[index % 3] > 0; index++) {
        Stage stage = stages[index];
        local const ushort *alive = lists[index % 2];
        int count = counts[index % 3], part_count = clamp(ITEMS / count, 1, MAX_PARTS);
        if (item == 0) counts[(index + 2) % 3] = 0;
        // Neighbouring work-items take the same feature of different windows, so they read the same node.
        for (int task = item; task < count * part_count; task += ITEMS) {
            int window = alive[task % count];
            total sum = VOTES(window, task / count, part_count);
            if (part_count > 1) partials[task] = sum;
            else RECORD(window, sum, index);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (part_count > 1 && item < count) {
            total sum = 0;
            for (int part = 0; part < part_count; part++) sum += partials[part * count + item];
            RECORD(alive[item], sum, index);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
