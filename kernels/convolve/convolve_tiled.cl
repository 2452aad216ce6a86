// Convolution from a tile and its halo in local memory. Neighbouring work-items read neighbouring pixels, which avoids
// bank conflicts. Each computes ROWS pixels of a column, and reuses each pixel that it loads for all of them.
#define TILE_WIDTH (GROUP_WIDTH + MASK_WIDTH - 1)
#define TILE_HEIGHT (GROUP_HEIGHT * ROWS + MASK_HEIGHT - 1)
#include "tile.h"
#include "weigh.h"

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void convolve_tiled(global const packed *restrict src, global out_pixel *restrict dst, int2 size,
                           constant float *mask, int2 span, float gain) {
    local packed tile[TILE_WIDTH * TILE_HEIGHT];
    int2 corner = (int2)(get_group_id(0) * GROUP_WIDTH, get_group_id(1) * GROUP_HEIGHT * ROWS);
    load_tile(tile, src, corner - (int2)(MASK_WIDTH - 1, MASK_HEIGHT - 1) / 2, size);

    int column = get_local_id(0), row = get_local_id(1) * ROWS, x = corner.x + column, top = corner.y + row;
    if (x >= size.x || top >= size.y) return;
    value sums[ROWS];
    UNROLL for (int j = 0; j < ROWS; j++) sums[j] = 0;
    _Pragma("unroll 1") for (int i = 0; i < MASK_WIDTH; i++) {
        UNROLL for (int j = 0; j < ROWS + MASK_HEIGHT - 1; j++) {
            value term = to_term(tile[(row + j) * TILE_WIDTH + column + i]);
            SPREAD(sums, ROWS, term, j, mask + i * MASK_HEIGHT, MASK_HEIGHT)
        }
    }
    UNROLL for (int j = 0; j < ROWS; j++) {
        if (top + j < size.y) dst[(top + j) * size.x + x] = finish(sums[j], gain);
    }
}
