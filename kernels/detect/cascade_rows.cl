// For CPUs, which run a work-item as a plain loop. Sixteen neighbouring windows read neighbouring sums,
// so they are classified together in vector registers until few survive. The survivors continue one by one.
#include "cascade.h"

#define FEW 2
// Trees and LBP features branch differently for each window, so they are not vectorised.
#define VECTORISED (!TREES && !LBP)

INLINE uint16 neighbouring_sums(global const uint *restrict sums, int4 corners) {
    return vload16(0, sums + corners.x) - vload16(0, sums + corners.y) - vload16(0, sums + corners.z) + vload16(0, sums + corners.w);
}

// With a step of 2, the second load starts at 15, so that it does not read beyond the last window.
INLINE float16 box_sums(global const uint *restrict sums, int4 corners, int step) {
    uint16 first = neighbouring_sums(sums, corners);
    return convert_float16(as_int16(step == 1 ? first : (uint16)(first.even, neighbouring_sums(sums + 15, corners).odd)));
}

INLINE int16 pass_stage(Stage stage, global const Node *restrict nodes, global const uint *restrict sums,
                        global const uint *restrict tilted, float16 norms, int step) {
    long16 sum = 0;
    for (global const Node *node = nodes + stage.first; node < nodes + stage.first + stage.count; node++) {
        global const uint *table = TILTED && node->tilted ? tilted : sums;
        float16 feature = node->weights.x * box_sums(table, node->corners[0], step) + node->weights.y * box_sums(table, node->corners[1], step);
        if (node->weights.z != 0) feature += node->weights.z * box_sums(table, node->corners[2], step);
        sum += convert_long16(feature * norms < node->weights.w) ? (long16)node->leaves[0] : (long16)node->leaves[1];
    }
    return convert_int16(sum >= stage.threshold);
}

INLINE int count_true(int16 flags) {
    int8 eight = flags.lo + flags.hi;
    int4 four = eight.lo + eight.hi;
    return -(four.x + four.y + four.z + four.w);
}

kernel GROUP(1, 1) void judge_rows(CLASSIFY_ARGUMENTS) {
    int4 tile = tiles[get_group_id(0)];
    Level level = levels[tile.x];
    for (int first = 0; first < TILE_WIDTH * TILE_HEIGHT; first += 16) {
        int2 at = tile.yz + (int2)(first % TILE_WIDTH, first / TILE_WIDTH);
        if (!in_grid(&level, at)) continue;
        int origin = window_origin(&level, at, atlas.x), count = min(16, level.grid.x - at.x), passed = 0;
        float norms[16];
        int reached[16];
        for (int lane = 0; lane < count; lane++) {
            norms[lane] = normaliser(sums, squares, &level, origin + lane * level.step, atlas.x);
            reached[lane] = norms[lane] == 0 ? FLAT : 1;
        }
        if (VECTORISED && count == 16) {
            int16 outcome = vload16(0, reached), alive = outcome != FLAT;
            for (; passed < stage_count && count_true(alive) > FEW; passed++) {
                alive &= level.step == 1 ? pass_stage(stages[passed], nodes, sums + origin, tilted + origin, vload16(0, norms), 1)
                                         : pass_stage(stages[passed], nodes, sums + origin, tilted + origin, vload16(0, norms), 2);
                outcome -= alive;
            }
            vstore16(outcome, 0, reached);
        }
        for (int lane = 0; lane < count; lane++) {
            int offset = origin + lane * level.step;
            outcomes[window_index(&level, at) + lane] =
                reached[lane] <= passed ? reached[lane] : run_remaining_stages(passed, stages, stage_count, nodes, sums + offset, tilted + offset, norms[lane]);
        }
    }
}
