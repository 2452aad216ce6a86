// Copies a tile of a frame into local memory, applying the border mode outside the frame.
// The work-group is GROUP_WIDTH by GROUP_HEIGHT. The tile is TILE_WIDTH by TILE_HEIGHT, and at least as wide.
#include "border.h"

#define HALO_WIDTH (TILE_WIDTH - GROUP_WIDTH)
#define GROUP_ITEMS (GROUP_WIDTH * GROUP_HEIGHT)

// Ends with a barrier. The loops have fixed trip counts so that all loads are in flight at once.
INLINE void load_tile(local packed *tile, global const packed *restrict src, int2 corner, int2 size) {
    int column = get_local_id(0), first_row = get_local_id(1);
    UNROLL_ON_GPU for (int step = 0; step < TILE_HEIGHT; step += GROUP_HEIGHT) {
        int row = first_row + step;
        if (row < TILE_HEIGHT) tile[row * TILE_WIDTH + column] = fetch_packed(src, corner.x + column, corner.y + row, size);
    }
#if HALO_WIDTH > 0
    UNROLL_ON_GPU for (int step = 0; step < HALO_WIDTH * TILE_HEIGHT; step += GROUP_ITEMS) {
        uint index = step + first_row * GROUP_WIDTH + column;
        int x = GROUP_WIDTH + index % HALO_WIDTH, y = index / HALO_WIDTH;
        if (y < TILE_HEIGHT) tile[y * TILE_WIDTH + x] = fetch_packed(src, corner.x + x, corner.y + y, size);
    }
#endif
    barrier(CLK_LOCAL_MEM_FENCE);
}
