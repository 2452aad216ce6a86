// Each channel reads beyond the edge in another way.
// @define BORDER clamp | reflect | zero = clamp
#define GROUP_WIDTH 4
#define GROUP_HEIGHT 2
#define TILE_WIDTH 8
#define TILE_HEIGHT 6
#include "tile.h"

#if BORDER_CLAMP != 0 || BORDER_REFLECT != 1 || BORDER_ZERO != 2 || HALO_WIDTH != 4 || GROUP_ITEMS != 8
#error a constant has changed
#endif

GROUP(GROUP_WIDTH, GROUP_HEIGHT)
kernel void k(global const pixel *src, global pixel *dst, int width, int height) {
    local packed tile[TILE_WIDTH * TILE_HEIGHT];
    int x = get_global_id(0), y = get_global_id(1), column = get_local_id(0), row = get_local_id(1);
    int2 size = (int2)(width, height);
    load_tile(tile, (global const packed *)src, (int2)(x - column - 2, y - row - 2), size);
    if (x >= width || y >= height) return;
    dst[y * width + x] = (pixel)(fetch(src, x - 2, y + 2, size).x,
                                 unpacked(fetch_packed((global const packed *)src, x + 2, y - 2, size)).y,
                                 unpacked(tile[(row + 4) * TILE_WIDTH + column + 4]).z,
                                 is_blank(x - 2, width) ? 99 : fold(x - 2, width));
}
