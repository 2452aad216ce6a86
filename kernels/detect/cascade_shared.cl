// One work-group for each window: each stage's features are divided among its work-items.
// No work-item waits for another window, but the first stages have fewer features than there are work-items.
#include "cascade.h"

// Reduces the partial sums into partials[0].
INLINE void reduce(local total *partials, int item) {
#if defined(SHARED_TREE)
    for (int stride = ITEMS / 2; stride > 0; stride /= 2) {
        if (item < stride) partials[item] += partials[item + stride];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
#else
#if defined(SHARED_TWO_LEVEL)
    const int remaining = 8;
    if (item < remaining)
        for (int other = item + remaining; other < ITEMS; other += remaining) partials[item] += partials[other];
    barrier(CLK_LOCAL_MEM_FENCE);
#else
    const int remaining = ITEMS;
#endif
    if (item == 0)
        for (int other = 1; other < remaining; other++) partials[0] += partials[other];
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
}

kernel GROUP(ITEMS, 1) void judge_together(CLASSIFY_ARGUMENTS) {
    local total partials[ITEMS];
    int4 tile = tiles[get_group_id(0) / (TILE_WIDTH * TILE_HEIGHT)];
    int index = get_group_id(0) % (TILE_WIDTH * TILE_HEIGHT), item = get_local_id(0);
    Level level = levels[tile.x];
    int2 at = tile.yz + (int2)(index % TILE_WIDTH, index / TILE_WIDTH);
    int origin = window_origin(&level, at, atlas.x);
    // The whole work-group returns together, so no work-item is left at a barrier.
    if (!in_grid(&level, at)) return;
    float norm = normaliser(sums, squares, &level, origin, atlas.x);

    int passed = 0;
    for (; norm != 0 && passed < stage_count; passed++) {
        Stage stage = stages[passed];
        partials[item] = votes(&stage, item, ITEMS, nodes, sums + origin, tilted + origin, norm);
        barrier(CLK_LOCAL_MEM_FENCE);
        reduce(partials, item);
        total score = partials[0];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (score < stage.threshold) break;
    }
    if (item == 0) outcomes[window_index(&level, at)] = norm == 0 ? FLAT : passed + 1;
}
