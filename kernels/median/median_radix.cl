// The median bit by bit, highest first: a bit is set if no more than half of the window lies below the value so far.
// A work-group takes one channel of a tile, which it keeps in local memory as unsigned keys.
#include "border.h"
#include "key.h"

#define TILE_WIDTH (GROUP_WIDTH + SIZE - 1)
#define TILE_HEIGHT (GROUP_HEIGHT + SIZE - 1)

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void median_radix(global const SAMPLE *restrict src, global SAMPLE *restrict dst, int2 size) {
    local uint tile[TILE_HEIGHT][TILE_WIDTH];
    int lane = get_group_id(0) % LANES, left = get_group_id(0) / LANES * GROUP_WIDTH, top = get_group_id(1) * GROUP_HEIGHT;
    int column = get_local_id(0), row = get_local_id(1);
    for (int j = row; j < TILE_HEIGHT; j += GROUP_HEIGHT) {
        for (int i = column; i < TILE_WIDTH; i += GROUP_WIDTH) {
            int x = left + i - SIZE / 2, y = top + j - SIZE / 2;
            bool blank = is_blank(x, size.x) || is_blank(y, size.y);
            tile[j][i] = to_key(blank ? 0 : src[(fold(y, size.y) * size.x + fold(x, size.x)) * LANES + lane]);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (left + column >= size.x || top + row >= size.y) return;

    bool is_filler = OPAQUE && lane == 3;
    uint median = 0;
    for (uint bit = is_filler ? 0 : 1u << (8 * SAMPLE_BYTES - 1); bit != 0; bit >>= 1) {
        int below = 0;
        for (int j = 0; j < SIZE; j++) {
            for (int i = 0; i < SIZE; i++) below += tile[row + j][column + i] < (median | bit);
        }
        if (below <= SIZE * SIZE / 2) median |= bit;
    }
    dst[((top + row) * size.x + left + column) * LANES + lane] = is_filler ? OPAQUE_ALPHA : from_key(median);
}
