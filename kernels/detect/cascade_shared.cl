// One work-group for each window: its work-items share out each stage's features.
// Nobody waits for a neighbour, but the first stages have too few features to go round.
#include "cascade.h"

// Leaves the sum of all shares in shares[0].
INLINE void add_up(local total *shares, int item) {
#if defined(SHARED_TREE)
    for (int reach = ITEMS / 2; reach > 0; reach /= 2) {
        if (item < reach) shares[item] += shares[item + reach];
        barrier(CLK_LOCAL_MEM_FENCE);
    }
#else
#if defined(SHARED_TWO_LEVEL)
    const int left = 8;
    if (item < left)
        for (int other = item + left; other < ITEMS; other += left) shares[item] += shares[other];
    barrier(CLK_LOCAL_MEM_FENCE);
#else
    const int left = ITEMS;
#endif
    if (item == 0)
        for (int other = 1; other < left; other++) shares[0] += shares[other];
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
}

kernel GROUP(ITEMS, 1) void judge_together(JUDGE_ARGUMENTS) {
    local total shares[ITEMS];
    int4 tile = tiles[get_group_id(0) / (TILE_WIDTH * TILE_HEIGHT)];
    int place = get_group_id(0) % (TILE_WIDTH * TILE_HEIGHT), item = get_local_id(0);
    Level level = levels[tile.x];
    int2 at = tile.yz + (int2)(place % TILE_WIDTH, place / TILE_WIDTH);
    int origin = window_origin(&level, at, atlas.x);
    // The whole work-group leaves together, so no barrier is left waiting.
    if (!in_grid(&level, at)) return;
    float norm = normaliser(sums, squares, &level, origin, atlas.x);

    int passed = 0;
    for (; norm != 0 && passed < stage_count; passed++) {
        Stage stage = stages[passed];
        shares[item] = votes(&stage, item, ITEMS, nodes, sums + origin, tilted + origin, norm);
        barrier(CLK_LOCAL_MEM_FENCE);
        add_up(shares, item);
        total score = shares[0];
        barrier(CLK_LOCAL_MEM_FENCE);
        if (score < stage.threshold) break;
    }
    if (item == 0) outcomes[window_number(&level, at)] = norm == 0 ? FLAT : passed + 1;
}
