// A box blur from a tile in local memory. Press Tune to find the best tile for your device.
// @define TILE_WIDTH 8 | 16 | 32 = 16  The work-group's width
// @define TILE_HEIGHT 4 | 8 | 16 = 8  The work-group's height
// @param radius 1 .. 8 = 4  How far the box reaches

#define HALO 8

// A kernel that fixes its work-group gets a range that is rounded up, so it must check its own bounds.
__attribute__((reqd_work_group_size(TILE_WIDTH, TILE_HEIGHT, 1)))
kernel void blur(global const uchar4 *src, global uchar4 *dst, int width, int height, int radius) {
    local uchar4 tile[TILE_HEIGHT + 2 * HALO][TILE_WIDTH + 2 * HALO];
    int2 local_id = (int2)(get_local_id(0), get_local_id(1)), at = (int2)(get_global_id(0), get_global_id(1));

    // The whole group loads the tile and its halo, each work-item a few pixels of it.
    for (int y = local_id.y; y < TILE_HEIGHT + 2 * HALO; y += TILE_HEIGHT) {
        for (int x = local_id.x; x < TILE_WIDTH + 2 * HALO; x += TILE_WIDTH) {
            int2 from = clamp(at - local_id + (int2)(x, y) - HALO, (int2)0, (int2)(width, height) - 1);
            tile[y][x] = src[from.y * width + from.x];
        }
    }
    // Every work-item must reach the barrier, so those beyond the edge leave only after it.
    barrier(CLK_LOCAL_MEM_FENCE);
    if (at.x >= width || at.y >= height) return;

    uint4 sum = 0;
    for (int y = -radius; y <= radius; y++) {
        for (int x = -radius; x <= radius; x++) sum += convert_uint4(tile[local_id.y + HALO + y][local_id.x + HALO + x]);
    }
    uint count = (2 * radius + 1) * (2 * radius + 1);
    dst[at.y * width + at.x] = convert_uchar4((sum + count / 2) / count);
}
