// One work-item for each window. Most windows fail within three stages, but a GPU runs
// neighbouring work-items in lockstep, so all wait for the one that gets furthest.
#include "cascade.h"

kernel GROUP(ITEMS, 1) void judge_each(CLASSIFY_ARGUMENTS) {
    int4 tile = tiles[get_global_id(0) / (TILE_WIDTH * TILE_HEIGHT)];
    int index = get_global_id(0) % (TILE_WIDTH * TILE_HEIGHT);
    Level level = levels[tile.x];
    int2 at = tile.yz + (int2)(index % TILE_WIDTH, index / TILE_WIDTH);
    if (!in_grid(&level, at)) return;

    int origin = window_origin(&level, at, atlas.x);
    float norm = normaliser(sums, squares, &level, origin, atlas.x);
    outcomes[window_index(&level, at)] =
        norm == 0 ? FLAT : run_remaining_stages(0, stages, stage_count, nodes + level.first_node, sums + origin, tilted + origin, norm);
}
